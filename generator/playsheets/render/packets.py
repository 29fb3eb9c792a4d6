"""A packet's view as documents to print, and as a page that stands alone in its folder."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import NamedTuple

from markupsafe import Markup

from playsheets.loading.game import Game
from playsheets.project import TEMPLATES
from playsheets.render.documents import Document, PrintOptions
from playsheets.render.forms import slug
from playsheets.render.sheets import masthead, page_document, sheet_document
from playsheets.render.slot_names import slot_names
from playsheets.render.templating import macro, render_template, static_text
from playsheets.render.theme import accent_class, theme_css
from playsheets.rules.recipes.entries import shortened
from playsheets.rules.recipes.view import Entry, PageView, View

_LONGEST_FOOTER = {False: 32, True: 16}
# A sheet has only so many lines. The packet's own pages give the words in full.
_LONGEST_FIELD = 400
# Longer links make squares under 0.35 mm, which a phone reads badly.
_LONGEST_SMALL_CODE = 150
_LARGE_CODE = ".packet-page .masthead-code{width:27mm;height:27mm}"
_NO_PAGE_NUMBERS = "@page{@bottom-right{content:string(footer)}}"
_FRESH_LEAVES = ".packet-page + .packet-page:not(.continues){break-before:right}"


@dataclass(frozen=True)
class Origin:
    """What it takes to make a packet again. Only pages that hide nothing may carry it."""

    seed: str
    summary: str
    link: str | None = None


class Leaf(NamedTuple):
    document: Document
    starts_afresh: bool
    is_form: bool = False
    pages_meant: int | None = None
    """How many pages it takes if none runs over. None where they may flow on freely."""

    @property
    def snug(self) -> Document:
        stylesheets = (*self.document.stylesheets, _own_css("snug.css"))
        return replace(self.document, stylesheets=stylesheets)


@dataclass(frozen=True)
class Booklet:
    """One of a packet's PDFs, as the documents to join."""

    file_name: str
    title: str
    leaves: tuple[Leaf, ...]


@dataclass(frozen=True)
class _Look:
    narrow: bool
    shows_slots: bool
    is_secret: bool

    def name_slots(self, entries: Iterable[Entry]) -> list[str]:
        """Pages that are handed round get as little of this small print as will do."""
        return slot_names(entries, in_full=self.is_secret) if self.shows_slots else []


def booklets(game: Game, view: View, origin: Origin, options: PrintOptions) -> list[Booklet]:
    def booklet(name: str, pages: Sequence[PageView], origin: Origin | None) -> Booklet:
        leaves = tuple(_leaves(game, view.title, pages, origin, options, secret=name == "gm"))
        return Booklet(f"{name}{options.suffix}.pdf", f"{view.title} – {game.title}", leaves)

    if not view.gm_pages:
        return [booklet("packet", view.open_pages, origin)]
    players = [booklet("players", view.open_pages, None)] if view.open_pages else []
    return [booklet("gm", view.gm_pages, origin), *players]


def packet_page(game: Game, view: View, origin: Origin, files: Sequence[str]) -> str:
    def body(pages: Sequence[PageView], origin: Origin | None, secret: bool) -> Markup:
        own = [page for page in pages if page.sheet is None]
        return _body(game, own, origin, PrintOptions(), secret=secret, is_first=True)

    return _standalone(
        game,
        "packet.html",
        f"{view.title} – {game.title}",
        files=files,
        gm_pages=body(view.gm_pages, origin, True),
        open_pages=body(view.open_pages, None if view.gm_pages else origin, False),
    )


def index_page(game: Game, listings: Sequence[object]) -> str:
    return _standalone(game, "index.html", game.words["packet_index"], listings=listings)


def _standalone(game: Game, template: str, title: str, **values: object) -> str:
    css = static_text("blocks.css") + static_text("packet/pages.css") + _own_css("screen.css")
    # A game's stylesheet must not be able to close the <style> element that holds it.
    safe_css = Markup((css + theme_css(game)).replace("</", r"<\/"))
    return render_template(
        f"packets/{template}",
        title=title,
        language=game.definition.language,
        words=game.words,
        css=safe_css,
        **values,
    )


def _leaves(
    game: Game,
    title: str,
    pages: Sequence[PageView],
    origin: Origin | None,
    options: PrintOptions,
    *,
    secret: bool,
) -> Iterator[Leaf]:
    # The GM keeps all of their pages, so those may share leaves.
    apart = options.duplex and not secret
    css = static_text("packet/pages.css") + _own_css("print.css") + _FRESH_LEAVES * apart
    css += _NO_PAGE_NUMBERS * (origin is None)
    css += _own_css("large-print.css") * options.large_print
    css += _LARGE_CODE * bool(origin and len(origin.link or "") > _LONGEST_SMALL_CODE)
    for sheet, neighbours in groupby(pages, lambda page: page.sheet if page.sheet else ""):
        run = list(neighbours)
        if not sheet:
            body = _body(game, run, origin, options, secret=secret, is_first=run[0] is pages[0])
            document = page_document(
                game, title, body, options, name="the packet", stylesheets=(css,)
            )
            blanks = sum(not page.continues for page in run[1:]) * apart
            yield Leaf(
                replace(document, lenient_glyphs=True),
                apart and not run[0].continues,
                pages_meant=None if options.large_print else len(run) + blanks,
            )
        # A saved packet may name a sheet that the game has since lost, or made secret.
        elif sheet in game.sheets and (secret or not game.sheets[sheet].secret):
            for page in run:
                values = {
                    slug(name): shortened(text, _LONGEST_FIELD) for name, text in page.fill.items()
                }
                form = sheet_document(game, sheet, options, with_secrets=secret, values=values)
                yield Leaf(replace(form, max_pages=None), apart and not page.continues, True)


def _body(
    game: Game,
    pages: Sequence[PageView],
    origin: Origin | None,
    options: PrintOptions,
    *,
    secret: bool,
    is_first: bool,
) -> Markup:
    parts = []
    for page in pages:
        opening = origin if is_first and page is pages[0] else None
        accent = page.role if page.role in game.theme.accents else ""
        head = masthead(
            game,
            page.title,
            options,
            subtitle=re.sub(r"([!-/:-@\[-`{-~])", r"\\\1", page.subtitle),
            accent=accent or "",
            secret=secret,
            qr_url=opening.link if opening else None,
        )
        label = f"{game.words['packet_seed']}: {origin.seed}" if origin else page.title
        footer = shortened(label, _LONGEST_FOOTER[options.large_print])
        parts.append(
            macro("packets/parts.html", "page")(
                page,
                head,
                accent_class(accent or ""),
                f"{game.words['sheet_gm_only']} · {footer}" if secret else footer,
                opening.summary if opening else "",
                _Look(options.large_print, shows_slots=origin is not None, is_secret=secret),
            )
        )
    return Markup().join(parts)


def _own_css(name: str) -> str:
    return (TEMPLATES / "packets" / name).read_text(encoding="utf-8")
