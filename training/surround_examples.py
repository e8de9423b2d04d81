"""Pairs of pictures of one eye's surround, with many more identities than there are people."""

import math
from collections.abc import Iterator
from pathlib import Path

import cv2
import numpy as np

from iriscam.arrays import Array, Image
from iriscam.capture.frame import Frame
from iriscam.capture.tracker import Tracker
from iriscam.recognition import surround
from iriscam.recognition.observation import Side
from iriscam.recognition.surround import SIDE, SIZE_WH, UNIT
from iriscam.recognition.warp import cut_patch, patch_coverage, to_grey
from iriscam.rendering import Person, Shot, render_face
from training import people
from training.augment import damage, field
from training.eye_examples import FIRST_SEED

MARGIN = 6
KEPT_WH = (SIDE + 2 * MARGIN,) * 2
SHARES = {"london": 0.62, "yale": 0.12, "lamp": 0.14, "rendered": 0.12}
RENDERED_PEOPLE = 150

Identity = Array
"""uint8 (pictures, height, width, 2): one eye's grey level, and 255 where it was in the frame."""


def kept(image: Image, placement: Array, side: Side) -> Array:
    """A surround with a margin, mirrored so that all lie the same way round."""
    matrix = placement.copy()
    matrix[:, 2] -= matrix[:, :2].sum(axis=1) * MARGIN
    covered = patch_coverage(image.shape, matrix, KEPT_WH) * np.uint8(255)
    picture = np.dstack([to_grey(cut_patch(image, matrix, KEPT_WH)), covered])
    return picture[:, ::-1] if side == "right" else picture


