"""Sets one of a packet's pages tighter, if that keeps a few lines from spilling on to another."""

from collections import Counter
from collections.abc import Sequence
from typing import Any
from xml.etree.ElementTree import Element

_TIGHT = "data-tight"
_MOST_PAGES_WORTH_TRYING = 3


class Tightening:
    """Marks children of the body, for the document's `tighter_stylesheet` to find."""

    def __init__(self) -> None:
        self._loose_pages: dict[Element, int] = {}

    def mend(self, pages: Sequence[Any]) -> bool:
        """Marks what runs over, and takes back a mark that saved no page. True if any changed."""
        bodies = (body for page in pages for body in page.children[0].children)
        spans = Counter(box.element for body in bodies for box in body.children)
        changed = False
        for element, count in spans.items():
            if element not in self._loose_pages and 1 < count <= _MOST_PAGES_WORTH_TRYING:
                self._loose_pages[element] = count
                element.set(_TIGHT, "")
                changed = True
            elif _TIGHT in element.attrib and count >= self._loose_pages[element]:
                del element.attrib[_TIGHT]
                changed = True
        return changed
