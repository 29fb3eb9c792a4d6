"""The site as it stands after each edit: the last good pages, and what is wrong now."""

import os
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from playsheets.diagnostics import PlaysheetsError, Problem
from playsheets.loading.game import Game
from playsheets.loading.load import game_files, game_names, load_game
from playsheets.render.documents import PAPERS, PrintOptions
from playsheets.rules.errors import RuleError
from playsheets.site.fingerprints import content_digest
from playsheets.site.plan import PlannedPdf, plan_pdfs
from playsheets.site.web.files import site_files


@dataclass(frozen=True)
class Edition:
    stamp: str = ""
    """Differs between editions, those of an earlier server included."""
    files: Mapping[str, bytes] = field(default_factory=dict)
    pdfs: Mapping[str, PlannedPdf] = field(default_factory=dict)
    problems: tuple[Problem, ...] = ()


@dataclass(frozen=True)
class _Loaded:
    digest: object
    game: Game | None
    """The last version that had no problems."""
    problems: tuple[Problem, ...] = ()


class Editions:
    """One thread refreshes it; any number may read `latest`."""

    def __init__(
        self, names: Sequence[str], content: Path | None, warn: Callable[[Problem], None]
    ) -> None:
        self._names, self._content, self._warn = names, content, warn
        self._loaded: dict[str, _Loaded] = {}
        self._shown: list[Game] = []
        self.latest = Edition()

    def refresh(self) -> bool:
        """Read whatever has changed, and say whether that makes a new edition."""
        try:
            names = self._names or game_names(self._content)
        except PlaysheetsError as error:
            self._loaded = {name: replace(old, digest=None) for name, old in self._loaded.items()}
            return self._publish(replace(self.latest, problems=error.problems))
        before, self._loaded = self._loaded, {name: self._load(name) for name in names}
        if self._loaded == before:
            return False
        problems = tuple(problem for loaded in self._loaded.values() for problem in loaded.problems)
        edition = self.latest
        try:
            edition = self._built()
        except PlaysheetsError as error:
            problems += error.problems
        except RuleError as error:
            problems += (Problem(error.message, error.hint),)
        return self._publish(replace(edition, problems=problems))

    def _publish(self, edition: Edition) -> bool:
        if edition.files is self.latest.files and edition.problems == self.latest.problems:
            return False
        self.latest = replace(edition, stamp=os.urandom(8).hex())
        return True

    def _load(self, name: str) -> _Loaded:
        before = self._loaded.get(name, _Loaded(None, None))
        digest = None
        try:
            digest = list(map(content_digest, game_files(name, self._content).folders))
            if digest == before.digest:
                return before
            return _Loaded(digest, load_game(name, self._content))
        except PlaysheetsError as error:
            return _Loaded(digest, before.game, error.problems)

    def _built(self) -> Edition:
        games = [loaded.game for loaded in self._loaded.values() if loaded.game]
        if not games or games == self._shown:
            return self.latest
        plan = [p for g in games for paper in PAPERS for p in plan_pdfs(g, PrintOptions(paper))]
        downloads = [planned.download for planned in plan]
        files = site_files(games, downloads, warn=self._warn, preview=True)
        self._shown = games
        return Edition("", files, {planned.download.path: planned for planned in plan})
