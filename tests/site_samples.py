"""A small game with a little of everything that a build handles."""

import hashlib
from pathlib import Path

GAME = {
    "game.yaml": "format: 1\ntitle: Demo\n",
    "sheets/rules.yaml": """
        title: Rules
        for: Everyone
        order: 1
        pages: 1
        blocks:
          - text: Roll and hope.
          - text: The butler did it.
            secret: true
    """,
    "sheets/character.yaml": """
        title: Character
        for: Each player
        copies: 4
        order: 2
        blocks:
          - text: Say who you are.
    """,
    "sheets/plot.yaml": """
        title: Plot
        secret: true
        order: 0
        blocks:
          - text: The moon is hollow.
    """,
}
ONE_SHEET = {
    "game.yaml": "format: 1\ntitle: Other\n",
    "sheets/only.yaml": "title: Only\nblocks:\n  - text: Just this.\n",
}


def tree(folder: Path):
    """Every file's checksum and every folder, hidden ones too."""
    return {
        path.relative_to(folder).as_posix(): (
            hashlib.sha256(path.read_bytes()).hexdigest() if path.is_file() else "folder"
        )
        for path in folder.rglob("*")
    }


def edit(path: Path, old: str, new: str):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))
