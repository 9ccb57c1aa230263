from pathlib import Path

import pytest

from builder.engines.battlescribe.data import sources
from builder.workflows.games.battlescribe import battlescribe_data
from builder.workflows.games.library import Library
from builder.workflows.games.removing import remove_game
from tests.engines.battlescribe import data_files as d
from tests.engines.battlescribe import fen_wars
from tests.engines.battlescribe.building import Builder
from tests.sharing import zipped

REEDS = {"Season": 0, "Reeve": 60, "Old Heron": 120, "Waders": 40, "Eel": 30}


def as_files(write=d.as_xml):
    return {d.file_name(root): write(root) for root in fen_wars.files()}


def put(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return [folder / name for name in files]


def prices(sortie, faction="Reed Folk"):
    return {unit["name"]: unit["cost"] for unit in sortie("units", "Fen Wars", "--faction", faction, "--json").json}


def everything_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


CLUTTER = {"README.md": b"# Fen", "package.json": b'{"name": 1}', ".github/x.cat": b"?", "backups/old.cat": b"?"}
FORMS = {
    "loose": lambda: as_files(),
    "zipped one by one": lambda: {f"{name}z": zipped({name: content}) for name, content in as_files().items()},
    "json": lambda: {f"{name[:-4]}.json": content for name, content in as_files(d.as_json).items()},
    "utf-16": lambda: {name: content.decode().encode("utf-16") for name, content in as_files().items()},
    "repository": lambda: {"main.zip": zipped({f"fen/{name}": each for name, each in (as_files() | CLUTTER).items()})},
    "bsr": lambda: {
        "fen.bsr": zipped(
            {"index.xml": b"<dataIndex/>"} | {f"{name}z": zipped({name: each}) for name, each in as_files().items()}
        )
    },
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_of_the_data_gives_the_same_game(sortie, tmp_path, form):
    assert sortie("add-game", *put(tmp_path, FORMS[form]())) == (0, "Installed Fen Wars, with 2 factions.\n", "")
    (game,) = [each for each in sortie("games", "--json").json if each["id"] == fen_wars.GAME_ID]
    assert game["factions"] == ["Marsh - Reed Folk", "Peat Lords"]
    assert prices(sortie) == prices(sortie, "Marsh - Reed Folk") == REEDS


def test_a_folder_may_hold_several_games_and_older_copies(sortie, tmp_path):
    other = [d.system(d.force("Crew"), d.unit("Raft", pts=5), name="Delta", id="Delta/..")]
    files = as_files() | CLUTTER | {"delta/Delta.gst": d.as_xml(other[0])}
    files["A stale copy.cat"] = d.as_xml(fen_wars.reed_folk(reeve_cost=1, revision=0))
    put(tmp_path / "data", files)
    assert sortie("add-game", tmp_path / "data").out.count("Installed") == 2
    assert prices(sortie) == REEDS
    assert [unit["name"] for unit in sortie("units", "Delta", "--json").json] == ["Raft"]


def test_an_update_needs_replace_says_what_changed_and_can_be_taken_back(sortie, installed, home, tmp_path):
    newer = d.write(tmp_path / "new", fen_wars.game_system(), fen_wars.armoury(), fen_wars.reed_folk(reeve_cost=65))
    refused = sortie("add-game", newer)
    assert (refused.status, prices(sortie)) == (2, REEDS)
    assert "would replace your data for Fen Wars; add --replace" in refused.err
    kept = home / "replaced" / f"1-{fen_wars.GAME_ID}.zip"
    assert sortie("add-game", newer, "--replace").out.splitlines() == [
        "Installed Fen Wars, with 1 faction.",
        "Removed: Peat Lords.",
        f"What it replaced is kept in {kept}",
    ]
    assert prices(sortie)["Reeve"] == 65
    assert "Added: Peat Lords." in sortie("add-game", kept, "--replace").out
    assert prices(sortie) == REEDS


def test_catalogues_that_are_added_at_the_same_time_all_arrive(sortie, installed, tmp_path):
    files = {f"{name}.cat": d.as_xml(d.catalogue(name, d.unit("Bird", pts=9))) for name in ("Gulls", "Terns")}
    gulls, terns = put(tmp_path, files)
    first, second, again = (battlescribe_data.plan([path]) for path in (gulls, terns, gulls))
    for games in (first, second):
        battlescribe_data.install(games, may_replace=False)
    assert (prices(sortie, "Gulls")["Bird"], prices(sortie, "Terns")["Bird"]) == (9, 9)
    with pytest.raises(battlescribe_data.WouldReplace):
        battlescribe_data.install(again, may_replace=False)


def test_a_loose_catalogue_joins_its_game(sortie, installed, tmp_path):
    (extra,) = put(tmp_path, {"Gulls.cat": d.as_xml(d.catalogue("Gulls", d.unit("Gull", pts=9)))})
    assert sortie("add-game", extra).out == "Installed Fen Wars, with 3 factions.\nAdded: Gulls.\n"
    assert (prices(sortie, "Gulls")["Gull"], prices(sortie)) == (9, REEDS)
    assert sortie("add-game", extra).status == 2


def test_format_2_00_is_upgraded(sortie, tmp_path):
    slot = d.category("Foot", d.at_most(1))
    stats = [d.Thing("characteristic", name=key, characteristicTypeId=key, value="3") for key in "ABC"]
    newt = d.model(
        "Newt",
        d.Thing("cost", name="pts", costTypeId="pts", value="12.0"),
        d.named("profile", "Newt", *stats, id="p", profileTypeId="t", profileTypeName="Model"),
        categoryEntryId="foot",
    )
    roots = d.system(d.force("Host", slot), version="2.00"), d.catalogue("Old", newt, version="2.00")
    assert sortie("add-game", d.write(tmp_path / "old", *roots)).status == 0
    army = Builder(Library().engine(fen_wars.GAME_ID))
    army.add("Newt", "Newt")
    card = army.army.cards[0]
    assert (card.cost, card.section, card.stats) == (12, "Foot", dict.fromkeys("ABC", "3"))
    assert army.problems == ["The army has 2 × Foot; the limit is 1."]


SYSTEM = d.as_xml(fen_wars.game_system(revision=2))
BAD = {
    "cut.gst": (SYSTEM[:-40], "the file is cut short"),
    "cut.gstz": (zipped({"a.gst": SYSTEM})[:-30], "damaged or cut short"),
    "cut.json": (d.as_json(fen_wars.game_system())[:-9], "the file is cut short"),
    "old.gst": (d.as_xml(d.system(version="1.15")), "is in BattleScribe format 1.15"),
    "new.gst": (d.as_xml(d.system(version="3.0")), "is in BattleScribe format 3.0"),
    "page.cat": (b"<html><body/></html>", "is not BattleScribe or New Recruit game data"),
    "army.cat": (b"<roster id='1'/>", "is a roster, not game data"),
    "empty.cat": (b"", "is empty"),
    "orphan.cat": (d.as_xml(d.catalogue("Lost", game="another")), "its game system is missing"),
    "entity.gst": (b'<!DOCTYPE a [<!ENTITY b "c">]><gameSystem id="&b;"/>', "declares a DTD or XML entities"),
    "deep.gst": (b"<gameSystem>" + b"<a>" * 500, "nested more than 150 levels"),
    "deep.json": (b'{"gameSystem": {"a":' + b'[{"a":' * 5000, "nested more than 150 levels"),
    "kept.zip": (zipped({"index.json": b"{}", "0.jsonl": b"[1]"}), "is damaged"),
    "many.bsr": (zipped({f"{n}.cat": b"" for n in range(2001)}), "more than the limit of 2,000 data files"),
}


@pytest.mark.parametrize("name", BAD)
def test_a_bad_file_is_named_with_its_cause_and_changes_nothing(sortie, installed, home, tmp_path, name):
    content, cause = BAD[name]
    before = everything_in(home)
    result = sortie("add-game", *put(tmp_path, {name: content}), "--replace")
    assert (result.status, name in result.err, cause in result.err) == (2, True, True), result.err
    assert everything_in(home) == before


def test_one_damaged_file_stops_a_whole_update(sortie, installed, home, tmp_path):
    before = everything_in(home)
    put(tmp_path / "new", as_files() | {"Peat Lords.cat": b"<catalogue id='x'><a>"})
    assert "Peat Lords.cat" in sortie("add-game", tmp_path / "new", "--replace").err
    assert everything_in(home) == before


@pytest.mark.parametrize(
    ("limit", "cause"), [("LARGEST_DATA_FILE", "unpacks to more than"), ("MOST_DATA", "MB of data")]
)
def test_sizes_are_refused_before_anything_is_unpacked(sortie, tmp_path, monkeypatch, limit, cause):
    monkeypatch.setattr(sources, limit, 1_000_000)
    assert cause in sortie("add-game", *put(tmp_path, {"big.bsr": zipped({"a.cat": b" " * 2_000_000})})).err


def test_names_and_ids_never_become_paths(sortie, home, tmp_path):
    members = {"../../out.gst": d.as_xml(d.system(d.unit("Raft"), id="../../up")), "/abs.txt": b""}
    (archive,) = put(tmp_path / "a" / "b", {"x.zip": zipped(members)})
    assert sortie("add-game", archive).status == 0
    written = [path for path in everything_in(tmp_path) if path != archive and not path.name.startswith(".")]
    assert [path.parent for path in written if path != home / "settings.json"] == [home / "battlescribe"]


def test_what_is_broken_unsupported_or_too_old_is_a_warning(sortie, tmp_path):
    faulty = d.catalogue("Gulls", d.link("nothing"), d.unit("Gull", d.modify("logarithm", "pts", 1)))
    d.write(tmp_path / "data", fen_wars.game_system(), fen_wars.reed_folk(), faulty, d.catalogue("Old", version="1.15"))
    result = sortie("add-game", tmp_path / "data")
    assert result.status == 0
    for warning in (
        "Old.cat: is in BattleScribe format 1.15",
        "Gulls links to what does not exist",
        "not here: armoury",
        "“logarithm”",
    ):
        assert warning in result.err


def test_a_damaged_installation_is_named_and_can_be_replaced(sortie, installed, home, tmp_path):
    path = home / "battlescribe" / f"{fen_wars.GAME_ID}.zip"
    path.write_bytes(path.read_bytes()[:200])
    assert "is damaged; add the game again" in sortie("games").err
    assert sortie("add-game", tmp_path / "fen-wars", "--replace").status == 0
    assert prices(sortie) == REEDS


def test_a_removed_game_is_kept_aside_and_can_be_added_again(sortie, installed, home):
    remove_game(fen_wars.GAME_ID, Library())
    assert "Fen Wars" not in sortie("games").out
    assert sortie("add-game", *(home / "replaced").iterdir()).status == 0
    assert prices(sortie) == REEDS


def test_battlescribes_own_folder_is_found(tmp_path, monkeypatch):
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))
    assert battlescribe_data.existing_data_folder() is None
    d.write(tmp_path / "BattleScribe" / "data" / "Fen Wars", *fen_wars.files())
    assert battlescribe_data.existing_data_folder() == tmp_path / "BattleScribe" / "data"


def test_a_game_and_an_army_of_format_2_still_open(sortie, home):
    released = Path(__file__).parents[3] / "released" / "format-2"
    put(home / "battlescribe", {"bs-fen-wars.zip": (released / "bs-fen-wars.zip").read_bytes()})
    assert prices(sortie) == REEDS
    checked = sortie("check", released / "fen-wars.sortie", "--json").json
    assert (checked["totals"], checked["legal"], checked["problems"]) == ({"pts": 150}, True, [])
