"""Builds a site and its PDFs: load, check, plan, render, write."""

from collections.abc import Sequence
from contextlib import nullcontext
from pathlib import Path

from playsheets.commands.building.manifest import read_manifest
from playsheets.commands.building.options import BuildOptions
from playsheets.commands.building.report import BuildReport, report_on
from playsheets.commands.building.site_games import SiteGame, site_games
from playsheets.content.folders import game_files, game_names
from playsheets.diagnostics import Problem
from playsheets.digests import all_tools, content_digest, digest
from playsheets.files import STATE_FOLDER, locked
from playsheets.output_folder import OutputFolder
from playsheets.progress import Progress, no_progress

# Enough for a small change. A long queue starts the rest of the pool.
_EARLY_WORKERS = 4


def build(
    names: Sequence[str],
    content: Path | None,
    options: BuildOptions,
    progress: Progress = no_progress,
) -> BuildReport:
    """Build the named games, or else the content folder's. Others in the site stay in it."""
    asked = [game_files(name, content) for name in names or game_names(content)]
    site = OutputFolder(options.out, options.site.name)
    lock = options.out / STATE_FOLDER / "lock"
    with locked(lock, on_wait=lambda: progress("Waiting for another build to finish")):
        record = site.record()
        before = read_manifest(record.notes)
        warnings: list[Problem] = []
        entries = site_games(asked, bool(names), options, before, warnings.append)
        inputs = _digest_inputs(entries, options)
        if inputs == before.inputs and site.is_as_left(record):
            return report_on(before, entries, options)

        # Imported only now: a build with nothing to do is over before these would have loaded.
        from playsheets.pdf.workers import Workers

        with Workers(options.jobs) if options.pdf else nullcontext() as workers:
            if workers:
                workers.warm_up(_EARLY_WORKERS)
            from playsheets.commands.building.stages import Stages
            from playsheets.pdf.cache import PdfCache
            from playsheets.pdf.printer import Printer

            stages = Stages(site, record, before, entries, options, progress, warnings)
            with Printer(PdfCache(options.out), workers) as printer:
                games = stages.load_and_check(printer)
                plans = stages.plan(games, printer)
                stages.start_pdfs(plans, printer)
                texts = stages.render_texts(games)
                packs = stages.pack_runtime(games)
                pdfs = stages.finish_pdfs(plans, printer)
        pages = stages.render_pages(games, texts, packs, pdfs)
        return stages.write(games, pdfs, pages, inputs)


def _digest_inputs(entries: Sequence[SiteGame], options: BuildOptions) -> str:
    games = [
        (
            entry.record("", options.out),
            entry.files.id,
            list(map(content_digest, entry.files.folders)),
        )
        for entry in entries
    ]
    return digest(all_tools(), options.base_url, games)
