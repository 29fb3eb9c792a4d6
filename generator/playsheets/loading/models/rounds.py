"""The parts of game.yaml that move with the rounds: awards, and the rivals who share them."""

from pydantic import Field

from playsheets.loading.models.base import Concealable, Model
from playsheets.loading.models.characters import Points
from playsheets.loading.models.identifiers import Id


class Boost(Concealable):
    """A way for one character to multiply a round's award."""

    name: str
    """What it is called."""
    text: str = ""
    """What it takes."""
    cost: Points = 0
    """The points that it costs."""
    times: int = Field(default=2, ge=1, le=10)
    """What the award is multiplied by."""


class Rounds(Model):
    """Every character has a scene; then the round ends, and pays an award."""

    text: str = ""
    """How a round goes."""
    count: int = Field(default=8, ge=1, le=30)
    """How many rounds sheets and plans show. Play may go on past them."""
    first_award: Points = 1
    """The points paid at the end of round 1."""
    award_step: Points = 0
    """How much more each round pays than the one before."""
    boosts: dict[Id, Boost] = {}
    """Ways to multiply an award, by id."""


class Rival(Model):
    """The rival that stands for one trait."""

    name: str
    """Its name."""
    text: str = ""
    """What it is like."""


class InvertedRivals(Model):
    """A variant in which each rival is below zero in its own trait, and drains it from others."""

    name: str
    """What one is called."""
    text: str = ""
    """How they work."""
    score: int = Field(default=-1, ge=-100, le=-1)
    """Where its own trait starts. Points spent on that trait lower it."""
    points: Points
    """The points that it starts with among the other traits."""
    members: dict[Id, Rival] = {}
    """Each one, by trait id."""


class UnitedRival(Model):
    """All the rivals as one. Its every trait matches the highest score or pool at the table."""

    name: str
    """What it is called."""
    text: str = ""
    """How to play it."""
    at_least: Points
    """The lowest that its traits can be."""


class Rivals(Concealable):
    """One opponent for each trait. Each gets every round's award, and must spend it all."""

    name: str
    """What one is called."""
    title: str
    """The heading of their ledger."""
    text: str = ""
    """How they work."""
    points: Points
    """The score that each starts with in its own trait. Its other traits start at zero."""
    members: dict[Id, Rival] = {}
    """Each one, by trait id."""
    inverted: InvertedRivals | None = None
    """The variant that starts below zero."""
    united: UnitedRival | None = None
    """What they become together."""
