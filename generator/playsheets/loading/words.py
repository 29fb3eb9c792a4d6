"""The fixed words of sheets and pages, which a game may put in its own language."""

from functools import cache

from playsheets.loading.yaml_source import read_yaml
from playsheets.project import TEMPLATES

GM_PREFIX = "gm_"
"""Starts the keys of words that a players' site must not carry."""


@cache
def default_words() -> dict[str, str]:
    words: dict[str, str] = {}
    for path in sorted((TEMPLATES / "words").glob("*.yaml")):
        words.update(read_yaml(path).value)
    return words
