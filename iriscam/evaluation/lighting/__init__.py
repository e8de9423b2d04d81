"""Tsai's lighting test (section V), at a camera (`online`) or from photographs (`replay`)."""

DEFAULT_TRIALS = 1000
MAX_TRIALS = 100_000
