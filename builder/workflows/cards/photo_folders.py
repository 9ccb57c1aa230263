"""Takes a folder of pictures that are named after units."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from builder.model.army import Army
from builder.model.engine import AnyEngine
from builder.model.errors import SortieError
from builder.model.progress import Progress
from builder.model.values import singular_key
from builder.storage.files import failing_as
from builder.storage.picture_files import PICTURE_SUFFIXES, import_photo
from builder.workflows.cards.unit_photos import UnitPhotos

MOST_PICTURES = 2000
_SMALL_GAME = 500
"""Units in a game that can be listed whole without a wait."""
_COPY_NUMBER = re.compile(r"[ _-]*\(?\d{1,2}\)?$")


class UnitType(NamedTuple):
    id: str
    name: str
    faction: str


@dataclass
class Matches:
    files: dict[UnitType, Path] = field(default_factory=dict)
    unmatched: list[Path] = field(default_factory=list)
    ambiguous: list[Path] = field(default_factory=list)
    """Named after units of several other factions."""


def unit_types(army: Army, engine: AnyEngine) -> list[UnitType]:
    """The units in the army, and then the others of its faction, or of the whole game if that is small."""
    units = {card.unit_id: UnitType(card.unit_id, card.unit_name, card.banner.name) for card in army.cards}
    about = engine.about
    for faction in sorted(about.factions, key=lambda each: each.name != army.banner.name):
        if faction.name == army.banner.name or 0 < about.unit_count <= _SMALL_GAME:
            for unit in engine.collectables(faction.id):
                units.setdefault(unit.id, UnitType(unit.id, unit.name, faction.name))
    return [unit for unit in units.values() if unit.id]


def match_folder(folder: Path, units: Sequence[UnitType], army: Army) -> Matches:
    """Pairs pictures with units by name, less any copy's number. A faction may lead the name, or be a subfolder."""
    by_name: dict[str, list[UnitType]] = {}
    for unit in units:
        for name in (unit.name, f"{unit.faction} {unit.name}"):
            by_name.setdefault(singular_key(name), []).append(unit)
    pictures = list(islice(_pictures(folder), MOST_PICTURES + 1))
    if not pictures:
        raise SortieError("holds no pictures", str(folder))
    if len(pictures) > MOST_PICTURES:
        raise SortieError(f"holds more than the limit of {MOST_PICTURES:,} pictures", str(folder))
    at_home = {army.banner.name, *(card.banner.name for card in army.cards)}
    matches = Matches()
    for path in sorted(pictures, key=lambda each: (len(each.stem), each)):  # "Scout" before "Scout 2"
        stems = (path.stem, _COPY_NUMBER.sub("", path.stem))
        keys = (singular_key(name) for stem in stems for name in (f"{path.parent.name} {stem}", stem))
        found = next((by_name[key] for key in keys if key in by_name), [])
        found = [unit for unit in found if unit.faction in at_home] or found
        if not found:
            matches.unmatched.append(path)
        elif len({unit.faction for unit in found}) > 1 and found[0].faction not in at_home:
            matches.ambiguous.append(path)
        else:
            for unit in found:
                matches.files.setdefault(unit, path)
    return matches


def take_photos(files: dict[UnitType, Path], game_id: str, progress: Progress) -> list[SortieError]:
    """One bad picture does not stop the rest. Returns what went wrong."""
    photos, errors = UnitPhotos(game_id), []
    for done, (unit, path) in enumerate(files.items()):
        progress(done, len(files))
        try:
            photos.set(unit.id, import_photo(path))
        except SortieError as error:
            errors.append(error)
    return errors


def _pictures(folder: Path, depth: int = 1) -> Iterator[Path]:
    with failing_as("cannot be read", folder):
        paths = [path for path in folder.iterdir() if not path.name.startswith(".")]
    for path in paths:
        if path.suffix.lower() in PICTURE_SUFFIXES and path.is_file():
            yield path
        elif depth and path.is_dir():
            with suppress(SortieError):  # a drive has folders of its own, which nobody may read
                yield from _pictures(path, depth - 1)
