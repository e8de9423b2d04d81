from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

SHARED = Path(__file__).resolve().parents[2] / "shared"

settings.register_profile(
    "repeatable",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=30,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
settings.load_profile("repeatable")


@pytest.fixture(autouse=True, scope="session")
def _keep_wide_fixtures_out_of_the_real_home(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("IRISCAM_HOME", str(tmp_path_factory.mktemp("session") / "home"))
        yield


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """This test's IRISCAM_HOME, which does not exist yet. No window can open on Linux."""
    folder = tmp_path_factory.mktemp("state") / "home"
    monkeypatch.setenv("IRISCAM_HOME", str(folder))
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "IRISCAM_PASSPHRASE"):
        monkeypatch.delenv(name, raising=False)
    return folder


@pytest.fixture(scope="session")
def shared():
    """The folder beside the repository with the london photos and the virtual camera."""
    if not SHARED.is_dir():
        pytest.skip("../shared is missing")
    return SHARED
