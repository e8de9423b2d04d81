"""Rendered people on disk, and ways to run the command line."""

import json
import shutil
import subprocess
import sys
from typing import NamedTuple

import cv2
import numpy as np
import pytest

import iriscam
from iriscam.cli import main
from iriscam.rendering import Person, Shot, render_face

PEOPLE = {"alice": Person(11), "bob": Person(12), "carol": Person(14)}
SHOTS = {
    "": Shot(iris_px=40),
    "-later": Shot(iris_px=35, shift_xy=(20, -10), roll=0.05, light_xy=(0.3, -0.2), warmth=0.3),
}


class Run(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture(scope="session")
def people():
    return PEOPLE


@pytest.fixture(scope="session")
def photos(tmp_path_factory):
    """A folder with NAME.png and NAME-later.png for three people, and wall.png with nobody."""
    folder = tmp_path_factory.mktemp("photos")
    for name, person in PEOPLE.items():
        for suffix, shot in SHOTS.items():
            cv2.imwrite(str(folder / f"{name}{suffix}.png"), render_face(person, shot).image)
    wall = np.random.default_rng(0).integers(120, 126, (240, 320, 3), np.uint8)
    cv2.imwrite(str(folder / "wall.png"), wall)
    return folder


@pytest.fixture(scope="session")
def _gallery_of_two(tmp_path_factory, photos):
    folder = tmp_path_factory.mktemp("gallery")
    for name in ("alice", "bob"):
        iriscam.enroll(name, photos / f"{name}.png", home=folder)
    return folder


@pytest.fixture
def enrolled(_gallery_of_two, home):
    """This test's gallery holds alice and bob; carol is a stranger."""
    shutil.copytree(_gallery_of_two, home)


@pytest.fixture
def run(capfd, photos, monkeypatch):
    """Run a command line in this process, in the folder of photos."""
    monkeypatch.chdir(photos)

    def run(*arguments):
        return Run(main(list(map(str, arguments))), *capfd.readouterr())

    return run


@pytest.fixture
def run_at_camera(shared):
    """Run a command line in a new process that has `recording` plugged in as camera 0."""
    if sys.platform != "linux" or not shutil.which("cc"):
        pytest.skip("the virtual camera needs Linux and a C compiler")

    def run(recording, *arguments, camera=()):
        plug = [sys.executable, shared / "virtual-camera" / "virtual-camera", *camera, recording]
        command = [*plug, "--", sys.executable, "-m", "iriscam", *arguments]
        done = subprocess.run(command, capture_output=True, text=True, timeout=120)
        return Run(done.returncode, done.stdout, done.stderr)

    return run
