"""Sheets, games and templates with values that no author means. Each ends in a result or a message with its place."""

import io
import zipfile

import pytest

from builder.engines.native.house_rules.amendments import Place
from builder.engines.native.reading.game_files import read_game
from builder.engines.native.spreadsheets.reading.reader import read_units
from builder.model.card import Rule
from builder.model.errors import SortieError
from builder.printing.templates import Templates
from builder.storage.files import decode_text
from builder.workflows.games.own import installing, spreadsheets
from tests.house import TINY_GAME, ruled_with, workbook, write_game

ROWS = [["Name", "Cost", "Might"], ["Grunt", 10, 7]]
SHEET = "xl/worksheets/sheet1.xml"


def units_of(data):
    return read_units(spreadsheets.layouts_in(data, "units")[0], spreadsheets.vocabulary())


def edited_workbook(good, bad, packing=zipfile.ZIP_DEFLATED):
    packed = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(workbook(ROWS))) as source, zipfile.ZipFile(packed, "w", packing) as archive:
        for name in source.namelist():
            archive.writestr(name, source.read(name).replace(good, bad) if name == SHEET else source.read(name))
    return packed.getvalue()


@pytest.mark.parametrize(
    "extra",
    [
        b'<mergeCells><mergeCell ref="D1:XFD1048576"/></mergeCells>',
        b'<mergeCells><mergeCell ref="D:Z"/></mergeCells>',
        b'<hyperlinks><hyperlink ref="A1:XFD1048576" location="A1"/></hyperlinks>',
    ],
)
def test_a_range_over_the_whole_sheet_is_refused_before_its_cells_are_made(extra):
    with pytest.raises(SortieError, match="more than the limit of 1,000,000 cells"):
        units_of(edited_workbook(b"</sheetData>", b"</sheetData>" + extra))


def test_a_whole_row_may_be_merged():
    merged = b'</sheetData><mergeCells><mergeCell ref="A9:XFD9"/></mergeCells>'
    assert [row.name for row in units_of(edited_workbook(b"</sheetData>", merged)).rows] == ["Grunt"]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (edited_workbook(b"<v>7</v>", b"<v>1e999</v>"), "line 2: Might of Grunt: '#NUM!' is too large a number"),
        (edited_workbook(b"<v>7</v>", b"<v>" + b"9" * 400 + b"</v>"), "line 2: Might of Grunt: '#NUM!' is too large"),
        (edited_workbook(b'r="C2"', b'r="XFD2"'), "line 2: has more than the limit of 500 columns"),
        (edited_workbook(b"", b"", zipfile.ZIP_BZIP2), "is not an .xlsx or .ods workbook"),
        (b"Name,Cost\nGrunt,10" + b"," * 600 + b"x", "line 2: has more than the limit of 500 columns"),
        (b"Name,Cost\n" + b"a,1\n" * 300_000, "more than the limit of 200,000 lines"),
        (b"Name,Cost\n" + b"x" * 3000 + b",10", "line 2: the name of a unit, faction or ability is over the limit"),
        (b"Name,Cost,Abilities\nGrunt,10," + b"a|" * 300, "line 2: this unit has more than the limit of 200 abilities"),
        (b"Name,Cost,Lore\nGrunt,10," + b"x" * 200_000, "line 2: a cell is longer than the limit of 131,072"),
    ],
    ids=["infinite", "long number", "far cell", "bzip2", "columns", "lines", "name", "abilities", "cell"],
)
def test_a_sheet_past_a_limit_is_refused(data, message):
    with pytest.raises(SortieError, match=message):
        units_of(data)


@pytest.mark.parametrize(
    "text",
    ["Name,Cost" + "," * 16_000 + "\nGrunt,10" + "," * 16_000, "Name,Cost\nGrunt,10\n" + ",\n" * 300_000],
    ids=["columns", "rows"],
)
def test_cells_that_were_only_formatted_count_towards_no_limit(text):
    assert [(row.name, row.cost) for row in units_of(text.encode()).rows] == [("Grunt", 10)]


