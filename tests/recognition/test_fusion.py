import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from iriscam.recognition.fusion import fuse
from iriscam.recognition.register import register


def texture(side=64, seed=0):
    noise = np.random.default_rng(seed).standard_normal((side, side), np.float32)
    return cv2.normalize(cv2.GaussianBlur(noise, (0, 0), 2), None, 40, 160, cv2.NORM_MINMAX)


def error(image, truth):
    return np.abs(image - truth)[6:-6, 6:-6].mean()


@given(st.integers(9, 70), st.integers(1, 5), st.sampled_from(["plain", "weighted"]))
def test_copies_of_a_frame_fuse_to_that_frame(side, count, rule):
    frame = texture(side)
    assert fuse(np.stack([frame] * count), np.ones(count), rule) == pytest.approx(frame, abs=0.01)


def test_the_plain_rule_averages_the_low_band_and_keeps_the_sign_of_the_largest_detail():
    chequers = np.indices((32, 32)).sum(axis=0) % 2 * 2 - np.float32(1)
    fused = fuse(np.stack([100 + 5 * chequers, 140 - 20 * chequers]), np.ones(2), "plain")
    assert error(fused, 120 - 20 * chequers) < 0.1


def test_the_weighted_rule_drops_the_glare_and_noise_that_the_plain_one_keeps():
    truth = texture()
    frames = truth + np.random.default_rng(0).normal(0, 4, (6, 64, 64)).astype(np.float32)
    for index, frame in enumerate(frames):
        cv2.circle(frame, (10 + 9 * index, 12 + 8 * index), 6, 255, -1)
    weighted, plain = (
        error(fuse(frames, np.ones(6), rule), truth) for rule in ("weighted", "plain")
    )
    assert weighted < 2 < 4 < plain


@given(st.floats(-2, 2), st.floats(-2, 2), st.floats(-3, 3))
def test_registration_undoes_a_small_move(dx, dy, degrees):
    truth, move = texture(), cv2.getRotationMatrix2D((32, 32), degrees, 1)
    move[:, 2] += dx, dy
    moved = cv2.warpAffine(truth, move, (64, 64), flags=cv2.INTER_CUBIC, borderMode=1)
    assert error(register(np.stack([truth, moved]))[1], truth) < 0.7


def test_registration_leaves_a_blank_frame_alone():
    frames = np.stack([texture(), np.zeros((64, 64), np.float32)])
    assert np.array_equal(register(frames), frames)
