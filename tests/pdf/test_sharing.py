"""A document that several workers print has the pages that one would give it."""

import random
from concurrent.futures import Future
from dataclasses import replace
from itertools import pairwise

import pypdfium2
import pytest

from packet_samples import packet
from pdf_samples import NO_FONT_HAS, page_texts, read, sample, tag_tree
from playsheets.content.load import load_game
from playsheets.diagnostics import PlaysheetsError
from playsheets.documents.document import PrintOptions
from playsheets.documents.packets.documents import packet_volumes
from playsheets.documents.packets.pages import Origin
from playsheets.documents.shares import Cut, Share, shares_of_pages, shares_of_rows
from playsheets.documents.sheets import sheet_document
from playsheets.pdf import tasks
from playsheets.pdf.cache import PdfCache
from playsheets.pdf.parts import Part
from playsheets.pdf.printer import Printer
from playsheets.pdf.sharing import render_shared
from playsheets.pdf.workers import Workers
from playsheets.rules.recipes.layout import view_of

SMALL_PAGES = """
@page { size: 70mm %dmm; margin: 10mm; @bottom-center { content: counter(page); font: 8pt Sample } }
@page :left { margin-left: 16mm }
table { width: 100%%; table-layout: fixed; border-spacing: 0 }
tr { break-inside: avoid }
tbody > :nth-child(3n) { background: #ccc }
tbody > :nth-child(2), tbody > :last-child { break-before: avoid }
"""


class Here:
    """Does the workers' tasks in this process, and notes them."""

    def __init__(self):
        self.done = []

    def submit(self, task, *arguments):
        self.done.append(task.__name__)
        result = Future()
        result.set_result(task(*arguments))
        return result


def pictures(pdf):
    with pypdfium2.PdfDocument(pdf.data) as pages:
        return [page.render(scale=0.7).to_pil().tobytes() for page in pages]


def is_shared(document):
    """Whether the shares were used. Either way, the pages must be the same."""
    workers = Here()
    assert pictures(render_shared(workers, document)) == pictures(tasks.render(document))
    return workers.done[-1] == "bind"


def table(texts, height=70, before="<h1>Omens</h1>", after="<p>The end</p>"):
    rows = "".join(f"<tr><td>{text}</td></tr>" for text in texts)
    body = f"{before}<table><thead><tr><th>Omen</th></tr></thead><tbody>{rows}</tbody></table>"
    return sample(body + after, SMALL_PAGES % height, has_long_table=True)


def roles(tree):
    return [tree] if isinstance(tree, str) else [role for part in tree for role in roles(part)]


@pytest.mark.parametrize("seed", range(5))
def test_even_rows_keep_their_pages_numbers_sides_and_stripes(seed):
    rng = random.Random(seed)
    texts = [f"Omen {n}" + "<br>again" * (seed % 2) for n in range(rng.randrange(70, 110))]
    before = "<h1>Omens</h1>" + "<p>Words</p>" * rng.randrange(12)
    assert is_shared(table(texts, rng.randrange(48, 66), before))


def test_each_row_is_tagged_once_and_the_file_can_go_into_a_kit():
    pdf = render_shared(Here(), table(range(150), 50))
    kit = tasks.bind([Part(tasks.render(sample("<h1>Cover</h1>"))), Part(pdf)], "Kit", "one", False)
    assert roles(tag_tree(pdf.data)).count("TD") == roles(tag_tree(kit.data)).count("TD") == 150
    assert [each.title for each in read(kit.data).outline] == ["Cover", "Omens"]
    assert read(pdf.data).metadata.title == "Sample"


@pytest.mark.parametrize(
    ("changed", "after", "shares_tried"),
    [
        ({20: "A long omen that takes more than one line"}, "", False),
        ({}, "<h2>Portents</h2>", False),
        # Its text is neither the longest nor the shortest, so only layout shows that it wraps.
        (
            {
                **dict.fromkeys(range(9, 15), "WWWWWWW WWWWWW"),
                **dict.fromkeys((30, 31, 32), "iii iii iii iii"),
            },
            "",
            True,
        ),
    ],
)
def test_a_table_that_cannot_be_shared_is_printed_whole(changed, after, shares_tried):
    document = table([changed.get(n, f"Omen {n}") for n in range(90)], 60, after=after)
    assert bool(tasks.table_shares(document)) == shares_tried
    assert not is_shared(document)


