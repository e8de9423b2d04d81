"""How far two unrelated codes agree by chance, told from each code alone."""

import numpy as np

from iriscam.arrays import Array

RING_LAGS = 3  # rings either way over which a code's values are found to repeat


def redundancy(planes: Array, column_lags: int) -> float:
    """How many values of a (planes, rings, columns) code say what one independent value would.

    The variance of the dot product of two unrelated codes is that of independent values times the
    summed product of their autocorrelations (Bartlett). That sum is at most the geometric mean of
    the two codes' own sums, and one of those is returned. Blur, edges and shading raise it.
    """
    _, rings, columns = planes.shape
    spectrum = np.fft.rfft2(planes, (rings + RING_LAGS + 1, columns))
    alike = np.fft.irfft2((spectrum.real**2 + spectrum.imag**2).sum(axis=0))
    near = alike[np.arange(-RING_LAGS, RING_LAGS + 1)][:, np.arange(-column_lags, column_lags + 1)]
    return float((near**2).sum() / alike[0, 0] ** 2) if alike[0, 0] > 0 else 1.0