def eyes_of(images: list[Image]) -> Iterator[Identity]:
    """One identity for each eye of the person in `images`."""
    eyes = [eye for image in images for eye in Tracker().update(Frame(image)).look]
    for side in ("left", "right", "unknown"):
        pictures = [kept(e.crop, surround.placement(e), side) for e in eyes if e.side == side]
        if len(pictures) >= max(2, len(images) // 2):
            yield np.array(pictures)


def eyes_of_one_pose(images: list[Image]) -> Iterator[Identity]:
    """The same, where the first image shows where the eyes are in all."""
    first = Tracker().update(Frame(images[0]))
    for eye, geometry in zip(first.look, first.eyes, strict=True):
        matrix = surround.placement(eye)
        matrix[:, 2] += geometry.centre_xy - eye.geometry.centre_xy
        yield np.array([kept(image, matrix, eye.side) for image in images])


def read(paths: Iterator[Path]) -> list[Image]:
    return [cv2.imread(str(path), cv2.IMREAD_ANYCOLOR) for path in sorted(paths)]


def yale_images(data: Path, person: str) -> list[Image]:
    """From frontal light first, to light at about 80 degrees."""

    def facing(path: Path) -> float:
        return math.prod(math.cos(math.radians(int(n))) for n in (path.stem[12:16], path.stem[17:]))

    paths = [path for path in data.glob(f"yale/{person}/*") if facing(path) > 0.15]
    return [cv2.imread(str(path), 0) for path in sorted(paths, key=facing, reverse=True)]


def shadings(eye: Identity) -> Array:
    """What each light does to an eye, against the first; in logs, to be cast on other people."""
    levels = eye[:, MARGIN:-MARGIN, MARGIN:-MARGIN, 0] + np.float32(3)
    smooth = np.log([cv2.GaussianBlur(picture, (0, 0), 1.3) for picture in levels])
    return smooth[1:] - smooth[0]


def rendered(index: int, rng: np.random.Generator) -> list[Image]:
    shots = (
        Shot(
            (230, 270),
            16,
            gaze_xy=(rng.normal(0, 0.45), rng.normal(0, 0.15)),
            openness=rng.uniform(0.75, 1.15),
            light_xy=(rng.uniform(-1, 1), rng.uniform(-1, 0.5)),
            pupil_ratio=rng.uniform(0.25, 0.6),
        )
        for _ in range(3)
    )
    return [render_face(Person(FIRST_SEED + index), shot, rng).image for shot in shots]


def collect(
    data: Path, london: list[str], yale: list[str]
) -> tuple[dict[str, list[Identity]], Array]:
    rng = np.random.default_rng(0)
    lamp = [
        folder
        for folder in sorted(data.glob("lamp/*/*"))
        if int(folder.parent.name) <= people.LAST_LAMP_SURROUND
    ]
    sources = {
        "london": (read(data.glob(f"london/*/{person}_*.jpg")) for person in london),
        "lamp": (read(folder.glob("*[13579].jpg")) for folder in lamp),
        "rendered": (rendered(index, rng) for index in range(RENDERED_PEOPLE)),
    }
    identities = {
        name: [identity for images in groups for identity in eyes_of(images)]
        for name, groups in sources.items()
    }
    identities["yale"] = [eye for name in yale for eye in eyes_of_one_pose(yale_images(data, name))]
    return identities, np.concatenate([shadings(eye) for eye in identities["yale"]])


class Pairs:
    """Batches in which different people share a condition and a person's two pictures do not.

    So agreeing in light, blur or spectacles is what the network is punished for noticing.
    """

    def __init__(self, identities: dict[str, list[Identity]], shading: Array, seed: int) -> None:
        self.identities, self.shading = identities, shading
        self.rng = np.random.default_rng(seed)
        self._grid = np.dstack(np.mgrid[:SIDE, :SIDE][::-1]).astype(np.float32) - (SIDE - 1) / 2

    def batch(self, count: int, conditions: int = 5) -> tuple[Array, Array, Array]:
        """Inputs and coverage masks, two in a row for each identity; and who each was made from."""
        rng = self.rng
        seeds, way = rng.integers(2**62, size=conditions), rng.choice([-1, 1])
        inputs, masks, sources = [], [], []
        for name in rng.choice(list(SHARES), count, p=list(SHARES.values())):
            pool = self.identities[name]
            first, second = rng.integers(len(pool), size=2)
            blend = rng.uniform(0.25, 0.5) if name != "yale" and rng.random() < 0.4 else 0
            shape = self._distortion(1.0, 0.035)
            for one, other, seed in zip(
                pool[first][rng.choice(len(pool[first]), 2, False)],
                pool[second][rng.choice(len(pool[second]), 2, False)],
                rng.choice(seeds, 2, False),
                strict=True,
            ):
                where = self._grid + shape + self._distortion(0.5, 0.025) + rng.normal(0, 0.9, 2)
                picture = cv2.remap(
                    cv2.addWeighted(one, 1 - blend, other, blend, 0),
                    (where + (KEPT_WH[0] - 1) / 2).astype(np.float32),
                    None,
                    cv2.INTER_LINEAR,
                    borderMode=cv2.BORDER_REPLICATE,
                )
                patch, mask = self._film(picture, name != "yale", np.random.default_rng(seed))
                inputs.append(surround.local_contrast(patch)[:, ::way])
                masks.append(mask[:, ::way])
                sources.append(
                    1000 * list(SHARES).index(name) + (first if name == "lamp" else first // 2)
                )
        return np.array(inputs), np.array(masks), np.array(sources)

    def _distortion(self, bend: float, stretch: float) -> Array:
        """A displacement for each pixel: a smooth bend, and a stretch, turn and shear."""
        bends = np.dstack([field(SIZE_WH, 4, self.rng) for _ in range(2)])
        linear = self.rng.normal(0, stretch, (2, 2)) + np.eye(2) * self.rng.normal(0, stretch / 2)
        return bend * bends + cv2.transform(self._grid, linear)

    def _film(self, picture: Array, relight: bool, rng: np.random.Generator) -> tuple[Image, Array]:
        patch, mask = picture[..., 0].astype(np.float32), picture[..., 1] > 200
        shading, strength = self.shading[rng.integers(len(self.shading))], rng.uniform(-0.5, 1.1)
        if relight and strength > 0:
            patch *= np.exp(shading * strength)
        patch = damage(patch, UNIT, rng, rng.choice([0.3, 1.0]))
        if rng.random() < 0.1:  # a close-up's frame cuts the surround off
            left, top, right, bottom = rng.integers((14, 26, 14, 8))
            window = np.s_[top : SIDE - bottom, left : SIDE - right]
            border = ((top, bottom), (left, right))
            patch, mask = np.pad(patch[window], border, "edge"), np.pad(mask[window], border)
        return patch, mask
