"""Iris and pupil boundaries, and the pixels between them that show iris."""

from dataclasses import dataclass

import numpy as np

from iriscam.arrays import Array, Image
from iriscam.recognition.geometry import Circle, EyeGeometry


@dataclass(frozen=True, eq=False)
class Segmentation:
    """`mask` is bool, of the image's shape, and true where iris texture is in view."""

    iris: Circle
    pupil: Circle
    mask: Array


def disc(shape: tuple[int, ...], circle: Circle) -> Array:
    """A bool mask, of an image's `shape`, of the pixels inside `circle`."""
    y, x = np.ogrid[: shape[0], : shape[1]]
    return (x - circle.x) ** 2 <= circle.radius**2 - (y - circle.y) ** 2


def segment(grey: Image, eye: EyeGeometry) -> Segmentation:
    ring = disc(grey.shape, eye.iris) & ~disc(grey.shape, eye.pupil)
    return Segmentation(eye.iris, eye.pupil, ring & eye.opening(grey.shape))
