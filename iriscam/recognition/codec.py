"""Bursts and templates as bytes, for the gallery.

Both are a 4-byte little-endian length, a JSON header of that length, then the blobs that the
header sizes: lossless PNG crops for a burst, raw arrays for a template. A burst is what people
cannot replace, so its layout is fixed by its `format` number. A template is only a cache.
"""

import json
import math
import struct
from collections.abc import Iterable, Iterator
from dataclasses import asdict
from itertools import accumulate, pairwise
from typing import Any

import cv2
import numpy as np

from iriscam.recognition.geometry import Circle, EyeGeometry
from iriscam.recognition.observation import Burst, EyeObservation, Quality
from iriscam.recognition.template import SIDES, Template

BURST_FORMAT = 1
MAX_LOOKS, MAX_CROP_SIDE, MAX_IRIS_RADIUS = 256, 4096, 256  # far above what capture makes


def pack_burst(burst: Burst) -> bytes:
    looks = [[_describe(eye) for eye in look] for look in burst]
    crops = (cv2.imencode(".png", eye.crop)[1].tobytes() for look in burst for eye in look)
    return _pack({"format": BURST_FORMAT, "looks": looks}, crops)


def unpack_burst(data: bytes) -> Burst:
    """Raises ValueError for anything that `pack_burst` cannot have written."""
    try:
        header, blobs = _unpack(data)
        if header["format"] != BURST_FORMAT:
            raise ValueError("these crops are from a newer iriscam")
        looks = header["looks"]
        if not 0 < len(looks) <= MAX_LOOKS or any(len(look) not in (1, 2) for look in looks):
            raise ValueError("wrong number of crops")
        return tuple(tuple([_observation(eye, next(blobs)) for eye in look]) for look in looks)
    except (KeyError, TypeError, StopIteration, struct.error, RecursionError) as error:
        raise ValueError("malformed crops") from error


def pack_template(template: Template) -> bytes:
    arrays = {"sides": template.sides, "conditions": template.conditions, **template.codes}
    layout = {name: (array.dtype.str, array.shape) for name, array in arrays.items()}
    return _pack({"arrays": layout}, (array.tobytes() for array in arrays.values()))


def unpack_template(data: bytes) -> Template:
    """Raises ValueError for malformed bytes. The arrays share memory with `data`."""
    try:
        header, blobs = _unpack(data)
        arrays = {
            name: np.frombuffer(blob, dtype).reshape(shape)
            for (name, (dtype, shape)), blob in zip(header["arrays"].items(), blobs, strict=True)
        }
        return Template(arrays.pop("sides"), arrays.pop("conditions"), arrays)
    except (KeyError, TypeError, struct.error) as error:
        raise ValueError("malformed template") from error


def _pack(header: dict[str, Any], blobs: Iterable[bytes]) -> bytes:
    parts = list(blobs)
    text = json.dumps({**header, "sizes": [len(part) for part in parts]}, default=float).encode()
    return b"".join([struct.pack("<I", len(text)), text, *parts])


def _unpack(data: bytes) -> tuple[dict[str, Any], Iterator[memoryview]]:
    start = 4 + struct.unpack_from("<I", data)[0]
    header = json.loads(data[4:start])
    edges = list(accumulate(header["sizes"], initial=start))
    if edges[-1] != len(data):
        raise ValueError("cut short")
    return header, (memoryview(data)[begin:end] for begin, end in pairwise(edges))


def _describe(eye: EyeObservation) -> dict[str, Any]:
    return {
        "iris": eye.geometry.iris,
        "pupil": eye.geometry.pupil,
        "outline": eye.geometry.outline_xy.ravel().tolist(),
        "visible": eye.geometry.visible,
        "side": eye.side,
        "unit": eye.unit,
        "roll": eye.roll,
        "quality": asdict(eye.quality),
    }


def _observation(saved: dict[str, Any], png: memoryview) -> EyeObservation:
    signature, width, height = struct.unpack_from(">4s12xII", png)
    if signature != b"\x89PNG" or max(width, height) > MAX_CROP_SIDE:
        raise ValueError("a crop is no PNG of a usual size")
    crop = cv2.imdecode(np.frombuffer(png, np.uint8), cv2.IMREAD_ANYCOLOR)
    iris, pupil = Circle(*saved["iris"]), Circle(*saved["pupil"])
    numbers = [*iris, *pupil, *saved["outline"], saved["roll"], *saved["quality"].values()]
    if (
        crop is None
        or saved["side"] not in SIDES
        or not all(math.fabs(number) < 1e5 for number in numbers)
        or not all(1 < length < MAX_IRIS_RADIUS for length in (iris.radius, saved["unit"]))
    ):
        raise ValueError("a crop or its geometry is damaged")
    geometry = EyeGeometry(iris, pupil, np.reshape(saved["outline"], (8, 2)), saved["visible"])
    quality = Quality(**saved["quality"])
    return EyeObservation(crop, geometry, saved["side"], saved["unit"], saved["roll"], quality)
