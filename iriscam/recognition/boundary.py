"""Sub-pixel circles from edges."""

import cv2
import numpy as np

from iriscam.arrays import Array
from iriscam.recognition.geometry import Circle

_ANGLES = np.linspace(0, 2 * np.pi, 96, endpoint=False)
_RAYS_XY = np.stack([np.cos(_ANGLES), np.sin(_ANGLES)], axis=1)
_STEPS = 33


def rising_edge(image: Array, near: Circle, reach: float) -> tuple[Array, Array]:
    """Where a float32 image brightens fastest outward, within `reach` pixels of a circle.

    Returns one (x, y) point for each of a fan of rays, and the rise per pixel there.
    """
    step = 2 * reach / (_STEPS - 1)
    radii = near.radius - reach + step * np.arange(_STEPS)
    grid_xy = (near[:2] + _RAYS_XY[:, None] * radii[:, None]).astype(np.float32)
    rays = cv2.remap(image, grid_xy, None, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
    slope = np.gradient(cv2.GaussianBlur(rays, (9, 1), 1.5), step, axis=1)
    peak = slope[:, 1:-1].argmax(axis=1) + 1
    before, top, after = (slope[np.arange(len(peak)), peak + side] for side in (-1, 0, 1))
    between = (after - before) / (2 * np.maximum(2 * top - before - after, 1e-9))
    distance = radii[peak] + step * np.clip(between, -0.5, 0.5)
    return near[:2] + _RAYS_XY * distance[:, None], np.maximum(top, 0)


def fit_circle(points_xy: Array, weights: Array, start: Circle, tolerance: float) -> Circle:
    """The circle through weighted points, discounting those more than `tolerance` pixels off.

    Whatever the points leave undetermined stays as in `start`.
    """
    circle = np.array(start, float)
    for scale in tolerance * np.array([4, 2, 1, 1, 1]):
        offset_xy = points_xy - circle[:2]
        distance = np.maximum(np.hypot(*offset_xy.T), 1e-6)
        miss = distance - circle[2]
        slopes = np.column_stack([offset_xy / distance[:, None], np.ones_like(miss)])
        trusted = slopes.T * (weights / (1 + (miss / scale) ** 2) ** 2)
        damping = (1e-3 * weights.sum() + 1e-9) * np.eye(3)
        circle += np.linalg.solve(trusted @ slopes + damping, trusted @ miss)
    return Circle(*circle.tolist())
