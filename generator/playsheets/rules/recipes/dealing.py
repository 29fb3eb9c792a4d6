"""Dealing seats, traits, roles or words among slots, none twice until all have gone."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from playsheets.rules.errors import RuleError
from playsheets.rules.recipes.context import Context
from playsheets.rules.recipes.outline import THIS, Site
from playsheets.rules.recipes.repeats import Item, collection
from playsheets.rules.recipes.slots import Slot
from playsheets.rules.references import REFERENCE

RESULT = "result"
_SHUFFLES = 12


@dataclass(frozen=True)
class Hand:
    """The slots that share one pass through a deck, and so must all differ."""

    sites: tuple[Site, ...]
    items: tuple[Item, ...]

    def holders(self, slots: Mapping[str, Slot]) -> dict[object, Site]:
        held = ((slots[site.path].value, site) for site in self.sites if site.path in slots)
        return {value: site for value, site in held if isinstance(value, int | str)}


def hand_of(context: Context, site: Site) -> Hand:
    items = collection(context.game, context.settings, site.step.deal or ())
    deck = context.outline.decks[site.deck]
    start = deck[site.path] // len(items) * len(items)
    paths = list(deck)[start : start + len(items)]
    return Hand(tuple(context.outline.sites[path] for path in paths), tuple(items))


def deal(context: Context, site: Site, slots: Mapping[str, Slot]) -> Slot:
    hand = hand_of(context, site)
    held = hand.holders(slots)
    free = [item for item in hand.items if item.id not in held]
    return _dealt(site, context.stream(site.path, ()).choice(free or hand.items), ())


def redeal(context: Context, sites: Sequence[Site], slots: Mapping[str, Slot]) -> dict[str, Slot]:
    """New items for these slots, and for as few others as must make way."""
    hands: dict[str, tuple[Hand, list[Site]]] = {}
    for site in sites:
        hand = hand_of(context, site)
        hands.setdefault(hand.sites[0].path, (hand, []))[1].append(site)
    changes: dict[str, Slot] = {}
    for hand, targets in hands.values():
        changes |= _moved(hand, targets, _freshest(context, hand, targets, slots), slots)
    return changes


def hand_over(
    context: Context, site: Site, wanted: str, slots: Mapping[str, Slot]
) -> dict[str, Slot]:
    """Give a slot the item that the user named; whoever held it swaps."""
    hand = hand_of(context, site)
    words = wanted.casefold()
    matches = [item for n, item in enumerate(hand.items, 1) if words == str(n)] or [
        item for item in hand.items if words in (str(item.id).casefold(), item.name.casefold())
    ]
    if not matches:
        choices = ", ".join(f"{n} ({item.name})" for n, item in enumerate(hand.items, 1))
        raise RuleError(f'{site.path} cannot be "{wanted}"', f"Give one of: {choices}.")
    return _moved(hand, [site], matches[:1], slots)


def _freshest(
    context: Context, hand: Hand, targets: Sequence[Site], slots: Mapping[str, Slot]
) -> Sequence[Item]:
    olds = [slots[site.path] for site in targets]
    stream = context.stream(targets[0].path, olds[0].past)
    # A slot of a later step follows from this one, so moving it costs less than moving a peer.
    peers = {
        value
        for value, holder in hand.holders(slots).items()
        if holder not in targets and holder.scope.family == targets[0].scope.family
    }

    def cost(items: Sequence[Item]) -> tuple[int, int, int]:
        pairs = list(zip(olds, items, strict=True))
        return (
            sum(old.value == item.id for old, item in pairs),
            sum(old.past.count(str(item.id)) for old, item in pairs),
            sum(item.id in peers for item in items),
        )

    orders = (stream.shuffled(hand.items) for _ in range(_SHUFFLES))
    turns = ((order[n:] + order[:n])[: len(olds)] for order in orders for n in range(len(order)))
    return min(turns, key=cost)


def _moved(
    hand: Hand, targets: Sequence[Site], items: Sequence[Item], slots: Mapping[str, Slot]
) -> dict[str, Slot]:
    changes = {
        site.path: _dealt(site, item, slots[site.path].past)
        for site, item in zip(targets, items, strict=True)
    }
    taken = [item.id for item in items]
    displaced = [
        site
        for site in hand.sites
        if site.path in slots
        and site.path not in changes
        and slots[site.path].value in taken
        and not site.step.may_repeat
    ]
    held = hand.holders({**slots, **changes})
    given_up = [slots[site.path].value for site in targets]
    free = [item for item in hand.items if item.id not in held]
    free.sort(key=lambda item: item.id not in given_up)
    for site, item in zip(displaced, free, strict=False):
        changes[site.path] = _dealt(site, item, slots[site.path].earlier)
    return changes


def _dealt(site: Site, item: Item, earlier: tuple[str, ...]) -> Slot:
    return Slot(worded(site, item.name), site.scope.secret, value=item.id, earlier=earlier)


def worded(site: Site, result: str) -> str:
    if not site.step.wording:
        return result
    known = {RESULT: result, THIS: site.scope.item.name if site.scope.item else ""}
    return REFERENCE.sub(lambda found: known.get(found[1].strip(), found[0]), site.step.wording)
