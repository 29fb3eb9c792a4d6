"""Reads the tables in a grid: under titles, side by side, or one after another."""

from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import replace

from playsheets.exchange.drafts import (
    Draft,
    Entry,
    quoted,
    refusal,
)
from playsheets.exchange.grids.cells import Cell, Line, first_cell
from playsheets.exchange.grids.columns import Group, by_group, find_groups
from playsheets.exchange.grids.layouts import straightened
from playsheets.exchange.grids.results import (
    entitle,
    headings_note,
    joined,
    keep_as_intro,
    note_joining,
)
from playsheets.exchange.grids.sections import find_sections, has_own, take_header
from playsheets.exchange.grids.unnumbered import read_unnumbered
from playsheets.exchange.headings import Meaning, die_in
from playsheets.exchange.rolls import Roll, date_hint, looks_like_date, read_roll


def read_grid(lines: Iterable[Line], *, split_columns: bool, joiner: str = "; ") -> list[Draft]:
    """`joiner` goes between cells that have no heading, as when a comma was not quoted."""
    drafts: list[Draft] = []
    for section in find_sections(straightened(lines)):
        header = take_header(section)
        groups = find_groups(header, section.body)
        if (
            groups
            and not groups[0].results
            and any(c.meaning is Meaning.ROLL for c in header.values())
        ):
            place = first_cell(section.body[0]).place
            raise refusal("these rolls have no results", "Write one beside each roll.", place)
        if not any(group.results for group in groups):
            above = [*section.above, header] if header else section.above
            drafts += read_unnumbered(above + section.body + section.below, split_columns, joiner)
            continue
        columns = by_group(groups, section.body)
        titles = _titles_by_group(groups, section.above)
        for group, body, title in zip(groups, columns, titles, strict=True):
            parts = [(index,) for index in group.results] if split_columns else [group.results]
            for results in parts:
                draft = _numbered(replace(group, results=results), header, body, joiner)
                entitle(draft, title, [header[i] for i in results if i in header], len(parts) > 1)
                if group.roll in header:
                    draft.die = die_in(header[group.roll].text) or draft.die
                    draft.die = "d66" if group.units is not None else draft.die
                if header and all(cell.meaning is Meaning.OTHER for cell in header.values()):
                    draft.notes.append(headings_note(header.values()))
                drafts.append(draft)
        keep_as_intro(drafts[-1], [cell for line in section.below for cell in line.values()])
    return drafts


def _titles_by_group(groups: list[Group], above: list[Line]) -> list[list[Cell]]:
    starts = [min((group.roll, *group.results)) for group in groups]
    titles: list[list[Cell]] = [[] for _ in groups]
    for line in above:
        for index, cell in line.items():
            titles[max(0, bisect_right(starts, index) - 1)].append(cell)
    return titles


def _numbered(group: Group, header: Line, body: list[Line], joiner: str) -> Draft:
    draft = Draft()
    tails: dict[int, list[str]] = {}
    wanted = set(group.results)
    for line in body:
        results = {index: cell for index, cell in line.items() if index in wanted}
        if has_own(line, group.roll):
            cell = line[group.roll]
            if len(line) == 1 and not cell.is_numbering and len(cell.text.split()) > 1:
                keep_as_intro(draft, [cell])
                continue
            name, text = joined(results, header, joiner)
            draft.add(Entry(_roll_of(line, group), text, cell.place, name))
        elif own := {index: cell for index, cell in results.items() if not cell.is_repeat}:
            cell = first_cell(own)
            if not draft.entries:
                raise refusal(f"{quoted(cell.text)} has no roll", "Give it one.", cell.place)
            more = ": ".join(filter(None, joined(own, header, joiner)))
            tails.setdefault(len(draft.entries) - 1, []).append(more)
            draft.notes.append(f"{quoted(cell.text)} has no roll, so it joins the row above.")
    for number, more_text in tails.items():
        entry = draft.entries[number]
        draft.entries[number] = replace(entry, text=" ".join([entry.text, *more_text]).strip())
    if group.high is not None:
        draft.notes.append("Two columns give each range's first and last roll.")
    note_joining(draft, group.results, header)
    return draft


def _roll_of(line: Line, group: Group) -> Roll:
    cells = [line[index] for index in (group.roll, group.high, group.units) if index in line]
    for cell in cells:
        if looks_like_date(cell.text):
            raise refusal(
                f"{quoted(cell.text)} is a date, which a spreadsheet has probably made of a range",
                date_hint(cell.text),
                cell.place,
            )
    texts = [cell.text for cell in cells]
    text = "".join(texts) if group.units is not None else " to ".join(dict.fromkeys(texts))
    roll = cells[0].roll if len(cells) == 1 else read_roll(text)
    if roll is None:
        raise refusal(
            f"{quoted(text)} is not a roll",
            "Write a number, a range from low to high such as 1-3, a list such as 1, 4, or 9+.",
            cells[0].place,
        )
    return roll
