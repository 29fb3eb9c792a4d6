"""What runs inside each of the pool's processes."""

import gc
import os
import pickle
import sys
import traceback
from contextlib import suppress
from importlib import import_module
from typing import IO

from playsheets.diagnostics import PlaysheetsError
from playsheets.frame_room import with_frame_room
from playsheets.pdf.pango import require_pango

# Layout makes millions of objects that live until its end, so frequent collections are wasted.
_COLLECTION_THRESHOLD = 200_000


def serve() -> None:
    """Answer tasks until the parent closes their pipe, or dies.

    They come on standard input, and on a pair of pipes in the arguments for each further worker.
    """
    ends = [os.dup(sys.stdin.fileno()), os.dup(sys.stdout.fileno()), *map(int, sys.argv[1:])]
    for stream in (sys.stdin, sys.stdout):
        os.dup2(os.open(os.devnull, os.O_RDWR), stream.fileno())
    gc.disable()
    with suppress(PlaysheetsError):  # The first task that needs Pango reports its absence.
        require_pango()
        import_module("playsheets.pdf.engine")
    gc.freeze()
    gc.set_threshold(_COLLECTION_THRESHOLD, 2, 2)
    gc.enable()
    tasks, replies = _own_pipes(ends)
    with suppress(EOFError, OSError, pickle.UnpicklingError), tasks, replies:
        replies.write(b".")  # Ready.
        replies.flush()
        while True:
            replies.write(with_frame_room(lambda: _answer(pickle.load(tasks))))
            replies.flush()


def _own_pipes(ends: list[int]) -> tuple[IO[bytes], IO[bytes]]:
    """Forks until each pair has a process. No font is loaded yet, so Pango has no threads."""
    own = next((at for at in range(2, len(ends), 2) if not os.fork()), 0)
    # Held by another, a pipe would not tell the parent that its worker had died.
    for end in ends[:own] + ends[own + 2 :]:
        os.close(end)
    return os.fdopen(ends[own], "rb"), os.fdopen(ends[own + 1], "wb")


def _answer(message: bytes) -> bytes:
    try:
        function, arguments, options = pickle.loads(message)
        return pickle.dumps((function(*arguments, **options), None))
    except Exception as error:
        error.add_note(f"In a worker:\n{traceback.format_exc()}")
        return pickle.dumps((None, error))
