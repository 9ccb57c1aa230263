import csv
import datetime
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from builder.engines.native.spreadsheets.reading.reader import read_units
from builder.model.card import Rule
from builder.model.errors import SortieError
from builder.workflows.games.own.spreadsheets import layouts_in, vocabulary
from tests.house import IRONFALL, csv_text, ironfall_rows, workbook

ROWS = ironfall_rows()


def read(data, encoding=""):
    data = data.encode() if isinstance(data, str) else data
    return read_units(layouts_in(data, "units.csv", encoding)[0], vocabulary())


def refusal(data):
    with pytest.raises(SortieError) as caught:
        read(data)
    return str(caught.value)


def test_the_sample_is_read_as_written():
    sheet = read(IRONFALL.read_bytes())
    captain, rifleman = sheet.rows[:2]
    assert (len(sheet.rows), sheet.notices) == (30, ())
    assert captain.stats == {"Move": '6"', "Shoot": "+3", "Damage": "2-3", "Save": "4+", "Wounds": "4"}
    assert captain.abilities == (
        Rule("Rally", 'Friends within 6" may reroll morale.'),
        Rule("Duellist", "Strikes first."),
    )
    assert (rifleman.name, rifleman.faction, rifleman.cost) == ("Rifleman", "Free Companies", Decimal("7.5"))


def with_cells(change):
    return [ROWS[0], *([change(cell) for cell in row] for row in ROWS[1:])]


def typed(cell):
    return float(cell) if cell.replace(".", "").isdigit() else cell or None


RESAVED = {
    "semicolons and decimal commas": csv_text(with_cells(lambda cell: cell.replace(".5", ",5")), ";"),
    "quoted decimal commas": csv_text(with_cells(lambda cell: cell.replace(".5", ",5"))),
    "half signs": csv_text(with_cells(lambda cell: cell.replace(".5", "½"))),
    "tabs in UTF-16": csv_text(ROWS, "\t").encode("utf-16"),
    "tabs without quoting": "\n".join("\t".join(row) for row in ROWS),
    "a declared separator": "sep=;\r\n" + csv_text(ROWS, ";"),
    "Windows-1252": csv_text(ROWS).encode("cp1252"),
    "a mark and old Mac line ends": csv_text(ROWS, lineterminator="\r").encode("utf-8-sig"),
    "everything quoted": csv_text(ROWS, quoting=csv.QUOTE_ALL),
    "a title and empty rows": csv_text([["Ironfall, 2nd edition"], [], [""] * 9, *ROWS[:5], [""] * 9, *ROWS[5:], []]),
    "an empty column on each side": csv_text([["", *row, ""] for row in ROWS]),
    "the header repeated": csv_text([*ROWS[:11], ROWS[0], *ROWS[11:]]),
    "a total": csv_text([*ROWS, ["Deep Hive", "Total", "153.5", *[""] * 6], ["Sum", "", "484.5"]]),
    "other capitals": csv_text([["FACTION", " name ", "Pts.", *ROWS[0][3:8], "abilities"], *ROWS[1:]]),
    "abilities on lines": csv_text(with_cells(lambda cell: cell.replace("|", "\r\n"))),
    "guarded cells": csv_text(with_cells(lambda cell: f'="{cell}"' if "-" in cell[1:2] else cell.replace("+3", "'+3"))),
    "whole numbers with a point": csv_text([ROWS[0], *([*row[:7], f"{row[7]}.0", row[8]] for row in ROWS[1:])]),
    "factions written once": csv_text([[row[0] * (i in (0, 1, 11, 21)), *row[1:]] for i, row in enumerate(ROWS)]),
    "a workbook": workbook(with_cells(typed)),
    "a workbook with a title": workbook([["Ironfall"], [], *ROWS], lambda sheet: sheet.merge_cells("A1:I1")),
    "merged factions": workbook(ROWS, lambda sheet: sheet.merge_cells("A2:A11")),
    "notes before the sheet": workbook(ROWS, lambda sheet: sheet.parent.create_sheet("Notes", 0).append(["Hello"])),
    "a stray format in the last row": workbook(ROWS, lambda sheet: setattr(sheet["Z1048576"], "number_format", "0")),
}


@pytest.mark.parametrize("way", RESAVED)
def test_however_it_is_saved_the_units_are_the_same(way):
    assert read(RESAVED[way]).rows == read(IRONFALL.read_bytes()).rows


@pytest.mark.parametrize(
    ("text", "cost"),
    [("12 pts", 12), ("½", "0.5"), ("2 1/2", "2.5"), ("1 250", 1250), ("1.250,5", "1250.5"), ("2,4E+01", 24), ("0", 0)],
)
def test_costs_as_people_write_them(text, cost):
    assert read(f"Name;Cost\nGrunt;{text}").rows[0].cost == Decimal(cost)


