"""The stages of a build that has work to do.

A fault in what was asked for stops the build before anything is written. A fault in what only an
earlier build asked for is a warning.
"""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace
from functools import partial
from hashlib import sha256
from pathlib import Path

from playsheets.commands.building.manifest import Manifest
from playsheets.commands.building.options import BuildOptions
from playsheets.commands.building.pdfs import PrintRun
from playsheets.commands.building.report import BuildReport, report_on
from playsheets.commands.building.site_games import SiteGame
from playsheets.content.game import LoadedGame
from playsheets.content.game_cache import GameCache
from playsheets.diagnostics import PlaysheetsError, Problem
from playsheets.digests import pdf_tools
from playsheets.documents.document import RenderedPdf
from playsheets.documents.downloads import Download
from playsheets.documents.plan import PlannedPdf, combine, plan_pdfs
from playsheets.documents.sheets import empty_document
from playsheets.output_folder import OutputFolder, Record
from playsheets.pdf.printer import Printer
from playsheets.progress import Progress
from playsheets.web.files import site_files
from playsheets.web.game_pages import GameText, Reference
from playsheets.web.runtime.packs import is_fetched
from playsheets.web.shipped_rules import Packs, packs_for

Games = dict[SiteGame, LoadedGame]
Plans = dict[SiteGame, list[PlannedPdf]]
Pdfs = dict[Download, bytes]


