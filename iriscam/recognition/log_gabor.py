"""1D Log-Gabor phase codes under a masked, rotation-tolerant Hamming distance.

A code is a stack of lines, each the signs of one filter's response round one ring of the iris.
A bit is +1, -1, or 0 where it is masked, so the dot product of two codes counts the bits that
agree less those that differ, and one matrix product tries every rotation on many codes.

Tuned constants come from the fitting subjects of CASIA Interval and Lamp, as they are and shrunk,
blurred and noisy.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Literal

import numpy as np

from iriscam.arrays import Array
from iriscam.recognition.unwrap import Strip, border_weights, local_mean

SHADING_SIGMAS = (3.0, 7.0)  # strip rows and columns; what is broader than this is light
RING_SIGMA = 0.42  # how far across the strip a line reads, in units of the lines' spacing
FRAGILE = 0.3  # of a filter's mean response; a weaker one flips with noise, so it is masked
LEAST_RESPONSE = 0.01  # grey levels; below it there is only rounding error

CELLS = (4, 16)  # the grid on which two codes' masks are overlapped
ALIKE_LAGS = 12  # columns either way over which neighbouring bits are found to repeat each other
SHARED = 2.0  # filters repeat each other too: the measured variance of chance over the predicted
LEAST_VARIANCE = 200.0  # added to that of chance, so that a sliver of iris proves nothing
SPREAD_STEPS = 12  # to the unit; a blank cell of the strongest weight still fits in a byte
BATCH = 48  # codes unpacked at once; more would fall out of the processor's cache


@dataclass(frozen=True)
class Filter:
    """A Log-Gabor filter along `rings` rings, whose `wavelength` is in strip columns.

    "even" and "odd" are its two phases; "radial" is the even phase of the outward gradient.
    """

    kind: Literal["even", "odd", "radial"]
    wavelength: float
    rings: int


@dataclass(frozen=True)
class Design:
    """The layout of a code for strips of `shape`.

    A code has `columns` bits a line, in `phases` interleaved sets. Only the first set of an
    enrolled code is read; the others let a probe turn in finer steps, up to `max_shift` columns.
    Each of the `sectors` may then turn one column more or less than the rest.
    """

    shape: tuple[int, int]
    filters: tuple[Filter, ...]
    sigma_on_f: float
    columns: int
    max_shift: int
    phases: int = 1
    sectors: int = 1

    @property
    def lines(self) -> int:
        return sum(each.rings for each in self.filters)

    @property
    def phase_bytes(self) -> int:
        """The size of one set: a plane for the bits that are +1, and one for those that are -1."""
        return 2 * self.lines * self.columns // self.phases // 8


DEFAULT = Design(
    (32, 256),
    (
        Filter("even", 9, 16),
        Filter("odd", 9, 16),
        Filter("radial", 14, 16),
        Filter("even", 24, 8),
        Filter("odd", 24, 8),
    ),
    sigma_on_f=0.45,
    columns=128,
    max_shift=9,
    phases=2,
    sectors=4,
)
CLASSIC = Design((20, 240), (Filter("even", 18, 20), Filter("odd", 18, 20)), 0.5, 240, 8)
"""Masek's code, with none of the refinements; it scores 1 - 2 * Hamming distance."""


def encode(strip: Strip, gaussian_weights: bool = True, design: Design = DEFAULT) -> Array:
    """A uint8 vector: the packed sets of bits, their spread under chance, and the weights' flag."""
    plain = design is CLASSIC
    valid = strip.valid.astype(np.float32)
    level = (strip.pixels * valid).sum(1, keepdims=True) / np.maximum(valid.sum(1)[:, None], 1)
    texture = (strip.pixels - level) * valid
    if not plain:
        texture = (texture - local_mean(texture, valid, SHADING_SIGMAS)) * valid
    across, along, footprint = _bank(design)
    step = design.shape[1] // design.columns
    response = np.fft.irfft(np.fft.rfft(across @ texture) * along)[:, ::step]
    usable = footprint @ valid[:, ::step] > 0.5
    for _, lines in _line_ranges(design):
        strength = np.abs(response[lines]) * usable[lines]
        least = 0 if plain else FRAGILE * strength.sum() / max(usable[lines].sum(), 1)
        usable[lines] = strength > max(least, LEAST_RESPONSE)
    bits = np.sign(response) * usable
    sets = bits.reshape(design.lines, -1, design.phases).T
    packed = np.packbits(np.stack([sets > 0, sets < 0], axis=1))
    spread = np.empty(0) if plain else _spread(bits * _weights(design, gaussian_weights), design)
    tail = np.append(np.minimum(np.round(SPREAD_STEPS * spread), 255), gaussian_weights)
    return np.concatenate([packed, tail.astype(np.uint8)])


