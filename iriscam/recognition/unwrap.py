"""Daugman's rubber sheet: the ring between two circles, stretched into a rectangle."""

from dataclasses import dataclass

import cv2
import numpy as np

from iriscam.arrays import Array
from iriscam.recognition.geometry import Circle
from iriscam.recognition.segment import Segmentation

STRIP_SHAPE = (32, 256)
"""Rows from the pupil outward, and columns clockwise on screen from three o'clock."""

BORDER_SIGMA = 0.8
"""Width of the Gaussian weights, in strip heights."""


@dataclass(frozen=True, eq=False)
class Strip:
    """An unwrapped iris: float32 `pixels` from 0 to 255, and bool `valid` where they show iris."""

    pixels: Array
    valid: Array


def unwrap(
    image: Array, pupil: Circle, iris: Circle, shape: tuple[int, int] = STRIP_SHAPE
) -> Array:
    """The float32 strip of a grey image, with row 0 at the pupil; beyond the image it is 0."""
    rows, columns = shape
    across = _oversampling(iris.radius - pupil.radius, rows)
    along = _oversampling(np.pi * (iris.radius + pupil.radius), columns)
    outward = ((np.arange(rows * across, dtype=np.float32) + 0.5) / (rows * across))[:, None]
    angles = ((np.arange(columns * along) + 0.5) / along - 0.5) * (2 * np.pi / columns)
    inner, outer = (
        (np.array([[x], [y]]) + radius * np.array([np.cos(angles), np.sin(angles)])).astype("f4")
        for x, y, radius in (pupil, iris)
    )
    map_x, map_y = inner[:, None] + outward * (outer - inner)[:, None]
    fine = cv2.remap(image.astype(np.float32, copy=False), map_x, map_y, cv2.INTER_LINEAR)
    return cv2.resize(fine, (columns, rows), interpolation=cv2.INTER_AREA)


def unwrap_iris(
    image: Array, segmentation: Segmentation, shape: tuple[int, int] = STRIP_SHAPE
) -> Strip:
    circles = segmentation.pupil, segmentation.iris
    return Strip(unwrap(image, *circles, shape), unwrap(segmentation.mask, *circles, shape) > 0.5)


def border_weights(rows: int) -> Array:
    """Gaussian weights for a strip's rows: 1 at the pupil, fading toward the iris border."""
    return np.exp(-0.5 * ((np.arange(rows) + 0.5) / (rows * BORDER_SIGMA)) ** 2)


def local_mean(pixels: Array, valid: Array, sigmas: tuple[float, float]) -> Array:
    """The Gaussian mean of a strip's float32 `valid` pixels; `sigmas` are in rows and columns."""
    margin = int(3 * sigmas[1])
    total, weight = (
        cv2.GaussianBlur(
            cv2.copyMakeBorder(plane, 0, 0, margin, margin, cv2.BORDER_WRAP),
            (2 * margin + 1, 2 * int(3 * sigmas[0]) + 1),
            sigmaX=sigmas[1],
            sigmaY=sigmas[0],
        )[:, margin:-margin]
        for plane in (pixels * valid, valid)
    )
    return total / (weight + 1e-6)


def _oversampling(pixels: float, cells: int) -> int:
    """How many samples to average in a cell so that a large iris does not alias."""
    return min(max(round(pixels / cells), 1), 4)
