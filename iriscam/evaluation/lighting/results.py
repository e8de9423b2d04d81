"""From trials to Table I."""

from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from functools import cached_property
from typing import Any

import numpy as np

from iriscam.arrays import Array, Image
from iriscam.evaluation import rates
from iriscam.evaluation.lighting.trial import METHODS, Light, Trial
from iriscam.evaluation.rates import Rate
from iriscam.evaluation.simulated_camera import DAMAGES, LIGHTS

SIMULATED = "The light and the damage are simulated on recorded pictures, not seen by a camera."
NO_IMPOSTORS = "False accepts were not measured, so accuracy is the share of owners accepted."

Example = tuple[str, list[tuple[str, Image]]]
"""A title and its captioned pictures."""


@dataclass(frozen=True)
class Errors:
    """One method over all trials. A rate is None where it has no trials."""

    false_reject: Rate | None
    false_accept: Rate | None
    refused: Rate | None
    best_accuracy: float  # at the threshold that suits these very trials best


@dataclass(frozen=True, eq=False)
class LightingResult:
    trials: Sequence[Trial]
    threshold: float
    examples: Sequence[Example] = ()

    @property
    def simulated(self) -> bool:
        return self.trials[0].damage is not None

    @property
    def notes(self) -> list[str]:
        return [SIMULATED] * self.simulated + [NO_IMPOSTORS] * bool(self._genuine.all())

    @cached_property
    def accuracy(self) -> dict[str, dict[str, Rate]]:
        """Table I: the share of right decisions, by condition (and "all") and then by method."""
        right = {m: (self._scores(m) >= self.threshold) == self._genuine for m in METHODS}
        conditions = self._per_claim(lambda trial: (trial.light, trial.damage))
        groups = {name: (conditions == name).any(axis=1) for name in (*DAMAGES, *LIGHTS)}
        groups["all"] = np.ones_like(self._genuine)
        return {
            name: {m: rates.proportion(right[m][rows], self._people[rows]) for m in METHODS}
            for name, rows in groups.items()
            if rows.any()
        }

    @cached_property
    def errors(self) -> dict[str, Errors]:
        return {method: self._errors(self._scores(method)) for method in METHODS}

    @cached_property
    def lineup_false_accept(self) -> Rate | None:
        """The default method's false accepts with every burst tried against everyone else."""
        others = [(trial.person, score) for trial in self.trials for score in trial.lineup[1:]]
        scores = np.array([score for _, score in others], float)
        return _share(scores >= self.threshold, np.array([person for person, _ in others]))

    @cached_property
    def measured_light(self) -> dict[str, Light]:
        """The median of what the camera saw under each light."""
        seen = {name: [t.measured for t in self.trials if t.light == name] for name in LIGHTS}
        return {
            name: Light(*np.median(all_, axis=0).tolist()) for name, all_ in seen.items() if all_
        }

    def scores(self, method: str) -> tuple[Array, Array]:
        """A method's genuine and impostor scores, with NaN for a refusal."""
        scores = self._scores(method)
        return scores[self._genuine], scores[~self._genuine]

    def cmc(self) -> Array:
        """The default method's CMC; empty with nobody to confuse the owner with."""
        lineups = [trial.lineup for trial in self.trials if len(trial.lineup) > 1]
        if not lineups:
            return np.empty(0)
        size = max(map(len, lineups))  # people may have been enrolled between two sittings
        scores = np.array([row + (None,) * (size - len(row)) for row in lineups], float)
        return rates.cmc(rates.ScoreMatrix(scores, np.zeros(len(scores), int), np.arange(size)))

    def to_json(self) -> dict[str, Any]:
        overall, lineup = self.accuracy["all"], self.lineup_false_accept
        return {
            "mode": "replay" if self.simulated else "online",
            "trials": len(self.trials),
            "people": len(set(self._people)),
            "genuine": int(self._genuine.sum()),
            "impostor": int((~self._genuine).sum()),
            "threshold": self.threshold,
            "accuracy": overall["fusion"].value,
            "accuracy_without_fusion": overall["first_frame"].value,
            "accuracy_best_frame": overall["best_frame"].value,
            "accuracy_paper_method": overall["paper"].value,
            "conditions": {
                name: {method: asdict(rate) for method, rate in row.items()}
                for name, row in self.accuracy.items()
            },
            "errors": {method: asdict(errors) for method, errors in self.errors.items()},
            "false_accept_against_everyone": lineup and asdict(lineup),
            "measured_light": {name: seen._asdict() for name, seen in self.measured_light.items()},
            "notes": self.notes,
        }

    @cached_property
    def _genuine(self) -> Array:
        return np.array([claim.genuine for trial in self.trials for claim in trial.claims])

    @cached_property
    def _people(self) -> Array:
        return self._per_claim(lambda trial: trial.person)

    def _per_claim(self, value: Callable[[Trial], object]) -> Array:
        return np.array([value(trial) for trial in self.trials for _ in trial.claims])

    def _scores(self, method: str) -> Array:
        return np.array([c.scores[method] for trial in self.trials for c in trial.claims], float)

    def _errors(self, scores: Array) -> Errors:
        genuine, people, accepted = self._genuine, self._people, scores >= self.threshold
        return Errors(
            false_reject=_share(~accepted[genuine], people[genuine]),
            false_accept=_share(accepted[~genuine], people[~genuine]),
            refused=_share(np.isnan(scores), people),
            best_accuracy=best_accuracy(scores[genuine], scores[~genuine]),
        )


def best_accuracy(genuine: Array, impostor: Array) -> float:
    """The highest share of right decisions that any threshold gives; NaN is always rejected."""
    owners, others = (np.sort(scores[~np.isnan(scores)]) for scores in (genuine, impostor))
    thresholds = np.append(owners, np.inf)
    accepted, let_in = (len(kind) - np.searchsorted(kind, thresholds) for kind in (owners, others))
    return float(((accepted - let_in).max() + len(impostor)) / (len(genuine) + len(impostor)))


def _share(outcomes: Array, people: Array) -> Rate | None:
    return rates.proportion(outcomes, people) if len(outcomes) else None
