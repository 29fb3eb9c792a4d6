"""The lines above a table: its title, the heading of its columns and its introduction."""

from playsheets.exchange.drafts import Draft
from playsheets.exchange.headings import Meaning, meaning_of, without_die
from playsheets.exchange.text.lines import Convert, TextLine, is_lower, unwrapped
from playsheets.exchange.wording import as_plain

LONGEST_TITLE = 70


def is_header(text: str) -> bool:
    """Such as `d6 Result` or `Roll Encounter`, but not `1d6 goblins` or `Roll twice`."""
    first, *rest = text.split()
    is_short = len(text) <= LONGEST_TITLE and not text.endswith(".")
    return is_short and meaning_of(first) is Meaning.ROLL and not is_lower(" ".join(rest))


def read_heading(draft: Draft, lines: list[TextLine], convert: Convert) -> None:
    prose: list[str] = []
    for line in lines:
        text = as_plain(convert(line.text)).lstrip("# ")
        if not text:
            continue
        if is_header(text):
            first, *rest = text.split()
            draft.take_die(text)
            column = " ".join(rest).partition(f" {first} ")[0]
            is_generic = meaning_of(column) in (Meaning.RESULT, Meaning.DETAIL)
            draft.column = "" if is_generic else without_die(column)
        elif not (draft.title or prose) and len(text) <= LONGEST_TITLE and text[-1] != ".":
            draft.title = without_die(text)
            draft.take_die(text)
        else:
            prose.append(line.text)
    if prose:
        draft.introduce(convert(unwrapped(prose)))
