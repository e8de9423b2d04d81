"""From a comparator's similarity to a log-likelihood ratio that knows how good the captures were.

Strangers' similarities have a centre and a spread, which make a similarity a z-score, and owners
score a gap above them. The centre, the log of the spread and the log of the gap are linear in
`features` of the two views; training/calibration.py fits them. A poor capture has a small gap, so
it gives weak evidence either way.
"""

from collections.abc import Mapping

import numpy as np

from iriscam.arrays import Array
from iriscam.models import parameters

SIZE_RANGE = (10, 160)  # iris diameters over which the calibration has data
COLOUR_SIZE_LIMIT = 40  # it has no larger real irises in colour, so those are trusted no further

OWNERS_SPREAD = 0.45
"""Of the gap. It is wider than in the calibration's single sittings, to allow for another day."""


def features(probe: Array, enrolled: Array) -> Array:
    """(count, features) from one view's conditions and those of (count) others."""
    size, usable, trust, sharpness, frames, colour = np.minimum(probe, enrolled).T
    greater_size, _, greater_trust, greater_sharpness, _, either_colour = np.maximum(
        probe, enrolled
    ).T
    size = np.where(either_colour > 0, np.minimum(size, COLOUR_SIZE_LIMIT), size)
    octaves, greater_octaves = (np.log2(np.clip(s, *SIZE_RANGE) / 40) for s in (size, greater_size))
    return np.column_stack(
        [
            np.ones(len(size)),
            octaves,
            np.maximum(octaves, 0),
            np.minimum(greater_octaves, 0),
            either_colour,
            either_colour - colour,
            usable - 0.6,
            trust - 0.6,
            greater_trust - 0.6,
            sharpness - 0.6,
            greater_sharpness - 0.6,
            np.log(np.minimum(frames, 8)) / 2,
        ]
    )


def log_likelihood_ratio(
    similarities: Mapping[str, Array], known: Array, calibration: Mapping[str, Array] | None = None
) -> Array:
    """The comparators' joint evidence for pairs of views; NaN where none of them could compare."""
    calibration = calibration or parameters("calibration")
    shares = np.array([calibration[f"{name}.share"] for name in similarities])
    ratios = np.array(
        [ratio(values, known, calibration[name]) for name, values in similarities.items()]
    )
    if len(shares) == 1:  # a share only discounts what another comparator also knows
        shares[0] = 1
    total = np.nansum(shares[:, None] * ratios, axis=0)
    return np.where(np.isnan(ratios).all(axis=0), np.nan, total)


def ratio(similarity: Array, known: Array, coefficients: Array) -> Array:
    """One comparator's evidence: owners' normal density over strangers', in logs."""
    centre, log_spread, log_gap = (known[:, None] * coefficients).sum(axis=2).T
    z, gap = (similarity - centre) / np.exp(log_spread), np.exp(log_gap)
    variance = 1 + (OWNERS_SPREAD * gap) ** 2
    above = np.maximum(z, 0)  # the parabola would rise again below, so its tangent goes on there
    curve = (above**2 - (above - gap) ** 2 / variance - np.log(variance)) / 2
    return curve + (z - above) * gap / variance
