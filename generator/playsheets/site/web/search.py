"""The search index: the text of each page, in sections that a link can reach."""

import re
from dataclasses import dataclass, field
from html import unescape

# Enough for our own markup, in which all text is escaped, and far quicker than a parser.
_TAG_AND_TEXT = re.compile(r"<(/?)(\w+)([^>]*)>([^<]*)")
_ID = re.compile(r' id="([^"]*)"')
_ALT = re.compile(r' alt="([^"]*)"')
_HEADINGS = {"h1", "h2", "h3", "h4", "h5", "h6"}
_WITHIN_A_LINE = {"a", "abbr", "code", "del", "em", "i", "s", "strong", "sub", "sup", "u"}
_NOT_PROSE = {"svg", "textarea", "button", "form", "noscript"}


@dataclass(frozen=True)
class Section:
    anchor: str
    heading: str
    text: str
    """A line for each paragraph, item or cell."""
    secret: bool


def sections(html: str, *, secret: bool = False) -> list[Section]:
    reader = _Reader(secret)
    for closes, tag, attributes, text in _TAG_AND_TEXT.findall(str(html)):
        if closes:
            reader.close(tag)
        elif tag == "img":
            # A die face in a sentence reads as its number.
            reader.add("".join(_ALT.findall(attributes)))
        else:
            reader.open(tag, unescape(found[1]) if (found := _ID.search(attributes)) else "")
        reader.add(text)
    finished = (draft.finished() for draft in reader.drafts)
    return [section for section in finished if section.heading or section.text]


@dataclass
class _Draft:
    anchor: str
    secret: bool
    heading: list[str] = field(default_factory=list)
    text: list[str] = field(default_factory=list)

    def finished(self) -> Section:
        lines = (" ".join(line.split()) for line in unescape("".join(self.text)).split("\0"))
        heading = " ".join(unescape("".join(self.heading)).replace("\0", " ").split())
        return Section(self.anchor, heading, "\n".join(filter(None, lines)), self.secret)


class _Reader:
    """Starts a section at each heading, and at each edge of a secret block."""

    def __init__(self, secret: bool) -> None:
        self.drafts = [_Draft("", secret)]
        self._interrupted: list[_Draft] = []
        self._current = self.drafts[0]
        self._target = self._current.text
        self._skipped_depth = 0

    def _begin(self, anchor: str, secret: bool) -> None:
        self._current = _Draft(anchor, secret)
        self._target = self._current.text
        self.drafts.append(self._current)

    def open(self, tag: str, anchor: str) -> None:
        if tag in _NOT_PROSE:
            self._skipped_depth += 1
        elif tag == "details":
            self._interrupted.append(self._current)
            self._begin(anchor or self._current.anchor, secret=True)
        elif tag in _HEADINGS and anchor:
            self._begin(anchor, self._current.secret)
            self._target = self._current.heading
        elif tag not in _WITHIN_A_LINE:
            self._target.append("\0")

    def close(self, tag: str) -> None:
        if tag in _NOT_PROSE:
            self._skipped_depth -= 1
        elif tag == "details":
            self._current = self._interrupted.pop()
        if tag in _HEADINGS or tag == "details":
            self._target = self._current.text
        if tag not in _WITHIN_A_LINE:
            self._target.append("\0")

    def add(self, text: str) -> None:
        if not self._skipped_depth:
            self._target.append(text)
