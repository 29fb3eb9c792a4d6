"""Addressed randomness: a draw depends on the seed, a path and a counter, and on nothing else."""

import unicodedata
from collections.abc import Sequence
from hashlib import sha256
from typing import TypeVar

from playsheets.rules.errors import RuleError

LONGEST_SEED = 200

Item = TypeVar("Item")


def normalise_seed(seed: str) -> str:
    """Give one form to seeds that look the same, and refuse those past the limit."""
    seed = unicodedata.normalize("NFC", seed)
    if len(seed) > LONGEST_SEED:
        raise RuleError(
            f"the seed has {len(seed)} characters, and the limit is {LONGEST_SEED}",
            "Use a shorter seed: two or three words are plenty.",
        )
    if any("\ud800" <= character <= "\udfff" for character in seed):
        raise RuleError("the seed is not valid Unicode text", "Type it again in a UTF-8 terminal.")
    return seed


class Stream:
    """The random numbers at one address. Streams at other paths never disturb it."""

    def __init__(self, seed: str, path: str) -> None:
        # Length prefixes keep ("ab", "c") apart from ("a", "bc").
        parts = (normalise_seed(seed).encode(), path.encode())
        self._address = b"".join(len(part).to_bytes(4, "big") + part for part in parts)
        self._counter = 0

    def _next_block(self) -> bytes:
        self._counter += 1
        return sha256(self._address + self._counter.to_bytes(8, "big")).digest()

    def below(self, bound: int) -> int:
        """A whole number from 0 to bound - 1, each equally likely."""
        if bound < 1:
            raise ValueError("the bound must be at least 1")
        blocks = bound.bit_length() // 256 + 1
        span = 1 << (256 * blocks)
        # Numbers past the last whole multiple of the bound would favour low results.
        fair_span = span - span % bound
        while True:
            number = int.from_bytes(b"".join(self._next_block() for _ in range(blocks)), "big")
            if number < fair_span:
                return number % bound

    def die(self, sides: int) -> int:
        return self.below(sides) + 1

    def choice(self, items: Sequence[Item]) -> Item:
        return items[self.below(len(items))]

    def weighted_index(self, weights: Sequence[int]) -> int:
        remaining = self.below(sum(weights))
        for index, weight in enumerate(weights):
            if remaining < weight:
                return index
            remaining -= weight
        raise ValueError("weights must not be negative")

    def shuffled(self, items: Sequence[Item]) -> list[Item]:
        deck = list(items)
        for last in range(len(deck) - 1, 0, -1):
            other = self.below(last + 1)
            deck[last], deck[other] = deck[other], deck[last]
        return deck
