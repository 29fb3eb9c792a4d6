"""Finds text that a reader would not see, by walking WeasyPrint's private layout tree."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple
from xml.etree.ElementTree import Element

from weasyprint.anchors import rectangle_aabb
from weasyprint.formatting_structure import boxes

PIXELS_PER_MM = 96 / 25.4
_SLACK = 1.0
_UNPRINTABLE_EDGE = 3 * PIXELS_PER_MM
# How far letters surely reach above and below the baseline, in ems. Line boxes reach further.
_ABOVE_BASELINE = 0.6
_BELOW_BASELINE = 0.1
_FAR = float("inf")

Fault = Literal["off the page", "clipped", "too wide", "too tall", "dropped"]


@dataclass(frozen=True)
class LostText:
    fault: Fault
    text: str
    element: Element
    page: int = 0
    millimetres: float = 0


class _Area(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float


class _Bound(NamedTuple):
    fault: Fault
    area: _Area


def letters_by_element(roots: Sequence[Any]) -> Counter[Element]:
    """How much text each element has in these box trees, to compare before and after layout."""
    letters: Counter[Element] = Counter()
    waiting = list(roots)
    while waiting:
        box = unwrap(waiting.pop())
        if isinstance(box, boxes.TextBox):
            letters[box.element] += sum(map(str.isalnum, box.text))
        elif not box.is_running():
            waiting += box.children
    return letters


def find_lost_text(pages: Sequence[Any], expected: Counter[Element]) -> Iterator[LostText]:
    for number, page in enumerate(pages, start=1):
        edge = _UNPRINTABLE_EDGE
        printable = _Area(edge, edge, page.margin_width() - edge, page.margin_height() - edge)
        yield from _check(page, number, None, (_Bound("off the page", printable),), ())
    for element in expected - letters_by_element(pages):
        yield LostText("dropped", "".join(element.itertext()), element)


def height_used(page: Any) -> float:
    """Millimetres from the top of a page's content area to the foot of its last line or field."""
    top = page.content_box_y()
    bottoms = [
        box.border_box_y() + box.border_height()
        for box in map(unwrap, page.children[0].descendants(placeholders=True))
        if isinstance(box, boxes.LineBox) or not box.children
    ]
    return float(max([top, *bottoms]) - top) / PIXELS_PER_MM


def unwrap(box: Any) -> Any:
    """The box itself, where an absolutely placed one stands behind a placeholder."""
    return getattr(box, "_box", box)


def _check(
    box: Any, page: int, matrix: Any, clips: tuple[_Bound, ...], frames: tuple[_Bound, ...]
) -> Iterator[LostText]:
    """`clips` bind all that is inside; `frames` bind only what flows inside."""
    if box.transformation_matrix:
        matrix = box.transformation_matrix @ matrix if matrix else box.transformation_matrix
    if isinstance(box, boxes.TextBox):
        yield from _check_text(box, page, matrix, clips + frames)
        return
    if box.is_absolutely_positioned() or box.transformation_matrix:
        frames = ()
    if isinstance(box, boxes.BlockContainerBox | boxes.FlexContainerBox | boxes.GridContainerBox):
        area = _Area(*rectangle_aabb(matrix, *box.hit_area()))
        if box.style["overflow"] != "visible":
            if box.width <= 1 and box.height <= 1:
                return  # The usual way to keep words for screen readers alone.
            clips = (*clips, _Bound("clipped", area))
        frames = _frames_inside(box, area, frames, upright=not matrix or not matrix[0][1])
    for child in box.children:
        yield from _check(unwrap(child), page, matrix, clips, frames)


def _frames_inside(
    box: Any, area: _Area, outer: tuple[_Bound, ...], *, upright: bool
) -> tuple[_Bound, ...]:
    frames = tuple(bound for bound in outer if bound.fault != "too wide")
    # A first line may hang out before its box, but no line may run on after it.
    if upright and not (box.element_tag or "").endswith("::marker"):
        is_ltr = box.style["direction"] == "ltr"
        left, right = (-_FAR, area.right) if is_ltr else (area.left, _FAR)
        frames += (_Bound("too wide", _Area(left, -_FAR, right, _FAR)),)
    if box.style["height"] != "auto" or box.style["max_height"].value != _FAR:
        room = area._replace(left=-_FAR, right=_FAR) if upright else area
        frames += (_Bound("too tall", room),)
    return frames


def _check_text(box: Any, page: int, matrix: Any, bounds: Sequence[_Bound]) -> Iterator[LostText]:
    if box.style["visibility"] != "visible" or not box.text.strip():
        return
    size = box.style["font_size"]
    top = box.position_y + box.baseline - _ABOVE_BASELINE * size
    height = (_ABOVE_BASELINE + _BELOW_BASELINE) * size
    ink = _Area(*rectangle_aabb(matrix, box.position_x, top, box.width, height))
    for fault, area in bounds:
        excess = max(
            area.left - ink.left,
            area.top - ink.top,
            ink.right - area.right,
            ink.bottom - area.bottom,
        )
        if excess > _SLACK:
            yield LostText(fault, box.text, box.element, page, excess / PIXELS_PER_MM)
            return
