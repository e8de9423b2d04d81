"""Finding the nearest person's eyes in a frame, with no earlier frame to go by.

Cascades propose and the landmark network confirms. The search runs from large to small, so it
meets the nearest person first, and costs least when they are close.
"""

from collections.abc import Iterator

import cv2
import numpy as np

from iriscam.arrays import Image
from iriscam.capture import cascades
from iriscam.capture.follow import Eyes, follow, is_plausible, presence, size, with_partner
from iriscam.capture.landmarks import locate
from iriscam.capture.skin import skin_mask
from iriscam.recognition.geometry import Circle
from iriscam.recognition.warp import cut_patch, patch_matrix, to_grey

# In OpenCV's face window, as measured on the fitted london and nuaa people.
FACE_RADII = 27  # its width, in iris radii
EYE_OFFSET_XY = (5.2, -2.9)  # the eyes' place from its middle, in iris radii

IRIS_RADII = cascades.IRIS_WINDOW / cascades.IRIS_WINDOW_RADIUS
SMALLEST_RADIUS = 3.3  # pixels
CANDIDATES = 5  # of a cascade's finds, how many the network looks at
LIKELY, SURE = 0.7, 0.97  # the network's presence

SEARCHES = (  # the cascade; the least and greatest iris radius, as parts of the frame's short side
    ("iris", 1 / 8, 1 / 1.8),
    ("iris", 1 / 22, 1 / 7),
    ("face", 1 / 70, 1 / 22),
    ("face", 1 / 140, 1 / 55),
    ("face", 1 / 330, 1 / 110),
    ("iris", 1 / 50, 1 / 20),
    ("face", 1 / 900, 1 / 260),
)
SKIN_FIRST_BELOW = 1 / 100  # searches for smaller irises are slow enough to try the skin first


def find_eyes(image: Image, skin_gate: bool = True, larger_than: float = 0) -> Eyes:
    """The eyes of the nearest person whose iris radius is above `larger_than`; () if none."""
    grey, doubtful = to_grey(image), []
    for kind, least, most in SEARCHES:
        smallest = max(least * min(grey.shape), larger_than, SMALLEST_RADIUS)
        largest = most * min(grey.shape)
        if smallest >= largest:
            continue
        if kind == "iris":
            found = _by_iris(image if skin_gate else grey, grey, smallest, largest)
        else:
            windows = _windows(image, skin_gate and least < SKIN_FIRST_BELOW)
            found = _by_face(grey, windows, smallest, largest)
        if found and size(found) > larger_than:
            if len(found) == 2 or presence(found) > SURE:
                return found
            doubtful.append(found)
    return max(doubtful, key=presence, default=())


def _windows(image: Image, skin_first: bool) -> Iterator[tuple[int, int, int, int]]:
    """Where to look for a face, as (left, top, right, bottom): on skin, then anywhere."""
    height, width = image.shape[:2]
    if skin_first and image.ndim == 3:
        step = max(1, min(height, width) // 60)
        skin = skin_mask(np.ascontiguousarray(image[::step, ::step])).view(np.uint8)
        patches = cv2.morphologyEx(skin, cv2.MORPH_OPEN, np.ones((3, 3), np.uint8))
        x, y, w, h = cv2.boundingRect(cv2.dilate(patches, np.ones((11, 11), np.uint8)))
        if 0 < w * h < 0.6 * skin.size:
            yield x * step, y * step, (x + w) * step, (y + h) * step
    yield 0, 0, width, height


def _by_face(
    grey: Image, windows: Iterator[tuple[int, int, int, int]], smallest: float, largest: float
) -> Eyes:
    for left, top, right, bottom in windows:
        part = grey[top:bottom, left:right]
        faces = cascades.detect("face", part, smallest * FACE_RADII, largest * FACE_RADII, 1.15)
        for x, y, half in sorted(faces[:CANDIDATES], key=lambda face: -face.radius):
            radius, (dx, dy) = 2 * half / FACE_RADII, EYE_OFFSET_XY
            usual = [
                Circle(left + x + d * radius, top + y + dy * radius, radius) for d in (-dx, dx)
            ]
            eyes = follow(grey, [_iris_near(grey, guess) for guess in usual])
            if min(eye.presence for eye in eyes) < LIKELY or not is_plausible(eyes, grey.shape):
                eyes = follow(grey, usual)
            if presence(eyes) > LIKELY and is_plausible(eyes, grey.shape):
                return eyes
    return ()


def _iris_near(grey: Image, guess: Circle) -> Circle:
    """Narrow a face's guess at an eye down by the eye cascade, then by the iris cascade."""
    for kind, span, radii in (("eye", 10, 6.5), ("iris", 6, IRIS_RADII)):
        radius = 25 / radii
        size_wh = (round(span * radius),) * 2
        matrix = patch_matrix(guess[:2], guess.radius / radius, size_wh)
        if found := cascades.detect(kind, cut_patch(grey, matrix, size_wh), 20, 31):
            guess = Circle(*found[0].transformed(matrix)[:2], guess.radius)
    return guess


def _by_iris(image: Image, grey: Image, smallest: float, largest: float) -> Eyes:
    # The margin lets a window hold an iris that touches the frame's edge.
    step = smallest / cascades.IRIS_WINDOW_RADIUS
    width, height = (round(side / step) + cascades.IRIS_WINDOW for side in grey.shape[::-1])
    matrix = patch_matrix((grey.shape[1] / 2, grey.shape[0] / 2), step, (width, height))
    small = cut_patch(grey, matrix, (width, height))
    windows = cascades.detect("iris", small, cascades.IRIS_WINDOW, largest / step * IRIS_RADII)
    guesses = [
        Circle(x, y, 2 * half / IRIS_RADII).transformed(matrix)
        for x, y, half in windows[: 2 * CANDIDATES]
    ]
    guesses.sort(key=lambda guess: _is_skin(image, guess))
    best: Eyes = ()
    for candidate in sorted(locate(grey, guesses[:CANDIDATES]), key=lambda c: -c.presence)[:3]:
        if candidate.presence > 0.3 and not (best and size(best) > 0.8 * size((candidate,))):
            eyes = follow(grey, [candidate.geometry.iris])
            if presence(eyes) > max(LIKELY, min(presence(best), SURE)) and is_plausible(
                eyes, grey.shape
            ):
                best = eyes
    return with_partner(grey, best[0]) if best else ()


def _is_skin(image: Image, circle: Circle) -> bool:
    """A circle that is all skin goes to the back of the queue, no further: brown irises pass too."""
    inside = cv2.warpAffine(
        image,
        patch_matrix(circle[:2], circle.radius / 4, (6, 6)),
        (6, 6),
        flags=cv2.WARP_INVERSE_MAP,
    )
    return bool(skin_mask(inside).all())
