"""Rosters of installed games: written for other builders, read back, and carried over an update."""

import io
import json
import re
import zipfile
from dataclasses import replace
from xml.etree import ElementTree

import pytest

from builder.engines.battlescribe.rosters.containers import parse_xml
from builder.model import edits
from builder.model.roster import Unread
from builder.workflows.armies.army_file import roster_bytes
from builder.workflows.armies.opening import open_path
from builder.workflows.games.library import Library
from builder.workflows.games.removing import remove_game
from tests.engines.battlescribe import data_files as d
from tests.engines.battlescribe import fen_wars
from tests.pdfs import read_pdf


@pytest.fixture
def saved(installed, reeds, tmp_path):
    """A legal army of 286 points."""
    reeds.add("Reeve", "Old Heron", "Waders", "Hunting Pack", "Eel")
    reeds.set("R1", "Warchief", True)
    reeds.set("W1", "Wader (", 7)
    reeds.set("W1", "Arm one differently")
    reeds.set("W1", "Arms", "Harpoon", nth=1)
    reeds.roster = edits.change(replace(reeds.roster, name="Mud & <Glory>"), "R1", name="Ælf", notes="Secret")
    path = tmp_path / "army.sortie"
    path.write_bytes(roster_bytes(reeds.army))
    assert (reeds.army.total, reeds.problems) == (286, [])
    return path


@pytest.fixture
def exported(sortie, saved):
    assert sortie("export", saved, "-o", saved.with_suffix(".ros")) == (0, "", "")
    return saved.with_suffix(".ros")


def update(sortie, tmp_path):
    """The spear's link has a new id, the reeve is dearer, and the heron has gone."""
    roots = fen_wars.game_system(), fen_wars.armoury("new-link"), fen_wars.reed_folk(65, with_heron=False)
    assert sortie("add-game", d.write(tmp_path / "update", *roots), "--replace").status == 0


def test_an_export_is_a_roster_of_format_2_03(exported):
    assert exported.read_text("utf-8").startswith('<?xml version="1.0" encoding="UTF-8" standalone="yes"?>')
    root, any_space = ElementTree.parse(exported).getroot(), "{*}"
    assert root.tag == "{http://www.battlescribe.net/schema/rosterSchema}roster"
    assert (root.get("name"), root.get("gameSystemId"), root.get("battleScribeVersion")) == (
        "Mud & <Glory>",
        "fen-wars",
        "2.03",
    )
    selections = root.findall(f".//{any_space}selection")
    spears = [
        (each.get("entryId"), each.get("entryGroupId"), each.get("number"))
        for each in selections
        if each.get("name") == "Spear"
    ]
    assert spears == [("to-arms::to-spear::spear", "to-arms::arms", number) for number in ("1", "6")]
    assert len({each.get("id") for each in selections}) == len(selections)
    order = ["customNotes", "rules", "profiles", "selections", "costs", "categories"]
    for selection in selections:
        tags = [child.tag.rpartition("}")[2] for child in selection]
        assert tags == sorted(tags, key=order.index)
    assert "Secret" not in exported.read_text("utf-8")


@pytest.mark.parametrize("kind", ["ros", "rosz", "json"])
def test_it_comes_back_the_same_and_editable(sortie, saved, kind):
    path = saved.with_suffix(f".{kind}")
    sortie("export", saved, "-o", path, "--format", "rosz" if kind == "rosz" else "ros", "--notes")
    if kind == "json":
        path.write_text(json.dumps(parse_xml(path.read_text("utf-8"), "")))
    if kind == "rosz":
        assert zipfile.ZipFile(io.BytesIO(path.read_bytes())).namelist() == ["Mud & ＜Glory＞.ros"]
    before, after = (open_path(each, Library()) for each in (saved, path))
    assert (after.notices, after.engine.editable) == ((), True)
    assert replace(after.army, roster=None) == replace(before.army, roster=None)


def test_check_works_costs_and_legality_out_afresh(sortie, exported):
    tampered = exported.read_text("utf-8").replace('value="120"', 'value="20"').replace('value="286"', 'value="186"')
    exported.write_text(re.sub(r'(?s)<selection id="[^"]*" name="Warchief".*?</selection>', "", tampered), "utf-8")
    result = sortie("check", exported, "--json")
    assert (result.status, result.json["totals"]) == (1, {"pts": 286})
    assert result.json["differences"] == [
        "H1 Old Heron: the file says 20 pts, your data 120",
        "Total: the file says 186 pts, your data 286",
    ]
    assert result.json["problems"][0]["message"] == "The army has no Chief yet."


