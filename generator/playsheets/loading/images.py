"""The kinds of image that a game may use."""

from pathlib import PurePosixPath

MEDIA_TYPES = {
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".jpg": "image/jpeg",
    ".jpeg": "image/jpeg",
}


def media_type(name: str) -> str:
    """Empty for a file that is not an image."""
    return MEDIA_TYPES.get(PurePosixPath(name).suffix.lower(), "")
