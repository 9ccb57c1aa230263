"""Real files of format 3, most of them in one Sortie folder. Every later release must open them."""

import shutil
from pathlib import Path

import pytest

from builder.workflows import collection, last_prints, settings
from builder.workflows.armies.opening import open_path
from builder.workflows.armies.unsaved import read_unsaved
from builder.workflows.games.own.sheet_answers import load_answers
from builder.workflows.my_armies.places import all_paths
from builder.workflows.table import battles, records
from tests.pdfs import cards_in

FILES = Path(__file__).parent / "format-3"


@pytest.fixture
def chorus(home):
    shutil.copytree(FILES / "folder", home)
    return home / "armies" / "Chorus.sortie"


def check_chorus(army):
    newts, toad = army.cards
    assert (army.total, army.verdict.value, toad.text) == (83, "unconfirmed", "Never leaves the bank.")
    assert sorted(model.count for model in newts.models) == [2, 8]


def test_an_army_with_a_mixed_squad_public_text_and_words_kept_as_written(chorus, library, home):
    check_chorus(open_path(chorus, library).army)
    check_chorus(last_prints.last_print(chorus))
    assert [card.size for card in battles.Slot().load().armies[0].cards] == [10, 1]
    work = read_unsaved(next(home.glob("unsaved/*/*.json")))
    check_chorus(work.army)
    assert work.file.path == chorus


def test_a_shared_game_and_a_list_of_it(sortie, library):
    assert sortie("add-game", FILES / "pond.sortie-game").status == 0
    check_chorus(open_path(FILES / "chorus.txt", library).army)


@pytest.mark.parametrize("name", ["fen.txt", "fen.md", "fen.csv", "fen-tournament.txt", "fen-stats.txt"])
def test_a_list_with_forces_and_ties(name, chorus, library):
    saved, read = (open_path(path, library).army for path in (chorus.with_name("Fen.sortie"), FILES / name))
    assert [(card.tag, card.cost, card.ties) for card in read.cards] == [
        (card.tag, card.cost, card.ties) for card in saved.cards
    ]
    assert (read.total, any(card.ties for card in read.cards)) == (150, True)


def test_a_card_plan(chorus, sortie, tmp_path):
    assert sortie("print", chorus.with_name("Fen.sortie"), "--parts", "cards", "-o", tmp_path / "out.pdf").status == 0
    text = " ".join(card.text for card in cards_in(tmp_path / "out.pdf"))
    assert ("Waders" in text, '12"' in text) == (True, False)


def test_the_rest_of_the_folder(chorus, home):
    assert records.load().of(chorus, "pond", "Chorus").text == "1 win"
    assert collection.owned("pond") == {"models of shallows/newts": 5, "shallows/toad": 1}
    assert (settings.recent_files(), chorus in all_paths()) == ([chorus], True)
    assert list(load_answers(home / "games" / "pond").values()) == ["25"]
