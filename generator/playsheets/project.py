"""Where the bundled content, the templates and the user's own folders are."""

import os
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries its own copies; an editable install does not, and uses the checkout's.
_HOME = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent.parent

BUNDLED_CONTENT = _HOME / "content"
TEMPLATES = _HOME / "templates"
DEFAULT_CONTENT = Path("content")
DEFAULT_OUTPUT = Path("output")


def content_folder(given: Path | None) -> Path | None:
    """The user's folder of games: the one given, else ./content if there is one."""
    if given is not None:
        return given
    return DEFAULT_CONTENT if DEFAULT_CONTENT.is_dir() else None


def user_cache() -> Path:
    """Holds the browser runtime and prepared fonts, which every project shares."""
    from platformdirs import user_cache_path

    try:
        return user_cache_path("playsheets", appauthor=False)
    except RuntimeError:
        # There is no home folder. Nothing can be kept at this path, which only costs time.
        return Path(os.devnull, "playsheets")


def version() -> str:
    from importlib.metadata import version as installed_version

    return installed_version("playsheets")
