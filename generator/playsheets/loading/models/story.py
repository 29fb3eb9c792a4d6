"""The parts of game.yaml that shape a story: roles, seating, phases and tracks."""

from typing import Annotated, Literal

from pydantic import Field

from playsheets.loading.models.base import Concealable, Model
from playsheets.loading.models.identifiers import Id

MOST_BOXES = 100

BoxNumber = Annotated[int, Field(ge=1, le=MOST_BOXES)]


class Role(Model):
    """A part that one player takes."""

    name: str
    """The role's name, with no "the"."""
    text: str = ""
    """What this player does, in a sentence or two."""
    duties: list[str] = []
    """The same as short reminders, one a line."""


class Seating(Model):
    """Where the roles sit, and so how they move when another player takes the lead."""

    order: list[Id] = Field(min_length=1)
    """Role ids: first the lead, then the player to their left, and so on round the table."""
    text: str = ""
    """Advice on seating."""


class Introduction(Model):
    """What one role tells the table as a phase begins."""

    by: Id | None = None
    """The id of the role that gives it."""
    text: str = ""
    """What to do."""
    prompts: list[str] = []
    """Questions for the introduction to answer."""


class Phase(Model):
    """A stage of the story."""

    name: str
    """The phase's name."""
    text: str = ""
    """What the story is like in this phase."""
    from_box: int | None = Field(default=None, ge=0, le=MOST_BOXES)
    """The box that starts it, on the track that has `sets_phase`; 0 for the first phase."""
    removes: int = Field(default=0, ge=0, le=20)
    """How many of the highest dice are taken from each `highest_die` roll."""
    final: bool = False
    """Whether this phase comes once every story has ended. Nobody rolls in it."""
    introduction: Introduction | None = None
    """What is told as the phase begins."""
    shortcut: str = ""
    """When the table may leave this phase by marking the next box without a roll."""


class Cue(Model):
    """Something that happens in the story when a box is marked."""

    name: str
    """What it is called."""
    text: str = ""
    """What to do."""
    by: Id | None = None
    """The id of the role that does it."""
    table: str | None = None
    """The id of a table of ideas for it."""


class Levels(Model):
    """Numbered boxes. The highest one marked is the level, which `highest_die` adds as dice."""

    name: str
    """What the level is called."""
    boxes: list[BoxNumber] = Field(min_length=1)
    """The boxes that give level 1, level 2 and so on."""
    use: str = ""
    """The label of the choice to add these dice."""
    reward: Cue | None = None
    """What each new level brings. The character has a line to write it on."""


class Pool(Model):
    """Lets each marked box be circled, once, for one more die."""

    name: str
    """What those dice are called."""
    text: str = ""
    """How they work."""


class Ending(Model):
    """How the story ends when a track is full."""

    name: str
    """The words in the last box."""
    text: str = ""
    """What happens."""


class Track(Concealable):
    """A row of boxes, or a clock, that fills as the story goes on."""

    name: str
    """The track's name."""
    text: str = ""
    """What marks it, and what it means."""
    boxes: BoxNumber
    """How many boxes it has, the last included."""
    shape: Literal["boxes", "clock"] = "boxes"
    """How it is drawn."""
    shared: bool = False
    """Whether the table has one between them, rather than one for each character."""
    sets_phase: bool = False
    """Whether the phases' `from_box` counts on this track."""
    levels: Levels | None = None
    """Its numbered boxes."""
    pool: Pool | None = None
    """Makes its marked boxes into dice."""
    when_marked: Cue | None = None
    """What happens, once, after a roll that marks it."""
    ending: Ending | None = None
    """What a full track means. When one roll fills several, the first listed wins."""

    @property
    def cues(self) -> dict[tuple[str, ...], Cue]:
        """By their paths in the track."""
        reward = self.levels.reward if self.levels else None
        cues = {("when_marked",): self.when_marked, ("levels", "reward"): reward}
        return {path: cue for path, cue in cues.items() if cue}
