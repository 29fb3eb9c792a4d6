"""What all the commands share: help, the manual's list of flags, completion and the version."""

import re
import tomllib
from pathlib import Path

import click
import pytest

from playsheets.cli import commands

ROOT = Path(__file__).parents[2]
NAMES = commands.list_commands(click.Context(commands))
SHARED_FLAGS = {"--content", "--out", "--json"}


def flags_of(name):
    command = commands.get_command(click.Context(commands), name)
    return {flag for parameter in command.params for flag in parameter.opts if flag[:2] == "--"}


@pytest.mark.parametrize("name", NAMES)
def test_the_manual_lists_just_the_flags_that_a_command_has(name):
    manual = (ROOT / "docs/commands.md").read_text("utf-8")
    row = re.search(rf"^\| `{name}\b.*\|(.*)\|$", manual, re.MULTILINE)
    assert set(re.findall("`(--[a-z-]+)`", row[1])) == flags_of(name) - SHARED_FLAGS


@pytest.mark.parametrize("name", NAMES)
def test_help_shows_an_example(run, name):
    _usage, _, rest = run(name, "--help").stdout.partition("\n")
    assert f"playsheets {name} " in rest


def test_every_command_that_reads_games_takes_a_content_folder():
    assert [name for name in NAMES if "--content" not in flags_of(name)] == ["completion"]


def test_the_version_is_the_packages(run):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    assert run("--version").stdout == f"playsheets {project['version']}\n"


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("pa", ["packet"]),
        ("build --ink", ["--ink-saver"]),
        ("roll ", ["demo", "phenomenon", "splintered-godhood"]),
        ("draw demo w", ["weather"]),
    ],
)
def test_tab_completes(run, write_game, typed, offered):
    write_game({"game.yaml": "format: 1\ntitle: Demo", "tables/weather.yaml": "rows: [Fog]"})
    words = f"playsheets {typed}"
    shell = {
        "_PLAYSHEETS_COMPLETE": "bash_complete",
        "COMP_WORDS": words,
        "COMP_CWORD": str(words.count(" ")),
    }
    assert run(env=shell).stdout.split() == [f"plain,{word}" for word in offered]


@pytest.mark.parametrize("shell", ["bash", "zsh", "fish"])
def test_each_shell_gets_a_script_that_asks_the_command(run, shell):
    assert f"_PLAYSHEETS_COMPLETE={shell}_complete" in run("completion", shell).stdout
