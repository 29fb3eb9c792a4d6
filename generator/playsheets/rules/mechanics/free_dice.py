"""What a game with no dice mechanic rolls: any dice notation, for a total."""

from playsheets.rules.dice import parse_dice
from playsheets.rules.mechanics.inputs import Input, Values
from playsheets.rules.mechanics.notation_odds import total_chances
from playsheets.rules.mechanics.results import Grid, Odds, Result
from playsheets.rules.mechanics.summed_dice import add_up, faces_input
from playsheets.rules.mechanics.wording import Config, say
from playsheets.rules.ranges import UNBOUNDED

_USUAL_DICE = "2d6"
_EXPLOSIONS_SHOWN = 3


def inputs(game: Config) -> tuple[Input, ...]:
    return Input("dice", "dice", say(game, "input_dice"), "text", _USUAL_DICE), faces_input(game)


def roll(game: Config, values: Values, seed: str) -> Result:
    rolled = add_up(parse_dice(values.get("dice", _USUAL_DICE)), values, seed)
    entry = {"name": say(game, "roll_total", total=rolled.total).rstrip("."), "text": ""}
    facts = {"total": rolled.total, "faces": rolled.faces}
    return Result(str(rolled.total), entry, rolled.pools, (), {}, facts)


def odds(game: Config, values: Values) -> Odds:
    dice = parse_dice(values.get("dice", _USUAL_DICE))
    lowest, highest = dice.bounds()
    # An endless run of totals is cut off, and its last line stands for all the rest.
    reach = sum((t.kept + _EXPLOSIONS_SHOWN) * t.sides * abs(t.factor) for t in dice.terms)
    low = highest - reach if lowest <= -UNBOUNDED else lowest
    high = lowest + reach if highest >= UNBOUNDED else highest
    open_ends = {low: f"≤{low}" * (low != lowest), high: f"{high}+" * (high != highest)}
    found = {open_ends.get(n) or str(n): p for n, p in total_chances(dice, low, high).items()}
    return Odds(
        found, {key: key for key in found}, (f"{say(game, 'input_dice')}: {dice.notation}",)
    )


def grids(game: Config) -> tuple[Grid, ...]:
    return ()
