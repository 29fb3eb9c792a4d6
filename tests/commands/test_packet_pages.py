"""How a packet's own pages come out, on paper and in its index.html."""

from dataclasses import replace
from functools import cache
from itertools import pairwise

import pytest

from packet_samples import FROZEN_CONTENT, GODHOOD, packet
from pdf_samples import page_texts, read
from playsheets.commands.packets.undrawable import with_lines
from playsheets.content.load import load_game
from playsheets.documents.document import PrintOptions
from playsheets.documents.packets.documents import packet_volumes
from playsheets.documents.packets.pages import Origin
from playsheets.documents.packets.slot_index import slot_index
from playsheets.documents.packets.standalone import packet_page
from playsheets.pdf.cache import PdfCache
from playsheets.pdf.engine import render_pdf
from playsheets.pdf.printer import Printer
from playsheets.pdf.workers import Workers
from playsheets.rules.recipes.layout import view_of
from playsheets.rules.recipes.view import Card, Entry, Labelled, PageView, SectionView, View
from sheet_samples import page_pictures, parsed, type_sizes, with_class

ORIGIN = Origin("x", "Seed: x", "https://example.org/lantern/packet.html#seed=x")


@cache
def lantern():
    return load_game("lantern", FROZEN_CONTENT)


@pytest.fixture(scope="module")
def printed(tmp_path_factory):
    cache = PdfCache(tmp_path_factory.mktemp("output"))
    with Workers(1) as workers, Printer(cache, workers) as printer:
        yield lambda volume: printer.start(volume).pdf.result()


def page_of(entries, style="checklist", **options):
    page = PageView("Errands", (SectionView("To do", (Card("", (tuple(entries),)),), style=style),))
    view = View("Errands", (page,), ())
    [file] = packet_volumes(lantern(), view, ORIGIN, PrintOptions(**options)).values()
    return file


def text_heights(pdf):
    heights = {}
    read(pdf.data).pages[0].extract_text(
        visitor_text=lambda text, _, place, *__: heights.setdefault(text.strip(), place[5])
    )
    return heights


def errands(count):
    return [Entry(f"errands.{n}", "", False, text=f"Errand {n}.") for n in range(1, count + 1)]


def test_a_few_lines_too_many_are_set_tighter_and_far_too_many_run_on(printed):
    [section] = page_of(errands(35)).sections
    assert render_pdf(replace(section.document, tighter_stylesheet="")).pages == 2
    tighter, long = printed(page_of(errands(35))), printed(page_of(errands(55)))
    assert (tighter.pages, long.pages) == (1, 2)
    assert "Errand 35." in page_texts(tighter.data)[0]
    assert min(type_sizes(tighter.data)) >= 7.5


def test_only_a_page_that_is_saved_by_it_is_set_tighter():
    sections = (
        SectionView("To do", (Card("", (tuple(errands(n)),)),), style="checklist")
        for n in (3, 35, 55)
    )
    view = View("Errands", tuple(PageView("Errands", (each,)) for each in sections), ())
    [file] = packet_volumes(lantern(), view, ORIGIN, PrintOptions()).values()
    document = file.sections[0].document
    loose, mended = (
        page_pictures(render_pdf(each).data, 1)
        for each in (replace(document, tighter_stylesheet=""), document)
    )
    assert (len(loose), len(mended)) == (5, 4)
    above_the_foot = (0, 0, 210, 275)
    assert mended[0] == loose[0]
    assert mended[2].crop(above_the_foot) == loose[3].crop(above_the_foot)


def test_spare_room_becomes_lines_to_write_on(printed):
    pdf = printed(page_of(errands(1)))
    [picture] = page_pictures(pdf.data, 4)
    last_100_mm = picture.convert("L").crop((400, 4 * 177, 401, 4 * 277)).tobytes()
    edges = pairwise(last_100_mm)
    assert sum(above == 255 > below for above, below in edges) in (12, 13, 14)


