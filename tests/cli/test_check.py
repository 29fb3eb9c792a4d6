import json

from content_problems import GAME


def test_the_bundled_games_have_no_problems(run):
    lines = run("check").stdout.splitlines()
    assert [line.partition(": no problems")[0] for line in lines] == [
        "phenomenon",
        "splintered-godhood",
    ]


def test_the_problems_of_all_games_come_at_once(run, write_game):
    write_game({"game.yaml": GAME + "titel: x"}, "one")
    write_game({"tables/a.yaml": "rows: [a]"}, "two")
    report = run("check", status=1).stderr
    assert 'content/one/game.yaml:3:1: unknown key "titel"' in report
    assert "content/two/game.yaml: this file is missing" in report
    assert report.endswith("2 problems to mend.\n")


def test_json_gives_each_problem_with_its_place(run, write_game):
    write_game({"game.yaml": GAME})
    assert json.loads(run("check", "--json").stdout) == {"problems": []}
    write_game({"game.yaml": GAME + "taglin: x"})
    [problem] = json.loads(run("check", "--json", status=1).stdout)["problems"]
    assert problem.pop("hint").startswith('Did you mean "tagline"?')
    place = {"path": "content/demo/game.yaml", "line": 3, "column": 1}
    assert problem == place | {"message": 'unknown key "taglin"'}


def test_a_recipe_cannot_fill_in_a_field_that_its_sheet_lacks(run, write_game):
    recipe = "title: R\nsteps: [{name: a, roll: d6}]\npages: [{sheet: s, fill: {Age: x, nmae: x}}]"
    sheet = "title: S\nblocks: [fields: [Name, Age]]"
    write_game({"game.yaml": GAME, "sheets/s.yaml": sheet, "recipes/r.yaml": recipe})
    for command in ("check", "packet"):
        report = run(command, "demo", status=1).stderr
        assert report.startswith(
            'content/demo/recipes/r.yaml:3:35: the sheet "s" has no field "nmae"'
        )
        assert 'Did you mean "name"? The fields are: name, age.' in report
