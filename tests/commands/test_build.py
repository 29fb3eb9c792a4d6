import shutil
from dataclasses import replace

import pytest

from pdf_samples import page_texts, poppler_text, read
from playsheets.commands.build import build
from playsheets.commands.building import stages
from playsheets.commands.building.options import BuildOptions
from playsheets.diagnostics import PlaysheetsError
from playsheets.disk_cache import DiskCache
from playsheets.pdf import workers
from site_samples import GAME, ONE_SHEET, edit, tree


@pytest.fixture(scope="module")
def pool():
    with workers.Workers(2) as shared:
        yield shared


@pytest.fixture(autouse=True)
def tasks(pool, monkeypatch):
    """Lends every build one warm pool, to save time, and lists the work that it is given."""
    given = []

    class Lent(workers.Workers):
        def warm_up(self, count=None):
            pass

        def submit(self, task, *arguments):
            given.append(getattr(arguments[0], "name", task.__name__))
            return pool.submit(task, *arguments)

    monkeypatch.setattr(workers, "Workers", Lent)
    return given


@pytest.fixture
def content(write_game):
    return write_game(GAME)


@pytest.fixture
def options(tmp_path):
    return BuildOptions(out=tmp_path / "output", paper="a4")


def pdf_names(site, game="demo", paper="a4"):
    return {path.stem for path in (site / game / "pdf" / paper).glob("*.pdf")}


def pdf(site, name):
    return (site / "demo/pdf/a4" / f"{name}.pdf").read_bytes()


def assert_equals_a_clean_build(content, options, names=()):
    build(names, content, options)
    clean = replace(options, out=options.out.with_name("clean"))
    shutil.rmtree(clean.out, ignore_errors=True)
    build(names, content, clean)
    assert tree(options.site) == tree(clean.site)


def test_secrets_are_only_in_the_gms_files(content, options):
    report = build((), content, options)
    secret = {"kit", "gm-booklet", "plot", "rules-gm"}
    assert pdf_names(report.site) == secret | {"players-kit", "booklet", "rules", "character"}
    assert {file.name for file in report.pdfs if file.secret} == secret
    for name in pdf_names(report.site):
        text = poppler_text(pdf(report.site, name)).lower()
        assert any(word in text for word in ("butler", "moon", "plot")) == (name in secret), name


def test_a_kit_is_a_cover_then_the_players_pages_then_the_gms(content, options):
    site = build((), content, options).site
    cover, *pages = page_texts(pdf(site, "kit"))
    assert pages == [
        page_texts(pdf(site, name))[0] for name in ("rules", "character", "plot", "rules-gm")
    ]
    assert "one side" in cover and "3 Character Each player 4" in cover
    bookmarks = [item.title for item in read(pdf(site, "kit")).outline if type(item) is not list]
    assert bookmarks == ["Demo", "Rules", "Character", "Plot (GM only)", "Rules (GM only)"]
    assert "flipping on the short edge" in poppler_text(pdf(site, "booklet"))


def test_the_players_site_hints_at_nothing_more(content, options):
    site = build((), content, replace(options, audience="players")).site
    assert site.name == "players-site"
    assert pdf_names(site) == {"kit", "booklet", "rules", "character"}
    assert not any(b"butler" in p.read_bytes() for p in site.rglob("*") if p.is_file())
    assert "butler" not in poppler_text(pdf(site, "kit"))


def test_duplex_gives_each_recipient_a_fresh_leaf_and_lays_no_sheet_out_again(
    content, options, tasks
):
    build((), content, options)
    tasks.clear()
    site = build((), content, replace(options, duplex=True)).site
    assert not [name for name in tasks if name.startswith("sheet")]
    cover, *pages = page_texts(pdf(site, "kit-duplex"))
    assert [bool(text) for text in pages] == [False, True, False, True, False, True, False, True]
    assert "both sides" in cover and "5 Character" in cover


def test_a_long_cover_numbers_the_pages_after_itself(write_game, options):
    sheets = {f"sheets/s{n:02}.yaml": f"title: Sheet {n}\nblocks: [text: Hi]" for n in range(30)}
    content = write_game({"game.yaml": GAME["game.yaml"], **sheets})
    site = build((), content, replace(options, large_print=True)).site
    pages = page_texts(pdf(site, "kit-large-print"))
    assert len(pages) > 31
    assert f"{len(pages)} Sheet 29" in " ".join(pages[:-30])
    assert "booklet-large-print" not in pdf_names(site)


def test_an_edit_lays_out_that_sheet_alone_and_no_edit_does_nothing(content, options, tasks):
    build((), content, options)
    tasks.clear()
    assert (build((), content, options).written, tasks) == ((), [])
    edit(content / "demo/sheets/character.yaml", "Say who", "Tell who")
    build((), content, options)
    assert sorted(tasks) == ["bind", "bind", "bind", 'sheet "Character"']


