"""Builds sheets of every shape and look, kits, cards, books and packets, for veraPDF."""

import json
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any, get_args

from playsheets.content.models.theme import Look
from playsheets.content.starter import start_game

_EXAMPLES = Path(__file__).resolve().parent.parent / "examples"
_IN_EXAMPLES = ("--content", str(_EXAMPLES))
_VARIANTS = ("--paper", "letter", "--ink-saver", "--large-print", "--duplex")
_GODHOOD = "splintered-godhood"
_PACKETS = (
    ("phenomenon", "--kit"),
    ("phenomenon", "--kit", *_VARIANTS),
    (_GODHOOD, "--kit", "--players", "Zoë,Łukasz,Ελένη,Dara,Eli", "--set", "ready-made=yes"),
    (_GODHOOD, "--players", "5"),
    (_GODHOOD, "--set", "invent=yes", *_VARIANTS),
    *((_GODHOOD, "--recipe", recipe) for recipe in ("splinters", "twists", "npcs")),
    # These fill in sheets that are on their side, or mounted two to a leaf.
    ("night-sleeper", "--kit", *_IN_EXAMPLES),
    ("long-ebb", "--kit", "--duplex", *_IN_EXAMPLES),
    ("long-ebb", "--recipe", "waders", *_IN_EXAMPLES),
)
_COMMANDS = (
    ("build", "--base-url", "https://example.org/", "--paper", "a4"),
    ("build", "--base-url", "https://example.org/", *_VARIANTS),
    # The examples have a book, cards with art and every page shape.
    ("build", *_IN_EXAMPLES, "--paper", "a4", "--duplex"),
    ("build", "night-sleeper", *_IN_EXAMPLES, *_VARIANTS),
    *(("packet", *packet, "--seed", "verapdf") for packet in _PACKETS),
    ("build", "--content", "../new", "--paper", "a4"),
)
# What the examples' own book lacks.
_BOOK = """\
---
columns: 2
---
# A guide

## Setting out

The [road]{.index} is long.^[And wet.] See [the end](#arriving), or [a map](https://example.org/).

::: wide
| From | To |
|---|---|
| Here | There |
:::

## Arriving

```playsheets
track: road
```
"""


def main() -> int:
    if not (verapdf := shutil.which("verapdf")):
        sys.exit("Put veraPDF on the PATH, or run `make verapdf`.")
    with tempfile.TemporaryDirectory() as scratch:
        for look in get_args(Look):
            books = start_game(look, Path(scratch, "new"), look=look) / "books"
            books.mkdir()
            (books / "guide.md").write_text(_BOOK, "utf-8")
        # Long enough for workers to share it.
        names = "".join(f"  - Name {number}\n" for number in range(900))
        (books.parent / "tables/many.yaml").write_text(f"title: Many\nrows:\n{names}", "utf-8")
        sheet = "title: Many\nblocks:\n  - table: many\n"
        (books.parent / "sheets/many.yaml").write_text(sheet, "utf-8")
        for number, command in enumerate(_COMMANDS):
            print("playsheets", *command, flush=True)
            # A folder each, or a packet would replace the last one with its seed.
            (folder := Path(scratch, str(number))).mkdir()
            done = _run(str(folder), sys.executable, "-m", "playsheets", *command)
            if done.returncode:
                sys.exit(done.stderr)
        # A booklet's pages are in folding order, so it is for printing alone and has no tags.
        pdfs = sorted(
            str(path.relative_to(scratch))
            for path in Path(scratch).rglob("*.pdf")
            if "booklet" not in path.name
        )
        done = _run(scratch, verapdf, "--flavour", "ua1", "--format", "json", *pdfs)
    if not done.stdout:
        sys.exit(done.stderr)
    jobs = json.loads(done.stdout)["report"]["jobs"]
    passed = 0
    for job in jobs:
        failures = list(_failures(job))
        passed += not failures
        for failure in failures:
            print(f"{job['itemDetails']['name']}: {failure}")
    print(f"{passed} of {len(pdfs)} PDFs are PDF/UA-1.")
    return 0 if passed == len(pdfs) else 1


def _run(folder: str, *command: str) -> subprocess.CompletedProcess[str]:
    return subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8", check=False)


def _failures(job: dict[str, Any]) -> Iterator[str]:
    results = job.get("validationResult")
    if not results:
        yield "veraPDF could not read it"
        return
    for result in results:
        if not result["compliant"]:
            rules = result["details"]["ruleSummaries"]
            yield "; ".join(f"{rule['clause']} {rule['description']}" for rule in rules)


if __name__ == "__main__":
    sys.exit(main())
