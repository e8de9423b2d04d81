"""What a capture must pass before it is stored."""

from collections.abc import Mapping

from iriscam import pipeline
from iriscam.errors import InputError, NoEyeError
from iriscam.live.claim import PLAINLY_DIFFERENT
from iriscam.recognition.decision import threshold
from iriscam.recognition.observation import Burst
from iriscam.recognition.options import Options
from iriscam.recognition.score import compare, compare_many
from iriscam.recognition.search import Index
from iriscam.recognition.template import Template

AGREEING_SHARE = 0.75  # of a capture's frames; the rest may be poor, but not someone else

_OTHER_EYE = "A close-up of the other eye counts as someone else: give it a name of its own."


def check_one_person(burst: Burst, options: Options) -> None:
    """Refuse frames that show two people, or that do not verify against each other."""
    if len(burst) == 1:
        return
    frames = [pipeline.encode_probe((look,), options) for look in burst]
    group, strays = _largest_group(frames)
    if any(_is_plainly_different(compare_many(stray, group)) for stray in strays):
        remedy = _OTHER_EYE if _is_close_up(burst) else "Enrol one person at a time."
        raise InputError(f"The frames show more than one person, so nothing was stored. {remedy}")
    if len(group) < AGREEING_SHARE * len(frames):
        raise NoEyeError(
            "The frames do not verify against each other, so nothing was stored. "
            "Enrol one person, close and well lit, and bring other pictures in with --add."
        )


def check_same_person(burst: Burst, probe: Template, enrolled: Template, name: str) -> list[str]:
    """Refuse to add someone who is plainly not `name`; return a warning if it is in doubt."""
    score = compare(probe, enrolled)
    if _is_plainly_different([score]):
        remedy = _OTHER_EYE if _is_close_up(burst) else "Use another name, or --replace."
        raise InputError(f"These are not the eyes of {name}, so nothing was added. {remedy}")
    if score is not None and score >= threshold():
        return []
    return [
        f"The new sample does not match {name}'s earlier ones. Other glasses or light can do "
        "that; if it was someone else, enrol again with --replace."
    ]


def lookalike_warnings(probe: Template, others: Mapping[str, Template]) -> list[str]:
    """A warning if the probe matches someone else who is enrolled."""
    hits = Index(others).search(probe, 1) if others else []
    return [
        f"These eyes are already enrolled as {name}; if that is the same person, remove one name."
        for name, score in hits
        if score >= threshold(people=len(others))
    ]


def _largest_group(frames: list[Template]) -> tuple[list[Template], list[Template]]:
    """The most frames that a chain of matches links, and the rest."""
    groups: list[list[int]] = []
    left = list(range(len(frames)))
    while left:
        group = [left.pop(0)]
        for member in group:  # grows as it goes
            scores = compare_many(frames[member], [frames[index] for index in left]) if left else []
            linked = [i for i, s in zip(left, scores, strict=True) if s and s >= threshold()]
            group += linked
            left = [index for index in left if index not in linked]
        groups.append(group)
    largest = max(groups, key=len)
    strays = [frame for index, frame in enumerate(frames) if index not in largest]
    return [frames[index] for index in largest], strays


def _is_plainly_different(scores: list[float | None]) -> bool:
    return max((score for score in scores if score is not None), default=0) <= PLAINLY_DIFFERENT


def _is_close_up(burst: Burst) -> bool:
    return all(eye.side == "unknown" for look in burst for eye in look)
