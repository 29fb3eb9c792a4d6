"""The parts of game.yaml that describe characters: traits, what scores mean, what they cost."""

from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from playsheets.loading.models.base import Concealable, Model, short_for
from playsheets.loading.models.identifiers import Id

Points = Annotated[int, Field(ge=0, le=1000)]


class Trait(Model):
    """A score that every character has."""

    name: str
    """The trait's name."""
    text: str = ""
    """What it covers."""


class Rung(Model):
    """What a score, or a run of scores, means."""

    score: str
    """The score as printed, such as `3`, `6-7` or `8+`."""
    name: str
    """That level in a word or two."""
    text: str = ""
    """What it means in any trait."""
    examples: dict[Id, str] = {}
    """What it looks like in each trait, by trait id."""


class Difficulty(Model):
    """Guidance on when to ask for one difficulty."""

    target: int = Field(ge=1, le=100)
    """The difficulty."""
    name: str
    """That level in a word or two."""
    text: str = ""
    """When to use it."""
    examples: dict[Id, str] = {}
    """Tasks that hard, by trait id."""


class Detail(Model):
    """Something that a player writes about their character."""

    name: str
    """Its label."""
    text: str = ""
    """The question that it answers."""


class Characters(Model):
    """The players' characters."""

    name: str = "Character"
    """What the game calls one."""
    most: int = Field(default=6, ge=1, le=12)
    """How many one game can have."""
    details: dict[Id, Annotated[Detail, short_for("name")]] = {}
    """What a player writes down besides a name, by id."""
    questions: list[str] = []
    """Questions that bring a character to life."""


class Npcs(Concealable):
    """The bounds of an ordinary person's traits, for sheets and recipes to refer to."""

    least_points: Points
    """The fewest points in all their traits together."""
    most_points: Points
    """The most points in all their traits together."""
    highest: Points
    """The highest that any one trait goes."""


def _never_as_none(fee: Any) -> Any:
    return None if fee == "never" else fee


Fee = Annotated[
    Points | None, BeforeValidator(_never_as_none, json_schema_input_type=int | str | None)
]


class FeeByTrait(Model):
    """A fee for each kind of trait: a number of points, or `never` if it is not allowed."""

    best: Fee = 0
    """For the character's best trait."""
    ordinary: Fee = 0
    """For a trait that is neither best nor worst."""
    worst: Fee = 0
    """For the character's worst trait."""


class FeeSchedule(Model):
    """What it costs, on top of the points moved, to change traits in one direction."""

    name: str = ""
    """The game's word for this fee."""
    between_scenes: FeeByTrait = FeeByTrait()
    """The fees between scenes."""
    mid_scene: FeeByTrait = FeeByTrait()
    """The fees during a scene."""


class Fees(Model):
    """One transaction pays at most one fee of each kind: the highest that applies."""

    raising: FeeSchedule = FeeSchedule()
    """For moving points from the pool into traits."""
    selling: FeeSchedule = FeeSchedule()
    """For moving points from traits into the pool. It is paid before the points arrive."""


class Spend(Concealable):
    """Something else that points buy."""

    name: str
    """What it is called."""
    text: str = ""
    """What it does."""
    cost: Points = 1
    """What it costs."""
    gift: bool = False
    """Whether it lets a player hand points to another."""


class Unlock(Concealable):
    """What a high score lets a character do."""

    trait: Id
    """The trait's id."""
    score: Points
    """The lowest score that unlocks it."""
    name: str
    """What it is called."""
    text: str = ""
    """What it does."""
    cost: Points = 0
    """What each use costs."""


class Reset(Concealable):
    """A flat price for bringing a trait from below zero to zero."""

    trait: Id
    """The trait's id."""
    cost: Points = 1
    """What it costs, however low the score."""
    name: str
    """What it is called."""
    text: str = ""
    """What it looks like in the story."""


class PointBuy(Model):
    """Traits are bought with points, one for one, from a pool."""

    name: str = "Points"
    """What the points are called."""
    points: Points
    """The points for a first sketch of the character."""
    more_points: Points = 0
    """The points that follow once the best and worst traits are named."""
    most_at_zero: int | None = Field(default=None, ge=0)
    """How many traits may start at zero. Leave it out for any number."""
    best: str = "Best trait"
    """What the sketch's highest trait is called."""
    worst: str = "Worst trait"
    """What the sketch's lowest trait is called."""
    fees: Fees = Fees()
    """What changing traits costs once play has begun."""
    spends: dict[Id, Spend] = {}
    """What else points buy, by id."""
    unlocks: dict[Id, Unlock] = {}
    """What high scores allow, by id."""
    resets: dict[Id, Reset] = {}
    """Flat prices for traits below zero, by id. Other traits are bought point by point."""
