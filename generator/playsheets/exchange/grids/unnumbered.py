"""A grid without rolls: a list, perhaps with weights, or a list in each column."""

import re
from dataclasses import replace
from fractions import Fraction
from itertools import pairwise
from math import lcm

from playsheets.exchange.drafts import (
    Draft,
    Entry,
    quoted,
    refusal,
)
from playsheets.exchange.grids.cells import Line, first_cell
from playsheets.exchange.grids.columns import Group, by_group
from playsheets.exchange.grids.results import entitle, headings_note, joined, note_joining
from playsheets.exchange.headings import Meaning

_WEIGHT = re.compile(r"[x×]?(\d{1,6}(?:[.,]\d{1,2}|\.\d{4,})?|0[.,]\d{3}) ?[%x×]?")


def read_unnumbered(lines: list[Line], split_columns: bool, joiner: str) -> list[Draft]:
    lines = [line for line in lines if line]
    top = next((n for n, line in enumerate(lines) if len(line) > 1), 0)
    above = [first_cell(line) for line in lines[:top]]
    header, body = lines[top], lines[top + 1 :]
    has_header = bool(body) and not any(cell.is_numbering for cell in header.values())
    if not has_header:
        header, body = {}, lines[top:]
    indices = sorted({index for line in body for index in line})
    weights = next((i for i in header if header[i].meaning is Meaning.WEIGHT), None)
    results = tuple(index for index in indices if index != weights)
    is_ragged = _is_ragged(results, header, body)
    parts = [(index,) for index in results] if split_columns or is_ragged else [results]
    shares = by_group([Group(part[0], part) for part in parts if part], body)
    drafts = []
    for part, share in zip(parts, shares, strict=False):
        draft = Draft()
        for line in share:
            name, text = joined(line, header, joiner)
            draft.add(Entry(None, text, first_cell(line).place, name))
        if weights is not None:
            _weigh(draft, [line for line in body if len(line) > (weights in line)], weights, part)
        if header:
            draft.notes.append(headings_note(header.values()))
        note_joining(draft, part, header)
        entitle(draft, above, [header[i] for i in part if i in header], len(parts) > 1)
        drafts.append(draft)
    return drafts


def _is_ragged(results: tuple[int, ...], header: Line, body: list[Line]) -> bool:
    """Whether the columns are lists of different lengths, rather than parts of one row."""
    if not header or any(cell.meaning is not Meaning.OTHER for cell in header.values()):
        return False
    has_no_holes = all(after.keys() <= before.keys() for before, after in pairwise(body))
    return has_no_holes and len(body[-1]) < len(results) == len(header)


def _weigh(draft: Draft, body: list[Line], column: int, part: tuple[int, ...]) -> None:
    shares = []
    for line in body:
        if not any(index in line for index in part):
            continue
        found = _WEIGHT.fullmatch(line[column].text if column in line else "1")
        share = Fraction(found[1].replace(",", ".")).limit_denominator(1000) if found else 0
        if not share:
            raise refusal(
                f"{quoted(line[column].text)} is not a weight",
                "Write a number above 0, such as 3, 0.5 or 25%, with no thousands separator.",
                line[column].place,
            )
        shares.append(share)
    scale = lcm(*(share.denominator for share in shares))
    draft.entries = [
        replace(entry, weight=int(share * scale))
        for entry, share in zip(draft.entries, shares, strict=True)
    ]
    draft.notes.append("A column of weights says how likely each row is.")
