"""Packets alone and in batches. Each run writes to a new folder, so none finds a PDF cached."""

import shutil
import statistics
import sys
from collections.abc import Iterator
from pathlib import Path

from benchmarks.figures import Figure
from benchmarks.timing import PLAYSHEETS, seconds, seconds_and_megabytes
from playsheets.project import BUNDLED_CONTENT

_IMPORT = (sys.executable, "-c", "import weasyprint")
_PACKET = (*PLAYSHEETS, "packet", "splintered-godhood", "--players", "5", "--seed", "benchmark")


def measure(folder: Path, is_quick: bool) -> Iterator[Figure]:
    shutil.copytree(BUNDLED_CONTENT, folder / "content")
    # The first reads the game into the user's cache. Then in turns, so that all are slowed alike.
    first = seconds(folder, *_PACKET, "--out", "first")
    rounds = [
        (seconds(folder, *_IMPORT), seconds(folder, *_PACKET, "--out", f"one-{n}"))
        for n in range(3 if is_quick else 5)
    ]
    imported, alone = map(statistics.median, zip(*rounds, strict=True))
    yield Figure("`import weasyprint`", imported, "s")
    yield Figure("A five-player packet, the first after an edit or an upgrade", first, "s")
    yield Figure("A five-player packet, alone", alone, "s")
    yield Figure("… in imports of WeasyPrint", alone / imported, "×", most=2.5)
    if is_quick:
        return
    letter = (*_PACKET, "--paper", "letter", "--out")
    tighter = statistics.median(seconds(folder, *letter, f"letter-{n}") for n in range(3))
    yield Figure("The same on Letter, where a page is often set again, tighter", tighter, "s")
    (_, memory_for_ten), (batch, memory) = (
        seconds_and_megabytes(folder, *_PACKET, "--jobs", "2", "--count", count, "--out", count)
        for count in ("10", "100")
    )
    yield Figure("Each packet of 100, `--jobs 2`", batch / 100, "s")
    yield Figure("… of a packet alone", batch / alone, "%", most=100 / 3)
    yield Figure("Peak memory for 100, all processes", memory, "MB", most=500)
    yield Figure("… against that for 10", memory / memory_for_ten, "×", most=1.3)
