"""Move a gallery between machines under a passphrase. Only crops travel, never templates."""

from collections.abc import Callable
from pathlib import Path

from iriscam.errors import InputError
from iriscam.gallery.archive import Archive, write_archive
from iriscam.gallery.folder import drafted, exists
from iriscam.gallery.names import nobody_enrolled
from iriscam.gallery.store import Gallery


def export_gallery(gallery: Gallery, path: Path, passphrase: str) -> int:
    """Write everyone to a new owner-only file and return their number."""
    if not len(gallery):
        raise nobody_enrolled()
    try:
        if exists(path):
            raise FileExistsError
        with drafted(path) as draft:
            with draft.open("wb") as file:
                people = write_archive(file, gallery.records(), passphrase)
            path.touch(mode=0o600, exist_ok=False)  # the name may have been taken meanwhile
    except FileExistsError:
        raise InputError(f"{path} already exists; choose another name or delete it.") from None
    except OSError as error:
        raise InputError(
            f"Cannot write {path} ({error.strerror}); choose a writable folder with free space."
        ) from error
    return people


def import_gallery(
    gallery: Gallery,
    path: Path,
    passphrase: str,
    check: Callable[[bytes], object],
    replace: bool = False,
) -> list[str]:
    """Add everyone in an export, or nobody, and return their names.

    `check` raises ValueError for crops that cannot be used. The whole file is checked before
    the gallery is locked or created. With `replace`, people in the file take the place of
    enrolled people of the same name; nobody else is touched.
    """
    names = []
    try:
        if not path.is_file():
            raise InputError(f"{path} is not a file; give one made by `iriscam export`.")
        with path.open("rb") as file:
            archive = Archive(file, path, passphrase)
            for record in archive:
                names.append(record.entry.name)
                try:
                    for crops in record.crops:
                        check(crops)
                except ValueError as error:
                    raise InputError(
                        f'The crops of "{names[-1]}" in {path} cannot be read, so nothing was '
                        "imported; upgrade iriscam, or export again."
                    ) from error
            gallery.add_records(names, archive, replace)
    except OSError as error:
        raise InputError(f"Cannot read {path} ({error.strerror}); copy it again.") from error
    return names
