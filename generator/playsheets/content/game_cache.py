"""A loaded game and what is made from it, kept for as long as its files and our code are the same.

Entries are pickles, so they are in the user's cache. Anyone may have made a project's folder.
"""

import os
import pickle
from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar

from playsheets.content.folders import game_files
from playsheets.content.game import EVERYTHING, LoadedGame
from playsheets.content.listing import ENDINGS
from playsheets.content.source import PackedSources
from playsheets.digests import content_digest, digest, own_tools, running_tools
from playsheets.prepared import keep, kept

T = TypeVar("T")

_KIND = "games"
# These read no picture or font, so a roll does not wait for a digest of a game's art.
_ONLY_YAML = {"tables", "recipes"}


class GameCache:
    """For one game as it is now. Make it before reading any of the game's files."""

    def __init__(
        self,
        name: str,
        content: Path | None,
        parts: Collection[str] = EVERYTHING,
        purpose: object = None,
    ) -> None:
        """`purpose` is whatever else sets all of these entries apart."""
        self._name, self._content, self._parts, self._purpose = name, content, parts, purpose
        self._revision = self._revision_now()

    def game(self, before_reading: Callable[[], None] = lambda: None) -> LoadedGame:
        """As `load_game` gives it. A game that has problems is read again each time."""
        game: LoadedGame | None = self.get("game")
        if game is None:
            from playsheets.content.load import load_game

            before_reading()
            game = load_game(self._name, self._content, self._parts)
            with suppress(RecursionError):
                packed = replace(game, sources=PackedSources(game.sources))
                if "theme" in self._parts:
                    packed.theme  # noqa: B018 - kept with it, so that no look is read again
                self.put("game", packed)
        return game

    def made(self, name: object, make: Callable[[], T]) -> T:
        """What `make` gives, which may depend only on the game and on `name`."""
        found: T | None = self.get(name)
        if found is None:
            found = make()
            self.put(name, found)
        return found

    def get(self, name: object) -> Any:
        entry = kept(_KIND, digest(self._revision, name))
        return None if entry is None else pickle.loads(entry)

    def put(self, name: object, value: object) -> None:
        # A file that was saved meanwhile may have been read in either state.
        if self._revision_now() == self._revision and own_tools() == running_tools():
            with suppress(RecursionError):  # Content can be nested more deeply than a pickle.
                keep(_KIND, digest(self._revision, name), pickle.dumps(value))

    def _revision_now(self) -> str:
        files = game_files(self._name, self._content)
        endings = ENDINGS if set(self._parts) <= _ONLY_YAML else ("",)
        # Problems are told with their paths as the user gave them.
        folders = [
            (str(folder), os.path.realpath(folder), content_digest(folder, endings))
            for folder in files.folders
        ]
        return digest(running_tools(), files.id, folders, sorted(self._parts), self._purpose)