def test_a_cut_that_is_one_row_out_is_refused():
    document = table(range(90), 60)
    cut = tasks.table_shares(document)[0].end
    for wrong in (Cut(cut.item - 1, cut.page), Cut(cut.item + 1, cut.page)):
        assert tasks.render_share(document, Share("tbody", 1, None, wrong)) is None


def test_a_fault_in_a_share_is_told_as_in_the_whole():
    document = table([*range(80), NO_FONT_HAS, *range(9)], 60)
    with pytest.raises(PlaysheetsError, match="a character that no font has"):
        render_shared(Here(), document)


@pytest.mark.parametrize("too_long", [None, 0, 3, 8])
def test_a_page_that_runs_over_in_any_share_renumbers_the_rest(too_long):
    lines = (20 if number == too_long else 2 for number in range(9))
    body = "".join(f'<div class="new-page">{"<p>Line</p>" * count}</div>' for count in lines)
    document = sample(body, SMALL_PAGES % 80, shares=shares_of_pages(9))
    assert is_shared(document) == (too_long is None)


def test_shares_meet_end_to_end_and_none_is_empty():
    rng = random.Random(1)
    for _ in range(500):
        on_each = rng.randrange(1, 60)
        rows, on_first = rng.randrange(8 * on_each, 300 * on_each), rng.randrange(on_each) + 1
        shares = shares_of_rows(rows, 1, on_first, on_each)
        assert shares[0].start is shares[-1].end is None
        assert all(one.end == other.start for one, other in pairwise(shares))
        items = [0, *(share.end.item for share in shares[:-1]), rows]
        assert all(end - start >= 2 * on_each for start, end in pairwise(items))


def names(write_game, count=330, **files):
    rows = "".join(f"  - Name {n}\n" for n in range(count))
    sheet = "title: Names\nblocks:\n  - table: names\n    columns: 1\n"
    game = {
        "game.yaml": "format: 1\ntitle: Demo\n",
        "tables/names.yaml": f"title: Names\nrows:\n{rows}",
    }
    return load_game("demo", write_game({**game, "sheets/list.yaml": sheet, **files}))


def test_a_games_long_table_is_shared(write_game):
    document = sheet_document(names(write_game, 400), "list", PrintOptions("letter"))
    assert document.has_long_table and is_shared(document)


def test_a_short_table_is_not_tried_nor_one_whose_styles_count_pages(write_game):
    assert not sheet_document(names(write_game, 100), "list", PrintOptions()).has_long_table
    css = "@page { @top-right { content: counter(pages) } }"
    game = names(write_game, **{"theme.yaml": "stylesheet: own.css\n", "own.css": css})
    assert not sheet_document(game, "list", PrintOptions()).has_long_table


def test_the_gms_pages_of_a_packet_are_the_same_from_real_workers(tmp_path):
    """On Letter, where one of them has to be set tighter."""
    game, view = (
        load_game("splintered-godhood", None),
        view_of(packet("splintered-godhood seed=s2 players=5")),
    )
    origin = Origin("x", "Seed: x", "https://example.org/packet.html#seed=x")
    volume = packet_volumes(game, view, origin, PrintOptions("letter"), in_shares=True)["gm.pdf"]
    with Workers(2) as workers, Printer(PdfCache(tmp_path), workers) as printer:
        job = printer.start(volume)
        whole = tasks.render(replace(volume.sections[0].document, shares=()))
        shared = job.pdf.result()
    assert tasks.render(replace(volume.sections[0].document, tighter_stylesheet="")).pages > 11
    assert roles(tag_tree(shared.data)).count("Part") == 3
    assert (pictures(shared), page_texts(shared.data)) == (pictures(whole), page_texts(whole.data))
    titles = [
        [b.title for b in read(p.data).outline if hasattr(b, "title")] for p in (shared, whole)
    ]
    assert titles[0] == titles[1]