def test_an_edit_leaves_the_other_games_alone_and_keeps_their_layouts(
    content, options, write_game, tasks, monkeypatch
):
    write_game(ONE_SHEET, "other")
    build((), content, options)
    planned, plan = [], stages.plan_pdfs
    monkeypatch.setattr(stages, "plan_pdfs", lambda *of: planned.append(of[0].id) or plan(*of))
    monkeypatch.setattr(DiskCache.prune, "__defaults__", (0,))
    write_game({"game.yaml": "format: 1\ntitle: Another\n"}, "other")
    build((), content, options)
    assert planned == ["other"]
    tasks.clear()
    edit(content / "demo/sheets/character.yaml", "Say who", "Tell who")
    build((), content, options)
    assert sorted(tasks) == ["bind", "bind", "bind", 'sheet "Character"']
    assert_equals_a_clean_build(content, options)


def test_an_incremental_build_equals_a_clean_one(content, options, write_game):
    sheets = content / "demo/sheets"
    write_game(ONE_SHEET, "other")
    build((), content, options)
    edit(sheets / "rules.yaml", "hope", "pray")
    (sheets / "character.yaml").rename(sheets / "persona.yaml")
    assert_equals_a_clean_build(content, options)
    (sheets / "plot.yaml").unlink()
    shutil.rmtree(content / "other")
    assert_equals_a_clean_build(content, options)


def test_a_change_to_anything_that_a_sheet_uses_reaches_its_page_and_its_pdf(write_game, options):
    mark = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="4"/></svg>'
    files = {
        "game.yaml": "format: 1\ntitle: Demo\ncredit: By us\n",
        "mark.svg": mark,
        "tables/omens.yaml": "rows: [crow, comet]\n",
        "sheets/only.yaml": "title: Only\nkit: false\nbooklet: false\nblocks:\n"
        "  - table: omens\n  - {image: mark.svg, description: A dot}\n",
    }
    content = write_game(files)

    def built(options):
        made = tree(build((), content, options).site)
        return {made["demo/only.html"], made["demo/pdf/a4/only.pdf"]}

    seen = built(options)
    for file, old, new in [
        ("game.yaml", "By us", "By me"),
        ("mark.svg", 'r="4"', 'r="3"'),
        ("tables/omens.yaml", "crow", "toad"),
    ]:
        edit(content / "demo" / file, old, new)
        now = built(options)
        assert seen.isdisjoint(now), file
        seen |= now
    assert_equals_a_clean_build(content, replace(options, base_url="https://example.org/"))


def test_a_sheet_that_turns_secret_leaves_every_edition_of_the_players_site(content, options):
    players = replace(options, audience="players", paper=None)
    build((), content, players)
    edit(content / "demo/sheets/character.yaml", "order: 2", "secret: true")
    report = build((), content, replace(players, pdf=False))
    assert not [name for name in tree(players.site) if "character" in name or "kit" in name]
    assert pdf_names(players.site, paper="letter") == {"rules"}
    assert "out-of-date PDFs are removed" in report.warnings[0].message
    assert_equals_a_clean_build(content, players)


def test_building_one_part_keeps_the_rest_and_brings_it_up_to_date(content, options, write_game):
    write_game(ONE_SHEET, "other")
    build(["other"], content, replace(options, paper="letter"))
    build(["demo"], content, replace(options, ink_saver=True))
    edit(content / "demo/sheets/character.yaml", "Say who", "Tell who")
    report = build(["demo"], content, options)
    assert {(file.game, file.variant) for file in report.pdfs} == {("demo", "")}
    assert "Tell who" in poppler_text(pdf(report.site, "kit-ink-saver"))
    assert pdf_names(report.site, "other", "letter") == {"kit", "booklet", "only"}
    assert "other/index.html" in report.index.read_text()

    before = tree(report.site)
    build((), content, replace(options, pdf=False))
    assert tree(report.site) == before

    for path in report.site.rglob("*-ink-saver.pdf"):
        path.unlink()
    build((), content, options)
    assert not list(report.site.rglob("*-ink-saver.pdf"))


def test_a_broken_game_does_not_stop_another_or_lose_its_files(content, options, write_game):
    write_game(ONE_SHEET, "other")
    site = build((), content, options).site
    before = tree(site / "other")
    write_game({"game.yaml": "title: ["}, "other")
    edit(content / "demo/sheets/rules.yaml", "hope", "pray")
    report = build(["demo"], content, options)
    assert "other has problems" in report.warnings[0].message
    assert tree(site / "other") == before
    assert "other/index.html" in report.index.read_text()
    assert "pray" in poppler_text(pdf(site, "rules"))


def test_every_failing_sheet_is_reported_and_the_site_is_left_alone(content, options, write_game):
    site = build((), content, options).site
    before = tree(site)
    blocks = "blocks:\n" + "  - text: A line.\n" * 70
    write_game({f"sheets/{n}.yaml": f"title: Long {n}\npages: 1\n{blocks}" for n in "ab"})
    with pytest.raises(PlaysheetsError) as caught:
        build((), content, replace(options, paper=None))
    found = {
        (p.place.path[-6:], p.place.line, "Letter" in p.message) for p in caught.value.problems
    }
    assert found == {(f"{n}.yaml", 2, is_letter) for n in "ab" for is_letter in (False, True)}
    assert tree(site) == before


