"""Unsaved work, kept as it is typed. Each running window has a folder of its own."""

from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from builder.storage.files import failing_as, make_folder, write_bytes
from builder.storage.records import within
from builder.storage.store import FileKind, Tree, Upgrade, numbered
from builder.storage.trees import json_bytes
from builder.workflows.home import from_portable, home, made_portable, portable

# The window looks for such work as it starts, and must not wait for the engines to be imported.
if TYPE_CHECKING:
    from builder.model.army import Army
    from builder.workflows.armies.saving import SavedFile


class UnsavedWork(NamedTuple):
    army: "Army"
    file: "SavedFile | None"
    """Where the army was last saved, if it ever was."""
    place: Path | None = None
    """What the records of games know it by."""


def unsaved_folder() -> Path:
    return home() / "unsaved"


def write_unsaved(path: Path, work: UnsavedWork) -> None:
    """Keeps the work, with no limit of size: what is too large to save is still worth keeping."""
    from builder.workflows.armies.army_file import roster_tree

    origin: Tree = {"path": portable(work.file.path), "digest": work.file.digest} if work.file else {}
    if work.place and not work.file:
        origin["place"] = portable(work.place)
    make_folder(path.parent)
    write_bytes(path, json_bytes(numbered(origin | {"army": roster_tree(work.army)}), indent=None))


def read_unsaved(path: Path) -> UnsavedWork:
    with failing_as("cannot be read", path):
        return _UNSAVED_FILE.from_bytes(path.read_bytes(), str(path))


def discard_unsaved(path: Path) -> None:
    with suppress(OSError):
        path.unlink(missing_ok=True)
        path.parent.rmdir()  # fails, as it should, while other work is there


def _unsaved_work(tree: Tree) -> UnsavedWork:
    from builder.workflows.armies.army_file import army_from_tree
    from builder.workflows.armies.saving import SavedFile

    file = SavedFile(from_portable(str(tree["path"])), str(tree.get("digest"))) if "path" in tree else None
    place = from_portable(str(tree["place"])) if "place" in tree else None
    with within("army"):
        return UnsavedWork(army_from_tree(tree.get("army")), file, place)


def _portable_path(tree: Tree) -> Tree:
    return tree | {"path": made_portable(str(tree["path"]))} if "path" in tree else tree


_UNSAVED_FILE = FileKind(
    _unsaved_work, "is not unsaved work that this Sortie can read", upgrades=(Upgrade(3, _portable_path),)
)
