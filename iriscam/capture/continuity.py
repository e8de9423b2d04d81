"""Noticing when the face under the tracker is suddenly another one."""

import statistics
from collections import deque

import cv2
import numpy as np

from iriscam.arrays import Array, Image
from iriscam.capture.follow import SPACING, Eyes, spacing_and_roll
from iriscam.recognition.warp import patch_matrix, to_grey

# Change is one minus the correlation of two thumbnails. Between neighbouring frames of the nuaa
# recordings it is about 0.02, and between two london people above 0.15.
LEAST_CUT = 0.14
CUT_RATIO = 4  # times the recent change, so that flicker or a waving hand is no series of cuts
HISTORY = 2  # changes needed to know what is usual


class Continuity:
    """Compares each frame's face with the last one's. It only tracks: it identifies nobody."""

    def __init__(self) -> None:
        self._last: Array | None = None
        self._changes: deque[float] = deque(maxlen=7)

    def breaks(self, image: Image, eyes: Eyes) -> bool:
        last, self._last = self._last, _thumbnail(image, eyes)
        if last is None:
            return False
        change = 1 - float(last @ self._last)
        known = len(self._changes) >= HISTORY
        cut = known and change > max(LEAST_CUT, CUT_RATIO * statistics.median(self._changes))
        self._changes.append(change)
        return cut


def _thumbnail(image: Image, eyes: Eyes) -> Array:
    centres = [eye.geometry.centre_xy.tolist() for eye in eyes]
    step, roll = eyes[0].geometry.iris.radius / 5, 0.0
    if len(eyes) == 2:
        spacing, roll = spacing_and_roll(*centres)
        step = spacing / SPACING / 3
    matrix = patch_matrix(np.mean(centres, axis=0), step, (60, 48), roll)
    patch = cv2.warpAffine(image, matrix, (60, 48), flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP)
    small = cv2.pyrDown(to_grey(patch)).astype(np.float32)
    return cv2.normalize(small - cv2.blur(small, (9, 9)), small).ravel()
