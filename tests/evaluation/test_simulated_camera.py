import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from iriscam.evaluation import simulated_camera as camera
from iriscam.recognition.geometry import Circle
from iriscam.rendering import Person, Shot, render_face


@pytest.fixture(scope="module")
def face():
    rendered = render_face(Person(1), Shot(size_wh=(320, 240), iris_px=20))
    return rendered.image, [eye.iris for eye in rendered.eyes]


@given(st.integers(0, 1000), st.integers(4, 60))
def test_irises_of_any_size_land_where_they_are_said_to(seed, radius):
    y, x = np.ogrid[:300, :400]
    photo = (255 * np.clip(radius + 0.5 - np.hypot(x - 170, y - 140), 0, 1)).astype(np.uint8)
    rng = np.random.default_rng(seed)
    image, (iris,) = camera.move(*camera.place(photo, [Circle(170, 140, radius)], rng), rng)
    rows, columns = np.nonzero(image[..., 0] > 127)
    assert image.shape == (480, 640, 3)
    assert 14.5 < 2 * iris.radius < 31
    assert (columns.mean(), rows.mean(), np.sqrt(len(rows) / np.pi)) == pytest.approx(
        tuple(iris), abs=0.7
    )


@pytest.mark.parametrize("name", camera.DAMAGES)
def test_damage_reaches_the_eyes_differently_each_time_and_spares_its_input(face, name):
    image, irises = face
    before, rng = image.copy(), np.random.default_rng(0)
    first, second = (camera.DAMAGES[name](image, irises, rng) for _ in range(2))
    assert np.array_equal(image, before)
    for x, y, radius in np.array(irises, int):
        near = np.s_[y - 3 * radius : y + 2 * radius, x - 3 * radius : x + 3 * radius]
        for other in (image, second):
            assert np.abs(first[near].astype(int) - other[near]).mean() > 1


def test_each_light_does_what_its_name_says(face):
    grey, rng = np.full_like(face[0], 120), np.random.default_rng(0)
    lit = {name: light(grey, face[1], rng) for name, light in camera.LIGHTS.items()}
    assert lit["dim"].mean() < 60
    assert lit["bright"].mean() > 145
    assert lit["side"].max() > 2 * lit["side"].min()
    assert np.ptp(lit["coloured"][0, 0]) > 50


def test_a_seed_repeats_a_burst_whose_frames_all_differ(face):
    first, again = (
        camera.simulate_burst(*face, camera.dim, camera.blur, np.random.default_rng(3))
        for _ in range(2)
    )
    assert all(np.array_equal(a.image, b.image) for a, b in zip(first, again, strict=True))
    assert len({frame.image.tobytes() for frame in first}) == camera.BURST_FRAMES
