"""A line of text, and the roll that it may open with."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from itertools import pairwise

from playsheets.diagnostics import Place
from playsheets.exchange.drafts import MOST_LINES, too_many_rows
from playsheets.exchange.rolls import Roll, follows, read_roll
from playsheets.exchange.wording import tidy

Convert = Callable[[str], str]
"""Turns the lines' own text into a table's Markdown."""

_NUMBER = r"[-+−–]?\d{1,6}"
_SPAN = (
    rf"(?:[<>≤≥]=? ?)?{_NUMBER}(?: ?(?:--?|[‐‑‒–—―−－~～〜]|\.\.\.?|to) ?{_NUMBER}"
    r"(?:(?!\w)|(?=[A-Z][a-z]))| (?:à|bis|thru|through) \d{1,6}\b| a \d{1,6}(?= [A-ZÀ-Þ]))?"
    r"(?:\+|-(?=\s)| (?:or|and) (?:more|less|higher|lower|above|below|over|under|up|fewer)\b)?"
)
ROLL = rf"{_SPAN}(?:(?:, ?|/| or | ou | oder | & ){_SPAN}(?![\w])){{0,30}}"
# Word's bullets paste as private characters of its symbol fonts, or as an o before a tab.
BULLET = re.compile(r"[-*+·–—]\s+|o\t|[•●▪■◦‣➢\uf0a7\uf0b7\uf0d8]\s*")

_NUMBERED = re.compile(
    rf"(?:#+ ?)?[*_]{{0,2}}[(\[]?(?P<roll>{ROLL})"
    r"(?P<mark>[.:)\]†‡]{0,2}[*_]{0,2}[.:)]?(?: *[\t|] *| *[-–—=:] +| *\.{3,} *| +|$)"
    r"|[.:)=—–](?=[^\W\d])|[、．：）] ?|-?(?=[A-ZÀ-Þ][^\W\dA-Z]))"
)
_BEFORE_A_SIGN = re.compile(r"(?P<roll>\d{1,6})(?P<mark> )(?=[-−]\d)")
_BEFORE_A_DASH = re.compile(r"(?P<roll>\d{1,6})(?P<mark> ?[-–—] )")
_RULE = re.compile(r"[-=_*─━\s]{3,}+")
_DRAWN_NUMBERS = {
    chr(first + offset): f"{offset + 1}. "
    for first, count in ((ord("⚀"), 6), (ord("①"), 20))
    for offset in range(count)
}


@dataclass(frozen=True)
class TextLine:
    text: str
    place: Place
    after_blank: bool = False
    indent: int = 0
    roll: Roll | None = None
    rest: str = ""
    is_marked: bool = False
    """Whether the roll is a range, is padded or has punctuation, as a number in prose has not."""

    def without_roll(self) -> "TextLine":
        return replace(self, roll=None, rest="", is_marked=False)


def text_lines(lines: Iterable[tuple[str, Place]]) -> list[TextLine]:
    """The lines that hold any text."""
    found: list[TextLine] = []
    after_blank = False
    for written, place in lines:
        text = "\t".join(map(tidy, written.strip().split("\t"))).strip()
        if not text or _RULE.fullmatch(text):
            after_blank = True
            continue
        if len(found) > MOST_LINES:
            raise too_many_rows(place)
        # A soft hyphen at the end of a line says that the word goes on.
        text += "\xad" if written.rstrip().endswith("\xad") else ""
        indent = len(written[: len(written) - len(written.lstrip())].expandtabs(4))
        line = TextLine(text, place, after_blank, indent)
        found.append(_opened_by(_NUMBERED, line) or _opened_by(_BEFORE_A_SIGN, line) or line)
        after_blank = False
    return _dashes_as_punctuation(found)


def _opened_by(pattern: re.Pattern[str], line: TextLine) -> TextLine | None:
    text = without_bullet(line.text)
    text = _DRAWN_NUMBERS.get(text[:1], text[:1]) + text[1:]
    match = pattern.match(text)
    if not match or not (roll := read_roll(match["roll"])):
        return None
    is_marked = bool(match["mark"].strip(" ")) or not re.fullmatch(r"[1-9]\d*", match["roll"])
    return replace(line, roll=roll, rest=text[match.end() :], is_marked=is_marked)


def _dashes_as_punctuation(lines: list[TextLine]) -> list[TextLine]:
    """`1 - 3 goblins` above `2 - Rain` is no range, and `2- Rain` below `1- Fog` no open one."""
    dashed = [_opened_by(_BEFORE_A_DASH, line) for line in lines]
    rolls = [line.roll for line in dashed if line and line.roll]
    has_other_rolls = any(line.roll and not dash for line, dash in zip(lines, dashed, strict=True))
    if has_other_rolls or not counts_up(rolls):
        return lines
    return [dash or line for line, dash in zip(lines, dashed, strict=True)]


def counts_up(rolls: list[Roll]) -> bool:
    return len(rolls) > 1 and all(follows(before, after) for before, after in pairwise(rolls))


def rolls_of(lines: Iterable[TextLine]) -> list[Roll]:
    return [line.roll for line in lines if line.roll]


def without_bullet(text: str) -> str:
    bullet = BULLET.match(text)
    return text[bullet.end() :] if bullet else text


def is_lower(text: str) -> bool:
    return text[:1].islower()


def unwrapped(lines: Iterable[str]) -> str:
    pieces = [line if re.search(r"[^\W\d][-\xad]$", line) else f"{line} " for line in lines]
    return "".join(pieces).strip()
