"""A cold build against the usual ways of turning the same HTML into the same PDFs."""

import os
import re
import sys
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from playwright.sync_api import sync_playwright
from tests.static_host import chromium_path

from benchmarks.figures import Figure
from benchmarks.timing import PLAYSHEETS, seconds, timed
from playsheets.loading.load import load_games
from playsheets.render.documents import Document, Part, PrintOptions, RenderedPdf
from playsheets.site import pdf_tasks
from playsheets.site.plan import PlannedPdf, plan_pdfs
from playsheets.site.workers import Workers

_BODY = re.compile(r"<body[^>]*>(.*)</body>", re.DOTALL)
_PAGE_BREAK = '<div style="break-before: page"></div>'


def measure(folder: Path) -> Iterator[Figure]:
    plan = [
        planned
        for game in load_games((), None)
        for planned in plan_pdfs(game, PrintOptions("a4"))
        if planned.binding != "booklet"  # No peer can fold one.
    ]
    singles = list(dict.fromkeys(piece for planned in plan for piece in planned.pieces))
    documents = [piece.document for piece in singles]
    kits = [planned for planned in plan if planned.binding == "kit"]
    single_files = [_write(folder / f"{n}.html", document) for n, document in enumerate(documents)]
    kit_files = [_write(folder / f"kit-{n}.html", _as_one(kit)) for n, kit in enumerate(kits)]
    files = single_files + kit_files

    cold = seconds(folder, *PLAYSHEETS, "build", "--paper", "a4")
    yield Figure(
        f"Cold build, A4: {len(documents)} documents, {len(kits)} kits, the site", cold, "s"
    )

    command = [_weasyprint_command(file) for file in files]
    yield Figure("`weasyprint` command, once a file", sum(command), "s")
    yield Figure("… against the cold build", sum(command) / cold, "×", least=6)
    yield Figure("… leaving out its kits", sum(command[: len(documents)]) / cold, "×")

    chromium = sum(map(_chromium_command, files))
    yield Figure("Chromium, once a file", chromium, "s")
    yield Figure("… against the cold build", chromium / cold, "×")

    warm = _warm_chromium(files)
    yield Figure("Chromium, kept warm", sum(warm), "s")
    yield Figure("… against the cold build", sum(warm) / cold, "×")

    with Workers(1) as worker:
        worker.submit(pdf_tasks.render, documents[0]).result()
        pdfs: list[RenderedPdf] = []
        laying_out = timed(
            lambda: pdfs.extend(worker.submit(pdf_tasks.render, d).result() for d in documents)
        )
        parts = dict(zip(singles, map(Part, pdfs), strict=True))
        merging = timed(
            lambda: [
                worker.submit(pdf_tasks.merge, [parts[p] for p in kit.pieces], "Kit").result()
                for kit in kits
            ]
        )
    for what, ours, theirs in (
        ("single documents", laying_out, sum(warm[: len(documents)])),
        ("kits", merging, sum(warm[len(documents) :])),
    ):
        yield Figure(f"One warm worker, {what}", ours, "s")
        yield Figure("… warm Chromium against that", theirs / ours, "×")


def _as_one(kit: PlannedPdf) -> Document:
    documents = [piece.document for piece in kit.pieces]
    bodies = _PAGE_BREAK.join(_BODY.findall(document.html)[0] for document in documents)
    first = documents[0]
    return replace(first, html=first.html.replace(_BODY.findall(first.html)[0], bodies))


def _write(path: Path, document: Document) -> Path:
    """The document as a file that any tool can print, with the same styles and fonts."""
    faces = [
        f'@font-face {{ font-family: "{face.family}"; font-weight: {face.weight};'
        f' font-style: {face.style}; src: url("{face.path.resolve().as_uri()}") }}'
        for face in document.fonts
    ]
    style = "\n".join([*faces, *document.stylesheets])
    html = document.html.replace("</head>", f"<style>{style}</style></head>", 1)
    path.write_text(html, encoding="utf-8")
    return path


def _weasyprint_command(file: Path) -> float:
    command = (sys.executable, "-m", "weasyprint", "--pdf-variant", "pdf/ua-1", "--pdf-forms")
    return seconds(file.parent, *command, file, file.with_suffix(".weasyprint.pdf"))


def _chromium_command(file: Path) -> float:
    flags = ["--headless", "--no-pdf-header-footer", f"--user-data-dir={file.parent / 'profile'}"]
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        flags.append("--no-sandbox")  # As root, Chromium does not start with it.
    target = f"--print-to-pdf={file.with_suffix('.chromium.pdf')}"
    return seconds(file.parent, chromium_path(), *flags, target, file.as_uri())


def _warm_chromium(files: Sequence[Path]) -> list[float]:
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium_path()).new_page()

        def print_file(file: Path) -> float:
            def load_and_print() -> None:
                page.goto(file.as_uri())
                page.pdf(
                    prefer_css_page_size=True, print_background=True, tagged=True, outline=True
                )

            return timed(load_and_print)

        print_file(files[0])
        return [print_file(file) for file in files]
