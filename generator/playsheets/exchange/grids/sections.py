"""Cuts a grid into the parts that each hold one table, or several side by side."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from playsheets.exchange.drafts import (
    MOST_CELLS,
    MOST_ROWS,
    MOST_TABLES,
    past_limit,
    too_many_cells,
    too_many_rows,
)
from playsheets.exchange.grids.cells import Line, first_cell
from playsheets.exchange.headings import Meaning

_ROLL_HEADINGS = (Meaning.ROLL, Meaning.LOW, Meaning.INDEX)


@dataclass
class Section:
    above: list[Line] = field(default_factory=list)
    body: list[Line] = field(default_factory=list)
    below: list[Line] = field(default_factory=list)


def find_sections(lines: Iterable[Line]) -> list[Section]:
    """Cuts the grid wherever a title or a header comes between two runs of numbered rows."""
    sections = [Section()]
    waiting: list[Line] = []
    cells = 0
    for line in lines:
        cells += len(line)
        if cells > MOST_CELLS:
            raise too_many_cells(first_cell(line).place)
        # Titles and carried-over lines aside, the limit is surely passed by now.
        if line and len(waiting) + len(sections[-1].body) > 3 * MOST_ROWS:
            raise too_many_rows(first_cell(line).place)
        if line and len(sections) > MOST_TABLES:
            raise past_limit(MOST_TABLES, "tables", first_cell(line).place)
        if _is_header(line) or not any(cell.is_numbering for cell in line.values()):
            if line or waiting[-1:] != [{}]:
                waiting.append(line)
            continue
        section = sections[-1]
        if not section.body:
            section.above = [line for line in waiting if line]
        elif any(waiting):
            tail = _tail_of_row(waiting, section.body[-1])
            if any(map(_is_header, waiting)) or _starts_again(section.body[0], line):
                section.body += waiting[:tail]
                sections.append(Section([line for line in waiting[tail:] if line]))
            else:
                section.body += filter(None, waiting)
        sections[-1].body.append(line)
        waiting = []
    last = sections[-1]
    if not last.body:
        last.above = [line for line in waiting if line]
        if len(last.above) == 1 and _is_header(last.above[0]):
            return []
        return sections if last.above else []
    # A last row whose roll is misspelt is still a row, and must be refused as one.
    end = next((n for n, line in enumerate(waiting) if not line), len(waiting))
    while (
        end and len(waiting[end - 1]) == 1 and not _tail_of_row(waiting[end - 1 :], last.body[-1])
    ):
        end -= 1
    last.body += waiting[:end]
    rest = [line for line in waiting[end:] if line]
    if sum(len(line) > 1 for line in rest) > 1:
        return [*sections, Section(rest)]
    last.below = rest
    return sections


def _is_header(line: Line) -> bool:
    if len(line) < 2:
        return False
    # The first column's heading decides, since a result may well be "d6" or "Dice".
    if first_cell(line).is_numbering:
        return False
    return first_cell(line).meaning in _ROLL_HEADINGS or (
        any(cell.meaning in _ROLL_HEADINGS for cell in line.values())
        and not any(cell.is_numbering for cell in line.values())
    )


def _tail_of_row(waiting: list[Line], row: Line) -> int:
    """How many of these lines carry on the row above, having nothing in its first column."""
    start = min(row)
    ends = (n for n, line in enumerate(waiting) if not line or has_own(line, start))
    return next(ends, len(waiting))


def has_own(line: Line, column: int) -> bool:
    return column in line and not line[column].is_repeat


def _starts_again(first: Line, line: Line) -> bool:
    before, now = (next((c.roll for c in row.values() if c.roll), None) for row in (first, line))
    return before is not None and now is not None and now.start <= max(before.start, 2)


def take_header(section: Section) -> Line:
    """Takes the header from the lines above. Rows with misspelt rolls go back to the body."""
    labelled = [n for n, line in enumerate(section.above) if _is_header(line)]
    if labelled:
        header, under = section.above[labelled[-1]], section.above[labelled[-1] + 1 :]
        section.body[:0] = [line for line in under if max(line) > min(header)]
        section.above[labelled[-1] :] = [line for line in under if max(line) <= min(header)]
        return header
    if not section.above or not section.body:
        return {}
    last = section.above[-1]
    if len(last) == 1 and min(last) <= min(section.body[0]):
        return {}
    return section.above.pop()