def test_damage_to_the_cache_or_the_site_is_mended(content, options):
    site = build((), content, options).site
    before = tree(site)
    first, second, *others = sorted((options.out / ".playsheets/cache").iterdir())
    first.write_bytes(second.read_bytes())
    for entry in others:
        entry.write_bytes(entry.read_bytes()[:-9])
    (site / "demo/pdf/a4/kit.pdf").unlink()
    assert build((), content, options).written == ("demo/pdf/a4/kit.pdf",)
    assert tree(site) == before


@pytest.mark.parametrize("name", ["kit", "Rules-GM", "rules-duplex"])
def test_a_sheet_cannot_take_another_pdfs_name(content, options, write_game, name):
    write_game({f"sheets/{name}.yaml": ONE_SHEET["sheets/only.yaml"]})
    with pytest.raises(PlaysheetsError, match=rf"{name}\.yaml"):
        build((), content, options)
        build((), content, replace(options, duplex=True))


def test_an_edition_with_bleed_and_no_cut_outs_outlives_the_next_build(content, options):
    site = build((), content, replace(options, bleed=True)).site
    before = tree(site)
    assert build((), content, replace(options, pdf=False)).removed == ()
    assert tree(site) == before


def test_a_game_whose_files_were_deleted_does_not_come_back(content, options, write_game):
    write_game(ONE_SHEET, "other")
    pages_only = replace(options, pdf=False)
    shutil.rmtree(build(["other"], content, pages_only).site)
    assert_equals_a_clean_build(content, pages_only, ["demo"])


def test_a_kit_without_secret_pages_names_no_secret_sheet(write_game, options):
    plot = "{title: The traitor, secret: true, kit: false, blocks: [text: Ann]}"
    report = build((), write_game({**ONE_SHEET, "sheets/plot.yaml": plot}), options)
    told = {
        file.name: file.secret
        for file in report.pdfs
        if "traitor" in poppler_text(pdf(report.site, file.name))
    }
    assert told == {"plot": True, "gm-booklet": True}


def test_a_lost_record_leaves_no_old_page_in_the_players_site(content, options, write_game):
    write_game(ONE_SHEET, "other")
    players = replace(options, audience="players")
    build((), content, players)
    (players.site / "CNAME").write_text("example.org")
    shutil.rmtree(options.out / ".playsheets")
    edit(content / "demo/sheets/character.yaml", "order: 2", "secret: true")
    report = build(["demo"], content, players)
    for name in ("demo/character.html", "demo/pdf/a4/character.pdf", "other/only.html"):
        assert any(str(players.site / name) in warning.message for warning in report.warnings)
    (players.site / "CNAME").unlink()
    assert_equals_a_clean_build(content, players, ["demo"])


def test_a_first_build_leaves_the_users_own_site_alone(content, options):
    own = [options.site / name for name in ("blog/post.html", "static/app-0123456789ab.js")]
    for path in own:
        path.parent.mkdir(parents=True)
        path.write_text("mine")
    assert build((), content, replace(options, pdf=False)).warnings == ()
    assert all(path.read_text() == "mine" for path in own)


@pytest.mark.parametrize("duplex", [False, True])
def test_each_pdf_asks_for_actual_size_and_the_right_sides(content, options, write_game, duplex):
    deck = "{title: Omens, back: Omen, cards: [Crow, {name: Owl, secret: true}]}"
    write_game({"cards/a.yaml": deck, "cards/b.yaml": "{title: Weather, cards: [Fog]}"})
    report = build((), content, replace(options, duplex=duplex))
    assert {"kit", "booklet", "rules", "cards", "gm-cards"} < {file.name for file in report.pdfs}
    for file in report.pdfs:
        made = read((report.site / file.path).read_bytes())
        is_sideways = made.pages[0].mediabox.width > made.pages[0].mediabox.height
        wanted = "/DuplexFlipShortEdge" if is_sideways else "/DuplexFlipLongEdge"
        assert made.root_object["/ViewerPreferences"] == {
            "/DisplayDocTitle": True,
            "/PrintScaling": "/None",
            "/Duplex": wanted if duplex or "booklet" in file.name else "/Simplex",
        }, file.name


def test_a_game_that_can_no_longer_be_found_does_not_leave_in_silence(content, options, tmp_path):
    elsewhere, pages_only = tmp_path / "elsewhere", replace(options, pdf=False)
    shutil.copytree(content / "demo", elsewhere / "other")
    build(["other"], elsewhere, pages_only)
    (elsewhere / "game.yaml").touch()
    [warning] = build(["demo"], content, pages_only).warnings
    assert "other cannot be read" in warning.message
    assert "not a folder of games" in warning.hint


def test_a_stylesheet_is_checked_before_its_pictures_are_prepared(write_game, options):
    theme = {"theme.yaml": "stylesheet: own.css", "own.css": "h1 { content: url(art.png) }"}
    content = write_game({**GAME, **theme, "art.png": b"no picture"})
    with pytest.raises(PlaysheetsError, match="cannot be read as a picture"):
        build((), content, replace(options, ink_saver=True))
