"""The benchmark's trial lists, cut down to the people whom nothing was fitted on."""

import csv
from collections.abc import Container
from pathlib import Path

import cv2

from training import people

NAMES = ("casia", "lamp", "london", "yale", "nuaa", "ubiris")


class Lists:
    """Writes trial lists, and shrunk copies of their pictures, into a `scratch` folder."""

    def __init__(self, data: Path, scratch: Path) -> None:
        self.data, self._scratch = data.resolve(), scratch
        self._held_out = {"london": people.london(data)[1], "yale": people.yale(data)[1]}

    def path(self, name: str, scale: float = 1, only: Container[str] | None = None) -> Path:
        only = only or self._held_out.get(name)
        rows = [row for row in self.rows(name) if only is None or row["person"] in only]
        for row in rows:
            row["path"] = str(self._picture(row["path"], scale))
        target = self._scratch / "trials.csv"
        with target.open("w", newline="", encoding="utf-8") as file:
            writer = csv.DictWriter(file, list(rows[0]))
            writer.writeheader()
            writer.writerows(rows)
        return target

    def rows(self, name: str) -> list[dict[str, str]]:
        text = (self.data / f"{name}.csv").read_text(encoding="utf-8")
        return list(csv.DictReader(text.splitlines()))

    def _picture(self, relative: str, scale: float) -> Path:
        source = self.data / relative
        if scale == 1:
            return source
        target = self._scratch / f"{scale}-{source.stem}.png"
        if not target.exists():
            image = cv2.imread(str(source), cv2.IMREAD_ANYCOLOR)
            small = cv2.resize(image, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
            cv2.imwrite(str(target), small)
        return target
