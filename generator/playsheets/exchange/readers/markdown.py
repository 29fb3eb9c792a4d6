"""Markdown: its tables and its lists, each under the heading above it."""

import re
from collections.abc import Iterator
from dataclasses import replace

from markdown_it import MarkdownIt
from markdown_it.rules_block.table import escapedSplit
from markdown_it.tree import SyntaxTreeNode

from playsheets.diagnostics import Place
from playsheets.exchange.drafts import (
    MOST_COLUMNS,
    MOST_LINES,
    MOST_ROWS,
    Draft,
    Entry,
    past_limit,
    quoted,
    refusal,
    too_many_rows,
)
from playsheets.exchange.grids.cells import Cell, Line
from playsheets.exchange.grids.reading import read_grid
from playsheets.exchange.headings import without_die
from playsheets.exchange.text.lines import text_lines
from playsheets.exchange.text.numbered import is_numbered
from playsheets.exchange.text.reading import read_lines
from playsheets.exchange.wording import as_markdown, as_plain, from_markdown

_DIVIDER = re.compile(r"(?=.*[-–—=])(?=.*[|+])[-–—=:|+\s]++")
_FRONT_MATTER = re.compile(r"---\n(?:[\w-]+:.*\n|[ \t]+\S.*\n|- .*\n|\n){1,200}---\n")
# What Obsidian, Jekyll and the Homebrewery put around a table, which is no part of its text.
_PLUMBING = re.compile(
    r"(?m)^(?:\^[\w-]+|`dice:[^`\n]*`|\{:[^{}\n]*\}|\{\{[\w,:#-]*|\}\}|\\page|\\column) *$"
)
_DEEPEST = 50
_MARKER = r"(?:[-*+]|\d+[.)]) "
_TOO_DEEP = re.compile(rf"(?:\s*+(?:>|{_MARKER})){{{_DEEPEST}}}|\s{{{2 * _DEEPEST},}}+{_MARKER}")


def looks_like_markdown(text: str) -> bool:
    start = text[:100_000]
    return "|" in start and any(map(_DIVIDER.fullmatch, start.split("\n")))


def read_markdown(text: str, path: str, split_columns: bool) -> list[Draft]:
    if front := _FRONT_MATTER.match(text):
        text = "\n" * front[0].count("\n") + text[front.end() :]
    return _Document(_PLUMBING.sub("", text), path, split_columns).read()


