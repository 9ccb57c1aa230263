"""The two JSON files of changed games: a game's house rules, and the one file that carries a game to another player."""

from typing import NamedTuple

from builder.engines.native.game import Game
from builder.engines.native.house_rules.amendments import HouseRules
from builder.engines.native.reading.game_files import build_game, game_tree
from builder.model.errors import SortieError
from builder.storage.checks import check_count
from builder.storage.files import decode_text, safe_file_name
from builder.storage.records import RecordError, decode, encode, within
from builder.storage.store import FileKind, Tree

SHARED_SUFFIX = ".sortie-game"
_MOST_EXAMPLES = 999
_NEITHER = "this is neither a Sortie game nor house rules"


class SharedGame(NamedTuple):
    name: str
    rules: HouseRules
    book: Game | None
    """None for a shipped game, which the other player already has."""
    examples: tuple[str, ...] = ()
    """The book's example armies, as text lists."""


def house_rules_bytes(rules: HouseRules) -> bytes:
    return _GAME_FILE.json_bytes({"house_rules": encode(rules)}, f"The house rules of {rules.game}")


def shared_game_bytes(shared: SharedGame) -> bytes:
    book = {"game": game_tree(shared.book), "examples": list(shared.examples)} if shared.book else {}
    return _GAME_FILE.json_bytes({"name": shared.name, "house_rules": encode(shared.rules)} | book, shared.name)


def is_shared_game(data: bytes, name: str) -> bool:
    """Whether it is meant as one. Any JSON counts, so that a damaged file is not reported as a bad spreadsheet."""
    if name.lower().endswith(SHARED_SUFFIX):
        return True
    try:
        return decode_text(data).lstrip().startswith("{")
    except SortieError:  # a workbook, say
        return False


def read_shared_game(data: bytes, name: str) -> SharedGame:
    """Reads either file: plain house rules are a shared game without a book."""
    return _GAME_FILE.from_bytes(data, name)


def _shared_game(tree: Tree) -> SharedGame:
    if "house_rules" not in tree:
        raise RecordError(_NEITHER)
    if strangers := sorted(tree.keys() - {"name", "house_rules", "game", "examples"}):
        raise RecordError("unknown key", strangers[0])
    with within("house_rules"):
        rules = decode(HouseRules, tree["house_rules"])
        if safe_file_name(rules.game) != rules.game:
            raise RecordError("cannot be the name of a folder", "game")
    with within("game"):
        book = build_game(tree["game"], rules.game) if "game" in tree else None
    with within("examples"):
        examples = decode(tuple[str, ...], tree.get("examples", []))
        check_count(len(examples) or None, _MOST_EXAMPLES)
    return SharedGame(book.name if book else str(tree.get("name") or rules.game), rules, book, examples)


_GAME_FILE = FileKind(_shared_game, _NEITHER)
