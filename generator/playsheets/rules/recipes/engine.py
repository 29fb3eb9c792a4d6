"""The one pass that fills a packet: it keeps every slot that has no reason to change."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace

from playsheets.rules.dice import parse_dice
from playsheets.rules.errors import RuleError
from playsheets.rules.recipes.allocation import allocate
from playsheets.rules.recipes.context import Context
from playsheets.rules.recipes.dealing import deal, worded
from playsheets.rules.recipes.outline import Site
from playsheets.rules.recipes.rows import RowsInUse
from playsheets.rules.recipes.slots import GAP, Slot
from playsheets.rules.references import REFERENCE
from playsheets.rules.rng import Stream

_TRIES_FOR_A_NEW_RESULT = 60
_MOST_CHARACTERS = 2_000_000


@dataclass(frozen=True)
class Settled:
    slots: dict[str, Slot]
    warnings: tuple[str, ...] = ()


def settle(
    context: Context,
    before: Mapping[str, Slot],
    placed: Mapping[str, Slot] | None = None,
    rerolled: Collection[str] = (),
) -> Settled:
    """Fill what is missing, put in what was placed, redraw what is rerolled, and follow through."""
    return _Pass(context, before, placed or {}, rerolled).run()


def sources(context: Context, site: Site) -> list[str]:
    """The slots that this one is made from."""
    if site.step.based_on:
        return context.outline.under(context.outline.resolve(site.step.based_on, site.scope) or "")
    return context.cited(site.step.text or "", site.scope)


class _Pass:
    def __init__(
        self,
        context: Context,
        before: Mapping[str, Slot],
        placed: Mapping[str, Slot],
        rerolled: Collection[str],
    ) -> None:
        self._context = context
        self._before = before
        self._placed = placed
        self._rerolled = set(rerolled)
        self._slots = {**before, **placed}
        self._characters = 0
        # The whole packet's rows are held from the start, so that a new draw cannot take a later
        # slot's row and set off a chain of redraws.
        self._rows = RowsInUse(context, self._slots.values())
        for path in self._rerolled:
            self._rows.release(self._slots[path])

    def run(self) -> Settled:
        sites = self._context.outline.sites
        for site in sites.values():
            self._settle(site)
        ordered = {path: self._slots[path] for path in sites if path in self._slots}
        warnings = (exhausted_warning(table) for table in self._rows.exhausted)
        return Settled(ordered | self._slots, tuple(warnings))

    def _settle(self, site: Site) -> None:
        old = self._slots.get(site.path)
        if not site.scope.is_open(self._slots):
            if old and site.path not in self._rerolled:
                self._rows.release(old)
            self._slots.pop(site.path, None)
            return
        if old is None:
            new = Slot("") if site.scope.blank else self._make(site, ())
        elif site.path in self._rerolled:
            new = self._moved_on(site, old)
        elif self._must_follow(site, old):
            self._rows.release(old)
            new = self._make(site, old.earlier)
        else:
            return
        cited = (self._slots.get(path) for path in sources(self._context, site))
        secret = new.secret or site.scope.secret or any(slot and slot.secret for slot in cited)
        self._slots[site.path] = replace(new, secret=secret)
        self._rows.hold(new)
        self._spend(new.text)

    def _spend(self, text: str) -> None:
        """Steps that quote each other twice over would otherwise double without end."""
        self._characters += len(text)
        if self._characters > _MOST_CHARACTERS:
            raise RuleError(
                f"the packet passes the limit of {_MOST_CHARACTERS:,} characters",
                "Have its steps quote each other less, or repeat fewer times.",
            )

    def _must_follow(self, site: Site, old: Slot) -> bool:
        if old.written or not old.text or site.path in self._placed:
            return False
        pairs = [(self._before.get(p), self._slots.get(p)) for p in sources(self._context, site)]
        if site.step.allocate:
            # Words written over its source give an allocation nothing new to start from.
            return any(
                now and now.value and not (was and was.value == now.value) for was, now in pairs
            )
        return any(_content(was) != _content(now) for was, now in pairs)

    def _moved_on(self, site: Site, old: Slot) -> Slot:
        stream = self._context.stream(site.path, old.past)
        if site.table:
            alone = len(self._rerolled) == 1
            best = self._rows.redraw(site.table, stream, old, must_change=alone)
        else:
            best = old
            for _ in range(_TRIES_FOR_A_NEW_RESULT):
                new = self._result(site, stream)
                if best is old or _staleness(new, old) < _staleness(best, old):
                    best = new
                if best.mark not in old.past:
                    break
        return replace(best, earlier=old.past)

    def _make(self, site: Site, earlier: tuple[str, ...]) -> Slot:
        return replace(
            self._result(site, self._context.stream(site.path, earlier)), earlier=earlier
        )

    def _result(self, site: Site, stream: Stream) -> Slot:
        if site.table:
            return self._rows.draw(site.table, stream)
        if site.step.deal:
            return deal(self._context, site, self._slots)
        if site.step.roll:
            dice = parse_dice(site.step.roll)
            self._context.tables.budget.spend(dice=dice.number)
            total = dice.roll(stream).total
            return Slot(worded(site, str(total)), value=total)
        if site.step.allocate:
            found = [self._slots[p] for p in sources(self._context, site) if p in self._slots]
            return allocate(self._context, site, found[0].value if found else None, stream)
        return self._composed(site, stream)

    def _composed(self, site: Site, stream: Stream) -> Slot:
        """Piece by piece, so that words quoted from another slot are never read as references."""
        pieces = []
        for index, piece in enumerate(REFERENCE.split(site.step.text or "")):
            quoted = (
                self._context.quote(piece.strip(), site.scope, self._slots) if index % 2 else piece
            )
            if quoted is None:
                pieces.append(self._rows.expand(f"<<{piece}>>", stream))
                self._rows.hold(pieces[-1])
            else:
                pieces.append(Slot(quoted or GAP * (index % 2)))
            self._spend(pieces[-1].text)
        whole = Slot(
            "".join(piece.text for piece in pieces),
            secret=any(piece.secret for piece in pieces),
            tags=tuple(sorted({tag for piece in pieces for tag in piece.tags})),
            nested=tuple(row for piece in pieces for row in piece.nested),
        )
        self._rows.release(whole)
        return whole


def exhausted_warning(table: str) -> str:
    return f'The table "{table}" has run out of unused rows, so some repeat.'


def _content(slot: Slot | None) -> object:
    return slot and (slot.text, slot.name, slot.value)


def _staleness(new: Slot, old: Slot) -> tuple[bool, int]:
    return new.mark == old.mark, old.past.count(new.mark)
