"""Lays a document out, and again for as long as its long words and page breaks can be mended.

An element marked `data-shrink-to="7.5"` may have its font made smaller, down to that many points,
until its text fits. Its `data-name` is what a message calls it.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any
from xml.etree.ElementTree import Element

import weasyprint
from weasyprint.formatting_structure.build import build_formatting_structure
from weasyprint.layout import layout_document
from weasyprint.pdf.metadata import DocumentMetadata

from playsheets.documents.document import Document
from playsheets.pdf.units import POINTS_PER_PIXEL
from playsheets.pdf.weasyprint_adapter.default_styles import default_stylesheets
from playsheets.pdf.weasyprint_adapter.line_breaks import guard_spaces
from playsheets.pdf.weasyprint_adapter.long_words import fit_long_words, let_break_each
from playsheets.pdf.weasyprint_adapter.overflow import LostText, find_lost_text, letters_by_element
from playsheets.pdf.weasyprint_adapter.page_breaks import mend_page_breaks, stop_endless_floats
from playsheets.pdf.weasyprint_adapter.page_numbers import drop_repeated_pages
from playsheets.pdf.weasyprint_adapter.parsing import parse_html
from playsheets.pdf.weasyprint_adapter.resources import Resources, resources_for
from playsheets.pdf.weasyprint_adapter.restyling import restyle
from playsheets.pdf.weasyprint_adapter.rule_library import names_in
from playsheets.pdf.weasyprint_adapter.spare_room import use_spare_room
from playsheets.pdf.weasyprint_adapter.tightening import Tightening

SHRINK_TO = "data-shrink-to"
_SHRINK_STEP = 0.5
_LINK_SCHEMES = ("http://", "https://", "mailto:")


@dataclass(frozen=True)
class Layout:
    pages: Any
    """A `weasyprint.Document`."""
    parents: dict[Element, Element]
    lost_text: list[LostText]

    @property
    def page_boxes(self) -> list[Any]:
        return [page._page_box for page in self.pages.pages]

    @property
    def root(self) -> Element:
        element: Element = self.page_boxes[0].children[0].element
        return element

    def nearest(self, element: Element | None, attribute: str) -> Element | None:
        """The element, or its closest ancestor, that has this attribute."""
        while element is not None and attribute not in element.attrib:
            element = self.parents.get(element)
        return element


def lay_out(document: Document, abridge: Callable[[Element], None] | None = None) -> Layout:
    """`abridge` is given the root element, to take out what need not be laid out."""
    resources = resources_for(document.fonts)
    html = parse_html(document.html, resources.fetcher)
    root = html.etree_element
    if abridge:
        abridge(root)
    parents = {child: parent for parent in root.iter() for child in parent}
    _drop_dead_links(root)
    guard_spaces(root)
    tightening = Tightening()
    tighter = replace(document, stylesheets=(*document.stylesheets, document.tighter_stylesheet))
    while True:
        pages, lost_text, context = _paginate(html, document, resources)
        layout = Layout(pages, parents, lost_text)
        if document.tighter_stylesheet and tightening.mend(layout.page_boxes):
            document = tighter
        elif not _mend(layout, context):
            return layout


def _mend(layout: Layout, context: Any) -> bool:
    """Restyles what came out badly, and says whether another layout would differ."""
    by_card: dict[Element | None, list[LostText]] = {}
    for lost in layout.lost_text:
        by_card.setdefault(layout.nearest(lost.element, SHRINK_TO), []).append(lost)
    too_long = [lost for lost in by_card.pop(None, ()) if lost.line_width]
    forced = {at for at, page in enumerate(context.page_maker) if page[1]["break"] != "any"}
    changed = [
        *(
            _fit_card(card, lost, context.style_for)
            for card, lost in by_card.items()
            if card is not None
        ),
        fit_long_words(too_long, layout.parents, context.style_for),
        mend_page_breaks(layout.page_boxes, forced, layout.parents),
        drop_repeated_pages(layout.parents, layout.pages.pages),
    ]
    return any(changed)


def _fit_card(card: Element, lost_text: list[LostText], style_for: Any) -> bool:
    if _shrink(card, style_for):
        return True
    is_broken = let_break_each(lost for lost in lost_text if lost.line_width)
    if is_broken:
        # Small type did not save the word, so the card starts again at its full size.
        card.attrib.pop("style", None)
    return is_broken


def _paginate(
    html: Any, document: Document, resources: Resources
) -> tuple[Any, list[LostText], Any]:
    """The steps of `HTML.render`, taken singly so that text can be counted before and after."""
    names = names_in(html.etree_element)
    html._ua_stylesheets = lambda _forms: default_stylesheets(document, names)
    parsed = [
        *(resources.library(text).stylesheet(names) for text in document.stylesheets[:1]),
        *map(resources.stylesheet, document.stylesheets[1:]),
    ]
    counter_styles = weasyprint.css.counters.CounterStyle()
    for _, defined in parsed:
        counter_styles.update(defined)
    options = {
        **weasyprint.DEFAULT_OPTIONS,
        "stylesheets": [stylesheet for stylesheet, _ in parsed],
    }
    fonts = resources.font_configuration
    context = weasyprint.Document._build_layout_context(html, fonts, counter_styles, {}, options)
    stop_endless_floats(context)
    root_box = build_formatting_structure(
        html.etree_element,
        context.style_for,
        resources.drawings.loader(context.get_image_from_uri),
        None,
        context.target_collector,
        counter_styles,
        context.footnotes,
    )
    expected = letters_by_element([root_box, *context.footnotes])
    page_boxes = list(layout_document(html, root_box, context))
    # A page past the budget is left as it is, so that its overflow can be measured.
    for page_box in page_boxes[: document.max_pages]:
        use_spare_room(page_box, context.get_image_from_uri)
    metadata = DocumentMetadata(lang=html.etree_element.get("lang") or "en")
    pages = weasyprint.Document(
        [weasyprint.Page(box) for box in page_boxes], metadata, resources.fetcher, fonts, {}, None
    )
    return pages, list(find_lost_text(page_boxes, expected)), context


def _shrink(element: Element, style_for: Any) -> bool:
    size = style_for(element)["font_size"] * POINTS_PER_PIXEL
    smallest = float(element.attrib[SHRINK_TO])
    smaller = max(smallest, min(size - _SHRINK_STEP, size * 0.95))
    return bool(smaller < size) and restyle(element, f"font-size:{smaller:.2f}pt")


def _drop_dead_links(root: Element) -> None:
    """Keep links to the web and within the document. Other pages of the site are not in a PDF."""
    anchors = {f"#{element.get('id')}" for element in root.iter() if "id" in element.attrib}
    for link in root.iter("a"):
        link.attrib.pop("rel", None)
        target = link.get("href", "")
        if target not in anchors and not target.lower().startswith(_LINK_SCHEMES):
            link.attrib.pop("href", None)
