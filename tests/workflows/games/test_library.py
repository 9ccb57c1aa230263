import shutil
from pathlib import Path

import pytest

from builder.engines.native.house_rules.amendments import Amendment, HouseRules, Place
from builder.model.errors import SortieError
from builder.workflows.games import house_rules
from builder.workflows.games.folders import house_rules_path
from builder.workflows.games.library import Library
from builder.workflows.games.native_games import native_game, native_games
from tests.armies import GAMES
from tests.house import MARINE, TINY_GAME, files_in, ruled_with, store, write_game

RELEASED = Path(__file__).parents[2] / "released" / "format-1"


def test_one_broken_game_leaves_the_others_working(home, sortie):
    write_game(home)
    write_game(home, TINY_GAME.replace("cost", "cots").replace("Tiny", "Other"), "broken")
    result = sortie("games", "--json")
    assert {game["id"] for game in result.json} == {*GAMES, "tiny"}
    assert "game.yaml, line 8: cots: unknown key; did you mean 'cost'?" in result.err
    assert "line 8" in sortie("units", "Other").err


def test_reloading_sees_a_changed_file(home):
    write_game(home)
    library = Library()
    assert native_game(library, "TINY").units["reds/grunt"].cost == 10
    write_game(home, TINY_GAME.replace("cost: 10", "cost: 11"))
    library.reload()
    assert native_game(library, "TINY").units["reds/grunt"].cost == 11


def test_things_that_cannot_be_used_are_reported(home):
    write_game(home, game_id="starcraft")
    write_game(home).rename(home / "games" / "tiny" / "game.yaml.txt")
    store(HouseRules("gone", (Amendment(MARINE.at("cost"), "1"),)))
    assert [error.cause for error in Library().errors()] == [
        "a shipped game has this id; rename the folder",
        "holds no game.yaml, so it is not a game",
        "these house rules are for a game that is not installed",
    ]


def test_house_rules_for_an_own_game_leave_its_file_alone(home):
    path = write_game(home)
    store(HouseRules("tiny", (Amendment(Place("units", "reds/grunt", "cost"), "12"),)))
    assert native_games(Library()).game("tiny").units["reds/grunt"].cost == 12
    assert path.read_text() == TINY_GAME


def test_a_house_rule_that_no_longer_applies_is_reported_and_never_rewritten(home, sortie):
    gone = Amendment(Place("units", "terran/wraith", "cost"), "9")
    store(HouseRules("starcraft", (gone, Amendment(MARINE.at("cost"), "21"))))
    before = files_in(home)
    assert native_games(Library()).game("starcraft").units[MARINE.id].cost == 21
    assert "terran/wraith" in native_games(Library()).notices("starcraft")[0]
    assert "kept but not applied" in sortie("games").err
    assert files_in(home) == before


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("}\n", "", "not valid JSON"),
        ('"format": 3', '"format": 99', "newer Sortie"),
        ("value", "valeu", "did you mean"),
    ],
)
def test_broken_house_rules_never_pass_for_the_book(sortie, old, new, cause):
    store(ruled_with("starcraft", (MARINE.at("cost"), "21")).rules)
    path = house_rules_path("starcraft")
    path.write_text(broken := path.read_text().replace(old, new))
    result = sortie("units", "Starcraft: Tactical Miniatures Combat")
    assert (result.status, result.out) == (2, "")
    assert f"{path}, line " in result.err
    assert cause in result.err
    assert house_rules.set_aside("starcraft").read_text() == broken
    assert native_games(Library()).game("starcraft").units[MARINE.id].cost == 20


def test_house_rules_that_would_make_an_unsound_game_are_refused():
    store(HouseRules("starcraft", factions={"x": ruled_with("starcraft").book.factions["zerg"]}))
    path = house_rules_path("starcraft")
    path.write_text(path.read_text().replace('"colour": "#', '"colour": "x'))
    with pytest.raises(SortieError, match="expected a colour"):
        native_games(Library()).game("starcraft")


def test_saving_over_what_another_window_saved_keeps_both():
    store(ruled_with("starcraft", (MARINE.at("cost"), "21")).rules)
    theirs = house_rules.stored_bytes("starcraft")
    kept = house_rules.save(ruled_with("starcraft", (MARINE.at("cost"), "22")).rules, expected=b"")
    assert kept.read_bytes() == theirs
    assert native_games(Library()).game("starcraft").units[MARINE.id].cost == 22


def test_released_house_rules_still_load(home):
    (home / "house-rules").mkdir(parents=True)
    shutil.copy(RELEASED / "house-rules.json", house_rules_path("starcraft"))
    library = Library()
    units = native_games(library).game("starcraft").units
    assert (units[MARINE.id].cost, units["terran/house-medic"].name, "terran/ghost" in units) == (21, "Medic", False)
    assert library.errors() == []


def test_a_released_own_game_still_loads(home, sortie):
    write_game(home, (RELEASED / "own-game.yaml").read_text(encoding="utf-8"), "copy")
    assert len(native_games(Library()).game("copy").units) == 3
    assert sortie("add-game", RELEASED / "skirmish.sortie-game").status == 0
    assert native_games(Library()).game("skirmish").units["reds/grunt"].cost == 12
