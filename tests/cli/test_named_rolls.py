import json
import shlex

import pytest

import playsheets
from playsheets.exchange.formulas import die_of_formula, formula_of_die
from playsheets.project import TEMPLATES
from playsheets.rules.dice import parse_dice
from playsheets.rules.rolls.notation_odds import total_chances


def test_the_help_lists_the_systems_and_a_slip_finds_the_nearest(run):
    assert "best-d6 Some d6s" in " ".join(run("new", "--help").stdout.split())
    assert 'Did you mean "best-d6"' in run("new", "x", "--system", "bestd6", status=1).stderr


def test_the_command_offered_for_a_push_keeps_the_dice(run):
    run("new", "own", "--system", "sixes-push")
    first = run("roll", "own", "base=20").stdout
    [offered] = (line for line in first.splitlines() if line.endswith("push=no"))
    assert run(*shlex.split(offered)[1:]).stdout.splitlines()[:2] == first.splitlines()[:2]


def test_the_command_and_the_api_agree(run, tmp_path):
    content = playsheets.new_game("own", content=tmp_path / "content", system="fudge").parent
    game = playsheets.load_game("own", content=content)
    typed = run("roll", "own", "--roll", "action", "skill=2", "--seed", "s", "--json").stdout
    assert json.loads(typed) == playsheets.roll(game, roll="action", skill=2, seed="s")
    typed = run("odds", "own", "--dice", "d6/2", "--json").stdout
    assert json.loads(typed) == playsheets.odds(game, notation="d6/2")
    assert json.loads(typed)["odds"] == {"0": 1 / 6, "1": 1 / 3, "2": 1 / 3, "3": 1 / 6}


@pytest.mark.parametrize(
    ("notation", "words"),
    [
        ("5d10x10", "5d10 is multiplied by 10."),
        ("5d10!k2", "before any is kept"),
        ("8d4kh4!", "before any is kept"),
        ("d66", "a d6 for each digit"),
        ("5d10>7", "shows 8+ counts"),
    ],
)
def test_notation_that_other_tools_read_differently_is_told_in_words(notation, words):
    [line] = playsheets.roll(playsheets.load_game("phenomenon"), notation=notation)["lines"]
    assert words in line


def test_a_table_and_its_text_take_any_notation(run, write_game):
    text = "<<2*d1>>, <<3*d1>>, <<4d1>=1>>, <<(d1+4[gold])>>"
    table = f'die: "{{d2,d2}}kh1*2"\nrows:\n  2: {text}\n  4: {text}\n'
    write_game({"game.yaml": "format: 1\ntitle: Demo", "tables/loot.yaml": table})
    done = run("draw", "demo", "loot", "--count", "20", "--seed", "x", "--json")
    drawn = json.loads(done.stdout)["results"]
    assert {(each["roll"], each["text"]) for each in drawn} == {(n, "2, 3, 4, 5") for n in (2, 4)}


@pytest.mark.parametrize(
    ("notation", "formula"),
    [
        ("2d6r1", "2d6rr=1"),
        ("2d6ro<3", "2d6r<=2"),
        ("5d10>=7", "5d10cs>=7"),
        ("d6/2", "floor(1d6/2)"),
        ("{d8,d6}kh1", "{1d8,1d6}kh1"),
        ("(d6+2)*10", "1d6*10+20"),
    ],
)
def test_foundry_gets_the_same_dice_in_its_own_notation(notation, formula):
    assert formula_of_die(notation) == formula
    ours, back = parse_dice(notation), parse_dice(die_of_formula(formula))
    assert total_chances(back, *back.bounds()) == total_chances(ours, *ours.bounds())


def test_every_starter_builds_with_its_sheets_on_a_page_each(run, tmp_path):
    systems = [path.stem for path in (TEMPLATES / "systems").glob("*.yaml")]
    for system in systems:
        playsheets.new_game(system, content=tmp_path / "content", system=system)
    run("build", "--paper", "letter")
    assert len([*tmp_path.glob("output/site/*/pdf/letter/rules.pdf")]) == len(systems) == 16
    assert "With Target 15" in (tmp_path / "output/site/d20-check/rules.html").read_text("utf-8")
