"""Work for the pool. Importing this module does not load the PDF libraries; calling it does."""

from collections.abc import Sequence
from dataclasses import replace

from playsheets.documents.document import Document, RenderedPdf, Sides
from playsheets.documents.shares import Share
from playsheets.pdf.pango import require_pango
from playsheets.pdf.parts import Part


def render(document: Document) -> RenderedPdf:
    require_pango()
    from playsheets.pdf.engine import render_pdf

    pdf = render_pdf(document)
    if document.shape == "trifold":
        from playsheets.pdf.mounting import fold_in_three

        return replace(fold_in_three(pdf), missing_glyphs=pdf.missing_glyphs)
    return pdf


def render_share(document: Document, share: Share) -> RenderedPdf | None:
    require_pango()
    from playsheets.pdf.engine import share_pdf

    return share_pdf(document, share)


def table_shares(document: Document) -> tuple[Share, ...]:
    require_pango()
    from playsheets.pdf.engine import find_shares

    return find_shares(document)


def bind(parts: Sequence[Part], title: str, sides: Sides, is_booklet: bool) -> RenderedPdf:
    from playsheets.pdf.imposition import impose_booklet
    from playsheets.pdf.merging import merge_pdfs
    from playsheets.pdf.mounting import turn_backs
    from playsheets.pdf.saving import open_pdf, save_pdf

    parts = [_filled(part) if part.values else part for part in parts]
    if is_booklet:
        bound = impose_booklet(parts, title)
    elif len(parts) > 1:
        bound = merge_pdfs(parts, title, sides)
    else:
        with open_pdf(parts[0].pdf) as only:
            if sides == "long-edge":
                turn_backs(only)
            bound = save_pdf(only, sides)
    return replace(
        bound,
        missing_glyphs="".join(part.pdf.missing_glyphs for part in parts),
        problems=tuple(problem for part in parts for problem in part.pdf.problems),
    )


def _filled(part: Part) -> Part:
    require_pango()
    from playsheets.pdf.filling import fill_fields

    return replace(part, pdf=fill_fields(part.pdf, part.values, part.fonts))
