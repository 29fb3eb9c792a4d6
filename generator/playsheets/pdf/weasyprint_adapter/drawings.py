"""Traces a small SVG once, such as the emblem that heads every page, and then repeats its lines."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import pydyf
from weasyprint.images import SVGImage

# A larger picture is seldom used twice, and may be slow to trace in vain.
_LONGEST_URL = 40_000
_MOST_TRACINGS = 256
_NAMED_PARTS = ("XObject", "Pattern", "Shading")


@dataclass(frozen=True)
class _Tracing:
    operators: bytes
    opacities: dict[str, Any]
    """Each is named after its value, and so means the same in every PDF."""


class Drawings:
    def __init__(self) -> None:
        self._tracings: dict[tuple[str, float, float], _Tracing | None] = {}

    def loader(self, load: Callable[..., Any]) -> Callable[..., Any]:
        """Gives pictures as WeasyPrint's `get_image_from_uri` does."""

        def load_traced(url: str, **options: object) -> Any:
            image = load(url=url, **options)
            if isinstance(image, SVGImage) and len(url) <= _LONGEST_URL:
                return _Drawing(image, lambda *asked: self._tracing(load, url, *asked))
            return image

        return load_traced

    def _tracing(
        self, load: Callable[..., Any], url: str, stream: Any, width: float, height: float
    ) -> _Tracing | None:
        key = url, width, height
        if key not in self._tracings:
            if len(self._tracings) >= _MOST_TRACINGS:
                self._tracings.clear()
            # A copy of its own, since drawing changes it.
            self._tracings[key] = _trace(load(url=url, cache={}), stream, width, height)
        return self._tracings[key]


class _Drawing:
    def __init__(self, image: Any, tracing: Callable[..., _Tracing | None]) -> None:
        self._image, self._tracing = image, tracing
        self.get_intrinsic_size = image.get_intrinsic_size

    def draw(self, stream: Any, width: float, height: float, style: Any) -> None:
        if tracing := self._tracing(stream, width, height):
            stream._resources["ExtGState"].update(tracing.opacities)
            stream.stream.append(tracing.operators)
        else:
            self._image.draw(stream, width, height, style)


def _trace(image: Any, stream: Any, width: float, height: float) -> _Tracing | None:
    """None if it needs anything that belongs to one PDF, such as a font or a gradient."""
    fonts: dict[object, object] = {}
    resources: dict[str, dict[str, Any]] = {
        kind: {} for kind in ("ExtGState", "ColorSpace", *_NAMED_PARTS)
    }
    paper = stream.clone(fonts=fonts, resources=resources, images={})
    image.draw(paper, width, height, None)
    opacities = resources["ExtGState"]
    if fonts or any(map(resources.get, _NAMED_PARTS)) or any(n[0] not in "aA" for n in opacities):
        return None
    return _Tracing(b"\n".join(map(pydyf._to_bytes, paper.stream)), opacities)
