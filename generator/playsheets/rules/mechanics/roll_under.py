"""Add up the dice, and succeed with a total no higher than a score."""

from fractions import Fraction

from playsheets.rules.dice import parse_dice
from playsheets.rules.mechanics.inputs import Input, Values
from playsheets.rules.mechanics.notation_odds import total_chances
from playsheets.rules.mechanics.results import Grid, GridRow, Odds, Result, total_marks
from playsheets.rules.mechanics.summed_dice import add_up, faces_input
from playsheets.rules.mechanics.wording import Config, say

HIGHEST_SCORE = 1_000

_OUTCOMES = ("critical", "success", "failure", "fumble")
_MOST_COLUMNS = 20


def outcome_totals(config: Config) -> dict[str, str]:
    """Each outcome's totals as printed, from the best: `1–5`, `≤ Skill`, `> Skill`, `100`."""
    low, high = parse_dice(config["roll"]).bounds()
    score, outcomes = config["score"]["name"], config["outcomes"]
    totals = {"success": f"≤ {score}", "failure": f"> {score}"}
    if critical := outcomes.get("critical"):
        totals["critical"] = _span(low, critical["at_most"])
    if fumble := outcomes.get("fumble"):
        totals["fumble"] = _span(fumble["at_least"], high)
    return {outcome: totals[outcome] for outcome in _OUTCOMES if outcome in totals}


def inputs(game: Config) -> tuple[Input, ...]:
    term, usual = game["dice"]["score"], str(_usual_score(game["dice"]))
    score = Input("score", term["input"], term["name"], default=usual, highest=HIGHEST_SCORE)
    return score, faces_input(game, parse_dice(game["dice"]["roll"]))


def roll(game: Config, values: Values, seed: str) -> Result:
    config = game["dice"]
    rolled = add_up(parse_dice(config["roll"]), values, seed)
    score = values.get("score", _usual_score(config))
    outcome = _outcome_of(config, rolled.total, score)
    entry = config["outcomes"][outcome]
    step = say(game, "roll_under", total=rolled.total, name=config["score"]["name"], score=score)
    facts = {"total": rolled.total, "faces": rolled.faces}
    return Result(outcome, entry, rolled.pools, (step,), total_marks(game, entry["marks"]), facts)


def odds(game: Config, values: Values) -> Odds:
    config = game["dice"]
    [chances] = _chances(config, [values.get("score", _usual_score(config))])
    return Odds(chances, {outcome: config["outcomes"][outcome]["name"] for outcome in chances})


def grids(game: Config) -> tuple[Grid, ...]:
    config = game["dice"]
    low, high = parse_dice(config["roll"]).bounds()
    step = next(n for n in (1, 2, 5, 10, 25, 50) if high - low < n * _MOST_COLUMNS)
    scores = [score for score in range(low, high + 1) if score % step == 0]
    passes = (each["success"] + each.get("critical", 0) for each in _chances(config, scores))
    label = config["outcomes"]["success"]["name"]
    if "critical" in config["outcomes"]:
        label = say(game, "odds_or_better", name=label)
    row = GridRow(label, tuple(passes))
    name = config["score"]["name"]
    return (
        Grid("scores", f"{config['roll']} ≤ {name}", name, "", tuple(map(str, scores)), (row,)),
    )


def _span(low: int, high: int) -> str:
    return str(low) if low == high else f"{low}–{high}"


def _usual_score(config: Config) -> int:
    return sum(parse_dice(config["roll"]).bounds()) // 2


def _outcome_of(config: Config, total: int, score: int) -> str:
    critical, fumble = config["outcomes"].get("critical"), config["outcomes"].get("fumble")
    if critical and total <= critical["at_most"]:
        return "critical"
    if fumble and total >= fumble["at_least"]:
        return "fumble"
    return "success" if total <= score else "failure"


def _chances(config: Config, scores: list[int]) -> list[dict[str, Fraction]]:
    dice = parse_dice(config["roll"])
    totals = total_chances(dice, *dice.bounds())
    tallies = [dict.fromkeys(outcome_totals(config), Fraction(0)) for _ in scores]
    for score, tally in zip(scores, tallies, strict=True):
        for total, chance in totals.items():
            tally[_outcome_of(config, total, score)] += chance
    return tallies
