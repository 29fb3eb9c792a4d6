"""The PDFs that a game gets, and what goes into each."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import chain
from typing import Literal

from playsheets.content.game import LoadedGame
from playsheets.content.models.sheet import Sheet
from playsheets.diagnostics import PlaysheetsError, Problem
from playsheets.documents.books import book_document, is_half
from playsheets.documents.cards.documents import cut_out_files
from playsheets.documents.document import Document, PrintOptions
from playsheets.documents.downloads import Download
from playsheets.documents.sheets import sheet_document

Binding = Literal["loose", "kit", "booklet", "folded"]
_TITLES = {
    "kit": "print_kit",
    "players-kit": "gm_print_players_kit",
    "booklet": "print_booklet",
    "gm-booklet": "gm_print_booklet",
}


@dataclass(frozen=True, eq=False)
class Piece:
    """One document. It is laid out once, however many PDFs it goes into."""

    compose: Callable[..., Document]
    sheet: Sheet | None = None
    secret: bool = False

    @cached_property
    def document(self) -> Document:
        return self.compose()


@dataclass(frozen=True, eq=False)
class PlannedPdf:
    game: LoadedGame
    options: PrintOptions
    download: Download
    pieces: tuple[Piece, ...]
    binding: Binding = "loose"


def plan_pdfs(game: LoadedGame, options: PrintOptions) -> list[PlannedPdf]:
    """Every PDF of one edition: one paper, in one variant."""
    players = game.for_players()
    open_pieces = {
        name: Piece(partial(sheet_document, players, name, options), sheet)
        for name, sheet in players.sheets.items()
    }
    secret_pieces = {
        name: Piece(partial(sheet_document, game, name, options, with_secrets=True), sheet, True)
        for name, sheet in game.sheets.items()
        if sheet.secret or sheet.has_secret_blocks
    }
    plan = list(_bound(game, options, list(open_pieces.values()), list(secret_pieces.values())))
    for name, sheet in game.sheets.items():
        if name in open_pieces:
            plan.append(_planned(players, options, name, sheet.title, [open_pieces[name]], name))
        if name in secret_pieces:
            file = name if sheet.secret else f"{name}-gm"
            plan.append(_planned(game, options, file, sheet.title, [secret_pieces[name]], name))
    return [*plan, *cut_outs(game, options), *_books(game, options)]


def _books(game: LoadedGame, options: PrintOptions) -> Iterator[PlannedPdf]:
    for name, book in game.books.items():
        if not book.secret:
            yield from _book(game.for_players(), options, name, name)
        if book.secret or book.has_secret_parts:
            yield from _book(game, options, name, name if book.secret else f"{name}-gm")


def _book(game: LoadedGame, options: PrintOptions, book_id: str, name: str) -> Iterator[PlannedPdf]:
    book = game.books[book_id]
    secret = book.secret or book.has_secret_parts
    whole = Piece(partial(book_document, game, book_id, options), secret=secret)
    to_fold = replace(whole, compose=partial(book_document, game, book_id, options, to_fold=True))
    files: list[tuple[str, Piece, Binding]] = [(name, whole, "loose")]
    if not options.large_print:
        files.append((f"{name}-booklet", whole if is_half(book) else to_fold, "folded"))
    for file, piece, binding in files:
        download = Download(
            game=game.id,
            name=file,
            title=book.title,
            paper=options.paper,
            path=f"{game.id}/pdf/{options.paper}/{file}{options.suffix}.pdf",
            secret=secret,
            variant=options.suffix,
            sides="short-edge" if binding == "folded" else options.sides,
            book=book_id,
        )
        yield PlannedPdf(game, options, download, (piece,), binding)


def _bound(
    game: LoadedGame, options: PrintOptions, open_pieces: list[Piece], secret_pieces: list[Piece]
) -> Iterator[PlannedPdf]:
    volumes: list[tuple[str, Binding, list[Piece]]] = [("kit", "kit", open_pieces + secret_pieces)]
    if game.has_secrets:
        volumes.append(("players-kit", "kit", open_pieces))
    # A booklet halves its pages, which would undo large print.
    if not options.large_print:
        volumes.append(("booklet", "booklet", open_pieces))
        volumes.append(("gm-booklet", "booklet", secret_pieces))
    for name, binding, pieces in volumes:
        if chosen := [piece for piece in pieces if getattr(piece.sheet, binding)]:
            if binding == "booklet":
                chosen = list(map(_legible_when_folded, chosen))
            # A cover names the sheets that are printed apart, and an open one may name no secret.
            owner = game if any(piece.secret for piece in chosen) else game.for_players()
            yield _planned(owner, options, name, game.words[_TITLES[name]], chosen, binding=binding)


def _legible_when_folded(piece: Piece) -> Piece:
    """A booklet shrinks whole pages, and a compact sheet's type has no size to spare."""
    if piece.sheet and piece.sheet.compact and piece.sheet.page != "half":
        return replace(piece, compose=partial(piece.compose, to_fold=True))
    return piece


def cut_outs(game: LoadedGame, options: PrintOptions) -> Iterator[PlannedPdf]:
    for name, decks in cut_out_files(game, options).items():
        is_secret = name.startswith("gm-")
        pieces = [Piece(deck, secret=is_secret) for deck in decks]
        title = game.words[f"{'gm_' * is_secret}cards_{name.removeprefix('gm-')}"]
        yield _planned(game if is_secret else game.for_players(), options, name, title, pieces)


def _planned(
    game: LoadedGame,
    options: PrintOptions,
    name: str,
    title: str,
    pieces: Sequence[Piece],
    sheet: str | None = None,
    binding: Binding = "loose",
) -> PlannedPdf:
    variant = options.suffix if pieces[0].sheet else options.cut_out_suffix
    # Booklets and cut-outs lie on their side, so their backs match across the short edge.
    is_sideways = binding == "booklet" or (options.duplex and not pieces[0].sheet)
    if sheet and (shape := options.shape(game.sheets[sheet].page)) != "portrait":
        is_sideways = shape == "trifold" or (shape == "landscape" and options.duplex)
    download = Download(
        game=game.id,
        name=name,
        title=title,
        paper=options.paper,
        path=f"{game.id}/pdf/{options.paper}/{name}{variant}.pdf",
        sheet=sheet,
        secret=any(piece.secret for piece in pieces),
        variant=variant,
        sides="short-edge" if is_sideways else options.sides,
    )
    return PlannedPdf(game, options, download, tuple(pieces), binding)


def combine(plans: Iterable[list[PlannedPdf]]) -> list[PlannedPdf]:
    """Each file once. A sheet named like another's GM copy or variant would overwrite it."""
    by_path: dict[str, PlannedPdf] = {}
    for planned in chain.from_iterable(plans):
        pdf, twin = planned.download, by_path.setdefault(planned.download.path.lower(), planned)
        if twin.download != pdf:
            name = max(pdf.sheet or "", twin.download.sheet or "", key=len)
            raise PlaysheetsError(
                Problem(
                    f'a sheet cannot be called "{name}": another PDF has that name',
                    f"Rename the file, say to {name}-sheet.yaml.",
                    planned.game.place(f"sheets/{name}.yaml"),
                )
            )
    return list(by_path.values())
