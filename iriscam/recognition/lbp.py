"""Histograms of local binary patterns under the log-likelihood distance.

For a sample histogram S and a model M the distance is -sum(S * log(M)) (Ojala et al., 2002).
That favours flat samples whoever they belong to, so the grid form subtracts the entropy of S.
"""

import cv2
import numpy as np

from iriscam.arrays import Array
from iriscam.recognition.unwrap import Strip, border_weights

GRID = (4, 16)
BINS = 16
PRIOR = 0.5
_STEP = (2, 3)


def encode(strip: Strip, gaussian_weights: bool = True) -> Array:
    """A uint8 (rows, columns, BINS) grid of the square roots of weighted counts."""
    counts = _histograms(strip, gaussian_weights, GRID)
    return np.round(255 * np.sqrt(counts * (GRID[0] * GRID[1] / strip.valid.size))).astype(np.uint8)


def similarity(probe: Array, enrolled: Array) -> Array:
    (sample, mass), (models, masses) = _distributions(probe), _distributions(enrolled)
    distance = (sample * np.log(sample / models)).sum(-1)
    weights = np.minimum(mass, masses)
    total = weights.sum((1, 2))
    return -(distance * weights).sum((1, 2)) / np.where(total > 0, total, np.nan)


def encode_global(strip: Strip, gaussian_weights: bool = True) -> Array:
    """Tsai's form: float32 (BINS,) weighted counts over the whole iris."""
    return _histograms(strip, gaussian_weights, (1, 1))[0, 0].astype(np.float32)


def similarity_global(probe: Array, enrolled: Array) -> Array:
    """Minus the raw log-likelihood distance to each of the (N, BINS) `enrolled`."""
    sample, models = ((h + PRIOR) / (h + PRIOR).sum(-1, keepdims=True) for h in (probe, enrolled))
    return np.where(enrolled.any(1) & probe.any(), (sample * np.log(models)).sum(1), np.nan)


def _distributions(code: Array) -> tuple[Array, Array]:
    counts = code.astype(np.float32) ** 2 * (128 / 255**2)
    mass = counts.sum(-1)
    return (counts + PRIOR) / (mass[..., None] + PRIOR * BINS), mass


def _histograms(strip: Strip, gaussian_weights: bool, grid: tuple[int, int]) -> Array:
    rows, columns = strip.pixels.shape
    smooth = cv2.GaussianBlur(strip.pixels, (0, 0), 1)
    down, along = _STEP
    row = np.arange(rows)
    neighbours = (
        smooth[np.maximum(row - down, 0)],
        smooth[np.minimum(row + down, rows - 1)],
        np.roll(smooth, along, 1),
        np.roll(smooth, -along, 1),
    )
    pattern = sum((neighbour > smooth) << bit for bit, neighbour in enumerate(neighbours))
    cell = (row * grid[0] // rows)[:, None] * grid[1] + np.arange(columns) * grid[1] // columns
    weights = strip.valid * (border_weights(rows)[:, None] if gaussian_weights else 1.0)
    counts = np.bincount((cell * BINS + pattern).ravel(), weights.ravel(), grid[0] * grid[1] * BINS)
    return counts.reshape(*grid, BINS)
