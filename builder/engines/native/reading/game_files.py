"""Reads and writes a game's folder. The files are merged into one tree, which has the shape of a Game."""

from dataclasses import replace
from pathlib import Path
from typing import Any, ClassVar, NamedTuple

import yaml

from builder.engines.native.game import Game
from builder.engines.native.items import ANY_FACTION
from builder.engines.native.reading.game_checks import check_game
from builder.model.errors import SortieError, near_matches
from builder.model.values import UNKNOWN
from builder.storage.files import decode_text, lies_within, read_bytes
from builder.storage.records import RecordError, Steps, decode, encode
from builder.storage.store import FileKind, Tree, numbered
from builder.storage.trees import line_of, parse_yaml

GAME_FILE = "game.yaml"
_PARTS = (GAME_FILE, "gear.yaml", "reference.yaml")
_KEYED = ("slots", "weapons", "abilities", "options", "categories")


class _Source(NamedTuple):
    """The file that a part of the tree came from."""

    path: Path
    text: str
    outside: int = 0
    """How many of the steps to a value lie outside the file."""


def read_game(folder: Path) -> Game:
    """The folder's name is the game's id."""
    tree: dict[str, Any] = {}
    sources: dict[Steps, _Source] = {}

    for path in (folder / part for part in _PARTS):
        if path.name == GAME_FILE or path.exists():
            text, part = _read_part(path, folder)
            sources.setdefault((), _Source(path, text))
            for key, value in part.items():
                if key in tree:
                    raise SortieError(f"'{key}' is also in another file", str(path), line_of(text, (key,)))
                tree[key] = value
                sources[key,] = _Source(path, text)
    _refuse_strays(folder)
    for path in sorted(folder.glob("factions/[!.]*.y*ml")):
        text, part = _read_part(path, folder)
        tree["factions"] = factions = tree.get("factions") or {}
        if not isinstance(factions, dict) or path.stem in factions:
            raise SortieError("this faction is also in another file", str(path))
        factions[path.stem] = part
        sources["factions", path.stem] = _Source(path, text, outside=2)

    try:
        return build_game(tree, folder.name)
    except RecordError as error:
        path, text, outside = next(sources[error.steps[:n]] for n in (2, 1, 0) if error.steps[:n] in sources)
        raise SortieError(str(error), str(path), line_of(text, error.steps[outside:])) from None


def build_game(tree: Any, game_id: str) -> Game:
    """The game of a tree. Raises RecordError, whose steps lead to the fault."""
    return _game_file(game_id).from_tree(tree)


def _game_file(game_id: str) -> FileKind[Game]:
    return FileKind(lambda tree: _game(tree, game_id), parse=parse_yaml)


def _game(tree: Tree, game_id: str) -> Game:
    identified = tree | {key: _with_ids(tree[key]) for key in _KEYED if key in tree} | {"id": game_id}
    if "write_ins" in tree:
        identified["write_ins"] = _with_ids(tree["write_ins"], f"{ANY_FACTION}/")
    if isinstance(factions := _with_ids(tree.get("factions")), dict):
        identified["factions"] = factions
        for key, faction in factions.items():
            if isinstance(faction, dict) and "units" in faction:
                faction["units"] = _with_ids(faction["units"], f"{key}/")
    game = decode(Game, identified)
    check_game(game)
    return replace(game, factions=dict(sorted(game.factions.items(), key=lambda item: item[1].order)))


def game_tree(game: Game) -> dict[str, Any]:
    """The inverse of build_game: one tree that could stand alone as game.yaml."""
    tree = numbered(encode(game))
    factions = tree.get("factions", {})
    groups = [tree.get(key, {}) for key in (*_KEYED, "write_ins", "factions")]
    for group in groups + [faction.get("units", {}) for faction in factions.values()]:
        for item in group.values():
            item.pop("id", None)
    tree.pop("id", None)
    return tree


def game_bytes(game: Game) -> bytes:
    """A game.yaml that holds the whole game, laid out to be edited by hand."""

    class Dumper(getattr(yaml, "CSafeDumper", yaml.SafeDumper)):  # type: ignore[misc]
        yaml_implicit_resolvers: ClassVar[dict[str, Any]] = {}  # all is read as text, so `+8` needs no quotes

    text: str = yaml.dump(
        _as_text(game_tree(game)), None, Dumper, sort_keys=False, allow_unicode=True, default_flow_style=None, width=116
    )
    return _game_file(game.id).readable(text.encode(), game.name)


def _as_text(tree: Any) -> Any:
    if isinstance(tree, dict):
        return {str(key): _as_text(item) for key, item in tree.items()}
    if isinstance(tree, list):
        return [_as_text(item) for item in tree]
    if isinstance(tree, bool):
        return str(tree).lower()
    return UNKNOWN if tree is None else str(tree)


def _with_ids(group: Any, prefix: str = "") -> Any:
    if not isinstance(group, dict):
        return group
    return {key: item | {"id": prefix + key} if isinstance(item, dict) else item for key, item in group.items()}


def _refuse_strays(folder: Path) -> None:
    """A misnamed part would otherwise be passed over without a word."""
    for path in folder.glob("[!.]*.y*ml"):
        meant = near_matches(path.name, _PARTS, 1) if path.name not in _PARTS else []
        if meant and near_matches(path.stem, [Path(meant[0]).stem]) and not (folder / meant[0]).exists():
            raise SortieError(f"is not read under this name; did you mean '{meant[0]}'?", str(path))


def _read_part(path: Path, folder: Path) -> tuple[str, dict[str, Any]]:
    if not lies_within(path, folder):
        raise SortieError("is a link to a file outside the game's folder", str(path))
    text = decode_text(read_bytes(path), str(path))
    part = parse_yaml(text, str(path)) or {}
    if not isinstance(part, dict):
        raise SortieError("expected keys with values, such as 'name: My Game'", str(path), 1)
    return text, part
