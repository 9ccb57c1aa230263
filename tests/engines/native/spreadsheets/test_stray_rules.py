"""Prices, sizes, limits and options that stand under unknown headings, or outside their columns."""

from dataclasses import replace

import pytest

from builder.engines.native.army_rules.wording import army_rule_lines
from builder.engines.native.spreadsheets.layout.tables import rewordings_for, tables_of
from builder.engines.native.spreadsheets.reading.reader import read_tables, read_units
from builder.workflows.games.own.spreadsheets import game_workbook, layouts_in, vocabulary
from tests.clubs import club_army, faults_of, game_of, messages, sheet_of


def is_unconfirmed(army):
    return any(problem.unchecked for problem in army.problems)


def with_first_readings(text):
    """The sheet once its author has picked the first reading of each question."""
    layout = layouts_in(text.encode(), "club")[0]
    tables, answers = tables_of(layout, {}), {}
    sheet = read_tables(tables, vocabulary())
    for fault in (*sheet.faults, *(hint.fault for hint in sheet.hints)):
        answers |= rewordings_for([fault], tables, fault.doubt.readings()[0].text)
    return read_units(layout, vocabulary(), answers)


@pytest.mark.parametrize(
    ("heading", "cell"),
    [
        ("Misc", "Comes in units of 5"),
        ("Strong", "5-10"),
        ("Veteran cost", "60"),
        ("Max per unit", "2"),
        ("Horse", "+12"),
        ("Notes", "Up to 3 allowed"),
        ("Notes", "Price is per model"),
        ("Type", "Hero (0-1)"),
        ("Notes", "Buy in pairs"),
        ("Misc", "Never alongside the militia"),
        ("Abilities", "Warlord: Your army must include him."),
        ("Weapons", "Bow (one per army)"),
        ("Abilities", "Horse (+10)"),
        ("Abilities", "Requires Wizard"),
    ],
)
def test_what_may_be_a_rule_is_never_printed_in_silence(heading, cell):
    text = f"Name,Cost,{heading}\nMob,5,{cell}"
    [notice] = sheet_of(text).left_out
    assert heading in notice
    assert is_unconfirmed(club_army(game_of(text), "Mob"))
    settled = with_first_readings(text)
    assert (settled.hints, settled.rows[0]) == ((), replace(sheet_of(text).rows[0], unread=()))


@pytest.mark.parametrize("name", ["Spearmen (10)", "Archers x5", "Knights (5-10 models)", "Boss (+10 pts if mounted)"])
def test_nor_is_it_a_name_in_silence(name):
    [notice] = sheet_of(f"Name,Cost\n{name},5").left_out
    assert f"'{name}' under Name" in notice


def test_ordinary_stats_and_abilities_raise_no_suspicion():
    text = 'Name,Cost,Move,Save,Damage,Aim,Abilities\nMk 2,5,6,3+,1-3,+1,"Caster (2), Rage: +1 to hit in your turn."'
    assert sheet_of(text).notices == ()


def test_a_plain_rule_under_any_heading_is_read_or_in_doubt():
    text = "Name,Cost,Misc\nKing,9,May take a horse for 12 pts\nMob,5,No more than two of these please\nDog,1,Fast"
    assert club_army(game_of(text), ("King", None, "Horse")).total == 21
    assert [row.limit for row in sheet_of(text).rows] == ["", "at most 2", ""]
    assert "cannot be understood" in faults_of("Name,Cost,Misc\nKing,9,Was 12 pts")[0]
    assert sheet_of("Name,Cost,Misc\nKing,9,“Was 12 pts”").notices == ()


def test_columns_are_known_by_their_cells():
    units = [
        ["Walker", "BV each", "Pack", "Scarce", "Holding", "Refit", "Kit"],
        ["Heron", "30", "2-4", "0-1", "Claw", "Jets +5 each", "Radar"],
        ["Badger", "50", "1", "any", "Claw", "Claw -> Drill +3", ""],
    ]
    game = game_of(
        {
            "Units": units,
            "Weapons": [["Weapon", "Hits"], ["Claw", "2"]],
            "Kit": [["Kit", "Effect"], ["Radar", "Sees far."]],
        }
    )
    army = club_army(game, ("Heron", 3, "Jets"), ("Badger", None, "Drill"))
    assert [card.cost for card in army.cards] == [105, 53]
    assert [unit.limit for unit in game.units.values()] == ["at most 1", ""]
    assert ("Radar", "Sees far.") in [(rule.name, rule.text) for rule in army.cards[0].rules]


def test_prices_may_be_in_the_games_own_money():
    posse = 'Posse,$36,3,"$12 apiece, up to 6 in all",Rifles for $3 a head'
    game = game_of(f"Games are $300 a side.\nWho,Hire,How many,More,Shop\n{posse}")
    assert (game.limits, club_army(game, ("Posse", 6, "Rifles")).total) == ((300,), 90)
    game = game_of("Name,Power,Options\nKing,9,Horse for 4 power")
    assert club_army(game, ("King", None, "Horse")).total == 13


