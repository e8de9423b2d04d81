"""The lids, lashes and brow around an eye, as a grid of learned local descriptors.

A descriptor's direction says what its cell looks like, and its length, from 0 to 1, how far it
can be trusted: the network learns to shorten it in shadow, glare and blur.
"""

from collections.abc import Sequence

import cv2
import numpy as np

from iriscam.arrays import Array
from iriscam.models import network
from iriscam.recognition.observation import EyeObservation
from iriscam.recognition.warp import patch_matrix

SIDE = 64
SIZE_WH = (SIDE, SIDE)
UNIT = 7.5  # patch pixels in about one iris radius
EYE_ROW = 40  # leaves 5.3 units above for the brow, and 3.1 below
GRID, DEPTH = 8, 32
PRIOR_CELLS = 2  # of no agreement, added to every comparison


def placement(eye: EyeObservation) -> Array:
    """The map from the surround's patch into the eye's crop."""
    matrix = patch_matrix(eye.geometry.centre_xy, eye.unit / UNIT, SIZE_WH, eye.roll)
    matrix[:, 2] -= matrix[:, 1] * (EYE_ROW - SIDE / 2)
    return matrix


def local_contrast(patch: Array) -> Array:
    """Take out the light's level and its slow changes, in the manner of Tan and Triggs."""
    levels = np.log(np.maximum(patch, 0, dtype=np.float32) + 4)
    detail = levels - cv2.blur(cv2.blur(levels, (11, 11)), (11, 11))
    spread = cv2.blur(cv2.blur(np.abs(detail), (21, 21)), (21, 21))
    return 2 * np.tanh(detail / (3 * spread + 0.03))


def describe(patches: Sequence[Array], coverage: Sequence[Array]) -> Array:
    """float32 (count, cells, DEPTH) from grey patches, and masks of what lay inside the frame."""
    grids = network("surround")(np.stack([local_contrast(patch) for patch in patches])[:, None])
    cells = grids.reshape(len(grids), DEPTH + 1, -1).transpose(0, 2, 1)
    directions, belief = cells[..., :DEPTH], 0.5 + 0.5 * np.tanh(cells[..., DEPTH] / 2)
    lengths = belief * cell_coverage(np.stack(coverage))
    return directions * (lengths / (np.linalg.norm(directions, axis=2) + 1e-6))[..., None]


def cell_coverage(masks: Array) -> Array:
    """(count, cells) weights that fall quickly for cells that leave the frame."""
    blocks = masks.reshape(len(masks), GRID, SIDE // GRID, GRID, SIDE // GRID)
    return blocks.mean(axis=(2, 4), dtype=np.float32).reshape(len(masks), -1) ** 2


def encode(descriptors: Array) -> Array:
    return np.round(127 * descriptors).astype(np.int8)


def likeness(descriptors: Array) -> Array:
    """The (count, count) cosines between float descriptors, for telling which go together."""
    flat = descriptors.reshape(len(descriptors), -1)
    flat = flat / (np.linalg.norm(flat, axis=1, keepdims=True) + 1e-6)
    return flat @ flat.T


def trust(code: Array) -> Array:
    """The (..., cells) lengths of a code's descriptors."""
    values = code.astype(np.float32)
    return np.sqrt(np.einsum("...d,...d->...", values, values)) / 127


def similarity(probe: Array, enrolled: Array) -> Array:
    """The cells' mean cosine, weighted by both sides' trust and shrunk where that is little."""
    values = enrolled.reshape(len(enrolled), -1).astype(np.float32)
    agreement = np.einsum("nd,d->n", values, probe.ravel().astype(np.float32)) / 127**2
    return agreement / ((trust(enrolled) * trust(probe)).sum(axis=1) + PRIOR_CELLS)
