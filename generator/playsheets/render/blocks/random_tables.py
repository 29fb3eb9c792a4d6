"""A random table, with its die numbers."""

from collections.abc import Mapping, Sequence

from markupsafe import Markup

from playsheets.loading.models import blocks
from playsheets.loading.tables import Row as TableRow
from playsheets.loading.tables import Table
from playsheets.render.blocks.arranging import (
    Cell,
    Row,
    column_count,
    columns,
    dealt,
    heights_of,
    table,
)
from playsheets.render.blocks.scope import Scope

_ADDITION = "+"
_LONGEST_IN_A_COLUMN = 8
_MOST_VALUE_COLUMNS = 8
# In half lines. Columns that ran on to the next page would be read in the wrong order.
_TALLEST_COLUMN = 96
_TALLEST_LARGE_PRINT_COLUMN = 48


def random_table(block: blocks.RandomTable, scope: Scope) -> Markup:
    source = scope.game.tables[block.table]
    shown = {"rows": source.rows, "additions": source.additions, "all": source.all_rows}[block.show]
    if not shown:
        return Markup()
    details = _detail_columns(shown)
    rows = [_row(scope, row, details) for row in shown]
    lengths = [_full_text(row, details) for row in shown]
    count = column_count(scope, block.columns, max(map(len, lengths)) + 9 * len(details))

    def part(run: Sequence[Row], across: int, css_class: str = "") -> Markup:
        head, shares = _head(scope, source, shown, details, across)
        return table(scope, [head], run, shares, f"random {css_class}", table_id=source.id)

    if count == 1 or not scope.options:
        body = part(rows, 1, f"in-{count}-columns" if count > 1 and not details else "")
    else:
        head, shares = _head(scope, source, shown, details, count)
        heights = heights_of(scope, lengths, count)
        tallest = _TALLEST_LARGE_PRINT_COLUMN if scope.large_print else _TALLEST_COLUMN
        body = Markup().join(
            columns(
                scope,
                [table(scope, [head], run, shares, "random", table_id=source.id) for run in runs],
                [1] * count,
            )
            for runs in (
                dealt(rows[band], count, heights[band]) for band in _bands(heights, tallest * count)
            )
        )
    has_additions = any(row.addition for row in shown)
    notes = [
        scope.word("additions", mark=_ADDITION) * has_additions,
        source.source * (not block.brief),
    ]
    intro = Markup() if block.brief or block.show == "additions" else scope.prose.item(source.text)
    return scope.draw(
        "words", "random_table", intro, body, [scope.prose.line(n) for n in notes if n]
    )


def _bands(heights: Sequence[int], room: int) -> list[slice]:
    """Runs of rows that each fit on a page."""
    bands, start, used = [], 0, 0
    for index, height in enumerate(heights):
        if used and used + height > room:
            bands.append(slice(start, index))
            start, used = index, 0
        used += height
    return [*bands, slice(start, len(heights))]


def _detail_columns(rows: Sequence[TableRow]) -> list[str]:
    """The details that are short in every row, such as scores. The rest go under the text."""
    is_short: dict[str, bool] = {}
    for row in rows:
        for key, detail in (row.value or {}).items():
            is_short[key] = is_short.get(key, True) and len(str(detail)) <= _LONGEST_IN_A_COLUMN
    return [key for key, short in is_short.items() if short][:_MOST_VALUE_COLUMNS]


def _detail_name(scope: Scope, key: str) -> str:
    trait = scope.game.definition.traits.get(key)
    return trait.name if trait else key[:1].upper() + key[1:].replace("_", " ")


def _long_details(row: TableRow, in_columns: Sequence[str]) -> Mapping[str, str]:
    return {key: str(text) for key, text in (row.value or {}).items() if key not in in_columns}


def _full_text(row: TableRow, in_columns: Sequence[str]) -> str:
    return " ".join([row.name, row.text, *_long_details(row, in_columns).values()]).strip()


def _head(
    scope: Scope, source: Table, shown: Sequence[TableRow], details: Sequence[str], across: int
) -> tuple[list[Cell], list[float]]:
    die = _ADDITION if all(row.addition for row in shown) else source.die
    names = [_detail_name(scope, key) for key in details]
    head = [Cell(die, "centred die-name"), Cell(scope.word("result"))]
    head += [Cell(name, "centred") for name in names]
    number = min(max(len(die), *(len(row.label) for row in shown)), 12) * 1.1 + 2.2
    narrow = [max(len(name), 4) + 1.5 for name in names]
    text = max(scope.letters / across - number - sum(narrow), 14)
    return head, [number, text, *narrow]


def _row(scope: Scope, row: TableRow, in_columns: Sequence[str]) -> Row:
    text = scope.prose.item(row.text)
    details = [
        (_detail_name(scope, key), scope.prose.line(detail))
        for key, detail in _long_details(row, in_columns).items()
    ]
    if row.name or details:
        text = scope.draw("words", "result", scope.prose.line(row.name), text, details)
    cells = [Cell(row.label or _ADDITION, "roll", heads_row=True), Cell(text)]
    cells += [Cell(str((row.value or {}).get(key, "")), "centred detail") for key in in_columns]
    return Row(cells, position=row.position)
