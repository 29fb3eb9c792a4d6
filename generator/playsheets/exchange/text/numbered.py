"""Tells numbered rows from the wrapped lines between them, by how the numbers count."""

import re
from dataclasses import replace
from itertools import pairwise

from playsheets.exchange.drafts import MOST_ROWS, Draft, Entry, quoted, refusal, too_many_rows
from playsheets.exchange.headings import die_in
from playsheets.exchange.rolls import Roll, follows
from playsheets.exchange.text.lines import (
    Convert,
    TextLine,
    counts_up,
    is_lower,
    rolls_of,
    unwrapped,
)
from playsheets.exchange.text.run_ins import separated
from playsheets.exchange.text.titles import is_header, read_heading


def is_numbered(lines: list[TextLine]) -> bool:
    """Whether the numbers that open lines are rolls, and not as in "3 sleeping dogs"."""
    rows = [line for line in lines if line.roll]
    if not any(line.rest for line in rows) and len(rows) * 2 > len(lines):
        return False
    rolls = rolls_of(rows)
    if len(rows) == 1:
        is_alone = rows[0] is lines[-1] and len(lines) <= 2 and rows[0].is_marked
        return rolls[0].start == 1 and (is_alone or len(separated([_entry(rows)])) > 2)
    firm = rolls_of(line for line in rows if line.is_marked or not is_lower(line.rest))
    has_run = any(follows(before, after) for before, after in pairwise(firm))
    if has_run or (len(firm) > 1 and 2 * len(firm) > len(lines)):
        return True
    return (
        counts_up(rolls[:2])
        and rolls[0].start == 1
        and all(line.roll or is_lower(line.text) for line in lines[lines.index(rows[0]) :])
    )


def read_numbered(lines: list[TextLine], convert: Convert) -> list[Draft]:
    """No table, if no line turns out to be a row after all."""
    _refuse_centred_rolls(lines)
    return _Reader(lines, convert).read()