def similarity(probe: Array, enrolled: Array, design: Design = DEFAULT) -> Array:
    """A score against each row of `enrolled`; NaN where no bits are usable in both.

    It is the excess of agreeing bits at the best alignment, in standard deviations of what chance
    gives these two codes.
    """
    turned = _turned(probe, design)
    if design is CLASSIC:
        agreeing = _products(turned, enrolled, design)[0]
        compared = _products(np.abs(turned), enrolled, design, masks=True)[0]
        return np.fmax.reduce(agreeing / np.where(compared > 0, compared, np.nan), dtype=float)
    each = _products(turned, enrolled, design)
    nudged = np.maximum(np.maximum(each[:, :-2], each[:, 2:]), each[:, 1:-1])
    return _standardised(nudged.sum(axis=0).max(axis=0), probe, enrolled, design)


def _standardised(agreement: Array, probe: Array, enrolled: Array, design: Design) -> Array:
    spreads = slice(design.phases * design.phase_bytes, -1)
    overlap = enrolled[:, spreads].astype(np.float32) @ probe[spreads].astype(np.float32)
    variance = overlap.astype(float) * (SHARED / SPREAD_STEPS**2)
    return np.where(variance > 0, agreement / np.sqrt(variance + LEAST_VARIANCE), np.nan)


def _spread(bits: Array, design: Design) -> Array:
    """For each filter and cell, a number whose product with another code's bounds the variance.

    Independent bits would each add one to the variance of a chance agreement. Bits that repeat
    their neighbours, as in a blurred iris or along an edge, add their squared autocorrelation.
    """
    spreads = []
    for each, lines in _line_ranges(design):
        plane = bits[lines]
        spectrum = np.fft.rfft2(plane, (each.rings + 4, design.columns))
        power = spectrum.real**2 + spectrum.imag**2
        alike = np.fft.irfft2(power)[np.arange(-3, 4)][:, np.arange(-ALIKE_LAGS, ALIKE_LAGS + 1)]
        energy = (plane**2).reshape(CELLS[0], -1, CELLS[1], design.columns // CELLS[1]).sum((1, 3))
        repeats = (alike**2).sum() / max(energy.sum(), 1e-3) ** 2
        spreads.append(np.sqrt(energy * repeats / design.phases**2))
    return np.ravel(spreads)


def _turned(probe: Array, design: Design) -> Array:
    """The probe's weighted bits under each shift, as float32 (sectors, shifts, bits)."""
    sets = _bits(probe[: design.phases * design.phase_bytes].reshape(design.phases, -1))
    columns = sets.reshape(design.phases, -1, design.lines).swapaxes(0, 1).reshape(-1, design.lines)
    weighted = columns * _weights(design, bool(probe[-1])).T ** 2
    reach = design.max_shift + (design.sectors > 1)
    read = np.arange(0, design.columns, design.phases).reshape(design.sectors, 1, -1)
    shifts = np.arange(-reach, reach + 1)[:, None]
    return weighted[(read + shifts) % design.columns].reshape(design.sectors, len(shifts), -1)


def _products(turned: Array, enrolled: Array, design: Design, masks: bool = False) -> Array:
    """The (sectors, shifts, codes) dot products with the enrolled bits, or with their masks."""
    products = np.empty((*turned.shape[:2], len(enrolled)), np.float32)
    for start in range(0, len(enrolled), BATCH):
        bits = _bits(enrolled[start : start + BATCH, : design.phase_bytes])
        sectors = (np.abs(bits) if masks else bits).reshape(len(bits), len(turned), -1)
        products[..., start : start + BATCH] = turned @ sectors.transpose(1, 2, 0)
    return products


def _bits(sets: Array) -> Array:
    planes = np.unpackbits(sets, axis=1).view(np.int8).reshape(len(sets), 2, -1)
    return (planes[:, 0] - planes[:, 1]).astype(np.float32)


def _line_ranges(design: Design) -> Iterator[tuple[Filter, slice]]:
    start = 0
    for each in design.filters:
        yield each, slice(start, start := start + each.rings)


@cache
def _weights(design: Design, gaussian: bool) -> Array:
    """The (lines, 1) roots of the weights: each of the two codes in a product brings one."""
    weights = np.concatenate([border_weights(each.rings) for each in design.filters])
    return np.sqrt(weights if gaussian else np.ones_like(weights))[:, None].astype(np.float32)


@cache
def _bank(design: Design) -> tuple[Array, Array, Array]:
    """For each line: its mix of the strip's rows, its frequency response, and the rows it needs."""
    rows, columns = design.shape
    frequency = np.maximum(np.fft.rfftfreq(columns), 1e-9)
    across, along, footprint = [], [], []
    for each in design.filters:
        offset = np.arange(each.rings)[:, None] + 0.5 - (np.arange(rows) + 0.5) * each.rings / rows
        bell = np.exp(-0.5 * (offset / RING_SIGMA) ** 2) if each.rings < rows else np.eye(rows)
        bell /= bell.sum(axis=1, keepdims=True)
        slope = bell * (offset - (bell * offset).sum(axis=1, keepdims=True))
        gain = np.exp(-0.5 * (np.log(frequency * each.wavelength) / np.log(design.sigma_on_f)) ** 2)
        across.append(slope if each.kind == "radial" else bell)
        along += [gain * (-1j if each.kind == "odd" else 1)] * each.rings
        footprint.append(bell)
    return np.vstack(across, dtype="f4"), np.array(along, "c8"), np.vstack(footprint, dtype="f4")
