"""Army rules in a spreadsheet's columns and further sheets."""

from dataclasses import replace

import pytest

from builder.engines.native.army_rules.wording import army_rule_lines, unit_rule_lines
from builder.engines.native.spreadsheets.making.changes import changes_between
from builder.workflows.games.own.spreadsheets import game_workbook, layouts_in, write_sample
from tests.armies import GAMES, shipped
from tests.clubs import CLUB, club_army, faults_of, game_of, messages, sheet_of, unit_called

UNITS = [["Faction", "Name", "Type", "Cost"], ["Reds", "Boss", "Hero", "60"], ["Reds", "Mob", "Core", "50"]]


def test_the_club_sheet_gives_its_rules():
    game = game_of(CLUB.read_bytes())
    assert club_army(game, ("Spearmen", 15, "Halberd", "Banner")).total == 100
    assert messages(club_army(game, "Captain", "Captain", "Spearmen")) == ["The army has 2 × Captain; the limit is 1."]
    assert messages(club_army(game, ("Captain", None, "Lance", "Great axe"), "Spearmen")) == [
        "C1 Captain has 2 choices from “Weapon options”; the limit is 1."
    ]
    assert club_army(game, ("Warboss", None, "Boar"), ("Boyz", 12, "Spear")).total == 84 + 60 + 12 + 12


@pytest.mark.parametrize(
    "text",
    [
        "Name,Cost,Size,Extra model\nMob,50,10-20,5",
        "Unit;Points;Models;Cost per additional model\nMob;50;10 to 20 models;+5 pts",
        "Name,Pts per model,Unit size\nMob,5,10–20",
        "Name,Cost,Size\nMob,5 per model,10-20",
        "Name,Cost,Size\nMob,50 (+5 per extra model),10-20",
        "Name,Base cost,Min size,Max size,Per model\nMob,50,10,20,5",
        "Name,Cost,Unit size,Extra\nMob,50,10 - 20,5/model",
        "Name,Points each,Min,Max\nMob,5,10,20",
    ],
)
def test_sizes_as_people_set_them_out(text):
    [row] = sheet_of(text).rows
    assert (row.cost, row.size, row.max_size, row.extra_model_cost, row.stats) == (50, 10, 20, 5, {})


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        ("Name,Cost,Min,Max\nBoss,9,0,2", "at most 2"),
        ("Name,Cost,Unique\nBoss,9,yes", "at most 1"),
        ("Name,Cost,Unique,Min per army\nBoss,9,no,2", "at least 2"),
        ("Name,Cost,Allowed\nBoss,9,1 per army", "at most 1"),
        ("Name,Cost,Qty\nBoss,9,0-3", "at most 3"),
        ("Name,Cost,Max per 1000 pts\nBoss,9,2", "at most 2 per 1000 points"),
    ],
)
def test_limits_as_people_set_them_out(text, limit):
    assert sheet_of(text).rows[0].limit == limit


def test_a_stat_that_only_shares_a_rules_heading_stays_a_stat():
    [layout] = layouts_in(b"Name,Cost,Size,Type,Strength,Weapons\nBoss,9,4,2,3,1\nMob,5,7,1,4,2", "x", rules=True)
    assert layout.roles == ("name", "cost", "stat", "stat", "stat", "stat")


def test_less_common_headings_are_known_with_or_without_rules():
    def read(text):
        return [(row.faction, row.name) for row in sheet_of(text, rules=False).rows]

    assert read("Name,Warband,Cost\nArcher,Marsh,1\nScout,Peak,2") == [("Marsh", "Archer"), ("Peak", "Scout")]
    assert read("Name,Warband,Cost\nArcher,Marsh,1\nArcher,Peak,2") == [("Marsh", "Archer"), ("Peak", "Archer")]
    assert read("My units\nFighter,Race,Point Value\nArcher,Elf,1") == [("Elf", "Archer")]
    assert read("Chassis,Model,Cost\nHeron,H-1,3\nOtter,H-2,2") == [("", "Heron H-1"), ("", "Otter H-2")]
    assert read("Chassis,Model,Cost\nHeron,H-1,3\nBadger,,2") == [("", "Heron H-1"), ("", "Badger")]


def test_repeated_names_are_told_apart_by_what_differs():
    rows = ["Barge,1,I,12", "Barge,1,II,12", "Skiff,4,I,3", "Skiff,4,I,4", "Raft,1,I,1", "Raft,1,I,1"]
    sheet = sheet_of("\n".join(["Name,Move,Mark,Cost", *rows]), rules=False)
    names = ["Barge (Mark I)", "Barge (Mark II)", "Skiff (cost 3)", "Skiff (cost 4)", "Raft"]
    assert [row.name for row in sheet.rows] == names
    assert (
        "Lines 2, 3: 'Barge' is repeated, so these units are called Barge (Mark I), Barge (Mark II)." in sheet.notices
    )


