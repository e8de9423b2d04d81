"""The lighting test's tables and report page."""

from pathlib import Path

from iriscam.evaluation.lighting.results import LightingResult
from iriscam.ui.report import ImageStrip, Section, Table, write_report

_METHODS = {
    "fusion": "With fusion",
    "first_frame": "Without (first frame)",
    "best_frame": "Best frame",
    "paper": "Paper's method",
}
_PUBLISHED = {
    "blur": "90.3 / 63.7",
    "reflection": "93.2 / 71.8",
    "occlusion": "88.0 / 62.1",
    "all": "90.5 / -",
}


def lighting_tables(result: LightingResult) -> list[Table]:
    resampled = "resampling people" if result.simulated else "of one person's trials"
    published = ["Tsai, with / without"] if result.simulated else []  # his conditions are damage
    accuracy = Table(
        f"Table I: accuracy in {len(result.trials):,} trials",
        ["Condition", *_METHODS.values(), *published],
        [
            [
                name,
                *(row[method] for method in _METHODS),
                *(_PUBLISHED.get(name) for _ in published),
            ]
            for name, row in result.accuracy.items()
        ],
        " ".join(
            [
                f"Right decisions at the default threshold, with 95% intervals {resampled}.",
                "A refusal counts as a rejection.",
                *("Tsai's figures are on other people." for _ in published),
                *result.notes,
            ]
        ),
    )
    lineup = result.lineup_false_accept
    errors = Table(
        "Errors",
        ["Method", "False rejects", "False accepts", "Refusals", "Accuracy at best threshold"],
        [
            [_METHODS[method], e.false_reject, e.false_accept, e.refused, f"{e.best_accuracy:.2%}"]
            for method, e in result.errors.items()
        ],
        "The best threshold is chosen with hindsight, which flatters."
        + (f" False accepts with fusion, against everyone else: {lineup}." if lineup else ""),
    )
    light = Table(
        "Light measured around the eyes",
        ["Light", "Level", "Darker side / brighter", "Red / blue"],
        [[name, *(f"{v:.2f}" for v in seen)] for name, seen in result.measured_light.items()],
        "Medians. Where the rows are alike, the light did not change or the camera made up for it.",
    )
    return [accuracy, errors, light]


def write_lighting_report(result: LightingResult, folder: Path) -> Path:
    """Write the page and return its path. Only a replay's has pictures of eyes."""
    from iriscam.ui import plots

    scores = {label: result.scores(method) for method, label in _METHODS.items()}
    genuine, impostor = result.scores("fusion")
    sections: list[Section] = [*result.notes, *lighting_tables(result)]
    if impostor.size:
        sections.append(plots.det_plot(scores))
    if (cmc := result.cmc()).size:
        sections.append(plots.cmc_plot({_METHODS["fusion"]: cmc}))
    sections.append(
        plots.score_histogram(genuine, impostor, result.threshold, "Scores with fusion")
    )
    sections += [ImageStrip(title, pictures) for title, pictures in result.examples]
    return write_report(folder, "Lighting test", sections)
