"""A measurement as a row of Markdown."""

from dataclasses import dataclass

HEADER = """| Work | iriscam | Beside | Ratio | Target | Met |
| --- | --- | --- | --- | --- | --- |"""


@dataclass(frozen=True)
class Row:
    """`limit` bounds the ratio to `peer`, a name and a value, or with no peer `value` itself."""

    work: str
    value: float
    peer: tuple[str, float] | None = None
    limit: float | None = None
    unit: str = "s"

    def __str__(self) -> str:
        cells = [self.work, self._quantity(self.value), "", "", "", ""]
        judged = self.value
        if self.peer:
            judged /= self.peer[1]
            cells[2:4] = f"{self.peer[0]}, {self._quantity(self.peer[1])}", _digits(judged, 2)
        if self.limit is not None:
            cells[4] = _digits(self.limit, 2) if self.peer else self._quantity(self.limit)
            cells[5] = "yes" if judged <= self.limit else "**no**"
        return f"| {' | '.join(cells)} |"

    def _quantity(self, value: float) -> str:
        unit = self.unit
        if unit == "s" and value < 1:
            value, unit = (value * 1e3, "ms") if value >= 1e-4 else (value * 1e6, "µs")
        return f"{_digits(value, 3)} {unit}".strip()


def _digits(value: float, count: int) -> str:
    return f"{float(f'{value:.{count}g}'):,g}"
