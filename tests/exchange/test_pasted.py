"""Text pasted from a book, plain lists, and Markdown."""

import pytest

SKY = ["d6: 1-2 Thick fog / 3 Rain / 4-6 Hail"]


@pytest.mark.parametrize(
    "text",
    [
        "1-2 Thick fog\n3 Rain\n4-6 Hail",
        "01–02 Thick\nfog\n03 Rain\n04–06 Hail",
        "1-2. Thick fog\n3. Rain\n4-6. Hail",
        "1-2: Thick fog\n\n3: Rain\n\n4-6: Hail",
        "(1-2) Thick fog\n(3) Rain\n(4-6) Hail",
        "1 - 2 - Thick fog\n3 - Rain\n4 - 6 - Hail",
        "1-2\tThick\nfog\n3\tRain\n4-6\tHail",
        "1, 2 Thick fog\n3 Rain\n4, 5, 6 Hail",
        "1-2 ..... Thick fog\n3 ..... Rain\n4-6 ..... Hail",
        "• 1-2 Thick fog\n• 3 Rain\n• 4-6 Hail",
        "1-2\nThick fog\n3\nRain\n4-6\nHail",
        "SKY\nRoll at dawn.\nd6 Result\n1-2 Thick fog\n3 Rain\n4-6 Hail\n\nSee also the sea.",
        "d6 Sky\n1-2 Thick fog\n3 Rain\n47\nd6 Sky\n4-6 Hail",
        "d6\nSky\n1-2\nThick fog\n3\nRain\nd6\nSky\n4-6\nHail",
        "1-2 Thi\xad\nck fog\n3 Rain\n4-6 Hail",
        "1-2 Thick fog, 3 Rain, 4-6 Hail",
        "1-2 Thick fog 3 Rain\n4-6 Hail",
        "4-6 Hail\n3 Rain\n1-2 Thick\nfog",
        "1 à 2 Thick fog\n3 Rain\n4 bis 6 Hail",
        "1-2Thick fog\n3-Rain\n4～6、Hail",
        "20 Kinds of Sky\n1-2 Thick fog\n3† Rain\n4-6 Hail",
        "Thick fog 1-2\nRain (3)\nHail ..... 4-6",
        "d6\n1-2\n3\n4-6\nSky\nThick fog\nRain\nHail",
        "┌─────┬──┐\n│ 1-2 │ Thick fog │\n├─────┼──┤\n│ 3 │ Rain │\n│ 4-6 │ Hail │\n└─────┴──┘",
    ],
)
def test_numbered_rows(outline, text):
    assert outline("a.txt", text) == SKY


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1 Fog 3 Hail\n2 Rain 4 Sun", "d4: 1 Fog / 2 Rain / 3 Hail / 4 Sun"),
        ("1 Fog 2 Rain\n3 Hail 4 Sun", "d4: 1 Fog / 2 Rain / 3 Hail / 4 Sun"),
        ("1 Take 3 damage\n2 Take 4 damage", "d2: 1 Take 3 damage / 2 Take 4 damage"),
        ("1 A pack of\n12 wolves\n2 Sun", "d2: 1 A pack of 12 wolves / 2 Sun"),
        ("1 A pack of\n2 wolves\n2 Sun", "d2: 1 A pack of 2 wolves / 2 Sun"),
        ("1 Sun\n2 A pack of\n4-6 wolves", "d2: 1 Sun / 2 A pack of 4-6 wolves"),
        ("1 2 dogs\n2 1d6 cats", "d2: 1 2 dogs / 2 1d6 cats"),
        ("1 a dog\n2 a ﬁsh\n3 a cat", "d3: 1 a dog / 2 a fish / 3 a cat"),
        ("A door\n3 dogs\n\nSilence", "d3: 1 A door / 2 3 dogs / 3 Silence"),
        ("2 guards\n3 dogs\n4 cats", "d3: 1 2 guards / 2 3 dogs / 3 4 cats"),
        ("1 rat\n2 bats\nA door\nSilence", "d4: 1 1 rat / 2 2 bats / 3 A door / 4 Silence"),
        ("1d6 goblins\nRoll twice", "d2: 1 1d6 goblins / 2 Roll twice"),
        ("Loot (d6)\nAxe\nBow\nCap", "d6: 1-2 Axe / 3-4 Bow / 5-6 Cap"),
        ("Loot\n• An old\naxe\n• Bow", "d2: 1 An old axe / 2 Bow"),
        ("Fog, thick\nRain; cold\nSun", "d3: 1 Fog, thick / 2 Rain; cold / 3 Sun"),
        ("10\n20\n30", "d3: 1 10 / 2 20 / 3 30"),
        ("1 - 3 goblins\n2 - Rain", "d2: 1 3 goblins / 2 Rain"),
        ("1- Fog\n2- Rain", "d2: 1 Fog / 2 Rain"),
        ("1 +1 sword\n2 -1 to hit\n3 Sun", "d3: 1 +1 sword / 2 -1 to hit / 3 Sun"),
        ("1 Gold, 1,000\n2 Tin, 2,500", "d2: 1 Gold, 1,000 / 2 Tin, 2,500"),
        ("1-handed axe\n2-handed sword", "d2: 1 1-handed axe / 2 2-handed sword"),
        ("1\n10 gp\n2\n3 gems", "d2: 1 10 gp / 2 3 gems"),
        ("1 Axe   1 gp\n2 Bow   2 gp", "d2: 1 Axe 1 gp / 2 Bow 2 gp"),
        ("1. Fog\n   1. Thin\n   2. Thick\n2. Sun", "d2: 1 Fog 1. Thin 2. Thick / 2 Sun"),
        ("10+ Hit\n7-9 Cost\n6- Miss", "2d6: 2-6 Miss / 7-9 Cost / 10-12 Hit"),
        ("•\tFog\n•\tRain", "d2: 1 Fog / 2 Rain"),
        ("\uf0b7 Fog\n\uf0b7 Rain", "d2: 1 Fog / 2 Rain"),
        ("⚀ Fog\n⚁ Rain", "d2: 1 Fog / 2 Rain"),
        ("Ada, Bo, Cy", "d3: 1 Ada / 2 Bo / 3 Cy"),
    ],
)
def test_numbers_in_the_text_are_not_taken_for_rolls(outline, text, expected):
    assert outline("a.txt", text) == [expected]


