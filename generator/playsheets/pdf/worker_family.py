"""One new interpreter, which loads WeasyPrint once and may then fork into several workers."""

import os
import signal
import subprocess
import sys
from contextlib import suppress
from typing import IO, NamedTuple

# The parent alone should answer Ctrl-C. Windows has no `process_group` to keep it from a worker.
_PROGRAM = """\
import signal; signal.signal(signal.SIGINT, signal.SIG_IGN)
from playsheets.pdf.worker_loop import serve; serve()"""


class Worker(NamedTuple):
    tasks: IO[bytes]
    replies: IO[bytes]


def can_fork() -> bool:
    """On macOS, a process that has loaded Pango may not."""
    # A standard stream that is closed would lend its number to a fork's pipe.
    return sys.platform == "linux" and all((sys.__stdin__, sys.__stdout__, sys.__stderr__))


class Family:
    def __init__(self, size: int, scratch: str) -> None:
        environment = {
            **os.environ,
            "PYTHONPATH": os.pathsep.join(entry or os.curdir for entry in sys.path),
            "TMPDIR": scratch,
            # A variable font from the system is otherwise stamped with the time of the build.
            "SOURCE_DATE_EPOCH": "0",
        }
        self._forks: list[Worker] = []
        far_ends: list[int] = []
        try:
            for _ in range(size - 1):
                (their_tasks, tasks), (replies, their_replies) = os.pipe(), os.pipe()
                self._forks.append(Worker(os.fdopen(tasks, "wb"), os.fdopen(replies, "rb")))
                far_ends += their_tasks, their_replies
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-c", _PROGRAM, *map(str, far_ends)],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                # Left closed, its number would go to the pipe that carries the answers.
                stderr=None if sys.stderr else subprocess.DEVNULL,
                env=environment,
                process_group=0,
                pass_fds=far_ends,
            )
        finally:
            for end in far_ends:
                os.close(end)
        assert self._process.stdin and self._process.stdout
        self.workers = [Worker(self._process.stdin, self._process.stdout), *self._forks]

    def kill(self) -> None:
        if self._forks:
            # The group stays ours until its first process has been waited for.
            with suppress(ProcessLookupError):
                os.killpg(self._process.pid, signal.SIGKILL)
        self._process.kill()

    def close(self) -> None:
        """Waits until all have ended. A fork is no child of ours, but its pipe ends with it."""
        for fork in self._forks:
            with suppress(OSError), fork.tasks, fork.replies:
                fork.replies.read()
        with suppress(OSError), self._process:
            pass
