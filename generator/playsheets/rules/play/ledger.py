"""The ledger of a game's rivals: their scores, and the points that each has yet to place."""

from playsheets.rules.mechanics import rivals
from playsheets.rules.mechanics.wording import listed
from playsheets.rules.play import parts
from playsheets.rules.play.parts import Part
from playsheets.rules.play.session import LARGEST_SCORE, LONGEST_TEXT, Move, Moves, Session
from playsheets.rules.play.state import LedgerRow


def _row(session: Session, rival: str) -> LedgerRow:
    blank = LedgerRow(notes="", inverted=False, placed={}, damage={})
    return session.state["ledger"].get(rival, blank)


def _row_to_change(session: Session, move: Move) -> tuple[str, LedgerRow]:
    rival = move.one_of("rival", session.game["traits"])
    return rival, session.state["ledger"].setdefault(rival, _row(session, rival))


def _is_inverted(session: Session, row: LedgerRow) -> bool:
    return row["inverted"] and bool(session.game["rivals"].get("inverted"))


def _grown(session: Session, rival: str, row: LedgerRow) -> dict[str, int]:
    return rivals.grown(session.game, rival, row["placed"], inverted=_is_inverted(session, row))


def _grow(session: Session, move: Move) -> None:
    game, (rival, row) = session.game, _row_to_change(session, move)
    trait, inverted = move.one_of("trait", game["traits"]), _is_inverted(session, row)
    start = rivals.starting_scores(game, rival, inverted=inverted)[trait]
    limits = (-LARGEST_SCORE, start) if start < 0 else (start, LARGEST_SCORE)
    points, before = abs(move.number(*limits) - start), row["placed"].get(trait, 0)
    row["placed"][trait] = points
    if points > before:
        placed = {key: row["placed"].get(key, 0) for key in game["traits"]}
        rivals.check_placed(game, rival, placed, session.state["round"] - 1, inverted=inverted)


def _hurt(session: Session, move: Move) -> None:
    _, row = _row_to_change(session, move)
    row["damage"][move.one_of("trait", session.game["traits"])] = move.number(0, LARGEST_SCORE)


def _invert(session: Session, move: Move) -> None:
    _, row = _row_to_change(session, move)
    row["inverted"] = move.is_on
    row["placed"] = {}


def _note(session: Session, move: Move) -> None:
    _row_to_change(session, move)[1]["notes"] = move.text()


def ledger_parts(session: Session) -> list[Part | None]:
    config = session.game["rivals"]
    shown = [parts.text(config["text"])]
    shown += (_rival(session, rival) for rival in session.game["traits"])
    if united := config.get("united"):
        made = (session.character(each) for each in session.people if session.is_made(each))
        score = rivals.united_score(session.game, made)
        shown += [parts.figure(united["name"], score, session.say("gm_every_trait"))]
        shown += [parts.text(united["text"])]
    return shown


def _rival(session: Session, rival: str) -> Part:
    game, row = session.game, _row(session, rival)
    inverted, names = _is_inverted(session, row), {k: t["name"] for k, t in game["traits"].items()}
    kind = game["rivals"]["inverted"] if inverted else game["rivals"]
    member = kind["members"].get(rival) or {"name": f"{kind['name']}: {names[rival]}", "text": ""}
    grown = _grown(session, rival, row)
    start = rivals.starting_scores(game, rival, inverted=inverted)
    due = rivals.points_due(game, session.state["round"] - 1, inverted=inverted)
    left = max(due - sum(row["placed"].get(key, 0) for key in names), 0)
    growth = [
        parts.number(
            names[key],
            parts.move("rival_grow", rival=rival, trait=key),
            score,
            *((score - left, start[key]) if start[key] < 0 else (start[key], score + left)),
        )
        for key, score in grown.items()
    ]
    hurt = {key: row["damage"].get(key, 0) for key in names}
    damage = [
        parts.number(
            session.say("gm_damage_to", name=names[key]),
            parts.move("rival_hurt", rival=rival, trait=key),
            *(taken, 0, LARGEST_SCORE),
        )
        for key, taken in hurt.items()
    ]
    drain = session.say("gm_drain", count=rivals.drain(grown, rival), name=names[rival])
    variant = game["rivals"].get("inverted")
    shown = [
        parts.text(f"{member['text']} {drain}" if inverted else member["text"]),
        parts.write_in(
            session.say("gm_form"),
            parts.move("rival_note", rival=rival),
            row["notes"],
            longest=LONGEST_TEXT,
            lines=2,
        ),
        parts.group("scores", "grid", growth),
        variant
        and parts.toggle(variant["name"], parts.move("rival_invert", rival=rival), inverted),
        parts.fold("damage", session.say("gm_damage"), [parts.group("damage", "grid", damage)]),
    ]
    title = (
        f"{member['name']} · {session.say('gm_to_place', count=left)}" if left else member["name"]
    )
    now = listed(f"{names[key]} {score - hurt[key]}" for key, score in grown.items())
    return parts.fold(f"rival-{rival}", title, shown) | {"note": now}


MOVES: Moves = {
    "rival_grow": _grow,
    "rival_hurt": _hurt,
    "rival_invert": _invert,
    "rival_note": _note,
}
