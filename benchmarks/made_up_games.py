"""Games of any size, for measuring."""

from pathlib import Path

Files = dict[str, str]
_SENTENCE = "The lantern gutters, and something on the stair stops to listen"


def many_sheets(count: int) -> Files:
    blocks = "".join(f"  - text: {_SENTENCE}, **{line}** times.\n" for line in range(30))
    return {f"sheets/s{n}.yaml": f"title: Sheet {n}\nblocks:\n{blocks}" for n in range(count)}


def long_table(count: int) -> Files:
    rows = "".join(f"  - {_SENTENCE} {n}\n" for n in range(count))
    return {"tables/omens.yaml": f"title: Omens\nrows:\n{rows}"}


def write_game(folder: Path, files: Files) -> str:
    """Writes a game in the folder's `content`, and gives its name."""
    for name, text in {"game.yaml": "format: 1\ntitle: Large\n", **files}.items():
        path = folder / "content" / "large" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
    return "large"
