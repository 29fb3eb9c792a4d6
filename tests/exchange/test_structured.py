"""Foundry VTT, Datasworn and our own YAML."""

import json

import pytest
import yaml


def foundry(*results, formula="1d4"):
    return {"name": "Sky", "formula": formula, "results": list(results)}


@pytest.mark.parametrize(
    "wordings",
    [
        [{"type": 0, "text": "Fog & mist"}, {"type": 0, "text": "Hail: 1d4 deep"}],
        [{"text": "<p>F<b>og</b> &amp; mist</p>"}, {"text": "Hail: [[/r 1d4 # depth]] deep"}],
        [
            {"name": "Fog & mist", "description": ""},
            {"name": "Hail", "description": "<p>[[/r 1d4]]</p><p>@UUID[Item.x]{deep}</p>"},
        ],
    ],
)
@pytest.mark.parametrize(("name", "dump"), [("a.json", json.dumps), ("a.yml", yaml.safe_dump)])
def test_foundry_versions(outline, wordings, name, dump):
    results = [
        {**wording, "range": ends, "weight": 1}
        for wording, ends in zip(wordings, ([1, 3], [4, 4]), strict=True)
    ]
    assert outline(name, dump(foundry(*results))) == ["d4: 1-3 Fog & mist / 4 Hail: 1d4 deep"]


def test_foundry_results_that_share_a_roll_are_joined(read):
    table = foundry(
        {"text": "Fog", "range": [1, 4]},
        {"type": "document", "name": "Tides", "range": [2, 2]},
        formula="1d4 + @level",
    )
    (sky,) = read("a.json", json.dumps(table))
    assert [row.text for row in sky.rows] == ["Fog", "Fog / Tides", "Fog"]
    notes = " ".join(sky.notes)
    assert "share the roll 2" in notes
    assert "1d4 + @level" in notes


def test_foundry_dice_with_a_damage_type_and_links_with_no_name(read):
    text = "[[/r 1d6[fire]]], @Damage[2d6[cold]], [[1d100]] and @UUID[Item.x]"
    (sky,) = read("a.json", json.dumps(foundry({"text": text, "range": [1, 4]})))
    assert sky.rows[0].text == "1d6 fire, 2d6 cold, <<1d100>> and Item.x"
    assert "link with no name" in sky.notes[0]


def test_foundry_compendiums(outline):
    table = foundry({"text": "Fog [[1d6]] <<x>>", "range": [1, 4]})
    for text in (json.dumps([table, table]), f"{json.dumps(table)}\n{json.dumps(table)}\n"):
        assert outline("pack.db", text) == ["d4: 1-4 Fog <<1d6>> <<x>>"] * 2


@pytest.mark.parametrize("is_old", [True, False])
def test_datasworn(read, is_old):
    def row(low, high, **words):
        ends = {"min": low, "max": high}
        return (ends if is_old else {"roll": ends if low else None}) | words

    rows = [
        row(1, 4, text="[Fog](id:x/y)"),
        row(None, None, text="Eclipse"),
        row(5, 6, text="Hail", text2="It __hurts__"),
    ]
    inner = {"contents": {"sky": {"name": "Sky", "dice": "1d6", "rows": rows}}}
    source = {"title": "Skies", "authors": [{"name": "Ann"}]}
    package = {"oracles": {"world": {"_source": source, "collections": {"air": inner}}}}
    for name, dump in (("a.json", json.dumps), ("a.yaml", yaml.safe_dump)):
        (sky,) = read(name, dump(package))
        assert (sky.title, sky.die, sky.source) == ("Sky", "d6", "Skies, Ann")
        assert [f"{row.span} {row.plain}" for row in sky.rows] == ["1-4 Fog", "5-6 Hail: It hurts"]
        assert "Eclipse" in sky.intro
        assert "Eclipse" in sky.notes[0]


def test_our_own_yaml(outline):
    text = "rows:\n  - No\n  - {text: 010, weight: 2}\n  - Rain over <<places>>\n"
    assert outline("a.yaml", text) == ["d4: 1 No / 2-3 010 / 4 Rain over <<places>>"]


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("a.json", '{"results": [\n{"text": }]}', "a.json:2:10: this is not JSON"),
        ("a.json", '{"results": [], "results": []}', '"results" is repeated'),
        ("a.json", '{"results": [{"text": "Fog"}]}', "no range"),
        ("a.yml", "results:\n- text: Fog\n  range: [1, x]", 'a.yml:3:14: "x" stands where'),
        ("a.yaml", "titel: Sky\nrows: [Fog]", '"title"'),
        ("a.json", '{"name": "Sword", "type": "weapon"}', "holds no Foundry VTT roll table"),
        ("a.pdf", "%PDF-1.7", "this is a PDF"),
        ("a.xls", b"\xd0\xcf\x11\xe0\xa1\xb1", "save it as .xlsx"),
    ],
)
def test_refusals(refused, name, text, expected):
    assert expected in refused(name, text)
