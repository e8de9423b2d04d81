"""One trial: a burst, the light that it was taken in, and its scores by each method."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import cv2
import numpy as np

from iriscam import pipeline
from iriscam.arrays import Image
from iriscam.errors import InputError
from iriscam.evaluation.lighting import MAX_TRIALS
from iriscam.recognition.observation import Burst
from iriscam.recognition.options import DEFAULT_OPTIONS, Options
from iriscam.recognition.score import compare_many
from iriscam.recognition.template import Template, merge

METHODS = {
    "fusion": DEFAULT_OPTIONS,
    "first_frame": Options(fusion="first"),
    "best_frame": Options(fusion="best"),
    "paper": Options(fusion="plain", comparators=("lbp-global",)),
}

Enrolment = dict[str, Template]
"""One person's template for each method."""

Score = float | None
"""None is a refusal, which counts as a rejection."""


class Light(NamedTuple):
    """What the camera saw around the eyes, after its own exposure and white balance."""

    level: float  # 0 to 1
    evenness: float  # the darker side's level over the brighter side's
    red_to_blue: float


@dataclass(frozen=True)
class Claim:
    """One verification of a trial's burst, true or false, with its score by each method."""

    genuine: bool
    scores: dict[str, Score]


@dataclass(frozen=True)
class Trial:
    """`lineup` has the default method's score against everyone enrolled, the owner first.

    It is empty for someone who is not enrolled. `damage` is None at a real camera.
    """

    person: str
    light: str
    damage: str | None
    measured: Light
    claims: tuple[Claim, ...]
    lineup: tuple[Score, ...]


def check_trials(trials: int) -> None:
    if not 1 <= trials <= MAX_TRIALS:
        raise InputError(f"There cannot be {trials} trials; ask for 1 to {MAX_TRIALS:,}.")


def enrol(samples: Iterable[Burst]) -> Enrolment:
    """The single-frame methods share the default enrolment, so that only their probes differ."""
    samples = list(samples)
    default, paper = (
        merge(pipeline.encode_enrolment(burst, METHODS[method]) for burst in samples)
        for method in ("fusion", "paper")
    )
    return dict.fromkeys(METHODS, default) | {"paper": paper}


def score_burst(
    burst: Burst, owner: str, claimed: Sequence[str], enrolled: Mapping[str, Enrolment | None]
) -> tuple[tuple[Claim, ...], tuple[Score, ...]]:
    """A trial's claims and line-up. An enrolment that failed is None, and matches nothing."""
    lineup = sorted(enrolled, key=lambda name: name != owner) if owner in enrolled else []
    scores: dict[str, dict[str, Score]] = {method: {} for method in METHODS}
    for method, options in METHODS.items() if burst else ():
        names = (lineup or claimed) if method == "fusion" else claimed
        templates = {name: found[method] for name in names if (found := enrolled[name])}
        compared = compare_many(pipeline.encode_probe(burst, options), list(templates.values()))
        scores[method] = dict(zip(templates, compared, strict=True))
    claims = tuple(
        Claim(name == owner, {method: scores[method].get(name) for method in METHODS})
        for name in claimed
    )
    return claims, tuple(scores["fusion"].get(name) for name in lineup)


def measure_light(burst: Burst, frame: Image) -> Light:
    """From a burst's crops or, unless it shows both eyes, the two halves of the frame's middle."""
    left, right = (
        [eye.crop for look in burst for eye in look if eye.side == side]
        for side in ("left", "right")
    )
    if not (left and right):
        height, width = frame.shape[:2]
        middle = frame[height // 4 : -height // 4 or None, width // 4 : -width // 4 or None]
        left, right = ([half] for half in np.array_split(middle, 2, axis=1))
    channels = 3 if frame.ndim == 3 else 1
    means = np.array([np.mean([cv2.mean(crop) for crop in side], axis=0) for side in (left, right)])
    colours = np.maximum(means[:, :channels], 1)
    levels = colours.mean(axis=1)
    return Light(
        float(levels.mean() / 255),
        float(levels.min() / levels.max()),
        float(colours[:, -1].sum() / colours[:, 0].sum()),
    )
