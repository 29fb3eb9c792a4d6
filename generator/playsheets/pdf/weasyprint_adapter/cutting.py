"""Lays out only one share of a document, on the very pages that it has in the whole."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Literal
from xml.etree.ElementTree import Element

from playsheets.documents.document import Document
from playsheets.documents.shares import Cut, Share
from playsheets.pdf.weasyprint_adapter.layout import Layout, lay_out
from playsheets.pdf.weasyprint_adapter.restyling import restyle

# A table's first two rows stay together, and so do its last two, which moves the breaks near them.
_FIRST_ITEMS = {"body": 0, "tbody": 2}
_ITEMS_AFTER = {"body": 0, "tbody": 3}


def holder_in(root: Element, tag: Literal["body", "tbody"]) -> Element:
    return max(root.iter(tag), key=len)


def lay_out_share(document: Document, share: Share) -> Layout | None:
    """None if its cuts do not come where they were expected."""
    if share.start:
        document, share = _with_fewer_blanks(document, share, share.start)
    layout = lay_out(document, lambda root: _abridge(root, share))
    holder, start, end = holder_in(layout.root, share.holder), share.start, share.end
    if not all(_is_clean(cut, holder, layout.page_boxes) for cut in (start, end) if cut):
        return None
    pages = layout.pages.pages[start.page - 1 if start else 0 : end.page - 1 if end else None]
    return replace(layout, pages=layout.pages.copy(pages))


def _with_fewer_blanks(document: Document, share: Share, start: Cut) -> tuple[Document, Share]:
    """Whole leaves are left out before the share, and its page numbers leap over them."""
    skipped = (start.page - share.opening_page - 1) // 2 * 2
    leap = f"@page :nth({start.page - skipped}){{counter-increment:page {skipped + 1}}}"
    first, last = (cut and Cut(cut.item, cut.page - skipped) for cut in (start, share.end))
    stylesheets = (*document.stylesheets, leap)
    return replace(document, stylesheets=stylesheets), replace(share, start=first, end=last)


def _abridge(root: Element, share: Share) -> None:
    """Blank pages stand for earlier ones, so that page numbers, sides and stripes stay right."""
    holder = holder_in(root, share.holder)
    if share.end:
        del holder[share.end.item + _ITEMS_AFTER[share.holder] :]
    if share.start:
        kept = _FIRST_ITEMS[share.holder]
        for item in holder[kept : share.start.item]:
            del item[:]
            item.text = None
        spare = holder[max(kept, 1) : share.start.item]
        blanks = share.start.page - share.opening_page - 1
        for item in (*spare[:blanks], holder[share.start.item]):
            restyle(item, "break-before:page")
        for item in spare[blanks:]:
            item.attrib = {"hidden": ""}


def _is_clean(cut: Cut, holder: Element, pages: Sequence[Any]) -> bool:
    def items_on(number: int) -> list[int]:
        found = {box.element for page in pages[number - 1 : number] for box in page.descendants()}
        return [at for at, item in enumerate(holder) if item in found]

    before, after = items_on(cut.page - 1), items_on(cut.page)
    ends_before = bool(before) and before[-1] < cut.item
    return ends_before and (after[0] if after else len(holder)) == cut.item
