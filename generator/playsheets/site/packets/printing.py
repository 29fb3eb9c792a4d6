"""Work for the pool: one packet's PDFs."""

import html
import re
from collections.abc import Sequence
from dataclasses import replace

from playsheets.render.documents import Document, Part, RenderedPdf
from playsheets.render.packets import Booklet, Leaf
from playsheets.site import pdf_tasks
from playsheets.site.pdf_cache import PdfCache

_FILLED_FIELD = re.compile(r'(<input [^>]*? name="([^"]*)"[^>]*?)(?: value="([^"]*)"| checked)>')


def print_booklets(booklets: Sequence[Booklet], cache: PdfCache) -> list[RenderedPdf]:
    return [_printed(booklet, cache) for booklet in booklets]


def _printed(booklet: Booklet, cache: PdfCache) -> RenderedPdf:
    pdfs = [_leaf(leaf, cache) for leaf in booklet.leaves]
    if len(pdfs) == 1:
        return pdfs[0]
    parts = [Part(pdf, leaf.starts_afresh) for pdf, leaf in zip(pdfs, booklet.leaves, strict=True)]
    return replace(
        pdf_tasks.merge(parts, booklet.title),
        missing_glyphs="".join(pdf.missing_glyphs for pdf in pdfs),
        problems=tuple(problem for pdf in pdfs for problem in pdf.problems),
    )


def _leaf(leaf: Leaf, cache: PdfCache) -> RenderedPdf:
    if leaf.is_form:
        return _filled(leaf.document, cache)
    pdf = pdf_tasks.render(leaf.document)
    if leaf.pages_meant and 0 < pdf.pages - leaf.pages_meant <= leaf.pages_meant:
        # Long names or words can push a few lines over. Only then is a second layout worth it.
        return min(pdf, pdf_tasks.render(leaf.snug), key=lambda each: each.pages)
    return pdf


def _filled(form: Document, cache: PdfCache) -> RenderedPdf:
    """Every seat's copy of a sheet shares one layout, which is cached empty and then filled in."""
    values: dict[str, str | bool] = {
        html.unescape(field[2]): html.unescape(field[3]) if field[3] else True
        for field in _FILLED_FIELD.finditer(form.html)
    }
    empty = cache.made(pdf_tasks.render, replace(form, html=_FILLED_FIELD.sub(r"\1>", form.html)))
    return pdf_tasks.fill(empty, values, form.fonts) if values else empty
