"""Works out which of a grid's columns hold rolls, and which results go with each."""

import re
from collections import defaultdict
from dataclasses import dataclass
from itertools import pairwise

from playsheets.exchange.grids.cells import Cell, Line
from playsheets.exchange.headings import Meaning, die_in
from playsheets.exchange.rolls import follows

_BETWEEN_ENDS = {"-", "–", "—", "to", "bis", "à", ".."}


@dataclass(frozen=True)
class Group:
    """A column of rolls, or two that make a roll between them, and the results beside it."""

    roll: int
    results: tuple[int, ...]
    high: int | None = None
    """The column that holds the upper end of each range."""
    units: int | None = None
    """The column that holds the second die of a d66."""


def find_groups(header: Line, body: list[Line]) -> list[Group]:
    """From left to right; none if the grid has no column of rolls."""
    columns: dict[int, list[Cell]] = defaultdict(list)
    for line in body:
        for index, cell in line.items():
            if not cell.is_repeat:
                columns[index].append(cell)
            columns.setdefault(index, [])
    meanings = defaultdict(lambda: Meaning.OTHER, {i: cell.meaning for i, cell in header.items()})
    is_labelled = not {Meaning.ROLL, Meaning.LOW}.isdisjoint(meanings.values())
    order = [
        index
        for index in sorted(columns)
        if not _is_filler(columns[index], header.get(index), is_labelled)
    ]

    for position, pair in enumerate(list(pairwise(order))):
        if [meanings[index] for index in pair] == [Meaning.HIGH, Meaning.LOW]:
            order[position : position + 2] = reversed(pair)

    starts: list[Group] = []
    owned: list[list[int]] = [[]]
    position = 0
    while position < len(order):
        index, after = order[position], order[position + 1 : position + 3]
        if meanings[index] in (Meaning.ROLL, Meaning.LOW):
            # A table may be titled "Range" or "Start", and the title may head its results.
            is_rolls = not starts or (bool(after) and _mostly_rolls(columns[index]))
            is_rolls = is_rolls or (not owned[-1] and bool(owned[0]))
        elif meanings[index] is Meaning.WEIGHT and not _has_ranges(columns[index]):
            is_rolls = False
        elif not starts:
            is_rolls = not is_labelled and _mostly_rolls(columns[index])
            is_rolls = is_rolls and (
                position == 0
                or _counts_up(columns[index])
                or (not header and bool(after) and all(_steps(index, after[0], body) or [False]))
            )
        else:
            is_rolls = bool(after and owned[-1]) and _is_next_group(
                index, starts[0], header, columns
            )
        if not is_rolls:
            owned[-1].append(index)
            position += 1
            continue
        group = Group(index, ())
        if after and (len(after) > 1 or owned[0]) and _mostly_rolls(columns[after[0]]):
            group = _paired(index, after[0], header, body)
        starts.append(group)
        owned.append([])
        position += 1 if group.high is None and group.units is None else 2
    if not starts:
        return []
    # Results stand to the right of their rolls, unless the last column is one of rolls.
    results = [owned[1] + owned[0], *owned[2:]] if owned[-1] else owned[:-1]
    if len(starts) == 1:
        results = [sorted(owned[0] + owned[1])]
    return [
        Group(start.roll, tuple(indices), start.high, start.units)
        for start, indices in zip(starts, results, strict=True)
    ]


def _is_filler(cells: list[Cell], heading: Cell | None, has_roll_heading: bool) -> bool:
    """A column of dashes between two ends, or of the row numbers that a program added."""
    if cells and heading is None and all(cell.text in _BETWEEN_ENDS for cell in cells):
        return True
    is_index = heading is not None and heading.meaning is Meaning.INDEX
    texts = [cell.text for cell in cells]
    if heading is None and len(texts) > 1 and texts == [str(n) for n in range(len(texts))]:
        return has_roll_heading
    return has_roll_heading and is_index and texts == [str(n + 1) for n in range(len(texts))]


def _mostly_rolls(cells: list[Cell]) -> bool:
    return bool(cells) and 2 * sum(cell.is_numbering for cell in cells) >= len(cells)


def _has_ranges(cells: list[Cell]) -> bool:
    return any(re.search(r"\d ?[-–—] ?\d", cell.text) for cell in cells)


def _counts_up(cells: list[Cell]) -> bool:
    """Whether most rolls follow on from the one before, as prices and weights do not."""
    rolls = [cell.roll for cell in cells if cell.roll]
    steps = [follows(before, after) for before, after in pairwise(rolls)]
    has_range = any(roll.start != roll.end for roll in rolls)
    return bool(steps) and (all(steps) or (has_range and 2 * sum(steps) >= len(steps)))


def _is_next_group(index: int, first: Group, header: Line, columns: dict[int, list[Cell]]) -> bool:
    if not _mostly_rolls(columns[index]):
        return False
    if index in header and first.roll in header:
        return header[index].text == header[first.roll].text
    rolls = [cell.roll for cell in columns[index] if cell.roll]
    return all(before.end < after.start for before, after in pairwise(rolls))


def _paired(left: int, right: int, header: Line, body: list[Line]) -> Group:
    """Two columns of numbers side by side: a range's two ends, two dice, or a roll and a result."""
    if right in header and header[right].meaning is Meaning.HIGH:
        return Group(left, (), high=right)
    pairs = [(line[left].text, line.get(right, line[left]).text) for line in body if left in line]
    faces = [str(face) for face in range(1, 7)]
    if pairs == [(tens, units) for tens in faces for units in faces]:
        return Group(left, (), units=right)
    if right in header and not die_in(header[right].text):
        is_named_pair = left in header and header[left].meaning is Meaning.LOW
        return Group(left, (), high=right if is_named_pair else None)
    steps = _steps(left, right, body)
    return Group(left, (), high=right if 2 * sum(steps) >= len(steps) else None)


def _steps(left: int, right: int, body: list[Line]) -> list[bool]:
    """Whether each row's left number follows on from the right number of the row above."""
    ends = [(line[left].roll, line.get(right, line[left]).roll) for line in body if left in line]
    return [follows(high, low) for (_, high), (low, _) in pairwise(ends) if high and low]


def by_group(groups: list[Group], body: list[Line]) -> list[list[Line]]:
    owners = {
        index: number
        for number, group in enumerate(groups)
        for index in (group.roll, group.high, group.units, *group.results)
    }
    bodies: list[list[Line]] = [[] for _ in groups]
    for line in body:
        shares: dict[int, Line] = {}
        for index, cell in line.items():
            if index in owners:
                shares.setdefault(owners[index], {})[index] = cell
        for number, share in shares.items():
            bodies[number].append(share)
    return bodies
