"""The sign of life: the tracked eyes must do what a picture of them cannot."""

from iriscam.capture.quality import MIN_VISIBLE
from iriscam.capture.sighting import Sighting


class SignOfLife:
    """Give `update` every sighting. `passed` speaks for the latest track alone."""

    def __init__(self) -> None:
        self._start(track=-1)

    def _start(self, track: int) -> None:
        self._track = track
        self._was_open = self._was_shut = self.passed = False

    def update(self, sighting: Sighting) -> None:
        if sighting.track != self._track:
            self._start(sighting.track)
        if not sighting.eyes:
            return
        visible = max(eye.visible for eye in sighting.eyes)
        if visible < MIN_VISIBLE:
            self._was_shut = self._was_open
        elif sighting.look and visible > 2 * MIN_VISIBLE:
            self._was_open = True
            self.passed |= self._was_shut
