"""Dice as Foundry VTT writes them, to and from our notation."""

import re

from playsheets.rules.dice import Term, parse_dice, plain_die
from playsheets.rules.errors import RuleError

OPEN_END = 999_999_999
"""Foundry has no open range, so this stands for "or more"."""
SIMPLE_DICE = r"(?:[1-9]\d?)?d(?!66)(?:100|[1-9]\d?)(?:[-+]\d{1,3})?"

_DIGIT_DICE = {"1d6*100+1d6*10+1d6": "d666", "1d6*10+1d6": "d66"}


def usual_spelling(die: str) -> str:
    """One way to write each die, so that a table reads back with the die that it left with."""
    dice = parse_dice(die)
    notation = re.sub(r"(?<!\d)1d", "d", dice.notation).replace("d%", "d100")
    return f"1{notation}" if dice.modifier and notation.startswith("d") else notation


def formula_of_die(die: str) -> str:
    dice = parse_dice(die)
    formula = "".join(map(_formula_of_term, dice.terms))
    return (formula + (f"{dice.modifier:+}" if dice.modifier else "")).removeprefix("+")


def _formula_of_term(term: Term) -> str:
    if term.kind == "digits":
        digits = next(text for text, die in _DIGIT_DICE.items() if die == f"d{term.sides}")
        text = "+".join([digits] * term.number)
        text = text if term.factor == 1 else f"({text})"
    else:
        text = f"{term.number}d{'F' if term.kind == 'fate' else term.sides}{'x' * term.explodes}"
        if term.kept < term.number:
            text += f"{'kh' if term.keeps_highest else 'kl'}{term.kept}"
    times = f"*{abs(term.factor)}" if abs(term.factor) > 1 else ""
    return f"{'-' if term.factor < 0 else '+'}{text}{times}"


def die_of_formula(formula: str) -> str | None:
    text = re.sub(r"(?<!\d)d", "1d", "".join(formula[:300].lower().split()))
    text = re.sub(r"\((1d6\*10+)\)", r"\1", text).replace("10*1d6", "1d6*10")
    text = re.sub(r"d(666?)(?!\d)", lambda match: plain_die(int(match[1])), text)
    for digits, die in _DIGIT_DICE.items():
        text = text.replace(digits, die)
    if re.search(r"x\d", text):
        return None  # In Foundry, a die that explodes on that face; here, a multiplier.
    try:
        return usual_spelling(text.replace("x", "!").replace("*", "x"))
    except RuleError:
        return None
