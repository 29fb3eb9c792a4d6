"""A recipe as the rules read it. loading/models/recipe.py documents and validates each key."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from playsheets.rules.errors import RuleError
from playsheets.rules.suggestions import suggest

Json = Mapping[str, Any]
Condition = str | Mapping[str, str | Sequence[str]] | None

DEFAULT_RECIPE = "default"


@dataclass(frozen=True)
class Option:
    label: str = ""
    about: str = ""
    choices: Sequence[str] = ()
    min: int | None = None
    max: int | None = None
    default: str | None = None
    secret: bool = False


@dataclass(frozen=True)
class Step:
    name: str
    label: str | None = None
    secret: bool = False
    when: Condition = None
    unless: Condition = None
    repeat: str | Sequence[str] | None = None
    spare: int = 0
    draw: str | Mapping[str, str] | None = None
    roll: str | None = None
    deal: str | Sequence[str] | None = None
    deck: str | None = None
    may_repeat: bool = False
    allocate: str | None = None
    based_on: str | None = None
    total: str | None = None
    highest: int | None = None
    text: str | None = None
    steps: Sequence["Step"] = ()
    wording: str | None = None
    details: Mapping[str, str] = field(default_factory=dict)
    blank_when: Condition = None
    only_for: str | None = None
    not_for: str | None = None


@dataclass(frozen=True)
class Section:
    title: str = ""
    text: str = ""
    secret: bool = False
    when: Condition = None
    unless: Condition = None
    each: str | None = None
    heading: str | None = None
    show: Sequence[str | Sequence[str]] = ()
    style: str = "list"
    columns: int = 1
    column_titles: Sequence[str] = ()
    lines: int = 0

    @property
    def cells(self) -> list[Sequence[str]]:
        return [[names] if isinstance(names, str) else names for names in self.show if names]


@dataclass(frozen=True)
class Page:
    title: str = ""
    subtitle: str = ""
    secret: bool = False
    when: Condition = None
    unless: Condition = None
    role: str | None = None
    each: str | None = None
    sections: Sequence[Section] = ()
    notes: str = ""
    sheet: str | None = None
    fill: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Recipe:
    id: str
    title: str
    about: str
    seats: range
    """The numbers of players that it takes: none, if it seats nobody."""
    usual_seats: int
    options: Mapping[str, Option]
    steps: Sequence[Step]
    pages: Sequence[Page]
    source: Json
    """The recipe as written. A packet keeps it, and so outlives changes to the file."""


def find_recipe(game: Json, recipe_id: str | None) -> Recipe:
    recipes = game.get("recipes", {})
    if not recipes:
        raise RuleError(
            f"{game['title']} has no recipe for packets",
            f"Write one in the game's folder, as recipes/{DEFAULT_RECIPE}.yaml.",
        )
    if recipe_id is None:
        recipe_id = DEFAULT_RECIPE if DEFAULT_RECIPE in recipes else min(recipes)
    if recipe_id not in recipes:
        raise RuleError(
            f'{game["title"]} has no recipe "{recipe_id}"',
            suggest(recipe_id, sorted(recipes), "recipes"),
        )
    return read_recipe(recipe_id, recipes[recipe_id])


def read_recipe(recipe_id: str, dumped: Json) -> Recipe:
    options = {
        name: _without_defaults(Option, option)
        for name, option in dumped.get("options", {}).items()
    }
    steps = [_written_step(step) for step in dumped["steps"]]
    pages = [_written_page(page) for page in dumped.get("pages", [])]
    players = dumped.get("players")
    return Recipe(
        id=recipe_id,
        title=dumped["title"],
        about=dumped.get("about", ""),
        seats=range(players["min"], players["max"] + 1) if players else range(0),
        usual_seats=(players.get("default") or players["min"]) if players else 0,
        options={name: Option(**option) for name, option in options.items()},
        steps=[_step(step) for step in steps],
        pages=[_page(page) for page in pages],
        source={**dumped, "options": options, "steps": steps, "pages": pages},
    )


def _step(written: Json) -> Step:
    return Step(**{**written, "steps": [_step(step) for step in written.get("steps", [])]})


def _page(written: Json) -> Page:
    sections = [Section(**section) for section in written.get("sections", [])]
    return Page(**{**written, "sections": sections})


def _written_step(dumped: Json) -> Json:
    steps = [_written_step(step) for step in dumped.get("steps", [])]
    return _without_defaults(Step, {**dumped, "steps": steps})


def _written_page(dumped: Json) -> Json:
    sections = [_without_defaults(Section, section) for section in dumped.get("sections", [])]
    return _without_defaults(Page, {**dumped, "sections": sections})


def _without_defaults(kind: type, dumped: Json) -> Json:
    return {
        key: value
        for key, value in dumped.items()
        if value not in (None, [], {}) and value != getattr(kind, key, None)
    }