def test_a_wrapped_line_stays_in_its_own_column(outline):
    text = (
        "1  Thick fog that  3  Hail that\n   hides all          stings\n2  Rain            4  Sun"
    )
    assert outline("a.txt", text) == [
        "d4: 1 Thick fog that hides all / 2 Rain / 3 Hail that stings / 4 Sun"
    ]


@pytest.mark.parametrize(
    "text",
    [
        "Sky:\nFog\nRain\nSea:\nCalm\nRough",
        "SKY\nFog\nRain\n\nSEA\nCalm\nRough",
        "Sky\n===\nFog\nRain\n\nSea\n===\nCalm\nRough",
        "Sky\n  Fog\n  Rain\n\nSea\n  Calm\n  Rough",
        "Sky\n- Fog\n- Rain\n\nSea\n- Calm\n- Rough",
        "d2 Sky\n1 Fog\n2 Rain\nd2 Sea\n1 Calm\n2 Rough",
        "Sky       Sea\n1 Fog     1 Calm\n2 Rain    2 Rough",
        "Sky\tSea\n1 Fog\t1 Calm\n2 Rain\t2 Rough",
    ],
)
def test_titles_part_one_table_from_the_next(read, text):
    found = [(t.title.title(), [row.text for row in t.rows]) for t in read("a.txt", text)]
    assert found == [("Sky", ["Fog", "Rain"]), ("Sea", ["Calm", "Rough"])]


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("Sky\nFog\nRain", '"Sky" is taken as a row'),
        ("1 An encoun-\nter\n2 Rain", '"encoun-ter" ran over two lines'),
        ("- Fog\nSea\n- Calm", '"Sea" has no bullet'),
        ("1 Fog\n2 Rain on <<places>>", "<<places>> is kept as plain text"),
    ],
)
def test_a_guess_is_owned_up_to(read, text, note):
    assert note in " ".join(read("a.txt", text)[0].notes)


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_several_pasted_tables(read, gap):
    text = f"Sky\n1 Fog\n2 Cold\nrain{gap}Sea (2d2)\nRoll Result\n2 Calm\n3-4 Rough"
    found = [(t.title, t.die, [row.text for row in t.rows]) for t in read("a.txt", text)]
    assert found == [("Sky", "d2", ["Fog", "Cold rain"]), ("Sea", "2d2", ["Calm", "Rough"])]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1 Fog\n2 Rain\n4 Sun", "a.txt:3:1: no row covers 3"),
        ("1 fog\n2 rain\n4 sun\n5 hail", "a.txt:3:1: no row covers 3"),
        ("1-2 Fog\n4-8 Rain", "a.txt:2:1: no row covers 3"),
        ("1 Fog\n2 Rain\n2 Sun\n3 Hail", "a.txt:3:1: rows 2 and 2 both cover 2"),
        ("1 Fog\n2 Rain\n3", "a.txt:3:1: row 3 has no text"),
        ("1 Fog\n2 Rain\n6-3 Sun", 'a.txt:3:1: the range "6-3" runs backwards'),
        ("1 Fog 3 Hail\nat sea\n2 Rain 4 Sun", "a.txt:2:1: the table is in columns"),
        ("1    Fog\n     Rain that\n2-4  never ends", "a.txt:3:1: this roll stands in the middle"),
        ("3-Jan Fog\n6-Apr Rain", 'a.txt:1:1: "3-Jan" is a date'),
    ],
)
def test_a_missing_or_doubled_row_is_refused(refused, text, expected):
    assert expected in refused("a.txt", text)


