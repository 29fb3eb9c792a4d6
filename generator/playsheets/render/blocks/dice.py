"""Blocks that show what the dice mean, and how they tend to fall."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from markupsafe import Markup

from playsheets.loading.models import blocks
from playsheets.loading.models.dice_mechanics import (
    FaceOutcome,
    HighestDie,
    Outcome,
    RollUnder,
    SumBands,
)
from playsheets.render import drawings
from playsheets.render.blocks.arranging import Cell, Row, columns, dealt, table, tiled
from playsheets.render.blocks.scope import Scope, chosen
from playsheets.rules.mechanics import grids, roll_under, sum_bands

_SHADES = 5
_LETTERS_IN_A_CHANCE = 5.5
_LETTERS_IN_A_LARGE_OUTCOME = 30
_LETTERS_IN_A_SMALL_OUTCOME = 15
_LETTERS_IN_A_WIDE_TABLE = 80


@dataclass(frozen=True)
class ShownOutcome:
    face: Markup
    outcome: Outcome
    marks: str
    is_usual: bool
    """False for what happens when no die is left."""


def _marks(scope: Scope, outcome: Outcome) -> str:
    game = scope.game.definition
    marks, word, price = dict(outcome.marks), "mark", ""
    if isinstance(game.dice, HighestDie) and isinstance(outcome, FaceOutcome):
        if outcome.result != "failure":
            marks = game.dice.success_marks | marks
        if outcome.result == "price":
            word, price = "mark_if_paid", game.dice.price.name
    names = [
        game.tracks[track].name + (f" ×{count}" if count > 1 else "")
        for track, count in marks.items()
        if track in game.tracks and (scope.in_secret or not game.tracks[track].secret)
    ]
    return scope.word(word, tracks=", ".join(names), price=price) if names else ""


def shown_outcomes(scope: Scope) -> list[ShownOutcome]:
    dice = scope.game.definition.dice
    faces: list[tuple[Markup, Outcome]] = []
    if isinstance(dice, HighestDie):
        for face, outcome in dice.outcomes.items():
            if face.isdecimal():
                faces.append((scope.pictures.die(int(face), outcome.narrator), outcome))
            else:
                source = scope.pictures.drawing(drawings.no_die(), outcome.narrator)
                faces.append((scope.pictures.decoration(source, "die-face"), outcome))
    elif isinstance(dice, SumBands):
        totals = sum_bands.band_ranges(scope.game.data["dice"])
        number = Markup('<span class="die-number">{}</span>')
        faces = [(number.format(total), dice.outcomes[band]) for band, total in totals.items()]
    elif isinstance(dice, RollUnder):
        totals = roll_under.outcome_totals(scope.game.data["dice"])
        number = Markup('<span class="die-number">{}</span>')
        faces = [(number.format(each), getattr(dice.outcomes, key)) for key, each in totals.items()]
    elif dice:
        faces = [(Markup(), outcome) for _, outcome in dice.outcomes]
    no_die = dice.outcomes.get("none") if isinstance(dice, HighestDie) else None
    return [
        ShownOutcome(face, each, _marks(scope, each), each is not no_die) for face, each in faces
    ]


def outcomes(block: blocks.Outcomes, scope: Scope) -> Markup:
    shown = shown_outcomes(scope)
    if block.outcomes != "all":
        narrators = chosen(block.outcomes, ())
        told = [each for each in shown if each.outcome.narrator in narrators]
        tiles = [
            scope.draw("dice", "large_outcome", each, block.brief) for each in told if each.is_usual
        ]
        strips = [scope.draw("dice", "outcome_strip", each) for each in told if not each.is_usual]
        across = max(1, min(len(tiles), scope.letters // _LETTERS_IN_A_LARGE_OUTCOME))
        return scope.draw("layout", "pile", [tiled(scope, tiles, across), *strips])
    usual = [each for each in shown if each.is_usual]
    if block.brief and scope.letters >= _LETTERS_IN_A_SMALL_OUTCOME * len(usual):
        tiles = [scope.draw("dice", "small_outcome", each) for each in usual]
        rest = [each for each in shown if not each.is_usual]
        strips = [scope.draw("dice", "outcome_strip", each, True) for each in rest]
        return scope.draw(
            "layout", "pile", [scope.draw("dice", "outcome_row", columns(scope, tiles)), *strips]
        )
    return _outcome_table(scope, shown, block.brief)


def _outcome_table(scope: Scope, shown: Sequence[ShownOutcome], brief: bool) -> Markup:
    has_text_column = not brief and scope.letters >= _LETTERS_IN_A_WIDE_TABLE
    face = max((len(each.face.striptags()) * 1.6 + 7 for each in shown if each.face), default=0)
    narrator = 14 * any(each.outcome.narrator for each in shown)
    rest = max(scope.letters - face - narrator, 20)
    name = 20 if has_text_column else rest
    shares = {"face": face, "name": name, "text": rest - name, "narrator": narrator}
    rows = []
    for each in shown:
        text = Markup() if brief else scope.draw("dice", "outcome_text", each)
        cells = {
            "face": Cell(each.face, "face"),
            "name": Cell(scope.draw("dice", "outcome_name", each, "" if shares["text"] else text)),
            "text": Cell(text),
            "narrator": Cell(scope.role(each.outcome.narrator), "narrator"),
        }
        kept = [cell for column, cell in cells.items() if shares[column]]
        rows.append(Row(kept, scope.accent_class(each.outcome.narrator)))
    widths = [share for share in shares.values() if share]
    return table(scope, [], rows, widths, "outcomes brief" if brief else "outcomes")


def odds(block: blocks.Odds, scope: Scope) -> Markup:
    charts = {grid.id: grid for grid in grids.odds_grids(scope.game.data)}
    wanted = [charts[chart] for chart in chosen(block.odds, charts)]
    is_titled = len(wanted) > 1 or not block.title
    return scope.draw(
        "layout",
        "pile",
        [
            scope.draw(
                "dice", "chart", grid.title if is_titled else "", _chart(scope, grid, block.shape)
            )
            for grid in wanted
        ],
    )


def _chart(scope: Scope, grid: grids.Grid, shape: str) -> list[Markup]:
    """One table, or several where the columns would be too narrow to read."""
    label_width = (
        max(len(label) for label in (*grid.row_label.split(), *(r.label for r in grid.rows))) + 3
    )
    widest = max(len(word) + 1 for column in grid.columns for word in column.split())
    across = max(1, int((scope.letters - label_width) / max(_LETTERS_IN_A_CHANCE, widest)))
    tables = []
    for run in dealt(range(len(grid.columns)), math.ceil(len(grid.columns) / across)):
        head = [Cell(grid.row_label, "centred"), *(Cell(grid.columns[at], "centred") for at in run)]
        above = [Cell(""), Cell(grid.column_label, "centred axis", span=len(run))]
        rows = [
            Row(
                [
                    Cell(row.label, "centred", heads_row=True),
                    *(_chance(row.chances[at], shape) for at in run),
                ]
            )
            for row in grid.rows
        ]
        width = max(scope.letters - label_width, len(run)) / len(run)
        headings = [above, head] if grid.column_label else [head]
        tables.append(
            table(scope, headings, rows, [label_width, *[width] * len(run)], f"odds odds-{shape}")
        )
    return tables


def _chance(chance: Fraction, shape: str) -> Cell:
    text = grids.percent(chance) if chance else "–"
    if shape == "bars":
        return Cell(Markup('{}<span class="bar w{}"></span>').format(text, round(100 * chance)))
    likely = " likely" if chance >= Fraction(1, 2) else ""
    return Cell(text, f"shade-{round(chance * _SHADES)}{likely}")
