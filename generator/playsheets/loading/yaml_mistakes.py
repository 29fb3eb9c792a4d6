"""Puts YAML's syntax errors into words for someone who does not program."""

import re

import yaml

from playsheets.diagnostics import Problem
from playsheets.loading.yaml_source import QUOTE_IT, TOO_DEEP, UNKNOWN_LABEL, Source

_LINES_SEARCHED = 40
_UNCLOSED = "this [ ] or { } is not closed, or lacks a comma"
# What stands before the text on a line: indentation, list dashes and a key.
_LEAD = re.compile(r""" *(?:- +)*(?:[^\s"'“‘\[{*#:][^:#]{0,80}: +)?""")


def explain(error: yaml.MarkedYAMLError, source: Source) -> tuple[Problem, str | None]:
    """The mistake that stopped the parser, and the text with it mended if quotes will do that."""
    problem = _mistake(error, source)
    if problem.place is None or "quotes" not in problem.hint or problem.message == _UNCLOSED:
        return problem, None
    line = problem.place.source_line
    start = _text_start(line)
    quoted = line[:start] + "'" + line[start:].strip().replace("'", "''") + "'"
    if re.fullmatch(r"'([^']|'')*'", line[start:]):
        return problem, None
    lines = source.lines.copy()
    lines[problem.place.line - 1 : problem.place.line] = [quoted]
    return problem, "\n".join(lines)


def _text_start(line: str) -> int:
    lead = _LEAD.match(line)
    return lead.end() if lead else 0


def _mistake(error: yaml.MarkedYAMLError, source: Source) -> Problem:
    stopped = error.problem_mark or error.context_mark
    line, column = (stopped.line, stopped.column) if stopped else (0, 0)
    cause, context = error.problem or "", error.context or ""
    opened = error.context_mark
    if "nesting depth" in cause:
        return Problem(TOO_DEEP, "Flatten it.", source.place_at(line, column))
    if "escape" in cause or "hexdecimal" in cause or "hexadecimal" in cause:
        hint = "Write it twice (\\\\), or put the text in 'single quotes'."
        message = "inside double quotes, a backslash starts a special code"
        return Problem(message, hint, source.place_at(line, column))
    if opened and "quoted scalar" in context:
        return _never_closed(source, opened.line, opened.column)
    # A quotation left open swallows text up to the next one, and the parser stops only there.
    for above in range(min(line, len(source.lines)) - 1, max(line - _LINES_SEARCHED, -1), -1):
        text = source.lines[above]
        if '"' in text:
            if text.count('"') == 1 and text.index('"') == _text_start(text):
                return _never_closed(source, above, text.index('"'))
            break
    if opened and ("flow" in context or "simple key" in context):
        line, column = (line, column) if opened.line == line else (opened.line, opened.column)
    if problem := _mistake_on_line(source, line):
        return problem
    if cause == UNKNOWN_LABEL:
        message, hint = cause, QUOTE_IT
    elif "flow" in context:
        message, hint = _UNCLOSED, QUOTE_IT
    elif "simple key" in context:
        message = "this line is neither `key: value` nor `- item`"
        hint = (
            "Put a space after the colon or dash. If it continues the line above, indent it more."
        )
    elif "mapping values" in cause and (problem := _mistake_on_line(source, line - 1)):
        return problem
    else:
        message = "this line does not line up with the lines above it"
        hint = (
            "Keys that belong together start in the same column, and so do the dashes of a list.\n"
            "Check too that the line above has its colon, with a space after it."
        )
        column = len(text := source.place_at(line, 0).source_line) - len(text.lstrip())
    return Problem(message, hint, source.place_at(line, column, None))


def _never_closed(source: Source, line: int, column: int) -> Problem:
    hint = "Close it. If the quotation mark is part of the text, wrap it all in the other kind."
    return Problem("this quotation mark is never closed", hint, source.place_at(line, column))


def _mistake_on_line(source: Source, number: int) -> Problem | None:
    line = source.place_at(max(number, 0), 0).source_line

    def at(column: int, message: str, hint: str) -> Problem:
        return Problem(message, hint, source.place_at(max(number, 0), column))

    if tab := re.match(r"[ -]*\t", line):
        return at(
            tab.end() - 1, "YAML cannot be indented with tabs", "Use two spaces for each tab."
        )
    if line.startswith("```"):
        return at(0, "this is the edge of a box on a web page, and is not YAML", "Delete the line.")
    if re.match(r"<{7} |={7}$|>{7} ", line):
        return at(0, "this marks a merge conflict", "Keep one version, and delete the markers.")
    if bullet := re.match(r" *([•◦·–—*]) ", line):
        return at(bullet.start(1), f"a list item starts with -, not {bullet[1]}", "Type - there.")
    start = _text_start(line)
    text = line[start:].rstrip()
    if not text:
        return None
    if text[0] in "“‘„«" and ": " in text:
        message = "curly quotes do not protect the colon in this text"
        return at(start, message, 'Put "straight double quotes" around the whole text.')
    if text[0] in "\"'":
        if re.fullmatch(r"""("([^"\\]|\\.)*"|'([^']|'')*')\s*(#.*|:.*)?""", text):
            return None
        hint = "Wrap the whole text in the other kind of quotes, as in: '\"Run,\" she said.'"
        return at(start, "this text starts with a quotation mark but does not end with it", hint)
    is_yaml = re.fullmatch(
        r"[|>][-+0-9]*|[*&][\w-]+(?: [\[{].*)?|\[.*\]|\{.*\}|[\[{]", text.split(" #")[0]
    )
    if is_yaml:
        return None
    if text[0] in "*&!|>%@`,]}" or text[:2] in ("- ", "? ") or re.match(r"\[.*\]|\{.*\}", text):
        return at(start, f"unquoted text cannot start with {text[0]}", QUOTE_IT)
    if text[0] not in "[{" and (colon := re.search(r":( |$)", text)) and ":" in line[:start]:
        return at(start + colon.start(), "a colon in unquoted text is read as a key", QUOTE_IT)
    return None
