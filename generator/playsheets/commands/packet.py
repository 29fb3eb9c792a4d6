"""Draws packets, and writes them with their PDFs."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from playsheets.commands.source import GameSource
from playsheets.diagnostics import PlaysheetsError, Problem
from playsheets.documents.document import PrintOptions
from playsheets.progress import Progress, no_progress
from playsheets.rules.recipes.request import Request

if TYPE_CHECKING:
    from playsheets.commands.packets.writing import WrittenPacket
    from playsheets.content.game import LoadedGame
    from playsheets.rules.recipes.packet import Packet

_LINES_OF_PROGRESS = 10
# Some for shares of the GM's pages, and one for the players'.
_WORKERS_FOR_ONE = 4


@dataclass(frozen=True)
class PacketOrder:
    request: Request
    saved: Path | None = None
    """A packet.json to open, in place of drawing. The request's limits and edits still apply."""
    count: int | None = None
    with_kit: bool = False
    """Whether to write print-all.pdf too."""


@dataclass(frozen=True)
class Batch:
    game: "LoadedGame"
    seed: str
    count: int
    packets: Iterator["Packet"]
    """Drawn one at a time, so that memory stays flat."""
    warnings: tuple[str, ...]


@dataclass(frozen=True)
class PacketReport:
    seed: str
    count: int
    last: "WrittenPacket"
    renamed: int
    """How many found that a different packet had their seed's folder."""
    warnings: tuple[str, ...]
    game_warnings: tuple[Problem, ...]
    index: Path | None = None
    """The page that lists them, if there are several."""


def draw_packets(source: GameSource, order: PacketOrder) -> Batch:
    return _batch(_load(source, order, "tables", "recipes"), order)


def write_packets(
    source: GameSource,
    order: PacketOrder,
    out: Path,
    options: PrintOptions,
    jobs: int | None = None,
    progress: Progress = no_progress,
) -> PacketReport:
    from playsheets.pdf.workers import Workers, usable_cores

    is_alone = not order.with_kit and (order.count or 1) == 1
    if is_alone:
        jobs = min(jobs or usable_cores(), _WORKERS_FOR_ONE)
    with Workers(jobs) as workers:
        # WeasyPrint loads there while the game loads here.
        workers.warm_up(_WORKERS_FOR_ONE)

        from playsheets.commands.check import unknown_fields
        from playsheets.documents.sheets import empty_document
        from playsheets.pdf.cache import PdfCache
        from playsheets.pdf.printer import Printer

        parts = ("theme", "tables", "sheets", "recipes", *["cards", "books"] * order.with_kit)
        game = _load(source, order, *parts)
        with Printer(PdfCache(out), workers) as printer:
            printer.rehearse(empty_document(game, options))

            from playsheets.commands.packets.writing import PacketWriter

            batch = _batch(game, order)
            if not order.saved and (problems := list(unknown_fields(game))):
                raise PlaysheetsError(*problems)
            writer = PacketWriter(game, out, options, workers, printer, order.with_kit, is_alone)
            report = _report(batch, writer.write(batch.packets), progress)
            printer.prune_cache()
        if batch.count == 1:
            return report
        index, warnings = writer.write_index()
        return replace(report, index=index, warnings=(*report.warnings, *warnings))


def _load(source: GameSource, order: PacketOrder, *parts: str) -> "LoadedGame":
    if source.loaded or not order.saved:
        return source.load(*parts)
    from playsheets.content.load import load_sound_parts

    # A saved packet has its own results and recipe, and must print whatever today's are like.
    return load_sound_parts(source.name, source.content, parts)


def _batch(game: "LoadedGame", order: PacketOrder) -> Batch:
    from playsheets.commands.packets.drawing import make_packets, seeded, with_count

    request, count = with_count(game, seeded(order.request), order.count)
    warning = f"{game.title} has problems, which `playsheets check` lists. They are passed over."
    packets = make_packets(game, request, count, order.saved)
    return Batch(game, request.seed, count, packets, (warning,) if game.files.left_out else ())


def _report(batch: Batch, packets: Iterator["WrittenPacket"], progress: Progress) -> PacketReport:
    def tell(done: int) -> None:
        # The stage's name changes now and then, because a log shows each name only once.
        tenths = done * _LINES_OF_PROGRESS // batch.count
        share = f" ({tenths * 100 // _LINES_OF_PROGRESS}%)" if tenths else ""
        if batch.count > 1:
            progress(f"Making {batch.count} packets{share}", done, batch.count)

    warnings, renamed = dict.fromkeys(batch.warnings), 0
    tell(0)
    for done, written in enumerate(packets, 1):
        warnings |= dict.fromkeys(written.warnings)
        renamed += written.is_renamed
        tell(done)
    seed = batch.seed if batch.count > 1 else written.packet.context.seed
    return PacketReport(seed, batch.count, written, renamed, tuple(warnings), batch.game.warnings)
