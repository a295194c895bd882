"""One measured figure, beside its baseline and its target."""

from typing import NamedTuple


class Figure(NamedTuple):
    name: str
    value: float
    unit: str
    baseline: float | None = None
    target: float | None = None
    """The most that the ratio may be; or the value, where there is no baseline."""

    @property
    def is_met(self) -> bool:
        return self.target is None or self.value / (self.baseline or 1) <= self.target

    def row(self) -> str:
        def amount(number: float) -> str:
            return f"{number:,.{0 if number >= 100 else 1 if number >= 10 else 2}f} {self.unit}"

        cells = [self.name, amount(self.value), "", "", ""]
        if self.baseline:
            cells[2:4] = amount(self.baseline), f"{self.value / self.baseline:.2g}"
        if self.target is not None:
            target = f"{self.target:g}" if self.baseline else amount(self.target)
            cells[4] = target if self.is_met else f"{target}, missed"
        return f"| {' | '.join(cells)} |"


HEADER = "| measure | Steplab | baseline | ratio | target |\n| --- | --- | --- | --- | --- |"
