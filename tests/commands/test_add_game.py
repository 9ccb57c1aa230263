import json
from pathlib import Path

import openpyxl
import pdfplumber
import pytest
from openpyxl import Workbook

from builder.engines.native.house_rules.amendments import Amendment, HouseRules, Place
from builder.workflows.games.folders import example_lists
from builder.workflows.games.library import Library
from builder.workflows.games.native_games import native_games
from tests.armies import GAMES
from tests.clubs import CLUB, RUSTWATER
from tests.house import (
    IRONFALL,
    MARINE,
    TINY_GAME,
    csv_text,
    files_in,
    ironfall_rows,
    ruled_with,
    store,
    workbook,
    write_game,
)


@pytest.fixture
def add(sortie, tmp_path):
    def run(contents, *words, name="Ironfall"):
        path = tmp_path / "units.csv"
        path.write_bytes(contents if isinstance(contents, bytes) else contents.encode())
        return sortie("add-game", path, "--name", name, *words)

    return run


def ids(game_id="ironfall"):
    return {unit.name: unit.id for unit in native_games(Library()).game(game_id).units.values()}


def test_a_sheet_becomes_a_game_with_looks_and_a_track(sortie):
    result = sortie("add-game", IRONFALL, "--name", "Ironfall")
    assert result == (0, "Installed Ironfall (30 units in 3 factions).\n", "")
    rifleman = sortie("units", "ironfall", "--json").json[1]
    assert (rifleman["name"], rifleman["cost"], rifleman["stats"]["Damage"]) == ("Rifleman", 7.5, "1-2")
    game = native_games(Library()).game("ironfall")
    assert len({each.colour for each in game.factions.values()}) == 3
    assert len({each.emblem for each in game.factions.values()}) == 3
    assert (game.track.stat, game.units["free-companies/steam-tank"].symbol) == ("Wounds", "tank")


def test_an_army_of_a_sheet_game_prints_for_a_player_who_lacks_the_game(sortie, tmp_path, monkeypatch):
    sortie("add-game", IRONFALL, "--name", "Ironfall")
    store(HouseRules("ironfall", (Amendment(Place("units", "free-companies/rifleman", "cost"), "8"),)))
    (tmp_path / "army.txt").write_text("Patrol\nGame: Ironfall\n\n2x Rifleman\nSteam Tank")
    assert sortie("export", tmp_path / "army.txt", "-o", tmp_path / "army.sortie").status == 0
    monkeypatch.setenv("SORTIE_HOME", str(tmp_path / "friend"))
    assert (
        sortie("print", tmp_path / "army.sortie", "-o", tmp_path / "army.pdf", "--parts", "cards,counters").status == 0
    )
    with pdfplumber.open(tmp_path / "army.pdf") as pdf:
        cards, counters = (pdf.pages[place].extract_text(use_text_flow=True) for place in (0, -1))
    assert cards.count("Cost 8 (book: 7.5)") == 2
    assert all(tag in counters for tag in ("R1", "R2", "T1"))


def test_name_and_cost_are_enough_and_similar_names_stay_apart(add):
    assert add("name,pts\nMarine,5\nMarine+,6\n兵,7\n???,8", name="Any").status == 0
    assert len(set(ids("any").values())) == 4


def test_replacing_keeps_ids_through_reordering_and_renaming(add, home):
    add(IRONFALL.read_text(encoding="utf-8"))
    before = ids()
    header, *rows = ironfall_rows()
    text = csv_text([header, *reversed(rows[1:])])
    text = text.replace("Deep Hive", "The Swarm").replace("Sapper", "Engineer").replace("Rifleman,7.5", "RIFLEMAN,8")
    assert "add --replace" in add(text).err
    result = add(text, "--replace", name="IRONFALL")
    assert "Gone, or in another faction now: Company Captain." in result.err
    before |= {"Engineer": before["Sapper"], "RIFLEMAN": before["Rifleman"]}
    assert len(ids()) == 29
    assert ids().items() <= before.items()


def test_replacing_a_hand_written_game_keeps_its_files_and_examples(add, home):
    folder = write_game(home).parent
    (folder / "examples").mkdir()
    (folder / "examples" / "first.txt").write_text("Grunt")
    assert add("Faction,Name,Cost\nReds,Boss,31", "--replace", name="Tiny").status == 0
    assert (home / "replaced" / "1-tiny" / "game.yaml").read_text("utf-8") == TINY_GAME
    assert (ids("tiny"), len(example_lists("tiny"))) == ({"Boss": "reds/boss"}, 1)


