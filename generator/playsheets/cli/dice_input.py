"""What `roll` and `odds` share: their arguments, and help that shows the games at hand."""

from pathlib import Path
from typing import Any

import click

from playsheets.diagnostics import PlaysheetsError, Problem


def load_rules(game: str, content: Path | None) -> dict[str, Any]:
    from playsheets.loading.load import load_game

    return load_game(game, content, parts=()).data


def parse_inputs(pairs: tuple[str, ...]) -> dict[str, str]:
    inputs: dict[str, str] = {}
    for pair in pairs:
        name, equals, value = pair.partition("=")
        if not (name and equals):
            raise click.UsageError(
                f'"{pair}" is not INPUT=VALUE. Write it like dice=3 or faces=6,4,1.'
            )
        if name in inputs:
            raise PlaysheetsError(Problem(f"{name} is given twice", "Give each input once."))
        if not value.strip():
            hint = "Put its value straight after the =, or leave the input out."
            raise PlaysheetsError(Problem(f"{name}= has no value", hint))
        inputs[name] = value
    return inputs


def complete_input(context: click.Context, _: click.Parameter, typed: str) -> list[str]:
    from playsheets.rules.mechanics.grids import mechanic_of

    try:
        game = load_rules(context.params["game"], context.params.get("content"))
    except PlaysheetsError:
        return []
    names = (f"{each.name}=" for each in mechanic_of(game).inputs(game))
    return [name for name in names if name.startswith(typed)]


class DiceCommand(click.Command):
    """Ends its help with each bundled game's inputs and examples, which only content may name."""

    def format_epilog(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        from playsheets.loading.load import game_names, load_game
        from playsheets.project import BUNDLED_CONTENT
        from playsheets.rules.mechanics.grids import mechanic_of

        for name in game_names(BUNDLED_CONTENT):
            game = load_game(name, BUNDLED_CONTENT, parts=())
            inputs = mechanic_of(game.data).inputs(game.data)
            usable = [each for each in inputs if self.name == "roll" or each.bears_on_odds]
            with formatter.section(f"Inputs and examples for {name}"):
                formatter.write_dl([(each.usage, each.label) for each in usable])
                formatter.write_paragraph()
                for example in game.definition.examples:
                    if example.split()[1:2] == [self.name]:
                        formatter.write(f"  {example}\n")
