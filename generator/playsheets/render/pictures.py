"""A game's emblems and images as data URIs, in the right colour for where they stand."""

import base64
import re
from dataclasses import dataclass, field

from markupsafe import Markup

from playsheets.loading.game import Game
from playsheets.loading.images import media_type
from playsheets.render import drawings
from playsheets.render.colours import BLACK
from playsheets.render.line_work import outlined_raster, outlined_svg

_SVG = "image/svg+xml"


def _data_uri(kind: str, data: bytes) -> str:
    return f"data:{kind};base64,{base64.b64encode(data).decode()}"


@dataclass(frozen=True)
class Pictures:
    game: Game
    ink_saver: bool = False
    for_print: bool = True
    _made: dict[tuple[str, str], str] = field(default_factory=dict)

    def colour(self, accent: str = "") -> str:
        if self.ink_saver:
            return BLACK
        own = self.game.theme.accents.get(accent)
        return (own.colour if own else None) or self.game.theme.colours.accent

    def file(self, name: str, accent: str = "") -> str:
        """An image of the game's folder."""
        key = name, self.colour(accent)
        if key not in self._made:
            kind, data = media_type(name), self.game.read_asset(name)
            if self.ink_saver:
                is_svg = kind == _SVG
                kind, data = (
                    (kind, outlined_svg(data)) if is_svg else ("image/png", outlined_raster(data))
                )
            elif kind == _SVG:
                data = re.sub(rb"(?i)currentcolor", key[1].encode(), data)
            self._made[key] = _data_uri(kind, data)
        return self._made[key]

    def drawing(self, svg: str, accent: str | None = None) -> str:
        """One of our own drawings: in an accent's colour, or else in ink."""
        in_ink = accent is None and not self.ink_saver
        colour = self.game.theme.colours.ink if in_ink else self.colour(accent or "")
        return _data_uri(_SVG, svg.replace("currentColor", colour).encode())

    def emblem_source(self, accent: str = "") -> str:
        """An accent's emblem, else the game's, else ours."""
        own = self.game.theme.accents.get(accent)
        name = (own.emblem if own else "") or self.game.theme.emblem
        return self.file(name, accent) if name else self.drawing(drawings.default_emblem(), accent)

    def emblem(self, accent: str) -> Markup:
        """An <img> of the accent's own emblem, or nothing if it has none."""
        own = self.game.theme.accents.get(accent)
        return (
            self.decoration(self.file(own.emblem, accent), "emblem")
            if own and own.emblem
            else Markup()
        )

    def decoration(self, source: str, css_class: str) -> Markup:
        return Markup('<img class="{}" src="{}" alt="">').format(css_class, source)

    def die(self, face: int, accent: str | None = None) -> Markup:
        """A die showing this face: pips up to six, and a numeral beyond."""
        if face not in drawings.PIPS:
            return Markup('<span class="die-number">{}</span>').format(face)
        source = self.drawing(drawings.die(face), accent)
        return Markup('<img class="die-face" src="{}" alt="{}">').format(source, face)
