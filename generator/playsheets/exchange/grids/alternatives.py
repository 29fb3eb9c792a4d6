"""Several columns of rolls for one column of results, as for day and night, or each season."""

from itertools import pairwise

from playsheets.exchange.grids.cells import Cell, Line
from playsheets.exchange.grids.columns import Group
from playsheets.exchange.headings import Meaning
from playsheets.exchange.rolls import follows

_MOST_ALTERNATIVES = 20


def alternative_groups(header: Line, body: list[Line]) -> list[Group]:
    """A group for each such column, all with the same results; none in any other layout."""
    columns = sorted({index for line in body for index in line})
    rolls = [index for index in columns if _is_whole_die(header.get(index), index, body)]
    is_at_one_side = rolls in (columns[: len(rolls)], columns[-len(rolls) :])
    if not (1 < len(rolls) <= _MOST_ALTERNATIVES and is_at_one_side):
        return []
    results = tuple(index for index in columns if index not in rolls)
    return [Group(index, results) for index in rolls] if results else []


def is_rolled(line: Line, column: int) -> bool:
    """Books put a dash where a result cannot come up."""
    return column in line and bool(line[column].text.strip("-–—"))


def _is_whole_die(heading: Cell | None, column: int, body: list[Line]) -> bool:
    if heading is None or heading.meaning not in (Meaning.ROLL, Meaning.OTHER):
        return False
    cells = [line[column] for line in body if is_rolled(line, column)]
    if not cells or not all(cell.is_numbering for cell in cells):
        return False
    rolls = [cell.roll for cell in cells if cell.roll]
    has_range = len(cells) < len(body) or any(roll.start != roll.end for roll in rolls)
    # One slip in a long column is a gap to report, and no reason to read the rolls as text.
    slips = sum(not follows(before, after) for before, after in pairwise(rolls))
    return bool(rolls) and has_range and rolls[0].start <= 3 and 4 * slips <= len(cells)
