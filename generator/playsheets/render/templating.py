"""The Jinja environment that every template shares."""

import re
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from playsheets.project import TEMPLATES


def fill(phrase: str, values: Mapping[str, object] | None = None, /, **more: object) -> str:
    """Fills a fixed phrase's {placeholders}. Not str.format: a game may supply the phrase."""
    known = {**(values or {}), **more}
    return re.sub(r"\{(\w+)\}", lambda found: str(known.get(found[1], found[0])), phrase)


@cache
def environment() -> Environment:
    shared = Environment(
        loader=FileSystemLoader(TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    shared.filters["fill"] = fill
    return shared


def render_template(name: str, /, **values: Any) -> Markup:
    return Markup(environment().get_template(name).render(values))


@cache
def macro(template: str, name: str) -> Callable[..., Markup]:
    found: Callable[..., Markup] = getattr(environment().get_template(template).module, name)
    return found


@cache
def static_text(name: str) -> str:
    """A file under templates/static/."""
    return (TEMPLATES / "static" / name).read_text(encoding="utf-8")
