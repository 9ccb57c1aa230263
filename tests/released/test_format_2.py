"""Real files of format 2. Every later release must open them, so they are never written again."""

from pathlib import Path

import pytest

from builder.play.table import wounds
from builder.play.table.battle import Piece, Tally
from builder.storage.photos import photo_jpeg
from builder.workflows.armies.opening import open_path
from builder.workflows.armies.unsaved import read_unsaved
from builder.workflows.my_armies.places import all_paths
from builder.workflows.table.battle_file import BATTLE_FILE
from builder.workflows.table.records import RECORDS_FILE
from tests.pdfs import read_pdf
from tests.printing.faces import cards_pdf

FILES = Path(__file__).parent / "format-2"


def check_photos(army):
    first, second, third, fourth = (card.photo for card in army.cards)
    assert first == third != second
    assert fourth == ""
    assert [photo_jpeg(photo, "")[1] for photo in (first, second)] == [1, 1]
    assert (army.total, army.roster.entry("M3").photo) == (80, first)


@pytest.mark.parametrize("name", ["photos.sortie", "photos.pdf"])
def test_an_army_whose_entries_share_a_photo(name, library):
    check_photos(open_path(FILES / name, library).army)


def test_unsaved_work_whose_entries_share_a_photo():
    check_photos(read_unsaved(FILES / "unsaved.json").army)


def test_a_game_in_progress_with_wounds_and_scores():
    battle, court = BATTLE_FILE.read(FILES / "table.json"), Piece(0, "C1")
    assert wounds.left_by_kind(battle.card(court), battle.condition(court)) == [6, 4]
    assert (battle.counter_name, battle.score(0, Tally.COUNTER), battle.score(1, Tally.VICTORY)) == ("Orders", 2, 5)
    assert battle.occasion.files == ("armies/Fen.sortie", "")


def test_the_records_of_games():
    records = RECORDS_FILE.read(FILES / "records.json")
    assert [records.of(None, "imported/marshwar", title).text for title in ("Fen", "Reeds")] == ["1 loss", "1 win"]


def test_the_list_of_my_armies(home):
    home.mkdir()
    (home / "armies.json").write_bytes((FILES / "armies.json").read_bytes())
    *in_folder, elsewhere = all_paths()
    assert in_folder == [home / "armies/Zoë’s Raiders.sortie", home / "armies/club/Brood.sortie"]
    assert elsewhere.as_posix().endswith("/media/stick/Fen.sortie")


def test_a_game_with_army_rules_and_a_house_rule_on_one(sortie, tmp_path):
    assert sortie("add-game", FILES / "club.sortie-game").status == 0
    (army := tmp_path / "army.txt").write_text(
        "Game: Fens\nLimit: 200\n\nReeve with Lance\nPole Guard, 12 models, Halberd"
    )
    checked = sortie("check", army)
    assert "Total: 140 / 200 points" in checked.out
    assert "The army spends 68 points on Hero; the limit is 60 (30% of 200)." in checked.out
    assert "Lance needs Pony" in checked.out


def test_an_army_with_its_own_theme_and_a_unit_s_photo(home, library):
    places = {
        "theme.yaml": "templates/themes/Club.yaml",
        "unit-photo.json": "photos/starcraft-5e6822d6/terran-marine-7618923b.json",
    }
    for name, place in places.items():
        (home / place).parent.mkdir(parents=True)
        (home / place).write_bytes((FILES / name).read_bytes())
    pdf = cards_pdf(open_path(FILES / "themed.sortie", library).army)
    page = read_pdf(pdf.data)[0]
    assert (pdf.warnings, "VollkornCaps" in page.cards[0].chars[0]["fontname"]) == ((), True)
    assert [round(image["width"]) for image in page.images[1:]] == [15, 312]
