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


def uneven_table(count: int) -> Files:
    words = _SENTENCE.split() * 2
    rows = "".join(f"  - {' '.join(words[: 2 + n * 7 % 19])} {n}\n" for n in range(count))
    return {"tables/omens.yaml": f"title: Omens\nrows:\n{rows}"}


def write_game(folder: Path, files: Files) -> str:
    """Writes a game in the folder's `content`, and gives its name."""
    for name, text in {"game.yaml": "format: 1\ntitle: Large\n", **files}.items():
        path = folder / "content" / "large" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
    return "large"


def long_book(chapters: int) -> Files:
    """About 900 words a chapter, with all that makes a page depend on another."""
    sentence = "The ferry waits at the steps until the bell has rung for the last time. "
    table = "| Roll | Fare |\n|---|---|\n" + "| 1 | A penny and a promise |\n" * 6
    text = "".join(
        f"## Chapter {n}\n\n"
        + "".join(
            f"### Part {n}.{part}\n\n{sentence * 7}[Term {n} {part}]{{.index}}^[A note.]\n\n"
            f"{sentence * 7}See [the next](#chapter-{(n + 1) % chapters}).\n\n"
            for part in range(4)
        )
        + f"{table}\n::: sidebar Aside\n{sentence * 2}\n:::\n\n"
        for n in range(chapters)
    )
    return {"books/long.md": text}
