"""What each round pays."""

from playsheets.rules.mechanics.wording import Config


def award(game: Config, number: int) -> int:
    """The points paid at the end of a round. Rounds count from 1."""
    return int(game["rounds"]["first_award"] + game["rounds"]["award_step"] * (number - 1))


def total_awarded(game: Config, rounds: int) -> int:
    return sum(award(game, number) for number in range(1, rounds + 1))
