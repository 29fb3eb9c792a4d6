"""What the words above a column say about it, in the languages that tables most often come in."""

import re
from contextlib import suppress
from enum import Enum, auto

from playsheets.exchange.formulas import usual_spelling
from playsheets.rules.dice import looks_like_dice
from playsheets.rules.errors import RuleError


class Meaning(Enum):
    ROLL = auto()
    LOW = auto()
    HIGH = auto()
    INDEX = auto()
    WEIGHT = auto()
    RESULT = auto()
    DETAIL = auto()
    OTHER = auto()


_WORDS = {
    Meaning.ROLL: """roll, rolls, die, dice, range, roll range, die roll, dice roll, total, wurf,
        würfel, bereich, jet, dé, dés, tirada, dado, dados, tiro, rolagem, worp, rzut, slag, hod,
        бросок, кубик, 出目, ダイス""",
    Meaning.LOW: "low, min, minimum, from, start, floor, lower, von, de, desde, da, van, od, от",
    Meaning.HIGH: "high, max, maximum, to, end, ceiling, upper, bis, à, hasta, a, tot, do, до",
    Meaning.INDEX: "#, n, nr, no., nº, №, num, number, id, index, row",
    Meaning.WEIGHT: """weight, weights, weighting, chance, chances, odds, probability, frequency,
        %, percent, gewicht, gewichtung, poids, peso, waga, вес""",
    Meaning.RESULT: """result, results, text, entry, entries, outcome, value, ergebnis, résultat,
        resultado, risultato, resultaat, resultat, wynik, результат, 結果""",
    Meaning.DETAIL: """description, details, detail, effect, effects, notes, note, summary,
        beschreibung, effekt, effet, descripción, efecto, descrizione, descrição, описание""",
}
_MEANINGS = {word.strip(): kind for kind, words in _WORDS.items() for word in words.split(",")}
_ABOUT_THE_DIE = (Meaning.ROLL, Meaning.RESULT, Meaning.INDEX)

# Other languages' dice: Würfel, kostka, tärning, кубик.
_DIE = r"(\d{0,4})[dwktкд](\d{1,5}|%)"
_DIE_IN_TEXT = re.compile(
    rf"(?<![\w-]){_DIE}(?:\s?\+\s?{_DIE}|\s?([-+−–])\s?(\d{{1,4}}))?(?![\w%])", re.IGNORECASE
)
_DIE_WITH_BONUS = re.compile(rf"{_DIE}\s?(?:\+|±|\+/-)\s?(?!{_DIE})[^\W\d]", re.IGNORECASE)
_BRACKETS_LEFT_EMPTY = re.compile(r"[(\[]\s*(?:roll)?\s*[)\]]", re.IGNORECASE)


def die_in(text: str) -> str | None:
    """The die that a heading names, in our notation: `Wurf (1W6)` gives `d6`."""
    if looks_like_dice(text[:200]):
        with suppress(RuleError):
            return usual_spelling(text)
    found = _DIE_IN_TEXT.search(text)
    if not found:
        return None
    count, sides, second_count, second_sides, sign, modifier = found.groups()
    die = _spelt(count, sides)
    if second_sides:
        return f"{die}+{_spelt(second_count, second_sides)}"
    return f"{die}{'+' if sign == '+' else '-'}{int(modifier)}" if modifier else die


def adds_a_bonus(text: str) -> bool:
    """Whether a number that varies is added to the die, as in `2d6+Wits`."""
    return bool(_DIE_WITH_BONUS.search(text))


def _spelt(count: str, sides: str) -> str:
    sides = "100" if sides in ("%", "00") else str(int(sides))
    return f"{int(count) if count and int(count) != 1 else ''}d{sides}"


def without_die(text: str) -> str:
    """A title less the die that it names: `Weather (d6)` gives `Weather`."""
    if not die_in(text):
        return text.rstrip(" :")
    if looks_like_dice(text[:200]):
        return ""
    rest = _BRACKETS_LEFT_EMPTY.sub("", _DIE_IN_TEXT.sub("", text, count=1))
    return " ".join(rest.split()).strip(" :,-–—")


def meaning_of(heading: str) -> Meaning:
    if len(heading) > 40:
        return Meaning.OTHER
    words = without_die(heading).casefold()
    if die_in(heading):
        is_bare = words in ("", "roll a", "roll on") or _MEANINGS.get(words) in _ABOUT_THE_DIE
        return Meaning.ROLL if is_bare else Meaning.OTHER
    ends = words.replace("_", " ").removeprefix("roll ").removesuffix(" roll")
    ends = ends.removeprefix("range ").removesuffix(" (%)")
    return _MEANINGS.get(words) or _MEANINGS.get(ends, Meaning.OTHER)
