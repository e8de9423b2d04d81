"""What every network's training needs: layers, a resumable loop and export for cv2.dnn."""

import sys
import time
import warnings
from collections.abc import Callable
from pathlib import Path

import torch
from torch import nn

from iriscam.models import FOLDER

CHECKPOINT_STEPS = 200


def conv(inputs: int, outputs: int, stride: int = 1, kernel: int = 3) -> nn.Sequential:
    """Convolution, batch normalisation and ReLU."""
    return nn.Sequential(
        nn.Conv2d(inputs, outputs, kernel, stride, (kernel - 1) // 2, bias=False),
        nn.BatchNorm2d(outputs),
        nn.ReLU(inplace=True),
    )


def fit(
    model: nn.Module,
    batch_loss: Callable[[], torch.Tensor],
    steps: int,
    checkpoint: Path,
    rate: float = 3e-3,
    decay: float = 0.02,
) -> None:
    """Train with AdamW under a warm-up and a linear decay, resuming from `checkpoint`."""
    model.to(memory_format=torch.channels_last).train()
    optimiser = torch.optim.AdamW(model.parameters(), rate, weight_decay=decay, fused=True)
    done = 0
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        model.load_state_dict(saved["model"])
        optimiser.load_state_dict(saved["optimiser"])
        done = saved["step"]
    total = 0.0
    for step in range(done + 1, steps + 1):
        optimiser.param_groups[0]["lr"] = rate * min(step / 100, 1, 1.5 * (1 - step / (steps + 1)))
        loss = batch_loss()
        optimiser.zero_grad()
        loss.backward()
        nn.utils.clip_grad_norm_(model.parameters(), 5)
        optimiser.step()
        total += loss.item()
        if step % CHECKPOINT_STEPS == 0 or step == steps:
            state = {"model": model.state_dict(), "optimiser": optimiser.state_dict(), "step": step}
            torch.save(state, checkpoint.with_suffix(".part"))
            checkpoint.with_suffix(".part").replace(checkpoint)
            mean = total / (step - done)
            print(f"{step}/{steps} loss {mean:.4f} cpu {time.process_time():.0f}s", file=sys.stderr)
            done, total = step, 0.0
    model.eval()


def export(model: nn.Module, input_shape: tuple[int, ...], name: str) -> None:
    """Write iriscam/models/`name`.onnx; `input_shape` is (channels, height, width)."""
    with warnings.catch_warnings(action="ignore"):  # the tracing exporter is deprecated
        torch.onnx.export(
            model.eval(),
            (torch.zeros(1, *input_shape),),
            FOLDER / f"{name}.onnx",
            input_names=["input"],
            output_names=["output"],
            dynamic_axes={"input": {0: "count"}, "output": {0: "count"}},
            opset_version=13,
            dynamo=False,
        )
