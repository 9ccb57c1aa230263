"""Prepares games from data files. Everything is read and checked before anything is written."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from hashlib import sha256
from pathlib import Path

from builder.engines.battlescribe.data.elements import natural_order
from builder.engines.battlescribe.data.game import Game, game_archive
from builder.engines.battlescribe.data.index import FileInfo, Index, game_id, installed_path, read_index
from builder.engines.battlescribe.data.packing import DataFile, pack, walk
from builder.engines.battlescribe.data.reading import OldFormatError, read_data
from builder.engines.battlescribe.data.sources import Source, sources
from builder.engines.battlescribe.data.survey import Survey, warnings
from builder.engines.battlescribe.numbers import number
from builder.engines.battlescribe.trees import SYSTEM, flag, items, text
from builder.model.errors import SortieError
from builder.model.progress import Progress
from builder.storage.files import failing_as

_LONGEST_NAME = 200
_SAMPLES = 12


@dataclass(frozen=True)
class _File:
    info: FileInfo
    system_id: str
    packed: bytes
    survey: Survey
    source: str = ""
    loose: bool = True


_Files = dict[str, _File]
"""Those of one game, by their ids."""


@dataclass(frozen=True)
class Prepared:
    """One game, ready to be installed."""

    index: Index
    archive: bytes
    warnings: tuple[str, ...]
    replaces: bool
    """Whether installed data would be overwritten. Adding a new catalogue to a game overwrites none."""
    earlier: Index | None
    """The game as it is installed now."""
    given: _Files
    """The files that the player handed over."""
    basis: str
    """The fingerprint of the installed game that they were merged with."""


def prepare(paths: Sequence[Path], folder: Path, progress: Progress | None = None) -> list[Prepared]:
    """The games in these files and folders. `folder` has those that are installed."""
    games = []
    by_system, left_out = _read_all(paths, progress)
    for system_id, files in by_system.items():
        try:
            games.append(_game(system_id, files, installed_path(folder, game_id(system_id))))
        except SortieError as error:
            left_out.append(error)
    if not games:
        nothing = SortieError("holds no BattleScribe or New Recruit game data", ", ".join(map(str, paths)))
        raise left_out[0] if left_out else nothing
    skipped = tuple(f"Left out: {error}." for error in left_out)
    games[0] = replace(games[0], warnings=skipped + games[0].warnings)
    return games


def up_to_date(game: Prepared, folder: Path) -> Prepared:
    """The game merged afresh, if what is installed has changed since it was prepared."""
    path = installed_path(folder, game.index.id)
    return game if _fingerprint(path) == game.basis else _game(game.index.system.id, game.given, path)


def _fingerprint(path: Path) -> str:
    with failing_as("cannot be read", path):
        return sha256(path.read_bytes()).hexdigest() if path.exists() else ""


def _read_all(paths: Sequence[Path], progress: Progress | None) -> tuple[dict[str, _Files], list[SortieError]]:
    """The newest revision of each file, by its game system, and why any others were left out."""
    by_system: dict[str, _Files] = {}
    left_out: list[SortieError] = []
    for done, source in enumerate(sources(paths)):
        if progress:
            progress(done, source.found)
        try:
            file = _read(source)
        except OldFormatError as error:
            if source.loose:
                raise
            left_out.append(error)
            continue
        files = by_system.setdefault(file.system_id, {})
        twin = files.get(file.info.id)
        if twin is None or number(file.info.revision) > number(twin.info.revision):
            files[file.info.id] = file
    return by_system, left_out


def _read(source: Source) -> _File:
    kind, root = read_data(source)
    file_id = text(root, "id")
    roots = [*items(root, "selectionEntries"), *items(root, "entryLinks")]
    samples = tuple(text(each, "name")[:40] for each in roots[:: len(roots) // _SAMPLES + 1])
    playable = bool(roots) if kind == SYSTEM else not flag(root, "library")
    name = " ".join(text(root, "name")[:_LONGEST_NAME].split()) or "Unnamed"
    info = FileInfo(file_id, name, text(root, "revision"), playable, len(roots), samples)
    system_id = file_id if kind == SYSTEM else text(root, "gameSystemId")
    return _File(info, system_id, pack(root), Survey(name, walk("", root)), source.name, source.loose)


def _game(system_id: str, given: _Files, path: Path) -> Prepared:
    """A whole repository takes the place of what is installed. Loose files join it."""
    files, basis = dict(given), _fingerprint(path)
    whole = system_id in files and len(files) > 1 and not any(file.loose for file in files.values())
    replaces = path.exists()
    if replaces and not whole:
        try:
            installed = Game.read(path)
            kept = {each: _installed_file(installed, each) for each in installed.infos if each not in files}
        except SortieError:
            if system_id not in files:
                raise
        else:
            replaces = len(kept) < len(installed.infos)
            files = kept | files
    if system_id not in files:
        cause = "its game system is missing; add it together with the game's .gst file, or add the whole folder"
        raise SortieError(cause, next(iter(files.values())).source)
    system = files.pop(system_id)
    catalogues = sorted(files.values(), key=lambda file: natural_order(file.info.name))
    index = Index(system.info, tuple(file.info for file in catalogues))
    ordered = [system, *catalogues]
    found = warnings([file.survey for file in ordered])
    if not index.factions:
        found.append(f"{index.name} has no faction yet. Add its catalogues (.cat) to build an army.")
    archive = game_archive(index, [file.packed for file in ordered])
    return Prepared(index, archive, tuple(found), replaces, _earlier(path), given, basis)


def _earlier(path: Path) -> Index | None:
    try:
        return read_index(path, str(path))
    except SortieError:
        return None


def _installed_file(game: Game, file_id: str) -> _File:
    info, packed = game.infos[file_id], game.packed(file_id)
    data = DataFile(packed, game.name)
    return _File(info, game.index.system.id, packed, Survey(info.name, [("", data.root), *data.everything()]))
