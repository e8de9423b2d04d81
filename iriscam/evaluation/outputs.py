"""Checks on the files that a long run writes at its end."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from iriscam.errors import InputError


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Make the folder for `path`, and turn a failure to write in the block into an InputError."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        yield
    except OSError as error:
        cause = "its folder is a file" if isinstance(error, FileExistsError) else error.strerror
        raise InputError(f"Cannot write {path}: {cause}. Choose another place.") from error


def check_writable(path: Path) -> None:
    """Fail now, rather than after the work, if `path` cannot be written. It stays as it was."""
    with writing(path):
        existed = path.exists()
        path.open("a").close()
        if not existed:
            path.unlink()
