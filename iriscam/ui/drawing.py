"""Marks and text on pictures."""

import cv2
import numpy as np

from iriscam.arrays import Image
from iriscam.recognition.geometry import EyeGeometry

Colour = tuple[int, int, int]
"""Blue, green, red."""

WHITE: Colour = (255, 255, 255)
GREEN: Colour = (110, 230, 90)
AMBER: Colour = (60, 190, 250)

_FONT = cv2.FONT_HERSHEY_SIMPLEX
_SHIFT = 4  # bits of sub-pixel precision


def to_colour(image: Image) -> Image:
    return image if image.ndim == 3 else cv2.cvtColor(image, cv2.COLOR_GRAY2BGR)


def draw_eye(picture: Image, eye: EyeGeometry, colour: Colour) -> None:
    """Outline the iris and the lids."""
    x, y, radius = (round(value * 2**_SHIFT) for value in eye.iris)
    cv2.circle(picture, (x, y), radius, colour, 1, cv2.LINE_AA, _SHIFT)
    outline = np.round(eye.outline_xy * 2**_SHIFT).astype(np.int32)
    cv2.polylines(picture, [outline], True, colour, 1, cv2.LINE_AA, _SHIFT)


def draw_text(picture: Image, text: str, origin_xy: tuple[int, int], height: int) -> None:
    """Write in white, with capitals about `height` pixels tall, from the baseline's left end."""
    scale = cv2.getFontScaleFromHeight(_FONT, height)
    cv2.putText(picture, text, origin_xy, _FONT, scale, WHITE, 1, cv2.LINE_AA)
