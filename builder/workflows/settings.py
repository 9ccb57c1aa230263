"""Small things remembered between runs. Damaged settings are set aside; they never stop the program."""

from __future__ import annotations

import json
import os
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from builder.model.errors import SortieError
from builder.storage.files import decoded, read_bytes, set_aside_damaged, write_bytes
from builder.storage.records import RecordError, decode, encode
from builder.storage.trees import json_bytes, parse_json
from builder.workflows.home import home, locked_home

# The window reads its settings as it starts, and must not wait for an engine to be imported.
if TYPE_CHECKING:
    from builder.engines.native.roster import Choice, Entry

T = TypeVar("T")
MOST_REMEMBERED = 12


def recall(key: str, kind: type[T], otherwise: T) -> T:
    stored = _read()
    try:
        return decode(kind, stored[key]) if key in stored else otherwise
    except RecordError:
        return otherwise


def remember(key: str, value: Any) -> None:
    """Reads the file afresh, so that what another window stored is kept. A failure loses only the setting."""
    with suppress(SortieError), locked_home():
        write_bytes(_path(), json_bytes(_read() | {key: encode(value)}))


def remember_latest(key: str, kind: type[tuple[T, ...]], latest: T, name_of: Callable[[T], str]) -> None:
    """Puts it first in a short list, in place of any of the same name."""
    with suppress(SortieError), locked_home():
        others = [known for known in recall(key, kind, ()) if name_of(known) != name_of(latest)]
        remember(key, [latest, *others][:MOST_REMEMBERED])


def recent_files() -> list[Path]:
    return [Path(name) for name in recall("recent_files", tuple[str, ...], ())]


def remember_file(path: Path) -> None:
    remember_latest("recent_files", tuple[str, ...], str(path.absolute()), os.path.normcase)


def forget_file(path: Path) -> None:
    with suppress(SortieError), locked_home():
        if path in (recent := recent_files()):
            remember("recent_files", [str(each) for each in recent if each != path])


def latest_factions() -> list[tuple[str, str]]:
    """The ids of the games and factions that armies were last started in, latest first."""
    return [(ids[0], ids[1]) for ids in recall("factions", tuple[tuple[str, ...], ...], ()) if len(ids) == 2]


def remember_faction(game_id: str, faction_id: str) -> None:
    remember_latest("factions", tuple[tuple[str, ...], ...], (game_id, faction_id), "/".join)


# With these four functions, the module serves as the native engine's Memory.
def typed_choices(game_id: str, slot: str) -> tuple[Choice, ...]:
    """What the player has typed into this slot before, latest first."""
    from builder.engines.native.roster import Choice

    return recall(f"typed/{game_id}/{slot}", tuple[Choice, ...], ())


def remember_choice(game_id: str, choice: Choice) -> None:
    from builder.engines.native.roster import Choice

    remember_latest(f"typed/{game_id}/{choice.slot}", tuple[Choice, ...], choice, lambda each: each.name)


def typed_entries(game_id: str, unit_id: str) -> tuple[Entry, ...]:
    """The names, prices and stats that the player has given this write-in unit before, latest first."""
    from builder.engines.native.roster import Entry

    return recall(f"write_in/{game_id}/{unit_id}", tuple[Entry, ...], ())


def remember_entry(game_id: str, entry: Entry) -> None:
    from builder.engines.native.roster import Entry

    bare = replace(entry, tag="", choices=(), notes="", photo="", heading="")
    remember_latest(f"write_in/{game_id}/{entry.unit}", tuple[Entry, ...], bare, lambda each: each.name)


def _path() -> Path:
    return home() / "settings.json"


def _read() -> dict[str, Any]:
    try:
        data = read_bytes(_path())
    except SortieError:
        return {}
    with suppress(SortieError):
        if isinstance(stored := parse_json(decoded(data, encoding=json.detect_encoding(data)).text, ""), dict):
            return stored
    with suppress(SortieError), locked_home():
        if read_bytes(_path()) == data:  # or another Sortie has already begun a sound one
            set_aside_damaged(_path())
    return {}
