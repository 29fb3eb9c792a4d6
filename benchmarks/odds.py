"""The processor time of each starter's odds, against that of a program written for icepool."""

import statistics
import sys
import time
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import ProcessPoolExecutor
from fractions import Fraction
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import NamedTuple, TypeVar

from benchmarks.direct_odds import PROGRAMS
from benchmarks.figures import Figure
from playsheets.content.load import load_game
from playsheets.content.starter import start_game
from playsheets.rules.game.transfer import game_from_json, game_to_json
from playsheets.rules.json_form import JsonObject
from playsheets.rules.rolls.inputs import read_inputs

T = TypeVar("T")


class Timed(NamedTuple):
    seconds: float
    chances: dict[str, Fraction]


def measure(folder: Path, is_quick: bool) -> Iterator[Figure]:
    games = {
        system: game_to_json(load_game(start_game(system, folder, system).name, folder, parts=()))
        for system in PROGRAMS
    }
    # icepool remembers what it has worked out, so each turn has a new process.
    with ProcessPoolExecutor(1, max_tasks_per_child=1) as fresh:
        rounds = [
            (fresh.submit(_ours, games).result(), fresh.submit(_direct).result())
            for _ in range(3 if is_quick else 7)
        ]
    ours, direct = (
        {key: statistics.median(each[key].seconds for each in side) * 1000 for key in PROGRAMS}
        for side in zip(*rounds, strict=True)
    )
    for system in PROGRAMS:
        if rounds[0][0][system].chances != rounds[0][1][system].chances:
            sys.exit(f"The two programs for {system} give different odds.")
    total, directly = sum(ours.values()), sum(direct.values())
    yield Figure(f"Odds of the {len(PROGRAMS)} systems", total, "ms")
    yield Figure("The same, by icepool used directly", directly, "ms")
    yield Figure("… ours against that", total / directly, "×", most=2)
    slowest = max(ours, key=ours.__getitem__)
    yield Figure(f"The slowest system, {slowest}", ours[slowest] / 1000, "s", most=1)
    ratios = {system: ours[system] / direct[system] for system in PROGRAMS}
    furthest = max(ratios, key=ratios.__getitem__)
    yield Figure(f"The furthest behind icepool, {furthest}", ratios[furthest], "×")


def _ours(games: dict[str, JsonObject]) -> dict[str, Timed]:
    import_module("playsheets.rules.rolls.named.odds")
    found = {}
    for system, (_, inputs) in PROGRAMS.items():
        game = game_from_json(games[system])
        typed = {name: "yes" if value is True else str(value) for name, value in inputs.items()}
        values = read_inputs(game.mechanic.list_inputs(game), typed)
        # This parses the formulas, as loading a game does.
        game.mechanic.list_outcomes(game)
        found[system] = _timed(partial(game.mechanic.find_odds, game, values), lambda o: o.chances)
    return found


def _direct() -> dict[str, Timed]:
    return {
        system: _timed(
            partial(program, **inputs),
            lambda die: dict(zip(die.outcomes(), die.probabilities(), strict=True)),
        )
        for system, (program, inputs) in PROGRAMS.items()
    }


def _timed(work: Callable[[], T], chances_of: Callable[[T], Mapping[str, Fraction]]) -> Timed:
    start = time.process_time()
    chances = chances_of(work())
    seconds = time.process_time() - start
    return Timed(seconds, {outcome: chance for outcome, chance in chances.items() if chance})
