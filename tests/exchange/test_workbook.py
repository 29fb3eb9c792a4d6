import io
import re
import zipfile
from datetime import date, time

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook

from playsheets.diagnostics import PlaysheetsError


def workbook(merged=(), **sheets):
    book = Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
        for cells in merged:
            sheet.merge_cells(cells)
    content = io.BytesIO()
    book.save(content)
    return content.getvalue()


def edited(content, edit):
    """The workbook with its first sheet's XML changed."""
    result = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(content)) as source,
        zipfile.ZipFile(result, "w", zipfile.ZIP_DEFLATED) as target,
    ):
        for name in source.namelist():
            part = source.read(name)
            target.writestr(name, edit(part) if name.endswith("sheet1.xml") else part)
    return result.getvalue()


def test_each_sheet_is_read_under_its_name(read, outline):
    content = workbook(
        Sky=[["Roll", "Result"], ["1-2", "Fog"], [3.0, 0.5], [4, time(1, 30)]],
        Empty=[],
        Notes=[["Made by Ann"], ["Do not sort"]],
        Sheet3=[["Axe"], [True]],
    )
    assert outline("loot.xlsx", content) == ["d4: 1-2 Fog / 3 0.5 / 4 1:30", "d2: 1 Axe / 2 TRUE"]
    assert [table.title for table in read("loot.xlsx", content)] == ["Sky", "Loot"]
    assert '"Notes" holds no table' in " ".join(read("loot.xlsx", content)[-1].notes)


def test_numbers_keep_their_units_and_a_hidden_sheet_is_pointed_out(read):
    book = Workbook()
    book.create_sheet()
    book.active.sheet_state = "hidden"
    sheet = book.worksheets[0]
    formats = ['0 "gp"', "[$€-407]#,##0;[Red]-0", "#,##0_);(0)", "0\\ \\m"]
    for roll, number_format in enumerate(formats, 1):
        sheet.append([roll, 50])
        sheet.cell(roll, 2).number_format = number_format
    content = io.BytesIO()
    book.save(content)
    (table,) = read("a.xlsx", content.getvalue())
    assert [row.text for row in table.rows] == ["50 gp", "€50", "50", "50 m"]
    assert "sheet is hidden" in " ".join(table.notes)


def test_merged_cells(outline):
    rows = [["Sky"], [1, "Fog"], [2], [3, "Cold"], [None, "rain"]]
    content = workbook(merged=["A1:B1", "B2:B3", "A4:A5"], Sheet1=rows)
    assert outline("a.xlsx", content) == ["d3: 1 Fog / 2 Fog / 3 Cold rain"]


def test_a_date_cell_among_the_rolls_is_refused(refused):
    message = refused("a.xlsx", workbook(Sky=[[1, "Fog"], [date(2025, 2, 4), "Rain"]]))
    assert "a.xlsx:2:1" in message
    assert "cell A2 of Sky" in message
    assert "may have been 2-4" in message


def test_a_formula_gives_its_saved_result_or_is_refused(outline, refused):
    content = workbook(Sky=[[1, "Fog"], ["=A1+1", "Rain"]])
    assert "a.xlsx:2:1: this formula has no saved result" in refused("a.xlsx", content)
    saved = edited(content, lambda xml: re.sub(rb"<v ?/>|<v></v>", b"<v>2</v>", xml))
    assert outline("a.xlsx", saved) == ["d2: 1 Fog / 2 Rain"]


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        (b"<sheetData>", b"<sheetData>" + b" " * 50_000_000, "limit of 40 MB"),
        (b"<sheetData>", b"<sheetData>" + b"<row/>" * 3_000_000, "limit of 500,000 values"),
        (b'<row r="2"', b'<row r="999999999"', "limit of 500,000 values"),
        (b"<worksheet", b'<!DOCTYPE a [<!ENTITY b "c">]><worksheet', "damaged"),
    ],
    ids=["zip bomb", "many rows", "far row", "entities"],
)
def test_a_workbook_that_swells_is_refused(refused, old, new, expected):
    content = edited(workbook(Sky=[[1, "Fog"], [2, "Rain"]]), lambda xml: xml.replace(old, new))
    assert expected in refused("a.xlsx", content)


def test_a_merge_over_the_whole_sheet_costs_nothing(outline):
    content = workbook(merged=["C1:D1"], Sky=[[1, "Fog"], [2, "Rain"]])
    content = edited(content, lambda xml: xml.replace(b"C1:D1", b"C1:XFD1048576"))
    assert outline("a.xlsx", content) == ["d2: 1 Fog / 2 Rain"]


SOUND = workbook(merged=["B1:B2"], Sky=[[1, "Fog"], [2], [3, "Sun"]])


@settings(max_examples=60)
@given(st.integers(0, 1200), st.integers(0, 8), st.text('<>"/=019AZ-: rtvcf', max_size=4))
def test_a_damaged_workbook_gives_tables_or_a_problem(read, start, length, patch):
    content = edited(SOUND, lambda xml: xml[:start] + patch.encode() + xml[start + length :])
    try:
        assert read("a.xlsx", content)
    except PlaysheetsError as error:
        assert str(error).startswith("a.xlsx")