def test_long_runs_of_one_character_are_read():
    assert decode_text(b"\r" * 500_000 + b"a\r\r\nb") == "\n" * 500_000 + "a\nb"
    sheet = units_of(b"Name,Cost,Lore\nGrunt,10," + b"x" * 100_000 + b"\nCaf\xe9,5,x")
    assert "'Café' looks wrong" in sheet.notices[0]


def test_an_ability_with_a_colon_and_no_name_is_named_by_its_words():
    assert units_of(b"Name,Cost,Abilities\nGrunt,10,Slow| : Stubborn").rows[0].abilities == (
        Rule("Slow"),
        Rule("Stubborn"),
    )


def test_thousands_of_abilities_of_one_name_get_ids_of_their_own(library):
    sheet = units_of(("Name,Cost,Abilities\n" + "".join(f"U{n},1,Special: {n}\n" for n in range(2000))).encode())
    ids = list(installing.plan_sheet(sheet, "Many", library).game.abilities)
    assert (ids[:3], len(ids)) == (["special", "special-2", "special-3"], 2000)


@pytest.mark.parametrize(
    ("good", "bad", "message"),
    [
        ("name: Grunt", f"name: {'x' * 3000}", "line 8: name: is longer than the limit of 2,000 characters"),
        ("cost: 10", f"weapons: [{'axe, ' * 300}]", "line 8: weapons: more than the limit of 200"),
        ("cost: 10", "slots: [kit, kit]", "line 8: slots: a slot is listed twice"),
        ("{name: Axe}", "{name: ''}", "line 10: name: must not be empty"),
        ("{label: Might}", ", ".join(f"{{label: S{n}}}" for n in range(300)), "line 3: stats: more than the limit"),
    ],
    ids=["name", "weapons", "slots", "no name", "stats"],
)
def test_a_game_past_a_limit_is_refused(good, bad, message, home):
    text = TINY_GAME + "weapons: {axe: {name: Axe}}\nslots: {kit: {name: Kit, options: [axe]}}\n"
    with pytest.raises(SortieError, match=message):
        read_game(write_game(home, text.replace(good, bad)).parent)


def test_a_unit_cannot_repeat_a_long_text_into_a_book(home):
    text = TINY_GAME.replace("cost: 10", f"abilities: [{'lore, ' * 100}]")
    with pytest.raises(SortieError, match="line 8: grunt: its card would say more than the limit"):
        read_game(write_game(home, f"{text}abilities: {{lore: {{name: Lore, text: {'x' * 10_000}}}}}").parent)


def test_nor_can_a_workbook():
    with pytest.raises(SortieError, match="more than the limit of 20,000,000 characters"):
        units_of(workbook([ROWS[0], *[["Grunt", 10, "x" * 30_000]] * 700]))


def test_the_editor_takes_no_name_that_could_not_be_read_back():
    with pytest.raises(SortieError, match="at most 2,000 characters"):
        ruled_with("starcraft", (Place("units", "terran/marine", "name"), "x" * 3000))


@pytest.mark.parametrize(
    ("kind", "text", "message"),
    [
        ("cards", "blocks:\n" + "- {show: rules}\n" * 50, "line 1: blocks: more than the limit of 40"),
        ("cards", f"blocks:\n- {{show: line, text: '{'{HP}' * 9000}'}}", "longer than the limit of 20,000 characters"),
        ("counters", "counters:\n" + "- {title: A, each: army, lines: a}\n" * 50, "more than the limit of 40"),
        ("counters", "counters:\n- {title: A, each: army, lines: a,\n  copies: 999}", "line 3: copies: must be from 1"),
        ("counters", "counters:\n- {title: A, each: damage, lines: a, values: [0]}", "line 2: values: must each be 1"),
        ("counters", "counters:\n- {title: A, each: army, lines: a, colour: red}", "line 2: colour: expected a colour"),
    ],
    ids=["blocks", "length", "counters", "copies", "values", "colour"],
)
def test_a_template_past_a_limit_is_refused(kind, text, message, tmp_path):
    (tmp_path / kind).mkdir()
    (tmp_path / kind / "mine.yaml").write_text(text)
    templates = Templates(tmp_path)
    with pytest.raises(SortieError, match=message):
        (templates.card if kind == "cards" else templates.counters)("mine")
