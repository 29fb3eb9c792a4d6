"""A roll in play, and what may follow it: paying its price, buying successes, taking damage."""

from playsheets.rules.errors import RuleError
from playsheets.rules.mechanics import point_buy
from playsheets.rules.mechanics.actions import result_json
from playsheets.rules.mechanics.grids import mechanic_of
from playsheets.rules.mechanics.inputs import Input, read_inputs
from playsheets.rules.mechanics.results import Pool, Result
from playsheets.rules.mechanics.wording import Config, listed
from playsheets.rules.play import story
from playsheets.rules.play.creation import begin_play
from playsheets.rules.play.roll_forms import roll_form
from playsheets.rules.play.session import Move, Moves, Session, stale_move
from playsheets.rules.play.state import LastRoll, Person

_COUNTS = {"faces": "dice", "against_faces": "against"}
_HURT_BY = {"ours": ("lose", "tie"), "theirs": ("win", "tie")}


def declared_inputs(game: Config) -> dict[str, Input]:
    return {each.role: each for each in mechanic_of(game).inputs(game)}


def last_result(session: Session) -> Result | None:
    """The latest roll. None if there is none, or if house rules have since made it senseless."""
    roll = session.state["roll"]
    try:
        return _resolve(session.game, roll) if roll else None
    except RuleError:
        return None


def person_on(session: Session, roll: LastRoll, side: str) -> Person | None:
    """Whose sheet pays and suffers for one side of a roll, if it is kept on this page."""
    seat = roll["character"] if side == "ours" else roll["opponent"]
    return (
        None if seat is None or not session.is_made(session.people[seat]) else session.people[seat]
    )


def damage_owed(roll: LastRoll, result: Result, side: str) -> int:
    damage = result.facts.get("damage", 0) if result.outcome in _HURT_BY[side] else 0
    return int(max(damage - roll["damage_taken"].get(side, 0), 0))


def bonus_sides(session: Session, roll: LastRoll) -> dict[str, Input]:
    """The sides that may still buy successes. Once damage is dealt, the winner is settled."""
    declared = declared_inputs(session.game)
    if "bonus" not in declared or roll["damage_taken"]:
        return {}
    is_contest = "against" in roll["inputs"]
    return {"ours": declared["bonus"]} | (
        {"theirs": declared["against_bonus"]} if is_contest else {}
    )


def _resolve(game: Config, roll: LastRoll) -> Result:
    mechanic = mechanic_of(game)
    return mechanic.roll(game, read_inputs(mechanic.inputs(game), roll["inputs"]), roll["seed"])


def _roll(session: Session, move: Move) -> None:
    _begin_roll(session, {})


def _enter_dice(session: Session, move: Move) -> None:
    asked = roll_form(session).inputs
    names = [name for name, count in _COUNTS.items() if name == "faces" or count in asked]
    entered = {name: text for name in names if (text := session.choices.get(f"once.{name}"))}
    if not entered:
        raise RuleError(session.say("play_no_dice"))
    _begin_roll(session, entered)


def _begin_roll(session: Session, entered: dict[str, str]) -> None:
    if (waiting := last_result(session)) and waiting.question:
        raise RuleError(session.say("play_answer_first"), waiting.question)
    story.check_may_roll(session)
    form, person, declared = roll_form(session), session.person, declared_inputs(session.game)
    inputs, remarks = form.inputs | entered, []
    for name, faces in read_inputs([*declared.values()], entered).items():
        # The dice on the table are what happened, whatever the page expected.
        count = declared[name].replaces
        if count and inputs[count] != str(len(faces)):
            remarks.append(session.say("play_count", entered=len(faces), expected=inputs[count]))
            inputs[count] = str(len(faces))
    for track, number in form.circles.items():
        used = story.circled(session, person, track) + number
        story.boxes_for(session, person, track)["circled"][track] = used
    session.state["roll"] = roll = LastRoll(
        character=session.state["active"],
        opponent=form.opponent,
        inputs=inputs,
        seed=session.seed,
        marked={},
        damage_taken={},
    )
    session.clear_news()
    person["had_scene"] = person["had_scene"] or session.is_made(person)
    _settle(session, roll)
    session.state["news"]["roll"][:0] = map(session.log, remarks)


def _settle(session: Session, roll: LastRoll, earlier: Result | None = None) -> None:
    """Work the roll out, bring the tracks into line, and log what is new since `earlier`."""
    game, person = session.game, session.people[roll["character"]]
    result = _resolve(game, roll)
    shown = result_json(game, result, "play_marks")
    if earlier:
        told = result_json(game, earlier, "play_marks")["lines"]
        lines = [line for line in shown["lines"] if line not in told]
    else:
        lines = [*map(_pool_line, result.pools), *shown["lines"]]
    whose = f"{session.name_of(person)}: " if person["name"] or len(session.people) > 1 else ""
    session.log(whose + shown["title"], [" ".join(lines)])
    before = story.marks_of(session, person)
    owed = {key: result.marks.get(key, 0) - roll["marked"].get(key, 0) for key in before}
    news = story.mark(session, person, {key: count for key, count in owed.items() if count})
    after = story.marks_of(session, person)
    gained = {key: roll["marked"].get(key, 0) + after[key] - before[key] for key in before}
    roll["marked"] = {key: count for key, count in gained.items() if count}
    session.state["news"].setdefault("roll", []).extend(news)


def _pool_line(pool: Pool) -> str:
    return f"{pool.label}: {listed(die.value for die in pool.dice) or '–'}."


def _latest(session: Session) -> tuple[LastRoll, Result]:
    roll, result = session.state["roll"], last_result(session)
    if roll is None or result is None:
        raise stale_move()
    return roll, result


def _answer(session: Session, move: Move) -> None:
    roll, result = _latest(session)
    if not result.question:
        raise stale_move()
    price = declared_inputs(session.game)["price"]
    roll["inputs"][price.name] = move.one_of("answer", dict(price.choices))
    _settle(session, roll, result)


def _buy_success(session: Session, move: Move) -> None:
    roll, result = _latest(session)
    sides = bonus_sides(session, roll)
    side = move.one_of("side", sides)
    if (payer := person_on(session, roll, side)) and session.game.get("point_buy"):
        session.update(payer, point_buy.pay(session.game, session.character(payer), 1))
    bought = read_inputs([*declared_inputs(session.game).values()], roll["inputs"])
    roll["inputs"][sides[side].name] = str(bought.get(sides[side].role, 0) + 1)
    _settle(session, roll, result)


def _take_damage(session: Session, move: Move) -> None:
    roll, result = _latest(session)
    side, trait = move.one_of("side", _HURT_BY), move.one_of("trait", session.game["traits"])
    person = person_on(session, roll, side)
    if person is None or not damage_owed(roll, result, side):
        raise stale_move()
    if person["stage"] == "setup":
        # Otherwise the lost point could be moved back for nothing.
        begin_play(session, person)
    roll["damage_taken"][side] = roll["damage_taken"].get(side, 0) + 1
    person["scores"][trait] = score = person["scores"].get(trait, 0) - 1
    name = session.game["traits"][trait]["name"]
    session.log(session.say("play_damaged", name=session.name_of(person), trait=name, score=score))


MOVES: Moves = {
    "roll": _roll,
    "enter_dice": _enter_dice,
    "answer": _answer,
    "buy_success": _buy_success,
    "take_damage": _take_damage,
}