@pytest.mark.parametrize(
    "bad", ["Name,Cost\nA,lots", "Name,Cost,D\nA,1,3-Feb", "", '{"format": 1}', "{", b"PK\x03\x04"]
)
def test_a_bad_file_changes_nothing(add, home, bad):
    add("Name,Cost\nGrunt,5")
    before = files_in(home)
    result = add(bad, "--replace")
    assert (result.status, result.err.count("\n"), files_in(home)) == (2, 1, before)
    assert "units.csv" in result.err


def test_a_failed_swap_puts_the_old_game_back(add, home, monkeypatch):
    add("Name,Cost\nGrunt,5")
    before, rename = files_in(home), Path.rename

    def failing(path, target):
        if path.parent.name.startswith(".new"):
            raise OSError(28, "No space left on device")
        return rename(path, target)

    monkeypatch.setattr(Path, "rename", failing)
    assert "no space left" in add("Name,Cost\nGrunt,6", "--replace").err
    assert files_in(home) == before


@pytest.mark.parametrize("name", ["Starcraft", "sci fight", "Sci-Fight 3.75"])
def test_a_shipped_game_cannot_be_replaced(add, name):
    assert "comes with Sortie" in add("Name,Cost\nGrunt,5", "--replace", name=name).err


def test_a_name_is_never_a_path(add, home):
    assert add("Name,Cost\nGrunt,5", name="../../Out").status == 0
    assert sorted(files_in(home)) == [Path("games/out/game.yaml"), Path("settings.json")]


def test_a_sheet_can_be_chosen_and_a_column_left_out(add):
    def second_sheet(first):
        sheet = first.parent.create_sheet("Heroes")
        sheet.append(["Name", "Cost", "Painted"])
        sheet.append(["Boss", 9, "2025-02-03"])

    data = workbook([["Name", "Cost"], ["Grunt", 5]], second_sheet)
    assert "--sheet can choose Heroes" in add(data, "--no-rules").err
    assert add(data, "--replace", "--sheet", "heroes", "--ignore", "painted").status == 0
    assert list(ids()) == ["Boss"]


@pytest.mark.parametrize(("game_id", "suffix"), list(zip(GAMES, ("csv", "xlsx", "tsv"), strict=True)))
def test_a_shipped_game_goes_out_as_a_sheet_and_comes_back(sortie, tmp_path, game_id, suffix):
    sheet = tmp_path / f"units.{suffix}"
    assert sortie("export-game", game_id, "-o", sheet).status == 0
    said = sortie("add-game", sheet, "--name", "Copy", "--rules" if suffix == "xlsx" else "--no-rules").err.splitlines()
    assert said == []
    originals, copies = (sortie("units", name, "--json").json for name in (game_id, "Copy"))
    for original, copy in zip(originals, copies, strict=True):
        assert [original[key] for key in ("name", "faction", "cost")] == [
            copy[key] for key in ("name", "faction", "cost")
        ]
        assert copy["stats"] == {key: text for key, text in original["stats"].items() if key not in ("CST", "Cost")}


def test_an_exported_sheet_marks_house_rules_and_holds_no_formula(sortie, tmp_path):
    store(ruled_with("starcraft", (MARINE.at("cost"), "21"), (MARINE.at("name"), "=1+1")).rules)
    for suffix in ("csv", "xlsx"):
        sortie("export-game", "starcraft", "-o", tmp_path / f"units.{suffix}")
    line = (tmp_path / "units.csv").read_text(encoding="utf-8").splitlines()[2]
    assert line.startswith("Terran,'=1+1,21,+8,")
    assert line.endswith("CST 21 (book: 20)")
    name = openpyxl.load_workbook(tmp_path / "units.xlsx").active["B3"]
    assert (name.value, name.data_type) == ("=1+1", "s")


@pytest.fixture
def sent(sortie, tmp_path, home, monkeypatch):
    """Exports a game, then becomes the other player."""

    def send(game_id):
        path, game = tmp_path / "sent.sortie-game", native_games(Library()).game(game_id)
        assert sortie("export-game", game_id, "-o", path).status == 0
        monkeypatch.setenv("SORTIE_HOME", str(tmp_path / "friend"))
        return path, game

    return send


