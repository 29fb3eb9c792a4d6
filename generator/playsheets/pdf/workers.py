"""A pool of warm processes that lay out and join PDFs.

Each comes from a fresh interpreter, and is fed through a pipe. Unlike `multiprocessing`, that never
runs or copies the caller's script, and cannot outlive a parent that is killed.
"""

import os
import pickle
import queue
import tempfile
import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from types import TracebackType
from typing import Any, ParamSpec, Self, TypeVar

from playsheets.diagnostics import PlaysheetsError, Problem
from playsheets.pdf.worker_family import Family, Worker, can_fork

_P = ParamSpec("_P")
_T = TypeVar("_T")


class WorkerStoppedError(PlaysheetsError):
    """A worker ended in the middle of a task."""


def usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class Workers:
    """Runs module-level functions in up to `jobs` processes, which start as they are needed."""

    def __init__(self, jobs: int | None = None) -> None:
        self.jobs = jobs or usable_cores()
        self._threads = ThreadPoolExecutor(self.jobs)
        self._idle: queue.LifoQueue[Worker] = queue.LifoQueue()
        self._families: list[Family] = []
        self._spare = 0
        """How many processes, started or starting, there are beyond one for each task."""
        self._starting = threading.RLock()
        self._turn = threading.Lock()
        self._is_closed = False
        # WeasyPrint copies fonts to temporary files, which a killed worker could not remove.
        self._scratch = tempfile.TemporaryDirectory("-playsheets", ignore_cleanup_errors=True)

    def __enter__(self) -> Self:
        return self

    def __exit__(
        self, kind: type[BaseException] | None, error: object, trace: TracebackType | None
    ) -> None:
        self.close()

    def warm_up(self, count: int | None = None) -> None:
        """Start processes now, so that they load WeasyPrint while the caller does other work."""
        while (wanted := min(count or self.jobs, self.jobs) - self.started) > 0:
            self._start(wanted if can_fork() else 1)

    @property
    def started(self) -> int:
        return sum(len(family.workers) for family in self._families)

    def submit(
        self, function: Callable[_P, _T], /, *arguments: _P.args, **options: _P.kwargs
    ) -> Future[_T]:
        """Tasks start in the order given. Arguments and results must be picklable."""
        return self._threads.submit(self._run, (function, arguments, options))

    def close(self) -> None:
        """Stop at once, abandoning any task that has not finished."""
        with self._starting:
            self._is_closed = True
        self._threads.shutdown(wait=False, cancel_futures=True)
        for family in self._families:
            family.kill()
        self._threads.shutdown()
        for family in self._families:
            family.close()
        self._scratch.cleanup()

    def _start(self, count: int) -> None:
        with self._starting:
            if self._is_closed:
                raise WorkerStoppedError(Problem("the PDF workers have been stopped"))
            family = Family(count, self._scratch.name)
            self._families.append(family)
            self._spare += count
        for worker in family.workers:
            threading.Thread(target=self._await_start, args=(worker,), daemon=True).start()

    def _await_start(self, worker: Worker) -> None:
        """It sends a byte when it is ready. One that dies is offered too, for a task to report."""
        with suppress(OSError, ValueError):
            worker.replies.read(1)
        self._idle.put(worker)

    def _free_worker(self) -> Worker:
        """A busy one may finish before the one that is started here is ready."""
        with self._starting:
            if not self._spare:
                self._start(1)
            self._spare -= 1
        # Or the thread that frees a worker takes it again, ahead of one that has been waiting.
        with self._turn:
            return self._idle.get()

    def _run(self, task: object) -> Any:
        message = pickle.dumps(task)
        worker = self._free_worker()
        try:
            pickle.dump(message, worker.tasks)
            worker.tasks.flush()
            result, error = pickle.load(worker.replies)
        except (OSError, EOFError, pickle.UnpicklingError):
            raise WorkerStoppedError(
                Problem(
                    "a process that was making PDFs stopped unexpectedly",
                    "Run the command again. If memory is short, add --jobs 1.",
                )
            ) from None
        with self._starting:
            self._spare += 1
        self._idle.put(worker)
        if error:
            raise error
        return result
