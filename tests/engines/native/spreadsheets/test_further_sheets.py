"""Workbooks whose sheets and columns have names of their authors' own."""

import pytest

from builder.engines.native.army_rules.wording import army_rule_lines
from builder.engines.native.spreadsheets.layout.tables import rewordings_for, tables_of
from builder.engines.native.spreadsheets.reading.reader import read_tables, read_units
from builder.storage.spreadsheets.workbooks import workbook_bytes
from builder.workflows.games.own.spreadsheets import layouts_in, vocabulary
from tests.clubs import club_army, faults_of, game_of, messages, sheet_of

ROLL = [
    ["Banner", "Name", "Rank", "Min", "Max", "Shells each", "Nip", "Holds", "Tricks"],
    ["Reeds", "Vole", "Chief", "1", "1", "20", "4", "Pin", "Squeak"],
    ["Reeds", "Newts", "Folk", "4", "8", "3", "2", "Twig", ""],
    ["Reeds", "Toads", "Folk", "2", "4", "5", "3", "Twig", ""],
    ["Rocks", "Crab", "Chief", "1", "1", "25", "5", "Pin", "Squeak"],
    ["Rocks", "Shrimps", "Folk", "5", "9", "2", "1", "Twig", ""],
    ["Rocks", "Limpets", "Folk", "3", "3", "4", "1", "Twig", ""],
]
STALL = [
    ["Item", "Price", "Who can have it", "Remarks"],
    ["Cloak", "4", "Any Chief", "Hides at night"],
    ["Berries", "1 a head", "Folk", "Whole group"],
    ["Sling", "2", "Newts, Shrimps", "Instead of twig. Up to 2 per group"],
]
KIT = [
    ["Thing", "Reach", "Hurt"],
    ["Pin", "1", "2"],
    ["Twig", "1", "1"],
    ["Sling", "9", "1"],
    [],
    ["Trick", "Meaning"],
    ["Squeak", "Rallies."],
]
LORE = [
    ["No.", "How we play"],
    ["1", "Pick one faction."],
    ["2", "Take exactly one Chief."],
    ["3", "Chiefs are unique."],
]


def test_each_sheet_and_column_is_known_by_what_it_holds():
    game = game_of({"Lore": LORE, "Stall": STALL, "Roll": ROLL, "Kit list": KIT})
    assert [each.name for each in game.factions.values()] == ["Reeds", "Rocks"]
    assert army_rule_lines(game) == ["Chief: exactly 1."]
    army = club_army(game, ("Vole", None, "Cloak"), ("Newts", 5, "Berries", "Sling", "Sling"))
    assert ([card.cost for card in army.cards], messages(army)) == ([24, 24], [])
    assert {row.name: row.count for row in army.cards[1].profiles} == {"Twig": 3, "Sling": 2}
    assert {("Squeak", "Rallies."), ("Cloak", "Hides at night")} <= {
        (each.name, each.text) for each in army.cards[0].rules
    }
    assert [unit.name for unit in game.units.values() if unit.limit] == ["Vole", "Crab"]


@pytest.mark.parametrize("row", [["Hat", "1", "Tall folk", ""], ["Hat", "1", "Newts", "Only at weekends"]])
def test_an_option_whose_takers_or_terms_are_not_understood_is_in_doubt(row):
    sheets = {"Roll": ROLL, "Stall": [*STALL[:1], row]}
    [fault] = faults_of(sheets)
    assert "sheet 'Stall', line 2" in fault
    noted = read_units(layouts_in(workbook_bytes(sheets), "club")[0], vocabulary(), keep_unknown=True)
    assert noted.rows[1].unread


def test_priced_gear_that_nobody_can_take_is_named():
    sheet = sheet_of({"Roll": ROLL, "Gear": [["Name", "Cost"], ["Lamp", "3"]]})
    assert "No unit can take Lamp, since none has it among its options." in sheet.notices


def test_a_cost_that_may_be_for_one_model_is_asked_about():
    assert "may be meant for each model" in sheet_of("Name,Cost,Models\nMob,6,4-10").left_out[0]
    assert sheet_of("Name,Cost (per unit),Models\nMob,6,4-10").left_out == ()
    assert sheet_of("Costs are for one model and include weapons.\nName,Cost,Models\nMob,6,4-10").rows[0].cost == 24