def test_a_games_example_armies_travel_with_it(sortie, sent, home):
    (examples := home / "games" / "pond" / "examples").mkdir(parents=True)
    (examples.parent / "game.yaml").write_text(
        "name: Pond\nfactions: {f: {name: Frogs, units: {h: {name: Hop, cost: 7}}}}"
    )
    (examples / "shallows.txt").write_text("Shallows\nGame: Pond\n4x Hop\n")
    assert sortie("add-game", sent("pond")[0]).status == 0
    [received] = example_lists("pond")
    assert (received.is_relative_to(home), sortie("check", received, "--json").json["totals"]) == (
        False,
        {"points": 28},
    )


def test_house_rules_reach_another_player_and_replace_theirs_only_when_asked(sortie, sent, tmp_path):
    store(ruled_with("starcraft", (MARINE.at("cost"), "21")).rules)
    path, game = sent("starcraft")
    store(ruled_with("starcraft", (MARINE.at("cost"), "19")).rules)
    assert "would replace your house rules for Starcraft" in sortie("add-game", path).err
    assert "Installed 1 house rule for Starcraft." in sortie("add-game", path, "--replace").out
    assert native_games(Library()).game("starcraft") == game
    assert '"19"' in (tmp_path / "friend" / "replaced" / "1-starcraft.json").read_text("utf-8")


def test_an_own_game_reaches_another_player_with_its_house_rules(sortie, sent, home):
    write_game(home, game_id="My Tiny")
    store(HouseRules("My Tiny", (Amendment(Place("units", "reds/grunt", "cost"), "12"),)))
    path, game = sent("My Tiny")
    assert sortie("add-game", path).status == sortie("add-game", path).status == 0
    assert native_games(Library()).game("My Tiny") == game


@pytest.mark.parametrize("game_id", ["../outside", "..", "", ".hidden", "starcraft"])
def test_a_received_game_cannot_choose_where_it_is_written(sortie, sent, home, tmp_path, game_id):
    write_game(home)
    path, _ = sent("tiny")
    path.write_text(json.dumps(json.loads(path.read_text("utf-8")) | {"house_rules": {"game": game_id}}))
    before = files_in(tmp_path)
    assert sortie("add-game", path, "--replace").status == 2
    assert files_in(tmp_path) == before


def test_rules_are_read_unless_they_are_refused(add, sortie, tmp_path):
    (army := tmp_path / "army.txt").write_text("Game: Club\n\n2x Captain\nSpearmen")
    assert add(CLUB.read_bytes(), "--no-rules", name="Club").err == ""
    assert {"Type", "Limit", "Squad size", "Upgrades"} <= set(sortie("units", "club", "--json").json[0]["stats"])
    assert sortie("check", army).status == 0
    result = add(CLUB.read_bytes(), "--replace", name="Club")
    assert (result.err, "'Limit' (limit)" in result.out, "Army limit none → at most 1" in result.out) == (
        "",
        True,
        True,
    )
    checked = sortie("check", army)
    assert (checked.status, "The army has 2 × Captain; the limit is 1." in checked.out) == (1, True)
    assert "this one has none" in add(CLUB.read_bytes(), "--no-rules", "--replace", name="Club").err


def test_any_column_can_be_given_any_role(add):
    text = "Vorname,Nachname,Punkte,Anzahl,Je Modell,Limit\nRote,Garde,50,10-20,5,0-1"
    assert "--column Gold=cost" in add(text).err
    assert "one of these roles" in add(text, "--column", "Punkte=money").err
    roles = "Vorname=name", "nachname=Name", "Punkte=cost", "Anzahl=size", "Je Modell=extra", "Limit=stat"
    assert add(text, *(word for role in roles for word in ("--column", role))).status == 0
    [unit] = native_games(Library()).game("ironfall").units.values()
    assert (unit.name, unit.max_size, unit.extra_model_cost, unit.stats) == ("Rote Garde", 20, 5, {"Limit": "0-1"})


def test_every_fault_has_a_line_and_nothing_changes(add, home):
    add("Name,Cost\nGrunt,5")
    before = files_in(home)
    result = add("Name,Cost,Limit\nGrunt,lots,0-1\nBoss,9,few\n,3,1+", "--replace", "--rules")
    assert [line.split(", ")[1][:6] for line in result.err.splitlines()] == ["line 2", "line 3", "line 4"]
    assert (result.status, files_in(home)) == (2, before)


