"""Prices, sizes, limits and options that stand under unknown headings, or outside their columns."""

import pytest

from builder.engines.native.army_rules.wording import army_rule_lines
from builder.engines.native.spreadsheets.reading.reader import read_units
from builder.workflows.games.own.spreadsheets import layouts_in, vocabulary
from tests.clubs import club_army, faults_of, game_of, sheet_of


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
        ("Abilities", "Horse (+10)"),
        ("Abilities", "Requires Wizard"),
    ],
)
def test_what_may_be_a_rule_is_never_printed_in_silence(heading, cell):
    [notice] = sheet_of(f"Name,Cost,{heading}\nMob,5,{cell}").left_out
    assert notice.startswith(f"Line 2: '{cell}' in ")


@pytest.mark.parametrize("name", ["Spearmen (10)", "Archers x5", "Knights (5-10 models)", "Boss (+10 pts if mounted)"])
def test_nor_is_it_a_name_in_silence(name):
    [notice] = sheet_of(f"Name,Cost\n{name},5").left_out
    assert f"'{name}' in the names" in notice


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


def test_a_sentence_about_the_prices_of_options_is_in_doubt():
    [fault] = faults_of("Upgrade prices are per model.\nName,Pts,Size,Options\nMob,50,10-20,Shield +1")
    assert "Say it beside each price" in fault


def test_a_doubtful_sentence_below_a_unit_can_be_its_note():
    text = b"Name,Cost,Hop,Nip\nVole,9,4,3\nCloak +2\nHat +1 if it rains for 2 pts\nMob,5,4,2\nDrum +3"
    vole, mob = read_units(layouts_in(text, "club")[0], vocabulary(), keep_unknown=True).rows
    assert (vole.unread, mob.unread) == (("Hat +1 if it rains for 2 pts",), ())
    assert [option.name for group in vole.choices for option in group.options] == ["Cloak"]
