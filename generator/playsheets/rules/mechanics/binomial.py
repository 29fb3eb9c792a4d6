"""Counting the ways that some of a pool's dice can hit."""

from math import comb


def ways_at_least(hits: int, dice: int, hitting: int, missing: int) -> int:
    """Of the (hitting + missing) ** dice ways to roll, how many have that many hits or more."""
    fewest = max(hits, 0)
    # Horner's rule: with hundreds of dice, a fresh power for each term would take seconds.
    ways, misses = 0, 1
    for count in range(dice, fewest - 1, -1):
        ways = ways * hitting + comb(dice, count) * misses
        misses *= missing
    return ways and ways * int(hitting**fewest)