def test_all_faults_are_told_at_once_each_with_its_row_and_an_example():
    rows = ["A,lots,0-1,1,", "B,5,few,Oct-20,Axe (+six)", "C,5,,20-10,Lance (+8; needs Hors); Horse (+1)"]
    faults = faults_of("\n".join(["Name,Cost,Limit,Squad size,Options", *rows]))
    wanted = [
        ("line 2: Cost of A: 'lots'", "such as 20"),
        ("line 3: Squad size of B: 'Oct-20'", "is a date"),
        ("line 3: Options of B: 'Axe (+six)'", "Axe (+6)"),
        ("line 3: Limit of B: 'few'", "such as 0-1"),
        ("line 4: Squad size of C: '20-10'", "10-20"),
        ("line 4: Lance of C names 'Hors'", "did you mean 'Horse'?"),
    ]
    assert [place in fault and advice in fault for fault, (place, advice) in zip(faults, wanted, strict=True)] == [
        True
    ] * 6


def test_a_plus_that_a_spreadsheet_may_have_dropped_is_pointed_out():
    notices = sheet_of("Name,Cost,Limit,Models,Extra model\nMob,50,1,10,5").notices
    assert "if it was 1+" in " ".join(notices)
    assert "the size is fixed" in " ".join(notices)


@pytest.mark.parametrize(
    "rows",
    [
        [["Category", "Limit"], ["Hero", "at most 25%"], ["Core", "2+"]],
        [
            ["Our rules"],
            ["Type", "Min", "Max", "Max %", "Notes"],
            ["Heroes", "0", "", "25", "Up to 3 is usual"],
            ["Core", "2"],
        ],
        [["Category", "Min", "Max"], ["Hero", "-", "25%"], ["Core", "2", "-"]],
        [["At most 25% Heroes"], ["At least 2 Core units"]],
        [
            ["Rule"],
            ["No more than 25% of the points may be spent on Heroes."],
            ["An army must include 2+ Core choices"],
        ],
        [["Heroes: max 25%"], ["Core", "min 2"], ["Have fun"]],
    ],
)
def test_army_rules_as_people_set_them_out(rows):
    assert army_rule_lines(game_of({"Units": UNITS, "Army rules": rows})) == ["Hero: at most 25%.", "Core: at least 2."]


def test_army_rules_can_name_a_faction_a_unit_and_the_sizes_of_armies():
    rows = [
        ["Faction", "Category", "Limit"],
        ["Reds", "Hero", "0-2"],
        ["All", "Boss", "unique"],
        ["", "Army sizes", "750, 1,500"],
    ]
    game = game_of({"Limits": rows, "Units": UNITS})
    assert (army_rule_lines(game), game.limits) == (["Hero in Reds: at most 2."], (750, 1500))
    assert unit_called(game, "Boss").limit == "at most 1"


def test_a_rule_about_nothing_known_is_a_fault():
    [fault] = faults_of({"Units": UNITS, "Rules": [["Category", "Limit"], ["Heros!x", "25%"]]})
    assert "sheet 'Rules', line 2" in fault
    assert "Did you mean Hero?" in fault


def test_further_sheets_describe_and_price_weapons_and_options():
    game = game_of(
        {
            "Armoury": [["Name", "Cost", "Range", "Special"], ["Bow", "4", '24"', "Volley"], ["Claw", "", "-"]],
            "Units": [
                ["Name", "Cost", "Move", "Weapons", "Options"],
                ["Beast", "10", "5", "2x Claws", "Bow; Wings (+9)"],
            ],
            "Upgrades": [["Name", "Move", "Text"], ["Wings", "12", "Flies."]],
        }
    )
    [card] = club_army(game, ("Beast", None, "Bow", "Wings")).cards
    assert [(row.name, row.stats) for row in card.profiles] == [("Claw", {"Range": "-"}), ("Bow", {"Range": '24"'})]
    assert (card.cost, card.stats, [rule.text for rule in card.rules]) == (23, {"Move": "12"}, ["Volley", "Flies."])


def test_an_update_keeps_the_choices_of_saved_armies_and_says_what_changed():
    text = CLUB.read_text(encoding="utf-8")
    old = game_of(text)
    text = text.replace("Banner (+10); Musician (+5)", "Flute (+1) / Drum (+2); Musician (+5); Banner (+15)")
    new = game_of(text.replace("Halberd (+1 per model)", "Pike (+3) / Halberd (+9)").replace("0-2", "0-3"), old)
    roster = club_army(old, ("Spearmen", 15, "Halberd", "Banner")).roster
    [card] = club_army(new, ("Spearmen", 15, "Halberd", "Banner")).cards
    assert (club_army(new, ("Spearmen", 15, "Halberd", "Banner")).roster, card.cost) == (roster, 99)
    wizard, spearmen = changes_between(old, new)
    assert wizard == "Wizard: Army limit at most 2 → at most 3"
    assert "Banner price 10 → 15" in spearmen


def test_a_game_comes_back_whole_from_its_workbook(tmp_path):
    write_sample(tmp_path / "sample.xlsx")
    assert sheet_of((tmp_path / "sample.xlsx").read_bytes()).notices == ()
    for game in map(game_of, (CLUB.read_bytes(), (tmp_path / "sample.xlsx").read_bytes())):
        assert sheet_of(game_workbook(game)).notices == ()
        assert game_of(game_workbook(game)) == game


