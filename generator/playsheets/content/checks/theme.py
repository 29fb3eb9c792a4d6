"""A theme's files must be in the game's folder, and be what they claim to be."""

import io
import struct
from collections.abc import Iterator
from dataclasses import replace

from playsheets.content.game import LoadedGame
from playsheets.content.images import MOST_PIXELS, media_type
from playsheets.content.models.theme import FontFiles
from playsheets.diagnostics import Place, PlaysheetsError, Problem
from playsheets.rules.keys import KeyPath

_FONT_SIGNATURES = (b"\x00\x01\x00\x00", b"OTTO", b"true")


def check(game: LoadedGame) -> Iterator[Problem]:
    theme = game.theme
    images: dict[tuple[str, ...], str] = {
        (key,): getattr(theme, key) for key in ("emblem", "ornament", "cover", "background")
    }
    images |= {("accents", name, "emblem"): each.emblem for name, each in theme.accents.items()}
    for path, name in images.items():
        if name and (problem := image_mistake(game, name)):
            yield replace(problem, place=problem.place or game.place("theme.yaml", *path))
    yield from type_problems(game)


def type_problems(game: LoadedGame) -> Iterator[Problem]:
    """Of the fonts and the stylesheet, which even an empty page uses."""
    theme = game.theme
    fonts: dict[KeyPath, str] = {
        ("extra", index): name for index, name in enumerate(theme.fonts.extra)
    }
    for use, choice in theme.fonts:
        if isinstance(choice, FontFiles):
            fonts |= {(use, face): name for face, name in choice if name or face == "regular"}
    for steps, name in fonts.items():
        if problem := _font_mistake(game, name):
            yield replace(problem, place=game.place("theme.yaml", "fonts", *steps))

    if theme.stylesheet:
        try:
            yield from _stylesheet_problems(game)
        except PlaysheetsError as error:
            place = game.place("theme.yaml", "stylesheet")
            yield from (replace(each, place=each.place or place) for each in error.problems)


def image_mistake(game: LoadedGame, name: str) -> Problem | None:
    kind = media_type(name)
    if not kind or "://" in name:
        message = f'"{name}" is not a PNG, JPEG or SVG file in the game\'s folder'
        return Problem(message, "Copy the picture there, in one of those forms, and give its name.")
    try:
        data = game.read_asset(name)
    except PlaysheetsError as error:
        return error.problems[0]
    return None if kind == "image/svg+xml" else _raster_mistake(name, data)


def _raster_mistake(name: str, data: bytes) -> Problem | None:
    import warnings

    from PIL import Image

    too_large = Problem(f'"{name}" has more than {MOST_PIXELS:,} pixels', "Scale it down.")
    try:
        with warnings.catch_warnings(action="ignore"):
            picture = Image.open(io.BytesIO(data), formats=["PNG", "JPEG"])
        if picture.width * picture.height > MOST_PIXELS:
            return too_large
        picture.load()
    except Image.DecompressionBombError:
        return too_large
    except (OSError, SyntaxError, ValueError):
        return Problem(f'"{name}" cannot be read as a picture', "Save it again, as PNG or JPEG.")
    return None


def _font_mistake(game: LoadedGame, name: str) -> Problem | None:
    from fontTools.ttLib import TTFont, TTLibError

    try:
        data = game.read_asset(name)
        font = TTFont(io.BytesIO(data)) if data.startswith(_FONT_SIGNATURES) else None
        if font is not None and font.getBestCmap() and font["hmtx"]:
            return None
    except PlaysheetsError as error:
        return error.problems[0]
    except (TTLibError, struct.error, LookupError, ValueError, AssertionError):
        pass
    return Problem(f'"{name}" cannot be read as a font', "Use a TTF or OTF file.")


def _stylesheet_problems(game: LoadedGame) -> Iterator[Problem]:
    from playsheets.content.stylesheet import parse_stylesheet, stylesheet_text, url_of, url_tokens

    text = stylesheet_text(game)
    lines = text.split("\n")

    def place(line: int, column: int) -> Place:
        source_line = lines[line - 1] if line <= len(lines) else ""
        path = str(game.asset_path(game.theme.stylesheet))
        return Place(path, line, column, source_line=source_line)

    rules, mistakes = parse_stylesheet(text)
    for mistake in mistakes:
        yield Problem(mistake.message, mistake.hint, place(mistake.line, mistake.column))
    for token in url_tokens(rules):
        if problem := image_mistake(game, url_of(token) or ""):
            yield replace(problem, place=place(token.source_line, token.source_column))
