"""A game's decks as documents to print, the secret ones apart."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Literal

from markupsafe import Markup

from playsheets.content.blocks.scope import Scope
from playsheets.content.card_sizes import sides_of
from playsheets.content.game import LoadedGame
from playsheets.content.models.cards import Back, Deck
from playsheets.diagnostics import PlaysheetsError, Problem
from playsheets.documents.cards import faces, geometry
from playsheets.documents.cards.art import art_classes, art_stylesheet
from playsheets.documents.cards.geometry import Box
from playsheets.documents.cards.pieces import Piece, pieces_of
from playsheets.documents.document import Document, PrintOptions
from playsheets.documents.fonts import font_faces
from playsheets.documents.html import scope_for, to_html
from playsheets.documents.pictures import Pictures
from playsheets.documents.templating import render_template, static_text
from playsheets.documents.theme import print_stylesheets

_CLEAR_EDGE = 10.0
# Bleed is for a print shop, whose machines reach closer to the edge.
_CLEAR_EDGE_WITH_BLEED = 4.0
_LEADING = 1.15

Side = Literal["front", "back", "sign", "chit"]
"""A sign is the side of a tent that the other players see."""
Fold = Literal["side", "top"] | None


@dataclass(frozen=True)
class Placed:
    """A piece on a page: where to cut, and the one or two faces within."""

    piece: Piece
    number: int
    cut: Box
    faces: tuple[tuple[Side, Box], ...]


@dataclass(frozen=True)
class Page:
    placed: tuple[Placed, ...] = ()
    marks: tuple[Box, ...] = ()
    is_reverse: bool = False


def cut_out_documents(game: LoadedGame, options: PrintOptions) -> dict[str, list[Document]]:
    """One document for each deck, under the stem of the file that holds it, such as `gm-cards`."""
    files = cut_out_files(game, options)
    return {stem: [compose() for compose in decks] for stem, decks in files.items()}


def cut_out_files(
    game: LoadedGame, options: PrintOptions
) -> dict[str, list[Callable[[], Document]]]:
    """The same, with each document yet to be composed."""
    files: dict[str, list[Callable[[], Document]]] = {}
    for deck_id, pieces, scope in decks_of(game, options):
        stem = "gm-" * scope.in_secret + scope.game.cards[deck_id].kind
        files.setdefault(stem, []).append(partial(_document, deck_id, pieces, scope, options))
    return files


def decks_of(game: LoadedGame, options: PrintOptions) -> Iterator[tuple[str, list[Piece], Scope]]:
    """Each deck's open pieces, and then each one's secret pieces, in a scope that says which."""
    for owner, is_secret in ((game.for_players(), False), (game, True)):
        for deck_id, deck in owner.cards.items():
            scope = replace(scope_for(owner, options), in_secret=deck.secret)
            pieces = [
                p for p in pieces_of(deck_id, scope) if (p.secret or deck.secret) == is_secret
            ]
            if pieces:
                yield deck_id, pieces, replace(scope, in_secret=is_secret)


def _document(deck_id: str, pieces: list[Piece], scope: Scope, options: PrintOptions) -> Document:
    game, deck = scope.game, scope.game.cards[deck_id]
    if any(piece.back for piece in pieces):
        # One card with a back gives them all one, or the rest would be bare on that side.
        deck = deck.model_copy(update={"back": deck.back or Back()})
        pieces = [replace(piece, back=piece.back or deck.back) for piece in pieces]
    width, height = options.leaf.upright.sideways
    smallest = _smallest_type(options)
    bleed = geometry.BLEED if options.bleed else 0
    advice = game.words[_advice(deck, options)]
    credit = game.credit or game.title
    warning = scope.word("gm_only") if scope.in_secret else ""

    line = smallest * faces.MM_PER_POINT
    letters = (width - 2 * geometry.SIDE_MARGIN) / (line * faces.LETTER_WIDTH)
    edge = _CLEAR_EDGE_WITH_BLEED if options.bleed else _CLEAR_EDGE
    top, bottom = (
        edge
        + math.ceil(len(text) / letters) * line * _LEADING
        + geometry.MARK_LENGTH
        + geometry.MARK_GAP
        for text in (f"{warning}   {deck.title}   {advice}", credit)
    )
    across = geometry.usable_width(width, bleed)
    room = Box((width - across) / 2, top, across, height - top - bottom)
    slots = _slots(deck, room, bleed, options)
    if not slots:
        raise PlaysheetsError(_no_room(game, deck_id, _fold(deck, options)))

    _, face = _faces(deck, _fold(deck, options), slots[0])[0]
    return deck_document(
        deck_id,
        pieces,
        scope,
        options,
        "cards/pages.html",
        Box(0, 0, width, height),
        face,
        pages=list(_pages(deck, pieces, slots, bleed, options)),
        fold=_fold(deck, options),
        has_backs=bool(deck.back),
        edge=edge,
        bleed=bleed,
        advice=advice,
        credit=credit,
        warning=warning,
    )


def deck_document(
    deck_id: str,
    pieces: list[Piece],
    scope: Scope,
    options: PrintOptions,
    template: str,
    paper: Box,
    face: Box,
    **values: object,
) -> Document:
    """The pieces at the size of `face`, on pages that the template makes from the values."""
    game, deck = scope.game, scope.game.cards[deck_id]
    locate = partial(game.place, f"cards/{deck_id}.yaml")
    smallest, art = _smallest_type(options), art_classes(pieces)
    pictures = Pictures(game, options.ink_saver)
    shared = {"label": locate("title" if deck.label is None else "label"), "note": locate("note")}
    places = dict.fromkeys([*shared.values(), *(piece.place for piece in pieces if piece.place)])
    body = render_template(
        template,
        scope=scope,
        pictures=pictures,
        html=partial(to_html, game=game, options=options),
        deck=deck,
        paper=paper,
        smallest=smallest,
        art=art,
        shared_places=shared,
        places={place: number for number, place in enumerate(places)},
        zones=faces.deck_zones(
            pieces, face.width, face.height, smallest, picture=deck.kind == "cards"
        ),
        **values,
    )
    title = f"{deck.title} – {game.title}"
    page = render_template("print/page.html", game=game, title=title, credit="", body=Markup(body))
    # The faces are sized for large print already, and its stylesheet would stop them shrinking.
    stylesheets = print_stylesheets(
        game,
        replace(options, large_print=False),
        static_text("cards.css"),
        f"@page{{size:{paper.width:g}mm {paper.height:g}mm}}",
        art_stylesheet(art, pictures),
    )
    return Document(
        f'deck "{deck.title}"',
        title,
        str(page),
        stylesheets,
        font_faces(game),
        place=locate("title"),
        places=tuple(places),
    )


def _no_room(game: LoadedGame, deck_id: str, fold: Fold) -> Problem:
    deck, locate = game.cards[deck_id], partial(game.place, f"cards/{deck_id}.yaml")
    if deck.size == "medium":
        message = f'the deck "{deck.title}" has no room between its title and the game\'s credit'
        return Problem(message, "Shorten one or the other.", locate("title"))
    hint = "Choose a smaller size, or shorten the deck's title or the game's credit."
    if fold and deck.kind == "cards":
        hint += " With --duplex, a back takes no room beside its front."
    return Problem(
        f'the deck "{deck.title}" has no room on a page at this size', hint, locate("size")
    )


def _smallest_type(options: PrintOptions) -> float:
    return faces.SMALLEST_LARGE_TYPE if options.large_print else faces.SMALLEST_TYPE


def _advice(deck: Deck, options: PrintOptions) -> str:
    if deck.kind == "tents":
        return "cards_tent"
    if options.duplex:
        return "cards_duplex"
    return "cards_fold" if deck.back else "cards_cut"


def _fold(deck: Deck, options: PrintOptions) -> Fold:
    if deck.kind == "tents":
        # Half a page's height is too little for large print, so those stand like an open book.
        return "side" if options.large_print else "top"
    return "side" if deck.back and not options.duplex else None


def _slots(deck: Deck, room: Box, bleed: float, options: PrintOptions) -> list[Box]:
    width, height = sides_of(deck.kind, deck.size)
    if options.large_print:
        width, height = geometry.LARGE_PRINT_FACES[deck.kind]
    fold = _fold(deck, options)
    width, height = width * (2 if fold == "side" else 1), height * (2 if fold == "top" else 1)
    if options.large_print:
        # These sizes match no sleeve, so they may give way to a long credit.
        height = min(height, max(room.height - 2 * bleed, 0.7 * height))
    return geometry.slots(room, width, height, bleed)


def _pages(
    deck: Deck, pieces: Sequence[Piece], slots: Sequence[Box], bleed: float, options: PrintOptions
) -> Iterator[Page]:
    fold = _fold(deck, options)
    page_width = options.leaf.upright.sideways.width
    for start in range(0, len(pieces), len(slots)):
        run = zip(enumerate(pieces[start : start + len(slots)], start + 1), slots, strict=False)
        fronts = [
            Placed(piece, number, cut, _faces(deck, fold, cut)) for (number, piece), cut in run
        ]
        yield _page(fronts, bleed, is_reverse=False)
        if options.duplex:
            # A deck without backs gets blank ones, or its next page would land on this one's back.
            behind = ((front, front.cut.mirrored(page_width)) for front in fronts if deck.back)
            backs = [replace(front, cut=cut, faces=(("back", cut),)) for front, cut in behind]
            yield _page(backs, bleed, is_reverse=True)


def _faces(deck: Deck, fold: Fold, cut: Box) -> tuple[tuple[Side, Box], ...]:
    if fold == "top":
        outside, inside = cut.stacked()
        return ("sign", outside), ("front", inside)
    if fold == "side":
        front, back = cut.side_by_side()
        return ("front", front), ("sign" if deck.kind == "tents" else "back", back)
    return (("chit" if deck.kind == "chits" else "front", cut),)


def _page(placed: list[Placed], bleed: float, *, is_reverse: bool) -> Page:
    marks = geometry.crop_marks([each.cut for each in placed], bleed) if placed else ()
    return Page(tuple(placed), tuple(marks), is_reverse)
