"""Lines without rolls: one result to a line, perhaps with bullets, perhaps under titles."""

import re

from playsheets.exchange.drafts import Draft, Entry, quoted
from playsheets.exchange.headings import Meaning, meaning_of
from playsheets.exchange.text.lines import (
    BULLET,
    Convert,
    TextLine,
    is_lower,
    unwrapped,
    without_bullet,
)
from playsheets.exchange.text.titles import LONGEST_TITLE, is_header, read_heading

_MARKED_TITLE = re.compile(r"#+ .*|.*:|.*\(\d*[dD]\d+\)")


def read_lists(lines: list[TextLine], convert: Convert) -> list[Draft]:
    if len(lines) == 1 and lines[0].text.count(", ") > 1 and ". " not in lines[0].text:
        return [_run_on_list(lines[0], convert)]
    is_bulleted = sum(bool(BULLET.match(line.text)) for line in lines) > 1
    titles = _titles_among_bullets(lines) if is_bulleted else _titles(lines)
    parts: list[tuple[list[TextLine], list[list[TextLine]]]] = [([], [])]
    for number, line in enumerate(lines):
        heading, items = parts[-1]
        if number in titles and items:
            parts.append(([line], []))
        elif number in titles:
            heading.append(line)
        elif is_bulleted and items and not BULLET.match(line.text):
            items[-1].append(line)
        else:
            items.append([line])
    return [_list(heading, items, is_bulleted, convert) for heading, items in parts]


def _list(
    heading: list[TextLine], items: list[list[TextLine]], is_bulleted: bool, convert: Convert
) -> Draft:
    draft = Draft()
    read_heading(draft, heading, convert)
    if heading:
        draft.notes.append(f"{quoted(heading[0].text)} is taken as a heading, not as a row.")
    elif not is_bulleted and len(items) > 1:
        first = quoted(items[0][0].text)
        draft.notes.append(f"{first} is taken as a row. If it is a title, end it with a colon.")
    for item in items:
        text = unwrapped(line.text for line in item)
        draft.add(
            Entry(None, convert(without_bullet(text) if is_bulleted else text), item[0].place)
        )
        for line in item[1:]:
            draft.notes.append(f"{quoted(line.text)} has no bullet, so it joins the row above.")
    return draft


def _run_on_list(line: TextLine, convert: Convert) -> Draft:
    draft = Draft(notes=["There is only one line, so it is cut into rows at its commas."])
    for text in line.text.rstrip(",").split(", "):
        draft.add(Entry(None, convert(text), line.place))
    return draft


def _titles_among_bullets(lines: list[TextLine]) -> set[int]:
    """Which lines without a bullet head a list, where the others carry on the item above."""
    titles: set[int] = set()
    for number, line in enumerate(lines[:-1]):
        is_under_title = number == 0 or number - 1 in titles
        is_marked = _MARKED_TITLE.fullmatch(line.text) and not is_lower(line.text)
        if not BULLET.match(line.text) and (is_under_title or line.after_blank or is_marked):
            titles.add(number)
    return titles


def _titles(lines: list[TextLine]) -> set[int]:
    """Which lines are set apart as titles: by punctuation, capitals, indents or empty lines."""
    is_spaced = all(line.after_blank for line in lines[2:])
    opens_marked = bool(_MARKED_TITLE.fullmatch(lines[0].text))
    has_capitals = lines[0].text.isupper() and not any(line.text.isupper() for line in lines[1:3])
    titles: set[int] = set()
    for number, line in enumerate(lines[:-1]):
        after = lines[number + 1]
        is_at_top = len(titles) == number
        is_after_break = is_at_top or line.after_blank
        if len(line.text) <= LONGEST_TITLE and (
            (_MARKED_TITLE.fullmatch(line.text) and (is_after_break or opens_marked))
            or (is_at_top and _is_heading(line.text))
            or (is_after_break and has_capitals and line.text.isupper())
            or (is_after_break and after.indent > line.indent + 1)
            or (is_after_break and after.after_blank and not is_spaced and (titles or not number))
        ):
            titles.add(number)
    return titles


def _is_heading(text: str) -> bool:
    if text.lower() in ("name", "names", "item", "items"):
        return True
    is_generic = meaning_of(text) in (Meaning.RESULT, Meaning.ROLL) and not text[0].isdigit()
    return is_generic or (text[0] in "dD" and is_header(text))
