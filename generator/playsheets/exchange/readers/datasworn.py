"""Datasworn's oracles, as its authors write them in YAML or as it compiles them to JSON."""

import re
from collections.abc import Iterator

from playsheets.exchange.drafts import Draft, Entry, quoted, refusal
from playsheets.exchange.formulas import die_of_formula
from playsheets.exchange.readers.records import Record
from playsheets.exchange.rolls import roll_of
from playsheets.exchange.wording import as_plain, from_markdown, tidy


def read_datasworn(record: Record, within: str = "", credit: str = "") -> Iterator[Draft]:
    """Every oracle at any depth. `within` is the name of the collection that holds the record."""
    name = record["name"].value if isinstance(record["name"].value, str) else ""
    credit = _credit(record["_source"]) or credit
    if isinstance(record["rows"].value, list):
        draft = _oracle(record)
        is_column = record["oracle_type"].text.startswith("column")
        draft.title = f"{within}: {draft.title}" if is_column and within else draft.title
        draft.source, draft.column = credit, within
        yield draft
        return
    for child in record.children:
        if isinstance(child.value, dict | list):
            yield from read_datasworn(child, tidy(str(name)) or within, credit)


def is_datasworn(record: Record) -> bool:
    rows = record["rows"].children[:1]
    has_rolls = any("roll" in row or "min" in row for row in rows)
    keys = ("datasworn_version", "oracles", "oracle_type", "contents", "collections")
    return has_rolls or any(key in record for key in keys)


def _oracle(record: Record) -> Draft:
    draft = Draft(title=tidy(record["name"].text), die=die_of_formula(record["dice"].text))
    if summary := from_markdown(record["summary"].text):
        draft.intro.append(summary)
    for row in record["rows"].children:
        parts = [_markdown(row[key].text) for key in ("text", "text2", "text3")]
        if not parts[0]:
            parts = [_markdown(row[key].text) for key in ("result", "detail")]
        first, *more = [part for part in parts if part] or [""]
        ends = row if row["roll"].is_nothing else row["roll"]
        if ends["min"].is_nothing and ends["max"].is_nothing and not _is_bare_number(ends):
            draft.intro.append(f"Never rolled: {': '.join([first, *more])}")
            draft.notes.append(
                f"{quoted(as_plain(first))} has no roll, so it joins the introduction."
            )
            continue
        low, high = (
            (ends.number,) * 2
            if _is_bare_number(ends)
            else (ends["min"].number, ends["max"].number)
        )
        if low > high:
            raise refusal("this row's range runs backwards", "Swap min and max.", row.place)
        name, text = (first, "; ".join(more)) if more else ("", first)
        draft.add(Entry(roll_of(low, high), text, row.place, name))
    return draft


def _is_bare_number(roll: Record) -> bool:
    return isinstance(roll.value, str) and not roll.is_nothing


def _markdown(text: str) -> str:
    return from_markdown(re.sub(r"\{\{(?:table|text)[^{}]{0,200}\}\}", "", text))


def _credit(source: Record) -> str:
    authors = ", ".join(author["name"].text for author in source["authors"].children)
    return tidy(", ".join(filter(None, (source["title"].text, authors, source["license"].text))))
