"""Looking up the names that game.yaml uses, and placing problems in it."""

from collections.abc import Collection, Iterator

from playsheets.diagnostics import Problem
from playsheets.loading.game import Game
from playsheets.loading.source import Step
from playsheets.rules.suggestions import suggest


class GameFileCheck:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.rules = game.definition

    def problem(self, message: str, hint: str, *path: Step, key: bool = False) -> Problem:
        return Problem(message, hint, self.game.place("game.yaml", *path, key=key))

    def known(
        self, what: str, name: str | None, options: Collection[str], *path: Step, key: bool = False
    ) -> Iterator[Problem]:
        if name is not None and name not in options:
            hint = suggest(name, options, f"{what}s")
            yield self.problem(f'there is no {what} "{name}"', hint, *path, key=key)

    def role(self, name: str | None, *path: Step) -> Iterator[Problem]:
        return self.known("role", name, self.rules.roles, *path)
