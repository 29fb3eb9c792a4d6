"""Cold builds of made-up games, at one size and at ten times that size."""

from collections.abc import Callable, Iterator
from pathlib import Path

from benchmarks.figures import Figure
from benchmarks.timing import PLAYSHEETS, seconds

_SENTENCE = "The lantern gutters, and something on the stair stops to listen"


def measure(folder: Path) -> Iterator[Figure]:
    for what, small, make in (("sheets", 10, _sheets), ("rows", 1000, _rows)):
        few, many = (_build(folder / f"{what}-{n}", n, make) for n in (small, 10 * small))
        yield Figure(f"{small:,} {what}", few, "s")
        yield Figure(f"{10 * small:,} {what}", many, "s")
        yield Figure(f"… against {small:,}", many / few, "×", most=12)


def _sheets(count: int) -> dict[str, str]:
    blocks = "".join(f"  - text: {_SENTENCE}, **{line}** times.\n" for line in range(30))
    return {f"sheets/s{n}.yaml": f"title: Sheet {n}\nblocks:\n{blocks}" for n in range(count)}


def _rows(count: int) -> dict[str, str]:
    rows = "".join(f"  - {_SENTENCE} {n}\n" for n in range(count))
    return {"tables/omens.yaml": f"title: Omens\nrows:\n{rows}"}


def _build(folder: Path, count: int, make: Callable[[int], dict[str, str]]) -> float:
    for name, text in {"game.yaml": "format: 1\ntitle: Large\n", **make(count)}.items():
        path = folder / "content" / "large" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
    return seconds(folder, *PLAYSHEETS, "build", "--paper", "a4")
