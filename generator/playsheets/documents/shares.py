"""Where a long document is cut, so that several workers can each print a share of its pages."""

import math
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal, NamedTuple

# Each share costs a little time, and embeds its own fonts.
_FEWEST_PAGES = 4
_MOST_SHARES = 4
_TABLE_PAGES_FOR_MOST = 32
_FEWEST_ROWS = 200
# Every share lays out whatever is around the table again.
_MOST_OTHER_TAGS = 500


class Cut(NamedTuple):
    """An item that is expected at the head of a page. Layout then shows whether it is."""

    item: int
    """Counted from 0."""
    page: int
    """Counted from 1."""


@dataclass(frozen=True)
class Share:
    """The pages from one cut up to the next. None stands for an end of the document."""

    holder: Literal["body", "tbody"]
    """The items are the children of whichever element of this kind has the most."""
    opening_page: int
    """Where the first item of all is."""
    start: Cut | None
    end: Cut | None


def is_mostly_a_long_table(html: str) -> bool:
    bodies = (part.partition("</tbody>")[0] for part in html.split("<tbody")[1:])
    longest = max(bodies, key=lambda body: body.count("<tr"), default="")
    other_tags = html.count("<") - longest.count("<")
    return longest.count("<tr") >= _FEWEST_ROWS and other_tags <= _MOST_OTHER_TAGS


def shares_of_pages(pages: int) -> tuple[Share, ...]:
    """For a body whose children each take one page. A short one has none."""
    if pages < 2 * _FEWEST_PAGES:
        return ()
    count = min(math.ceil(pages / _FEWEST_PAGES), _MOST_SHARES)
    # The last cut is past the last page, so that no share can run over unnoticed.
    items = (math.ceil(pages * number / count) for number in range(1, count + 1))
    cuts = [None, *(Cut(item, item + 1) for item in items)]
    return tuple(Share("body", 1, *ends) for ends in pairwise(cuts))


def shares_of_rows(rows: int, opening_page: int, on_first: int, on_each: int) -> tuple[Share, ...]:
    """For a table with room for so many rows on its first page, and on each later one."""
    pages = rows / on_each
    if pages < 2 * _FEWEST_PAGES:
        return ()
    count = 2 if pages < _TABLE_PAGES_FOR_MOST else _MOST_SHARES
    whole_pages = (round((rows * n / count - on_first) / on_each) for n in range(1, count))
    cuts = [Cut(on_first + whole * on_each, opening_page + 1 + whole) for whole in whole_pages]
    return tuple(Share("tbody", opening_page, *ends) for ends in pairwise([None, *cuts, None]))
