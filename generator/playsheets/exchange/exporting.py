"""Writes a game's tables for other tools, one to a file, with the secret ones kept apart."""

import json
import os
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

from playsheets.diagnostics import PlaysheetsError, Problem
from playsheets.exchange.native import additions, numbered_rows
from playsheets.exchange.saving import holds, numbered_names
from playsheets.exchange.tables import SECRET_FOLDER, Table
from playsheets.exchange.writers import as_csv, as_foundry, as_markdown_file
from playsheets.files import write_atomically
from playsheets.loading.game import Game

FORMATS: dict[str, tuple[str, Callable[[Table], str]]] = {
    "foundry": (".json", as_foundry),
    "csv": (".csv", as_csv),
    "markdown": (".md", as_markdown_file),
}

_RECORD = ".exported"


@dataclass(frozen=True)
class Export:
    folder: Path
    open_files: list[Path]
    secret_files: list[Path]
    kept: dict[Path, Path]
    """Each file of the user's that was in the way, and what was written beside it."""


def export_tables(game: Game, file_format: str, out: Path) -> Export:
    """Replaces or removes a file only if an earlier export wrote it and nobody changed it since."""
    if not game.tables:
        hint = "Add one to its tables folder, or use `playsheets import`."
        raise PlaysheetsError(Problem(f'"{game.id}" has no tables to export', hint))
    suffix, write = FORMATS[file_format]
    export = Export(out / "export" / game.id / file_format, [], [], {})
    ours = _unchanged_since_last_export(export.folder, suffix)
    written: dict[Path, str] = {}
    for name, table in _tables(game):
        folder = export.folder / SECRET_FOLDER if table.secret else export.folder
        content = write(table).encode()
        wanted = folder / f"{name}{suffix}"
        path = next(
            path
            for path in (folder / f"{stem}{suffix}" for stem in numbered_names(name))
            if path not in written
            and (path in ours or not os.path.lexists(path) or holds(path, content))
        )
        write_atomically(path, content)
        written[path] = sha256(content).hexdigest()
        (export.secret_files if table.secret else export.open_files).append(path)
        if path != wanted and wanted not in written:
            export.kept[wanted] = path
    # A table that has since become secret must not stay behind among the open ones.
    for path in ours - written.keys():
        path.unlink()
    record = {_key(path, export.folder): digest for path, digest in written.items()}
    write_atomically(export.folder / _RECORD, json.dumps(record).encode())
    return export


def _tables(game: Game) -> Iterator[tuple[str, Table]]:
    for name, table in game.tables.items():
        yield name, numbered_rows(table)
        if table.additions:
            yield f"{name}-additions", additions(table)


def _unchanged_since_last_export(folder: Path, suffix: str) -> set[Path]:
    try:
        record = dict(json.loads((folder / _RECORD).read_bytes()))
    except (OSError, ValueError, TypeError):
        return set()
    files = (path for path in folder.rglob(f"*{suffix}") if path.is_file())
    return {
        path
        for path in files
        if record.get(_key(path, folder)) == sha256(path.read_bytes()).hexdigest()
    }


def _key(path: Path, folder: Path) -> str:
    # Hashed, so that the record does not give away the names of secret tables.
    return sha256(path.relative_to(folder).as_posix().encode(errors="replace")).hexdigest()
