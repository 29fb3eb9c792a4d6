"""Takes apart rows that share a line, as in a table printed in columns or as one paragraph."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from playsheets.diagnostics import Place
from playsheets.exchange.drafts import Entry, refusal
from playsheets.exchange.rolls import Roll, follows, read_roll
from playsheets.exchange.text.lines import ROLL

_INSIDE = re.compile(rf"(?<=\s)\(?({ROLL})([.:)]?\s+)(?=\S)")
_MOST_COLUMNS = 12


class _Cut(NamedTuple):
    roll: Roll
    start: int
    end: int


def separated(entries: list[Entry], wrapped: Place | None = None) -> list[Entry]:
    """`wrapped` is a line that had no roll, and so was joined to the one above it."""
    across = _across(entries)
    if len(across) > len(entries):
        return across
    down = _down(entries)
    if wrapped and len(down) > len(entries):
        raise refusal(
            "the table is in columns, and this line could belong to any of them",
            "Put each row on a line of its own, or copy one column at a time.",
            wrapped,
        )
    return down


def _cuts(text: str) -> Iterator[_Cut]:
    """The places where a row might start: a roll, and then what could be the first word."""
    opens_small = text[:1].islower()
    for match in _INSIDE.finditer(text):
        could_start = opens_small or match[2] != " " or not text[match.end()].islower()
        if could_start and (roll := read_roll(match[1])):
            yield _Cut(roll, match.start(), match.end())


def _across(entries: list[Entry]) -> list[Entry]:
    """For `1 Fog 2 Rain` above `3 Hail 4 Sun`: a line's rolls lead up to the next line's."""
    rows: list[Entry] = []
    for number, entry in enumerate(entries):
        upcoming = entries[number + 1].roll if number + 1 < len(entries) else None
        last, cuts = entry.roll, []
        if last and not (upcoming and follows(last, upcoming)):
            for cut in _cuts(entry.text):
                if follows(last, cut.roll) and not (upcoming and follows(last, upcoming)):
                    cuts.append(cut)
                    last = cut.roll
        is_last_of_such = len(rows) > number or (number == 0 and len(cuts) > 1)
        fits = last and (follows(last, upcoming) if upcoming else is_last_of_such)
        rows += _pieces(entry, cuts if fits else [])
    return rows


def _down(entries: list[Entry]) -> list[Entry]:
    """For `1 Fog 3 Hail` above `2 Rain 4 Sun`: each column goes on from the foot of the last."""
    rows: list[Entry] = []
    column = entries
    for _ in range(_MOST_COLUMNS):
        last = column[-1].roll
        splits = []
        for entry in column:
            cut = next((cut for cut in _cuts(entry.text) if last and follows(last, cut.roll)), None)
            if cut is None:
                break
            splits.append(_pieces(entry, [cut]))
            last = cut.roll
        if len(splits) < max(2, len(column) // 2):
            break
        rows += [left for left, _ in splits] + column[len(splits) :]
        column = [right for _, right in splits]
    return rows + column


def _pieces(entry: Entry, cuts: list[_Cut]) -> list[Entry]:
    if not cuts:
        return [entry]
    starts = [_Cut(entry.roll or cuts[0].roll, 0, 0), *cuts]
    ends = [*(cut.start for cut in cuts), len(entry.text)]
    return [
        replace(entry, roll=cut.roll, text=entry.text[cut.end : end].rstrip(" \t,;|"))
        for cut, end in zip(starts, ends, strict=True)
    ]
