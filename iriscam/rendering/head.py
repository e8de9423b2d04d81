"""The head without its eyes. The origin is midway between them."""

import numpy as np

from iriscam.arrays import Array
from iriscam.rendering.canvas import Canvas
from iriscam.rendering.person import Person

_LIP_TINT = np.array([0.72, 0.64, 0.85, 0.95])


def paint_head(canvas: Canvas, person: Person) -> None:
    """Paint skin, nose, mouth, hair, shoulders and the wall behind."""
    grain = canvas.mottle(person.rng("blotches"), (0.9, 0.7)) * 0.022
    grain += canvas.mottle(person.rng("pores"), (0.16, 0.11)) * 0.022
    canvas.planes[...] = canvas.colour(person.colours.skin) * (1 + grain)
    _paint_nose(canvas, person)
    _paint_mouth(canvas, person)
    _paint_outline(canvas, person)


def relief(canvas: Canvas, person: Person) -> Array:
    """The height of the face towards the camera."""
    height = 2.6 * canvas.blob(0, 5, 1.7, 4.2) - 9 * (1 - canvas.blob(0, 2, 13, 30))
    for side in (-person.eye.offset, person.eye.offset):
        height -= 1.3 * person.eye.socket_depth * canvas.blob(0.9 * side, -0.4, 3.6, 2.4)
        height += 0.9 * canvas.blob(side, 0, 2, 1.4)
    return height


def _paint_nose(canvas: Canvas, person: Person) -> None:
    uniform = person.rng("nose").uniform
    width, length = uniform(2.3, 3.2), uniform(6.6, 7.8)
    if nose := canvas.window(-7, length - 4, 7, length + 3):
        shadow = 0.25 * nose.blob(0, length + 0.5, width, 0.8)
        for side in (-1, 1):
            shadow += 0.55 * nose.blob(side * width * 0.5, length, 0.7, 0.38)
            shadow += 0.22 * nose.blob(side * width * 1.05, length - 0.7, 0.45, 1.1)
        nose.shade(1 - shadow)


def _paint_mouth(canvas: Canvas, person: Person) -> None:
    uniform = person.rng("mouth").uniform
    width, height, fullness = uniform(3.8, 4.8), uniform(11.2, 12.2), uniform(1, 1.7)
    if mouth := canvas.window(-9, height - 3, 9, height + 5):
        x, y = mouth.grid
        taper = 1 - np.square(x / width)
        below = y - height - uniform(0, 0.4) * np.maximum(taper, -1)
        lips = mouth.inside(fullness * taper - np.abs(below - 0.2 * taper), 0.3)
        mouth.paint(mouth.colour(person.colours.skin * _LIP_TINT), lips)
        parting = 0.6 * mouth.line(below, 0.2) * mouth.inside(taper + 0.1, 0.2)
        mouth.shade(1 - parting - 0.18 * mouth.blob(0, height + fullness + 1.2, 3, 0.8))


def _paint_outline(canvas: Canvas, person: Person) -> None:
    uniform = person.rng("outline").uniform
    width, chin = person.eye.offset + uniform(6.2, 7.2), uniform(18.5, 20.5)
    hairline, hair_length, parting = uniform(9.5, 12.5), uniform(0, 18), uniform(-0.2, 0.2)
    x, y = canvas.grid
    face = width * (1 - np.hypot(x / width, (y - 1) / (chin - 1)))
    forehead = width * (1 - np.hypot(x / width, np.minimum(y + parting * x, 0) / hairline))
    if min(face.min(), forehead.min()) > 1:
        return
    outside = 1 - canvas.inside(face, 0.2)
    neck = canvas.inside(np.minimum(0.66 * width - np.abs(x), y))
    shoulders = canvas.inside(y - chin - 4 - 0.012 * x * x - 3 * canvas.blob(0, chin + 5, 6, 20))
    skull = (width + 2) * (1 - np.hypot(x / (width + 2), np.minimum(y + 3, 0) / 16))
    hair = canvas.inside(np.minimum(np.minimum(skull, hair_length - y), -forehead), 0.6)
    strands = 1 + 0.2 * canvas.mottle(person.rng("hair"), (0.25, 4))
    wall = canvas.colour(np.array([0.66, 0.64, 0.6, 0.25])) * (1 + 0.1 * np.tanh(x / 25))
    canvas.shade(1 - 0.25 * outside)
    canvas.paint(wall, outside * (1 - neck))
    canvas.paint(canvas.colour(person.colours.clothes), shoulders)
    canvas.paint(canvas.colour(person.colours.hair) * strands, hair * (1 - neck))
