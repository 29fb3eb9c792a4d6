"""Colours made from a theme's own: tints, and versions that read on light or dark paper."""

import colorsys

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
    hue, lightness, saturation = colorsys.rgb_to_hls(*(level / 255 for level in _channels(colour)))
    for step in range(_STEPS):
        moved = lightness + ((far == WHITE) - lightness) * step / _STEPS
        trial = (
            "#"
            + bytes(
                round(level * 255) for level in colorsys.hls_to_rgb(hue, moved, saturation)
            ).hex()
        )
        if contrast(trial, paper) >= enough:
            return trial
    return far
