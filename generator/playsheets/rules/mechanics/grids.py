"""A game's dice mechanic, and its whole odds as grids."""

from importlib import import_module
from typing import Protocol, cast

from playsheets.rules.mechanics.inputs import Input, Values
from playsheets.rules.mechanics.results import Grid, GridRow, Odds, Result
from playsheets.rules.mechanics.wording import Config, percent

__all__ = ["Grid", "GridRow", "Mechanic", "mechanic_name", "mechanic_of", "odds_grids", "percent"]


class Mechanic(Protocol):
    """What the module of each dice mechanic provides."""

    def inputs(self, game: Config) -> tuple[Input, ...]: ...

    def roll(self, game: Config, values: Values, seed: str) -> Result: ...

    def odds(self, game: Config, values: Values) -> Odds: ...

    def grids(self, game: Config) -> tuple[Grid, ...]: ...


def mechanic_name(game: Config) -> str:
    return str(game["dice"]["mechanic"]) if game.get("dice") else "free_dice"


def mechanic_of(game: Config) -> Mechanic:
    # The loader's models allow only the names of this package's dice mechanics.
    return cast(Mechanic, import_module(f"{__package__}.{mechanic_name(game)}"))


def odds_grids(game: Config) -> tuple[Grid, ...]:
    return mechanic_of(game).grids(game)