def test_stacked_tables_are_factions_and_sentences_below_a_unit_are_its_options():
    def table(title, leader):
        rows = ["Chiefs", f"{leader},9,4,3", "may have a cloak for 2 shells", "Folk", "Mob,12 for 6,4,2"]
        return [title, "Beast,Shells,Hop,Nip", *rows, '"slings, a shell each"', "a drum for 3 shells"]

    game = game_of("\n".join([*table("Reeds", "Vole"), *table("Rocks", "Crab"), "At most 1 Chiefs"]))
    assert [each.name for each in game.factions.values()] == ["Reeds", "Rocks"]
    assert [card.cost for card in club_army(game, ("Vole", None, "Cloak"), ("Mob", None, "Slings")).cards] == [11, 18]
    assert army_rule_lines(game) == ["Chiefs in Rocks: at most 1."]


SQUAD = "Name,Pts,Size,Options\nMob,50,10-20,Shield +1; Drum +5 per unit; Sergeant +3"


@pytest.mark.parametrize(
    "text",
    [
        f"Upgrades are priced per figure unless stated.\n{SQUAD}",
        f"{SQUAD}\nAll option costs are per model",
        SQUAD.replace("Options", "Options (per model)"),
    ],
)
def test_a_sheet_may_say_once_that_options_are_priced_by_the_model(text):
    army = club_army(game_of(text), ("Mob", 10, "Shield", "Drum", "Sergeant"))
    assert (army.total, army.problems) == (68, ())


def test_a_sentence_about_prices_that_says_more_is_in_doubt():
    assert "beside each price" in faults_of(f"Upgrade prices are per model on Tuesdays.\n{SQUAD}")[0]
    assert is_unconfirmed(club_army(game_of(f"Points are per model (except for swarms)\n{SQUAD}"), "Mob"))


def test_where_units_are_priced_by_the_model_unmarked_options_are_asked_about():
    text = SQUAD.replace("Pts", "Pts each")
    assert is_unconfirmed(club_army(game_of(text), "Mob"))
    [row] = with_first_readings(text).rows
    assert ([each.per_model for each in row.choices[0].options], row.unread) == ([True, False, False], ())
    assert not sheet_of(text.replace("+1", "+1 each")).hints


@pytest.mark.parametrize(
    "cells", ["1 (only with the Doctor),", "0-1,Not if the Doctor is absent", "0-1,Requires Doctor Vane"]
)
def test_a_unit_may_need_another(cells):
    first = game_of(f"Name,Cost,Limit,Remarks\nApe,40,{cells}\nDoctor Vane,30,,")
    for game in (first, game_of(game_workbook(first))):
        assert messages(club_army(game, "Ape")) == ["Ape may be taken only with Doctor Vane."]
        assert messages(club_army(game, "Ape", "Doctor Vane")) == []
    assert "needs 'Nurse'" in faults_of("Name,Cost,Limit\nApe,40,only with a Nurse")[0]


def test_what_counts_models_is_in_doubt_while_the_size_is():
    text = "Name,Cost,Unit size,Options\nMob,20,a handful,Any figure may have a rifle for 2 pts each"
    assert "settle the size first" in faults_of(text)[1]
    [row] = read_units(layouts_in(text.encode(), "club")[0], vocabulary(), keep_unknown=True).rows
    assert (row.choices, len(row.unread)) == ((), 2)


def test_a_sentence_that_was_not_read_but_may_be_a_rule_leaves_armies_unconfirmed():
    text = "Please do not edit this. Any Boss can also buy things off the gear tab.\nName,Cost\nBoss,9\nMob,5"
    assert messages(club_army(game_of(text), "Mob")) == [
        "Sortie cannot check “Any Boss can also buy things off the gear tab.”."
    ]
    assert not any(with_first_readings(text).unread.values())


def test_a_column_that_sorts_the_units_may_hold_factions():
    rows = [f"{name},5,{'Reds' if name < 'D' else 'Blues'}" for name in "ABCDEF"]
    assert "may hold factions" in sheet_of("\n".join(["Name,Cost,Banner", *rows])).left_out[0]


def test_a_third_of_the_points_is_exact():
    game = game_of("No more than a third may be spent on Riders.\nName,Type,Cost\nPony,Riders,100\nImp,Riders,1")
    assert messages(club_army(game, "Pony", limit=300)) == []
    assert "33⅓% of 300" in messages(club_army(game, "Pony", "Imp", limit=300))[0]


def test_a_doubtful_sentence_below_a_unit_can_be_its_note():
    text = b"Name,Cost,Hop,Nip\nVole,9,4,3\nCloak +2\nHat +1 if it rains for 2 pts\nMob,5,4,2\nDrum +3"
    vole, mob = read_units(layouts_in(text, "club")[0], vocabulary(), keep_unknown=True).rows
    assert (vole.unread, mob.unread) == (("Hat +1 if it rains for 2 pts",), ())
    assert [option.name for group in vole.choices for option in group.options] == ["Cloak"]


