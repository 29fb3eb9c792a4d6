"""Adds to a sheet's HTML what only a screen has: links to headings, dice, and room to scroll.

The patterns match only the blocks' own markup, since an author's text arrives escaped.
"""

import re
from collections.abc import Mapping, Sequence
from html import unescape
from itertools import count
from typing import Any

from markupsafe import Markup

from playsheets.loading.game import Game
from playsheets.render.templating import macro
from playsheets.site.web.narrow_tables import fitted

_ROLLER = re.compile("<div data-roller></div>")
_HEADING = re.compile(r'(<h([2-6])\b[^>]* id="([^"]+)"[^>]*>)(.*?)(</h\2>)', re.S)
_TABLE = re.compile(r"<table\b[^>]*>.*?</table>", re.S)
_TABLE_ID = re.compile(r'<table\b[^>]* data-table="([^"]+)"')


def for_screen(body: Markup, game: Game, roll_inputs: Sequence[Mapping[str, Any]]) -> Markup:
    places = count(1)
    placed_roller = macro("pages/roller.html", "placed_roller")
    html = _HEADING.sub(_linked_heading, str(body))
    html = _TABLE.sub(lambda table: _handy_table(table[0], game), html)
    html = _ROLLER.sub(lambda _: str(placed_roller(game.words, roll_inputs, next(places))), html)
    return Markup(html)


def _linked_heading(heading: re.Match[str]) -> str:
    if "<a " in heading[4] or "<input " in heading[4]:
        return heading[0]
    return heading.expand(r'\1<a class="heading-link" href="#\3">\4</a>\5')


def _handy_table(html: str, game: Game) -> str:
    button = ""
    if table_id := _TABLE_ID.match(html):
        table = game.tables[unescape(table_id[1])]
        button = str(macro("pages/roller.html", "table_button")(game.words, table.title))
    return button + fitted(html)
