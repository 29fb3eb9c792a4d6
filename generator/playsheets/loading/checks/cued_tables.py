"""The tables that game.yaml offers on the play page."""

from collections.abc import Iterator

from playsheets.diagnostics import Problem
from playsheets.loading.checks.game_file import GameFileCheck
from playsheets.loading.game import Game
from playsheets.loading.source import Step


def check(game: Game) -> Iterator[Problem]:
    here = GameFileCheck(game)
    for name, is_secret_use, path in _uses(here):
        yield from here.known("table", name, game.tables, *path)
        if name in game.tables and game.tables[name].secret and not is_secret_use:
            message = f'the table "{name}" is secret, but players would draw on it here'
            yield here.problem(message, "Mark this secret too, or use another table.", *path)


def _uses(here: GameFileCheck) -> Iterator[tuple[str, bool, tuple[Step, ...]]]:
    for key, track in here.rules.tracks.items():
        for path, cue in track.cues.items():
            if cue.table is not None:
                yield cue.table, track.secret, ("tracks", key, *path, "table")
    for key, draw in here.rules.quick_draws.items():
        for index, table in enumerate(draw.tables):
            yield table, draw.secret, ("quick_draws", key, "tables", index)