@dataclass
class Stages:
    site: OutputFolder
    record: Record
    before: Manifest
    entries: list[SiteGame]
    options: BuildOptions
    progress: Progress
    warnings: list[Problem]
    _run: PrintRun = field(default_factory=PrintRun)
    _caches: dict[SiteGame, GameCache] = field(default_factory=dict)
    _printed: dict[SiteGame, dict[Download, RenderedPdf]] = field(default_factory=dict)

    def load_and_check(self, printer: Printer) -> Games:
        self.progress("Reading the games")
        games: Games = {}
        problems: list[Problem] = []
        # Each site has entries of its own, so that a build into a new folder is a clean one.
        site = str(self.options.out.resolve()), self.options.audience
        for entry in self.entries:
            try:
                self._caches[entry] = GameCache(entry.files.id, entry.content, purpose=site)
                game = self._caches[entry].game(partial(self._rehearse, entry, printer))
                games[entry] = game.for_players() if self.options.audience == "players" else game
                self.warnings += game.warnings
            except PlaysheetsError as error:
                if entry.is_asked_for:
                    problems += error.problems
                else:
                    message = f"{entry.files.id} has problems, so its files are left as they were"
                    self.warnings.append(Problem(message, "`playsheets check` lists them."))
        if problems:
            raise PlaysheetsError(*dict.fromkeys(problems))
        return games

    def plan(self, games: Games, printer: Printer) -> Plans:
        """For each game but those that are as they were when their PDFs were last made."""
        changed = [entry for entry in games if not self._recall_pdfs(entry, printer)]
        return {
            entry: combine(
                plan_pdfs(games[entry], replace(edition, base_url=self.options.base_url))
                for edition in entry.editions
            )
            for entry in changed
        }

    def start_pdfs(self, plans: Plans, printer: Printer) -> None:
        """Single sheets first: each is under way as soon as it is composed, and kits need them."""
        every = [planned for plan in plans.values() for planned in plan]
        self._run.start(sorted(every, key=lambda each: not each.download.sheet), printer)

    def render_texts(self, games: Games) -> dict[str, GameText]:
        """The part of the pages that need not wait for the PDFs."""
        if self._run.jobs:
            self.progress("Laying out sheets")
        texts = {}
        for entry, game in games.items():
            with suppress(PlaysheetsError):  # The pages report it, if the PDFs do not.
                texts[game.id] = self._caches[entry].made("text", Reference(game).text)
        return texts

    def pack_runtime(self, games: Games) -> Packs:
        """On a poor connection this is the longest wait, so the PDFs are made meanwhile."""
        if not is_fetched():
            self.progress("Fetching Pyodide for the dice")
        return packs_for(list(games.values()), self.warnings.append)

    def finish_pdfs(self, plans: Plans, printer: Printer) -> Pdfs:
        run = self._run
        run.finish(self.progress)
        printer.prune_cache()
        asked = {entry.files.id for entry in self.entries if entry.is_asked_for}
        problems = run.problems(
            pdf
            for pdf in run.faults
            if pdf.game.id in asked and self.options.asks_for(pdf.download)
        )
        if problems:
            raise PlaysheetsError(*problems)
        self._warn_of_lost_pdfs(run)
        self.warnings += dict.fromkeys(each for pdf in run.made.values() for each in pdf.problems)
        for entry, plan in plans.items():
            self._printed[entry] = {
                each.download: run.made[each] for each in plan if each in run.made
            }
            if plan and all(each in run.made for each in plan):
                keys = {each.download: run.jobs[each].keys for each in plan}
                self._caches[entry].put(self._print_order(entry), keys)
        return {
            replace(download, pages=pdf.pages, sha256=sha256(pdf.data).hexdigest()): pdf.data
            for entry in self.entries
            for download, pdf in self._printed.get(entry, {}).items()
        }

    def render_pages(
        self, games: Games, texts: dict[str, GameText], packs: Packs, pdfs: Pdfs
    ) -> dict[str, bytes]:
        self.progress("Making the web pages")
        return site_files(
            list(games.values()),
            list(pdfs),
            self.options.audience,
            warn=self.warnings.append,
            base_url=self.options.base_url,
            texts=texts,
            packs=packs,
        )

    def write(self, games: Games, pdfs: Pdfs, pages: dict[str, bytes], inputs: str) -> BuildReport:
        unread = {entry.files.id for entry in self.entries if entry not in games}
        files = pages | {download.path: data for download, data in pdfs.items()}
        if unread:
            files |= self._files_to_keep(unread, games, files)
        outline = Manifest(
            games={name: self.before.games[name] for name in unread}
            | {
                game.id: entry.record(game.title, self.options.out) for entry, game in games.items()
            },
            downloads=(*pdfs, *(pdf for pdf in self.before.downloads if pdf.game in unread)),
            # Whatever was missing is tried again next time.
            inputs="" if self.warnings or self._run.faults else inputs,
        )
        changes = self.site.replace_all(files, asdict(outline), _built_files(self.site.path))
        self.warnings += changes.warnings
        if error := self._run.pango_missing:
            index = self.site.path / "index.html"
            note = Problem(f"The web pages are built, and can be printed from a browser: {index}")
            raise PlaysheetsError(*self.warnings, *error.problems, note)
        report = report_on(outline, self.entries, self.options)
        return replace(
            report, written=changes.written, removed=changes.removed, warnings=tuple(self.warnings)
        )

    def _rehearse(self, entry: SiteGame, printer: Printer) -> None:
        """The workers can load a game's fonts and styles while the rest of it is read."""
        # Not at the top: a build whose games are all in the cache reads no YAML.
        from playsheets.content.checks.theme import type_problems
        from playsheets.content.load import load_game

        if printer.can_rehearse and entry.editions:
            with suppress(PlaysheetsError):  # Reading the whole game reports it.
                look = load_game(entry.files.id, entry.content, ("theme",))
                if not any(type_problems(look)):
                    printer.rehearse(empty_document(look, entry.editions[0]))

    def _print_order(self, entry: SiteGame) -> object:
        """All that a game's PDFs depend on, besides the game."""
        return pdf_tools(), entry.editions, self.options.base_url

    def _recall_pdfs(self, entry: SiteGame, printer: Printer) -> bool:
        keys = self._caches[entry].get(self._print_order(entry)) or {}
        found = {download: pdf for download in keys if (pdf := printer.recall(keys[download]))}
        self._printed[entry] = found
        return bool(keys) and len(found) == len(keys)

    def _warn_of_lost_pdfs(self, run: PrintRun) -> None:
        """A PDF that cannot be brought up to date is removed: it may hold what is now a secret."""
        lost = [planned for planned in run.faults if planned.download.path in self.record.files]
        self.warnings += run.problems(run.faults)
        if lost:
            first, more = lost[0].download.path, len(lost) - 1
            listed = f"{first} and {more} more" if more else first
            hint = "" if self.options.pdf else "Build without --no-pdf to make them again."
            self.warnings.append(Problem(f"out-of-date PDFs are removed: {listed}", hint))

    def _files_to_keep(
        self, unread: set[str], games: Games, fresh: dict[str, bytes]
    ) -> dict[str, bytes]:
        """The files of games that could not be read, and the shared files that they may need."""
        others = self.before.games.keys() - unread
        names = [n for n in self.record.files if n.split("/")[0] not in others and n not in fresh]
        if others == {game.id for game in games.values()}:
            names.append("index.html")
        kept = {name: self.site.read(name, self.record) for name in names}
        return {name: content for name, content in kept.items() if content is not None}


def _built_files(site: Path) -> Iterator[Path]:
    """The files that lie where a build puts its own, if the folder has been built into at all."""
    games = [page.parent for page in site.glob("*/play.html") if not page.parent.is_symlink()]
    for game in games:
        yield from game.glob("*.html")
        yield from game.glob("pdf/*/*.pdf")
    if games:
        yield from site.glob(f"static/*-{'[0-9a-f]' * 12}.*")
