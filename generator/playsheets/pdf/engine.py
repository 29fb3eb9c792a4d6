"""Turns a document into a PDF, and refuses one that would not print as written."""

import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from playsheets.diagnostics import PlaysheetsError
from playsheets.documents.document import Document, RenderedPdf
from playsheets.documents.shares import Share
from playsheets.pdf.faults import crash_problem, glyph_problem, layout_problems, logged_problem
from playsheets.pdf.weasyprint_adapter.complaints import Complaints, collect_complaints
from playsheets.pdf.weasyprint_adapter.cutting import lay_out_share
from playsheets.pdf.weasyprint_adapter.layout import lay_out
from playsheets.pdf.weasyprint_adapter.long_tables import table_shares
from playsheets.pdf.weasyprint_adapter.resources import forget_resources
from playsheets.pdf.weasyprint_adapter.widgets import find_fields
from playsheets.pdf.weasyprint_adapter.writing import write_pdf


def render_pdf(document: Document) -> RenderedPdf:
    try:
        draft = draft_pdf(document)
    except (PlaysheetsError, OSError):
        raise
    except Exception as error:  # Odd styles or pictures can trip WeasyPrint in any way at all.
        forget_resources()
        if _was_raised_here(error):
            raise
        raise PlaysheetsError(crash_problem(document, error)) from error
    if draft.problems and not document.is_forgiving:
        raise PlaysheetsError(*draft.problems)
    return draft


def draft_pdf(document: Document) -> RenderedPdf:
    """The PDF as it comes out, with whatever is wrong with it."""
    with collect_complaints() as complaints:
        layout = lay_out(document)
        fields = find_fields(layout.pages.pages)
        data = write_pdf(layout, fields, document.title)
    if complaints.messages:
        forget_resources()
    problems = [logged_problem(document, message) for message in complaints.messages]
    problems += layout_problems(document, layout)

    pdf = RenderedPdf(data, len(layout.page_boxes), complaints.missing_glyphs)
    if pdf.missing_glyphs and not document.lenient_glyphs:
        problem = glyph_problem(document.name, pdf.missing_glyphs)
        problems.append(replace(problem, place=document.place))
    return replace(pdf, problems=tuple(problems))


def share_pdf(document: Document, share: Share) -> RenderedPdf | None:
    """None if anything at all is amiss. Laying out the whole then tells what."""
    with _on_trial() as complaints:
        layout = lay_out_share(document, share)
        if layout and not layout.lost_text:
            data = write_pdf(layout, find_fields(layout.pages.pages), document.title)
            if not complaints.messages and not complaints.missing_glyphs:
                return RenderedPdf(data, len(layout.page_boxes))
    return None


def find_shares(document: Document) -> tuple[Share, ...]:
    with _on_trial():
        return table_shares(document)
    return ()


@contextmanager
def _on_trial() -> Iterator[Complaints]:
    """Leaves any fault in a font, style or picture for the next layout to meet afresh."""
    with collect_complaints() as complaints:
        try:
            yield complaints
        except Exception as error:
            forget_resources()
            if _was_raised_here(error):
                raise
    if complaints.messages:
        forget_resources()


def _was_raised_here(error: Exception) -> bool:
    """Whether it comes from our own code, and so is nothing that an author could mend."""
    *_, (frame, _) = traceback.walk_tb(error.__traceback__)
    return str(frame.f_globals.get("__name__")).startswith("playsheets.")
