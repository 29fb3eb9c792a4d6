"""Guesses what a faulty line was meant to be, so that the lines after it can still be checked."""

import re
from collections.abc import Iterator
from itertools import takewhile

import yaml

from playsheets.loading.yaml_composer import DEEPEST, Parser

LINES_SEARCHED = 40
BULLET = re.compile(r"^( *)([•◦·–—*]) ")
# What stands before the text on a line: indentation, list dashes and a key.
_LEAD = re.compile(r""" *(?:- +)*(?:[^\s"'“‘\[{*#:][^:#]{0,80}: +)?""")


def text_start(line: str) -> int:
    lead = _LEAD.match(line)
    return lead.end() if lead else 0


def indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def quoted(lines: list[str], number: int) -> list[str]:
    line, start = lines[number], text_start(lines[number])
    continues = any(indent(each) >= start and each.strip() for each in lines[number + 1 :][:1])
    if continues or re.fullmatch(r"'([^']|'')*'", line[start:]):
        return lines
    text = line[start:].strip().replace("'", "''")
    return _with(lines, number, [f"{line[:start]}'{text}'"])


def without_tabs(lines: list[str], _: int) -> list[str]:
    if any(line.startswith(" ") for line in lines):
        return lines  # Among spaces, a tab's width cannot be guessed.
    return [re.sub(r"^\t*-?\t?", lambda m: m[0].replace("\t", "  "), line) for line in lines]


def with_dashes(lines: list[str], _: int) -> list[str]:
    return [BULLET.sub(r"\1- ", line) for line in lines]


def without_fences(lines: list[str], _: int) -> list[str]:
    return ["" if line.startswith("```") else line for line in lines]


def spaced(lines: list[str], number: int) -> list[str]:
    """With the space that belongs after a dash or a key's colon."""
    line = re.sub(r"^ *(?:-(?![\d ])|[^\s:][^:]{0,80}:(?! ))", r"\g<0> ", lines[number])
    return _with(lines, number, [line])


def lined_up(lines: list[str], number: int) -> list[str]:
    """With the line under whichever of those above it lets the most of the file be read."""
    best = max(_realignments(lines, number), key=_lines_read, default=lines)
    return best if _lines_read(best) > number else lines


def _realignments(lines: list[str], number: int) -> Iterator[list[str]]:
    line, own = lines[number], indent(lines[number])
    above = [each for each in lines[max(number - LINES_SEARCHED, 0) : number] if each.strip()]
    starts = dict.fromkeys(indent(each) for each in reversed(above) if indent(each) != own)
    following = takewhile(lambda each: indent(each) >= own or not each.strip(), lines[number + 1 :])
    run = [line, *following]
    for start in sorted(starts, key=lambda start: abs(start - own))[:2]:
        for moved in ([line], run):
            yield _with(lines, number, [" " * start + each[own:] for each in moved])


def _lines_read(lines: list[str]) -> int:
    depth = 0
    try:
        for event in yaml.parse("\n".join(lines), Parser):
            depth += isinstance(event, yaml.CollectionStartEvent)
            depth -= isinstance(event, yaml.CollectionEndEvent)
            if depth > DEEPEST:
                return 0
    except yaml.MarkedYAMLError as error:
        return error.problem_mark.line if error.problem_mark else 0
    return len(lines)


def _with(lines: list[str], number: int, changed: list[str]) -> list[str]:
    return [*lines[:number], *changed, *lines[number + len(changed) :]]
