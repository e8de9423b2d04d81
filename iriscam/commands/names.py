"""The NAME argument, which the shell can complete."""

import os
import re
from typing import Annotated

import typer

from iriscam.errors import IriscamError


def _enrolled_names(incomplete: str) -> list[str]:
    from iriscam.api.people import list_people

    try:
        names = [entry.name for entry in list_people() if entry.name.startswith(incomplete)]
    except IriscamError:
        return []
    if os.getenv("_IRISCAM_COMPLETE") == "complete_bash":  # it inserts a word without quoting it
        return [re.sub(r"([^\w@.-])", r"\\\1", name) for name in names]
    return names


NameArgument = Annotated[
    str, typer.Argument(metavar="NAME", help="The person.", autocompletion=_enrolled_names)
]

OptionalNameArgument = Annotated[
    str | None,
    typer.Argument(
        metavar="NAME",
        help="Who this should be. Default: anyone enrolled.",
        autocompletion=_enrolled_names,
    ),
]
