"""One of two processes that race on a stored file: `python -m tests.workflows.racing JOB NAME`.

Each job makes ROUNDS changes from what it last read, as the window would. Where a player would be asked, it retries.
"""

import os
import sys
import time
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from builder.engines.native.house_rules.amendments import Amendment, Place
from builder.play.table import moves
from builder.play.table.battle import Step
from builder.workflows import collection, settings
from builder.workflows.armies.army_file import ARMY_FILE
from builder.workflows.armies.saving import SavedFile
from builder.workflows.armies.unsaved import UnsavedWork, unsaved_folder, write_unsaved
from builder.workflows.games import house_rules
from builder.workflows.games.library import Library
from builder.workflows.games.own import installing
from builder.workflows.home import ChangedElsewhere, home
from builder.workflows.my_armies import places
from builder.workflows.table import battles, records
from tests.armies import army_of, shipped

ROUNDS = 6


def remember(mark):
    settings.remember(mark, True)
    settings.remember_file(Path(mark))


def own(mark):
    before = collection.recorded("starcraft")
    assert not collection.record("starcraft", before | {mark: 1}, before)


def amend(mark):
    book = shipped("starcraft")
    before = house_rules.load(book).rules
    amendment = Amendment(Place("units", f"terran/{mark}", "cost"), "1")
    house_rules.save_changes(book, before, replace(before, amendments=(*before.amendments, amendment)))


def play(mark):
    slot = battles.Slot()
    slot.store(moves.take(slot.load(), Step(mark)), "A game")


def finish(mark):
    began = f"2030-01-01T10:00:0{'ab'.index(mark[0])}.{mark[1]}"
    records.keep(records.FinishedGame(began, (records.Side(mark), records.Side("Others"))), mark)


def save_army(mark):
    path = home() / "army.sortie"
    contents = path.read_bytes()
    army = ARMY_FILE.from_bytes(contents, "")
    SavedFile.holding(path, contents).write_again(replace(army, name=f"{army.name} {mark}"))


def install(mark):
    game = replace(shipped("starcraft"), id="club", name=mark)
    installing.install(installing.Plan(game, game), Library())


def list_army(mark):
    places.change(add=[home() / mark])


def keep_draft(mark):
    write_unsaved(unsaved_folder() / mark[0] / f"{mark}.json", UnsavedWork(army_of("starcraft", name=mark), None))


if __name__ == "__main__":
    job, name = globals()[sys.argv[1]], sys.argv[2]
    os.fsync = lambda _: time.sleep(0.02)  # a slow disk, so that the two are sure to overlap
    print("ready", flush=True)
    sys.stdin.readline()
    done = 0
    while done < ROUNDS:
        with suppress(ChangedElsewhere):
            job(f"{name}{done}")
            done += 1
