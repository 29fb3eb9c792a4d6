"""The `dice` key of game.yaml: one model for each dice mechanic."""

from typing import Annotated, Literal

from pydantic import Field

from playsheets.loading.models.base import Model
from playsheets.loading.models.identifiers import Id

Marks = dict[Id, Annotated[int, Field(ge=1, le=100)]]


class Term(Model):
    """The game's own word for one of a roll's inputs."""

    input: Id
    """What to type before the = sign, in `roll` and `odds`."""
    name: str
    """What sheets and pages call it."""


class Outcome(Model):
    """One way that a roll can turn out."""

    name: str
    """The result in a word or two."""
    text: str = ""
    """What happens."""
    narrator: Id | None = None
    """The id of the role that tells it."""
    marks: Marks = {}
    """Boxes to mark, by track id."""


class FaceOutcome(Outcome):
    """What the highest die left means."""

    result: Literal["success", "failure", "price"]
    """Whether the action works. With `price` it works only if the player pays."""


class HighestDie(Model):
    """Roll a pool, take away the highest few, and read the highest die left."""

    mechanic: Literal["highest_die"]
    """Which dice mechanic the game uses."""
    sides: int = Field(default=6, ge=2, le=100)
    """The sides on each die."""
    usual_dice: int = Field(default=1, ge=1, le=20)
    """The dice that every roll starts with."""
    removal: Term | None = None
    """The game's word for how many of the highest dice are taken away."""
    price: Term = Term(input="price", name="Price")
    """The game's word for what a `price` outcome asks."""
    face_marks: dict[int, Id] = {}
    """For a face, the track that each die showing it marks, even if it is taken away."""
    success_marks: Marks = {}
    """Boxes that a success marks, by track id."""
    outcomes: dict[str, FaceOutcome]
    """An outcome for each face, and `none` for when no die is left."""
    grid_dice: int = Field(default=6, ge=1, le=20)
    """The most dice that the odds grids show."""


class PoolOutcomes(Model):
    """The words for the results of checks and contests."""

    success: Outcome = Outcome(name="Success")
    """A check with enough successes."""
    failure: Outcome = Outcome(name="Failure")
    """A check with too few."""
    win: Outcome = Outcome(name="Win")
    """A contest won."""
    lose: Outcome = Outcome(name="Lose")
    """A contest lost."""
    tie: Outcome = Outcome(name="Tie")
    """A contest with equal successes and equal highest dice."""


class SuccessPool(Model):
    """Roll a pool and count the dice that reach a difficulty, or an opponent's score."""

    mechanic: Literal["success_pool"]
    """Which dice mechanic the game uses."""
    sides: int = Field(default=6, ge=2, le=20)
    """The sides on each die."""
    explode: bool = False
    """Whether a die that shows its top face rolls again and adds."""
    usual_dice: int = Field(default=2, ge=1, le=20)
    """The dice rolled when no number is given."""
    usual_difficulty: int = Field(default=4, ge=1, le=100)
    """The difficulty when none is given."""
    needs: int | None = Field(default=None, ge=1, le=100)
    """The successes that a check needs. Leave it out for half the difficulty, rounded up."""
    bonus: Term | None = None
    """The game's word for points that buy successes, one for one, after the roll."""
    tie_damage: int = Field(default=0, ge=0, le=100)
    """What each side takes when a contest is tied."""
    outcomes: PoolOutcomes = PoolOutcomes()
    """The words for each result."""
    grid_dice: int = Field(default=8, ge=1, le=20)
    """The most dice that the odds grids show."""


class Modifier(Term):
    """A number added to the dice."""

    lowest: int = Field(default=-1, ge=-100, le=100)
    """The lowest that the odds grid shows."""
    highest: int = Field(default=3, ge=-100, le=100)
    """The highest that the odds grid shows."""


class Band(Outcome):
    """The outcome for a run of totals."""

    at_least: int | None = Field(default=None, ge=-10_000, le=10_000)
    """The lowest total that gives it. Leave it out of the lowest band."""


class SumBands(Model):
    """Add up the dice and a modifier, and find the band that the total falls in."""

    mechanic: Literal["sum_bands"]
    """Which dice mechanic the game uses."""
    roll: str = "2d6"
    """The dice, in dice notation."""
    modifier: Modifier = Modifier(input="modifier", name="Modifier")
    """The game's word for the number added."""
    outcomes: dict[Id, Band] = Field(min_length=1)
    """The bands, by id."""


class Critical(Outcome):
    """The lowest totals, which succeed whatever the score."""

    at_most: int
    """The highest total that gives it."""


class Fumble(Outcome):
    """The highest totals, which fail whatever the score."""

    at_least: int
    """The lowest total that gives it."""


class RollUnderOutcomes(Model):
    """The words for the results of a roll against a score."""

    critical: Critical | None = None
    """The best result, if the game has one."""
    success: Outcome = Outcome(name="Success")
    """A total no higher than the score."""
    failure: Outcome = Outcome(name="Failure")
    """A total above the score."""
    fumble: Fumble | None = None
    """The worst result, if the game has one."""


class RollUnder(Model):
    """Add up the dice, and succeed with a total no higher than a score."""

    mechanic: Literal["roll_under"]
    """Which dice mechanic the game uses."""
    roll: str = "d20"
    """The dice, in dice notation."""
    score: Term = Term(input="score", name="Score")
    """The game's word for the number to roll under."""
    outcomes: RollUnderOutcomes = RollUnderOutcomes()
    """The words for each result."""


DiceMechanic = Annotated[
    HighestDie | RollUnder | SuccessPool | SumBands, Field(discriminator="mechanic")
]
