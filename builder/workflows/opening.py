"""Opens an army, whatever its form, and works it out against the installed data. Opening never writes."""

import sys
from pathlib import Path
from typing import NamedTuple

from builder.formats.files import decode_text, read_bytes, read_stream
from builder.formats.lists.doubts import Answers
from builder.formats.lists.lines import Line, split_lines
from builder.formats.lists.reader import read_list
from builder.formats.roster_files import read_roster
from builder.model.army import Army
from builder.model.errors import SortieError
from builder.model.game import Game
from builder.rules.drift import carry_over, what_moved
from builder.rules.resolve import resolve
from builder.workflows.library import Library


class Opened(NamedTuple):
    army: Army
    game: Game | None
    """None when the army can only be read and printed."""
    notices: tuple[str, ...] = ()
    sent: Army | None = None
    """The army as its file had it, where the file holds a snapshot."""
    native: bool = False
    """Whether it came from a `.sortie` file, which Save may write back to."""
    differences: tuple[str, ...] = ()
    """Those of the notices that say where a list's own figures differ from the installed data."""


def open_argument(argument: str, library: Library) -> Opened:
    """ARMY on the command line: a path, or `-` for standard input."""
    if argument == "-":
        return open_bytes(read_stream(sys.stdin.buffer, "standard input"), "standard input", library)
    return open_path(Path(argument), library)


def open_path(path: Path, library: Library) -> Opened:
    return open_bytes(read_bytes(path), str(path), library)


def open_bytes(data: bytes, name: str, library: Library, answers: Answers | None = None) -> Opened:
    """Raises UnclearList, a SortieError, for a list with lines that `answers` does not settle."""
    text = decode_text(data, name)
    if text.lstrip().startswith("{"):
        return bring_up_to_date(read_roster(text, name), library)._replace(native=True)
    return _open_list(split_lines(text, name), name, library, answers or {})


def _open_list(lines: list[Line], name: str, library: Library, answers: Answers) -> Opened:
    read = read_list(lines, name, library, answers)
    return Opened(read.army, read.game, read.remarks + read.differences, differences=read.differences)


def bring_up_to_date(saved: Army, library: Library) -> Opened:
    """Applies today's data to a saved army. Without its game, the snapshot stands."""
    if saved.roster is None:
        return Opened(saved, None)
    try:
        game, why = library.game(saved.roster.game), "is not installed"
    except SortieError as error:
        game, why = None, f"cannot be read ({error})"
    if game is None:
        return Opened(saved, None, (f"{saved.game_name} {why}, so this army is shown as it was saved.",), saved)
    army = resolve(carry_over(saved.roster, saved, game), game)
    return Opened(army, game, tuple(what_moved(saved, army)), saved)
