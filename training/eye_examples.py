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
CLUTTERED_SCENES = 1500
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
        self._clutter = [clutter(rng) for _ in range(CLUTTERED_SCENES)]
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
        """A patch of face, room or clutter with no iris of about `radius` near its middle."""
        example, around = self.elsewhere()
        return self.cut(example.image, around, radius, size_wh)[0]

    def elsewhere(self) -> tuple[Example, Circle]:
        """A picture, and a circle of any size in it that is no iris."""
        rng = self.rng
        while True:
            example = self.pick()
            if rng.random() < 0.45:
                scenes = self.sets["nuaa"] if rng.random() < 0.6 else self._clutter
                example = scenes[rng.integers(len(scenes))]
            x, y = rng.random(2) * example.image.shape[::-1]
            radius = math.exp(rng.uniform(math.log(3), math.log(min(example.image.shape) / 3)))
            if example.eyes and rng.random() < 0.45:
                iris = example.eyes[0].iris
                radius = iris.radius * math.exp(rng.normal(0.2, 0.9))
                if len(example.eyes) == 2:  # brows, nose and mouth
                    x, y = iris[:2] + iris.radius * rng.uniform((-4, -7), (15, 16))
            if shows_no_iris(example, Circle(x, y, radius)):
                return example, Circle(x, y, radius)


def clutter(rng: np.random.Generator) -> Example:
    """Boxes, blobs and lines of all sizes on top of each other, as a room's things are."""
    side = 256
    image = (128 + field((side, side), int(rng.integers(2, 24)), rng) * rng.uniform(0, 60)).astype(
        "f4"
    )
    tilt = rng.normal(0, 8)
    for size in np.sort(side * rng.uniform(0.12, 0.9, rng.integers(1, 150)) ** 2)[::-1]:
        box = (
            rng.uniform(0, side, 2),
            size * rng.uniform(0.05, 1, 2),
            tilt + 40 * rng.normal() ** 3,
        )
        box, level = (box[0].tolist(), box[1].tolist(), box[2]), rng.uniform(0, 255)
        if rng.random() < 0.3:
            cv2.ellipse(image, box, level, -1)
        else:
            cv2.fillConvexPoly(image, cv2.boxPoints(box).astype(np.int32), level)
    image = cv2.GaussianBlur(image, (0, 0), rng.uniform(0.5, 2)) * np.exp(
        0.2 * field(image.shape, 8, rng)
    )
    return Example(image.clip(0, 255).astype(np.uint8), ())


def shows_no_iris(example: Example, circle: Circle) -> bool:
    return all(
        math.dist(circle[:2], eye.iris[:2]) > 2.4 * circle.radius
        or not 0.33 < circle.radius / eye.iris.radius < 2.3
        for eye in example.eyes
    )
