"""Two real processes race on each stored file, and nothing that either did is lost."""

import subprocess
import sys
from pathlib import Path

from builder.engines.native.reading.game_files import read_game
from builder.play.table import moves
from builder.workflows import collection, settings
from builder.workflows.armies.army_file import ARMY_FILE
from builder.workflows.armies.saving import SavedFile
from builder.workflows.armies.unsaved import read_unsaved, unsaved_folder
from builder.workflows.games import house_rules
from builder.workflows.my_armies import places
from builder.workflows.table import battles, records
from tests.armies import army_of, shipped
from tests.workflows.racing import ROUNDS

MARKS = [f"{name}{number}" for name in "ab" for number in range(ROUNDS)]


def race(job):
    command = [sys.executable, "-m", "tests.workflows.racing", job]
    options = {"cwd": Path(__file__).parents[2], "stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([*command, "a"], **options) as first, subprocess.Popen([*command, "b"], **options) as second:
        assert [racer.stdout.readline().strip() for racer in (first, second)] == [b"ready", b"ready"]
        first.stdin.close()
        second.stdin.close()
    assert (first.returncode, second.returncode) == (0, 0)


def test_settings():
    race("remember")
    assert all(settings.recall(mark, bool, False) for mark in MARKS)
    assert sorted(path.name for path in settings.recent_files()) == MARKS


def test_the_collection():
    race("own")
    assert sorted(collection.recorded("starcraft")) == MARKS


def test_house_rules():
    race("amend")
    amendments = house_rules.load(shipped("starcraft")).rules.amendments
    assert sorted(each.place.id.removeprefix("terran/") for each in amendments) == MARKS


def test_the_game_in_progress():
    marines = army_of("starcraft", "terran/marine")
    battles.Slot().store(moves.begin(marines, marines), "A game")
    race("play")
    assert sorted(step.title for step in battles.Slot().load().steps) == MARKS


def test_the_records():
    race("finish")
    assert sorted((game.sides[0].title, records.log_of(game)) for game in records.read().games) == [
        (mark, mark) for mark in MARKS
    ]


def test_an_army(home):
    home.mkdir()
    SavedFile.write(home / "army.sortie", army_of("starcraft", "terran/marine"))
    race("save_army")
    assert sorted(ARMY_FILE.read(home / "army.sortie").name.split()) == MARKS


def test_an_own_game(home):
    race("install")
    folders = [*(home / "games").iterdir(), *(home / "replaced").iterdir()]
    assert sorted(read_game(folder).name for folder in folders) == MARKS


def test_the_list_of_armies():
    race("list_army")
    assert sorted(path.name for path in places.all_paths()) == MARKS


def test_unsaved_work():
    race("keep_draft")
    assert sorted(read_unsaved(path).army.name for path in unsaved_folder().glob("*/*.json")) == MARKS
