"""Cutting aligned patches out of images."""

import math

import cv2
import numpy as np

from iriscam.arrays import Array, Image


def to_grey(image: Image) -> Image:
    return image if image.ndim == 2 else cv2.cvtColor(image, cv2.COLOR_BGR2GRAY)


def patch_matrix(
    centre_xy: Array | tuple[float, float], step: float, size_wh: tuple[int, int], angle: float = 0
) -> Array:
    """The (2, 3) map from a patch's pixels to the image's.

    One patch pixel spans `step` image pixels, and its rows run at `angle` radians, clockwise on
    screen.
    """
    cos, sin = step * math.cos(angle), step * math.sin(angle)
    x, y = (size_wh[0] - 1) / 2, (size_wh[1] - 1) / 2
    return np.array(
        [
            [cos, -sin, centre_xy[0] - cos * x + sin * y],
            [sin, cos, centre_xy[1] - sin * x - cos * y],
        ]
    )


def inverse(matrix: Array) -> Array:
    return cv2.invertAffineTransform(matrix)


def cut_patch(image: Array, matrix: Array, size_wh: tuple[int, int]) -> Array:
    """Sample the patch that `matrix` maps into `image`, without aliasing; borders repeat."""
    (a, b, _), (c, d, _) = matrix.tolist()
    shrink = round(abs(a * d - b * c) ** 0.5)
    if shrink > 1:
        image, matrix = _shrunk(image, matrix, size_wh, shrink)
    return sample_patch(image, matrix, size_wh)


def sample_patch(image: Array, matrix: Array, size_wh: tuple[int, int]) -> Array:
    """As `cut_patch`, but what lies between the samples is skipped."""
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    return cv2.warpAffine(image, matrix, size_wh, flags=flags, borderMode=cv2.BORDER_REPLICATE)


def patch_coverage(shape: tuple[int, ...], matrix: Array, size_wh: tuple[int, int]) -> Array:
    """A bool mask of the patch's pixels that lie inside an image of `shape`."""
    (a, b, tx), (c, d, ty) = matrix.tolist()
    x = np.arange(size_wh[0], dtype=np.float32)
    y = np.arange(size_wh[1], dtype=np.float32)[:, None]
    half_w, half_h = shape[1] / 2, shape[0] / 2
    return (np.abs(a * x + (b * y + tx + 0.5 - half_w)) <= half_w) & (
        np.abs(c * x + (d * y + ty + 0.5 - half_h)) <= half_h
    )


def _shrunk(image: Array, matrix: Array, size_wh: tuple[int, int], by: int) -> tuple[Array, Array]:
    """Average blocks of `by` pixels in the part of the image that the patch reads."""
    (a, b, tx), (c, d, ty) = matrix.tolist()
    bounds = []
    for across, down, origin, limit in ((a, b, tx, image.shape[1]), (c, d, ty, image.shape[0])):
        across, down = across * size_wh[0], down * size_wh[1]
        start = int(origin + min(across, 0) + min(down, 0)) - by
        stop = int(origin + max(across, 0) + max(down, 0)) + 2 * by
        start = max(min(start, limit - by), 0)
        bounds.append((start, max((min(stop, limit) - start) // by, 1)))
    (left, width), (top, height) = bounds
    part = image[top : top + height * by, left : left + width * by]
    small = cv2.resize(part, (width, height), interpolation=cv2.INTER_AREA)
    middle = (by - 1) / 2
    return small, np.array([[a, b, tx - left - middle], [c, d, ty - top - middle]]) / by
