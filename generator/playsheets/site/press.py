"""Makes PDFs on the pool, unless the cache has them or they are already under way."""

from collections.abc import Callable
from concurrent.futures import Future

from playsheets.render.documents import RenderedPdf
from playsheets.site.pdf_cache import PdfCache, task_key
from playsheets.site.workers import Workers


class NotCachedError(Exception):
    """A press without workers was asked for a PDF that has not been made."""


class Press:
    def __init__(self, cache: PdfCache, workers: Workers | None) -> None:
        self._cache = cache
        self._workers = workers
        self._orders: dict[str, Future[RenderedPdf]] = {}

    @property
    def keys(self) -> frozenset[str]:
        return frozenset(self._orders)

    def order(self, task: Callable[..., RenderedPdf], *arguments: object) -> Future[RenderedPdf]:
        """`task` is one of `pdf_tasks`."""
        key = task_key(task, *arguments)
        if key in self._orders:
            return self._orders[key]
        order: Future[RenderedPdf] = Future()
        if pdf := self._cache.get(key):
            order.set_result(pdf)
        elif self._workers is None:
            order.set_exception(NotCachedError())
        else:
            order = self._workers.submit(self._cache.made, task, *arguments)
        self._orders[key] = order
        return order
