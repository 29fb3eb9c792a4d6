"""Traits bought and sold, point for point, from a pool; and the fees for doing so in play."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from playsheets.rules.errors import RuleError
from playsheets.rules.mechanics.wording import Config, listed, refusal, say
from playsheets.rules.rng import Stream

Scores = Mapping[str, int]
Direction = Literal["raising", "selling"]
Kind = Literal["best", "ordinary", "worst"]
Timing = Literal["setup", "between_scenes", "mid_scene"]


class Character(NamedTuple):
    scores: Scores
    pool: int
    best: str | None = None
    worst: str | None = None

    def kind_of(self, trait: str) -> Kind:
        return "best" if trait == self.best else "worst" if trait == self.worst else "ordinary"


class ReadyMade(NamedTuple):
    scores: Scores
    pool: int
    best: str
    worst: str
    sketch: Scores
    """The scores after the first points, from which the best and worst traits were named."""


class FeeRow(NamedTuple):
    """A fee of None means that it is not allowed."""

    direction: Direction
    kind: Kind
    between_scenes: int | None
    mid_scene: int | None


class Trade(NamedTuple):
    character: Character
    fees: Mapping[Direction, int]
    resets: tuple[Config, ...]
    """The flat prices that applied."""


def fee_table(game: Config) -> tuple[FeeRow, ...]:
    fees = game["point_buy"]["fees"]
    directions: tuple[Direction, ...] = ("raising", "selling")
    kinds: tuple[Kind, ...] = ("best", "ordinary", "worst")
    return tuple(
        FeeRow(way, kind, fees[way]["between_scenes"].get(kind), fees[way]["mid_scene"].get(kind))
        for kind in kinds
        for way in directions
    )


def check_zeros(game: Config, scores: Scores) -> None:
    most = game["point_buy"].get("most_at_zero")
    zeros = [game["traits"][trait]["name"] for trait, score in scores.items() if score <= 0]
    if most is not None and len(zeros) > most:
        counts = {"most": most, "count": len(zeros), "excess": len(zeros) - most}
        raise refusal(game, "play_too_many_zeros", traits=listed(zeros), **counts)


def extremes(scores: Scores) -> tuple[list[str], list[str]]:
    """The traits that tie for the highest score, and those that tie for the lowest."""
    highest, lowest = max(scores.values()), min(scores.values())
    return (
        [trait for trait, score in scores.items() if score == highest],
        [trait for trait, score in scores.items() if score == lowest],
    )


def with_best_and_worst(game: Config, character: Character, best: str, worst: str) -> Character:
    config = game["point_buy"]
    if best == worst:
        raise RuleError(
            f"{config['best']} and {config['worst']} must differ", "Choose another for one of them."
        )
    return character._replace(best=best, worst=worst)


def finish_sketch(game: Config, sketch: Character, best: str, worst: str) -> Character:
    """Name the best and worst traits of a first sketch, and hand over the further points."""
    config = game["point_buy"]
    check_zeros(game, sketch.scores)
    highest, lowest = extremes(sketch.scores)
    for chosen, allowed, key in ((best, highest, "best"), (worst, lowest, "worst")):
        if chosen not in allowed:
            names = " or ".join(game["traits"][trait]["name"] for trait in allowed)
            rank = "highest" if key == "best" else "lowest"
            raise RuleError(f"{config[key]} must be the {rank} score", f"Choose {names}.")
    named = with_best_and_worst(game, sketch, best, worst)
    return named._replace(pool=sketch.pool + config["more_points"])


def random_character(game: Config, stream: Stream) -> ReadyMade:
    """A legal character with a clear leaning, and a point or two left to spend in play."""
    config = game["point_buy"]
    scores = dict.fromkeys(game["traits"], 0)
    may_be_zero = config.get("most_at_zero")
    for trait in stream.shuffled(list(scores))[
        len(scores) if may_be_zero is None else may_be_zero :
    ]:
        scores[trait] = 1

    def spend(points: int) -> None:
        # Points lean towards high scores: an even spread makes a dull character.
        for _ in range(points):
            scores[list(scores)[stream.weighted_index([n + 1 for n in scores.values()])]] += 1

    spend(config["points"] - sum(scores.values()))
    sketch = dict(scores)
    highest, lowest = extremes(sketch)
    best = stream.choice(highest)
    worst = stream.choice([trait for trait in lowest if trait != best])
    pool = min(stream.die(2), config["more_points"])
    spend(config["more_points"] - pool)
    return ReadyMade(scores, pool, best, worst, sketch)


def trade(game: Config, character: Character, wanted: Scores, timing: Timing) -> Trade:
    """Move traits to the wanted scores in one transaction, with at most one fee each way."""
    config, before = game["point_buy"], character.scores
    scores = {**before, **wanted}
    sold = [trait for trait in before if scores[trait] < before[trait]]
    raised = [trait for trait in before if scores[trait] > before[trait]]
    for trait in sold:
        if scores[trait] < 0:
            raise refusal(game, "play_oversold", trait=game["traits"][trait]["name"])
    fees: dict[Direction, int] = {
        "selling": _fee(game, character, sold, "selling", timing),
        "raising": _fee(game, character, raised, "raising", timing),
    }
    if fees["selling"] > character.pool:
        fee, name = fees["selling"], config["name"]
        raise refusal(game, "play_fee_first", fee=fee, name=name, count=character.pool)
    resets = tuple(
        reset
        for reset in config["resets"].values()
        if reset["trait"] in raised and before[reset["trait"]] < 0
    )
    start = {**before, **{reset["trait"]: 0 for reset in resets}}
    scores |= {reset["trait"]: max(scores[reset["trait"]], 0) for reset in resets}
    price = sum(scores[trait] - start[trait] for trait in before)
    price += sum(fees.values()) + sum(reset["cost"] for reset in resets)
    return Trade(pay(game, character._replace(scores=scores), price), fees, resets)


def pay(game: Config, character: Character, price: int) -> Character:
    if price > character.pool:
        name = game["point_buy"]["name"]
        raise refusal(game, "play_too_dear", price=price, name=name, count=character.pool)
    return character._replace(pool=character.pool - price)


def unlocked(game: Config, scores: Scores) -> dict[str, Config]:
    unlocks = game["point_buy"]["unlocks"].items()
    return {key: each for key, each in unlocks if scores[each["trait"]] >= each["score"]}


def _fee(
    game: Config, character: Character, traits: list[str], direction: Direction, timing: Timing
) -> int:
    if timing == "setup":
        return 0
    config = game["point_buy"]
    highest = 0
    for trait in traits:
        kind = character.kind_of(trait)
        fee = config["fees"][direction][timing].get(kind)
        if fee is None:
            name = game["traits"][trait]["name"] + (f" ({config[kind]})" if kind in config else "")
            message = say(game, f"play_no_{direction}_{timing}", trait=name)
            raise RuleError(message, say(game, "play_leave_it"))
        highest = max(highest, fee)
    return highest
