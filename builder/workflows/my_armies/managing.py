"""Renames and copies saved armies. Their snapshots stay as they were, so a change of data is still shown."""

from collections.abc import Collection
from dataclasses import replace
from itertools import count
from pathlib import Path

from builder.model.army import Army
from builder.storage.files import failing_as, safe_file_name
from builder.workflows.armies.saving import SavedFile
from builder.workflows.home import locked_home
from builder.workflows.my_armies import places
from builder.workflows.my_armies.summary import in_armies_folder
from builder.workflows.my_armies.survey import read_saved


def with_name(army: Army, name: str) -> Army:
    return replace(army, name=name, roster=army.roster and replace(army.roster, name=name))


def rename(path: Path, name: str) -> SavedFile:
    """Renames a saved army.

    In the armies folder, the file takes the name too. Elsewhere the player chose the file's name, and it stays.
    """
    with locked_home():
        file = SavedFile.write(path, with_name(read_saved(path), name))
        if not in_armies_folder(path) or safe_file_name(name).casefold() == path.stem.casefold():
            return file
        new_path = places.unused_path(name, path.parent)
        with failing_as("cannot be renamed", path):
            path.rename(new_path)
        places.follow_move(path, new_path)
    return file._replace(path=new_path)


def duplicate(path: Path, titles_in_use: Collection[str]) -> tuple[Path, str]:
    """The copy's file, which is in the armies folder, and its name."""
    army = read_saved(path)
    names = (f"{army.title} (copy)" if number == 1 else f"{army.title} (copy {number})" for number in count(1))
    name = next(name for name in names if name not in titles_in_use)
    with locked_home():
        return SavedFile.write(places.unused_path(name), with_name(army, name)).path, name
