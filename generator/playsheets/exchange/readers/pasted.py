"""Lines of text: a plain list, or numbered rows as they come when copied from a book."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from itertools import pairwise

from playsheets.diagnostics import Place
from playsheets.exchange.drafts import MOST_ROWS, Draft, Entry, quoted, refusal, too_many_rows
from playsheets.exchange.headings import Meaning, die_in, meaning_of, without_die
from playsheets.exchange.readers.run_ins import ROLL, separated
from playsheets.exchange.rolls import Roll, date_hint, follows, looks_like_date, read_roll
from playsheets.exchange.wording import as_markdown, as_plain, tidy

_NUMBERED = re.compile(
    rf"[*_]{{0,2}}[(\[]?(?P<roll>{ROLL})"
    r"(?P<mark>[.:)\]]{0,2}[*_]{0,2}[.:)]?(?: *[\t|] *| +[-–—=:] +| *\.{3,} *| +|$)"
    r"|[.:)](?=[^\W\d])|[—–](?=[^\W\d]))"
)
_BULLET = re.compile(r"[-*•●▪◦‣·–—]\s+|[•●▪◦‣]")
_RULE = re.compile(r"[-=_*─━\s]{3,}+")
_LONGEST_TITLE = 70
_MOST_LINES = 10 * MOST_ROWS


@dataclass(frozen=True)
class TextLine:
    text: str
    place: Place
    after_blank: bool
    roll: Roll | None = None
    rest: str = ""
    is_marked: bool = False
    """Whether the roll is a range, is padded or has punctuation, as a number in prose has not."""


def text_lines(lines: Iterable[tuple[str, Place]]) -> list[TextLine]:
    found: list[TextLine] = []
    after_blank = False
    for written, place in lines:
        text = "\t".join(map(tidy, written.strip().split("\t"))).strip()
        if not text or _RULE.fullmatch(text):
            after_blank = True
            continue
        if len(found) > _MOST_LINES:
            raise too_many_rows(place)
        # A soft hyphen at the end of a line says that the word goes on.
        text += "\xad" if written.rstrip().endswith("\xad") else ""
        found.append(_with_roll(TextLine(text, place, after_blank)))
        after_blank = False
    return found


def _with_roll(line: TextLine) -> TextLine:
    bullet = _BULLET.match(line.text)
    text = line.text[bullet.end() :] if bullet else line.text
    match = _NUMBERED.match(text)
    if not match or not (roll := read_roll(match["roll"])):
        return line
    is_marked = bool(match["mark"].strip(" ")) or not re.fullmatch(r"[1-9]\d*", match["roll"])
    return replace(line, roll=roll, rest=text[match.end() :], is_marked=is_marked)


def read_lines(lines: list[TextLine], convert: Callable[[str], str] = as_markdown) -> list[Draft]:
    """`convert` turns the lines' own text into a table's Markdown."""
    if not lines:
        return []
    _refuse_dates(lines)
    if not is_numbered(lines):
        return _lists(lines, convert)
    return _Numbered(lines, convert).read()


def is_numbered(lines: list[TextLine]) -> bool:
    """Whether the numbers that open lines are rolls, and not as in "3 sleeping dogs"."""
    rows = [line for line in lines if line.roll]
    if not any(line.rest for line in rows) and len(rows) * 2 > len(lines):
        return False
    if len(rows) == 1 and rows[0].roll:
        row = rows[0]
        is_alone = row is lines[-1] and len(lines) <= 2 and row.is_marked
        return rows[0].roll.start == 1 and (is_alone or len(separated([_entry(row)])) > 2)
    firm = [
        line.roll for line in rows if line.roll and (line.is_marked or not _is_lower(line.rest))
    ]
    has_run = any(follows(before, after) for before, after in pairwise(firm))
    if has_run or (len(firm) > 1 and 2 * len(firm) > len(lines)):
        return True
    rolls = [line.roll for line in rows if line.roll]
    counts_up = len(rolls) > 1 and rolls[0].start == 1 and follows(rolls[0], rolls[1])
    return counts_up and all(
        line.roll or _is_lower(line.text) for line in lines[lines.index(rows[0]) :]
    )


def _refuse_dates(lines: list[TextLine]) -> None:
    dated = [(word, line) for line in lines if looks_like_date(word := line.text.split()[0])]
    dated = [(word, line) for word, line in dated if word != line.text and not word.isdecimal()]
    if dated and 2 * (len(dated) + sum(bool(line.roll) for line in lines)) > len(lines):
        word, line = dated[0]
        message = f'"{word}" is a date, which a spreadsheet has probably made of a range'
        raise refusal(message, date_hint(word), line.place)


def _refuse_backwards(line: TextLine) -> None:
    ends = re.match(r"(\d{1,6}) ?[-–—] ?(\d{1,6})[.:]? (.)", line.text)
    if ends and not line.roll and not _is_lower(ends[3]):
        message = f'the range "{ends[1]}-{ends[2]}" runs backwards'
        raise refusal(message, "Write the lower number first.", line.place)


def _is_lower(text: str) -> bool:
    return text[:1].islower()


def _entry(line: TextLine) -> Entry:
    return Entry(line.roll, line.rest, line.place)


def _is_header(text: str) -> bool:
    """Such as `d6 Result` or `Roll Encounter`, but not `1d6 goblins` or `Roll twice`."""
    first, *rest = text.split()
    is_short = len(text) <= _LONGEST_TITLE and not text.endswith(".")
    return is_short and meaning_of(first) is Meaning.ROLL and not _is_lower(" ".join(rest))


def _head(draft: Draft, lines: list[TextLine], convert: Callable[[str], str]) -> None:
    """Reads the title, the die and the introduction from the lines above a table."""
    prose: list[str] = []
    for line in lines:
        text = as_plain(convert(line.text)).lstrip("# ")
        if not text:
            continue
        if _is_header(text):
            first, *rest = text.split()
            draft.die = die_in(text) or draft.die
            column = " ".join(rest).partition(f" {first} ")[0]
            is_generic = meaning_of(column) in (Meaning.RESULT, Meaning.DETAIL)
            draft.column = "" if is_generic else without_die(column)
        elif not (draft.title or prose) and len(text) <= _LONGEST_TITLE and text[-1] != ".":
            draft.title, draft.die = without_die(text), die_in(text) or draft.die
        else:
            prose.append(line.text)
    if prose:
        draft.intro.append(convert(_unwrapped(prose)))
        draft.notes.append(f"{quoted(prose[0])} is not a row, so it joins the introduction.")


def _unwrapped(lines: list[str]) -> str:
    pieces = [line if re.search(r"[^\W\d][-\xad]$", line) else f"{line} " for line in lines]
    return "".join(pieces).strip()


def _lists(lines: list[TextLine], convert: Callable[[str], str]) -> list[Draft]:
    drafts = [Draft()]
    is_bulleted = sum(bool(_BULLET.match(line.text)) for line in lines) > 1
    is_spaced = all(line.after_blank for line in lines[2:])
    items: list[list[TextLine]] = []

    def close() -> None:
        for item in items:
            text = _unwrapped([line.text for line in item])
            bullet = _BULLET.match(text) if is_bulleted else None
            drafts[-1].add(
                Entry(None, convert(text[bullet.end() if bullet else 0 :]), item[0].place)
            )
        items.clear()

    for number, line in enumerate(lines):
        after = lines[number + 1] if number + 1 < len(lines) else None
        is_item = is_bulleted and _BULLET.match(line.text)
        is_title = after is not None and not is_item and (not items or line.after_blank)
        if is_title and after and not (is_bulleted or _says_it_is_a_title(line.text, bool(items))):
            is_title = number == 0 and after.after_blank and not is_spaced
        if is_title:
            if items:
                close()
                drafts.append(Draft())
            _head(drafts[-1], [line], convert)
            drafts[-1].notes.append(f"{quoted(line.text)} is taken as a heading, not as a row.")
        elif is_bulleted and not is_item and items:
            items[-1].append(line)
        else:
            items.append([line])
    close()
    return drafts


def _says_it_is_a_title(text: str, is_after_rows: bool) -> bool:
    if len(text) > _LONGEST_TITLE:
        return False
    if text.endswith(":") or text.startswith("# ") or re.search(r"\(\d*[dD]\d+\)$", text):
        return True
    is_heading = meaning_of(text) in (Meaning.RESULT, Meaning.ROLL) and not text[0].isdigit()
    is_heading = is_heading or text.lower() in ("name", "names", "item", "items")
    return not is_after_rows and (is_heading or (text[0] in "dD" and _is_header(text)))


class _Numbered:
    """Tells rows from the wrapped lines between them, by how the numbers count up."""

    def __init__(self, lines: list[TextLine], convert: Callable[[str], str]) -> None:
        self._lines, self._convert = lines, convert
        self._drafts: list[Draft] = []
        self._rows: list[list[TextLine]] = []
        rolled = [line for line in lines if line.roll]
        self._is_lower_case = 2 * sum(_is_lower(line.rest) for line in rolled) > len(rolled)

    def read(self) -> list[Draft]:
        upcoming = iter([line.roll for line in self._lines if line.roll][1:])
        loose: list[TextLine] = []
        for line in self._lines:
            if not line.roll or not self._is_row(line, line.roll, next(upcoming, None)):
                loose.append(line)
                continue
            first = self._rows[0][0].roll if self._rows else None
            has_break = any(_is_header(text.text) or text.after_blank for text in loose)
            is_again = first and line.roll.start <= max(
                first.start, 3 if has_break else first.start
            )
            if not first or (is_again and len(self._rows) > 1 and not self._follows(line.roll)):
                heading = self._finish(loose, is_last=False)
                self._drafts.append(Draft())
                _head(self._drafts[-1], heading, self._convert)
            else:
                self._wrap(loose)
            self._rows.append([line])
            loose = []
            if len(self._rows) > MOST_ROWS:
                raise too_many_rows(line.place)
        if not self._drafts:
            return _lists(self._lines, self._convert)
        if after := self._finish(loose, is_last=True):
            self._drafts[-1].intro.append(self._convert(_unwrapped([line.text for line in after])))
            note = f"{quoted(after[0].text)} is not a row, so it joins the introduction."
            self._drafts[-1].notes.append(note)
        return self._drafts

    def _follows(self, roll: Roll) -> bool:
        last = self._rows[-1][0].roll if self._rows else None
        return last is not None and follows(last, roll)

    def _is_row(self, line: TextLine, roll: Roll, upcoming: Roll | None) -> bool:
        if self._follows(roll):
            # "3 sleeping dogs" may be the end of row 2, with the real row 3 still to come.
            is_prose = _is_lower(line.rest) and not self._is_lower_case
            return not (is_prose and upcoming and upcoming.start == roll.start)
        if upcoming and follows(roll, upcoming) and not self._follows(upcoming):
            return True
        if not line.rest:
            return False
        if _is_lower(line.rest) and (
            not self._is_lower_case or (upcoming and self._follows(upcoming))
        ):
            return False
        return line.is_marked or not self._rows or not self._rows[-1][0].is_marked

    def _wrap(self, lines: list[TextLine]) -> None:
        notes = self._drafts[-1].notes
        for line, after in pairwise([*lines, *lines[-1:]]):
            has_text = len(self._rows[-1]) > 1 or self._rows[-1][0].rest
            is_unfinished = _is_lower(after.text) and not _is_header(after.text)
            _refuse_backwards(line)
            if has_text and line.text.isdecimal() and not is_unfinished:
                notes.append(
                    f"{line.text}, on line {line.place.line}, is left out as a page number."
                )
            elif has_text and _is_header(line.text) and die_in(line.text) == self._drafts[-1].die:
                notes.append(f"The heading on line {line.place.line} is a repeat, and is left out.")
            else:
                self._rows[-1].append(line)
                if has_text:
                    notes.append(f"{quoted(line.text)} has no roll, so it joins the row above.")

    def _finish(self, loose: list[TextLine], *, is_last: bool) -> list[TextLine]:
        """Ends the table in hand, and gives back the loose lines that are not its last row's."""
        if not self._rows:
            return loose
        own = 0 if self._rows[-1][0].rest else 1
        breaks = (n for n, line in enumerate(loose) if line.after_blank and n >= own)
        end = next(breaks, len(loose))
        while not is_last and end == len(loose) > own and not _is_lower(loose[end - 1].text):
            end = max(own, end - (2 if _is_header(loose[-1].text) else 1))
            end += _is_lower(loose[end].text)
        self._wrap(loose[:end])
        entries = [
            replace(_entry(row[0]), text=_unwrapped([row[0].rest, *(n.text for n in row[1:])]))
            for row in self._rows
        ]
        apart = separated(entries)
        if len(apart) > len(entries):
            self._drafts[-1].notes.append("Some lines held several rows, which are taken apart.")
        for entry in apart:
            text = self._convert(re.sub(r"\t+", "; ", entry.text))
            self._drafts[-1].add(replace(entry, text=text))
        self._rows = []
        return loose[end:]
