"""The study from end to end: crop, split, shrink, restore, compare, count."""

from functools import partial
from itertools import product
from pathlib import Path

from iriscam.arrays import Image
from iriscam.evaluation.study.crops import annotated_crops
from iriscam.evaluation.study.experiment import prepare
from iriscam.evaluation.study.protocol import check_split, identity, split
from iriscam.evaluation.study.restore import shrink
from iriscam.evaluation.study.results import Counts, Row, Study, method_label
from iriscam.evaluation.study.settings import ALSO_ESTIMATED, Settings
from iriscam.evaluation.workers import Progress, parallel_map

EXAMPLES = 3


def low_resolution_study(
    images: str | Path,
    circles: str | Path,
    settings: Settings | None = None,
    progress: Progress | None = None,
) -> Study:
    """Run the study on the images under a folder that the CSV file `circles` annotates."""
    settings = settings or Settings()
    crops = list(annotated_crops(Path(images), Path(circles)))
    parts = split(crops, settings.last_training_subject)
    check_split(parts)

    conditions = [
        (size, method, k)
        for size, method in product(settings.sizes, settings.methods)
        for k in (settings.neighbours if method == "line" else (None,))
    ]
    jobs = [(comparator, True) for comparator in settings.comparators]
    jobs += [(name, False) for name in settings.comparators if name in ALSO_ESTIMATED]
    shown = {len(parts.probes) * step // EXAMPLES for step in range(EXAMPLES)}
    examples: dict[int, dict[str, Image]] = {
        index: {"original": parts.probes[index].pixels} for index in sorted(shown)
    }

    rows: list[Row] = []
    for number, (size, method, k) in enumerate(conditions):
        experiment = prepare(parts, size, method, k, settings)
        advance = progress and partial(_advance, progress, number, len(conditions))
        rows += [row for pair in parallel_map(experiment.rows, jobs, advance) for row in pair]
        for index, pictures in examples.items():
            pictures[f"{size}x{size}"] = shrink(pictures["original"], size)
            pictures[f"{method_label(method, k)} from {size}"] = experiment.probes[index].copy()

    people = {identity(crop.name)[0] for crop in parts.enrolled}
    counts = Counts(
        len(crops), len(parts.training), len(people), len(parts.enrolled), len(parts.probes)
    )
    named = {parts.probes[index].name: list(each.items()) for index, each in examples.items()}
    return Study(settings, counts, rows, named)


def _advance(progress: Progress, condition: int, conditions: int, done: int, jobs: int) -> None:
    progress(condition * jobs + done, conditions * jobs)
