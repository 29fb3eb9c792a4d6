"""Makes a row's text from its cells, and a table's title from the cells above it."""

import re

from playsheets.exchange.drafts import Draft, quoted
from playsheets.exchange.grids.cells import Cell, Line
from playsheets.exchange.headings import Meaning, without_die
from playsheets.exchange.rolls import looks_like_date
from playsheets.exchange.wording import as_markdown

_LONGEST_HEADING = 150
_SPREADSHEET_ERROR = re.compile(r"#(?:NAME\?|REF!|VALUE!|WERT!|N/A|DIV/0!|ERROR!)|Err:5\d\d")


def joined(results: Line, header: Line, joiner: str) -> tuple[str, str]:
    """A row's name, if it has one, and its text, from however many columns."""
    cells = sorted(results.items(), key=lambda item: not _is_main(header.get(item[0])))
    name = ""
    if len(cells) > 1 and cells[1][0] in header and header[cells[1][0]].meaning is Meaning.DETAIL:
        name = cells.pop(0)[1].markdown
    pieces = [cells[0][1].markdown] if cells else []
    for index, cell in cells[1:]:
        label = (
            f"; {as_markdown(header[index].text[:_LONGEST_HEADING])}: "
            if index in header
            else joiner
        )
        pieces += [label, cell.markdown]
    return name, "".join(pieces)


def _is_main(heading: Cell | None) -> bool:
    # Alone, a column headed "Value" holds the results; beside others, it holds a price.
    return bool(heading and heading.meaning is Meaning.RESULT and heading.text.lower() != "value")


def note_damage(draft: Draft, results: Line) -> None:
    """A spreadsheet makes a date of `1/2` and an error of `+1 sword`, and saves that instead."""
    for cell in results.values():
        is_date = looks_like_date(cell.text) and not cell.text.isdecimal()
        if is_date or _SPREADSHEET_ERROR.fullmatch(cell.text):
            draft.notes.append(
                f"Check {quoted(cell.text)}, on line {cell.place.line}: "
                "a spreadsheet may have changed what was typed there."
            )


def note_joining(draft: Draft, results: tuple[int, ...], header: Line) -> None:
    if len(results) > 1:
        draft.notes.append(
            f"Each row joins {len(results)} columns. To make a table of each, add --split-columns."
        )


def entitle(draft: Draft, above: list[Cell], headings: list[Cell], is_one_of_many: bool) -> None:
    column = without_die(headings[0].text) if headings else ""
    if headings and headings[0].meaning in (Meaning.RESULT, Meaning.DETAIL) and not is_one_of_many:
        column = ""
    if above and len(above[0].text) <= _LONGEST_HEADING:
        title, *above = above
        draft.title = without_die(title.text).lstrip("# ")
        draft.take_die(title.text)
    if is_one_of_many:
        draft.title = ": ".join(filter(None, (draft.title, column)))
    elif len(headings) == 1:
        draft.column = column
    for cell in above:
        draft.introduce(cell.markdown)