class _Document:
    def __init__(self, text: str, path: str, split_columns: bool) -> None:
        self._text, self._path, self._split_columns = text, path, split_columns
        self._source = text.split("\n")
        self._drafts: list[Draft] = []
        self._heading = ""
        self._prose: list[tuple[str, Place]] = []
        self._left_out: list[Place] = []

    def read(self) -> list[Draft]:
        self._check_limits()
        # Tables are cut up here, because markdown-it drops the cells that overhang the header.
        parser = MarkdownIt("commonmark", {"maxNesting": 3 * _DEEPEST}).disable(
            ["inline", "reference"]
        )
        self._visit(SyntaxTreeNode(parser.parse(self._text)))
        if not self._drafts:
            return self._as_plain_list()
        self._leave_out_prose()
        if self._left_out:
            lines = ", ".join(str(place.line) for place in self._left_out[:10])
            more = " and later" if len(self._left_out) > 10 else ""
            self._drafts[-1].notes.append(f"Text in no table is left out: line {lines}{more}.")
        return self._drafts

    def _check_limits(self) -> None:
        """Before parsing, which is slow, and which drops whatever is nested too deep for it."""
        if len(self._source) > MOST_LINES:
            raise past_limit(MOST_LINES, "lines", self._place(MOST_LINES))
        items = 0
        for index, text in enumerate(self._source):
            items = items + 1 if re.match(_MARKER, text) else 0
            if items > MOST_ROWS:
                raise too_many_rows(self._place(index))
            if _TOO_DEEP.match(text):
                raise past_limit(_DEEPEST, "levels of lists and quotations", self._place(index))

    def _visit(self, parent: SyntaxTreeNode) -> None:
        for node in parent.children:
            first = node.map[0] if node.map else 0
            if node.type == "heading" and node.children[0].content.count("|") < 2:
                self._leave_out_prose()
                self._heading = as_plain(from_markdown(node.children[0].content))
            elif node.type == "blockquote":
                self._visit(node)
            elif node.type in ("bullet_list", "ordered_list"):
                self._found(self._list(node))
            elif node.type in ("paragraph", "heading"):
                self._paragraph(node.children[0].content, first)
            elif node.type in ("fence", "code_block"):
                self._paragraph(node.content, first + (node.type == "fence"))
            elif node.type == "html_block" and "<table" in node.content.lower():
                hint = "Open it in a browser, copy the table into a spreadsheet, and import that."
                raise refusal("this table is HTML, not Markdown", hint, self._place(first))
            elif node.type == "html_block":
                self._paragraph(re.sub(r"<!--[^<>]*>|</?\w[^<>]*>", "", node.content), first)

    def _paragraph(self, content: str, first: int) -> None:
        lines = [(text, self._place(first + n)) for n, text in enumerate(content.split("\n"))]
        barred = [n for n, (text, _) in enumerate(lines) if re.search(r"(?<!\\)\|", text)]
        if len(barred) > 1 or (barred and content.lstrip().startswith("|")):
            above = (text for text, _ in lines[: barred[0]] if not _DIVIDER.fullmatch(text))
            self._paragraph("\n".join(above), first)
            grid = self._grid(lines[barred[0] :])
            self._found(read_grid(grid, split_columns=self._split_columns, joiner=" | "))
        elif is_numbered(numbered := text_lines(lines)):
            self._found(read_lines(numbered, from_markdown))
        elif len(numbered) == 1 and numbered[0].is_marked and numbered[0].rest:
            line = numbered[0]
            self._found([Draft(entries=[Entry(line.roll, from_markdown(line.rest), line.place)])])
        elif re.fullmatch(r"\*\*[^*\n]{1,70}\*\*:?", content.strip()):
            self._heading = as_plain(content).rstrip(":")
        elif content.strip():
            self._prose.append((content, self._place(first)))

    def _grid(self, lines: list[tuple[str, Place]]) -> Iterator[Line]:
        for number, (text, place) in enumerate(lines):
            if _DIVIDER.fullmatch(text) and (number < 2 or "--" in text):
                continue
            if text.count("|") > MOST_COLUMNS:
                raise past_limit(MOST_COLUMNS, "columns", place)
            parts = escapedSplit(text.strip().removeprefix("|"))
            cells = ((index, from_markdown(part)) for index, part in enumerate(parts))
            yield {index: Cell(as_plain(cell), cell, place) for index, cell in cells if cell}

    def _list(self, node: SyntaxTreeNode) -> list[Draft]:
        items = [(item, self._place(item.map[0] if item.map else 0)) for item in node.children]
        if len(items) > MOST_ROWS:
            raise too_many_rows(items[MOST_ROWS][1])
        texts = [(self._item_text(item), place) for item, place in items]
        # Numbering every item "1." leaves the counting to Markdown.
        if node.type == "ordered_list" and (len({i.info for i, _ in items}) > 1 or len(items) == 1):
            texts = [
                (f"{item.info}. {text}", place)
                for (item, _), (text, place) in zip(items, texts, strict=True)
            ]
        # Markdown has no item "4-6.", and reads it as more of the item above.
        lines = text_lines((part, place) for text, place in texts for part in text.split("\n"))
        draft = Draft()
        if node.type == "ordered_list" and len(lines) == 1 and lines[0].roll:
            draft.add(Entry(lines[0].roll, from_markdown(lines[0].rest), lines[0].place))
        elif is_numbered(lines):
            return read_lines(lines, from_markdown)
        else:
            for text, place in texts:
                draft.add(Entry(None, from_markdown(re.sub(r"^\[[ xX]\] ", "", text)), place))
        return [draft]

    def _item_text(self, item: SyntaxTreeNode) -> str:
        """An item's own words, and after them those of any list within it."""
        pieces = []
        for child in item.children:
            if child.type in ("bullet_list", "ordered_list"):
                pieces.append(f"({'; '.join(map(self._item_text, child.children))})")
            elif child.children and child.type != "inline":
                pieces.append(self._item_text(child))
            else:
                pieces.append(child.content)
        return " ".join(pieces)

    def _found(self, drafts: list[Draft]) -> None:
        for draft in drafts:
            if not draft.die:
                draft.take_die(self._heading)
            if draft.title and self._heading:
                draft.intro.insert(0, as_markdown(draft.title))
                draft.notes.append(
                    f"{quoted(draft.title)} is not a row, so it joins the introduction."
                )
            draft.title = without_die(self._heading) or draft.title
            draft.intro[:0] = [from_markdown(text) for text, _ in self._prose]
            self._prose = []
        self._drafts += drafts

    def _leave_out_prose(self) -> None:
        self._left_out += [place for _, place in self._prose]
        self._prose = []

    def _as_plain_list(self) -> list[Draft]:
        lines = text_lines((text, self._place(n)) for n, text in enumerate(self._source))
        drafts = read_lines([line for line in lines if line.text.strip("# ")], from_markdown)
        return [replace(draft, title=draft.title or self._heading) for draft in drafts]

    def _place(self, index: int) -> Place:
        text = self._source[min(index, len(self._source) - 1)]
        return Place(self._path, index + 1, 1, len(text), text)
