"""The functions that `iriscam` exports and the commands call."""

DEFAULT_TIMEOUT = 15.0
"""Seconds for a live attempt: enough to read a hint, move, match and blink."""

DEFAULT_TOP = 5
