"""`list`, `remove`, `export` and `import`."""

import os
import sys
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from iriscam.commands.common import JsonOption
from iriscam.commands.names import NameArgument
from iriscam.errors import InputError
from iriscam.ui.terminal import counted, note, print_json, say

PASSPHRASE_VARIABLE = "IRISCAM_PASSPHRASE"

FileArgument = Annotated[Path, typer.Argument(metavar="FILE", help="The export file.")]


def list_people(json: JsonOption = False) -> None:
    """Show who is enrolled."""
    from iriscam.api import people

    entries = people.list_people()
    if json:
        print_json({"people": [asdict(entry) for entry in entries]})
    elif not entries:
        note("Nobody is enrolled yet; run `iriscam enroll NAME`.")
    else:
        say("Updated           Samples  Name")
        for entry in entries:
            say(f"{entry.updated.astimezone():%Y-%m-%d %H:%M}  {entry.samples:7}  {entry.name}")


def remove(name: NameArgument, json: JsonOption = False) -> None:
    """Erase a person from the gallery."""
    from iriscam.api import people

    people.remove(name)
    if json:
        print_json({"removed": name})
    else:
        say(f"Removed {name}.")


def export(file: FileArgument, json: JsonOption = False) -> None:
    """Write the gallery to a file, under a passphrase.

    The passphrase is asked for, or read from IRISCAM_PASSPHRASE.

    \b
    Example:
      iriscam export people.iriscam
    """
    from iriscam.api import people

    count = people.export_gallery(file, _passphrase(confirm=True))
    if json:
        print_json({"file": file, "exported": count})
    else:
        say(f"Exported {counted(count, 'person', 'people')} to {file}.")


def import_people(
    file: FileArgument,
    replace: Annotated[
        bool, typer.Option("--replace", help="Let the file's people take over their names.")
    ] = False,
    json: JsonOption = False,
) -> None:
    """Add the people in an exported file.

    The passphrase is asked for, or read from IRISCAM_PASSPHRASE.

    \b
    Example:
      iriscam import people.iriscam
    """
    from iriscam.api import people

    names = people.import_gallery(file, _passphrase(confirm=False), replace=replace)
    if json:
        print_json({"file": file, "imported": names})
    else:
        say(f"Imported {counted(len(names), 'person', 'people')} from {file}.")


def _passphrase(confirm: bool) -> str:
    if PASSPHRASE_VARIABLE in os.environ:
        return os.environ[PASSPHRASE_VARIABLE]
    if sys.stdin and sys.stdin.isatty():
        return typer.prompt("Passphrase", hide_input=True, confirmation_prompt=confirm, err=True)
    if piped := sys.stdin and sys.stdin.readline().rstrip("\r\n"):
        return piped
    raise InputError(f"No passphrase was given; set {PASSPHRASE_VARIABLE}, or use a terminal.")
