"""Foresees where a long table's pages start, from a few of its rows, if all are of one height."""

from collections.abc import Sequence
from typing import Any
from xml.etree.ElementTree import Element

from weasyprint.formatting_structure import boxes

from playsheets.documents.document import Document
from playsheets.documents.shares import Share, shares_of_rows
from playsheets.pdf.weasyprint_adapter.cutting import holder_in
from playsheets.pdf.weasyprint_adapter.layout import Layout, lay_out
from playsheets.pdf.weasyprint_adapter.restyling import restyle
from playsheets.pdf.weasyprint_adapter.spare_room import RUNS_OVER

_LONGEST_TRIED = 3
_MOST_SAMPLES = 24
_SLACK = 0.01
_HEADINGS = {"h1", "h2", "h3", "h4", "h5", "h6"}


def table_shares(document: Document) -> tuple[Share, ...]:
    """There are none if the table cannot be shared."""
    rows: list[Element] = []
    samples: list[Element] = []

    def keep_samples(root: Element) -> None:
        holder = holder_in(root, "tbody")
        rows.extend(holder)
        samples.extend(_extremes(rows[:-1]))
        holder[:] = [*samples[:_MOST_SAMPLES], rows[-1]]
        restyle(samples[2], "break-before:page")

    layout = lay_out(document, keep_samples)
    placed = {
        box.element: (number, page, box)
        for number, page in enumerate(layout.page_boxes, 1)
        for box in page.descendants()
        if isinstance(box, boxes.TableRowBox)
    }
    if not placed.keys() >= {*samples}:
        return ()
    heights = [placed[row][2].height for row in samples]
    if max(heights) - min(heights) > _SLACK or not _stands_alone(layout, rows[-1]):
        return ()
    on_first, on_each = (_room_for(*placed[row][1:]) for row in (samples[0], samples[2]))
    return shares_of_rows(len(rows), placed[samples[0]][0], on_first, on_each)


def _extremes(rows: Sequence[Element]) -> list[Element]:
    """The first three, one of each form, and those with the most or least text in some column."""
    forms = {tuple((part.tag, part.get("class")) for part in row.iter()): row for row in rows}
    chosen = [*rows[:3], *forms.values()]
    for column in range(min(map(len, rows))):
        by_length = sorted(rows, key=lambda row: sum(map(len, row[column].itertext())))
        chosen += by_length[0], *by_length[-_LONGEST_TRIED:]
    return list(dict.fromkeys(chosen))


def _stands_alone(layout: Layout, last_row: Element) -> bool:
    """A heading in a later share would lose its place among the tags and the bookmarks."""
    order = list(layout.root.iter())
    if any(element.tag in _HEADINGS for element in order[order.index(last_row) :]):
        return False
    return all(layout.nearest(last_row, name) is None for name in ("data-columns", RUNS_OVER))


def _room_for(page: Any, row: Any) -> int:
    """How many such rows fit on the page, from this one down."""
    return max(int((page.content_box_y() + page.height - row.position_y) // row.height), 1)
