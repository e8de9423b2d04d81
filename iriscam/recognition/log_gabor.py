"""1D Log-Gabor phase codes under a masked, rotation-tolerant Hamming distance."""

from dataclasses import dataclass

import cv2
import numpy as np

from iriscam.arrays import Array
from iriscam.recognition.unwrap import Strip, border_weights


@dataclass(frozen=True)
class Design:
    """The layout of a code; lengths are in its columns."""

    shape: tuple[int, int]
    wavelengths: tuple[float, ...]
    sigma_on_f: float
    max_shift: int
    overlap_power: float


DEFAULT = Design((16, 128), (8.0, 16.0), 0.5, 7, 0.5)
CLASSIC = Design((20, 240), (18.0,), 0.5, 8, 1.0)
"""Masek's code, for strips of its `shape`; without weights it scores 1 - 2 * Hamming distance."""


def encode(strip: Strip, gaussian_weights: bool = True, design: Design = DEFAULT) -> Array:
    rows, columns = design.shape
    pixels, share = (
        cv2.resize(plane.astype(np.float32), (columns, rows), interpolation=cv2.INTER_AREA)
        for plane in (strip.pixels * strip.valid, strip.valid)
    )
    valid = share > 0.5
    level = pixels.sum(1, keepdims=True) / np.maximum(share.sum(1, keepdims=True), 1e-6)
    spectrum = np.fft.fft(pixels - level * share)
    frequency = np.maximum(np.fft.fftfreq(columns), 1e-9)
    octaves = np.log(np.outer(design.wavelengths, frequency)) / np.log(design.sigma_on_f)
    response = np.fft.ifft(spectrum * np.exp(-0.5 * octaves**2)[:, None])
    planes = np.concatenate([valid[None], response.real > 0, response.imag > 0])
    return np.append(np.uint8(gaussian_weights), np.packbits(planes))


def similarity(probe: Array, enrolled: Array, design: Design = DEFAULT) -> Array:
    rows = design.shape[0]
    weights = np.round(16 * border_weights(rows)) / 16 if probe[0] else np.ones(rows)
    shifts = range(-design.max_shift, design.max_shift + 1)
    turned = [
        np.stack([np.roll(part * weights[:, None], s, -1).ravel() for s in shifts], 1).astype("f4")
        for part in _unpack(probe[None], design)
    ]
    scores = np.empty(len(enrolled))
    for start in range(0, len(enrolled), 64):
        parts = _unpack(enrolled[start : start + 64], design)
        agreement, cells = (
            a.reshape(len(a), -1).astype("f4") @ b for a, b in zip(parts, turned, strict=True)
        )
        bits = np.where(cells > 0, cells, np.nan) * 2 * len(design.wavelengths)
        scores[start : start + 64] = np.fmax.reduce(agreement / bits**design.overlap_power, 1)
    return scores


def _unpack(codes: Array, design: Design) -> tuple[Array, Array]:
    planes = np.unpackbits(codes[:, 1:], 1).view(np.int8).reshape(len(codes), -1, *design.shape)
    return (2 * planes[:, 1:] - 1) * planes[:, :1], planes[:, :1]
