"""Train models/surround.onnx: ResNet-18's early layers, tuned so that cells tell people apart."""

import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from torch import nn
from torch.nn import functional

from iriscam.recognition import surround
from iriscam.recognition.surround import DEPTH, SIDE
from training import people
from training.networks import conv, export, fit
from training.surround_examples import Pairs, collect

BACKBONE = "timm/resnet18.a1_in1k"
IDENTITIES = 32  # in a batch, each pictured twice
CELL_SHARPNESS, WHOLE_SHARPNESS = 8, 16  # inverse temperatures


class Block(nn.Module):
    """ResNet's basic block, with the backbone's names for its parts."""

    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__()
        stride = outputs // inputs
        self.conv1, self.bn1, _ = conv(inputs, outputs, stride)
        self.conv2, self.bn2, _ = conv(outputs, outputs)
        self.downsample = conv(inputs, outputs, 2, 1)[:2] if stride > 1 else nn.Identity()

    def forward(self, x: torch.Tensor) -> torch.Tensor:
        return (self.bn2(self.conv2(self.bn1(self.conv1(x)).relu())) + self.downsample(x)).relu()


class Network(nn.Sequential):
    def __init__(self) -> None:
        super().__init__()
        self.conv1, self.bn1, self.relu = conv(1, 64, 2, 7)
        self.pool = nn.MaxPool2d(3, 2, 1)
        self.layer1 = nn.Sequential(Block(64, 64))
        self.layer2 = nn.Sequential(Block(64, 128))
        self.head = nn.Sequential(
            nn.Conv2d(128, DEPTH + 1, 3, padding=1), nn.BatchNorm2d(DEPTH + 1)
        )
        weights = load_file(hf_hub_download(BACKBONE, "model.safetensors"))
        weights["conv1.weight"] = weights["conv1.weight"].sum(1, keepdim=True)
        self.load_state_dict(weights, strict=False)


def contrastive(logits: torch.Tensor, sources: torch.Tensor) -> torch.Tensor:
    """Each picture must pick its partner out of the batch; the rest of its person is no rival."""
    partners = torch.arange(len(sources)) ^ 1
    barred = sources[:, None] == sources
    barred[torch.arange(len(sources)), partners] = False
    chances = logits.masked_fill(barred, -1e4).log_softmax(-1)
    return -chances[..., torch.arange(len(sources)), partners].mean()


def batch_loss(model: nn.Module, pairs: Pairs) -> torch.Tensor:
    inputs, masks, sources = pairs.batch(IDENTITIES)
    with torch.autocast("cpu"):
        grids = model(torch.from_numpy(inputs[:, None]))
    cells = grids.float().flatten(2).permute(2, 0, 1)
    lengths = cells[..., DEPTH].sigmoid() * torch.from_numpy(surround.cell_coverage(masks)).T
    descriptors = functional.normalize(cells[..., :DEPTH], dim=2) * lengths[..., None]
    agreement = descriptors @ descriptors.transpose(1, 2)
    whole = agreement.sum(0) / (lengths.T @ lengths + 2)
    who = torch.from_numpy(sources)
    return contrastive(CELL_SHARPNESS * agreement, who) + 0.3 * contrastive(
        WHOLE_SHARPNESS * whole, who
    )
