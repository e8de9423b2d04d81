"""The camera that is used when no source is named."""

from pathlib import Path

from iriscam.gallery import folder
from iriscam.gallery.database import reporting_faults

_FILE = "camera.txt"


def remembered_camera(home: Path | None = None) -> str | None:
    """The remembered number, name or device path, if there is one."""
    path = Path(home or folder.home(), _FILE)
    with reporting_faults(path):
        text = path.read_text("utf-8", errors="replace") if folder.exists(path) else ""
    return text.strip() or None


def remember_camera(choice: str) -> None:
    path = folder.home() / _FILE
    with reporting_faults(path):
        folder.ensure_private_file(path)
        path.write_text(choice + "\n", "utf-8", errors="replace")


def forget_camera() -> None:
    path = folder.home() / _FILE
    with reporting_faults(path):
        path.unlink(missing_ok=True)
