"""Fitted parameters. MODEL_CARD.md says what each file was fitted on."""

import threading
from functools import cache
from pathlib import Path

import cv2
import numpy as np

from iriscam.arrays import Array

FOLDER = Path(__file__).parent


@cache
def parameters(name: str) -> dict[str, Array]:
    """The arrays in the shipped file `name`.npz."""
    with np.load(FOLDER / f"{name}.npz") as file:
        return dict(file)


class Network:
    """A shipped ONNX network with one input and one output; threads may share it."""

    def __init__(self, name: str) -> None:
        # Read as bytes, because OpenCV cannot open every Unicode path on Windows.
        self._net = cv2.dnn.readNetFromONNX(np.fromfile(FOLDER / f"{name}.onnx", np.uint8))
        self._lock = threading.Lock()

    def __call__(self, batch: Array) -> Array:
        """Run on float32 (count, channels, height, width)."""
        with self._lock:
            self._net.setInput(batch)
            return self._net.forward().copy()


network = cache(Network)