def test_an_update_says_what_changed_and_points_out_lost_signs(add):
    add("Name,Cost,Save\nGrunt,5,4+\nBoss,9,3+\nPet,1,-")
    result = add("Name,Cost,Save\nGrunt,6,4\nBoss,9,3\nPet,1,-\nSeer,7,-", "--replace")
    assert "3 changes:\n  Grunt: Save 4+ → 4, Cost 5 → 6\n  Boss: Save 3+ → 3\n  Seer: added\n" in result.out
    assert "2 stats have lost their + sign" in result.err


def test_an_exported_workbook_needs_no_flag_to_bring_its_rules(add, sortie, tmp_path):
    add(CLUB.read_bytes(), "--rules", name="Club")
    assert "A workbook (.xlsx) keeps them" in sortie("export-game", "Club", "-o", tmp_path / "club.csv").err
    assert sortie("export-game", "Club", "-o", tmp_path / "club.xlsx").err == ""
    result = sortie("add-game", tmp_path / "club.xlsx", "--name", "Club", "--replace")
    assert (result.err, "No unit or rule has changed." in result.out) == ("", True)


def test_a_workbook_installs_as_its_author_wrote_it(sortie, tmp_path):
    result = sortie("add-game", RUSTWATER, "--name", "Rustwater")
    assert (result.status, result.out.splitlines()[0]) == (0, "Installed Rustwater (9 units in 2 factions).")
    army = tmp_path / "army.txt"
    army.write_text("Game: Rustwater\n\n10 Watchmen with shields, a Sergeant and two Blunderbusses\n5 Divers")
    assert "W1  Watchmen  103\n  D1  Divers    73" in sortie("check", army).out


def test_several_files_or_their_folder_make_one_game(sortie, tmp_path):
    (folder := tmp_path / "hive").mkdir()
    (folder / "ants.csv").write_text("Name,Points,Sting\nSoldier,4,1")
    (folder / "wasps.csv").write_text("Unit;Pts;Sting\nWorker;lots;2")
    assert "wasps.csv, line 2: Pts of Worker" in sortie("add-game", *folder.iterdir(), "--name", "Hive").err
    (folder / "wasps.csv").write_text("Unit;Pts;Sting\nWorker;5;2")
    assert sortie("add-game", folder, "--name", "Hive").status == 0
    assert ids("hive") == {"Soldier": "ants/soldier", "Worker": "wasps/worker"}


def test_a_fuller_row_is_not_taken_for_the_header(add):
    text = "Bestia,Oro,Passo,,\nTasso,12,4,11.6,0.97\nVolpe,15,7,15.2,1.01"
    assert add(text, "--column", "Bestia=name", "--column", "Oro=cost").status == 0
    assert list(ids()) == ["Tasso", "Volpe"]


def test_unknown_cells_can_be_kept_as_notes_which_leave_an_army_unconfirmed(add, sortie, tmp_path):
    def check(units):
        (tmp_path / "army.txt").write_text(f"Game: Ironfall\n\n{units}")
        return sortie("check", tmp_path / "army.txt").out

    text = "Faction,Name,Cost,Limit,Options\nReds,Boss,9,,Axe +2 if it rains\nReds,Mob,5,,\n"
    text += "Blues,King,9,must lead,\nBlues,Pawn,1,,"
    assert add(text).status == 2
    assert "'Options: Axe +2 if it rains' of Boss is kept as a note" in add(text, "--keep-unknown").err
    for _ in ("as imported", "as it comes back from a workbook"):
        assert ["Unconfirmed" in check(unit) for unit in ("Boss", "Mob", "Pawn")] == [True, False, True]
        assert "Axe +2 if it rains" in check("Boss")
        sortie("export-game", "Ironfall", "-o", tmp_path / "back.xlsx")
        assert sortie("add-game", tmp_path / "back.xlsx", "--name", "Ironfall", "--replace").status == 0


def test_a_refusal_speaks_of_the_table_and_not_of_the_notes_before_it(sortie, tmp_path):
    book = Workbook()
    book.active.append(["Read me first"])
    table = book.create_sheet("Carts")
    for row in (["Wagon", "Bolts", "Kit", "Min figs", "Max figs"], ["Hay cart", "lots", "Ram", 2, 4]):
        table.append(row)
    book.save(tmp_path / "carts.xlsx")
    refused = sortie("add-game", tmp_path / "carts.xlsx", "--name", "Carts")
    assert (refused.status, "Bolts" in refused.err, "Read me" in refused.err) == (2, True, False)
