"""Searching a large gallery: a quick score for everyone, then the full one for a short list."""

from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from iriscam.recognition.score import compare_many
from iriscam.recognition.template import Template

QUICK = ("surround", "lbp")
"""Under half the cost of the full score. One sees small eyes well, and the other large irises."""

SHORT_LIST = 1000
"""People. In CASIA, UBIRIS and London, QUICK put every owner's best hit in the first tenth."""


def search(probe: Template, people: Mapping[str, Template], top: int) -> list[tuple[str, float]]:
    """The `top` names with their scores, the best first."""
    names, length = list(people), SHORT_LIST + top - 1
    if len(names) > length and probe.codes.keys() > set(QUICK):
        codes = {name: probe.codes[name] for name in QUICK}
        quick = compare_many(replace(probe, codes=codes), list(people.values()))
        names = [names[i] for i in sorted(np.argsort(-np.array(quick, float))[:length])]
    scores = compare_many(probe, [people[name] for name in names])
    hits = [(name, score) for name, score in zip(names, scores, strict=True) if score is not None]
    return sorted(hits, key=lambda hit: -hit[1])[:top]
