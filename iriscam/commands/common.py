"""Options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

JsonOption = Annotated[bool, typer.Option("--json", help="Print one JSON document on stdout.")]

SourceOption = Annotated[
    list[str] | None,
    typer.Option(
        "--source",
        "-s",
        metavar="SOURCE",
        help="A camera (number, name or device path), stream URL, video, image or folder of "
        "frames. Repeat it for several images. Default: the remembered camera, or the first "
        "that opens.",
    ),
]

TimeoutOption = Annotated[
    float, typer.Option(metavar="SECONDS", help="Give up on a camera or stream after this long.")
]

FalseAcceptRateOption = Annotated[
    float | None,
    typer.Option(
        metavar="RATE",
        help="The share of impostors' attempts that may match; lower is stricter. Default: 0.001.",
    ),
]

NoWindowOption = Annotated[bool, typer.Option("--no-window", help="Open no preview window.")]

ReportOption = Annotated[
    Path | None, typer.Option(metavar="DIR", help="Write an HTML report into this folder.")
]

SeedOption = Annotated[int, typer.Option(min=0, help="The same seed repeats the same run.")]
