from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from builder.engines.native.house_rules import edits
from builder.engines.native.house_rules.amendments import NOUNS, YES, HouseRules, Place
from builder.engines.native.house_rules.applying import apply
from builder.engines.native.house_rules.files import house_rules_bytes, read_shared_game
from builder.engines.native.house_rules.summary import summary
from builder.engines.native.reading.game_checks import check_game
from builder.engines.native.reading.game_files import build_game
from builder.engines.native.resolve import one_of_each, resolve
from builder.engines.native.spreadsheets.writer import workbook_sheets
from builder.model.errors import SortieError
from builder.model.values import Change
from tests.armies import GAMES, roster_of, shipped
from tests.house import MARINE, ruled_with

RIFLE = Place("weapons", "gauss-rifle")


def then(house, rules):
    return apply(house.book, rules)


def card_of(house, unit_id):
    return resolve(roster_of(house.game, unit_id), house.game).cards[0]


def marks(house, unit_id):
    return list(map(str, card_of(house, unit_id).house_rules))


@pytest.mark.parametrize("game_id", GAMES)
def test_no_house_rules_is_the_book(game_id):
    assert ruled_with(game_id).game == shipped(game_id)


def test_a_changed_value_is_marked_under_the_label_that_the_card_shows():
    house = ruled_with("starcraft", (MARINE.at("cost"), "21"), (MARINE.at("stats", "ATK"), "+9"))
    card = card_of(house, MARINE.id)
    assert (card.cost, card.stats["CST"], card.stats["ATK"]) == (21, "21", "+9")
    assert card.house_rules == (Change("CST", "20", "21"), Change("ATK", "+8", "+9"))
    assert marks(house, "terran/ghost") == []


def test_a_changed_weapon_marks_all_who_carry_it_and_looks_mark_nobody():
    house = ruled_with("starcraft", (RIFLE.at("stats", "Range"), '30"'), (MARINE.at("symbol"), "hero"))
    assert marks(house, MARINE.id) == marks(house, "terran/marine-commander") == ['Gauss Rifle Range 30" (book: 24")']


def test_typing_the_books_value_again_leaves_no_house_rule():
    assert ruled_with("starcraft", (MARINE.at("cost"), "21"), (MARINE.at("cost"), "20,0")).rules.count == 0


@pytest.mark.parametrize(
    ("field", "text"), [("cost", "lots"), ("cost", "-1"), ("size", "0"), ("name", " "), ("tag", "M1")]
)
def test_text_that_does_not_suit_a_field_is_refused(field, text):
    with pytest.raises(SortieError):
        ruled_with("starcraft", (MARINE.at(field), text))


def test_hiding_a_weapon_takes_it_from_its_carriers_and_says_so():
    house = ruled_with("starcraft")
    house = then(house, edits.set_hidden(house, RIFLE, True))
    assert (card_of(house, MARINE.id).profiles, marks(house, MARINE.id)) == ((), ["Loses Gauss Rifle"])


def test_the_last_faction_cannot_be_hidden():
    house = ruled_with("starcraft")
    for faction in ("terran", "zerg"):
        house = then(house, edits.set_hidden(house, Place("factions", faction), True))
    assert {unit.faction_id for unit in house.game.units.values()} == {"protoss"}
    with pytest.raises(SortieError, match="at least one faction"):
        edits.set_hidden(house, Place("factions", "protoss"), True)


def test_a_copied_faction_brings_its_units_and_takes_them_away_again():
    book = ruled_with("sci-fight")
    rules, copy = edits.copy(book, Place("factions", "eldar"), "exiles")
    house = then(book, rules)
    assert house.game.units["exiles/squad"].prices == book.game.units["eldar/squad"].prices
    assert marks(house, "exiles/squad") == ["Unit added by the player"]
    assert edits.revert(house, copy) == book.rules


