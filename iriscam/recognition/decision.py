"""How high a score must be to count as a match."""

import math

from iriscam.errors import InputError

DEFAULT_FALSE_ACCEPT_RATE = 1e-3
MAX_COMPARISONS = 6  # in one live attempt
MAX_OPEN_GALLERY = 100  # people, beyond which `verify` needs a name

DEFAULT_THRESHOLD = 9.5
"""Of the strangers who have most in common, one attempt in 1,000 reaches 8 (docs/accuracy.md)."""


def threshold(false_accept_rate: float = DEFAULT_FALSE_ACCEPT_RATE, people: int = 1) -> float:
    """The least score of a match, for an attempt that any of `people` could win."""
    if not 0 < false_accept_rate <= DEFAULT_FALSE_ACCEPT_RATE:
        raise InputError(
            f"The false-accept rate must be above 0 and at most {DEFAULT_FALSE_ACCEPT_RATE}, "
            f"not {false_accept_rate}. For one in 100,000 give 0.00001."
        )
    stricter = DEFAULT_FALSE_ACCEPT_RATE * max(people, 1) / false_accept_rate
    return DEFAULT_THRESHOLD + math.log(stricter)
