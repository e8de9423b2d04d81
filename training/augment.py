"""Cheap, wide damage to a grey patch around an eye. `radius` is the iris's, in its pixels."""

import math

import cv2
import numpy as np

from iriscam.arrays import Array, Image

NOISE = np.random.default_rng(0).standard_normal((512, 512), np.float32)


def field(shape: tuple[int, ...], cells: int, rng: np.random.Generator) -> Array:
    """A smooth random surface of about unit deviation."""
    coarse = rng.standard_normal((cells, cells), np.float32)
    return cv2.resize(coarse, shape[1::-1], interpolation=cv2.INTER_CUBIC)


def spectacles(patch: Array, radius: float, rng: np.random.Generator) -> Array:
    height, width = patch.shape
    centre = (width / 2 + rng.normal(0, 0.5 * radius), height / 2 + rng.uniform(0, 1.6) * radius)
    axes = (rng.uniform(7, 9.5) * radius, rng.uniform(4, 7) * radius)
    angles = np.linspace(0, 2 * np.pi, 32)
    rim = np.column_stack([np.cos(angles), np.sin(angles)])
    rim = np.sign(rim) * np.abs(rim) ** rng.uniform(0.45, 0.9) * axes / 2 + centre
    points = [np.round(rim * 8).astype(np.int32)]
    lens, frame = np.zeros((2, height, width), np.uint8)
    cv2.fillPoly(lens, points, 1, shift=3)
    thickness = max(1, round(radius * rng.uniform(0.05, 0.5)))
    cv2.polylines(frame, points, True, 255, thickness, cv2.LINE_AA, 3)
    veil = rng.uniform(0, 0.5) * rng.random() * lens.astype(np.float32)
    patch = patch + veil * (patch.mean() * rng.uniform(0.5, 1.6) - patch)
    level = patch.mean() * (rng.uniform(0, 0.7) if rng.random() < 0.7 else rng.uniform(1.2, 2))
    return patch + frame * np.float32(rng.uniform(0.5, 1) / 255) * (level - patch)


def blot(patch: Array, radius: float, level: float, rng: np.random.Generator) -> Array:
    """Glare if `level` is high; else a finger or a lock of hair."""
    cover = np.zeros_like(patch)
    centre = rng.uniform(0.1, 0.9, 2) * patch.shape[::-1]
    axes = radius * rng.uniform(0.2, 2.4) * np.array([1, rng.uniform(1, 3.5)])
    cv2.ellipse(cover, (centre.tolist(), axes.tolist(), rng.uniform(0, 180)), 1, -1)
    cover = cv2.blur(cover, (1 + 2 * int(rng.integers(radius / 2)),) * 2)
    return patch + cover * min(rng.uniform(0.5, 1.5), 1) * (level - patch)


def relight(patch: Array, strength: float, rng: np.random.Generator) -> Array:
    shading = field(patch.shape, int(rng.integers(2, 6)), rng)
    if rng.random() < 0.4:  # a cast shadow's hard edge
        shading = np.tanh(shading * rng.uniform(2, 8))
    return patch * np.exp(shading * (strength * rng.random() ** 2))


def soften(patch: Array, radius: float, most: float, rng: np.random.Generator) -> Array:
    """Blur by up to `most` radii: few pixels, missed focus or a shake."""
    kind, amount = rng.random(), most * radius * rng.random()
    if kind < 0.5:
        size_wh = [max(4, round(side / (1 + 1.5 * amount))) for side in patch.shape[::-1]]
        small = cv2.resize(patch, size_wh, interpolation=cv2.INTER_AREA)
        small += rng.standard_normal(small.shape, np.float32) * (0.05 * rng.random() * small.mean())
        return cv2.resize(small, patch.shape[::-1])
    if kind < 0.8:
        return cv2.GaussianBlur(patch, (0, 0), 0.1 + amount)
    return shake(patch, math.ceil(2.5 * amount + 0.01), rng)


def shake(patch: Array, reach: float, rng: np.random.Generator) -> Array:
    """Smear by `reach` pixels either way along a random line."""
    half, angle = math.ceil(reach), rng.uniform(0, np.pi)
    dx, dy = round(reach * math.cos(angle)), round(reach * math.sin(angle))
    kernel = np.zeros((2 * half + 1,) * 2, np.float32)
    cv2.line(kernel, (half - dx, half - dy), (half + dx, half + dy), 1)
    return cv2.filter2D(patch, -1, kernel / kernel.sum())


def expose(patch: Array, rng: np.random.Generator) -> Image:
    """Tone curve, flare, exposure from murky to burnt out, noise and quantisation."""
    patch = (np.maximum(patch, 0) / (patch.mean() + 1)) ** math.exp(rng.normal(0, 0.25))
    patch += 1.2 * rng.random() ** 4
    patch *= rng.triangular(12, 110, 250) / (patch.mean() + 1e-3)
    top, left = rng.integers(256, size=2)
    noise = NOISE[top : top + patch.shape[0], left : left + patch.shape[1]]
    patch += noise * (0.3 + 6 * rng.random() ** 3)
    return patch.clip(0, 255).astype(np.uint8)


def dazzle(patch: Image, radius: float, rng: np.random.Generator) -> Image:
    """Reflections of lamps and screens, which burn out however dark the face is."""
    cover = np.zeros(patch.shape, np.float32)
    for _ in range(rng.integers(1, 6)):
        centre, axes = rng.uniform(0.15, 0.85, 2) * patch.shape[::-1], rng.uniform(0.3, 3.5, 2)
        box = (centre.tolist(), (radius * axes).tolist(), rng.uniform(0, 180))
        if rng.random() < 0.7:
            cv2.ellipse(cover, box, rng.uniform(0.6, 1.5), -1)
        else:
            cv2.fillConvexPoly(cover, cv2.boxPoints(box).astype(np.int32), rng.uniform(0.4, 1.2))
    cover = np.minimum(cv2.GaussianBlur(cover, (0, 0), radius * rng.uniform(0.04, 0.4)), 1)
    return (patch + cover * (255 - patch)).astype(np.uint8)


def damage(patch: Image, radius: float, rng: np.random.Generator, severity: float = 1) -> Image:
    """A random mix of all of the above; `severity` scales how often each occurs."""
    result = patch.astype(np.float32)
    if rng.random() < 0.25 * severity:
        result = spectacles(result, radius, rng)
    if rng.random() < 0.22 * severity:
        result = blot(
            result, radius * rng.uniform(1, 1.4), result.mean() * rng.uniform(0.1, 1.3), rng
        )
    result = relight(result, 0.9 * severity, rng)
    if rng.random() < 0.12 * severity:
        for _ in range(rng.integers(1, 4)):
            result = blot(result, 0.8 * radius, result.mean() * rng.uniform(1.6, 3), rng)
    if rng.random() < 0.6 * severity:
        result = soften(result, radius, 0.3, rng)
    result = expose(result, rng)
    return dazzle(result, radius, rng) if rng.random() < 0.17 * severity else result
