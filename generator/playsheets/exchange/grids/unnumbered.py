"""A grid without rolls: a list, perhaps with weights, or a list in each column."""

import re
from dataclasses import replace
from fractions import Fraction
from itertools import islice, pairwise
from math import lcm

from playsheets.exchange.drafts import Draft, Entry, quoted, refusal
from playsheets.exchange.grids.cells import Line, first_cell
from playsheets.exchange.grids.columns import Group, by_group
from playsheets.exchange.grids.results import entitle, joined, note_damage, note_joining
from playsheets.exchange.headings import Meaning
from playsheets.exchange.text.lines import counts_up, rolls_of, text_lines
from playsheets.exchange.text.numbered import is_numbered
from playsheets.exchange.text.reading import read_lines

_FINEST = 10_000
_TOTAL = re.compile(r"(grand )?totale?|sum|summe|gesamt|suma|somme", re.IGNORECASE)
_WEIGHT = re.compile(
    r"[x×]?(\d{1,6}(?:[.,]\d{1,2}|\.\d{4,})?|0[.,]\d{3}|\d(?:\.\d+)?[eE]\+?0?\d) ?[%x×]?"
)


def read_unnumbered(lines: list[Line], split_columns: bool, joiner: str) -> list[Draft]:
    lines = [line for line in lines if line]
    if drafts := _rolls_within_cells(lines):
        return drafts
    if len(lines) == 1 and len(lines[0]) > 2:
        cells = lines[0].values()
        entries = [Entry(None, cell.markdown, cell.place) for cell in cells]
        return [Draft(entries=entries, notes=["There is only one line, so each cell is a row."])]
    wide = [n for n, line in enumerate(lines[:20]) if len(line) > 1]
    weighted = (
        n for n in wide if any(cell.meaning is Meaning.WEIGHT for cell in lines[n].values())
    )
    top = next(weighted, wide[0] if wide else 0)
    above = [cell for line in lines[:top] for cell in line.values()]
    header, body = lines[top], lines[top + 1 :]
    is_labelled = any(cell.meaning is not Meaning.OTHER for cell in header.values())
    has_number = any(cell.is_numbering or _weight_in(cell.text) for cell in header.values())
    if has_number or not (body or is_labelled):
        header, body = {}, lines[top:]
    indices = sorted({index for line in body for index in line})
    weights = next((i for i in header if header[i].meaning is Meaning.WEIGHT), None)
    weights = weights if header else _percentages(indices, body)
    results = tuple(index for index in indices if index != weights)
    has_total = weights is not None and len(body) > 2 and _is_total(body, weights)
    body = body[:-1] if has_total else body
    is_ragged = _is_ragged(results, header, body)
    parts = [(index,) for index in results] if split_columns or is_ragged else [results]
    shares = by_group([Group(part[0], part) for part in parts if part], body)
    drafts = []
    for part, share in zip(parts, shares, strict=False):
        draft = Draft()
        for line in share:
            name, text = joined(line, header, joiner)
            note_damage(draft, line)
            draft.add(Entry(None, text, first_cell(line).place, name))
        if weights is not None:
            _weigh(draft, [line for line in body if len(line) > (weights in line)], weights, part)
        if (
            not header
            and len(part) == 2
            and all(c.roll for line in share for c in [*line.values()][1:])
        ):
            draft.notes.append('If the numbers are weights, head their column "Weight".')
        if has_total:
            draft.notes.append("The last row adds up the weights, and is left out.")
        if any(cell.meaning is Meaning.OTHER for cell in header.values()):
            words = quoted(", ".join(cell.text for cell in islice(header.values(), 4)))
            draft.notes.append(
                f"{words} is taken as headings. If it is a row, put headings above it."
            )
        note_joining(draft, part, header)
        headings = [header[i] for i in part if i in header]
        entitle(draft, above[:1] if drafts else above, headings, len(parts) > 1)
        drafts.append(draft)
    return drafts


def _rolls_within_cells(lines: list[Line]) -> list[Draft]:
    """For cells such as `1. Fog`, where the grid only saves room on the page."""
    cells = [(index, cell) for line in lines for index, cell in line.items()]
    if 2 * sum(cell.text[0].isdecimal() for _, cell in cells) <= len(cells):
        return []
    across = text_lines((cell.text, cell.place) for _, cell in cells)
    down = text_lines((cell.text, cell.place) for _, cell in sorted(cells, key=lambda c: c[0]))
    text = across if counts_up(rolls_of(across)) else down
    rows = [line for line in text if line.rest]
    is_table = 2 * len(rows) > len(text) and counts_up(rolls_of(rows[:2])) and is_numbered(text)
    return read_lines(text) if is_table else []


def _percentages(columns: list[int], body: list[Line]) -> int | None:
    """A column whose percentages add up to 100 needs no heading to say that it holds weights."""
    for column in columns:
        texts = [line[column].text for line in body if column in line]
        if all(text.endswith("%") for text in texts) and sum(map(_weight_in, texts)) == 100:
            return column
    return None


def _is_ragged(results: tuple[int, ...], header: Line, body: list[Line]) -> bool:
    """Whether the columns are lists of different lengths, rather than parts of one row."""
    if not header or any(cell.meaning is not Meaning.OTHER for cell in header.values()):
        return False
    has_no_holes = all(after.keys() <= before.keys() for before, after in pairwise(body))
    return has_no_holes and len(body[-1]) < len(results) == len(header)


def _weight_in(text: str) -> Fraction:
    """0 for what is not one, and for `1.000`, which may be one or a thousand."""
    found = _WEIGHT.fullmatch(text)
    return Fraction(found[1].replace(",", ".") if found else 0).limit_denominator(1000)


def _is_total(body: list[Line], column: int) -> bool:
    *weights, last = (_weight_in(line[column].text if column in line else "") for line in body)
    labels = [cell.text for index, cell in body[-1].items() if index != column]
    return last == sum(weights) and all(map(_TOTAL.fullmatch, labels))


def _weigh(draft: Draft, body: list[Line], column: int, part: tuple[int, ...]) -> None:
    shares = []
    for line in body:
        if not any(index in line for index in part):
            continue
        cell = line.get(column)
        if cell is None:
            draft.notes.append(f"{quoted(first_cell(line).text)} has no weight, so it gets 1.")
        elif not _weight_in(cell.text):
            raise refusal(
                f"{quoted(cell.text)} is not a weight",
                "Write a number above 0, such as 3, 0.5 or 25%, with no thousands separator.",
                cell.place,
            )
        shares.append(_weight_in(cell.text if cell else "1"))
    # Awkward fractions would call for a die with more sides than any can have.
    scale = min(lcm(*(share.denominator for share in shares)), _FINEST)
    draft.entries = [
        replace(entry, weight=max(1, round(share * scale)))
        for entry, share in zip(draft.entries, shares, strict=True)
    ]
    draft.notes.append(
        "The column of weights says how often each row comes up. If it is text, rename it."
    )
