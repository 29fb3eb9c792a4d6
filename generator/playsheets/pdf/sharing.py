"""Prints one long document on several workers, with the same pages as one would give it."""

from playsheets.documents.document import Document, RenderedPdf
from playsheets.pdf import tasks
from playsheets.pdf.parts import Part
from playsheets.pdf.workers import Workers


def render_shared(workers: Workers, document: Document) -> RenderedPdf:
    """The shares depend on the document alone, so the file is the same on any number of cores."""
    shares = document.shares or workers.submit(tasks.table_shares, document).result()
    started = [workers.submit(tasks.render_share, document, share) for share in shares]
    parts = []
    for work in started:
        if not (pdf := work.result()):
            break
        parts.append(Part(pdf))
    if parts and len(parts) == len(shares):
        return workers.submit(tasks.bind, parts, document.title, "one", False).result()
    for work in started:
        work.cancel()
    return workers.submit(tasks.render, document).result()
