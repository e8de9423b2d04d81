"""Noticing when the face under the tracker is suddenly another one."""

from collections import deque
from contextlib import suppress

import cv2
import numpy as np

from iriscam.arrays import Array, Image
from iriscam.capture.crop import EYE_WIDTH
from iriscam.capture.follow import SPACING, Eyes, spacing_and_roll
from iriscam.recognition.warp import cut_patch, patch_matrix, to_grey

# Change is one minus the correlation of two aligned thumbnails. On the fitted people, its median
# is 0.04 between neighbouring frames of a nuaa recording and across a rendered blink. Between two
# people it is at least 0.19 (rendered), 0.20 (london) or 0.36 (nuaa).
LEAST_CUT = 0.15  # above the usual change, which is noise and flicker
UNRELATED = 0.12  # separate photos usually differ by more, and then no cut shows among them
HISTORY = 2  # changes needed to know what is usual

UNIT_PX = 4  # thumbnail pixels to an iris radius
SIZES_WH = {1: (48, 40), 2: (80, 56)}  # by the number of eyes
OPENING_WH = (5.6 * UNIT_PX, 3.6 * UNIT_PX)  # left out, so that a blink is no change
SLACK_PX = 3  # how far the landmarks may stray
_ALIGN_UNTIL = (cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 8, 1e-3)


class Continuity:
    """Compares each frame's face with the last one's. It only tracks: it identifies nobody."""

    def __init__(self) -> None:
        self._last: Array | None = None
        self._changes: deque[float] = deque(maxlen=7)

    def breaks(self, image: Image, eyes: Eyes, in_video: bool = False) -> bool:
        """Outside a video, nothing is a cut until the frames have proved to be neighbours."""
        last, self._last = self._last, _thumbnail(image, eyes)
        if last is None:
            return False
        known = len(self._changes) >= HISTORY
        # The second largest: one earlier cut excuses nothing, but flickering glare does.
        ranked = sorted(self._changes, reverse=True)
        usual = ranked[1] if len(ranked) > HISTORY else max(ranked, default=0)
        change = _change(last, self._last) if last.shape == self._last.shape else 1
        self._changes.append(change)
        return (in_video or (known and usual < UNRELATED)) and change > usual + LEAST_CUT


def _change(before: Array, after: Array) -> float:
    """The change left after a shift or, where that leaves enough to matter, an affine warp."""
    middle = after[SLACK_PX:-SLACK_PX, SLACK_PX:-SLACK_PX]
    _, likeness, _, (x, y) = cv2.minMaxLoc(cv2.matchTemplate(before, middle, cv2.TM_CCORR_NORMED))
    if 1 - likeness > LEAST_CUT / 2:
        warp = np.array([[1, 0, x], [0, 1, y]], np.float32)
        everywhere = np.ones(before.shape, np.uint8)
        with suppress(cv2.error):  # it does not converge on unrelated pictures
            aligned, _ = cv2.findTransformECC(
                middle, before, warp, cv2.MOTION_AFFINE, _ALIGN_UNTIL, everywhere, gaussFiltSize=1
            )
            likeness = max(likeness, aligned)
    return 1 - likeness


def _thumbnail(image: Image, eyes: Eyes) -> Array:
    """The detail around the eyes, limited so that no bright rim or window outweighs the face."""
    centres = [eye.geometry.centre_xy.tolist() for eye in eyes]
    if len(eyes) == 2:
        spacing, roll = spacing_and_roll(*centres)
        unit, offsets = spacing / SPACING, [-SPACING / 2, SPACING / 2]
    else:
        width, roll = spacing_and_roll((0, 0), eyes[0].geometry.axis_xy.tolist())
        unit, offsets = width / EYE_WIDTH, [0]
    size_wh = SIZES_WH[len(eyes)]
    matrix = patch_matrix(np.mean(centres, axis=0), unit / UNIT_PX, size_wh, roll)
    grey = to_grey(cut_patch(image, matrix, size_wh))
    levels = cv2.GaussianBlur(np.log(grey + np.float32(12)), (3, 3), 0.7)
    kept = np.ones_like(levels)
    for offset in offsets:
        centre_xy = ((size_wh[0] - 1) / 2 + offset * UNIT_PX, size_wh[1] / 2 - 1.3)
        cv2.ellipse(kept, (centre_xy, OPENING_WH, 0), (0,), -1)
    shading = cv2.blur(levels * kept, (9, 9)) / (cv2.blur(kept, (9, 9)) + 1e-6)
    detail = (levels - shading) * kept
    return np.tanh(detail / (np.abs(detail).mean() + 1e-3))
