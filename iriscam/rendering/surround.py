"""What lies around an eye and stays still in a blink.

The origin is the eye's centre and x runs away from the nose.
"""

import numpy as np

from iriscam.arrays import Array
from iriscam.rendering.canvas import Canvas
from iriscam.rendering.person import BrowShape, Person


def paint_surround(canvas: Canvas, person: Person, side: str) -> None:
    """Paint the socket's shadow, the folds, the skin's marks and the brow."""
    if area := canvas.window(-6, -6, 6, 5):
        _paint_socket(area, person)
        _paint_marks(area, person.rng(f"{side} marks"))
    if area := canvas.window(-5, -6.5, 5.5, -0.5):
        _paint_brow(area, person, person.rng(f"{side} brow"))


def _paint_socket(canvas: Canvas, person: Person) -> None:
    eye = person.eye
    x, y = canvas.grid
    hollow = 0.2 * canvas.blob(-0.2, -0.3, 2.9, 2) + 0.18 * canvas.blob(-2.5, -0.8, 1.1, 1.6)
    fold = canvas.line(y - eye.lower - eye.bag + 0.17 * np.square(x - 0.3), 0.1 + 0.14 * eye.bag)
    fold *= eye.bag_depth * canvas.blob(-0.3, 1.2, 2.2, 2)
    canvas.shade(1 - hollow * (0.55 + 0.9 * eye.socket_depth) - fold)


def _paint_marks(canvas: Canvas, rng: np.random.Generator) -> None:
    for _ in range(rng.integers(0, 6)):
        x, y, size = rng.uniform(-4, 4.5), rng.uniform(-3, 4), rng.uniform(0.07, 0.2)
        darkness = rng.uniform(0.15, 0.5)
        if spot := canvas.window(x - 0.5, y - 0.5, x + 0.5, y + 0.5):
            spot.shade(1 - darkness * spot.line(np.hypot(spot.grid[0] - x, spot.grid[1] - y), size))
    count = rng.integers(1, 7)
    angles = rng.uniform(-0.5, 0.9, (count, 1)) + np.array([0, 0.08, 0.2])
    reach = rng.uniform(2.6, 3.2, (count, 1)) + np.array([0, 0.6, 1.3])
    wrinkles = np.stack([reach * np.cos(angles), 0.7 * reach * np.sin(angles)], axis=-1)
    canvas.shade(1 - rng.uniform(0.02, 0.12) * canvas.strokes(wrinkles, 0.06))


def _brow_band(brow: BrowShape, along: Array) -> tuple[Array, Array]:
    """The y of the brow's middle and its half thickness, `along` it from 0 (inner end) to 1."""
    middle = -brow.height - brow.arch * (np.sin(np.pi * along**1.4) - 0.6)
    return middle - brow.slope * (along - 0.5), brow.thickness * (1 - brow.taper * along**2)


def _paint_brow(canvas: Canvas, person: Person, rng: np.random.Generator) -> None:
    brow = person.brow
    x, y = canvas.grid
    length = brow.outer - brow.inner
    middle, half = _brow_band(brow, np.clip((x - brow.inner) / length, 0, 1))
    body = canvas.inside(half - np.abs(y - middle), 0.45)
    body *= canvas.inside(np.minimum(x - brow.inner, brow.outer - x) - 0.3, 1.2)
    body *= np.clip(0.7 + 0.12 * canvas.mottle(rng, (0.45, 0.2)), 0, 1) * brow.density
    colour = canvas.colour(np.minimum(0.8 * person.colours.hair, 0.45 * person.colours.skin))
    canvas.paint(colour, body)

    count = int(330 * brow.density * brow.thickness) + 30
    along, across = rng.random(count), rng.normal(0, 0.5, count)
    middle, half = _brow_band(brow, along)
    roots = np.stack([brow.inner + along * (length - 0.4), middle + across * half + 0.1], axis=-1)
    angles = -1.2 * np.exp(-6 * along) + 0.6 * along - 0.35 - 0.3 * across
    angles += rng.normal(0, 0.15, count)
    steps = np.stack([np.cos(angles), np.sin(angles)], axis=-1) * rng.uniform(0.3, 0.7, (count, 1))
    canvas.paint(colour, 0.55 * canvas.strokes(np.stack([roots, roots + steps], axis=1), 0.028))
