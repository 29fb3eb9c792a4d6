"""The one Pyodide release that the site runs."""

VERSION = "314.0.8"
PINNED_FILES = {
    "pyodide.mjs": "1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70",
    "pyodide.asm.mjs": "22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972",
    "pyodide.asm.wasm": "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329",
    "python_stdlib.zip": "2bd3394a145bfbbe5bbc9d9d6ab9136abbb986c6fef6c142b3a2962227aa5c28",
}
STANDARD_LIBRARY = "python_stdlib.zip"
# Stands in for the list of installable packages, which the site has no use for.
EMPTY_LOCK_FILE = {"pyodide-lock.json": b'{"info": {"abi_version": "2026_0"}, "packages": {}}'}

COPY_SETTING = "PLAYSHEETS_PYODIDE"
URL_SETTING = "PLAYSHEETS_PYODIDE_URL"


class RuntimeUnavailable(Exception):
    """Pyodide could not be had. The message says what was tried."""
