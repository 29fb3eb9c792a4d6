"""Makes a row's text from its cells, and a table's title from the cells above it."""

from collections.abc import Iterable
from itertools import islice

from playsheets.exchange.drafts import (
    Draft,
    quoted,
)
from playsheets.exchange.grids.cells import Cell, Line
from playsheets.exchange.headings import Meaning, die_in, without_die
from playsheets.exchange.wording import as_markdown


def joined(results: Line, header: Line, joiner: str) -> tuple[str, str]:
    """A row's name, if it has one, and its text, from however many columns."""
    is_main = {i: i in header and header[i].meaning is Meaning.RESULT for i in results}
    cells = sorted(results.items(), key=lambda item: not is_main[item[0]])
    name = ""
    if len(cells) > 1 and cells[1][0] in header and header[cells[1][0]].meaning is Meaning.DETAIL:
        name = cells.pop(0)[1].markdown
    pieces = [cells[0][1].markdown] if cells else []
    for index, cell in cells[1:]:
        label = f"; {as_markdown(header[index].text)}: " if index in header else joiner
        pieces += [label, cell.markdown]
    return name, "".join(pieces)


def headings_note(header: Iterable[Cell]) -> str:
    words = ", ".join(cell.text for cell in islice(header, 4))
    return f"The row {quoted(words)} is taken as headings."


def note_joining(draft: Draft, results: tuple[int, ...], header: Line) -> None:
    if len(results) > 1:
        draft.notes.append(
            f"Each row joins {len(results)} columns. To make a table of each, add --split-columns."
        )


def entitle(draft: Draft, above: list[Cell], headings: list[Cell], is_one_of_many: bool) -> None:
    column = without_die(headings[0].text) if headings else ""
    if headings and headings[0].meaning in (Meaning.RESULT, Meaning.DETAIL) and not is_one_of_many:
        column = ""
    draft.die = next(filter(None, (die_in(cell.text) for cell in above[:1])), None)
    draft.title = without_die(above[0].text).lstrip("# ") if above else ""
    if is_one_of_many:
        draft.title = ": ".join(filter(None, (draft.title, column)))
    elif len(headings) == 1:
        draft.column = column
    keep_as_intro(draft, above[1:])


def keep_as_intro(draft: Draft, cells: list[Cell]) -> None:
    for cell in cells:
        draft.intro.append(cell.markdown)
        draft.notes.append(f"{quoted(cell.text)} is not a row, so it joins the introduction.")
