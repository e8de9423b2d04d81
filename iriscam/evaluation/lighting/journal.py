"""The online test's saved trials: a line of JSON each, with scores but no names or pictures."""

import json
import os
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path

from iriscam.errors import GalleryError
from iriscam.evaluation.lighting.trial import Claim, Light, Trial
from iriscam.gallery.folder import ensure_private_file


def read_journal(path: Path, person: str) -> list[Trial]:
    """The saved trials. A line that a crash or a full disk cut short is skipped."""
    trials = []
    for line in path.read_bytes().splitlines() if path.exists() else ():
        with suppress(ValueError, TypeError, KeyError):
            saved = json.loads(line)
            claims = tuple(Claim(**claim) for claim in saved["claims"])
            measured, lineup = Light(*saved["measured"]), tuple(saved["lineup"])
            trials.append(Trial(person, saved["light"], None, measured, claims, lineup))
    return trials


def append_to_journal(path: Path, trial: Trial) -> None:
    """Return once the trial is on the disk."""
    saved = {key: value for key, value in asdict(trial).items() if key not in ("person", "damage")}
    try:
        ensure_private_file(path)
        with path.open("a", encoding="utf-8") as file:
            file.write("\n" + json.dumps(saved))  # break first, in case the last line is torn
            file.flush()
            os.fsync(file.fileno())
    except OSError as error:
        raise GalleryError(
            f"Cannot save the trial in {path}: {error.strerror}. Free some space and resume."
        ) from error
