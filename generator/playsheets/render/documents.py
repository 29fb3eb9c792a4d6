"""What the HTML stage hands to the PDF stage."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from playsheets.diagnostics import Place

Paper = Literal["a4", "letter"]
PAPERS: tuple[Paper, ...] = ("a4", "letter")


@dataclass(frozen=True)
class PrintOptions:
    paper: Paper = "a4"
    ink_saver: bool = False
    large_print: bool = False
    duplex: bool = False
    bleed: bool = False
    base_url: str | None = None

    @property
    def suffix(self) -> str:
        """What these options add to a file's name, such as `-ink-saver-duplex`."""
        chosen = {
            "-ink-saver": self.ink_saver,
            "-large-print": self.large_print,
            "-duplex": self.duplex,
        }
        return "".join(suffix for suffix, is_on in chosen.items() if is_on)


@dataclass(frozen=True)
class FontFace:
    family: str
    weight: int
    style: Literal["normal", "italic"]
    path: Path


@dataclass(frozen=True)
class Document:
    """Self-contained print HTML: its images are data URIs, and it links to no stylesheet."""

    name: str
    """What a message calls it, such as `sheet "Dice and odds"`."""
    title: str
    html: str
    stylesheets: tuple[str, ...]
    """CSS text, in cascade order. Workers parse each distinct text once."""
    fonts: tuple[FontFace, ...]
    max_pages: int | None = None
    place: Place | None = None
    lenient_glyphs: bool = False
    """Whether a character that no font has is reported back rather than refused."""