def test_deleting_an_added_weapon_deletes_every_mention_of_it():
    house = ruled_with("starcraft")
    rules, weapon = edits.add(house, "weapons", "axe")
    house = then(house, rules)
    house = then(house, edits.set_value(house, MARINE.at("weapons", "axe"), YES))
    house = then(house, edits.copy(house, MARINE, "axeman")[0])
    assert marks(house, MARINE.id) == ["Gains New weapon", "New weapon added by the player"]
    house = then(house, edits.revert(house, weapon))
    assert list(map(str, summary(house))) == ["Marine copy: added unit"]


def test_after_an_upgrade_what_still_fits_applies_and_the_rest_is_explained():
    ghost = Place("units", "terran/ghost")
    rules = ruled_with("starcraft", (MARINE.at("cost"), "21"), (ghost.at("cost"), "30")).rules
    book = shipped("starcraft")
    terran = book.factions["terran"]
    units = {"marine": replace(terran.units["marine"], cost=terran.units["marine"].cost + 2, name="Trooper")}
    house = apply(replace(book, factions={"terran": replace(terran, units=units)}), rules)
    assert (card_of(house, MARINE.id).name, marks(house, MARINE.id)) == ("Trooper", ["CST 21 (book: 22)"])
    assert list(map(str, summary(house))) == [
        "terran/ghost: CST 30 (does not apply: the game has no such unit)",
        "Trooper: CST 22 → 21",
    ]
    assert edits.set_value(house, MARINE.at("size"), "2").amendments[:2] == rules.amendments


def random_edit(house, pick, number):
    kind = pick([kind for kind in NOUNS if house.items[kind]])
    item = Place(kind, pick(list(house.items[kind])))
    action = pick(["hide", "hide", "copy", "add", "revert", "rename", "link", "link"])
    if action == "hide":
        return edits.set_hidden(house, item, item not in house.hidden)
    if action == "copy":
        return edits.copy(house, item, f"new-{number}")[0]
    if action == "add":
        return edits.add(house, pick(list(NOUNS)), f"new-{number}", pick(list(house.items["factions"])))[0]
    if action == "revert":
        return edits.revert(house, item)
    lists = {"units": ["weapons", "abilities", "slots"], "slots": ["options"]}.get(kind)
    if action == "link" and lists and house.items[field := pick(lists)]:
        return edits.set_value(house, item.at(field, pick(list(house.items[field]))), pick([YES, ""]))
    return edits.set_value(house, item.at("name"), pick(["<b>&", "Ünit"]))


@given(st.sampled_from(GAMES), st.sampled_from(GAMES), st.randoms(use_true_random=True))
def test_any_edits_give_a_sound_game_even_on_a_wholly_different_book(game_id, other_id, random):
    house = apply(shipped(game_id), HouseRules(game_id))
    for number in range(25):
        with suppress(SortieError):
            house = then(house, random_edit(house, random.choice, number))
        check_game(house.game)
        assert not house.misfits
    assert read_shared_game(house_rules_bytes(house.rules), "").rules == house.rules
    elsewhere = apply(shipped(other_id), house.rules)
    check_game(elsewhere.game)
    assert len(summary(elsewhere)) >= house.rules.count
    assert len(one_of_each(elsewhere.game).cards) == len(elsewhere.game.units) - len(elsewhere.game.write_ins)


def test_clearing_a_most_also_clears_what_depends_on_it():
    squad = {"name": "Squad", "size": "5", "max_size": "20", "sizes": ["10"], "cost": "50", "slots": ["guns"]}
    tree = {
        "name": "Tiny",
        "options": {"flamer": {"name": "Flamer", "cost": "5"}},
        "slots": {"guns": {"name": "Guns", "kind": "many", "options": ["flamer"], "most": "1", "per_models": "5"}},
        "factions": {"reds": {"name": "Reds", "units": {"squad": squad}}},
    }
    house = apply(build_game(tree, "tiny"), HouseRules("tiny"))
    for place in (Place("slots", "guns", "most"), Place("units", "reds/squad", "max_size")):
        house = then(house, edits.set_value(house, place, ""))
        check_game(house.game)
    assert workbook_sheets(house.game, {})["Units"][1][4] == "Guns: Flamer (+5)"
