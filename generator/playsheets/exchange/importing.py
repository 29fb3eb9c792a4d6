"""Reads a file of tables: tells its kind, hands it to that reader, and settles what comes back."""

import re
from dataclasses import dataclass, replace
from pathlib import Path

from playsheets.diagnostics import Place, PlaysheetsError, Problem
from playsheets.exchange.drafts import (
    MOST_CHARACTERS,
    MOST_TABLES,
    Draft,
    past_limit,
    quoted,
    refusal,
    too_much_text,
)
from playsheets.exchange.fragments import entitled, regrouped
from playsheets.exchange.grids.cells import Line, first_cell
from playsheets.exchange.grids.reading import read_grid
from playsheets.exchange.headings import die_in, without_die
from playsheets.exchange.native import read_native
from playsheets.exchange.readers.datasworn import is_datasworn, read_datasworn
from playsheets.exchange.readers.delimited import SEPARATORS, find_separator, grid_lines
from playsheets.exchange.readers.foundry import foundry_tables, read_foundry
from playsheets.exchange.readers.markdown import looks_like_markdown, read_markdown
from playsheets.exchange.readers.records import json_record, yaml_record
from playsheets.exchange.settling import settle
from playsheets.exchange.tables import Table
from playsheets.exchange.text.lines import text_lines
from playsheets.exchange.text.reading import read_lines, read_text
from playsheets.exchange.wording import tidy
from playsheets.loading.encodings import decode, encoding_of, read_limited

_SPREADSHEET_ADVICE = "Open it in a spreadsheet, and save it as .xlsx (with no password) or CSV."
_TEXT_ADVICE = "Copy the table, paste it into a text file, and import that."
_PROSE_SHEET = re.compile(r"notes?|about|read ?me|info|credits|instructions|cover", re.IGNORECASE)
_UNREADABLE = (
    (rb"\xd0\xcf\x11\xe0", "an old or locked Office file", _SPREADSHEET_ADVICE),
    (rb"PK.{28}mimetypeapplication/vnd\.oasis", "an OpenDocument file", _SPREADSHEET_ADVICE),
    (rb"PK.{0,5000}word/", "a Word document", _TEXT_ADVICE),
    (rb"%PDF-", "a PDF", _TEXT_ADVICE),
    (rb"\{\\rtf", "rich text", _TEXT_ADVICE),
    (
        rb"(?i:(?:\xef\xbb\xbf)?\s*<(?:!doctype|html|\?xml|table))",
        "a web page or XML",
        _TEXT_ADVICE,
    ),
)


@dataclass(frozen=True)
class Reading:
    kind: str
    """What the file turned out to be, in words."""
    tables: tuple[Table, ...]


def read_tables(path: Path, *, split_columns: bool = False) -> Reading:
    return tables_in(read_limited(path), str(path), split_columns=split_columns)


def tables_in(content: bytes, path: str, *, split_columns: bool = False) -> Reading:
    for signature, kind, advice in _UNREADABLE:
        if re.match(signature, content, re.DOTALL):
            raise refusal(f"this is {kind}, which cannot be imported", advice, Place(path))
    if content.startswith(b"PK\x03\x04"):
        return _settled("an Excel workbook", _workbook(content, path, split_columns), path)
    text = _unfenced(decode(content, path))
    suffix = Path(path).suffix.lower()
    is_json = suffix in (".json", ".db") or re.match(r'\s*(?:\[\s*)?\{\s*"', text)
    is_yaml = suffix in (".yaml", ".yml") or re.search(r"(?m)^(?:rows|results|oracles): *$", text)
    if is_json or is_yaml:
        reading = _structured(text, path, is_json=bool(is_json))
    else:
        reading = _settled(*_text(text, path, split_columns), path)
    if encoding_of(content) == "cp1252":
        return replace(reading, kind=f"{reading.kind}, in Windows' Western encoding")
    return reading


