"""Gets the pinned Pyodide release, once, and refuses any other bytes."""

import os
import shutil
import subprocess
import tarfile
import tempfile
from collections.abc import Callable, Mapping
from contextlib import suppress
from hashlib import sha256
from http.client import HTTPException
from pathlib import Path
from urllib.request import urlopen

from playsheets.files import write_atomically
from playsheets.site.runtime.release import (
    COPY_SETTING,
    PINNED_FILES,
    URL_SETTING,
    VERSION,
    RuntimeUnavailable,
)

_JSDELIVR = f"https://cdn.jsdelivr.net/npm/pyodide@{VERSION}/"
_SILENCE_SECONDS = 10
_NPM_SECONDS = 180
_LARGEST_FILE = 20_000_000

Release = Mapping[str, bytes]


def release_files(folder: Path) -> Release:
    """The release's files from this cache folder, which is filled or mended first if need be."""
    try:
        return _verified(_read_folder(folder))
    except (OSError, ValueError):
        release = _fetch()
    # A cache that cannot be written costs a download next time, and no more.
    with suppress(OSError):
        for name, content in release.items():
            write_atomically(folder / name, content)
    return release


def _fetch() -> Release:
    failures = []
    for source, read in _sources().items():
        try:
            return _verified(read())
        except (OSError, ValueError, EOFError, HTTPException, tarfile.TarError) as error:
            failures.append(f"{source}: {error}")
    raise RuntimeUnavailable("; ".join(failures))


def _sources() -> dict[str, Callable[[], Release]]:
    """Where to look, in order. A setting is obeyed alone, so that nothing else is contacted."""
    if copy := os.environ.get(COPY_SETTING):
        return {f"{COPY_SETTING}={copy}": lambda: _read_copy(Path(copy).expanduser())}
    if address := os.environ.get(URL_SETTING):
        return {f"{URL_SETTING}={address}": lambda: _download(address)}
    sources: dict[str, Callable[[], Release]] = {}
    if npm := shutil.which("npm"):
        sources["npm"] = lambda: _npm_pack(npm)
    return {**sources, "jsDelivr": lambda: _download(_JSDELIVR)}


def _verified(release: Release) -> Release:
    for name, digest in PINNED_FILES.items():
        if name not in release:
            raise ValueError(f"{name} is missing")
        if sha256(release[name]).hexdigest() != digest:
            raise ValueError(f"{name} is not the file from Pyodide {VERSION} (its SHA-256 differs)")
    return release


def _read_copy(path: Path) -> Release:
    return _read_folder(path) if path.is_dir() else _read_archive(path)


def _read_folder(folder: Path) -> Release:
    return {name: (folder / name).read_bytes() for name in PINNED_FILES}


def _read_archive(path: Path) -> Release:
    release = {}
    with tarfile.open(path) as archive:
        for member in archive:
            name = member.name.rpartition("/")[2]
            if name in PINNED_FILES and member.isfile() and (file := archive.extractfile(member)):
                release[name] = file.read(_LARGEST_FILE)
    return release


def _download(address: str) -> Release:
    release = {}
    for name in PINNED_FILES:
        with urlopen(f"{address.rstrip('/')}/{name}", timeout=_SILENCE_SECONDS) as response:
            release[name] = response.read(_LARGEST_FILE)
    return release


def _npm_pack(npm: str) -> Release:
    # By default npm retries for over a minute, which a build without a network cannot spare.
    impatient = ["--fetch-retries=0", f"--fetch-timeout={_SILENCE_SECONDS * 1000}"]
    with tempfile.TemporaryDirectory() as scratch:
        try:
            done = subprocess.run(
                [npm, "pack", f"pyodide@{VERSION}", "--loglevel=error", *impatient],
                cwd=scratch,
                stdin=subprocess.DEVNULL,
                capture_output=True,
                encoding="utf-8",
                errors="replace",
                timeout=_NPM_SECONDS,
                check=False,
            )
        except subprocess.TimeoutExpired:
            raise OSError(f"no answer in {_NPM_SECONDS} seconds") from None
        if done.returncode:
            raise OSError(done.stderr.strip().partition("\n")[0] or f"status {done.returncode}")
        return _read_archive(Path(scratch, f"pyodide-{VERSION}.tgz"))
