"""People's names: one stored form for each, and a helpful error for a wrong one."""

import unicodedata
from collections.abc import Sequence

from iriscam.errors import InputError

MAX_NAME_LENGTH = 200  # characters; several times a long full name with its titles
_CLASHES_SHOWN = 5  # fits a line

# Controls, undecodable bytes and line breaks. Joiners stay: Persian and Indic names need them.
_REFUSED_CATEGORIES = {"Cc", "Cs", "Zl", "Zp"}
# These would reorder whatever a terminal prints after the name.
_REFUSED_DIRECTIONS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}
_INVISIBLE_CATEGORIES = {"Cf", "Zs"}


def clean_name(typed: str) -> str:
    """The stored form of a name: NFC, with no outer spaces. Case matters."""
    name = unicodedata.normalize("NFC", typed).strip()
    if len(name) > MAX_NAME_LENGTH:
        raise InputError(f"The name has {len(name)} characters; use at most {MAX_NAME_LENGTH}.")
    if not name.isprintable():
        for character in name:
            if (
                unicodedata.category(character) in _REFUSED_CATEGORIES
                or unicodedata.bidirectional(character) in _REFUSED_DIRECTIONS
            ):
                raise InputError(
                    f"The name holds the unprintable character U+{ord(character):04X}; "
                    "type it again without that."
                )
    if all(unicodedata.category(character) in _INVISIBLE_CATEGORIES for character in name):
        raise InputError("The name is empty; give one, such as alice.")
    return name


def nobody_enrolled() -> InputError:
    """The error for an empty gallery."""
    return InputError("Nobody is enrolled yet; run `iriscam enroll NAME` first.")


def not_enrolled(name: str, enrolled: Sequence[str]) -> InputError:
    """The error for an unknown name, which suggests the nearest enrolled one."""
    from difflib import get_close_matches

    by_skeleton = {_skeleton(other): other for other in enrolled}
    if near := get_close_matches(_skeleton(name), by_skeleton, n=1):
        return InputError(f'"{name}" is not enrolled; did you mean "{by_skeleton[near[0]]}"?')
    remedy = "`iriscam list` shows who is" if enrolled else "nobody is, so run `iriscam enroll`"
    return InputError(f'"{name}" is not enrolled; {remedy}.')


def already_enrolled(clashes: Sequence[str]) -> InputError:
    """The error for an import whose names are taken."""
    shown = ", ".join(f'"{name}"' for name in clashes[:_CLASHES_SHOWN])
    if len(clashes) > _CLASHES_SHOWN:
        shown += f" and {len(clashes) - _CLASHES_SHOWN} more"
    return InputError(
        f"Already enrolled here: {shown}. Nothing was imported; "
        "remove them first, or pass --replace."
    )


def _skeleton(name: str) -> str:
    """The name without case or accents."""
    letters = unicodedata.normalize("NFKD", name.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
