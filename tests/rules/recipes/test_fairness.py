"""Chi-squared tests. The seeds are fixed, so a pass today is a pass for ever."""

from collections import Counter
from functools import cache

import pytest

from packet_samples import packet

SEEDS = 1500
# The values that a fair draw passes 999 times in 1,000, by degrees of freedom.
CRITICAL = {2: 13.82, 3: 16.27, 7: 24.32, 10: 29.59, 11: 31.26}


@cache
def samples(more=""):
    return [packet(f"lantern seed={number} {more}").slots for number in range(SEEDS)]


def assert_fair(results, weights):
    counts, total = Counter(results), sum(weights.values())
    assert set(counts) == set(weights)
    expected = {key: SEEDS * weight / total for key, weight in weights.items()}
    statistic = sum((counts[key] - mean) ** 2 / mean for key, mean in expected.items())
    assert statistic < CRITICAL[len(weights) - 1]


@pytest.mark.parametrize("path", ["walkers.1.home", "stops.2"])
def test_first_and_last_draws_on_a_table_are_even(path):
    assert_fair((slots[path].row for slots in samples()), dict.fromkeys(range(1, 9), 1))


def test_rows_come_up_as_often_as_their_ranges_say():
    assert_fair((slots["weather"].text for slots in samples()), {"Fog": 3, "Rain": 2, "Hail": 1})


def test_dice_follow_their_curve():
    curve = {total: 6 - abs(total - 7) for total in range(2, 13)}
    assert_fair((slots["hours"].value for slots in samples()), curve)


def test_every_pair_is_dealt_as_often():
    lamps = ("red", "green", "blue", "white")
    pairs = {(one, other): 1 for one in lamps for other in lamps if one != other}
    assert_fair(((s["walkers.1.lamp"].value, s["walkers.3.lamp"].value) for s in samples()), pairs)


def test_rerolls_are_even():
    rerolled = samples("reroll=stops.1 reroll=thief.victim")
    assert_fair((slots["stops.1"].row for slots in rerolled), dict.fromkeys(range(1, 9), 1))
    assert_fair((slots["thief.victim"].value for slots in rerolled), dict.fromkeys((1, 2, 3), 1))
