"""Reads the tables in a grid: under titles, side by side, or one after another."""

from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import replace

from playsheets.diagnostics import Place
from playsheets.exchange.drafts import Draft, Entry, date_refusal, quoted, refusal
from playsheets.exchange.grids.alternatives import alternative_groups, is_rolled
from playsheets.exchange.grids.cells import Cell, Line, first_cell
from playsheets.exchange.grids.columns import Group, by_group, find_groups
from playsheets.exchange.grids.layouts import straightened
from playsheets.exchange.grids.results import entitle, joined, note_damage, note_joining
from playsheets.exchange.grids.sections import Section, find_sections, has_own, take_header
from playsheets.exchange.grids.unnumbered import read_unnumbered
from playsheets.exchange.headings import Meaning, without_die
from playsheets.exchange.rolls import Roll, looks_like_date, read_roll
from playsheets.exchange.text.lines import text_lines
from playsheets.exchange.text.reading import read_lines


def read_grid(lines: Iterable[Line], *, split_columns: bool, joiner: str = "; ") -> list[Draft]:
    """`joiner` goes between cells that have no heading, as when a comma was not quoted."""
    sections = find_sections(straightened(lines))
    return [draft for section in sections for draft in _read(section, split_columns, joiner)]


def read_column(lines: Iterable[Line]) -> list[Draft]:
    """A grid with one cell to a row, which is no more than lines of text."""
    cells = (first_cell(line) if line else None for line in lines)
    return read_lines(text_lines((c.text, c.place) if c else ("", Place("")) for c in cells))


def _read(section: Section, split_columns: bool, joiner: str) -> list[Draft]:
    header = take_header(section)
    groups = find_groups(header, section.body)
    if alternatives := alternative_groups(header, section.body):
        drafts = _alternatives(alternatives, header, section, joiner)
    elif any(group.results for group in groups):
        drafts = _side_by_side(groups, header, section, split_columns, joiner)
    elif groups and any(cell.meaning is Meaning.ROLL for cell in header.values()):
        place = first_cell(section.body[0]).place
        raise refusal("these rolls have no results", "Write one beside each roll.", place)
    else:
        lines = [*section.above, header, *section.body, *section.below]
        return read_unnumbered(lines, split_columns, joiner)
    for line in section.below:
        for cell in line.values():
            drafts[-1].introduce(cell.markdown)
    return drafts


def _side_by_side(
    groups: list[Group], header: Line, section: Section, split_columns: bool, joiner: str
) -> list[Draft]:
    drafts = []
    bodies, titles = by_group(groups, section.body), _titles_by_group(groups, section.above)
    for group, body, title in zip(groups, bodies, titles, strict=True):
        parts = [(index,) for index in group.results] if split_columns else [group.results]
        for results in parts:
            draft = _numbered(replace(group, results=results), header, body, joiner)
            above = title if results == parts[0] else title[:1]
            entitle(draft, above, [header[i] for i in results if i in header], len(parts) > 1)
            if heading := header.get(group.roll):
                _take_die(draft, heading)
                draft.die = "d66" if group.units is not None else draft.die
            elif results[:1] and results[0] in header:
                words = quoted(header[results[0]].text)
                draft.notes.append(f"{words} has no roll, so it is taken as a heading.")
            drafts.append(draft)
    return drafts


def _alternatives(groups: list[Group], header: Line, section: Section, joiner: str) -> list[Draft]:
    drafts = []
    above = [cell for line in section.above for cell in line.values()]
    for group in groups:
        body = [line for line in section.body if is_rolled(line, group.roll)]
        draft, heading = _numbered(group, header, body, joiner), header[group.roll]
        entitle(draft, above, [header[i] for i in group.results if i in header], False)
        _take_die(draft, heading)
        draft.title = ": ".join(
            filter(None, (draft.title or draft.column, without_die(heading.text)))
        )
        drafts.append(draft)
    for line in section.body:
        if not any(is_rolled(line, group.roll) for group in groups):
            results = {index: cell for index, cell in line.items() if is_rolled(line, index)}
            drafts[0].introduce(": ".join(filter(None, joined(results, header, joiner))))
    return drafts


def _take_die(draft: Draft, heading: Cell) -> None:
    draft.take_die(heading.text)
    if heading.meaning is Meaning.OTHER:
        die = f", on a {draft.die}" if draft.die else ""
        draft.notes.append(f"The column headed {quoted(heading.text)} gives the rolls{die}.")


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
                draft.introduce(cell.markdown)
                continue
            name, text = joined(results, header, joiner)
            note_damage(draft, results)
            draft.add(Entry(_roll_of(line, group), text, cell.place, name))
        elif own := {index: cell for index, cell in line.items() if not cell.is_repeat}:
            cell = first_cell(own)
            if not draft.entries or group.high in own or group.units in own:
                raise refusal(f"{quoted(cell.text)} has no roll", "Give its row one.", cell.place)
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
            raise date_refusal(cell.text, cell.place)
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
