"""Labelled eyes, real and rendered, and patches of them and of things that are no eyes."""

import json
import math
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

from iriscam.arrays import Array, Image
from iriscam.recognition.geometry import Circle, EyeGeometry
from iriscam.recognition.warp import cut_patch, patch_matrix
from iriscam.rendering import Person, Shot, render_eye, render_face
from training.augment import field

KEPT_RADIUS = 13  # pictures are shrunk to this iris radius, to keep them all in memory
RENDERED_EYES = 4000
RENDERED_FACES = 150
FIRST_SEED = 10_000  # lower ones are left to the tests and the demo
SHARES = {
    "london": 0.22,
    "yale": 0.08,
    "nuaa": 0.14,
    "ubiris": 0.12,
    "lamp": 0.13,
    "casia": 0.08,
    "rendered": 0.21,
    "rendered faces": 0.02,
}


@dataclass(frozen=True, eq=False)
class Example:
    """A grey picture and its eyes, in which whatever is not labelled is NaN."""

    image: Image
    eyes: tuple[EyeGeometry, ...]


def geometry(label: dict) -> EyeGeometry:
    eye = EyeGeometry(
        Circle(*label["iris"]),
        Circle(*label.get("pupil", [*label["iris"][:2], math.nan])),
        np.array(label.get("outline", np.full((8, 2), math.nan))),
        label.get("visible", math.nan),
    )
    if "outline" not in label:
        return eye
    x, y, radius = eye.iris
    disc = np.hypot(*np.mgrid[-20:21, -20:21]) <= 20
    to_disc = cv2.invertAffineTransform(patch_matrix((x, y), radius / 20, disc.shape))
    visible = eye.transformed(to_disc).opening(disc.shape)[disc].mean()
    return EyeGeometry(eye.iris, eye.pupil, eye.outline_xy, visible)


def shrunk(image: Image, eyes: tuple[EyeGeometry, ...], rng: np.random.Generator) -> Example:
    if image.ndim == 3:  # lights of any colour
        image = cv2.transform(image, rng.dirichlet((1, 4, 3))[None])
    by = min(1, KEPT_RADIUS / eyes[0].iris.radius)
    matrix = np.array([[by, 0, (by - 1) / 2], [0, by, (by - 1) / 2]])
    image = cv2.resize(image, None, fx=by, fy=by, interpolation=cv2.INTER_AREA)
    return Example(image, tuple(eye.transformed(matrix) for eye in eyes))


class Examples:
    def __init__(self, data: Path, work: Path, rendered: int = RENDERED_EYES) -> None:
        self.rng = rng = np.random.default_rng(0)
        self.sets: dict[str, list[Example]] = {name: [] for name in SHARES}
        for path, labels in json.loads((work / "eye_labels.json").read_text()).items():
            eyes = tuple(map(geometry, labels))
            image = cv2.imread(str(data / path), cv2.IMREAD_ANYCOLOR)
            self.sets[path.split("/")[0]].append(shrunk(image, eyes, rng))
        for index in range(rendered):
            if index % 4 == 0:
                person = Person(FIRST_SEED + index)
            shot = Shot.random(rng, (144, 112), rng.uniform(22, 27))
            drawn = render_eye(person, "left", shot, rng)
            self.sets["rendered"].append(shrunk(drawn.image, drawn.eyes, rng))
        for index in range(RENDERED_FACES):
            drawn = render_face(Person(FIRST_SEED + index), Shot.random(rng, (320, 360), 16), rng)
            self.sets["rendered faces"].append(shrunk(drawn.image, drawn.eyes, rng))
        self._names = rng.choice(list(SHARES), 1000, p=list(SHARES.values()))

    def pick(self) -> Example:
        examples = self.sets[self._names[self.rng.integers(len(self._names))]]
        return examples[self.rng.integers(len(examples))]

    def cut(
        self, image: Image, around: Circle, radius: float, size_wh: tuple[int, int]
    ) -> tuple[Image, Array]:
        """A patch, turned and perhaps mirrored, in which `around` has `radius`; and its matrix."""
        matrix = patch_matrix(around[:2], around.radius / radius, size_wh, self.rng.normal(0, 0.14))
        if self.rng.random() < 0.5:
            matrix = matrix @ np.array([[-1, 0, size_wh[0] - 1], [0, 1, 0], [0, 0, 1]])
        return cut_patch(image, matrix, size_wh), matrix

    def no_eye(self, radius: float, size_wh: tuple[int, int]) -> Image:
        """A patch of face, room or texture with no iris of about `radius` near its middle."""
        rng = self.rng
        if rng.random() < 0.06:
            texture = field(size_wh[::-1], int(rng.integers(2, 24)), rng) * rng.uniform(0, 80)
            return (texture + rng.uniform(0, 255)).clip(0, 255).astype(np.uint8)
        while True:
            example = self.pick()
            iris = example.eyes[0].iris
            if len(example.eyes) == 2 and rng.random() < 0.5:  # brows, nose and mouth
                x, y = iris[:2] + iris.radius * rng.uniform((-4, -7), (15, 16))
            else:
                x, y = rng.random(2) * example.image.shape[::-1]
            around = Circle(x, y, iris.radius * math.exp(rng.normal(0.2, 0.9)))
            if all(far_from(around, eye.iris) for eye in example.eyes):
                return self.cut(example.image, around, radius, size_wh)[0]


def far_from(circle: Circle, iris: Circle) -> bool:
    scale = circle.radius / iris.radius
    return math.dist(circle[:2], iris[:2]) > 2.4 * circle.radius or not 0.33 < scale < 2.3