PATROL = [["Name", "Type", "Cost", "Unit size"], ["Boss", "Hero", "20", "1"], ["Mob", "Core", "10", "5"]]


@pytest.mark.parametrize("heading", ["Cost (cr)", "Points each", "Upgrade cost", "Gold"])
def test_a_sheet_of_upgrades_may_head_its_prices_in_any_way(heading):
    game = game_of({"Units": PATROL, "Upgrades": [["Upgrade", heading, "Available to"], ["Hat", "3", "Anyone"]]})
    army = club_army(game, ("Boss", None, "Hat"), ("Mob", None, "Hat"))
    assert [card.cost for card in army.cards] == [23, 25 if "each" in heading else 13]


def test_upgrades_that_nobody_is_offered_are_named():
    sheet = sheet_of({"Units": PATROL, "Upgrades": [["Upgrade", "Shells", "Available to"], ["Hat", "3", "Boss"]]})
    assert "no column is headed Cost" in sheet.left_out[0]


@pytest.mark.parametrize("takers", ["Any unit except Core", "Anyone but the Mob", "All (not Mob)"])
def test_an_upgrade_may_be_for_all_but_some(takers):
    sheet = sheet_of({"Units": PATROL, "Upgrades": [["Upgrade", "Cost", "Available to"], ["Hat", "3", takers]]})
    assert [len(row.choices) for row in sheet.rows] == [1, 0]


def test_one_per_army_holds_whichever_unit_takes_it():
    first = game_of('Name,Cost,Options\nBoss,9,"Relic (+5, 1 per army)"\nMob,5,"Relic (+7, 1 per army)"')
    for game in (first, game_of(game_workbook(first), first)):
        assert (club_army(game, "Boss", ("Mob", None, "Relic")).total, game.slots.keys()) == (21, first.slots.keys())
        assert messages(club_army(game, "Boss", ("Mob", None, "Relic"))) == []
        assert "Relic" in messages(club_army(game, ("Boss", None, "Relic"), ("Mob", None, "Relic")))[0]
    unlike = "Name,Cost,Weapons,Options\nBoss,9,,Orb +5 (unique)\nMob,5,Axe,Orb +5 (unique; replaces Axe)"
    assert is_unconfirmed(club_army(game_of(unlike), ("Boss", None, "Orb"), ("Mob", None, "Orb")))


def test_a_rules_text_keeps_its_minus():
    game = game_of(
        {
            "Units": [["Name", "Cost", "Abilities"], ["Imp", "5", "Small"]],
            "Glossary": [["Rule", "Effect"], ["Small", "-1 to be hit."]],
        }
    )
    assert [rule.text for rule in club_army(game, "Imp").cards[0].rules] == ["-1 to be hit."]


def test_what_stands_above_stacked_lists_holds_for_them_all():
    tables = [f"{side}\nName,Cost,Hop\nChiefs\n{side} boss,9,4\nFolk\nMob,5,4" for side in ("Reed", "Rock")]
    assert army_rule_lines(game_of("\n".join(["At most 1 Chiefs.", *tables]))) == ["Chiefs: at most 1."]


def test_limits_and_options_under_everyday_headings():
    text = """Name,Cost,No.,How many?,Max per warband,May have,Notes
    Boss,9,1,Any,1,Hat (2),Must be included
    Guard Team,20,4,Up to 2,,"For every 3 lads, one may take a hook (2)","Extra guards 6 each, up to 6 in total"
    Imp,1,1-2,Any,,,Bites"""
    assert [(row.limit, row.unread) for row in sheet_of(text).rows] == [("exactly 1", ()), ("at most 2", ()), ("", ())]
    army = club_army(game_of(text), ("Boss", None, "Hat"), ("Guard Team", 6, "Hook", "Hook"))
    assert (army.total, army.problems) == (47, ())


@pytest.mark.parametrize("cells", [("Hat (2)", "Drum (5)"), ("Exactly 1", "Up to 2")])
def test_under_any_other_heading_they_are_asked_about(cells):
    assert "'Misc' is read as a stat" in sheet_of("Name,Cost,Misc\nBoss,9,{}\nMob,5,{}".format(*cells)).left_out[0]


def test_a_price_for_each_of_something_may_be_read_as_for_each_model():
    [fault] = read_tables(tables_of(layouts_in(b"Name,Cost,Models\nMob,3 per rat,6", "")[0], {}), vocabulary()).faults
    assert ("3 per model", "Each model costs 3") in fault.doubt.readings()


def test_an_option_of_unknown_price_comes_back_from_a_workbook():
    first = game_of("Name,Cost,Options\nBoss,9,Hat; Axe (?) / Lance (+2)")
    assert game_of(game_workbook(first), first) == first
    assert [gear.cost for gear in first.options.values()] == [None, None, 2]
