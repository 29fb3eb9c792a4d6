"""Reads text however it was saved: byte-order marks, UTF-16, Windows-1252, any newline."""

import codecs
import re
import stat
from pathlib import Path

from playsheets.diagnostics import Place, PlaysheetsError, Problem

LARGEST_FILE = 5 * 1024 * 1024

# UTF-32 first: its little-endian mark begins with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_SAVE_AS_UTF8 = (
    'Save it again as UTF-8: in the Save As window, look for "Encoding" or choose "CSV UTF-8".'
)
# What other code pages come out as, when they are read as the Western one.
_GARBLED = re.compile(
    r"[À-ÿ]{4}|(?<![A-Za-z])[À-ÿ]{3}(?![A-Za-z])|[¡-¿][À-ÿ][¡-¿][À-ÿ]"  # Another script.
    r"|[A-Za-z][¡-¬¯-³µ¶¸¹»-¿†‡ˆ‰‹›ƒ˜“”„][a-z]|[a-z][ƒ†‡ˆ‰]"  # A symbol for a letter.
    r"|[a-z][À-ÖØ-ÞŠŽŸ](?![A-Z])|\d[ÐÑ]\d"  # A capital for a Mac's accent, quote or dash.
    r"|\ufffd"
)


def read_limited(path: Path, shown: str | None = None, limit: int = LARGEST_FILE) -> bytes:
    """The bytes of an ordinary file. A pipe or a device could make a read wait for ever."""
    place = Place(shown or str(path))
    try:
        if not stat.S_ISREG(path.stat().st_mode):
            raise PlaysheetsError(
                Problem("this is not an ordinary file", "Put a real file in its place.", place)
            )
        with path.open("rb") as file:
            content = file.read(limit + 1)
    except OSError as error:
        hint = "Check that the file is there and that you may read it."
        raise PlaysheetsError(Problem(f"cannot be read: {error.strerror}", hint, place)) from error
    if len(content) > limit:
        message = f"the file is larger than the limit of {limit >> 20} MB"
        raise PlaysheetsError(Problem(message, "Make it smaller, or split it in two.", place))
    return content


def decode(content: bytes, path: str | Path) -> str:
    """The text, with `\\n` for every line ending and no byte-order mark."""
    encoding = encoding_of(content)
    try:
        text = content.decode(encoding)
    except UnicodeDecodeError as error:
        before = _with_newlines(content[: error.start].decode(encoding, "replace"))
        place = Place(str(path), before.count("\n") + 1, len(before.rpartition("\n")[2]) + 1)
        problem = Problem(
            "this character is not UTF-8, and its encoding is unclear", _SAVE_AS_UTF8, place
        )
        raise PlaysheetsError(problem) from error
    if "\0" in text:
        raise PlaysheetsError(Problem("this is not a text file", _SAVE_AS_UTF8, Place(str(path))))
    # Old DOS editors end a file with Ctrl-Z.
    return _with_newlines(text.lstrip("\ufeff").rstrip("\x1a"))


def _with_newlines(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")


def encoding_of(content: bytes) -> str:
    """Python's name for the encoding. When in doubt it is UTF-8, which then fails aloud."""
    for mark, encoding in _MARKS:
        if content.startswith(mark):
            return encoding
    start = content[:4096]
    even, odd = start[0::2].count(0), start[1::2].count(0)
    if max(even, odd) > max(len(start) // 50, 4 * min(even, odd)):
        return "utf-16-le" if odd > even else "utf-16-be"
    try:
        content.decode()
    except UnicodeDecodeError:
        return "cp1252" if _reads_as_western(content) else "utf-8"
    return "utf-8"


def _reads_as_western(content: bytes) -> bool:
    """Whether Windows' Western code page gives believable text, and not another's garbled."""
    if re.search(rb"\xe2\x80[\x90-\xa6]|\xc3[\x9f-\xbf]", content):
        return False  # UTF-8 with something else pasted into it.
    return not _GARBLED.search(content.decode("cp1252", "replace"))
