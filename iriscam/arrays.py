"""The kinds of array that pass between stages, and two economies in handling them."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
"""Any array; the docstring that uses it gives the shape and the range."""

Image = NDArray[Any]
"""A uint8 picture: (height, width) grey or (height, width, 3) in BGR order."""

# glibc gives freed memory back to the system, and faults it in again for the next array, until it
# has once freed a larger block. This one is never touched; without it comparing is twice as slow.
np.empty(16_000_000, np.uint8)


def quantile(values: Array, share: Sequence[float] | float) -> Any:
    """As `np.quantile`, which is slow on small arrays and imports `np.ma` on its first call."""
    return np.interp(share, np.linspace(0, 1, values.size), np.sort(values, axis=None))
