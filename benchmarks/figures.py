"""A measured figure, and a Markdown table of them."""

from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True)
class Figure:
    name: str
    value: float
    unit: str
    most: float | None = None
    least: float | None = None

    @property
    def is_met(self) -> bool:
        too_high = self.most is not None and self.value > self.most
        too_low = self.least is not None and self.value < self.least
        return not (too_high or too_low)

    @property
    def target(self) -> str:
        limits = (("at most", self.most), ("at least", self.least))
        wanted = [f"{words} {limit:.3g} {self.unit}".strip() for words, limit in limits if limit]
        return f"{wanted[0]}: {'met' if self.is_met else '**missed**'}" if wanted else ""


def markdown_table(figures: Iterable[Figure]) -> str:
    rows = [("Figure", "Measured", "Target"), ("---", "---:", "---")]
    for figure in figures:
        digits = 0 if figure.value >= 100 else 1 if figure.value >= 10 else 2
        rows.append(
            (figure.name, f"{figure.value:.{digits}f} {figure.unit}".strip(), figure.target)
        )
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)
