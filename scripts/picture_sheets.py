"""Draws the README's picture from the PDFs of a finished build."""

from pathlib import Path

import pypdfium2
from PIL import Image

ROOT = Path(__file__).resolve().parent.parent
SHEETS = (
    ("phenomenon", "hero"),
    ("phenomenon", "phases"),
    ("splintered-godhood", "rules"),
    ("splintered-godhood", "character-sheet"),
)
PIXELS_PER_POINT = 0.8
GAP = 18
TABLE_TOP = "#d9d6d0"


def main() -> None:
    pages = [
        pypdfium2.PdfDocument(ROOT / "output/site" / game / "pdf/a4" / f"{sheet}.pdf")[0]
        .render(scale=PIXELS_PER_POINT)
        .to_pil()
        for game, sheet in SHEETS
    ]
    pitch = pages[0].width + GAP
    picture = Image.new("RGB", (pitch * len(pages) + GAP, pages[0].height + 2 * GAP), TABLE_TOP)
    for number, page in enumerate(pages):
        picture.paste(page, (GAP + number * pitch, GAP))
    picture.quantize(128, Image.Quantize.FASTOCTREE).save(ROOT / "docs/sheets.png", optimize=True)


if __name__ == "__main__":
    main()