@pytest.mark.parametrize("suffix", [".sortie", ".ros"])
def test_an_update_drops_nothing_and_says_what_moved(sortie, exported, tmp_path, suffix):
    update(sortie, tmp_path)
    opened = open_path(exported.with_suffix(suffix), Library())
    army, heron = opened.army, opened.army.card("H1")
    assert (army.total, heron.gone, heron.cost, heron.stats["W"]) == (291, True, 120, "6")
    assert [pick.label for pick in army.card("W1").picks] == ["6× Wader (Spear)", "Wader (Harpoon)"]
    assert [each.message for each in army.problems] == [
        "H1 Old Heron is no longer in the data of Fen Wars; it is kept as it was saved.",
        "The data has moved Spear, which was found again.",
    ]
    assert any("60" in notice and "65" in notice for notice in opened.notices)

    again = tmp_path / "again.sortie"
    edited = opened.engine.form(army.roster, "W1")[0].controls[0].change(True)
    again.write_bytes(roster_bytes(opened.engine.resolve(edited)))
    sortie("add-game", tmp_path / "fen-wars", "--replace")
    restored = open_path(again, Library()).army
    assert (restored.total, restored.legal, restored.card("H1").gone) == (298, True, False)


@pytest.mark.parametrize("suffix", [".sortie", ".ros"])
def test_without_its_game_an_army_opens_and_prints_as_it_was_saved(sortie, exported, suffix, tmp_path):
    remove_game(fen_wars.GAME_ID, Library())
    path = exported.with_suffix(suffix)
    opened = open_path(path, Library())
    assert (opened.game, opened.army.total) == (None, 286)
    assert sortie("print", path, "-o", tmp_path / "cards.pdf").status == 0
    assert "Harpoon" in "".join(page.text for page in read_pdf(tmp_path / "cards.pdf"))
    assert "needs their data for Fen Wars" in sortie("export", path, "-o", tmp_path / "x.rosz").err


def test_a_roster_of_a_faction_that_is_not_installed_is_shown_as_it_was_saved(sortie, exported, tmp_path):
    sortie("add-game", d.write(tmp_path / "few", fen_wars.game_system(), fen_wars.peat_lords()), "--replace")
    opened = open_path(exported, Library())
    assert (opened.game, opened.army.total) == (None, 286)
    assert opened.notices == ("Your data for Fen Wars lacks Marsh - Reed Folk, so this army is shown as it was saved.",)
    kept = open_path(exported.with_suffix(".sortie"), Library()).army
    assert (kept.total, [card.cost for card in kept.cards if card.gone]) == (286, [60, 120, 61, 30])


@pytest.mark.parametrize("ending", [".txt", ".md", ".csv"])
def test_a_list_of_the_game_is_checked_as_the_army_was(sortie, saved, ending):
    sortie("export", saved, "-o", saved.with_suffix(ending))
    assert sortie("check", saved.with_suffix(ending), "--json").json == sortie("check", saved, "--json").json


@pytest.mark.parametrize("rest", [("odds", "a", "b"), ("export-game", "-o", "x.csv")])
def test_a_command_for_native_games_does_not_call_the_game_unknown(sortie, saved, rest):
    said = sortie(rest[0], "Fen Wars", *rest[1:])
    assert (said.status, "a game that comes with Sortie or is your own, not Fen Wars" in said.err) == (2, True)


def test_what_the_player_typed_comes_back_with_its_signs(sortie, saved, reeds):
    notes = "**Plan** &amp; all\n\n  # hold"
    reeds.roster = edits.change(replace(reeds.roster, name="*Reapers*"), "W1", name="# 1 Squad", notes=notes)
    reeds.set("F2", "Name", "_Night_ <b>hunt</b>")
    saved.write_bytes(roster_bytes(reeds.army))
    sortie("export", saved, "-o", saved.with_suffix(".rosz"), "--notes")
    roster = open_path(saved.with_suffix(".rosz"), Library()).army.roster
    assert (roster.name, roster.forces[1].name) == ("*Reapers*", "_Night_ <b>hunt</b>")
    assert (roster.entry("W1").name, roster.entry("W1").notes) == ("# 1 Squad", notes)


def test_an_export_names_what_the_format_cannot_hold(sortie, saved, reeds):
    reeds.set("R1", "Attached to", "W1")
    reeds.roster = edits.put_under(reeds.roster, ["R1", "W1"], "Van")
    saved.write_bytes(roster_bytes(reeds.army))
    said = sortie("export", saved, "-o", saved.with_suffix(".rosz"))
    assert (said.status, "attach these again in the other builder: R1." in said.err) == (0, True)
    assert "no place for your headings: Van." in said.err


def test_words_that_were_kept_as_written_are_said_to_be_left_out(reeds):
    roster = replace(reeds.roster, unread=(Unread("Grand Wobbler"),))
    assert reeds.engine.other_builders.left_out(roster) == [
        "A BattleScribe roster has no place for what was kept as written: Grand Wobbler."
    ]
