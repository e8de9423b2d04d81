"""Describing and comparing the regions around an eye.

All eyes look much alike, and light and expression move many cells together. So a description
is what is left of a patch's orientations once the mean eye is taken away and the directions in
which eyes vary most are scaled down (whitening, fitted by training/surround.py).
"""

from collections.abc import Sequence
from functools import cache

import numpy as np

from iriscam.arrays import Array
from iriscam.models import parameters
from iriscam.recognition.gradients import DEPTH, orientation_cells
from iriscam.recognition.regions import Region

STEPS = 127  # of a code, to the unit; cells are shorter than 1, so float32 sums of it are exact
LEAST_VARIANCE = 2e-3  # added to that of chance: a twentieth of what two clear surrounds have
BATCH = 64  # codes widened at once; more would fall out of the processor's cache


@cache
def whitening(region: Region) -> tuple[Array, Array, Array]:
    """The (cells, DEPTH) mean eye, the directions to scale down, and how much to take off each."""
    mean, directions, cuts = (
        parameters("surround")[f"{region.name}.{part}"] for part in ("mean", "directions", "cuts")
    )
    return mean, directions.astype(np.float32), cuts


def describe(region: Region, patches: Sequence[Array], trust: Array) -> Array:
    """float32 (count, cells, DEPTH). A cell is no longer than its (count, cells) `trust`."""
    mean, directions, cuts = whitening(region)
    cells = np.array([orientation_cells(patch, region.grid_wh) for patch in patches])
    flat = ((cells - mean) * trust[..., None]).reshape(len(cells), -1)
    cells = (flat - (cuts * (flat @ directions.T)) @ directions).reshape(cells.shape)
    lengths = np.linalg.norm(cells, axis=2)
    usual = lengths.mean(axis=1, keepdims=True) + 1e-6  # so that no odd cell outweighs the rest
    return cells * (trust / (lengths + usual))[..., None]


def likeness(descriptions: Array) -> Array:
    """The (count, count) cosines between descriptions, for telling which go together."""
    flat = descriptions.reshape(len(descriptions), -1)
    flat = flat / (np.linalg.norm(flat, axis=1, keepdims=True) + 1e-6)
    return flat @ flat.T


def encode(description: Array) -> Array:
    """An int8 vector: the cells, then their squared lengths."""
    energies = np.square(description).sum(axis=1)
    return np.round(STEPS * np.append(description, energies)).astype(np.int8)


def similarity(probe: Array, enrolled: Array) -> Array:
    """The codes' dot product over its spread by chance; NaN where they share no trusted cell."""
    split = len(probe) * DEPTH // (DEPTH + 1)
    parts = np.zeros((2, len(probe)), np.float32)
    parts[0, :split], parts[1, split:] = probe[:split], probe[split:]
    products = np.empty((2, len(enrolled)))
    for start in range(0, len(enrolled), BATCH):
        widened = enrolled[start : start + BATCH].astype(np.float32)
        products[:, start : start + BATCH] = widened @ parts[0], widened @ parts[1]
    agreement, overlap = products / STEPS**2
    return np.where(overlap > 0, agreement / np.sqrt(overlap / DEPTH + LEAST_VARIANCE), np.nan)
