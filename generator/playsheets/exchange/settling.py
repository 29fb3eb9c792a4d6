"""Settles a draft's die, and makes sure that each roll of it gives exactly one row."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate, islice

from playsheets.diagnostics import Place, PlaysheetsError, Problem
from playsheets.exchange.drafts import MOST_ROWS, Draft, Entry, quoted, refusal, too_many_rows
from playsheets.exchange.formulas import usual_spelling
from playsheets.exchange.rolls import roll_of
from playsheets.exchange.tables import Row, Table
from playsheets.exchange.wording import as_plain
from playsheets.rules.dice import infer_die, parse_dice, plain_die
from playsheets.rules.errors import RuleError
from playsheets.rules.ranges import UNBOUNDED, Span

_USUAL_SIDES = (4, 6, 8, 10, 12, 20)
_MOST_PROBLEMS = 20
_MOST_NOTES = 20

_Numbered = list[tuple[Span, Entry]]


def settle(draft: Draft) -> Table:
    place = draft.entries[0].place
    try:
        table = _settled(draft, place)
    except RuleError as error:
        raise refusal(error.message, error.hint, place) from error
    notes = list(dict.fromkeys(draft.notes))
    if len(notes) > _MOST_NOTES:
        notes[_MOST_NOTES - 2 : -1] = [f"There are {len(notes) - _MOST_NOTES + 1} more such notes."]
    intro = "\n\n".join(draft.intro)
    return replace(table, intro=intro, source=draft.source, secret=draft.secret, notes=tuple(notes))


def _settled(draft: Draft, place: Place) -> Table:
    if draft.entries[0].roll is None and not _number_by_die(draft):
        return _listed(draft)
    numbered = _in_order(draft)
    die = usual_spelling(_die_for(draft, [span for span, _ in numbered], place))
    totals = parse_dice(die).totals()
    if problems := list(islice(_problems(numbered, die, totals), _MOST_PROBLEMS)):
        raise PlaysheetsError(*problems)
    rows = (Row(_closed(span, totals), entry.text, entry.name) for span, entry in numbered)
    return Table(draft.title, die, tuple(rows))


def _number_by_die(draft: Draft) -> bool:
    """Gives a list the rolls of the die named above it, if they share out evenly."""
    if not draft.die or any(entry.weight != 1 for entry in draft.entries):
        return False
    totals = parse_dice(draft.die).totals()
    count = sum(span.high - span.low + 1 for span in totals)
    share, left_over = divmod(count, len(draft.entries))
    if left_over or count > MOST_ROWS:
        draft.notes.append(
            f"It names a {draft.die}, which does not suit {len(draft.entries)} rows."
        )
        return False
    faces = [face for span in totals for face in range(span.low, span.high + 1)]
    draft.entries = [
        replace(entry, roll=roll_of(faces[n * share], faces[(n + 1) * share - 1]))
        for n, entry in enumerate(draft.entries)
    ]
    draft.notes.append(f"The rows have no numbers, so they share out the {draft.die} in order.")
    return True


def _listed(draft: Draft) -> Table:
    if empty := next((entry for entry in draft.entries if not as_plain(entry.text)), None):
        raise refusal("this row has no text", "Write its text, or delete it.", empty.place)
    ends = list(accumulate(entry.weight for entry in draft.entries))
    rows = (
        Row(Span(end - entry.weight + 1, end), entry.text, entry.name)
        for end, entry in zip(ends, draft.entries, strict=True)
    )
    die = plain_die(ends[-1])
    draft.notes.append(f"The rows have no numbers, so they are counted from 1 for a {die}.")
    return Table(draft.title, die, tuple(rows), is_list=ends[-1] == len(ends))


def _in_order(draft: Draft) -> _Numbered:
    numbered: _Numbered = []
    for entry in draft.entries:
        numbered += [(span, entry) for span in entry.roll.spans] if entry.roll else []
        if len(numbered) > MOST_ROWS:
            raise too_many_rows(entry.place)
    is_ten_sided = draft.die in (None, "d10") and max(span.high for span, _ in numbered) == 9
    if is_ten_sided and numbered[-1][0] == Span(0, 0) and numbered[0][0].low == 1:
        numbered[-1] = (Span(10, 10), numbered[-1][1])
        draft.notes.append("The last roll, 0, is read as the 10 of a d10.")
    return sorted(numbered, key=lambda pair: pair[0])


def _die_for(draft: Draft, spans: list[Span], place: Place) -> str:
    low, high = spans[0].low, max(span.high for span in spans)
    if draft.die in ("d66", "d666") and low == 1:
        return plain_die(int(draft.die[1:]))
    if draft.die in ("d066", "d0666", "2d6", "d6") and (low, high) in ((11, 66), (111, 666)):
        draft.notes.append(f"The rolls are dice read as digits, so the die is a d{high}.")
        return f"d{high}"
    if draft.die in ("d10", "d100") and low == 0 and high == int(draft.die[1:]) - 1:
        draft.notes.append(f"The rolls run from 0 to {high}, so the die is 1{draft.die}-1.")
        return f"{draft.die}-1"
    if draft.die:
        return draft.die
    die = infer_die(spans) or _die_for_open_end(spans)
    if die is None:
        hint = "Name the die in the heading above the rolls, as in 2d6."
        raise refusal("the first or last range is open, so the die cannot be told", hint, place)
    draft.notes.append(f"No die is named, so {usual_spelling(die)} is worked out from the rolls.")
    return die


def _die_for_open_end(spans: list[Span]) -> str | None:
    """Two six-sided dice for `2-5, 6-8, 9+`, and for `6 or less, 7-9, 10+`."""
    first, last = spans[0], spans[-1]
    reach = last.low if last.high >= UNBOUNDED else last.high
    if first.low <= -UNBOUNDED:
        return "2d6" if (first.high, last.low) == (6, 10) else None
    sides = next((sides for sides in _USUAL_SIDES[1:] if first.low * sides >= reach), None)
    return f"{first.low}d{sides}" if sides and first.low in (2, 3, 4) else None


def _within(span: Span, totals: tuple[Span, ...]) -> Span | None:
    """The span cut back at both ends to rolls that can come up, if it holds any."""
    first = bisect_left(totals, span.low, key=lambda total: total.high)
    last = bisect_right(totals, span.high, key=lambda total: total.low) - 1
    if first > last or span.low > span.high:
        return None
    return Span(max(span.low, totals[first].low), min(span.high, totals[last].high))


def _closed(span: Span, totals: tuple[Span, ...]) -> Span:
    return _within(span, totals) or span


def _problems(numbered: _Numbered, die: str, totals: tuple[Span, ...]) -> Iterator[Problem]:
    other_die = f"If the die is not {die}, name the right one in the heading above the rolls."
    before: Span | None = None
    for span, entry in numbered:
        if not as_plain(entry.text):
            yield Problem(f"row {span} has no text", "Write its text.", entry.place)
        reached = _within(span, totals)
        overhangs = -UNBOUNDED < span.low < totals[0].low or totals[-1].high < span.high < UNBOUNDED
        if reached is None or overhangs:
            message = f"{die} cannot roll {'all of ' if reached else ''}{span}"
            yield Problem(f"{message}, for {quoted(as_plain(entry.text))}", other_die, entry.place)
        elif before and span.low <= before.high:
            shared = Span(span.low, min(span.high, before.high))
            hint = 'Give each roll to one row. If the numbers are weights, head them "Weight".'
            yield Problem(f"rows {before} and {span} both cover {shared}", hint, entry.place)
        start = before.high + 1 if before else totals[0].low
        if gap := _within(Span(start, span.low - 1), totals):
            yield Problem(
                f"no row covers {gap}", f"Add a row, or widen one.\n{other_die}", entry.place
            )
        before = span if before is None or span.high > before.high else before
    if before and (gap := _within(Span(before.high + 1, totals[-1].high), totals)):
        place = numbered[-1][1].place
        yield Problem(f"no row covers {gap}", f"Add a row, or widen one.\n{other_die}", place)
