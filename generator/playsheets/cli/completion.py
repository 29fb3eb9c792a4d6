"""`playsheets completion`: Tab completion for the user's shell."""

import click
from click.shell_completion import BashComplete, FishComplete, ZshComplete

_SHELLS = {shell.name: shell for shell in (BashComplete, ZshComplete, FishComplete)}


@click.command("completion")
@click.argument("shell", type=click.Choice(list(_SHELLS)))
@click.pass_context
def command(context: click.Context, shell: str) -> None:
    """Print the script that makes Tab complete commands and games.

    \b
    Examples, each for the shell's start-up file:
      eval "$(playsheets completion bash)"
      eval "$(playsheets completion zsh)"
      playsheets completion fish | source
    """
    root = context.find_root().command
    click.echo(_SHELLS[shell](root, {}, "playsheets", "_PLAYSHEETS_COMPLETE").source())
