"""The two JSON files of changed games: a game's house rules, and the one file that carries a game to another player."""

from typing import Any, NamedTuple

from builder.engines.native.game import Game
from builder.engines.native.game_files import build_game, game_tree
from builder.engines.native.house_rules.amendments import HouseRules
from builder.model.errors import SortieError
from builder.model.values import whole_number
from builder.storage.files import decode_text, safe_file_name
from builder.storage.records import ShapeError, decode, encode
from builder.storage.trees import json_bytes, line_of, parse_json

FORMAT = 1
SHARED_SUFFIX = ".sortie-game"


class SharedGame(NamedTuple):
    name: str
    rules: HouseRules
    book: Game | None
    """None for a shipped game, which the other player already has."""


def house_rules_bytes(rules: HouseRules) -> bytes:
    return json_bytes({"format": FORMAT, "house_rules": encode(rules)})


def shared_game_bytes(shared: SharedGame) -> bytes:
    book = {"game": game_tree(shared.book)} if shared.book else {}
    return json_bytes({"format": FORMAT, "name": shared.name, "house_rules": encode(shared.rules)} | book)


def is_shared_game(data: bytes, name: str) -> bool:
    """Any JSON object counts, so that a damaged file or a saved army is not reported as a bad table."""
    start = data[:200].translate(None, b"\xef\xbb\xbf\xff\xfe\0").lstrip()
    return start.startswith(b"{") or name.lower().endswith(SHARED_SUFFIX)


def read_shared_game(data: bytes, name: str) -> SharedGame:
    """Reads either file: plain house rules are a shared game without a book."""
    text = decode_text(data, name)
    try:
        return _from_tree(parse_json(text, name))
    except ShapeError as error:
        raise SortieError(str(error), name, line_of(text, error.steps)) from None


def _from_tree(tree: Any) -> SharedGame:
    number = whole_number(str(tree.get("format")).removesuffix(".0")) if isinstance(tree, dict) else None
    if number and number > FORMAT:
        raise ShapeError(f"made by a newer Sortie (format {number}, this one reads {FORMAT}); please upgrade", "format")
    if not number or "house_rules" not in tree:
        raise ShapeError("this is neither a Sortie game nor house rules")
    if strangers := sorted(tree.keys() - {"format", "name", "house_rules", "game"}):
        raise ShapeError("unknown key", strangers[0])
    part = "house_rules"
    try:
        rules = decode(HouseRules, tree[part])
        if safe_file_name(rules.game) != rules.game:
            raise ShapeError("cannot be the name of a folder", "game")
        part = "game"
        book = build_game(tree[part], rules.game) if part in tree else None
    except ShapeError as error:
        raise ShapeError(error.cause, part, *error.steps) from None
    return SharedGame(book.name if book else str(tree.get("name") or rules.game), rules, book)
