"""A cold build against the usual ways of turning the same HTML into the same PDFs."""

import re
import statistics
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from benchmarks.figures import Figure
from benchmarks.made_up_games import Files, long_table, uneven_table, write_game
from benchmarks.other_tools import (
    chromium_command,
    warm_chromium,
    weasyprint_command,
    write_standalone,
)
from benchmarks.timing import PLAYSHEETS, seconds, timed
from playsheets.content.load import load_game, load_games
from playsheets.documents.document import Document, PrintOptions, Section, Volume
from playsheets.documents.plan import Piece, PlannedPdf, plan_pdfs
from playsheets.documents.sheets import sheet_document
from playsheets.pdf import tasks
from playsheets.pdf.cache import PdfCache
from playsheets.pdf.parts import Part
from playsheets.pdf.printer import Printer
from playsheets.pdf.workers import Workers

_ROUNDS = 3
_BODY = re.compile(r"<body[^>]*>(.*)</body>", re.DOTALL)
_PAGE_BREAK = '<div style="break-before: page"></div>'


def measure(folder: Path, is_quick: bool) -> Iterator[Figure]:
    kits, singles = _bundled_documents()
    single_files = [
        write_standalone(folder / f"{n}.html", piece.document) for n, piece in enumerate(singles)
    ]
    kit_files = [
        write_standalone(folder / f"kit-{n}.html", _as_one(kit)) for n, kit in enumerate(kits)
    ]
    build = (*PLAYSHEETS, "build", "--paper", "a4", "--out")
    with warm_chromium(single_files[0]) as chromium:
        # In turns, so that a busy moment slows them all alike.
        rounds = [
            (
                seconds(folder, *build, f"cold-{number}"),
                sum(map(chromium, single_files)),
                sum(map(chromium, kit_files)),
            )
            for number in range(1 if is_quick else _ROUNDS)
        ]
        cold, warm_singles, warm_kits = map(statistics.median, zip(*rounds, strict=True))
        yield Figure(
            f"Cold build, A4: {len(singles)} documents, {len(kits)} kits, the site", cold, "s"
        )
        yield Figure("Chromium, kept warm", warm_singles + warm_kits, "s")
        yield Figure("… against the cold build", (warm_singles + warm_kits) / cold, "×", least=2.2)
        yield from _long_documents(folder / "long", chromium, 1 if is_quick else _ROUNDS)
    if is_quick:
        return

    laying_out, merging = _one_warm_worker(kits, singles)
    yield Figure("One warm worker, single documents", laying_out, "s")
    yield Figure("… warm Chromium against that", warm_singles / laying_out, "×")
    yield Figure("One warm worker, kits", merging, "s")
    yield Figure("… warm Chromium against that", warm_kits / merging, "×")

    for_singles = _from_sample(weasyprint_command, single_files)
    command = for_singles + sum(map(weasyprint_command, kit_files))
    yield Figure("`weasyprint` command, once a file", command, "s")
    yield Figure("… against the cold build", command / cold, "×", least=6)
    yield Figure("… leaving out its kits", for_singles / cold, "×")

    command = _from_sample(chromium_command, single_files) + sum(map(chromium_command, kit_files))
    yield Figure("Chromium, once a file", command, "s")
    yield Figure("… against the cold build", command / cold, "×")


def _bundled_documents() -> tuple[list[PlannedPdf], list[Piece]]:
    plan = [
        planned
        for game in load_games((), None)
        for planned in plan_pdfs(game, PrintOptions("a4"))
        if planned.binding not in ("booklet", "folded")  # No peer can fold one.
    ]
    kits = [planned for planned in plan if planned.binding == "kit"]
    return kits, list(dict.fromkeys(piece for planned in plan for piece in planned.pieces))


def _from_sample(command: Callable[[Path], float], files: Sequence[Path]) -> float:
    """The seconds for all the files, from every fourth. Most of each run is the tool's start."""
    return statistics.mean(map(command, files[::4])) * len(files)


def _one_warm_worker(kits: Sequence[PlannedPdf], singles: Sequence[Piece]) -> tuple[float, float]:
    """The seconds to lay out the single documents, and to join them into the kits."""
    parts: dict[Piece, Part] = {}
    with Workers(1) as worker:

        def lay_out(piece: Piece) -> None:
            parts[piece] = Part(worker.submit(tasks.render, piece.document).result())

        def join(kit: PlannedPdf) -> None:
            worker.submit(tasks.bind, [parts[p] for p in kit.pieces], "Kit", "one", False).result()

        lay_out(singles[0])
        return timed(lambda: [*map(lay_out, singles)]), timed(lambda: [*map(join, kits)])


def _long_documents(
    folder: Path, chromium: Callable[[Path], float], rounds: int
) -> Iterator[Figure]:
    """The worst cases: no page to reuse. Only a table whose rows are even can be shared out."""
    with Workers() as workers, Printer(PdfCache(folder), workers) as printer:
        workers.warm_up()

        def timings(name: str, files: Files) -> tuple[int, float, float]:
            game = load_game(write_game(folder / name, files), folder / name / "content")
            document = sheet_document(game, next(iter(game.sheets)), PrintOptions("a4"))
            volume = Volume(name, (Section(document, is_reusable=False),))
            file = write_standalone(folder / f"{name}.html", document)

            def count_pages() -> int:
                return printer.start(volume).pdf.result().pages

            pages = count_pages()
            chromium(file)
            times = [(timed(count_pages), chromium(file)) for _ in range(rounds)]
            ours, theirs = map(statistics.median, zip(*times, strict=True))
            return pages, ours, theirs / ours

        pages, ours, ratio = timings("even", long_table(1000))
        yield Figure(f"Warm workers, a table of 1,000 even rows on {pages} pages", ours, "s")
        yield Figure("… warm Chromium against that", ratio, "×", least=0.6)
        pages, ours, ratio = timings("uneven", uneven_table(1000))
        yield Figure(f"The same with rows of all lengths, on {pages} pages", ours, "s")
        yield Figure("… warm Chromium against that", ratio, "×")


def _as_one(kit: PlannedPdf) -> Document:
    documents = [piece.document for piece in kit.pieces]
    bodies = _PAGE_BREAK.join(_BODY.findall(document.html)[0] for document in documents)
    first = documents[0]
    return replace(first, html=first.html.replace(_BODY.findall(first.html)[0], bodies))
