"""What every PDF of the bundled games keeps to."""

import pytest

from pdf_samples import font_names, read
from sheet_samples import type_sizes

VARIANTS = ("--ink-saver", "--large-print", "--duplex", "--base-url", "https://example.org/")


@pytest.fixture(scope="module")
def pdfs(full_site):
    """All but the booklets, whose pages are the sheets made smaller."""
    found = {path: path.read_bytes() for path in full_site.rglob("*.pdf")}
    assert len(found) > 80
    return {path: data for path, data in found.items() if not path.stem.endswith("booklet")}


def field_names(data):
    notes = [note.get_object() for page in read(data).pages for note in page.get("/Annots", [])]
    return [full_name(note) for note in notes if note["/Subtype"] == "/Widget"]


def full_name(field):
    return (*(full_name(field["/Parent"]) if "/Parent" in field else ()), field.get("/T"))


def test_only_packaged_fonts_are_used(pdfs):
    names = {name for data in pdfs.values() for name in font_names(data)}
    assert {name for name in names if not name.startswith("Playsheets")} == set()


def test_no_type_is_under_seven_and_a_half_points(pdfs):
    assert [path for path, data in pdfs.items() if min(type_sizes(data)) < 7.5] == []


def test_each_is_tagged_and_has_a_language_a_title_and_bookmarks(pdfs):
    for path, data in pdfs.items():
        pdf = read(data)
        assert {"/StructTreeRoot", "/Lang", "/Outlines"} <= set(pdf.root_object), path
        assert pdf.xmp_metadata.dc_title, path


def test_no_two_fields_of_a_kit_share_a_name(pdfs):
    kits = [field_names(data) for path, data in pdfs.items() if path.stem.endswith("kit")]
    assert len(kits) == 6
    assert all(len(set(names)) == len(names) > 100 for names in kits)


def test_both_games_print_with_every_variant_at_once(run, tmp_path):
    run("build", "--paper", "letter", *VARIANTS)
    kits = list(tmp_path.glob("output/site/*/pdf/letter/kit-ink-saver-large-print-duplex.pdf"))
    assert len(kits) == 2
    assert min(size for kit in kits for size in type_sizes(kit.read_bytes())) >= 16
