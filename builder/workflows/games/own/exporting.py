"""Writes a game as a spreadsheet, or as the one file that another player installs."""

from pathlib import Path

from builder.engines.native.game import Game
from builder.engines.native.house_rules.files import SHARED_SUFFIX, SharedGame, shared_game_bytes
from builder.engines.native.spreadsheets.writer import left_out_of_a_workbook, unit_rows
from builder.model.errors import SortieError
from builder.storage.files import decode_text, read_bytes, write_bytes
from builder.storage.spreadsheets.sheets import separated_bytes
from builder.workflows.games import house_rules
from builder.workflows.games.folders import example_lists, house_rules_path, is_shipped
from builder.workflows.games.library import Library
from builder.workflows.games.native_games import native_games
from builder.workflows.games.own.spreadsheets import game_workbook

_SEPARATORS = {".csv": ",", ".tsv": "\t"}


def export_game(game: Game, path: Path, library: Library) -> list[str]:
    """Writes the game as the path's ending says, and returns what the file could not hold, in sentences."""
    suffix, notices = path.suffix.lower(), []
    if suffix == SHARED_SUFFIX:
        contents = _shared(game, library)
    elif suffix in _SEPARATORS:
        contents = separated_bytes(unit_rows(game), _SEPARATORS[suffix])
        if game.categories or any(unit.limit or unit.max_size or unit.slots for unit in game.units.values()):
            notices.append("Limits, sizes and options are left out. A workbook (.xlsx) keeps them.")
    elif suffix == ".xlsx":
        contents, notices = game_workbook(game), left_out_of_a_workbook(game)
    else:
        raise SortieError(f"must end in .xlsx, .csv, .tsv or {SHARED_SUFFIX}", str(path))
    write_bytes(path, contents)
    return notices


def has_something_to_send(game_id: str) -> bool:
    return not is_shipped(game_id) or house_rules_path(game_id).exists()


def _shared(game: Game, library: Library) -> bytes:
    if not has_something_to_send(game.id):
        raise SortieError(f"{game.name} comes with Sortie and has no house rules, so there is nothing to send")
    house = house_rules.load(native_games(library).book(game.id))
    examples = tuple(decode_text(read_bytes(path), str(path)) for path in example_lists(game.id))
    return shared_game_bytes(SharedGame(game.name, house.rules, None if is_shipped(game.id) else house.book, examples))
