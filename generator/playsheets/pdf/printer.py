"""The one way to a PDF: lay out each section, then the cover, then fill in and bind them."""

import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from typing import Self

from playsheets.diagnostics import PlaysheetsError, Problem
from playsheets.documents.document import Cover, Document, RenderedPdf, Sides, Volume
from playsheets.pdf import tasks
from playsheets.pdf.cache import PdfCache, task_key
from playsheets.pdf.parts import Part, page_ranges
from playsheets.pdf.sharing import render_shared
from playsheets.pdf.workers import Workers


class NotCachedError(Exception):
    """A printer without workers was asked for a PDF that has not been made."""


@dataclass(frozen=True)
class PrintJob:
    layouts: tuple[Future[RenderedPdf], ...]
    """One for each section. Volumes that hold the same document share its layout."""
    pdf: Future[RenderedPdf]
    """Raises the problems of all its sections at once."""
    keys: Sequence[str]
    """Once it is made, the cache's entries that went into it. A reusable PDF's own is last."""


class Printer:
    """Makes PDFs on the workers, unless the cache has them or they are already under way."""

    def __init__(self, cache: PdfCache, workers: Workers | None) -> None:
        self._cache = cache
        self._workers = workers
        self.can_rehearse = workers is not None
        """Once is enough: what is left to load for a second game is slight."""
        self._cached: dict[str, Future[RenderedPdf]] = {}
        self._recalled: set[str] = set()
        self._lock = threading.Lock()
        # Each thread sees one volume through. They only wait, so two a worker keep it fed.
        self._threads = ThreadPoolExecutor(2 * workers.jobs if workers else 1)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)

    def rehearse(self, document: Document) -> None:
        """Has the workers load these fonts and styles, while the caller composes real documents."""
        if workers := self._workers:
            self.can_rehearse = False
            for _ in range(workers.started):
                workers.submit(tasks.render, document)

    def start(self, volume: Volume) -> PrintJob:
        keys: list[str] = []
        layouts = tuple(
            self._run(keys, tasks.render, section.document, cache=section.is_reusable)
            for section in volume.sections
        )
        return PrintJob(layouts, self._threads.submit(self._bind, volume, layouts, keys), keys)

    def recall(self, keys: Sequence[str]) -> RenderedPdf | None:
        """A reusable PDF by an earlier job's keys, if it is still in the cache."""
        self._recalled.update(keys)
        return self._cache.get(keys[-1])

    def prune_cache(self) -> None:
        """What this printer has used is kept, whatever its size."""
        self._cache.prune(frozenset({*self._cached, *self._recalled}))

    def _bind(
        self, volume: Volume, layouts: Sequence[Future[RenderedPdf]], keys: list[str]
    ) -> RenderedPdf:
        parts = [
            Part(
                pdf,
                section.fresh_leaf,
                section.bookmark,
                section.values,
                section.document.fonts,
                # A booklet has its own way to set two pages on a side.
                "portrait" if volume.is_booklet else section.document.shape,
                section.document.is_secret,
            )
            for section, pdf in zip(volume.sections, _results(layouts), strict=True)
        ]
        if volume.cover:
            parts.insert(0, Part(self._lay_out_cover(volume.cover, parts, volume.sides, keys)))
        if len(parts) == 1 and not parts[0].values and volume.sides == "one":
            return parts[0].pdf
        is_reusable = all(each.is_reusable and not each.values for each in volume.sections)
        binding = parts, volume.title, volume.sides, volume.is_booklet
        return self._run(keys, tasks.bind, *binding, cache=is_reusable).result()

    def _lay_out_cover(
        self, cover: Cover, parts: Sequence[Part], sides: Sides, keys: list[str]
    ) -> RenderedPdf:
        """A cover that runs on to more pages moves the page numbers that it lists."""
        pages = 1
        while True:
            ranges = page_ranges(parts, after=pages, both_sides=sides != "one")
            pdf = self._run(keys, tasks.render, cover(ranges)).result()
            if pdf.pages <= pages:
                return pdf
            pages = pdf.pages

    def _run(
        self,
        keys: list[str],
        task: Callable[..., RenderedPdf],
        *arguments: object,
        cache: bool = True,
    ) -> Future[RenderedPdf]:
        if self._workers and not cache:
            return self._submit(self._workers, task, *arguments)
        key = task_key(task, *arguments)
        keys.append(key)
        with self._lock:
            if key not in self._cached:
                result: Future[RenderedPdf] = Future()
                if pdf := self._cache.get(key):
                    result.set_result(pdf)
                elif self._workers is None:
                    result.set_exception(NotCachedError())
                else:
                    work = self._submit(self._workers, task, *arguments)
                    work.add_done_callback(partial(self._keep, key, result))
                self._cached[key] = result
            return self._cached[key]

    def _submit(
        self, workers: Workers, task: Callable[..., RenderedPdf], *arguments: object
    ) -> Future[RenderedPdf]:
        match arguments:
            case [Document() as document] if document.shares or document.has_long_table:
                # Ahead of its volume in the queue, so no thread waits for one that cannot start.
                return self._threads.submit(render_shared, workers, document)
        return workers.submit(task, *arguments)

    def _keep(self, key: str, result: Future[RenderedPdf], work: Future[RenderedPdf]) -> None:
        """Stored here and not by the worker, which may be killed half-way through a file."""
        try:
            self._cache.put(key, work.result())
        except Exception as error:
            result.set_exception(error)
        else:
            result.set_result(work.result())


def _results(layouts: Sequence[Future[RenderedPdf]]) -> list[RenderedPdf]:
    problems: list[Problem] = []
    for layout in layouts:
        try:
            layout.result()
        except PlaysheetsError as error:
            # A subclass tells of this machine, not of the document.
            if type(error) is not PlaysheetsError:
                raise
            problems += error.problems
    if problems:
        raise PlaysheetsError(*dict.fromkeys(problems))
    return [layout.result() for layout in layouts]
