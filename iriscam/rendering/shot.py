"""The occasion on which a person is drawn."""

from dataclasses import dataclass

import numpy as np


@dataclass(frozen=True)
class Shot:
    """Framing, expression, light and camera. The defaults are a well-lit webcam portrait."""

    size_wh: tuple[int, int] = (640, 480)
    iris_px: float = 24  # diameter
    shift_xy: tuple[float, float] = (0, 0)  # pixels away from the centred framing
    roll: float = 0  # radians, clockwise on screen
    gaze_xy: tuple[float, float] = (0, 0)  # movement of the iris in radii; up to (1, 0.4)
    openness: float = 1  # 0 is shut, 1 at rest, 1.3 a stare
    pupil_ratio: float = 0.38
    infrared: bool = False  # gives a grey image
    light_xy: tuple[float, float] = (0, -0.3)  # where the light comes from; each -1 to 1
    light_level: float = 1
    warmth: float = 0  # -1 is blue light, 1 orange
    glints: int = 1
    glasses: bool = False
    glare: float = 0  # strength of the reflection on the glasses, 0 to 1
    blur_px: float = 0.5  # standard deviation
    noise: float = 1.5  # standard deviation in grey levels

    @classmethod
    def random(
        cls,
        rng: np.random.Generator,
        size_wh: tuple[int, int] = (160, 128),
        iris_px: float | None = None,
    ) -> "Shot":
        """Any occasion, hard ones included; the default size suits a close-up of one eye."""
        if iris_px is None:
            iris_px = size_wh[0] * rng.uniform(0.14, 0.34)
        glasses = rng.random() < 0.2
        return cls(
            size_wh=size_wh,
            iris_px=iris_px,
            shift_xy=(rng.normal(0, 0.2 * iris_px), rng.normal(0, 0.2 * iris_px)),
            roll=rng.normal(0, 0.1),
            gaze_xy=(rng.triangular(-1.1, 0, 1.1), rng.triangular(-0.4, 0, 0.4)),
            openness=rng.choice(
                [rng.uniform(0.8, 1.3), rng.uniform(0.1, 0.8), 0], p=[0.72, 0.18, 0.1]
            ),
            pupil_ratio=rng.triangular(0.2, 0.35, 0.7),
            infrared=rng.random() < 0.3,
            light_xy=(rng.triangular(-1, 0, 1), rng.triangular(-1, -0.3, 0.6)),
            light_level=rng.triangular(0.3, 1, 1.4),
            warmth=rng.triangular(-1, 0, 1),
            glints=int(rng.choice([0, 1, 2, 4, 8], p=[0.15, 0.45, 0.25, 0.08, 0.07])),
            glasses=glasses,
            glare=rng.random() if glasses and rng.random() < 0.5 else 0,
            blur_px=0.4 + 0.07 * iris_px * rng.random() ** 3,
            noise=0.5 + 7 * rng.random() ** 2,
        )