def test_stats_that_look_like_rules_come_back_as_stats():
    text = "Name,Cost,Type,Weapons,Limit\nBoss,9,Hero,Sword,0-1"
    sheet = sheet_of(text, rules=False)
    game = game_of("Name,Cost,A,B,C\nBoss,9,x,y,z")
    boss = replace(game.units["club/boss"], stats=sheet.rows[0].stats, limit="unique")
    stats = tuple(replace(spec, label=label) for spec, label in zip(game.stats, sheet.labels, strict=True))
    game = replace(game, stats=stats, factions={"club": replace(game.factions["club"], units={"boss": boss})})
    assert game_of(game_workbook(game)).units["club/boss"] == replace(boss, limit="at most 1")


@pytest.mark.parametrize("game_id", GAMES)
def test_a_shipped_games_options_come_back_from_its_workbook(game_id):
    def priced(game, unit):
        slots = (game.slots[key] for key in unit.slots if game.slots[key].kind != "typed")
        return {
            game.gear[key].name: unit.prices.get(key, game.gear[key].cost) for slot in slots for key in slot.options
        }

    game = shipped(game_id)
    back = game_of(game_workbook(game))
    for original, copy in zip(game.units.values(), back.units.values(), strict=False):
        assert priced(back, copy) == priced(game, original), unit_rule_lines(copy, back)


def test_each_sheet_of_units_is_a_faction_but_a_draft_is_left_out():
    header = ["Name", "Cost", "Limit"]
    sheets = {
        "Reds": [header, ["Boss", "60", "0-1"], ["Mob", "50"]],
        "Blues": [["The Blues"], ["Cost", "Name", "Limit", "Fly"], ["70", "Seer", "1+", "9"]],
        "Old": [header, ["Boss", "55"], ["Mob", "45"]],
    }
    rows = [(row.faction, row.name, row.limit, row.stats) for row in sheet_of(sheets).rows]
    assert rows == [
        ("Reds", "Boss", "at most 1", {}),
        ("Reds", "Mob", "", {}),
        ("Blues", "Seer", "at least 1", {"Fly": "9"}),
    ]
    sheets["Blues"][2][0] = "lots"
    assert faults_of(sheets)[0].startswith("club: sheet 'Blues', line 3: Cost of Seer")


@pytest.mark.parametrize(
    ("cell", "sizes"),
    [("5 or 10", [5, 10]), ("3/6/9", [3, 6, 9]), ("5, 10 or 20 models", [5, 10, 20]), ("5-15 (in 5s)", [5, 10, 15])],
)
def test_a_unit_may_come_in_a_few_sizes_only(cell, sizes):
    game = game_of(f'Name,Pts/base,Bases,Size\nMob,2,"{cell}",big')
    legal = [size for size in range(1, 25) if not messages(club_army(game, ("Mob", size)))]
    assert legal == sizes
    assert club_army(game, ("Mob", sizes[-1])).total == 2 * sizes[-1]
    assert list(unit_called(game_of(game_workbook(game)), "Mob").allowed_sizes) == sizes


@pytest.mark.parametrize(
    "cell",
    [
        "Net (+3, one per 5 models)",
        "Net (+3 each, max 1 per 5)",
        "Net (+3) for every five models",
        "One per 5 models: Net (+3 each) / Torch (+1)",
        "Horn (+1), for every 5 models: Net (+3)",
        "1 in 5 may take Net (+3)",
    ],
)
def test_picks_may_follow_the_size(cell):
    first = game_of(f'Name,Cost,Size,Options\nMob,10,5-20,"{cell}"')
    for game in (first, game_of(game_workbook(first))):
        army = club_army(game, ("Mob", 10, "Net", "Net"))
        assert (army.total, messages(army)) == (26, [])
        [fault] = messages(club_army(game, ("Mob", 9, "Net", "Net")))
        assert fault.endswith("; the limit is 1 (1 per 5 models).")


@pytest.mark.parametrize(("size", "limit"), [("5 (max 10)", "1 (max 3)"), ("5 models (up to 10)", "1, at most 3")])
def test_a_number_before_a_maximum_is_the_minimum(size, limit):
    game = game_of(f'Name,Points,Squad size,Extra model,Limit\nHopper,30,{size},6,"{limit}"')
    [unit] = game.units.values()
    assert (unit.size, unit.max_size, unit.limit, unit.cost) == (5, 10, "1 to 3", 30)


def test_brackets_within_brackets_stay_with_their_weapon():
    [row] = sheet_of('Name,Points,Weapons\nOtter,14,"Harpoon (18 in, Shots 1, Pierce(2)), Paddle (Hits 2)"').rows
    weapons = [(weapon.name, weapon.text) for weapon in row.weapons]
    assert weapons == [("Harpoon", "18 in, Shots 1, Pierce(2)"), ("Paddle", "Hits 2")]
