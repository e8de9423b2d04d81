"""The iris: a pattern on Daugman's rubber sheet, stretched between the pupil and the limbus."""

from functools import lru_cache

import cv2
import numpy as np

from iriscam.arrays import Array
from iriscam.recognition.geometry import Circle
from iriscam.rendering.canvas import Canvas
from iriscam.rendering.person import Person

_ROWS, _COLUMNS = 48, 384
_PUPIL = np.array([0.03, 0.03, 0.035, 0.07])


def paint_iris(canvas: Canvas, person: Person, side: str, iris: Circle, pupil: Circle) -> Array:
    """Paint the iris and the pupil; return the coverage of the ring between them."""
    x, y = canvas.grid
    inside_limbus = iris.radius - np.hypot(x - iris.x, y - iris.y)
    distance, angle = cv2.cartToPolar(x - pupil.x, y - pupil.y)
    outside_pupil = distance - pupil.radius
    across = np.clip(outside_pupil / np.maximum(outside_pupil + inside_limbus, 0.05), 0, 1)

    rows = int(np.clip(canvas.scale, 4, _ROWS))
    columns = rows * _COLUMNS // _ROWS
    sheet = cv2.resize(_pattern(person, side), (columns, rows), interpolation=cv2.INTER_AREA)
    pattern = cv2.remap(
        sheet,
        angle * (columns / (2 * np.pi)) - 0.5,
        across * (rows - 1),
        cv2.INTER_LINEAR,
        borderMode=cv2.BORDER_WRAP,
    )
    outer, centre = canvas.colour(person.colours.iris), canvas.colour(person.colours.iris_centre)
    colour = (outer + (centre - outer) * np.clip(1.3 - 2.4 * across, 0, 1)) * pattern
    disc = canvas.inside(inside_limbus, 0.12 if len(canvas.planes) == 1 else 0.07)
    hole = canvas.inside(-outside_pupil, 0.015)
    canvas.paint(colour, disc)
    canvas.paint(canvas.colour(_PUPIL), hole)
    return disc * (1 - hole)


@lru_cache(maxsize=16)
def _pattern(person: Person, side: str) -> Array:
    """Brightness about 1, with row 0 at the pupil and the columns running round."""
    rng = person.rng(f"{side} iris")

    def noise(rows: int, columns: int) -> Array:
        coarse = rng.standard_normal((rows, columns), np.float32)
        wide = cv2.resize(np.tile(coarse, 2), (2 * _COLUMNS, _ROWS), interpolation=cv2.INTER_CUBIC)
        return np.roll(wide[:, _COLUMNS // 2 : -_COLUMNS // 2], rng.integers(_COLUMNS), axis=1)

    across = np.linspace(0, 1, _ROWS, dtype=np.float32)[:, None]
    collarette = across - rng.uniform(0.25, 0.42) - 0.05 * noise(1, 26)
    near_collarette = np.exp(-np.abs(collarette - 0.05) / 0.25)
    fibres = 0.09 * noise(4, 170) + 0.08 * noise(6, 60) + 0.07 * noise(4, 18)
    crypts = np.clip(noise(9, 44) - 0.8, 0, 0.7) * near_collarette * rng.uniform(0.4, 0.9)
    furrows = np.clip(noise(30, 7) - 0.7, 0, 1) * (across > 0.55) * rng.uniform(0.05, 0.3)
    ridge = 0.2 * np.exp(-np.abs(collarette) / 0.05)
    rims = 1 - rng.uniform(0.05, 0.5) * across**7 - 0.35 * (1 - across) ** 20
    return np.maximum(1 + fibres * rng.uniform(0.8, 1.4) + ridge - crypts - furrows, 0.2) * rims
