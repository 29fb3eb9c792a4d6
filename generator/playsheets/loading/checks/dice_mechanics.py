"""Cross-checks of the `dice` key of game.yaml."""

from collections.abc import Iterator, Mapping

from playsheets.diagnostics import Problem
from playsheets.loading.checks.game_file import GameFileCheck
from playsheets.loading.models.dice_mechanics import HighestDie, RollUnder, SumBands, Term
from playsheets.loading.source import Step
from playsheets.rules.dice import parse_dice
from playsheets.rules.errors import RuleError
from playsheets.rules.ranges import Span

_TAKEN_INPUTS = ("dice", "faces", "difficulty", "against")


def check_dice(here: GameFileCheck) -> Iterator[Problem]:
    dice = here.rules.dice
    if dice is None:
        return
    for key, outcome in dict(dice.outcomes).items():
        if outcome:
            yield from here.role(outcome.narrator, "dice", "outcomes", key, "narrator")
            yield from _marks(here, outcome.marks, "dice", "outcomes", key, "marks")
    taken = list(_TAKEN_INPUTS)
    for key, term in dice:
        if isinstance(term, Term):
            if term.input in taken:
                message = f'there is already an input called "{term.input}"'
                yield here.problem(message, "Choose another word.", "dice", key, "input")
            taken.append(term.input)
    if isinstance(dice, HighestDie):
        yield from _highest_die(here, dice)
    elif isinstance(dice, RollUnder | SumBands):
        try:
            totals = parse_dice(dice.roll).bounds()
        except RuleError as error:
            yield here.problem(error.message, error.hint, "dice", "roll")
        else:
            yield from _roll_under(here, dice, totals) if isinstance(dice, RollUnder) else ()
    if isinstance(dice, SumBands):
        yield from _sum_bands(here, dice)


def _marks(here: GameFileCheck, marks: Mapping[str, int], *path: Step) -> Iterator[Problem]:
    for track in marks:
        yield from _marked_track(here, track, *path, track, key=True)


def _marked_track(here: GameFileCheck, name: str, *path: Step, key: bool) -> Iterator[Problem]:
    tracks = here.rules.tracks
    yield from here.known("track", name, tracks, *path, key=key)
    if name in tracks and tracks[name].secret:
        message = f'the track "{name}" is secret, but a player\'s roll would mark it'
        yield here.problem(message, "Mark it by hand, or take out its secret.", *path, key=key)


def _highest_die(here: GameFileCheck, dice: HighestDie) -> Iterator[Problem]:
    faces = [str(face) for face in range(1, dice.sides + 1)]
    for key in dice.outcomes:
        yield from here.known("face", key, [*faces, "none"], "dice", "outcomes", key, key=True)
    needed = [*faces, "none"] if dice.removal else faces
    if missing := [key for key in needed if key not in dice.outcomes]:
        hint = "Give one for each face, and one called none if dice can be taken away."
        message = f"there is no outcome for {', '.join(missing)}"
        yield here.problem(message, hint, "dice", "outcomes", key=True)
    for face, track in dice.face_marks.items():
        at = ("dice", "face_marks", str(face))
        yield from here.known("face", str(face), faces, *at, key=True)
        yield from _marked_track(here, track, *at, key=False)
    yield from _marks(here, dice.success_marks, "dice", "success_marks")
    for key, phase in here.rules.phases.items():
        if phase.removes and not dice.removal:
            hint = "Add removal to dice, with the game's word for it."
            message = "this phase removes dice, but dice has no removal"
            yield here.problem(message, hint, "phases", key, "removes")


def _roll_under(here: GameFileCheck, dice: RollUnder, totals: Span) -> Iterator[Problem]:
    from playsheets.rules.mechanics.roll_under import HIGHEST_SCORE

    low, high = totals
    if low < 0 or high > HIGHEST_SCORE:
        message = f"dice to roll under must come to between 0 and {HIGHEST_SCORE:,}"
        yield here.problem(message, "Use plain dice, such as d20, d100 or 3d6.", "dice", "roll")
        return
    for key, bound in (("critical", "at_most"), ("fumble", "at_least")):
        if outcome := getattr(dice.outcomes, key):
            if not low <= getattr(outcome, bound) <= high:
                message = f"{bound} must be from {low} to {high}"
                hint = "Give a total that the dice can roll, with no critical among the fumbles."
                yield here.problem(message, hint, "dice", "outcomes", key, bound)
                return
            low = getattr(outcome, bound) + 1


def _sum_bands(here: GameFileCheck, dice: SumBands) -> Iterator[Problem]:
    if dice.modifier.lowest > dice.modifier.highest:
        yield here.problem("lowest is above highest", "Swap them.", "dice", "modifier")
    starts: dict[int | None, str] = {}
    for key, band in dice.outcomes.items():
        if band.at_least in starts:
            message = f'the bands "{starts[band.at_least]}" and "{key}" start at the same total'
            hint = "Give each band its own at_least, and leave it out of the lowest alone."
            yield here.problem(message, hint, "dice", "outcomes", key, key=True)
        starts[band.at_least] = key
    if None not in starts:
        lowest = starts[min(start for start in starts if start is not None)]
        message = f'no band takes the totals below "{lowest}"'
        hint = "Leave at_least out of the lowest band, or add a band without it."
        yield here.problem(message, hint, "dice", "outcomes", lowest, "at_least")