def test_scores_stay_on_one_line_in_large_print(printed):
    scores = tuple(Labelled(name, "1") for name in ("Wit", "Grit", "Luck", "Perception"))
    file = page_of([Entry("scores", "At first", False, scores=scores)], "cards", large_print=True)
    pdf = printed(file)
    heights = text_heights(pdf)
    assert heights["Wit"] == pytest.approx(heights["Perception"])
    assert min(type_sizes(pdf.data)) >= 16


def test_the_index_of_slots_merges_rounds():
    paths = [
        "omen",
        "npcs.1.name",
        "npcs.2.name",
        "npcs.2.debts.1",
        "keys.red.door",
        "keys.old.door",
    ]
    assert slot_index([*paths, "keys.old.door", "omen"]) == [
        ("omen", ""),
        ("npcs.1–2", "name, debts.1"),
        ("keys.red/old", "door"),
    ]
    assert slot_index(["spare.maps.1.name", "spare.ropes.1"]) == [
        ("spare", "maps.1 (name), ropes.1")
    ]


def test_on_paper_only_the_gm_has_slot_names_and_only_once_and_a_screen_has_them_all():
    made = packet("lantern seed=x")
    view = view_of(made)
    volumes = packet_volumes(lantern(), view, ORIGIN, PrintOptions())
    gm, players = (parsed(each.sections[0].document.html) for each in volumes.values())
    [index] = with_class(gm, "packet-slots")
    assert "walkers.1–3: home, lamp, debts.1–2" in "".join(index.itertext())
    assert not with_class(gm, "packet-slot") + with_class(players, "packet-slot")
    assert not with_class(players, "packet-slots")
    screen = parsed(packet_page(lantern(), view, ORIGIN, [], b""))
    assert {name.text for name in with_class(screen, "packet-slot")} == set(made.slots)


def test_the_qr_code_is_for_paper_alone():
    view = view_of(packet("lantern seed=x"))
    on_paper = (
        packet_volumes(lantern(), view, ORIGIN, PrintOptions())["gm.pdf"].sections[0].document.html
    )
    assert with_class(parsed(on_paper), "masthead-code")
    assert not with_class(parsed(packet_page(lantern(), view, ORIGIN, [], b"")), "masthead-code")


def test_a_name_that_cannot_be_drawn_is_its_own_seat_with_a_line_only_at_the_end():
    made = packet(f"{GODHOOD} seed=x players=夜,Bo,夜,Di pick=ascension=3")
    view = with_lines(view_of(made), made, "夜")
    titles = [page.title.replace("_" * 12, "_") for page in view.open_pages]
    assert titles == ["Seat 1 _", "Bo", "Seat 3 _", "Di"]
    [world] = [entry for entry in view.gm_pages[0].entries() if entry.slot == "ascension"]
    assert world.text == "Seat 3’s Splinter"


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_scores_stand_beside_their_label(printed, paper):
    view = view_of(packet("phenomenon seed=x"))
    first = View(view.title, (), view.open_pages[:1])
    files = packet_volumes(load_game("phenomenon", None), first, ORIGIN, PrintOptions(paper))
    heights = text_heights(printed(files["packet.pdf"]))
    assert heights["Roles"] == pytest.approx(heights["Enemy"], abs=4)


def test_a_secret_handout_has_a_leaf_to_itself_and_neither_seed_nor_index(printed):
    section = SectionView("To do", (Card("", (tuple(errands(1)),)),))
    pages = [PageView("Whisper", (section,), handout=each) for each in (False, True, True)]
    view = View("Errands", tuple(pages), ())
    [file] = packet_volumes(lantern(), view, ORIGIN, PrintOptions(duplex=True)).values()
    texts = page_texts(printed(file).data)
    assert [bool(text.strip()) for text in texts] == [True, False, True, False, True]
    for words in ("errands.1", "Seed"):
        assert [words in text for text in texts[::2]] == [True, False, False]
