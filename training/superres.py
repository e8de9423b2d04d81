"""Fit the shipped eigen-patch model: python -m training.superres DATA WORK --circles CSV

It learns from CASIA-IrisV4-Interval subjects 1-116. Fitted on those crops as they are, the model
expects that camera's ring of lamps in a black, exactly centred pupil, and draws rings into webcam
irises. So each crop is first made to look as a webcam might have found and lit it.
"""

from pathlib import Path

import cv2
import numpy as np

from iriscam import models
from iriscam.arrays import Array, Image
from iriscam.evaluation.study.annotations import read_annotations
from iriscam.evaluation.study.crops import Crop, annotated_crops
from iriscam.evaluation.study.protocol import split
from iriscam.recognition.segment import disc
from iriscam.recognition.superres import CROP_IRIS_RADIUS, CROP_SIDE
from iriscam.recognition.superres.eigen import fit_eigen_patches
from iriscam.recognition.superres.files import SHIPPED, save
from iriscam.recognition.superres.resample import DEFAULT_SIZES
from iriscam.recognition.warp import cut_patch, patch_matrix
from training import people

COPIES = 4


def varied(crop: Crop, rng: np.random.Generator) -> Image:
    """The crop with a darker iris, other reflections, and the errors of a detector."""
    pupil, iris, *_ = crop.marks
    size = (CROP_SIDE, CROP_SIDE)
    pixels = crop.pixels.astype(np.float32)
    inside = disc(size, pupil)
    pixels[inside] = np.minimum(pixels[inside], np.median(pixels[inside]))
    pixels *= 1 - rng.uniform(0, 0.7) * _softened(disc(size, iris), 4)
    glints = np.zeros(size, np.uint8)
    for _ in range(rng.integers(4)):
        x, y = rng.normal(CROP_SIDE / 2, 0.4 * CROP_IRIS_RADIUS, 2)
        cv2.ellipse(glints, ((x, y), tuple(rng.uniform(8, 35, 2)), rng.uniform(0, 180)), (1,), -1)
    pixels += (255 - pixels) * rng.uniform(0.3, 1) * _softened(glints, 3)
    centre = CROP_SIDE / 2 + rng.normal(0, 0.08 * CROP_IRIS_RADIUS, 2)
    matrix = patch_matrix(centre, rng.lognormal(0, 0.1), size, rng.uniform(-0.4, 0.4))
    return cut_patch(pixels, matrix, size).round().astype(np.uint8)


def _softened(mask: Array, sigma: float) -> Array:
    return cv2.GaussianBlur(mask.astype(np.float32), (0, 0), sigma)


def main() -> None:
    parser = people.arguments(__doc__)
    parser.add_argument("--circles", type=Path, required=True)
    arguments = parser.parse_args()
    crops = annotated_crops(arguments.data / "casia", read_annotations(arguments.circles))
    training = split(crops, people.LAST_CASIA).training
    rng = np.random.default_rng(0)
    examples = np.stack([varied(crop, rng) for crop in training for _ in range(COPIES)])
    save(fit_eigen_patches(examples, DEFAULT_SIZES), models.FOLDER / f"{SHIPPED}.npz")


if __name__ == "__main__":
    main()
