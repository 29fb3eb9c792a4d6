"""What `roll` and `odds` share: their arguments, and help that shows the games at hand."""

from contextlib import suppress
from pathlib import Path
from typing import Any

import click

from playsheets.diagnostics import PlaysheetsError, Problem

_TYPED = "playsheets.typed"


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
    """Ends its help with the inputs and examples of the game typed, or of each game at hand."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        # Click shows the help before it has read the other arguments.
        ctx.meta[_TYPED] = self.make_parser(ctx).parse_args(list(args))[0]
        return super().parse_args(ctx, args)

    def format_epilog(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        from playsheets.loading.load import game_names, load_game
        from playsheets.rules.mechanics.grids import mechanic_of

        named, folder = (ctx.meta.get(_TYPED, {}).get(key) for key in ("game", "content"))
        content = Path(folder) if isinstance(folder, str) else None
        games = []
        # Help must show even where the content has a mistake.
        with suppress(PlaysheetsError):
            for name in [named] if isinstance(named, str) else game_names(content):
                games.append(load_game(name, content, parts=()))
        for game in games:
            inputs = mechanic_of(game.data).inputs(game.data)
            usable = [each for each in inputs if self.name == "roll" or each.bears_on_odds]
            with formatter.section(f"Inputs and examples for {game.id}"):
                formatter.write_dl([(each.usage, each.label) for each in usable])
                formatter.write_paragraph()
                for example in game.definition.examples:
                    if example.split()[1:2] == [self.name]:
                        formatter.write(f"  {example}\n")