def test_an_army_rule_among_the_abilities_is_not_lost():
    rows = [["Name", "Text"], ["Squeak", "Rallies."], ["Repeats", "No more than two of the same unit."]]
    game = game_of({"Roll": ROLL, "Glossary": [*rows, ["Head count", "Your army must not be painted pink."]]})
    assert {unit.limit for unit in game.units.values()} == {"at most 2"}
    assert "Sortie cannot check “Your army must not be painted pink.”." in messages(club_army(game, "Vole"))


def test_tables_of_weapons_and_of_rules_may_stand_side_by_side():
    rows = [["Weapon", "Hurt", "", "Trick", "Effect"], ["Pin", "2", "", "Squeak", "Rallies."], ["Twig", "1"]]
    [card] = club_army(game_of({"Roll": ROLL, "Weapons": rows}), "Vole").cards
    assert ([each.stats for each in card.profiles], card.rules[0].text) == ([{"Hurt": "2"}], "Rallies.")


TURNED = """,Vole,Newts
Class,Chief,Folk
Unit size,1,4-8
Cost per model,20,3
Nip,4,2
Weapons,Pin,Twig
Gear,Vole,Newts
Cloak,4,
"Sling (any model, replaces twig)",,2
"""
CARDS = """VOLE,Chief,20 pts
,Nip,Hop,Hide
,4,1,1
Weapons: Pin
Upgrades
Cloak,,+4

NEWTS,Folk,12 pts
Squad of 4
,Nip,Hop,Hide
,2,1,1
Weapon,Reach,Hurt
Twig,1,1
Upgrades
Add up to 4 more newts,,+3 each
Any newt may swap its twig for a sling,,+2 each
"""


@pytest.mark.parametrize(
    "text", [TURNED, CARDS, CARDS.replace("VOLE,Chief", "Chief\nVOLE").replace("NEWTS,Folk", "Folk\nNEWTS")]
)
def test_a_unit_may_have_a_column_or_a_block_of_rows(text):
    army = club_army(game_of(text), ("Vole", None, "Cloak"), ("Newts", 6, "Sling", "Sling"))
    assert ([(card.cost, card.stats["Nip"]) for card in army.cards], messages(army)) == ([(24, "4"), (22, "2")], [])
    assert [group.key for group in army.groups] == ["chief", "folk"]


def test_each_listed_size_has_the_price_that_is_written_for_it():
    game = game_of("Name,Band size,Points\nLice,6 or 12,30 / 55")
    assert [club_army(game, ("Lice", size)).total for size in (6, 12)] == [30, 55]


@pytest.mark.parametrize(
    "rows",
    [
        [["Reeds"], ["Max 1 Chief"], ["Rocks"], ["Max 2 Chiefs"]],
        [["Rank", "Reeds", "Rocks"], ["Chief", "0-1", "0-2"]],
    ],
)
def test_each_faction_may_have_its_own_rules(rows):
    units = [["Faction", "Name", "Type", "Cost"], ["Reeds", "Vole", "Chief", "9"], ["Rocks", "Crab", "Chief", "9"]]
    lines = army_rule_lines(game_of({"Units": units, "Army rules": rows}))
    assert lines == ["Chief in Reeds: at most 1.", "Chief in Rocks: at most 2."]


def test_rival_limits_in_one_row_are_not_joined():
    rows = [["Rank", "Small game", "Big game"], ["Chief", "0-1", "0-2"], ["Folk", "1+"]]
    assert "write one limit" in faults_of({"Roll": ROLL, "Army rules": rows})[0]


def test_settling_one_cell_leaves_the_rules_beside_it_in_force():
    rows = [["No.", "Rule", "Notes"], ["1", "Bring one Chief.", ""], ["2", "Folk: 2-4", "Not in winter"]]
    layout = layouts_in(workbook_bytes({"Roll": ROLL, "Army rules": rows}), "club")[0]
    first = read_tables(tables := tables_of(layout, {}), vocabulary())
    answers = {}
    for fault in (*first.faults, *(hint.fault for hint in first.hints)):
        [*_, reading] = fault.doubt.readings()[:3]
        answers |= rewordings_for([fault], tables, reading.text)
    sheet = read_units(layout, vocabulary(), answers)
    assert (list(sheet.category_limits.values()), sheet.unread) == (["exactly 1", "2 to 4"], {})
