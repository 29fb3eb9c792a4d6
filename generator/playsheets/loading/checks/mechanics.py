"""Cross-checks of the mechanics in game.yaml: they name what exists, and can be played."""

from collections.abc import Iterator, Mapping

from playsheets.diagnostics import Problem
from playsheets.loading.checks.dice_mechanics import check_dice
from playsheets.loading.checks.game_file import GameFileCheck
from playsheets.loading.game import Game
from playsheets.rules.errors import RuleError
from playsheets.rules.ranges import parse_range


def check(game: Game) -> Iterator[Problem]:
    here = GameFileCheck(game)
    for part in (_seating, _phases, _tracks, check_dice, _traits, _point_buy, _rivals):
        yield from part(here)


def _seating(here: GameFileCheck) -> Iterator[Problem]:
    order = here.rules.seating.order if here.rules.seating else []
    for index, role in enumerate(order):
        yield from here.role(role, "seating", "order", index)
        if role in order[:index]:
            yield here.problem(
                f'"{role}" has two seats', "List it once.", "seating", "order", index
            )


def _phases(here: GameFileCheck) -> Iterator[Problem]:
    setters = [key for key, track in here.rules.tracks.items() if track.sets_phase]
    for key in setters[1:]:
        message = f'"{setters[0]}" already sets the phase'
        yield here.problem(message, "Keep sets_phase on one track.", "tracks", key, "sets_phase")
    boxes = here.rules.tracks[setters[0]].boxes if setters else 0
    earlier: int | None = None
    for key, phase in here.rules.phases.items():
        if phase.introduction:
            yield from here.role(phase.introduction.by, "phases", key, "introduction", "by")
        start, fault = phase.from_box, None
        if start is None:
            if setters and not phase.final:
                fault = "has no from_box", "Give the box that starts it, or set final: true."
        elif not setters:
            fault = "has a from_box, but no track sets the phase", "Give a track sets_phase: true."
        elif phase.final:
            fault = "is final, so no box starts it", "Take out from_box."
        elif earlier is None and start:
            fault = "comes first, so it starts before any box", "Set from_box: 0."
        elif earlier is not None and start <= earlier:
            fault = "does not start after the phase before it", f"Use a box after {earlier}."
        elif start > boxes:
            fault = (
                f"starts at box {start} of {boxes}",
                f'Start sooner, or lengthen "{setters[0]}".',
            )
        if fault:
            at = ("phases", key) if start is None else ("phases", key, "from_box")
            yield here.problem(f'the phase "{key}" {fault[0]}', fault[1], *at)
        earlier = earlier if start is None else start


def _tracks(here: GameFileCheck) -> Iterator[Problem]:
    for key, track in here.rules.tracks.items():
        if track.secret and (track.sets_phase or track.levels or track.pool):
            message = f'the track "{key}" is secret, but the players\' rolls depend on it'
            hint = "Take out secret, or its sets_phase, levels and pool."
            yield here.problem(message, hint, "tracks", key, "secret")
        boxes = track.levels.boxes if track.levels else []
        for index, box in enumerate(boxes):
            at = ("tracks", key, "levels", "boxes", index)
            if box > track.boxes:
                message = f'the track "{key}" has {track.boxes} boxes, so it has no box {box}'
                yield here.problem(message, "Use an earlier box, or lengthen the track.", *at)
            elif index and box <= boxes[index - 1]:
                yield here.problem("these boxes are not in rising order", "Put them in order.", *at)
        for path, cue in track.cues.items():
            yield from here.role(cue.by, "tracks", key, *path, "by")


def _traits(here: GameFileCheck) -> Iterator[Problem]:
    for index, rung in enumerate(here.rules.ladder):
        yield from _keyed_by_trait(here, rung.examples, "ladder", index, "examples")
        try:
            parse_range(rung.score)
        except RuleError as error:
            yield here.problem(error.message, error.hint, "ladder", index, "score")
    for index, difficulty in enumerate(here.rules.difficulties):
        yield from _keyed_by_trait(here, difficulty.examples, "difficulties", index, "examples")


def _keyed_by_trait(
    here: GameFileCheck, mapping: Mapping[str, object], *path: str | int
) -> Iterator[Problem]:
    for trait in mapping:
        yield from here.known("trait", trait, here.rules.traits, *path, trait, key=True)


def _point_buy(here: GameFileCheck) -> Iterator[Problem]:
    config, traits = here.rules.point_buy, here.rules.traits
    if not config:
        for key in here.rules.rounds.boosts if here.rules.rounds else ():
            message = f'the boost "{key}" has no points to multiply'
            yield here.problem(message, "Add point_buy, or take it out.", "rounds", "boosts", key)
        return
    if len(traits) < 2:
        yield here.problem(
            "point_buy needs two traits or more", "List them in traits.", "point_buy"
        )
    elif config.most_at_zero is not None and config.points < len(traits) - config.most_at_zero:
        message = f"{config.points} points leave more than {config.most_at_zero} traits at zero"
        yield here.problem(
            message, "Give more points, or raise most_at_zero.", "point_buy", "points"
        )
    for part, entries in (("unlocks", config.unlocks), ("resets", config.resets)):
        for key, entry in entries.items():
            yield from here.known("trait", entry.trait, traits, "point_buy", part, key, "trait")


def _rivals(here: GameFileCheck) -> Iterator[Problem]:
    rivals = here.rules.rivals
    if not rivals:
        return
    if len(here.rules.traits) < 2 or not here.rules.rounds:
        yield here.problem("rivals need rounds, and two traits or more", "Add them.", "rivals")
    yield from _keyed_by_trait(here, rivals.members, "rivals", "members")
    if rivals.inverted:
        yield from _keyed_by_trait(here, rivals.inverted.members, "rivals", "inverted", "members")
