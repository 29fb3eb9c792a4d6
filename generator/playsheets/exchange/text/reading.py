"""Reads the tables in lines of text: a plain list, or rows as they come when copied from a book."""

import io

from playsheets.diagnostics import Place
from playsheets.exchange.drafts import MOST_LINES, Draft, date_refusal, past_limit
from playsheets.exchange.rolls import looks_like_date
from playsheets.exchange.text.layouts import columns_in_turn, straightened
from playsheets.exchange.text.lines import Convert, TextLine, rolls_of, text_lines
from playsheets.exchange.text.lists import read_lists
from playsheets.exchange.text.numbered import is_numbered, read_numbered
from playsheets.exchange.wording import as_markdown


def read_text(text: str, path: str) -> list[Draft]:
    if text.rstrip().count("\n") > MOST_LINES:
        raise past_limit(MOST_LINES, "lines", Place(path))
    numbered = enumerate(io.StringIO(text.rstrip(" \n"), newline="\n"), 1)
    placed = [(line, Place(path, number, 1, len(line), line)) for number, line in numbered]
    return read_lines(text_lines(columns_in_turn(placed)))


def read_lines(lines: list[TextLine], convert: Convert = as_markdown) -> list[Draft]:
    if not lines:
        return []
    _refuse_dates(lines)
    straight = straightened(lines)
    drafts = read_numbered(straight, convert) if is_numbered(straight) else []
    return drafts or read_lists(lines, convert)


def _refuse_dates(lines: list[TextLine]) -> None:
    dated = [(word, line) for line in lines if looks_like_date(word := line.text.split()[0])]
    dated = [(word, line) for word, line in dated if word != line.text and not word.isdecimal()]
    if dated and 2 * (len(dated) + len(rolls_of(lines))) > len(lines):
        word, line = dated[0]
        raise date_refusal(word, line.place)