def test_a_cost_that_could_be_a_thousand_times_larger_is_refused_unless_the_column_settles_it():
    assert "line 2: Cost of Titan: '1.250' could be 1250 or a fraction" in refusal("Name;Cost\nTitan;1.250")
    assert "could be 1250" in refusal('Name,Cost\nTitan,"1,250"')
    assert read("Name;Cost\nTitan;1.250\nGrunt;7,5").rows[0].cost == 1250


@pytest.mark.parametrize(
    "date", ["02-Mar", "3-Feb", "02. Mrz", "Feb-03", "2025-02-03", "2/3/2025", "03.02.2025", "45691"]
)
def test_a_stat_that_became_a_date_is_refused(date):
    message = refusal(f"Name;Cost;Damage\nGrunt;5;4-6\nBoss;9;{date}")
    assert message.startswith(f"units.csv, line 3: Damage of Boss: '{date}' is a date")


@pytest.mark.parametrize("stat", ["6/12/24", "2-3", "1/2", "2 marines", "D6+1", "3 (4)", "2,5", "007", "~", "no"])
def test_stats_that_only_resemble_something_else_are_kept(stat):
    assert read(f"Name;Cost;Range\nGrunt;5;{stat}").rows[0].stats == {"Range": stat}


@pytest.mark.parametrize(
    ("value", "cause"),
    [(datetime.date(2025, 2, 3), "is a date"), ("=1+1", "no saved result"), ("#REF!", "a formula's error")],
)
def test_a_workbook_cell_that_cannot_be_trusted_is_refused(value, cause):
    assert cause in refusal(workbook([["Name", "Cost", "Damage"], ["Grunt", 5, value]]))


@pytest.mark.parametrize(
    ("value", "number_format", "shown"),
    [
        (8, "+0;-0;0", "+8"),
        (-1, "+0;-0;0", "-1"),
        (6, '0\\"', '6"'),
        (4, '0"+"', "4+"),
        (0.25, "0%", "25%"),
        (2.5, "0", "2.5"),
        (2, "0.00", "2.00"),
        (1.5, "# ?/?", "1 1/2"),
        (0.1 + 0.2, "General", "0.3"),
        (1200, "#,##0", "1200"),
    ],
)
def test_a_workbook_number_keeps_what_its_format_means(value, number_format, shown):
    rows = [["Name", "Cost", "Stat"], ["Grunt", 5, value]]
    data = workbook(rows, lambda sheet: setattr(sheet["C2"], "number_format", number_format))
    assert read(data).rows[0].stats == {"Stat": shown}


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ("", "units.csv: is empty"),
        ("Name,Move\nGrunt,6", "line 1: no column is headed Cost"),
        ("Name,Cost\n", "has 0 units"),
        ("Name,Cost,Move,Move\nGrunt,5,6,7", "two columns are headed 'Move'"),
        ("Name,Cost,Move\nGrunt,7,5,6", "line 2: has 4 cells, but the header has 3"),
        ("Name,Cost,Move,Abilities\nBoss,9,6,\nGrunt,7,5,6,", "line 3: has 5 cells"),
        ('Name,Cost\n"Grunt,5\nBoss,9', "line 2: a cell starts with a quote"),
        ("Name,Cost,Move\n,5,6", "line 2: this row has no name"),
        ("Name,Cost\nGrunt,lots", "line 2: Cost of Grunt: 'lots' is not a price"),
        ("Name,Cost\nGrunt,-5", "is not a price"),
        ("Name,Cost\nСолдат,5".encode("cp1251"), "line 2: is in neither Unicode nor a Western encoding"),
        (b"\xd0\xcf\x11\xe0" + bytes(40), "old .xls"),
        (workbook(ROWS)[:900], "is damaged"),
    ],
    ids=lambda value: "" if isinstance(value, bytes) else None,
)
def test_what_cannot_be_read_says_where_and_why(data, message):
    assert message in refusal(data)


def test_another_encoding_can_be_named():
    assert read("Name,Cost\nСолдат,5".encode("cp1251"), "cp1251").rows[0].name == "Солдат"


def test_every_guess_is_reported():
    sheet = read("Name,Cost,Points,,Move\nTroops,,,,\nGrunt,,3,old,6\nBoss,9,4\n")
    assert [(row.name, row.cost) for row in sheet.rows] == [("Grunt", None), ("Boss", 9)]
    assert set(sheet.notices) == {
        "Line 1: 'Cost' is the price, so 'Points' is a stat.",
        "Line 2: left out, since only one cell is filled.",
        "Line 3: cells under no heading are left out.",
        "Line 3: no cost, so the price is unknown.",
        "Line 4: fewer cells than the header, so the last columns are empty.",
    }
    assert "If 'Éclaireur' looks wrong" in read(RESAVED["Windows-1252"]).notices[0]


@given(st.text(alphabet='Name,Cost;\t"\n\r=|:1.5 é', max_size=60))
def test_any_text_below_a_header_gives_named_units_or_a_message(text):
    try:
        rows = read(f"Name,Cost,Abilities\n{text}").rows
    except SortieError as error:
        rows = [error]
    assert all(row.file == "units.csv" if isinstance(row, SortieError) else row.name for row in rows)
