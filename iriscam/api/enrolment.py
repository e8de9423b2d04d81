"""Enrolling a person: capture, check, and only then store."""

from pathlib import Path
from statistics import median

from iriscam import pipeline
from iriscam.api import DEFAULT_TIMEOUT
from iriscam.api.enrolment_checks import check_one_person, check_same_person, lookalike_warnings
from iriscam.api.looking import check_timeout, open_with_models, take_burst
from iriscam.api.sources import AnySource
from iriscam.api.templates import all_templates, cache_key
from iriscam.capture.burst import ENROL_LOOKS
from iriscam.errors import InputError
from iriscam.gallery import Gallery, Mode, Sample, clean_name
from iriscam.live.coaching import POOR_IRIS_PX
from iriscam.live.status import Observer, unobserved
from iriscam.recognition.codec import pack_burst, pack_template
from iriscam.recognition.options import DEFAULT_OPTIONS, Options
from iriscam.results import Enrolment

ENROL_SECONDS = 2.5  # long enough for the head and the lids to vary a little


def enroll(
    name: str,
    source: AnySource = None,
    *,
    add: bool = False,
    replace: bool = False,
    timeout: float = DEFAULT_TIMEOUT,
    options: Options = DEFAULT_OPTIONS,
    home: Path | None = None,
    observer: Observer = unobserved,
) -> Enrolment:
    """Enrol the nearest person in `source` as `name`. On any error nothing is stored.

    A name that is already enrolled needs `add`, for one more sample of the same person, or
    `replace`.
    """
    check_timeout(timeout)
    if add and replace:
        raise InputError("Choose one of --add and --replace.")
    name = clean_name(name)
    mode: Mode = "add" if add else "replace" if replace else "new"
    with Gallery.open(home) as gallery:
        gallery.check_enrolment(name, mode)
        with open_with_models(source, home) as opened:
            burst = take_burst(opened, ENROL_LOOKS, ENROL_SECONDS, timeout, options, observer)

        check_one_person(burst, options)
        probe = pipeline.encode_probe(burst, options)
        others = all_templates(gallery, options) if len(gallery) else {}
        earlier = others.pop(name, None)
        warnings = lookalike_warnings(probe, others)
        if add and earlier is not None:
            warnings += check_same_person(burst, probe, earlier, name)

        template = pipeline.encode_enrolment(burst, options)
        sample = Sample(pack_burst(burst), pack_template(template))
        entry = gallery.enrol(name, sample, cache_key(options), mode)

    iris_px = median(eye.quality.iris_px for look in burst for eye in look)
    if iris_px < POOR_IRIS_PX:
        warnings.append(
            f"The iris was only {iris_px:.0f} px across; for surer matches, "
            "move closer and enrol again with --replace."
        )
    return Enrolment(name, entry.samples, len(burst), iris_px, tuple(warnings))
