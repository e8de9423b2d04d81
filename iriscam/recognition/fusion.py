"""Several registered frames into one, by the discrete wavelet transform (Tsai, section III)."""

import cv2
import numpy as np

from iriscam.arrays import Array
from iriscam.recognition.options import Fusion

WAVELET = "sym2"
LEVELS = 2
NOISE_MULTIPLE = 3.0  # the largest of eight samples of noise passes 3 deviations 2% of the time
OUTLIER_MULTIPLE = 3.0  # times the typical disagreement between frames
LEAST_OUTLIER = 0.06  # in log level; smaller differences are shading


def fuse(frames: Array, weights: Array, rule: Fusion = "weighted") -> Array:
    """Fuse float32 (count, side, side) frames, the best first, into (side, side).

    The low band is the frames' average, and each high band takes the coefficient of largest
    magnitude, with its sign (equations 5 and 6). That is all of the "plain" rule, and it keeps
    every glint, occluder and speck of noise. The "weighted" rule first paints out what a frame
    does not share with the others, averages by `weights`, and lets the largest coefficient win
    only where it stands above the noise.
    """
    if len(frames) == 1:
        return frames[0]
    import pywt  # slow to import, and a photo does not need it

    if rule == "plain":
        weights = np.ones(len(frames))
    else:
        frames = _without_outliers(frames, weights)
    shares = (weights / weights.sum()).astype(np.float32)
    levels = min(LEVELS, pywt.dwt_max_level(frames.shape[-1], WAVELET))
    low, *details = pywt.wavedec2(frames, WAVELET, level=levels)
    noise = 0 if rule == "plain" else np.median(np.abs(details[-1][2])) / 0.6745
    fused = [np.tensordot(shares, low, 1)]
    for bands in details:
        fused.append(tuple(_strongest(band, shares, NOISE_MULTIPLE * noise) for band in bands))
    return pywt.waverec2(fused, WAVELET)[: frames.shape[1], : frames.shape[2]].clip(0, 255)


def _strongest(band: Array, shares: Array, floor: float) -> Array:
    largest = np.take_along_axis(band, np.abs(band).argmax(axis=0)[None], axis=0)[0]
    return np.where(np.abs(largest) >= floor, largest, np.tensordot(shares, band, 1))


def _without_outliers(frames: Array, weights: Array) -> Array:
    """Match the frames' exposure, and replace glare and occluders by what the others show."""
    sigma = frames.shape[-1] / 48
    smooth = np.log(np.maximum([cv2.GaussianBlur(frame, (0, 0), sigma) for frame in frames], 0) + 4)
    gains = np.median((smooth - smooth[0])[:, ::2, ::2], axis=(1, 2), keepdims=True)
    frames, smooth = frames * np.exp(-gains), smooth - gains
    consensus = np.sort(smooth, axis=0)[(len(frames) - 1) // 2] if len(frames) > 2 else smooth[0]
    misses = np.abs(smooth - consensus)
    tolerance = LEAST_OUTLIER + OUTLIER_MULTIPLE * np.median(misses[:, ::2, ::2])
    misses = np.array([cv2.dilate(miss, np.ones((3, 3), np.uint8)) for miss in misses])
    trust = 1 / (1 + (misses / tolerance) ** 4)
    votes = trust * weights[:, None, None].astype(np.float32) + 1e-9
    agreed = (votes * frames).sum(axis=0) / votes.sum(axis=0)
    return (agreed + trust * (frames - agreed)).astype(np.float32)
