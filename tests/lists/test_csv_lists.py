import csv
import io

import pytest

from builder.workflows.sharing.exporting import export_text
from tests.armies import army_of
from tests.house import csv_text, workbook
from tests.sharing import opened, refusal, unit_names

ARMY = army_of("starmarines", "norx/lineman", "norx/qtrback", name="Scrum, with “quotes”")


def exported_rows():
    return list(csv.reader(io.StringIO(export_text(ARMY, "csv"))))


@pytest.mark.parametrize(
    "save",
    [
        lambda rows: csv_text(rows, ";").encode("cp1252"),
        lambda rows: csv_text(rows, "\t").encode("utf-16"),
        lambda rows: csv_text([row[::-1] for row in rows], quoting=csv.QUOTE_ALL),
        lambda rows: csv_text([*rows, [], ["", "Total", "", "", "55"]]),
        lambda rows: f"```csv\n{csv_text(rows)}```\n",
        workbook,
    ],
)
def test_a_sheet_saved_again_by_a_spreadsheet(save):
    read = opened(save(exported_rows()))
    assert read.army.roster == ARMY.roster
    assert [notice for notice in read.notices if "not Unicode" not in notice] == []


def test_a_sheet_made_by_hand():
    assert unit_names("Qty;Name;Cost\n2;zealots;42\n1;Reaver;27\n") == ["Zealot", "Zealot", "Reaver"]


def test_a_changed_stat_is_reported():
    [notice] = opened(export_text(ARMY, "csv").replace("Aim=+1", "Aim=+3")).notices
    assert notice == "Line 3: the list says Aim +3 for Qtrback, which has +1."


def test_a_sheet_that_lost_its_end_gives_itself_away():
    text = export_text(ARMY, "csv")
    assert "cut short" in refusal(text[: text.rindex("Qtrback") + 7])
    assert "says 55 in all" in opened(text[: text.rindex("Q1")]).notices[0]
    assert "no rows" in refusal(text[: text.index("L1")])


@pytest.mark.parametrize("tag", ["C1", ""])
def test_an_entry_named_after_another_unit_stays_what_it_is(tag):
    [card] = opened(f"Tag,Unit,Name,Points\n{tag},Marine Commander,Marine,22").army.cards
    assert (card.unit_name, card.custom_name) == ("Marine Commander", "Marine")


def test_an_unknown_unit_in_a_sheet_is_named_and_not_its_price(sortie, tmp_path):
    (tmp_path / "list.csv").write_text("Name,Cost\nMarine,20\nKnight,9\n")
    assert "line 3: Starcraft has no unit called 'Knight'" in sortie("check", tmp_path / "list.csv").err


@pytest.mark.parametrize(
    ("name", "cell"), [("Mar 3", '"Mar 3"'), ("5 pm", '"5 pm"'), ("1E3", '"1E3"'), ("Marine 3",) * 2]
)
def test_a_name_that_a_spreadsheet_would_convert_is_quoted(name, cell):
    text = export_text(opened(f'Game: Starcraft\nMarine "{name}"').army, "csv")
    assert next(csv.DictReader(io.StringIO(text)))["Name"] == cell
    read = opened(text)
    assert (read.army.cards[0].name, read.notices) == (name, ())


def test_a_name_that_a_spreadsheet_has_converted_is_remarked_on():
    [notice] = opened("Tag,Unit,Name,Game\nM1,Marine,05:00:00 PM,Starcraft").notices
    assert "a spreadsheet may have turned this entry's name into '05:00:00 PM'" in notice


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("1,Marine,#DIV/0!", "the Points cell holds the spreadsheet's error #DIV/0!"),
        ("some,Marine,20", "the Count cell should hold a number, not 'some'"),
        ("999999999999,Marine,20", "an army holds at most 5,000 entries"),
    ],
)
def test_a_cell_that_is_no_number_is_named(row, cause):
    assert f"line 2: {cause}" in refusal(f"Count,Unit,Points\n{row}")
