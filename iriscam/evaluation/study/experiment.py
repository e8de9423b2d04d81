"""The test eyes at one size, restored by one method, and the rows that they give."""

from dataclasses import dataclass

import numpy as np

from iriscam.arrays import Array
from iriscam.evaluation import rates
from iriscam.evaluation.study.annotations import segmentation
from iriscam.evaluation.study.comparators import Irises, best_scores, untrained_scores
from iriscam.evaluation.study.estimate import estimate_segmentations
from iriscam.evaluation.study.protocol import Split, identity
from iriscam.evaluation.study.restore import enlarge, fit_method, restore_held_out, shrink, stack
from iriscam.evaluation.study.results import EyeScores, Row
from iriscam.evaluation.study.settings import Settings
from iriscam.evaluation.study.whitened import Whitener, fit_whitener
from iriscam.recognition.segment import Segmentation


@dataclass(frozen=True, eq=False)
class Experiment:
    """`enrolled` and `probes` are the restored crops of the same lists in `parts`."""

    parts: Split
    size: int
    method: str
    k: int | None
    seed: int
    enrolled: Array
    probes: Array
    whitener: Whitener | None

    def rows(self, job: tuple[str, bool]) -> list[Row]:
        """Both scenarios for a comparator, with annotated geometry or without."""
        comparator, annotated = job
        found = self._segmentations(annotated)
        probes = Irises(self.probes, found[len(self.enrolled) :])
        original = Irises(stack(self.parts.enrolled), found[: len(self.enrolled)])
        restored = Irises(self.enrolled, found[: len(self.enrolled)])
        if self.whitener and comparator == "best":
            # Given a full-size enrolment it shrinks and restores that too, so that like meets like.
            scores = 2 * [best_scores(self.whitener, self.size, probes, restored)]
        else:
            scores = untrained_scores(comparator, probes, original, restored)
        return [
            Row(
                *(self.size, self.method, comparator, self.k, scenario, annotated),
                rank1=rates.rank_rate(matrix, 1, self.seed),
                rank8=rates.rank_rate(matrix, 8, self.seed),
                eer=rates.verification_rates(matrix, self.seed)[0],
                matrix=matrix,
            )
            for scenario, matrix in enumerate(map(self._labelled, scores), start=1)
        ]

    def _segmentations(self, annotated: bool) -> list[Segmentation]:
        tested, training = self.parts.enrolled + self.parts.probes, self.parts.training
        if annotated:
            return [segmentation(crop.marks, crop.pixels.shape) for crop in tested]
        small, training_small = (shrink(stack(crops), self.size) for crops in (tested, training))
        return estimate_segmentations(small, training_small, [crop.marks for crop in training])

    def _labelled(self, scores: Array) -> EyeScores:
        probes, enrolled = (
            np.array([identity(crop.name) for crop in crops])
            for crops in (self.parts.probes, self.parts.enrolled)
        )
        same_eye = (probes[:, None] == enrolled).all(axis=2)
        return EyeScores(scores, probes[:, 0], enrolled[:, 0], same_eye)


def prepare(parts: Split, size: int, method: str, k: int | None, settings: Settings) -> Experiment:
    """Fit what needs fitting, on the training subjects alone, and restore the test crops."""
    resolver = fit_method(method, k, size, stack(parts.training))
    enrolled, probes = (
        enlarge(resolver, shrink(stack(crops), size)) for crops in (parts.enrolled, parts.probes)
    )
    whitener = None
    if "best" in settings.comparators:
        whitener = fit_whitener(
            restore_held_out(method, k, size, parts.training),
            np.array([crop.marks[0].radius for crop in parts.training]),
            [identity(crop.name) for crop in parts.training],
        )
    return Experiment(parts, size, method, k, settings.seed, enrolled, probes, whitener)
