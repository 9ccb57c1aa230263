import io
from dataclasses import replace
from decimal import Decimal

import pytest

from builder.engines.native.resolve import resolve
from builder.engines.native.roster import Choice
from builder.workflows.games.folders import example_lists
from builder.workflows.games.typed_memory import TypedMemory
from builder.workflows.sharing.exporting import export_text
from tests.armies import army_of, roster_of
from tests.house import MARINE, ruled_with
from tests.sharing import MARSH_ROSTER


@pytest.fixture
def check(sortie, tmp_path):
    def run(text, *flags):
        path = tmp_path / "theirs"
        path.write_text(text, encoding="utf-8")
        return sortie("check", path, *flags)

    return run


def test_a_legal_list_from_standard_input(sortie, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(b"Limit: 50\n2 Zealots")))
    result = sortie("check", "-")
    assert (result.status, result.err) == (0, "")
    assert "Total: 42 / 50 points\nLegal." in result.out


def test_mixed_factions_are_an_error_unless_allies_are_agreed(check):
    assert check("Marine\nZealot").status == 1
    result = check("Allies: yes\nMarine\nZealot")
    assert result.status == 0
    assert "Allies: Terran 20, Protoss 21" in result.out


def test_a_wrong_price_is_a_warning_among_the_problems(check):
    result = check("Game: Starcraft\nLimit: 100\n2x Ghost (50)", "--json")
    assert (result.status, result.json["totals"]) == (0, {"points": 66})
    assert [(each["severity"], "says 50" in each["message"]) for each in result.json["problems"]] == [("warning", True)]
    assert result.err.count("says 50") == 1


def test_an_unknown_line_is_one_line_on_standard_error(check):
    result = check("Game: Starcraft\nMarien\nGhots")
    assert (result.status, result.out, result.err.count("\n")) == (2, "", 1)


def test_a_roster_is_totalled_with_my_data_not_theirs(check):
    theirs = ruled_with("starcraft", (MARINE.at("cost"), "15"), (MARINE.at("stats", "HP"), "90")).game
    army = resolve(roster_of(theirs, *["terran/marine"] * 6), theirs)
    result = check(export_text(army, "sortie"), "--json")
    assert (army.legal, result.status, result.json["totals"]) == (True, 1, {"points": 120})
    assert result.json["differences"] == [
        f"{change} (theirs → yours)" for change in ("Marine 15 → 20", "Marine HP 90 → 40", "Total 90 → 120")
    ]
    assert "Their house rule: Marine HP 90 (book: 40)" in result.json["terms"]


def test_typed_prices_are_listed_and_held_against_those_i_typed(check):
    text = "Game: StarMarines\nLineman\n  Medium weapon: Slug gun, 2 pts\n  Zero-level leader: 3 pts"
    TypedMemory().remember_choice("starmarines", Choice("medium", name="slug gun", price=Decimal(6)))
    report = check(text, "--json").json
    assert report["differences"] == ["Slug gun (L1): typed as 2 pts; you have 6 pts"]
    assert report["typed"] == ["Zero-level leader (L1): typed as 3 pts"]


def test_without_the_game_it_does_not_claim_that_a_list_is_legal(check):
    army = army_of("starcraft", "terran/marine")
    for text in (MARSH_ROSTER, export_text(replace(army, roster=replace(army.roster, game="other")), "sortie")):
        assert "only the file's own figures were checked" in check(text).out


def test_control_codes_in_a_refused_file_do_not_reach_the_terminal(sortie, tmp_path):
    path = tmp_path / "received.sortie"
    path.write_text('{"format": 1, "snapshot": {"name": "A", "game_name": "B", "x\\u001b[2J": 1}}')
    assert sortie("check", path).err.endswith("x [2J: unknown key\n")


def test_a_pdf_of_two_armies_says_that_only_the_first_was_checked(sortie, tmp_path):
    sortie("print", *example_lists("starcraft"), "--parts", "cards", "-o", tmp_path / "both.pdf")
    checked = sortie("check", tmp_path / "both.pdf")
    assert checked.out.startswith("Raynor's Raiders")
    assert "The Hungry Brood" in checked.err
