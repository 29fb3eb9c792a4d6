"""Writes packets: packet.json first, then the PDFs and index.html."""

from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from playsheets.commands.packets import undrawable
from playsheets.commands.packets.folders import claim_folder, folder_name
from playsheets.commands.packets.index import listings_in, pdfs_in
from playsheets.commands.packets.origin import origin_of
from playsheets.commands.packets.seat_links import linked
from playsheets.content.game import LoadedGame
from playsheets.content.saved_packets import PACKET_FILE
from playsheets.diagnostics import Problem
from playsheets.documents.document import PrintOptions, RenderedPdf
from playsheets.documents.packets.documents import packet_volumes
from playsheets.documents.packets.pages import Origin
from playsheets.documents.packets.standalone import heading_face, index_page, packet_page
from playsheets.output_folder import OutputFolder
from playsheets.pdf.pango import PangoMissingError
from playsheets.pdf.printer import Printer, PrintJob
from playsheets.pdf.workers import Workers
from playsheets.rules.recipes.layout import view_of
from playsheets.rules.recipes.packet import Packet
from playsheets.rules.recipes.view import View
from playsheets.web.webfonts import web_font

_PACKETS_FOLDER = "packets"
_PAGE = "index.html"


@dataclass(frozen=True)
class WrittenPacket:
    packet: Packet
    folder: Path
    is_renamed: bool
    """Whether a different packet already had the folder that this seed names."""
    warnings: tuple[str, ...]
    pdfs: dict[str, int] = field(default_factory=dict)
    """Each PDF's name, and how many pages it has."""
    problems: tuple[Problem, ...] = ()
    """Why there are no PDFs, if this machine cannot make any."""


@dataclass(frozen=True)
class _Started:
    written: WrittenPacket
    view: View
    origin: Origin
    jobs: dict[str, PrintJob]


@dataclass(frozen=True)
class PacketWriter:
    game: LoadedGame
    out: Path
    options: PrintOptions
    workers: Workers
    printer: Printer
    with_kit: bool = False
    is_alone: bool = False
    """Whether one packet is all that the workers have to do."""

    def write(self, packets: Iterable[Packet]) -> Iterator[WrittenPacket]:
        """In order. Only enough are under way to keep the pool busy, so memory stays flat."""
        waiting: deque[_Started] = deque()
        for packet in packets:
            waiting.append(self._start(packet))
            if len(waiting) > 2 * self.workers.jobs:
                yield self._finish(waiting.popleft())
        while waiting:
            yield self._finish(waiting.popleft())

    def write_index(self) -> tuple[Path, list[str]]:
        """The page that lists the packets, and any warnings. Earlier batches stay on it."""
        folder = OutputFolder(self.out, _PACKETS_FOLDER)
        page = index_page(self.game, listings_in(folder.path), self._heading_font)
        changes = folder.add({_PAGE: page.encode(errors="replace")})
        return folder.path / _PAGE, list(map(_sentences, changes.warnings))

    @cached_property
    def _heading_font(self) -> bytes:
        """Cut down in the pool, which has the font tools in memory already."""
        return self.workers.submit(web_font, heading_face(self.game).path, frozenset()).result()

    def _start(self, packet: Packet) -> _Started:
        view, about_links = linked(packet, view_of(packet), self.options)
        origin, warnings = origin_of(self.game, packet, self.options.base_url)
        warnings += about_links
        jobs = self._print(view, origin)
        name = folder_name(self.game.id, packet.context.seed)
        folder = claim_folder(self.out / _PACKETS_FOLDER, name, packet.to_json())
        lost = {page.sheet for page in (*view.gm_pages, *view.open_pages) if page.sheet}
        warnings += [
            f'The game no longer has the sheet "{sheet}", so it is left out.'
            for sheet in sorted(lost.difference(self.game.sheets))
        ]
        written = WrittenPacket(packet, folder, folder.name != name, (*packet.warnings, *warnings))
        return _Started(written, view, origin, jobs)

    def _print(self, view: View, origin: Origin) -> dict[str, PrintJob]:
        # Only the origin's code leads to the GM's site: any sheet may end in a player's hands.
        address = self.options.players_url or self.options.base_url
        options = replace(self.options, base_url=address, players_url=None)
        volumes = packet_volumes(self.game, view, origin, options, in_shares=self.is_alone)
        if self.with_kit:
            from playsheets.documents.packets.print_all import kit_volumes

            volumes |= kit_volumes(self.game, view, origin, options)
        return {name: self.printer.start(volume) for name, volume in volumes.items()}

    def _finish(self, started: _Started) -> WrittenPacket:
        written = started.written
        page = self._page(started, started.jobs)  # While the workers are still at the PDFs.
        try:
            pdfs, warnings = self._pdfs(started)
        except PangoMissingError as error:
            pdfs, warnings, written = {}, [], replace(written, problems=error.problems)
            page = self._page(started, ())
        files = {name: pdf.data for name, pdf in pdfs.items()} | {_PAGE: page.encode()}
        changes = OutputFolder(self.out, f"{_PACKETS_FOLDER}/{written.folder.name}").add(files)
        return replace(
            written,
            pdfs={name: pdf.pages for name, pdf in pdfs.items()},
            warnings=(*written.warnings, *warnings, *map(_sentences, changes.warnings)),
        )

    def _page(self, started: _Started, new_pdfs: Iterable[str]) -> str:
        links = [*sorted({*pdfs_in(started.written.folder), *new_pdfs}), PACKET_FILE]
        return packet_page(self.game, started.view, started.origin, links, self._heading_font)

    def _pdfs(self, started: _Started) -> tuple[dict[str, RenderedPdf], list[str]]:
        packet, warnings = started.written.packet, []
        pdfs = {name: job.pdf.result() for name, job in started.jobs.items()}
        if missing := "".join(pdf.missing_glyphs for pdf in pdfs.values()):
            warnings.append(undrawable.warning(packet, missing))
            view, origin = undrawable.with_lines((started.view, started.origin), packet, missing)
            pdfs = {name: job.pdf.result() for name, job in self._print(view, origin).items()}
        warnings += [
            f"In {name}, {problem.message}, so it is left empty."
            for name, pdf in pdfs.items()
            for problem in pdf.problems
        ]
        return pdfs, warnings


def _sentences(problem: Problem) -> str:
    return f"{problem.message}. {problem.hint}"
