import io
import zipfile
from decimal import Decimal

import openpyxl
import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.comments import Comment
from openpyxl.styles import Font

from builder.model.errors import SortieError
from builder.storage.spreadsheets.number_formats import formatted
from builder.storage.spreadsheets.sheets import read_sheets
from tests.clubs import faults_of, sheet_of
from tests.house import workbook

ACCOUNTING = '_(* #,##0_);_(* \\(#,##0\\);_(* "-"??_);_(@_)'


def packed(parts):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, contents in parts.items():
            archive.writestr(name, contents)
    return data.getvalue()


def open_document(rows):
    spaces = " ".join(
        f'xmlns:{part}="urn:oasis:names:tc:opendocument:xmlns:{part}:1.0"' for part in ("office", "table", "text")
    )
    body = f'<office:body><office:spreadsheet><table:table table:name="A">{rows}</table:table></office:spreadsheet>'
    return packed({"mimetype": "", "content.xml": f"<office:document {spaces}>{body}</office:body></office:document>"})


def row(*cells, repeats=1):
    return f'<table:table-row table:number-rows-repeated="{repeats}">{"".join(cells)}</table:table-row>'


def cell(text, attributes=""):
    return f"<table:table-cell {attributes}><text:p>{text}</text:p></table:table-cell>"


def number(value, text):
    return cell(text, f'office:value-type="float" office:value="{value}"')


@pytest.mark.parametrize(
    ("value", "number_format", "shown"),
    [
        (0, ACCOUNTING, "-"),
        (2, ACCOUNTING, "2"),
        (3, '[=0]"-";0"+"', "3+"),
        (0, '[=0]"-";0"+"', "-"),
        (7, '[>6]"none";[<2]"always";0"+"', "none"),
        (4, '[>6]"none";[<2]"always";0"+"', "4+"),
        (2, '0";"', "2;"),
        (0, "0;-0;;", "0"),
    ],
)
def test_a_number_is_shown_by_the_section_of_its_format_that_applies(value, number_format, shown):
    assert formatted(Decimal(value), number_format) == shown


def test_a_cost_of_nothing_that_is_shown_as_a_dash_is_still_known():
    data = workbook([["Name", "Cost"], ["Pet", 0]], lambda sheet: setattr(sheet["B2"], "number_format", ACCOUNTING))
    assert sheet_of(data).rows[0].cost == 0


def test_a_strict_workbook_is_read():
    usual = workbook([["Name", "Cost"], ["Grunt", 5]])
    with zipfile.ZipFile(io.BytesIO(usual)) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    for kind in (b"spreadsheetml", b"officeDocument"):
        old, new = b"http://schemas.openxmlformats.org/%s/2006/" % kind, b"http://purl.oclc.org/ooxml/%s/" % kind
        parts = {name: contents.replace(old, new) for name, contents in parts.items()}
    assert read_sheets(packed(parts), "strict") == read_sheets(usual, "usual")


def test_an_open_document_is_read_as_shown_but_never_rounded():
    rows = (
        row(cell("Reds", 'table:number-rows-spanned="2"'), number(2.5, "3"), number(4, "4+"), number(1200, "1.200"))
        + row("<table:covered-table-cell/>", cell("a<text:s/>b", 'table:number-columns-repeated="2"'))
        + row('<table:table-cell table:number-columns-repeated="16000"/>', repeats=1_000_000)
        + row(cell("10-Feb", 'office:value-type="date"'))
    )
    [sheet] = read_sheets(open_document(rows), "units.ods")
    assert [each.cells for each in sheet.rows[:2]] == [("Reds", "2.5", "4+", "1200"), ("Reds", "a b", "a b")]
    assert (sheet.rows[2].line, "is a date" in sheet.rows[2].faults[0][1]) == (1_000_003, True)


@pytest.mark.parametrize(
    ("rows", "cause"), [(row(cell("x"), repeats=10**9), "limit of 1,000,000 cells"), ("<oops>", "is damaged")]
)
def test_a_vast_or_damaged_open_document_is_refused(rows, cause):
    with pytest.raises(SortieError, match=cause):
        read_sheets(open_document(rows), "units.ods")


def test_a_sheet_that_is_too_wide_is_told_the_limit():
    assert faults_of("Name,Cost," + "s," * 600 + "\nA,1") == ["club, line 1: has more than the limit of 500 columns"]


def test_an_open_document_keeps_digits_that_are_not_the_cells_value():
    unshown = '<table:table-cell office:value-type="string" office:string-value="Orc"/>'
    cells = unshown, number(1500, "1.5k"), number(0, "Err:502"), number(2.5, '3"'), number(1200, "£1,200.00")
    [sheet] = read_sheets(open_document(row(*cells)), "units.ods", "")
    assert sheet.rows[0].cells == ("Orc", "1.5k", "Err:502", '2.5"', "£1200")


def test_comments_on_cells_are_named_as_left_out():
    book, saved = openpyxl.load_workbook(io.BytesIO(workbook([["Name", "Cost"], ["Mob", 5]]))), io.BytesIO()
    book.active["B2"].comment = Comment("For each model", "")
    book.save(saved)
    remarked = cell("5").replace("<text:p>", "<office:annotation><text:p>Each</text:p></office:annotation><text:p>")
    for data in (saved.getvalue(), open_document(row(cell("Name"), cell("Cost")) + row(cell("Mob"), remarked))):
        assert sheet_of(data).notices == ("Comments on cells, such as in row 2, are left out.",)


def test_a_struck_row_is_left_out_and_a_struck_cell_is_in_doubt():
    def strike(sheet):
        sheet["A3"].font = sheet["B3"].font = Font(strike=True)
        sheet["C4"] = CellRichText(TextBlock(InlineFont(strike=True), "Horse +5; "), "Hat +1")

    rows = [["Name", "Cost", "Options"], ["Mob", 5], ["Ogre", 9], ["Boss", 7]]
    [sheet] = read_sheets(workbook(rows, strike), "club", "")
    assert ([each.cell(0) for each in sheet.rows], "Row 3" in sheet.notices[0]) == (["Name", "Mob", "Boss"], True)
    assert "is partly struck through" in faults_of(workbook(rows, strike))[0]


def test_so_is_a_struck_row_of_an_open_document():
    style = (
        '<style:style xmlns:style="urn:oasis:names:tc:opendocument:xmlns:style:1.0" style:name="gone">'
        '<style:text-properties style:text-line-through-style="solid"/></style:style>'
    )
    rows = row(cell("Mob")) + row(cell("Ogre", 'table:style-name="gone"'))
    [sheet] = read_sheets(open_document(style + rows), "club", "")
    assert [each.cells for each in sheet.rows] == [("Mob",)]
