"""What the HTML stage hands to the PDF stage, and what it gets back."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from playsheets.diagnostics import Place, Problem

Paper = Literal["a4", "letter"]
PAPERS: tuple[Paper, ...] = ("a4", "letter")
PAPER_NAMES: dict[Paper, str] = {"a4": "A4", "letter": "Letter"}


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

    @property
    def cut_out_suffix(self) -> str:
        """Bleed changes only what is cut out."""
        return self.suffix + ("-bleed" if self.bleed else "")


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


@dataclass(frozen=True)
class RenderedPdf:
    data: bytes
    pages: int
    missing_glyphs: str = ""
    """Characters that no font has, in a document with `lenient_glyphs`."""
    problems: tuple[Problem, ...] = ()
    """What is wrong with the pages. Only a draft has any."""


@dataclass(frozen=True)
class Part:
    """One of several PDFs that are joined."""

    pdf: RenderedPdf
    fresh_leaf: bool = False
    """Start on the front of a leaf, after a blank page if need be."""
    bookmark: str | None = None
    """What to call the part among the bookmarks, in place of its first heading."""


def first_pages(parts: Sequence[Part]) -> list[int]:
    """The page on which each part will start, counted from 1."""
    starts, count = [], 0
    for part in parts:
        count += count % 2 if part.fresh_leaf else 0
        starts.append(count + 1)
        count += part.pdf.pages
    return starts
