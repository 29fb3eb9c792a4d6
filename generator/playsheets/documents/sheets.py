"""A sheet as the body of a web page, and as a document to print."""

import math
import unicodedata
from collections.abc import Mapping
from dataclasses import replace
from weakref import WeakKeyDictionary

from markupsafe import Markup

from playsheets.content.blocks.scope import Scope
from playsheets.content.blocks.sheet_page import page_head, sheet_page
from playsheets.content.game import LoadedGame
from playsheets.diagnostics import Place
from playsheets.documents.art import background_css
from playsheets.documents.compact import kept_legible
from playsheets.documents.document import Document, FieldValues, PrintOptions
from playsheets.documents.fonts import font_faces
from playsheets.documents.html import scope_for, to_html
from playsheets.documents.own_stylesheet import own_stylesheet
from playsheets.documents.qr import page_url, qr_image
from playsheets.documents.shares import is_mostly_a_long_table
from playsheets.documents.templating import render_template, static_text
from playsheets.documents.theme import print_stylesheets
from playsheets.page.nodes import Node, field_values
from playsheets.page.papers import DEFAULT_PAPER
from playsheets.page.shapes import PANELS, Shape, line_width, page_size
from playsheets.rules.characters.character import Character

_CLEAR_EDGE = 10.0
# The footer's letters to a line, its fewest lines, and millimetres from line to line.
_FOOTER = {False: (100, 2, 3.3), True: (38, 3, 6.8)}
# A sheet's HTML is the same on every paper.
_BODIES: WeakKeyDictionary[LoadedGame, dict[object, tuple[Markup, FieldValues]]] = (
    WeakKeyDictionary()
)


def masthead(
    game: LoadedGame,
    title: str,
    options: PrintOptions,
    *,
    subtitle: str = "",
    kicker: str = "",
    secret: bool = False,
    qr_url: str | None = None,
) -> Markup:
    """A page's <h1>, with its emblem and labels."""
    head = page_head(
        scope_for(game, options),
        title,
        subtitle=subtitle,
        kicker=kicker,
        secret=secret,
        qr_image=qr_image(qr_url) if qr_url else "",
    )
    return to_html(head, game, options)


def page_document(
    game: LoadedGame,
    title: str,
    body: Markup,
    options: PrintOptions,
    *,
    name: str = "",
    stylesheets: tuple[str, ...] = (),
    max_pages: int | None = None,
    place: Place | None = None,
    shape: Shape = "portrait",
) -> Document:
    """Any body on the game's paper, over its footer. Start each part of it with a masthead."""
    letters, fewest, leading = _FOOTER[options.large_print]
    if shape != "portrait":
        stylesheets = (static_text(f"shapes/{shape}.css"), *stylesheets)
        fewest = 1
    credit = game.credit or game.title
    width = sum(2 if unicodedata.east_asian_width(letter) == "W" else 1 for letter in credit)
    lines = max(fewest, math.ceil(width / letters * line_width("portrait") / line_width(shape)))
    margin = _CLEAR_EDGE + lines * leading + 0.9
    paper = f"{page_size(options.leaf.upright, shape).css}@page{{margin-bottom:{margin:.1f}mm}}"
    full_title = title if game.title in title else f"{title} – {game.title}"
    html = render_template("print/page.html", game=game, title=full_title, credit=credit, body=body)
    return Document(
        name=name or f'"{title}"',
        title=full_title,
        html=str(html),
        stylesheets=print_stylesheets(game, options, paper, *stylesheets),
        fonts=font_faces(game),
        max_pages=None if options.large_print else max_pages,
        place=place,
        shape=shape,
    )


def empty_document(game: LoadedGame, options: PrintOptions) -> Document:
    """With the fonts and styles that all of the game's documents share."""
    return page_document(game, game.title, Markup(), options)


def sheet_document(
    game: LoadedGame,
    sheet_id: str,
    options: PrintOptions,
    *,
    with_secrets: bool = False,
    to_fold: bool = False,
) -> Document:
    """An open sheet has its secret blocks only if asked. To fold, it is set on half pages."""
    return sheet_form(game, sheet_id, options, with_secrets=with_secrets, to_fold=to_fold)[0]


def sheet_form(
    game: LoadedGame,
    sheet_id: str,
    options: PrintOptions,
    *,
    with_secrets: bool = False,
    to_fold: bool = False,
    values: Mapping[str, object] | None = None,
    character: Character | None = None,
    link: str = "",
) -> tuple[Document, FieldValues]:
    """A sheet with room for these values, and all its fields with what goes in each.

    Its QR code opens `link`, or else the play page.
    """
    sheet = game.sheets[sheet_id]
    made = {} if values or character or link else _BODIES.setdefault(game, {})
    variant = replace(options, paper=DEFAULT_PAPER, duplex=False, bleed=False)
    key = sheet_id, with_secrets, to_fold, variant
    if key not in made:
        scope = Scope.start(
            game,
            on_paper=True,
            large_print=options.large_print,
            with_secrets=with_secrets,
            values=values,
            character=character,
        )
        url = link or (options.base_url and page_url(options.base_url, game.id, "play.html"))
        page = sheet_page(scope, sheet_id, qr_image(url) if url else "", to_fold=to_fold)
        made[key] = to_html(page, game, options), field_values(page)
    body, fields = made[key]
    shape, most = options.shape("half" if to_fold else sheet.page), None if to_fold else sheet.pages
    is_compact = sheet.compact and not options.large_print
    document = page_document(
        game,
        sheet.title,
        body,
        options,
        name=f'sheet "{sheet.title}"',
        stylesheets=(background_css(game, sheet, options), static_text("compact.css") * is_compact),
        # Even one panel takes both sides of a leaf.
        max_pages=PANELS * (most + most % 2) if most and shape == "trifold" else most,
        shape=shape,
        place=game.place(f"sheets/{sheet_id}.yaml", "pages" if sheet.pages else "title"),
    )
    if is_compact:
        document = replace(document, stylesheets=tuple(map(kept_legible, document.stylesheets)))
    is_long = is_mostly_a_long_table(body) and can_be_shared(game, document, options)
    return replace(document, is_secret=with_secrets or sheet.secret, has_long_table=is_long), fields


def can_be_shared(game: LoadedGame, document: Document, options: PrintOptions) -> bool:
    """Not if one page depends on the others, by a budget, a fold, a link or a count in CSS."""
    return (
        document.max_pages is None
        and document.shape != "trifold"
        and 'href="#' not in document.html
        and "counter" not in own_stylesheet(game, options).lower()
    )


def web_page(game: LoadedGame, sheet_id: str) -> Node:
    """Whatever secrets the game still holds are in closed <details>."""
    return sheet_page(Scope.start(game, on_paper=False, with_secrets=True), sheet_id)


def sheet_body(game: LoadedGame, sheet_id: str) -> Markup:
    return to_html(web_page(game, sheet_id), game)
