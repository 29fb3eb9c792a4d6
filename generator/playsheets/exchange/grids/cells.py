"""What a spreadsheet, a CSV file and a Markdown table all come down to."""

import re
from dataclasses import dataclass
from functools import cached_property

from playsheets.diagnostics import Place
from playsheets.exchange.headings import Meaning, meaning_of
from playsheets.exchange.rolls import Roll, looks_like_date, read_roll

_TWO_NUMBERS = re.compile(r"\d{1,3} ?[-–—._] ?\d{1,3}")


@dataclass(frozen=True)
class Cell:
    text: str
    """Plain, on one line, and never empty."""
    markdown: str
    place: Place
    is_repeat: bool = False
    """Whether this is the lower part of a merged cell."""

    @cached_property
    def roll(self) -> Roll | None:
        return read_roll(self.text)

    @cached_property
    def is_numbering(self) -> bool:
        """Whether this is a roll, or one that was mistyped or that became a date."""
        return bool(self.roll or looks_like_date(self.text) or _TWO_NUMBERS.fullmatch(self.text))

    @cached_property
    def meaning(self) -> Meaning:
        return meaning_of(self.text)


Line = dict[int, Cell]
"""A row's cells by column, from left to right. Empty cells are left out."""


def first_cell(line: Line) -> Cell:
    return next(iter(line.values()))
