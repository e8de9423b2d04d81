"""What a live loop tells whoever draws it."""

from collections.abc import Callable
from dataclasses import dataclass

from iriscam.capture.sighting import Sighting
from iriscam.results import Verification


@dataclass(frozen=True)
class Status:
    """One frame of a live loop. `progress` runs from 0 to 1; `result` is the visitor's, if any."""

    sighting: Sighting
    hint: str
    progress: float
    result: Verification | None = None

    @property
    def quality(self) -> float:
        """How good the better eye looks, from 0 to 1."""
        return max((eye.quality.overall for eye in self.sighting.look), default=0.0)


Observer = Callable[[Status], None]
"""Called with every frame, on the caller's thread. It may raise to end the loop."""


def unobserved(status: Status) -> None:
    """The observer of a loop that nobody watches."""


def time_of(sighting: Sighting) -> float:
    """Seconds since the source began; live frames always have a time."""
    assert sighting.frame.time is not None
    return sighting.frame.time
