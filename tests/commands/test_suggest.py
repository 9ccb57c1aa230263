import pytest

from builder.workflows import collection
from builder.workflows.games.folders import example_lists
from tests.engines.battlescribe import data_files as d


@pytest.mark.parametrize(("faction", "armies"), [("terran", 13), ("Protoss", 2), ("ZERG", 6)])
def test_every_exact_army_is_listed(sortie, faction, armies):
    costs = {unit["name"]: unit["cost"] for unit in sortie("units", "starcraft", "--json").json}
    found = sortie("suggest", "starcraft", "--faction", faction, "--limit", 100, "--exact", "--all", "--json").json
    assert len({tuple(each["units"]) for each in found}) == len(found) == armies
    assert {(each["total"], sum(costs[name] for name in each["units"])) for each in found} == {(100, 100)}


def test_a_faction_answers_to_the_last_part_of_its_name(sortie, tmp_path):
    raiders = d.catalogue("Marsh - Raiders", d.unit("Mob", pts=10))
    sortie("add-game", d.write(tmp_path / "data", d.system(d.force("Host")), raiders))
    assert sortie("suggest", "Fen Wars", "--faction", "Raiders", "--limit", 20, "--json").json[0]["total"] == 20


def test_each_army_has_a_line_on_why(sortie):
    lines = sortie("suggest", "starmarines", "--faction", "swarm", "--limit", 40, "--goal", "numbers").out.splitlines()
    assert lines[0].startswith("40  ")
    assert lines[1].strip().startswith("Adds 10 soldiers")


def test_a_list_that_is_cut_short_says_so(sortie, monkeypatch):
    monkeypatch.setattr("builder.commands.suggest.MOST_LISTED", 20)
    result = sortie("suggest", "starcraft", "--faction", "terran", "--limit", 300, "--all", "--json")
    assert len(result.json) == 20
    assert "too many armies to list" in result.err


def test_it_can_keep_to_the_collection_and_face_an_army(sortie, library):
    collection.record("starcraft", {"terran/ghost": 2})
    enemy = example_lists("starcraft")[-1]
    found = sortie("suggest", "starcraft", "--faction", "terran", "--owned", "--against", enemy, "--json").json
    assert [each["units"] for each in found] == [["Ghost", "Ghost"], ["Ghost"]]
    assert found[0]["why"].startswith("Destroys")


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("starcraft --faction terran --limit 5", "no army fits"),
        ("starcraft --faction teran", "did you mean 'Terran'"),
        ("starcraft --limit 100", "name a --faction"),
        ("starcraft --faction zerg --limit nan", "expected a number"),
        ("starcraft --faction zerg --goal luck", "no goal called 'luck'"),
        ("starmarines --faction nkakk-robots", "no price for the required robot weapon"),
    ],
)
def test_an_impossible_request_gets_one_line(sortie, words, message):
    result = sortie("suggest", *words.split())
    assert (result.status, result.out, result.err.count("\n")) == (2, "", 1)
    assert message in result.err
