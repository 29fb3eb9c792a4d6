"""Reads YAML, and carries on past the faulty lines that it can mend."""

import re
from dataclasses import replace
from pathlib import Path

import yaml

from playsheets.diagnostics import Place, PlaysheetsError, Problem
from playsheets.loading.encodings import decode, read_limited
from playsheets.loading.source import Source, Step
from playsheets.loading.yaml_composer import (
    DEEPEST,
    MOST_VALUES,
    UNPRINTABLE,
    Composer,
    unprintable,
)

__all__ = ["DEEPEST", "MOST_VALUES", "Step", "parse_yaml", "read_yaml"]

_MOST_MENDED_LINES = 100
_MOST_REREAD = 1_000_000


def read_yaml(path: Path) -> Source:
    return parse_yaml(decode(read_limited(path), path), str(path))


def parse_yaml(text: str, path: str, *, lenient: bool = False) -> Source:
    """Read the text, or raise every problem in it. If lenient, raise only those that stop it."""
    if "\xa0" in text:
        # Text copied from a web page is often indented with no-break spaces.
        indents = r"(?m)^[ \xa0]+(?:-\xa0)?|(?<=:)\xa0"
        text = re.sub(indents, lambda match: match[0].replace("\xa0", " "), text)
    # Text copied from a PDF can hold these. YAML ends the line there, and an editor does not.
    text = re.sub("[\x85\u2028\u2029]", " ", text)
    blank = Source(path, text)
    if match := re.search(UNPRINTABLE, text):
        before = text[: match.start()].split("\n")
        raise PlaysheetsError(
            unprintable(match[0], blank.place_at(len(before) - 1, len(before[-1])))
        )
    source = _composed(blank)
    if source.problems and not lenient:
        raise PlaysheetsError(*source.problems)
    return source


def _composed(blank: Source) -> Source:
    """A faulty line is reported and, where that can be done, mended so that the rest gets read."""
    text, mistakes = blank.text, list[Problem]()
    # Each attempt starts from the top, so a long file gets fewer.
    for _ in range(max(1, min(_MOST_MENDED_LINES, _MOST_REREAD // (len(text) + 1)))):
        attempt = Source(blank.path, text, written=blank if mistakes else None)
        try:
            root = Composer(attempt).compose()
        except yaml.MarkedYAMLError as error:
            from playsheets.loading.yaml_mistakes import explain

            problem, mended = explain(error, attempt)
            mistakes.append(problem)
            if mended is None:
                break
            text = mended
        except PlaysheetsError as error:
            raise PlaysheetsError(*mistakes, *error.problems) from None
        else:
            mended_lines = {mistake.place and mistake.place.line for mistake in mistakes}
            others = [p for p in attempt.problems if p.place and p.place.line not in mended_lines]
            return replace(attempt, root=root, problems=mistakes + others)
    # What was read past the last mistake was misread.
    stop = mistakes[-1].place or Place(blank.path)
    raise PlaysheetsError(*(p for p in attempt.problems if p.place and p.place < stop), *mistakes)
