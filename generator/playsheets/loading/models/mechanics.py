"""The keys of game.yaml that configure the rules. A game may have any of them, or none."""

from typing import Annotated

from pydantic import Field

from playsheets.loading.models.base import Concealable, Model, short_for
from playsheets.loading.models.characters import Characters, Difficulty, Npcs, PointBuy, Rung, Trait
from playsheets.loading.models.dice_mechanics import DiceMechanic
from playsheets.loading.models.identifiers import Id
from playsheets.loading.models.rounds import Rivals, Rounds
from playsheets.loading.models.story import Phase, Role, Seating, Track


class QuickDraw(Concealable):
    """A button on the play page that draws from several tables in one tap."""

    name: str
    """The button's label."""
    tables: list[str] = Field(min_length=1, max_length=20)
    """The ids of the tables, in the order that their results are shown."""


class Mechanics(Model):
    roles: dict[Id, Annotated[Role, short_for("name")]] = {}
    """The parts that players take, by id."""
    seating: Seating | None = None
    """Where the roles sit."""
    phases: dict[Id, Annotated[Phase, short_for("name")]] = {}
    """The stages of the story in order, by id."""
    tracks: dict[Id, Track] = {}
    """Rows of boxes and clocks, by id."""
    dice: DiceMechanic | None = None
    """How the game's dice are rolled and read."""
    traits: dict[Id, Annotated[Trait, short_for("name")]] = {}
    """The scores that characters have, by id."""
    ladder: list[Rung] = []
    """What each score means, from low to high."""
    difficulties: list[Difficulty] = []
    """What each difficulty means, from easy to hard."""
    characters: Characters | None = None
    """What the players' characters are called, and what is written about them."""
    npcs: Npcs | None = None
    """The bounds of everyone else's traits."""
    point_buy: PointBuy | None = None
    """How traits are bought and sold."""
    rounds: Rounds | None = None
    """Rounds, and what each pays."""
    rivals: Rivals | None = None
    """Opponents that grow with the rounds."""
    quick_draws: dict[Id, QuickDraw] = {}
    """One-tap draws for the play page, by id. Without any, it offers each table."""
