from pathlib import Path

import pytest

from builder.model.errors import SortieError
from builder.workflows.table import records, results
from builder.workflows.table.records import Record
from tests.armies import army_of

BROOD = Path("brood.sortie")


def play(path, winner):
    ours = results.Entrant(army_of("starcraft", "terran/marine", name="Raiders"), path)
    results.record(
        results.begin(ours, results.Entrant(army_of("starcraft", "zerg/drone", name="Brood"), BROOD)), winner
    )


def record(path, title="Raiders", game="starcraft"):
    return records.load().of(path, game, title)


@pytest.fixture
def saved(tmp_path):
    (path := tmp_path / "raiders.sortie").touch()
    return path


def test_both_armies_get_their_record(saved):
    for winner in (0, 0, None, 1):
        play(saved, winner)
    assert (record(saved).text, record(BROOD, "Brood").text) == ("2 wins, 1 draw, 1 loss", "1 win, 1 draw, 2 losses")
    assert record(BROOD, "Brood", "sci-fight").text == ""


def test_a_renamed_army_keeps_its_record_and_a_duplicate_has_none(saved):
    play(saved, 0)
    assert (record(saved, "Marauders"), record(saved.with_name("copy.sortie"))) == (Record(wins=1), Record())


def test_a_moved_file_is_known_by_being_told_and_not_by_its_title(saved):
    play(saved, 0)
    elsewhere = saved.rename(saved.with_name("elsewhere.sortie"))
    assert record(elsewhere) == Record()
    records.moved(saved, elsewhere)
    assert record(elsewhere, "Marauders") == Record(wins=1)


def test_an_army_that_played_unsaved_keeps_its_record_once_saved(saved):
    play(place := records.unsaved_place(), 1)
    assert record(saved) == record(records.unsaved_place()) == Record()
    records.moved(place, saved)
    assert record(saved) == Record(losses=1)


@pytest.mark.parametrize("text", ["{", '{"format": 99}', '{"format": 1, "games": [{"began": "x", "sides": []}]}'])
def test_a_damaged_file_counts_as_no_games_and_is_never_written_over(home, text):
    home.mkdir()
    (home / "records.json").write_text(text)
    assert records.load().games == ()
    with pytest.raises(SortieError, match=r"records\.json"):
        play(None, 0)
    assert (home / "records.json").read_text() == text
