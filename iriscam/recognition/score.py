"""One score for a probe against a person: the log-likelihood ratio that they are the same."""

from collections.abc import Sequence

import numpy as np

from iriscam import blas
from iriscam.arrays import Array
from iriscam.recognition import evidence
from iriscam.recognition.comparators import BY_NAME
from iriscam.recognition.template import Template, merge

BATCH = 256  # people compared at once, to bound the memory

PAIR_SHARE = 0.7
"""What each of two eyes counts: people who look alike in one eye do so in the other as well."""


def compare(probe: Template, enrolled: Template) -> float | None:
    """Higher is better; None where nothing could be compared."""
    return compare_many(probe, [enrolled])[0]


@blas.one_thread()
def compare_many(probe: Template, enrolled: Sequence[Template]) -> list[float | None]:
    """`compare` for each of `enrolled`. No score depends on who else is in the list."""
    scores: list[float] = []
    for start in range(0, len(enrolled), BATCH):
        people = enrolled[start : start + BATCH]
        stack = merge(people, probe.codes)
        ratios = np.full((len(probe.sides), len(stack.sides)), np.nan)
        for view, side in enumerate(probe.sides):
            if len(rivals := np.flatnonzero(stack.sides * side >= 0)):
                conditions = probe.conditions[view], stack.conditions[rivals]
                similarities = {
                    name: BY_NAME[name].similarity(codes[view], stack.codes[name][rivals])
                    for name, codes in probe.codes.items()
                }
                ratios[view, rivals] = evidence.log_likelihood_ratio(similarities, *conditions)
        scores += combine(ratios, probe.sides, [len(person.sides) for person in people]).tolist()
    return [None if np.isnan(score) else round(score, 4) for score in scores]


def combine(ratios: Array, probe_sides: Array, view_counts: Sequence[int] | Array) -> Array:
    """A score for each person, from (probe's views, everyone's views) log ratios.

    Alternatives are averaged as likelihood ratios, never picked from, so more enrolled samples
    give a stranger no more chances. Only a left and a right eye add up.
    """
    starts = np.cumsum([0, *view_counts[:-1]])
    left, lone, right = (_mean_ratio(ratios[probe_sides == side], starts) for side in (-1, 0, 1))
    pair = np.where(np.isnan(left + right), np.fmax(left, right), PAIR_SHARE * (left + right))
    return np.where(np.isnan(pair), lone, pair)


def _mean_ratio(ratios: Array, starts: Array) -> Array:
    known = ~np.isnan(ratios)
    counts = np.add.reduceat(known.sum(axis=0), starts)
    sums = np.logaddexp.reduce(np.where(known, ratios, -np.inf), axis=0, initial=-np.inf)
    return np.logaddexp.reduceat(sums, starts) - np.log(np.where(counts, counts, np.nan))
