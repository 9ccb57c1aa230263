"""Brings summaries up to date. A file is read only if it or its game has changed, and never written."""

import os
import stat
import time
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path

from builder.model.army import Army
from builder.model.errors import SortieError
from builder.storage.files import decode_text, file_stamp, read_bytes, reason, without_fence
from builder.workflows.armies.army_file import read_roster
from builder.workflows.armies.comparison import what_moved
from builder.workflows.armies.opened import Opened, bring_up_to_date
from builder.workflows.games.library import Library
from builder.workflows.games.stamps import Stamps
from builder.workflows.my_armies import places
from builder.workflows.my_armies.summary import Summary
from builder.workflows.table import records

_MOST_LINES = 8
_STEP_SECONDS = 0.15


def survey(known: Mapping[str, Summary]) -> Iterator[list[Summary]]:
    """Every army, several times a second until all are up to date. `known` is by path.

    It reads the games for itself, so it may run beside the window.
    """
    surveyor = _Surveyor()
    armies = {str(path): known.get(str(path)) or Summary.unread(path) for path in places.all_paths()}
    missing: dict[tuple[str, str], str] = {}
    began = time.monotonic()
    for path, before in list(armies.items()):
        army = armies[path] = surveyor.look_at(before)
        if army.state == "missing":
            missing[army.title, army.file_stamp] = path
        elif old_path := missing.pop((army.title, army.file_stamp), ""):
            places.follow_move(Path(old_path), Path(path))
            armies[path] = army._replace(record=armies.pop(old_path).record)
        if time.monotonic() - began > _STEP_SECONDS:
            yield list(armies.values())
            began = time.monotonic()
    records.settle(
        {(army.game_id, army.title): Path(path) for path, army in reversed(armies.items()) if army.readable},
        [Path(path) for path, army in armies.items() if not army.readable],
    )
    yield list(armies.values())


class _Surveyor:
    def __init__(self) -> None:
        self._library = Library()
        self._records = records.load()

    def look_at(self, known: Summary) -> Summary:
        """An army's summary as it is now, or as last known if its file cannot be read. It never raises."""
        army, path = self._from_file(known), Path(known.path)
        if known.state == "unread" and self._records.games:  # it may be back from the trash
            deleted = records.deleted_place(army.title, army.file_stamp)
            if self._records.played_by(deleted, army.game_id, ""):
                records.moved(deleted, path)
                self._records = records.load()
        return army._replace(record=self._records.of(path, army.game_id, army.title).text)

    def _from_file(self, known: Summary) -> Summary:
        path = Path(known.path)
        try:
            status = path.stat()
        except (FileNotFoundError, NotADirectoryError, ValueError):
            return known._replace(state="missing", remark="The file has been moved or deleted.", moved="")
        except OSError as error:
            return _damaged(known, f"cannot be read: {reason(error)}")
        if not stat.S_ISREG(status.st_mode):
            return _damaged(known, "is not an ordinary file")
        stamps = (file_stamp(status), self._library.stamps.get(known.game_id, 0))
        if known.readable and stamps == (known.file_stamp, known.game_stamp):
            return known
        try:
            opened = bring_up_to_date(read_saved(path), self._library)
        except SortieError as error:
            return _damaged(known, error.cause)._replace(saved_at=status.st_mtime)
        except Exception:  # a fault of ours, which opening the army will report; the other armies must still be listed
            return _damaged(known, "cannot be worked out")._replace(saved_at=status.st_mtime)
        return summarise(path, status, opened, self._library.stamps)


def read_saved(path: Path) -> Army:
    """The army as it was when saved."""
    return read_roster(without_fence(decode_text(read_bytes(path), str(path))), str(path))


def summarise(path: Path, status: os.stat_result, opened: Opened, stamps: Stamps) -> Summary:
    army, verdict = opened.army, opened.army.verdict
    return Summary(
        str(path),
        army.title,
        "read",
        game_id=army.game_id,
        game=army.game_name,
        faction=army.banner.name,
        short_faction=army.banner.short_name,
        colour=army.banner.colour,
        emblem=army.banner.emblem,
        total=float(army.total),
        total_text=replace(army, unofficial_points=False).total_text,
        legality=verdict.value,
        remark="\n".join(verdict.reasons[:_MOST_LINES]),
        moved="\n".join(_moves(opened.sent, army)[:_MOST_LINES]) if opened.sent else "",
        units=", ".join(dict.fromkeys(name for card in army.cards for name in (card.name, card.unit_name))),
        saved_at=status.st_mtime,
        file_stamp=file_stamp(status),
        game_stamp=stamps.get(army.game_id, 0),
    )


def _moves(saved: Army, today: Army) -> list[str]:
    moves = what_moved(saved, today)
    if (saved.verdict.value, today.verdict.value) == ("legal", "illegal"):
        return ["It was legal when it was saved.", *moves]
    return moves


def _damaged(known: Summary, cause: str) -> Summary:
    return known._replace(state="damaged", remark=f"{Path(known.path).name}: {cause}", moved="")
