"""Colours made from a theme's own: tints, and versions that read on light or dark paper."""

from functools import cache
from itertools import pairwise

WHITE = "#ffffff"
BLACK = "#000000"
DARK_PAPER = "#16171a"
# WCAG asks for 4.5. The rest allows for the tints that text is set on.
_ENOUGH_CONTRAST = 5.5
_STEPS = 50


def _channels(colour: str) -> list[int]:
    return list(bytes.fromhex(colour[1:]))


def mix(colour: str, other: str, share_of_other: float) -> str:
    pairs = zip(_channels(colour), _channels(other), strict=True)
    return "#" + bytes(round(a + (b - a) * share_of_other) for a, b in pairs).hex()


def _luminance(colour: str) -> float:
    red, green, blue = (
        level / 12.92 if level <= 0.04045 else ((level + 0.055) / 1.055) ** 2.4
        for level in (channel / 255 for channel in _channels(colour))
    )
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def contrast(colour: str, other: str) -> float:
    darker, lighter = sorted((_luminance(colour), _luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def readable(colour: str, paper: str, enough: float = _ENOUGH_CONTRAST) -> str:
    """The colour, darkened or lightened no more than it must be to read on this paper."""
    far = max(BLACK, WHITE, key=lambda end: contrast(end, paper))
    return _first_readable((colour, far), paper, enough)


def readable_accent(colour: str, paper: str) -> str:
    """On dark paper it takes white only once it is at its brightest, or a red would be salmon."""
    levels = _channels(colour)
    if paper != DARK_PAPER or not max(levels):
        return readable(colour, paper)
    brightest = "#" + bytes(level * 255 // max(levels) for level in levels).hex()
    return _first_readable((colour, brightest, WHITE), paper, _ENOUGH_CONTRAST)


@cache
def _first_readable(stops: tuple[str, ...], paper: str, enough: float) -> str:
    trials = (mix(*leg, step / _STEPS) for leg in pairwise(stops) for step in range(_STEPS))
    return next((trial for trial in trials if contrast(trial, paper) >= enough), stops[-1])
