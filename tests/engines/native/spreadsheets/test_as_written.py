"""Workbooks in their authors' own words."""

import pytest

from builder.engines.native.army_rules.wording import army_rule_lines
from builder.engines.native.spreadsheets.layout.tables import tables_of
from builder.engines.native.spreadsheets.reading.reader import read_tables
from builder.workflows.games.own.spreadsheets import game_workbook, layouts_in, vocabulary
from tests.clubs import RUSTWATER, club_army, faults_of, game_of, messages, sheet_of, unit_called

UNITS = [["Name", "Type", "Cost"], ["Boss", "Hero", "60"], ["Mob", "Core", "50"]]


@pytest.fixture(scope="module")
def rustwater():
    return game_of(RUSTWATER.read_bytes())


def readings(text):
    [fault] = read_tables(tables_of(layouts_in(text.encode(), "club")[0], {}), vocabulary()).faults
    return [reading.meaning for reading in fault.doubt.readings()]


def test_a_workbook_gives_its_factions_its_army_rules_and_its_prices(rustwater):
    assert ([each.name for each in rustwater.factions.values()], rustwater.limits) == (
        ["Harbour Watch", "Drowned"],
        (500,),
    )
    assert army_rule_lines(rustwater) == [
        "Heroes: at most 2; at most 1 per 250 points.",
        "Troops: at least 2.",
        "Support: at most 25%.",
    ]
    assert messages(club_army(rustwater, "Bilge King")) == ["The army needs at least 2 × Troops, but has none."]
    assert club_army(rustwater, ("Divers", 5)).total == 73
    [card] = club_army(rustwater, ("Watchmen", 10, *["Shield"] * 10, "Sergeant", "Blunderbuss", "Blunderbuss")).cards
    assert card.cost == 103
    assert {row.name: row.count for row in card.profiles} == {"Musket": 8, "Knife": 10, "Blunderbuss": 2}


def test_named_rules_get_their_texts_from_the_glossary(rustwater):
    def rules(name):
        return [(rule.name, rule.text) for rule in club_army(rustwater, name).cards[0].rules]

    assert rules("Tide Priest") == [("Caster (2)", "Casts 2 spells per turn.")]
    assert [name for name, text in rules("Watch Captain") if text] == ["Leader", "Stubborn"]
    assert ("Musket", "Reload: Cannot fire two turns running.") in rules("Watchmen")


def test_it_comes_back_from_its_export(rustwater):
    back = game_of(game_workbook(rustwater), rustwater)
    assert (back.factions, back.slots, back.gear, back.categories) == (
        rustwater.factions,
        rustwater.slots,
        rustwater.gear,
        rustwater.categories,
    )


def test_a_name_that_an_older_export_left_out_of_quotes_is_still_a_name():
    units = [["Name", "Cost", "Options"], ["Boss", "9", "Per head: Guns for all (+1); Take Aim (+2); Adv. Optics (+3)"]]
    game = game_of({"Units": units, "Sortie": [["Column", "Holds"], ["Options", "Options"]]})
    assert [gear.name for gear in game.options.values()] == ["Guns for all", "Take Aim", "Adv. Optics"]


def test_whatever_is_left_out_is_named():
    sheet = sheet_of({"Units": [["Our club list"], *UNITS], "Dice": [["Roll", "Result"], ["1", "Rain"]]})
    assert sheet.left_out == ("The sheet 'Dice' is left out.", "Line 1: 'Our club list' above the header is left out.")


@pytest.mark.parametrize(
    "text",
    [
        'Name,Cost,Size\nMob,"45 for 3, +14 per extra",3 to 6',
        "Name,Cost,Size\nMob,45 pts (3 models) + 14 each,3-6",
        "Name,Cost,Size\nMob,45,3-6 (14 pts per extra man)",
        'Name,Cost,How many\nMob,45,"3 bikes, up to 3 more at 14 each"',
        'Name,Cost,Size\nMob,45,"3 guys (+14 per extra, 6 tops)"',
        "Name,Cost,Size,Options\nMob,45,3,Drum +2. May add up to 3 more models for 14 pts each",
        "Name,Cost,Size\nMob,45/87,3 or 6",
        "Name,Creds,Bodies,More?\nMob,45,3,up to 3 more @ 14cr",
        "Name,Cost,Size,Notes\nGunboats,45 for three,3-6,Further boats 14 apiece",
    ],
)
def test_a_price_for_some_and_another_for_each_more(text):
    [row] = sheet_of(text).rows
    assert (row.cost, row.size, row.max_size, row.extra_model_cost) == (45, 3, 6, 14)


