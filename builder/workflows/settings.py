"""Small things remembered between runs. Damaged settings are set aside; they never stop the program."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar

from builder.engines.native.roster import Choice, Entry
from builder.model.errors import SortieError
from builder.storage.files import decode_text, make_folder, read_bytes, write_bytes
from builder.storage.records import RecordError, decode, encode
from builder.storage.trees import json_bytes, parse_json
from builder.workflows.home import home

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
    with suppress(SortieError):
        make_folder(home())
        write_bytes(_path(), json_bytes(_read() | {key: encode(value)}))


def recent_files() -> list[Path]:
    return [Path(name) for name in recall("recent_files", tuple[str, ...], ())]


def remember_file(path: Path) -> None:
    paths = dict.fromkeys([path.absolute(), *recent_files()])
    remember("recent_files", [str(each) for each in paths][:MOST_REMEMBERED])


def typed_choices(game_id: str, slot: str) -> tuple[Choice, ...]:
    """What the player has typed into this slot before, latest first."""
    return recall(f"typed/{game_id}/{slot}", tuple[Choice, ...], ())


def remember_choice(game_id: str, choice: Choice) -> None:
    others = [known for known in typed_choices(game_id, choice.slot) if known.name != choice.name]
    remember(f"typed/{game_id}/{choice.slot}", [choice, *others][:MOST_REMEMBERED])


def typed_entries(game_id: str, unit_id: str) -> tuple[Entry, ...]:
    """The names, prices and stats that the player has given this write-in unit before, latest first."""
    return recall(f"write_in/{game_id}/{unit_id}", tuple[Entry, ...], ())


def remember_entry(game_id: str, entry: Entry) -> None:
    others = [known for known in typed_entries(game_id, entry.unit) if known.name != entry.name]
    bare = replace(entry, tag="", choices=(), notes="", photo="")
    remember(f"write_in/{game_id}/{entry.unit}", [bare, *others][:MOST_REMEMBERED])


def _path() -> Path:
    return home() / "settings.json"


def _read() -> dict[str, Any]:
    try:
        data = read_bytes(_path())
    except SortieError:
        return {}
    with suppress(SortieError):
        if isinstance(stored := parse_json(decode_text(data), ""), dict):
            return stored
    with suppress(OSError):
        _path().replace(_path().with_suffix(".damaged.json"))
    return {}
