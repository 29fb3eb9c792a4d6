"""Keeps the work of drawing within limits: for one result, and for all that one call makes."""

from playsheets.rules.errors import RuleError

MOST_NESTED_DRAWS = 10_000

_WHAT = ("nested draws", "dice", "characters")
_IN_ONE_RESULT = (MOST_NESTED_DRAWS, 100_000, 5_000_000)
_IN_ALL = (500_000, 2_000_000, 50_000_000)


class Budget:
    """For all the results of one `draw` or one packet or, within that `whole`, for one of them."""

    def __init__(self, whole: "Budget | None" = None) -> None:
        self._whole = whole
        self._spent = [0, 0, 0]

    def spend(self, draws: int = 0, dice: int = 0, characters: int = 0) -> None:
        limits = _IN_ONE_RESULT if self._whole else _IN_ALL
        for index, amount in enumerate((draws, dice, characters)):
            self._spent[index] += amount
            if self._spent[index] > limits[index]:
                raise self._refusal(f"the limit of {limits[index]:,} {_WHAT[index]}")
        if self._whole:
            self._whole.spend(draws, dice, characters)

    def _refusal(self, limit: str) -> RuleError:
        if self._whole:
            return RuleError(
                f"one result passes {limit}", "Have the tables refer to each other less."
            )
        return RuleError(f"together, these results pass {limit}", "Draw fewer at a time.")
