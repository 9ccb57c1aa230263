import random
from dataclasses import replace
from pathlib import Path

import pytest

from builder.engines.native.house_rules import edits
from builder.engines.native.house_rules.amendments import HouseRules, Place
from builder.engines.native.house_rules.applying import apply
from builder.engines.native.reading.game_checks import check_game
from builder.engines.native.reading.game_files import build_game, game_bytes
from builder.model.models import Model, Weapon
from builder.model.values import Change
from builder.model.wording import plural_of
from builder.play.combat.mechanics import mechanic_of
from builder.storage.trees import parse_yaml
from tests.clubs import club_army, messages
from tests.house import write_game

HARBOUR = (Path(__file__).parents[3] / "samples" / "harbour.yaml").read_text(encoding="utf-8")
GAME = build_game(parse_yaml(HARBOUR, ""), "harbour")
MIXED = ("Watchmen", 10, *["Shield"] * 10, "Sergeant", "Blunderbuss", "Blunderbuss")
MUSKET, KNIFE = Weapon("Musket"), Weapon("Knife")


def table(card):
    return [row.label for row in card.profiles]


def test_a_mixed_squad_is_priced_and_armed_model_by_model():
    army = club_army(GAME, MIXED)
    [card] = army.cards
    assert (card.cost, messages(army)) == (103, [])
    assert table(card) == ["8× Musket", "10× Knife", "2× Blunderbuss"]
    assert card.models == (
        Model("", 7, 1, (MUSKET, KNIFE)),
        Model("Sergeant", 1, 2, (MUSKET, KNIFE), leader=True),
        Model("", 2, 1, (KNIFE, Weapon("Blunderbuss"))),
    )
    assert (card.stats["Wounds"], card.track.total, card.rules[0].text) == ("1", 11, "Wounds 2.")


def test_what_needs_the_leader_goes_to_the_leader():
    [card] = club_army(GAME, ("Watchmen", 5, "Sabre", "Sergeant")).cards
    assert table(card) == ["5× Musket", "4× Knife", "Sabre"]
    assert card.models[1] == Model("Sergeant", 1, 2, (MUSKET, Weapon("Sabre")), leader=True)


def test_no_weapon_is_swapped_twice():
    army = club_army(GAME, ("Watchmen", 5, "Blunderbuss", *["Pike"] * 5))
    assert messages(army) == ["W1 Watchmen: no hand is left to take 1× Pike."]
    assert "Musket" not in " ".join(table(army.cards[0]))