class _Reader:
    def __init__(self, lines: list[TextLine], convert: Convert) -> None:
        self._lines, self._convert = lines, convert
        self._drafts: list[Draft] = []
        self._rows: list[list[TextLine]] = []
        self._heading: set[str] = set()
        self._rolls = rolls_of(lines)
        self._is_lower_case = 2 * sum(is_lower(line.rest) for line in lines) > len(self._rolls)
        self._counts_down = counts_up(self._rolls[::-1])

    def read(self) -> list[Draft]:
        upcoming = iter(self._rolls[1:])
        loose: list[TextLine] = []
        for line in self._lines:
            if not line.roll or not self._is_row(line, line.roll, next(upcoming, None)):
                loose.append(line)
                continue
            if self._starts_a_table(line.roll, loose):
                heading = self._finish(loose, is_last=False)
                self._drafts.append(Draft())
                self._heading = {line.text for line in heading}
                read_heading(self._drafts[-1], heading, self._convert)
            else:
                self._wrap(loose)
            self._rows.append([line])
            loose = []
            if len(self._rows) > MOST_ROWS:
                raise too_many_rows(line.place)
        if self._drafts and (after := self._finish(loose, is_last=True)):
            self._drafts[-1].introduce(self._convert(unwrapped(line.text for line in after)))
        return self._drafts

    def _follows(self, roll: Roll) -> bool:
        last = self._rows[-1][0].roll if self._rows else None
        return last is not None and follows(last, roll)

    def _is_row(self, line: TextLine, roll: Roll, upcoming: Roll | None) -> bool:
        if self._counts_down:
            return True
        if self._follows(roll):
            # "3 sleeping dogs" may be the end of row 2, with the real row 3 still to come.
            is_prose = is_lower(line.rest) and not self._is_lower_case
            return not (is_prose and upcoming and upcoming.start == roll.start)
        if upcoming and follows(roll, upcoming) and not self._follows(upcoming):
            return True
        is_title = not line.is_marked and upcoming and upcoming.start == 1 and roll.start > 3
        if not line.rest or is_title:  # As in "20 Things in a Pocket".
            return False
        if is_lower(line.rest) and (
            not self._is_lower_case or (upcoming and self._follows(upcoming))
        ):
            return False
        return line.is_marked or not self._rows or not self._rows[-1][0].is_marked

    def _starts_a_table(self, roll: Roll, loose: list[TextLine]) -> bool:
        first = self._rows[0][0].roll if self._rows else None
        if first is None:
            return True
        if self._counts_down or len(self._rows) < 2 or self._follows(roll):
            return False
        has_break = any(is_header(line.text) or line.after_blank for line in loose)
        return roll.start <= first.start or (has_break and roll.start <= 3)

    def _wrap(self, lines: list[TextLine]) -> None:
        notes = self._drafts[-1].notes
        for line, after in pairwise([*lines, *lines[-1:]]):
            has_text = len(self._rows[-1]) > 1 or self._rows[-1][0].rest
            _refuse_backwards(line)
            if has_text and line.text.isdecimal() and not _carries_on(after):
                notes.append(
                    f"{line.text}, on line {line.place.line}, is left out as a page number."
                )
            elif has_text and self._is_heading_again(line.text):
                notes.append(f"The heading on line {line.place.line} is a repeat, and is left out.")
            else:
                above = self._rows[-1][-1].text
                self._rows[-1].append(line)
                if broken := re.search(r"\b[^\W\d]{1,30}-$", above[-40:]):
                    word = quoted(broken[0] + line.text.split()[0])
                    notes.append(f"{word} ran over two lines. Check whether its hyphen belongs.")
                elif has_text:
                    notes.append(f"{quoted(line.text)} has no roll, so it joins the row above.")

    def _is_heading_again(self, text: str) -> bool:
        return text in self._heading or (is_header(text) and die_in(text) == self._drafts[-1].die)

    def _finish(self, loose: list[TextLine], *, is_last: bool) -> list[TextLine]:
        """Ends the table in hand, and gives back the loose lines that are not its last row's."""
        if not self._rows:
            return loose
        own = 0 if self._rows[-1][0].rest else 1
        breaks = (n for n, line in enumerate(loose) if line.after_blank and n >= own)
        end = next(breaks, len(loose))
        if not is_last and end == len(loose) > own and not _carries_on(loose[-1]):
            # With no empty line to go by, the next table has a title, a header or both.
            end = max(own, end - (2 if is_header(loose[-1].text) else 1))
            end += _carries_on(loose[end])
        self._wrap(loose[:end])
        entries = [_entry(row) for row in self._rows]
        wrapped = next((row[1].place for row in self._rows if row[0].rest and row[1:]), None)
        apart = separated(entries, wrapped)
        if len(apart) > len(entries):
            self._drafts[-1].notes.append("Some lines held several rows, which are taken apart.")
        for entry in apart:
            text = self._convert(re.sub(r"\t+", "; ", entry.text))
            self._drafts[-1].add(replace(entry, text=text))
        self._rows = []
        return loose[end:]


def _entry(row: list[TextLine]) -> Entry:
    first, *more = row
    return Entry(first.roll, unwrapped([first.rest, *(line.text for line in more)]), first.place)


def _carries_on(line: TextLine) -> bool:
    return is_lower(line.text) and not is_header(line.text)


def _refuse_centred_rolls(lines: list[TextLine]) -> None:
    """Where a page sets each roll halfway down its row, the row's first words come before it."""
    if not any(line.rest[:1].isupper() for line in lines):
        return
    opening: TextLine | None = None
    for line, after in pairwise([*lines, *lines[-1:]]):
        if not line.roll:
            opening = opening or line
            continue
        is_indented = opening and opening.indent > line.indent + 1 and not is_lower(opening.text)
        if is_indented and line.is_marked and is_lower(line.rest or after.text):
            raise refusal(
                "this roll stands in the middle of its row, so the row's start cannot be told",
                "Move each roll to the first line of its row.",
                line.place,
            )
        opening = None


def _refuse_backwards(line: TextLine) -> None:
    ends = re.match(r"(\d{1,6}) ?[-–—] ?(\d{1,6})[.:]? (.)", line.text)
    if ends and int(ends[1]) > int(ends[2]) > 0 and not is_lower(ends[3]):
        message = f'the range "{ends[1]}-{ends[2]}" runs backwards'
        raise refusal(message, "Write the lower number first.", line.place)
