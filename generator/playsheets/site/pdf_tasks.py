"""Work for the pool. Importing this module does not load the PDF libraries; calling it does."""

from collections.abc import Sequence

from playsheets.render.documents import Document, Part, RenderedPdf


def render(document: Document) -> RenderedPdf:
    from playsheets.render.pdf.engine import render_pdf

    return render_pdf(document)


def merge(parts: Sequence[Part], title: str) -> RenderedPdf:
    from playsheets.render.pdf.merging import merge_pdfs

    return merge_pdfs(parts, title)


def fold(parts: Sequence[Part], title: str) -> RenderedPdf:
    from playsheets.render.pdf.imposition import impose_booklet

    return impose_booklet(parts, title)
