"""What a build tells its caller, as it goes and at its end."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from playsheets.diagnostics import Problem
from playsheets.site.manifest import Manifest
from playsheets.site.options import BuildOptions
from playsheets.site.roster import Entry
from playsheets.site.web.downloads import Download


class Progress(Protocol):
    def __call__(self, stage: str, done: int = 0, total: int = 0) -> None: ...


def no_progress(stage: str, done: int = 0, total: int = 0) -> None:
    pass


@dataclass(frozen=True)
class BuildReport:
    site: Path
    games: dict[str, str]
    """The title of each game that was asked for, by its id."""
    pdfs: tuple[Download, ...]
    """The PDFs that were asked for. Their paths start from `site`."""
    written: tuple[str, ...] = ()
    removed: tuple[str, ...] = ()
    warnings: tuple[Problem, ...] = ()

    @property
    def index(self) -> Path:
        return self.site / "index.html"


def report_on(manifest: Manifest, entries: Sequence[Entry], options: BuildOptions) -> BuildReport:
    asked = [entry.files.id for entry in entries if entry.is_asked_for]
    return BuildReport(
        options.site,
        {name: manifest.games[name].title for name in asked},
        tuple(pdf for pdf in manifest.downloads if pdf.game in asked and options.asks_for(pdf)),
    )
