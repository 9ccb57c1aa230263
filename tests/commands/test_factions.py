import pytest

from builder.engines.battlescribe import engine
from tests.engines.battlescribe import data_files, fen_wars


@pytest.fixture(autouse=True)
def installed(sortie, tmp_path):
    assert sortie("add-game", data_files.write(tmp_path / "fen-wars", *fen_wars.files())).status == 0


@pytest.fixture
def vast(monkeypatch):
    monkeypatch.setattr(engine, "_MOST_LISTED_QUICKLY", 1)


def test_a_small_game_is_listed_without_a_word(sortie):
    assert sortie("units", "Fen Wars").err == ""


def test_a_vast_game_says_how_to_be_quicker_and_is_listed_all_the_same(sortie, vast, tmp_path):
    result = sortie("units", "Fen Wars", "--json")
    assert {"Reeve", "Baron"} <= {unit["name"] for unit in result.json}
    assert "--faction NAME" in result.err
    assert "--faction NAME" in sortie("print", "--catalogue", "Fen Wars", "-o", tmp_path / "all.pdf").err
    assert sortie("units", "Fen Wars", "--faction", "Reed Folk").err == ""


def test_blank_cards_of_a_vast_game_need_only_one_faction(sortie, vast, tmp_path, monkeypatch):
    read, real = [], engine.faction_cards
    monkeypatch.setattr(engine, "faction_cards", lambda *given: read.append(given) or real(*given))
    assert sortie("print", "--blank", "Fen Wars", "-o", tmp_path / "blank.pdf").status == 0
    assert len(read) == 1


def test_printing_takes_a_factions_short_name(sortie, tmp_path):
    assert sortie("print", "--catalogue", "Fen Wars", "--faction", "Reed Folk", "-o", tmp_path / "one.pdf").status == 0