def test_the_table_agrees_with_the_models_of_any_legal_squad():
    chance = random.Random(4)
    for _ in range(60):
        size = chance.randint(5, 10)
        special = chance.randint(0, size // 5)
        options = ["Blunderbuss"] * special + ["Pike"] * chance.randint(0, size - special)
        army = club_army(GAME, ("Watchmen", size, *options, *["Sergeant", "Sabre"][: chance.randint(0, 2)]))
        [card] = army.cards
        assert (card.size, messages(army)) == (size, [])
        assert {len(model.weapons) for model in card.models} == {2}
        for row in card.profiles:
            assert row.count == sum(model.count for model in card.models if Weapon(row.name) in model.weapons)


def test_only_the_weapons_that_are_there_attack():
    cards = club_army(GAME, MIXED, "Crab").cards
    attacks = [(each.name, each.carriers) for card in cards for each in mechanic_of(GAME.procedure).attacks(card)]
    assert attacks == [("Musket", 8), ("Knife", 10), ("Blunderbuss", 2), ("Claw", 2)]


def test_a_rule_takes_its_value():
    [rule] = club_army(GAME, "Priest").cards[0].rules
    assert (rule.name, rule.text) == ("Caster (2)", "Casts 2 spells in a turn.")


def test_a_rule_that_was_not_read_is_printed_and_leaves_the_army_unconfirmed():
    army = club_army(GAME, "Eel")
    assert [rule.text for rule in army.cards[0].rules] == ["Only at high tide"]
    assert [problem.unchecked for problem in army.problems] == [True]
    assert (army.verdict.value, club_army(GAME, "Crab").verdict.value) == ("unconfirmed", "legal")
    doubtful = replace(GAME, factions={"watch": replace(GAME.factions["watch"], unread=("No eels in winter",))})
    assert club_army(doubtful, "Crab").verdict.value == "unconfirmed"


def test_the_authors_plural_is_used_and_kept():
    assert club_army(GAME, "Watchmen").cards[0].section == "5 crew"
    assert plural_of(build_game(parse_yaml(game_bytes(GAME).decode(), ""), "harbour").model_noun) == "crew"


@pytest.mark.parametrize(
    ("one", "many"),
    [("солдат", "солдат"), ("Jäger", "Jäger"), ("Caiman", "Caimans"), ("Watchman", "Watchmen"), ("yeoman", "yeomen")],
)
def test_no_plural_is_invented(one, many):
    assert plural_of(one) == many


@pytest.mark.parametrize("suffix", ["txt", "md", "csv", "sortie"])
def test_a_mixed_squad_goes_out_as_a_list_and_comes_back(home, sortie, tmp_path, suffix):
    write_game(home, HARBOUR, "harbour")
    typed, written = tmp_path / "typed.txt", tmp_path / f"written.{suffix}"
    typed.write_text(
        "Game: Harbour\nWatchmen (10 crew)\n  10x Shield\n  Sergeant\n  2x Blunderbuss\n", encoding="utf-8"
    )
    sortie("export", typed, "-o", written)
    assert "10 hands" not in written.read_text(encoding="utf-8")
    for path in (typed, written):
        result = sortie("check", path, "--json")
        assert (result.json["totals"], result.json["problems"]) == ({"points": 103}, [])


@pytest.mark.parametrize(
    "models",
    [
        "1x Sergeant: Musket, Shield|7x Watchman: Musket, Knife, Shield|2x Watchman: Blunderbuss, Knife, Shield",
        "Sergeant: Shield|7x Watchman: Shield|2x Watchman: Blunderbuss, Shield",
        "9x Watchman|1x Sergeant|10x Shield|2x Blunderbuss",
        "10 crew|1x Sergeant|10x Shield|8x Musket|2x Blunderbuss",
        "10x Watchman|Sergeant|10x Shield|2x Blunderbuss",
    ],
)
def test_a_list_may_name_what_each_model_carries(home, sortie, tmp_path, models):
    write_game(home, HARBOUR, "harbour")
    lines = [
        "Game: Harbour",
        "Watchmen [103 pts]",
        *(f"  {each}" for each in models.split("|")),
        "Priest",
        "  Caster (2)",
    ]
    (path := tmp_path / "list.txt").write_text("\n".join(lines), encoding="utf-8")
    result = sortie("check", path, "--json")
    assert (result.json["totals"], result.json["problems"]) == ({"points": 148}, [])


@pytest.mark.parametrize(
    ("place", "text", "mark"),
    [
        (Place("units", "watch/watchmen", "sizes"), "5, 10", ("Sizes on offer", "none", "5, 10")),
        (Place("units", "watch/watchmen", "weapon_counts", "knife"), "2", ("Knife per model", "1", "2")),
        (Place("units", "watch/watchmen", "defaults", "command"), "sergeant", ("Command default", "none", "Sergeant")),
        (Place("slots", "special", "per_models"), "3", ("Special weapons: for every so many models", "5", "3")),
    ],
)
def test_a_house_rule_on_a_squad_is_marked(place, text, mark):
    house = apply(GAME, edits.set_value(apply(GAME, HouseRules(GAME.id)), place, text))
    assert club_army(house.game, "Watchmen").cards[0].house_rules == (Change(*mark),)


def test_hiding_any_gear_leaves_a_sound_game():
    house = apply(GAME, HouseRules(GAME.id))
    for key in GAME.gear:
        game = apply(GAME, edits.set_hidden(house, house.gear_place(key), True)).game
        check_game(game)
        assert key not in game.gear