@pytest.mark.parametrize(
    "text",
    [
        "| d6 | Sky |\n|---|---|\n| 1-2 | Thick fog |\n| 3 | Rain |\n| 4-6 | Hail |",
        "Roll | Sky\n:-:|--\n1–2 | Thick<br>fog\n3 | [Rain](rules/rain)\n4–6 | <b>`Hail`</b>",
        "| | |\n|-|-|\n| **d6** | **Sky** |\n| **1-2** | Thick fog |\n| **3** | Rain |\n|4+|Hail|",
        "| 1-2 | Thick fog |\n| 3 | Rain |\n| 4-6 | Hail |",
        "> | d6 | Sky |\n> |-|-|\n> | 1-2 | Thick fog |\n> | 3 | Rain |\n> | 4-6 | Hail |",
        "|d6|Sky|\n|-|-|\n|1-2|Thick fog|\n|3|Rain|\n\n|d6|Sky|\n|-|-|\n|4-6|Hail|",
        "---\ntitle: Notes\n---\n- 1-2: Thick fog\n- 3: Rain\n- 4-6: Hail",
        "* **1-2** Thick fog\n* **3** Rain\n* **4-6** Hail",
        "1-2. Thick fog\n3. Rain\n4-6. Hail",
        "1-2. Thick fog\n\n3. Rain\n\n4-6. Hail",
        "## Sky\n### 1-2. Thick fog\n### 3. Rain\n### 4-6. Hail",
        "|dice: 1d6|Sky|\n|-|-|\n|1-2|Thick [[fog]]|\n|3|[[notes/wet\\|Rain]]|\n|4-6|Hail|\n^sky",
        "| | |\n|-|-|\n| 1-2. Thick fog | 4-6. Hail |\n| 3. Rain | |",
        "```\n1-2 Thick fog\n3 Rain\n4-6 Hail\n```",
    ],
)
def test_markdown(outline, text):
    assert outline("a.md", text) == SKY


@pytest.mark.parametrize(
    "text",
    ["1. Fog\n2. 3 dogs", "1. Fog\n1. 3 dogs", "- Fog\n- 3 dogs", "# Sky\n\nFog\n3 dogs"],
)
def test_markdown_lists(outline, text):
    assert outline("a.md", text) == ["d2: 1 Fog / 2 3 dogs"]


def test_markdown_keeps_headings_introductions_emphasis_and_overhanging_cells(read):
    text = (
        "# Book\n\nWelcome.\n\n## Sky (d2)\n\nRoll *daily*.\n\n"
        "|Roll|Result|\n|-|-|\n|1|**Fog** \\| mist|\n|2|Rain|sleet|\n\n## Sea\n\n- Calm\n  - flat\n"
    )
    sky, sea = read("a.md", text)
    assert (sky.title, sky.die, sky.intro) == ("Sky", "d2", "Roll *daily*.")
    assert [row.text for row in sky.rows] == ["**Fog** | mist", "Rain | sleet"]
    assert (sea.title, sea.rows[0].text) == ("Sea", "Calm (flat)")
    assert "left out: line 3" in " ".join(sea.notes)
