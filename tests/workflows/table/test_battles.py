import json
import shutil
from pathlib import Path

import pytest

from builder.model.errors import SortieError
from builder.play.table import moves, status
from builder.play.table.battle import Occasion, Piece
from builder.workflows.table import battles

SAMPLE = Path(__file__).parents[2] / "released" / "format-1" / "table.json"


@pytest.fixture
def saved(home):
    home.mkdir()
    return Path(shutil.copy(SAMPLE, home))


@pytest.mark.usefixtures("saved")
def test_the_first_released_format_resumes_with_its_history():
    assert battles.description() == "Terran army against Zerg army, round 1"
    battle, zergling = battles.Slot().load(), Piece(1, "Z1")
    assert (battle.turn, status.left(battle, zergling)) == (1, 10)
    assert status.left(moves.redo(battle), zergling) == 0


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"format": 99}, "newer Sortie"),
        ({"armies": []}, "needs two armies"),
        ({"armies": [1, 2]}, "not a Sortie roster"),
        ({"steps": [{"title": "", "changes": {"0:M1": {"lost": -5}}}]}, "must not be negative"),
    ],
)
def test_a_bad_file_is_refused_and_then_kept_aside(saved, change, message):
    text = json.dumps(json.loads(saved.read_text()) | change)
    saved.write_text(text)
    with pytest.raises(SortieError, match=message):
        battles.Slot().load()
    battles.put_away()
    assert saved.with_name("table.previous.json").read_text() == text


def test_with_no_game_there_is_nothing_to_offer():
    assert battles.description() == ""
    with pytest.raises(SortieError, match="no game in progress"):
        battles.Slot().load()


def test_a_game_of_1_0_0_is_dated_and_one_of_1_1_0_keeps_its_copy_and_follows_the_folder(saved, home):
    assert battles.Slot().load().occasion.began
    (home / "armies").mkdir()
    (home / "armies" / "Raiders.sortie").touch()
    occasion = {"began": "2026-01-01", "files": ["C:\\Users\\Zoë\\Sortie\\armies\\Raiders.sortie", ""], "stand_in": 1}
    saved.write_text(json.dumps(json.loads(saved.read_bytes()) | {"format": 2, "occasion": occasion}))
    assert battles.Slot().load().occasion == Occasion("2026-01-01", ("armies/Raiders.sortie", ""), copy=1)
