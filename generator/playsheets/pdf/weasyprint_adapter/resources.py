"""What WeasyPrint may load, and the fonts and stylesheets that documents share."""

from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Any
from urllib.request import DataHandler, Request

from weasyprint import CSS
from weasyprint.text.fonts import FontConfiguration
from weasyprint.urls import URLFetcher, URLFetcherResponse

from playsheets.documents.document import FontFace
from playsheets.pdf.fonts import static_font
from playsheets.pdf.weasyprint_adapter.drawings import Drawings
from playsheets.pdf.weasyprint_adapter.rule_library import RuleLibrary, split_rules

_MOST_STYLESHEETS = 64
_MOST_LIBRARIES = 8


class SealedFetcher(URLFetcher):  # type: ignore[misc]
    """Answers data URIs and the given fonts. It opens no file and no connection for a URL."""

    def __init__(self, fonts: dict[str, FontFace]) -> None:
        # The base class's set-up is skipped: all it does is install network and file handlers.
        self._fail_on_errors = False
        self._fonts = fonts

    def fetch(self, url: str, headers: object = None) -> Any:
        if url in self._fonts:
            return URLFetcherResponse(url, static_font(self._fonts[url]))
        if url[:5].lower() == "data:":
            response = DataHandler().data_open(Request(url))
            return URLFetcherResponse(url, response.read(), response.headers)
        raise ValueError("a PDF loads only the game's own images and fonts")


@dataclass
class Resources:
    """One set of fonts, with the stylesheets already parsed for it."""

    fetcher: SealedFetcher
    font_configuration: Any = field(default_factory=FontConfiguration)
    drawings: Drawings = field(default_factory=Drawings)
    _parsed: dict[str, tuple[Any, dict[str, Any]]] = field(default_factory=dict)
    _libraries: dict[str, RuleLibrary] = field(default_factory=dict)

    def stylesheet(self, text: str) -> tuple[Any, dict[str, Any]]:
        """The parsed stylesheet, and the counter styles that it defines."""
        if text not in self._parsed:
            if len(self._parsed) >= _MOST_STYLESHEETS:
                self._parsed.clear()
            counter_styles: dict[str, Any] = {}
            parsed = self._parse(string=text, counter_style=counter_styles)
            self._parsed[text] = parsed, counter_styles
        return self._parsed[text]

    def library(self, text: str) -> RuleLibrary:
        if text not in self._libraries:
            if len(self._libraries) >= _MOST_LIBRARIES:
                self._libraries.clear()
            self._libraries[text] = RuleLibrary(split_rules(text), self._parse)
        return self._libraries[text]

    def _parse(self, **arguments: object) -> Any:
        return CSS(url_fetcher=self.fetcher, font_config=self.font_configuration, **arguments)


def resources_for(fonts: tuple[FontFace, ...]) -> Resources:
    return _resources(fonts, tuple(_revision(face.path) for face in fonts))


def forget_resources() -> None:
    """WeasyPrint reports a fault in a font or stylesheet only once, so a faulty one is not kept."""
    _resources.cache_clear()


def _revision(path: Path) -> tuple[int, int]:
    status = path.stat()
    return status.st_mtime_ns, status.st_size


@lru_cache(maxsize=4)
def _resources(fonts: tuple[FontFace, ...], _revisions: object) -> Resources:
    by_url = {f"font:{number}": face for number, face in enumerate(fonts)}
    resources = Resources(SealedFetcher(by_url))
    resources.stylesheet("".join(_font_face_rule(url, face) for url, face in by_url.items()))
    return resources


def _font_face_rule(url: str, face: FontFace) -> str:
    family = "".join(f"\\{ord(character):06x}" for character in face.family)
    return (
        f'@font-face {{ font-family: "{family}"; font-weight: {face.weight};'
        f" font-style: {face.style}; src: url({url}) }}"
    )
