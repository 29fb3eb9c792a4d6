"""What the HTML stage hands to the PDF stage, and what it gets back."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from playsheets.diagnostics import Place, Problem
from playsheets.documents.shares import Share
from playsheets.page.papers import DEFAULT_PAPER, PAPERS, Leaf, Paper
from playsheets.page.shapes import Shape

Sides = Literal["one", "long-edge", "short-edge"]
"""One side of the paper, or both, flipped on that edge."""
SIDES_NAMES: dict[Sides, str] = {
    "one": "one side",
    "long-edge": "both sides, flipped on the long edge",
    "short-edge": "both sides, flipped on the short edge",
}
FieldValues = Mapping[str, str | bool]
"""By a field's name: text for a line or a box, True for a tick."""


@dataclass(frozen=True)
class PrintOptions:
    paper: Paper = DEFAULT_PAPER
    ink_saver: bool = False
    large_print: bool = False
    duplex: bool = False
    bleed: bool = False
    base_url: str | None = None
    players_url: str | None = None
    """For a packet, where the players' site is, if that is not `base_url`."""

    @property
    def leaf(self) -> Leaf:
        return PAPERS[self.paper]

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
    def sides(self) -> Sides:
        """For upright pages."""
        return "long-edge" if self.duplex else "one"

    def shape(self, wanted: Shape) -> Shape:
        """Large print needs the whole of an upright page."""
        return "portrait" if self.large_print else wanted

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
    """CSS text, in cascade order. Workers parse each distinct text once.

    The first is for every kind of block, so only those of its rules that can apply are parsed.
    """
    fonts: tuple[FontFace, ...]
    max_pages: int | None = None
    place: Place | None = None
    places: tuple[Place, ...] = ()
    """Where its parts are written. An element's `data-place` is a position in this."""
    lenient_glyphs: bool = False
    """Whether a character that no font has is reported back rather than refused."""
    tighter_stylesheet: str = ""
    """For any child of the body that runs a little past its page, which gets `data-tight`."""
    is_forgiving: bool = False
    """Whether what is wrong with its pages is reported back rather than refused."""
    shape: Shape = "portrait"
    """A trifold's pages are its panels, until they are mounted."""
    is_secret: bool = False
    """A half page that is secret shares no leaf with one that is not."""
    shares: tuple[Share, ...] = ()
    """Runs of its pages that can be printed side by side."""
    has_long_table: bool = False
    """Whether it is worth a trial layout to find such runs."""


@dataclass(frozen=True)
class Section:
    """A document's place in a PDF."""

    document: Document
    fresh_leaf: bool = False
    """Start on the front of a leaf, after a blank page if need be."""
    bookmark: str | None = None
    """What to call it among the bookmarks, in place of its first heading."""
    values: FieldValues = field(default_factory=dict)
    """Filled in after layout, so that every copy of a form shares one layout."""
    is_reusable: bool = True
    """Whether its layout is worth keeping in the cache."""


Cover = Callable[[Sequence[range]], Document]
"""Makes a cover from each section's page numbers."""


@dataclass(frozen=True)
class Volume:
    """One PDF to print: a sheet, a kit, a booklet, some decks or a packet."""

    title: str
    sections: tuple[Section, ...]
    sides: Sides = "one"
    cover: Cover | None = None
    is_booklet: bool = False


@dataclass(frozen=True)
class RenderedPdf:
    data: bytes
    pages: int
    missing_glyphs: str = ""
    """Characters that no font has, in a document with `lenient_glyphs`."""
    problems: tuple[Problem, ...] = ()
    """What is wrong with the pages. Only a draft or a filled-in form has any."""
