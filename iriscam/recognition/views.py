"""Sorting a burst's looks into views: groups of one eye that are alike enough to fuse."""

from dataclasses import dataclass

import numpy as np

from iriscam.arrays import Array
from iriscam.recognition import surround
from iriscam.recognition.fusion import fuse
from iriscam.recognition.iris import Iris, prepare_iris
from iriscam.recognition.observation import Burst, EyeObservation
from iriscam.recognition.options import Options
from iriscam.recognition.register import register
from iriscam.recognition.warp import cut_patch, patch_coverage, to_grey


@dataclass(frozen=True)
class Grouping:
    """Looks less alike than `apart` start another view, up to `most` views of a side."""

    apart: float
    most: int


PROBE = Grouping(0.2, 2)  # only so that close-ups of two different eyes are not mixed
ENROLMENT = Grouping(0.8, 3)  # a view for each pose, gaze and light
FUSED_SHARE = 0.5


@dataclass(frozen=True, eq=False)
class View:
    """One eye, from `eyes` (the best first): its fused surround, that described, and its iris."""

    eyes: tuple[EyeObservation, ...]
    patch: Array
    descriptors: Array
    iris: Iris


def make_views(burst: Burst, grouping: Grouping, options: Options) -> list[View]:
    if options.fusion == "first":
        burst = burst[:1]
    elif options.fusion == "best":
        burst = (max(burst, key=lambda look: sum(eye.quality.overall for eye in look)),)
    eyes = sorted((eye for look in burst for eye in look), key=lambda eye: -eye.quality.overall)
    matrices = [surround.placement(eye) for eye in eyes]
    pairs = list(zip(eyes, matrices, strict=True))
    patches = np.array([to_grey(cut_patch(e.crop, m, surround.SIZE_WH)) for e, m in pairs], "f4")
    coverage = np.array([patch_coverage(e.crop.shape, m, surround.SIZE_WH) for e, m in pairs])
    descriptors = surround.describe(patches, coverage)
    return [
        _view(
            [eyes[i] for i in group], patches[group], coverage[group], descriptors[group], options
        )
        for group in _groups(eyes, surround.likeness(descriptors), grouping)
    ]


def _groups(eyes: list[EyeObservation], likeness: Array, grouping: Grouping) -> list[list[int]]:
    """Each side's best look starts a group, then in turn the look that is least like those."""
    groups = []
    for side in ("left", "right", "unknown"):
        members = np.flatnonzero([eye.side == side for eye in eyes])
        if not len(members):
            continue
        seeds, lone = [members[0]], side == "unknown"
        while len(seeds) < (
            2 * grouping.most - 2 if lone else grouping.most if grouping is ENROLMENT else 1
        ):
            nearest = likeness[members][:, seeds].max(axis=1)
            nearest[np.isin(members, seeds)] = 1
            if nearest.min() >= grouping.apart:
                break
            seeds.append(members[nearest.argmin()])
        owners = likeness[members][:, seeds].argmax(axis=1)
        groups += [members[owners == owner].tolist() for owner in np.unique(owners)]
    return groups


def _view(
    eyes: list[EyeObservation], patches: Array, coverage: Array, each: Array, options: Options
) -> View:
    patch, descriptors = patches[0], each[0]
    if len(eyes) > 1:
        weights = np.array([eye.quality.overall + 1e-6 for eye in eyes], np.float32)
        patch = fuse(register(patches), weights, options.fusion)
        descriptors = surround.describe([patch], [coverage.mean(axis=0)])[0]
        if options.fusion != "plain":
            descriptors = FUSED_SHARE * descriptors + (1 - FUSED_SHARE) * each.mean(axis=0)
    return View(tuple(eyes), patch, descriptors, prepare_iris(eyes, options))
