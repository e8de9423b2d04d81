"""`enroll`, `verify` and `identify`."""

from contextlib import closing, suppress
from dataclasses import asdict
from datetime import datetime
from typing import Annotated, Any

import typer

from iriscam.api import DEFAULT_TIMEOUT, DEFAULT_TOP
from iriscam.commands.common import (
    FalseAcceptRateOption,
    JsonOption,
    NoWindowOption,
    SourceOption,
    TimeoutOption,
)
from iriscam.commands.names import NameArgument, OptionalNameArgument
from iriscam.errors import NoEyeError
from iriscam.results import Verification
from iriscam.ui.banner import Banner, verdict
from iriscam.ui.terminal import counted, note, print_json, print_table, say

_EXIT_CODES = {"match": 0, "no-match": 1, "undecided": NoEyeError.exit_code}


def enroll(
    name: NameArgument,
    source: SourceOption = None,
    add: Annotated[
        bool, typer.Option("--add", help="Add a sample to a name: other glasses, another room.")
    ] = False,
    replace: Annotated[bool, typer.Option("--replace", help="Start a name afresh.")] = False,
    timeout: TimeoutOption = DEFAULT_TIMEOUT,
    no_window: NoWindowOption = False,
    json: JsonOption = False,
) -> None:
    """Enrol a person's eyes under NAME.

    \b
    Examples:
      iriscam enroll alice
      iriscam enroll alice --add
      iriscam enroll "Bob Roy" --source one.jpg --source two.jpg
    """
    from iriscam.api import enrolment
    from iriscam.ui.live_view import LiveView

    with LiveView(f"Enrol {name}", window=not no_window) as view:
        result = enrolment.enroll(
            name, source or None, add=add, replace=replace, timeout=timeout, observer=view
        )
        view.make_way()
        for warning in result.warnings:
            note(f"Warning: {warning}")
        if json:
            print_json(asdict(result))
        else:
            done = f"Added sample {result.samples} of" if add else "Enrolled"
            frames = counted(result.frames, "frame")
            say(
                f"{done} {result.name} from {frames}, with the iris {result.iris_px:.0f} px across."
            )
        view.linger(Banner("Enrolled", "good"))


def verify(
    name: OptionalNameArgument = None,
    source: SourceOption = None,
    timeout: TimeoutOption = DEFAULT_TIMEOUT,
    no_liveness: Annotated[
        bool, typer.Option("--no-liveness", help="Ask for no sign of life; a photo can then pass.")
    ] = False,
    false_accept_rate: FalseAcceptRateOption = None,
    watch: Annotated[
        bool, typer.Option("--watch", help="Keep running, with one answer for each visitor.")
    ] = False,
    no_window: NoWindowOption = False,
    json: JsonOption = False,
) -> None:
    """Check that this is NAME, or say who it is.

    Exits with 0 for a match, 1 for no match and 3 if undecided.

    \b
    Examples:
      iriscam verify alice
      iriscam verify alice --source photo.jpg --json
      iriscam verify --false-accept-rate 0.0001
      iriscam verify --watch --json >> visitors.jsonl
    """
    from iriscam.api import verification
    from iriscam.ui.live_view import LiveView

    with LiveView(f"Verify {name or 'anyone enrolled'}", window=not no_window) as view:
        settings: dict[str, Any] = {"timeout": timeout, "liveness": not no_liveness}
        if false_accept_rate is not None:
            settings["false_accept_rate"] = false_accept_rate
        if watch:
            visitors = verification.watch(name, source or None, observer=view, **settings)
            with suppress(KeyboardInterrupt), closing(visitors):
                for visitor in visitors:
                    view.make_way()
                    _print_visitor(visitor, json)
            return
        result = verification.verify(name, source or None, observer=view, **settings)
        view.make_way()
        if json:
            print_json(asdict(result))
        else:
            say(_describe(result))
        view.linger(verdict(result))
    raise typer.Exit(_EXIT_CODES[result.decision])


def identify(
    source: SourceOption = None,
    top: Annotated[int, typer.Option(metavar="N", help="How many people to list.")] = DEFAULT_TOP,
    timeout: TimeoutOption = DEFAULT_TIMEOUT,
    no_window: NoWindowOption = False,
    json: JsonOption = False,
) -> None:
    """Rank the enrolled people by likeness.

    Somebody always comes first; `verify` makes a decision.

    \b
    Example:
      iriscam identify --top 3 --source photo.jpg
    """
    from iriscam.api import identification
    from iriscam.ui.live_view import LiveView

    with LiveView("Identify", window=not no_window) as view:
        hits = identification.identify(source or None, top=top, timeout=timeout, observer=view)
    if json:
        print_json({"hits": [asdict(hit) for hit in hits]})
    else:
        rows = [(h.rank, h.name, f"{h.score:.1f}", "yes" if h.match else "no") for h in hits]
        print_table(["Rank", "Name", "Score", "Match"], rows)


def unanswered(reason: str) -> dict[str, object]:
    """The fields of `verify`'s JSON for an attempt that ended in an error."""
    return {
        "decision": "undecided",
        "name": None,
        "score": None,
        "threshold": None,
        "reason": reason,
        "liveness": "not-checked",
    }


def _describe(result: Verification) -> str:
    facts = []
    if result.score is not None:
        facts.append(f"score {result.score:.1f}, threshold {result.threshold:.1f}")
    if result:
        facts.append("sign of life seen" if result.liveness == "passed" else "life not checked")
    headline = verdict(result).text if result else f"{result.decision.upper()}: {result.reason}"
    return f"{headline} ({', '.join(facts)})" if facts else headline


def _print_visitor(result: Verification, json: bool) -> None:
    time = datetime.now().astimezone().isoformat(timespec="seconds")
    if json:
        print_json({"time": time} | asdict(result))
    else:
        say(f"{time}  {_describe(result)}")