def test_a_sentence_can_say_that_prices_are_for_one_model():
    assert sheet_of("Points are per figure.\nName,Pts,Size\nMob,5,10-20").rows[0].cost == 50


@pytest.mark.parametrize(
    ("sentence", "lines"),
    [
        ("You need at least one hero, and no more than a quarter may go on them.", ["Hero: at least 1; at most 25%."]),
        ("Heroes cannot exceed 25% of your points", ["Hero: at most 25%."]),
        ("Every army must include a Hero", ["Hero: at least 1."]),
        ("exactly 1 Hero, 2-5 Core", ["Hero: exactly 1.", "Core: 2 to 5."]),
        ("Heroes: one or two. Core up to three units.", ["Hero: 1 to 2.", "Core: at most 3."]),
    ],
)
def test_army_rules_in_sentences(sentence, lines):
    assert army_rule_lines(game_of({"Units": UNITS, "Army rules": [[sentence]]})) == lines


@pytest.mark.parametrize(
    "sentence",
    [
        "One Hero for every two Core units",
        "Max 1 Hero per 2 units",
        "At most 200 points on Heroes",
        "You must take 2 Core",
        "Bring one Hero",
        "Games are 500 points and must include a general",
        "Boss requires a Mob",
        "Your general must be the dearest model",
    ],
)
def test_a_rule_that_sortie_has_no_limit_for_is_in_doubt(sentence):
    [fault] = faults_of({"Units": UNITS, "Army rules": [[sentence]]})
    assert f"'{sentence}' cannot be understood" in fault


def test_figures_beside_a_category_need_words_that_say_which_end_they_are():
    assert "Min and Max" in faults_of({"Units": UNITS, "Army rules": [["Hero", "1", "2"]]})[0]
    game = game_of({"Units": UNITS, "Army rules": [["Max heroes", "2"], ["Min core", "1"]]})
    assert army_rule_lines(game) == ["Hero: at most 2.", "Core: at least 1."]


def test_a_sheet_of_prose_gives_the_rules_in_it():
    game = game_of({"Read me": [["We play 750 points, or 400 on weekdays."], ["Max 2 heroes"]], "Units": UNITS})
    assert (game.limits, army_rule_lines(game)) == ((750, 400), ["Hero: at most 2."])


def test_a_limit_in_a_subheading_is_for_its_own_faction():
    def sheet(limit, name):
        return [["Name", "Cost"], [f"HEROES ({limit})"], [name, "9"], ["TROOPS"], ["Mob", "5"]]

    game = game_of({"Reds": sheet("max 2", "Boss"), "Blues": sheet("one to three", "Seer")})
    assert army_rule_lines(game) == ["Heroes in Reds: at most 2.", "Heroes in Blues: 1 to 3."]


def test_a_limit_may_stand_beside_its_subheading_and_proves_the_others():
    text = "Name,Cost,Move,Save\nHEROES,max 2\nBoss,9,4,3+\nOther troops\nMob,5,4,5+"
    assert [row.category for row in sheet_of(text).rows] == ["Heroes", "Other troops"]
    assert army_rule_lines(game_of(text)) == ["Heroes: at most 2."]


def test_sheets_that_are_named_like_categories_are_no_factions():
    sheet = sheet_of({"Heroes": [["Name", "Cost"], ["Boss", "9"]], "Troops": [["Name", "Cost"], ["Mob", "5"]]})
    assert [(row.faction, row.category) for row in sheet.rows] == [("", "Heroes"), ("", "Troops")]


