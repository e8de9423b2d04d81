"""Searching a large gallery: a quick pass over everyone, then the full score for a short list."""

from collections.abc import Mapping

from iriscam.recognition.score import compare_many
from iriscam.recognition.template import Template


class Index:
    def __init__(self, templates: Mapping[str, Template]) -> None:
        self._names, self._templates = list(templates), list(templates.values())

    def search(self, probe: Template, top: int) -> list[tuple[str, float]]:
        """The `top` names with their scores, the best first."""
        scores = compare_many(probe, self._templates)
        hits = [(n, s) for n, s in zip(self._names, scores, strict=True) if s is not None]
        return sorted(hits, key=lambda hit: -hit[1])[:top]
