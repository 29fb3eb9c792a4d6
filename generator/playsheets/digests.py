"""Digests of what a build depends on. Nothing here imports a third-party package."""

import dataclasses
import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, lru_cache
from hashlib import sha256
from pathlib import Path

from playsheets.diagnostics import Place
from playsheets.project import TEMPLATES

_PACKAGE = Path(__file__).resolve().parent
_PDF_LIBRARIES = (
    *("weasyprint-", "selectolax-", "tinycss2-", "cssselect2-", "pyphen-"),
    *("pydyf-", "pikepdf-", "uharfbuzz-", "fonttools-", "pillow-"),
)
_LARGEST_READ = 50_000_000
_PANGO_FILES = ("libpango-1.0.so.0", "libpango-1.0.dylib", "libpango-1.0-0.dll")


def digest(*values: object) -> str:
    """Of plain values and dataclasses. A path counts as its file's bytes, a place as nothing."""
    total = sha256()
    for piece in _pieces(values):
        total.update(len(piece).to_bytes(8))
        total.update(piece)
    return total.hexdigest()


@cache
def pdf_tools() -> str:
    """Changes whenever the same document might give a different PDF."""
    libraries = [name for name in _installed_packages() if name.startswith(_PDF_LIBRARIES)]
    documents = _PACKAGE / "documents"
    shared = documents / "document.py", documents / "shares.py", _PACKAGE / "page/field_names.py"
    return digest(libraries, _pango_version(), shared, _shipped(_PACKAGE / "pdf"))


@cache
def playing_tools() -> str:
    """Changes whenever the same game might be played differently."""
    return digest([_shipped(_PACKAGE / name, ".py") for name in ("rules", "simulation")])


def all_tools() -> str:
    """Changes whenever the same content might give a different site."""
    from shutil import which

    settings = sorted(item for item in os.environ.items() if item[0].startswith("PLAYSHEETS_"))
    return digest(running_tools(), settings, _pango_version(), which("node"))


@cache
def running_tools() -> str:
    """`own_tools` as this process first found them: an upgrade does not change what it runs."""
    return own_tools()


def own_tools() -> str:
    """Changes with our code and templates, with Python, and with any installed package."""
    return digest(
        sys.version, _installed_packages(), _shipped(_PACKAGE, ".py"), _shipped(TEMPLATES)
    )


def content_digest(folder: Path, endings: tuple[str, ...] = ("",)) -> str:
    """Of everything in a game's folder, without following a link out of it.

    A file whose name has none of the `endings` counts only by that name.
    """
    files = ((name, Path(path)) for name, path in _tree(folder))
    return digest(
        [(name, name.lower().endswith(endings) and _safely(path)) for name, path in files]
    )


def _shipped(folder: Path, ending: str = "") -> str:
    """Of some of our own files. A roll waits for hundreds of them, so this makes no `Path`."""
    total = sha256()
    for name, path in _tree(folder):
        if name.endswith(ending):
            with open(path, "rb", buffering=0) as file:  # noqa: PTH123
                content = file.read()
            total.update(b"%b\0%d\0%b" % (os.fsencode(name), len(content), content))
    return total.hexdigest()


def _safely(path: Path) -> object:
    try:
        if path.is_symlink():
            return str(path.readlink())
        status = path.stat()
        return (
            digest(path) if path.is_file() and status.st_size <= _LARGEST_READ else status.st_size
        )
    except OSError as error:
        return error.strerror


def _pieces(value: object) -> Iterator[bytes]:
    if isinstance(value, bytes):
        yield value
    elif isinstance(value, str):
        yield b"'" + value.encode(errors="surrogatepass")
    elif isinstance(value, Path):
        status = value.stat()
        yield _file_digest(value, status.st_mtime_ns, status.st_ctime_ns, status.st_size)
    elif isinstance(value, Place):
        yield from _pieces(None)
    elif isinstance(value, dict):
        yield from _pieces(list(value.items()))
    elif isinstance(value, list | tuple):
        yield b"[%d" % len(value)
        for item in value:
            yield from _pieces(item)
    elif dataclasses.is_dataclass(value):
        yield from _pieces([getattr(value, field.name) for field in dataclasses.fields(value)])
    elif value is None or isinstance(value, int | float):
        yield repr(value).encode()
    else:
        raise TypeError(f"cannot digest {type(value).__name__}")


@lru_cache(maxsize=256)
def _file_digest(path: Path, *_revision: int) -> bytes:
    return sha256(path.read_bytes()).digest()


def _tree(folder: Path | str, prefix: str = "") -> list[tuple[str, str]]:
    """Each file's name from the folder, and its path. A link to a folder counts as a file."""
    files = []
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            if not entry.is_dir(follow_symlinks=False):
                files.append((prefix + entry.name, entry.path))
            elif entry.name not in ("__pycache__", ".git"):
                files += _tree(entry.path, f"{prefix}{entry.name}/")
    return sorted(files)


def _installed_packages() -> list[str]:
    """Names with versions, read from folder names: `importlib.metadata` takes ten times as long."""
    names: set[str] = set()
    for entry in sys.path:
        with suppress(OSError):
            names.update(map(str.lower, os.listdir(entry or os.curdir)))  # noqa: PTH208
    return sorted(name for name in names if name.endswith(".dist-info"))


def _pango_version() -> int | None:
    import ctypes

    for name in _PANGO_FILES:
        with suppress(OSError):
            return int(ctypes.CDLL(name).pango_version())
    return None