def test_a_limit_may_stand_in_a_name_or_a_remark():
    text = "Name,Cost,Notes\nMedic (max 1),5,\nKing,9,One only\nScout (Mk 2),3,Rerolls up to 2 dice"
    assert [(row.name, row.limit) for row in sheet_of(text).rows] == [
        ("Medic", "at most 1"),
        ("King", "at most 1"),
        ("Scout (Mk 2)", ""),
    ]
    assert sheet_of('Name,Cost,Abilities\nKing,9,"Unique, Brave"').rows[0].limit == "at most 1"
    assert "cannot be understood" in faults_of("Name,Cost,Notes\nKetch,9,One for every two frigates")[0]


def test_rows_with_no_stats_below_several_units_are_their_options():
    rows = ["Brig,18,4,30,", "Sweeps,,,5,", "Marines,,,2 per party,up to three", "Cutter,8,2,12,", "Old sails,,,-3,"]
    game = game_of("\n".join(["Vessel,Guns,Hull,Points,Remarks", *rows]))
    army = club_army(game, ("Brig", None, "Sweeps", "Marines", "Marines"), ("Cutter", None, "Old sails"))
    assert (game.unit_count, [card.cost for card in army.cards], messages(army)) == (2, [39, 9], [])


def test_an_option_with_no_price_is_not_taken_for_free():
    game = game_of("Name,Cost,Options\nMob,5,Full command; Sword or Axe")
    assert club_army(game, ("Mob", None, "Axe")).cards[0].cost_known
    assert not club_army(game, ("Mob", None, "Full command")).cards[0].cost_known


def test_what_a_sergeant_may_take_needs_him():
    game = game_of("Name,Cost,Size,Weapons,Options\nMob,50,5-10,Bow,Sergeant +5; Sergeant may swap bow for Axe +2")
    assert "Axe needs Sergeant" in messages(club_army(game, ("Mob", 5, "Axe")))[0]
    [card] = club_army(game, ("Mob", 5, "Sergeant", "Axe")).cards
    assert {row.name: row.count for row in card.profiles} == {"Bow": 4, "Axe": 1}


@pytest.mark.parametrize(
    ("cells", "meanings"),
    [
        ("5,,Net +1 / Rope +2", ["Options (one of): Net (+1) / Rope (+2)", "Options: Net (+1); Rope (+2)"]),
        ("5,,Axe 6", ["Options: Axe (+6)", "Options: “Axe 6” (+0)"]),
        ("5,,All models may take mail +1", ["Options: Mail (+1 per model)", "Options: Mail (+1)"]),
        ("5,,Net +1; Rope +2 if it rains", ["Options: Net (+1)\nNote: Rope +2 if it rains"]),
        ("5,,Horse +9; Lance (+8; needs Hors)", ["Options: Horse (+9); Lance (+8, needs Horse)"]),
        ("5,about 2,", ["at most 2", "at least 2", "exactly 2"]),
        ("5 or so,,", ["It costs 5"]),
    ],
)
def test_a_doubtful_cell_offers_its_readings(cells, meanings):
    assert readings(f"Name,Cost,Limit,Options\nMob,{cells}")[: len(meanings)] == meanings


@pytest.mark.parametrize(
    ("text", "units"),
    [
        ("id,name,cost,faction_id\n1,Sweep,7,GUILD\n2,Rat,9,SEWER", [("GUILD", "Sweep"), ("SEWER", "Rat")]),
        ("Make,Name,Cost\nHeron,H-1,30\nBadger,,22", [("", "Heron H-1"), ("", "Badger")]),
    ],
)
def test_less_usual_columns_of_factions_and_names(text, units):
    assert [(row.faction, row.name) for row in sheet_of(text).rows] == units


def test_a_size_that_starts_at_none_is_an_optional_unit():
    text = "Name,Points,Models per unit\nGeese,6,4-8\nGander,11,0-1"
    assert list(unit_called(game_of(text), "Gander").allowed_sizes) == [1]
    assert "Line 3: the size '0-1' is read as a unit of 1 that is optional." in sheet_of(text).notices