def _unfenced(text: str) -> str:
    """Less the ``` lines that come along when a table is copied from a chat or a forum."""
    first, _, rest = text.partition("\n")
    inner = rest.rstrip()
    if re.fullmatch(r"```\w*", first.strip()) and inner.endswith("```") and inner.count("```") == 1:
        return "\n" + inner.removesuffix("```")
    return text


def _structured(text: str, path: str, *, is_json: bool) -> Reading:
    record = json_record(text, path) if is_json else yaml_record(text, path)
    if is_datasworn(record) and (oracles := list(read_datasworn(record))):
        return _settled("Datasworn oracles", oracles, path)
    if drafts := list(map(read_foundry, foundry_tables(record))):
        return _settled("Foundry VTT roll tables", drafts, path)
    return Reading("a playsheets table", (read_native(text, path),))


def _text(text: str, path: str, split_columns: bool) -> tuple[str, list[Draft]]:
    suffix = Path(path).suffix.lower()
    is_sheet = suffix in (".csv", ".tsv", ".tab")
    if suffix in (".md", ".markdown") or (not is_sheet and looks_like_markdown(text)):
        return "Markdown", regrouped(read_markdown(text, path, split_columns))
    if separator := find_separator(text, is_expected=is_sheet):
        joiner = f"{separator} " if separator in ",;" else "; "
        lines = grid_lines(text, path, separator)
        drafts = read_grid(lines, split_columns=split_columns, joiner=joiner)
        return f"columns parted by {SEPARATORS[separator]}", regrouped(drafts)
    if is_sheet:
        # One column: with no separator to part it, but perhaps with quotes around its cells.
        return "one column of text", regrouped(_one_column(list(grid_lines(text, path, "\x1f"))))
    return "plain text", regrouped(read_text(text, path))


def _one_column(lines: list[Line]) -> list[Draft]:
    cells = (first_cell(line) if line else None for line in lines)
    return read_lines(text_lines((c.text, c.place) if c else ("", Place("")) for c in cells))


def _workbook(content: bytes, path: str, split_columns: bool) -> list[Draft]:
    # Imported here, since openpyxl takes longer to load than any other kind takes to read.
    from playsheets.exchange.readers.workbook import read_workbook

    drafts = []
    for sheet in read_workbook(content, path):
        if len({index for line in sheet.lines for index in line}) > 1:
            found = read_grid(sheet.lines, split_columns=split_columns)
        else:
            found = _one_column(sheet.lines)
        if _PROSE_SHEET.fullmatch(sheet.title) and all(draft.lowest is None for draft in found):
            found = [Draft()] if found else []
        for draft in regrouped(found):
            draft.title = draft.title or without_die(sheet.title)
            draft.die = draft.die or die_in(sheet.title)
            drafts.append(draft)
    return drafts


def _settled(kind: str, drafts: list[Draft], path: str) -> Reading:
    filled = [draft for draft in drafts if draft.entries]
    if not filled:
        hint = "A table needs a row for each result, such as `1-3 Fog`, or a plain list of them."
        raise refusal("there is no table in this file", hint, Place(path))
    if len(filled) > MOST_TABLES:
        raise past_limit(MOST_TABLES, "tables", Place(path))
    lengths = (
        len(e.text) * len(e.roll.spans if e.roll else ".") for d in filled for e in d.entries
    )
    if sum(lengths) > 2 * MOST_CHARACTERS:
        raise too_much_text(Place(path))
    for draft in drafts:
        if not draft.entries:
            filled[-1].notes.append(
                f"{quoted(draft.title or draft.column)} holds no table, and is left out."
            )
    stem = tidy(re.sub(r"[-_]+", " ", Path(path).stem))
    tables: list[Table] = []
    problems: list[Problem] = []
    for draft in entitled(filled, stem[:1].upper() + stem[1:] or "Table"):
        try:
            tables.append(settle(draft))
        except PlaysheetsError as error:
            problems += error.problems
    if problems:
        raise PlaysheetsError(*problems[:50])
    return Reading(kind, tuple(tables))
