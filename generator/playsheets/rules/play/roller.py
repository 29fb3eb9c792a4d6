"""The roller's panel: choices, odds, the result in words, and what may follow it."""

from collections.abc import Iterator

from playsheets.rules.errors import RuleError
from playsheets.rules.mechanics.actions import odds_json, result_json
from playsheets.rules.mechanics.grids import mechanic_of, percent
from playsheets.rules.mechanics.inputs import read_inputs
from playsheets.rules.mechanics.results import Result
from playsheets.rules.play import parts, rolling
from playsheets.rules.play.parts import Part
from playsheets.rules.play.roll_forms import RollForm, roll_form
from playsheets.rules.play.session import LONGEST_TEXT, Session
from playsheets.rules.play.state import LastRoll

_MOST_BARS = 100
_MOST_IN_HEADLINE = 4


def panel(session: Session, *, can_undo: bool) -> Part:
    form = roll_form(session)
    headline, odds = _odds(session, form)
    roll, result = session.state["roll"], rolling.last_result(session)
    status: Part = {"kind": "status", "id": "status", "waiting": session.say("play_waiting")}
    follow_ups: list[Part | None] = []
    if roll and result:
        whose = session.name_of(session.people[roll["character"]])
        status |= {
            "result": result_json(session.game, result, "play_marks"),
            "whose": whose if len(session.people) > 1 else "",
            "seed": roll["seed"],
            "news": session.news("roll"),
        }
        follow_ups = list(_follow_ups(session, roll, result))
    undo = parts.button(
        session.say("play_undo"), parts.move("undo"), "quiet", icon="undo", disabled=not can_undo
    )
    shown = [
        parts.group("choices", "stack", form.controls),
        {"kind": "readout", "values": [*map(list, [*form.summary, *headline])]},
        parts.button(session.say("play_roll"), parts.move("roll"), "primary large"),
        status,
        parts.group("follow-ups", "stack", follow_ups),
        parts.group("undo", "row", [undo]),
        odds and parts.fold("odds", session.say("play_odds"), [odds]),
        _table_dice(session, form),
    ]
    return parts.panel("roller", session.say("play_dice"), shown)


def _odds(session: Session, form: RollForm) -> tuple[list[tuple[str, str]], Part | None]:
    """The few chances that matter most, and a chart of them all."""
    mechanic = mechanic_of(session.game)
    try:
        odds = mechanic.odds(session.game, read_inputs(mechanic.inputs(session.game), form.inputs))
    except RuleError as error:
        return [], parts.problem(error)
    outcomes = [(label, odds.chances[key]) for key, label in odds.labels.items()]
    leading = odds.sums or (outcomes if len(outcomes) <= _MOST_IN_HEADLINE else ())
    headline = [(label, percent(chance)) for label, chance in leading]
    if len(outcomes) > _MOST_BARS:
        return headline, None
    return headline, {"kind": "chances", "chances": odds_json(odds)["chances"]}


def _table_dice(session: Session, form: RollForm) -> Part:
    fields = [
        parts.write_in(
            each.label,
            parts.choose(f"once.{each.name}"),
            session.choices.get(f"once.{each.name}", ""),
            longest=LONGEST_TEXT,
            enter=parts.move("enter_dice"),
        )
        for each in rolling.declared_inputs(session.game).values()
        if each.kind == "faces" and each.replaces in (None, *form.inputs)
    ]
    use = parts.button(session.say("play_use_dice"), parts.move("enter_dice"))
    hint = parts.text(session.say("play_table_dice_hint"))
    return parts.fold("table-dice", session.say("play_table_dice"), [hint, *fields, use])


def _follow_ups(session: Session, roll: LastRoll, result: Result) -> Iterator[Part | None]:
    if result.question:
        answers = rolling.declared_inputs(session.game)["price"].choices
        buttons = [parts.button(label, parts.move("answer", answer=key)) for key, label in answers]
        yield parts.group("answers", "grid", buttons)
    if result.outcome != "success":
        sides = rolling.bonus_sides(session, roll)
        yield parts.group("bonuses", "stack", (_buy_button(session, roll, side) for side in sides))
    for side in ("ours", "theirs"):
        person, owed = (
            rolling.person_on(session, roll, side),
            rolling.damage_owed(roll, result, side),
        )
        if person and owed:
            scores = session.character(person).scores
            buttons = [
                parts.button(
                    f"{trait['name']} {scores[key]} → {scores[key] - 1}",
                    parts.move("take_damage", side=side, trait=key),
                )
                for key, trait in session.game["traits"].items()
            ]
            ask = session.say("play_damage", name=session.name_of(person), count=owed)
            shown = [parts.text(ask, "strong"), parts.group("traits", "grid", buttons)]
            yield parts.group(f"damage-{side}", "stack", shown)


def _buy_button(session: Session, roll: LastRoll, side: str) -> Part:
    label = session.say(f"play_buy_{side}", name=session.game["dice"]["bonus"]["name"])
    payer = rolling.person_on(session, roll, side) if session.game.get("point_buy") else None
    if payer:
        label = session.say("play_buy_from", label=label, count=payer["pool"])
    is_broke = bool(payer and not payer["pool"])
    return parts.button(label, parts.move("buy_success", side=side), disabled=is_broke)
