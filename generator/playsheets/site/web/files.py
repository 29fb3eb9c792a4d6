"""Every file of the site but its PDFs."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Literal

from playsheets.diagnostics import Problem
from playsheets.site.web.downloads import Download

if TYPE_CHECKING:
    from playsheets.loading.game import Game

Audience = Literal["gm", "players"]


def site_files(
    games: "Sequence[Game]",
    downloads: Sequence[Download],
    audience: Audience = "gm",
    *,
    warn: Callable[[Problem], None],
    base_url: str | None = None,
    preview: bool = False,
) -> dict[str, bytes]:
    return {"index.html": b"<!doctype html>"}
