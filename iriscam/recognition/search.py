"""Searching a large gallery: a quick pass over everyone, then the full score for a short list."""

from collections.abc import Iterator, Mapping

import numpy as np

from iriscam.recognition.comparators import BY_NAME
from iriscam.recognition.score import compare_many
from iriscam.recognition.template import Template

SHORT_LIST = 100  # people, from each comparator of the quick pass
IRIS_FROM_PX = 40  # a smaller iris never outweighs its surround


class Index:
    def __init__(self, templates: Mapping[str, Template]) -> None:
        self._names, self._templates = list(templates), list(templates.values())

    def search(self, probe: Template, top: int) -> list[tuple[str, float]]:
        """The `top` names with their scores, the best first."""
        listed = sorted(set(self._short_list(probe, SHORT_LIST + top - 1)))
        scores = compare_many(probe, [self._templates[index] for index in listed])
        hits = [(self._names[i], s) for i, s in zip(listed, scores, strict=True) if s is not None]
        return sorted(hits, key=lambda hit: -hit[1])[:top]

    def _short_list(self, probe: Template, length: int) -> Iterator[int]:
        quick = ["surround"] + ["log-gabor"] * bool(probe.conditions[:, 0].max() >= IRIS_FROM_PX)
        if len(self._names) <= length or not probe.codes.keys() >= set(quick):
            yield from range(len(self._names))
            return
        for name in quick:
            yield from np.argsort(-self._best_similarities(probe, name))[:length].tolist()

    def _best_similarities(self, probe: Template, name: str) -> np.ndarray:
        """Each person's highest, over the pairs of views that could be the same eye."""
        sides = np.concatenate([person.sides for person in self._templates])
        owners = np.repeat(range(len(self._names)), [len(each.sides) for each in self._templates])
        codes = np.concatenate([person.codes[name] for person in self._templates])
        best = np.full(len(self._names), -np.inf)
        for side, code in zip(probe.sides, probe.codes[name], strict=True):
            rivals = sides * side >= 0
            np.fmax.at(best, owners[rivals], BY_NAME[name].similarity(code, codes[rivals]))
        return best
