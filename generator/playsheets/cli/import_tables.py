"""`playsheets import`: tables from other formats."""

import shlex
from pathlib import Path
from textwrap import shorten
from typing import TYPE_CHECKING

import click

from playsheets.cli.options import (
    complete_game,
    content_option,
    json_option,
    out_option,
    print_json,
)
from playsheets.diagnostics import PlaysheetsError, Problem

if TYPE_CHECKING:
    from playsheets.exchange.saving import Destination, Saved


@click.command("import")
@click.argument("file", type=click.Path(path_type=Path))
@click.option(
    "--into",
    metavar="GAME",
    shell_complete=complete_game,
    help="The game to add the tables to. It is made if need be.  [default: none; see --out]",
)
@click.option("--split-columns", is_flag=True, help="Make a table of each column of results.")
@click.option("--skip-faulty", is_flag=True, help="Bring in the sound tables, and list the others.")
@content_option
@out_option
@json_option
def command(
    file: Path,
    into: str | None,
    split_columns: bool,
    skip_faulty: bool,
    content: Path | None,
    out: Path,
    as_json: bool,
) -> None:
    """Bring in tables that you already have.

    Reads CSV and TSV, .xlsx, Markdown, text pasted from a book, Foundry VTT roll tables,
    Datasworn oracles and playsheets' own YAML. It never overwrites a file.

    \b
    Examples:
      playsheets import weather.csv --into my-game
      playsheets import names.xlsx --into my-game --split-columns
      playsheets import pasted.txt --json     see what it reads, and write nothing
    """
    from playsheets.exchange.importing import read_tables
    from playsheets.exchange.saving import Destination, destination_in_game, save_tables

    reading = read_tables(file, split_columns=split_columns, skip_faulty=skip_faulty)
    if reading.problems:
        click.echo(f"Skipped as faulty:\n\n{PlaysheetsError(*reading.problems)}\n", err=True)
    if as_json:
        print_json({"tables": [table.as_json() for table in reading.tables]})
        return
    destination = (
        Destination(out / "imported") if into is None else destination_in_game(into, content)
    )
    saved = save_tables(reading.tables, file, destination)
    click.echo(f"Read {file} as {reading.kind}.")
    for table in saved:
        click.echo(f"\n{_report(table)}")
    click.echo()
    if destination.game is None:
        click.echo("To print these tables, import them into a game: add --into my-game.")
    else:
        _say_what_next(destination.game, content, destination)


def _report(saved: "Saved") -> Problem:
    table, first, last = saved.table, saved.table.rows[0], saved.table.rows[-1]
    lines = [
        f"{row.span}: {shorten(row.plain[:200], 72, placeholder='...')}"
        for row in dict.fromkeys((first, last))
    ]
    if len(table.rows) > 2:
        lines.insert(1, "...")
    lines += [f"Note: {note}" for note in table.notes]
    if saved.wanted:
        lines.append(f'Note: there is another table "{saved.wanted}" already, which is kept.')
    lines.append(f"{'Already in' if saved.was_there else 'Wrote'} {saved.path}")
    rows = f"{len(table.rows):,} row{'s' * (len(table.rows) > 1)}"
    # A problem's layout suits a report too, and keeps a stranger's escape codes off the terminal.
    return Problem(f"{table.title}: {table.die}, {rows}", "\n".join(lines))


def _say_what_next(game: str, content: Path | None, destination: "Destination") -> None:
    from playsheets.loading.load import load_game

    if destination.new_game_file:
        click.echo(f'There was no game "{game}", so {destination.new_game_file} starts one.')
    if destination.is_house_rules:
        click.echo(f'"{game}" is bundled, so these are house rules that add to it.')
    try:
        load_game(game, content, parts=("tables",))
    except PlaysheetsError as error:
        click.echo(f"The game has problems to mend before it builds:\n\n{error}\n", err=True)
    where = f" --content {shlex.quote(str(content))}" if content else ""
    click.echo(f"Next: playsheets build {game}{where}")
