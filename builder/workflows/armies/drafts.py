"""Unsaved work, kept as it is typed. Each running window has a folder of its own."""

from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from builder.storage.files import failing_as, make_folder, write_bytes
from builder.storage.records import within
from builder.storage.store import FileKind, Tree, numbered
from builder.storage.trees import json_bytes
from builder.workflows.home import home

# The window looks for drafts as it starts, and must not wait for the engines to be imported.
if TYPE_CHECKING:
    from builder.model.army import Army
    from builder.workflows.armies.saving import SavedFile


class Draft(NamedTuple):
    army: "Army"
    file: "SavedFile | None"
    """Where the army was last saved, if it ever was."""


def drafts_folder() -> Path:
    return home() / "unsaved"


def write_draft(path: Path, draft: Draft) -> None:
    """Unlike other files, it has no limit of size: work that is too large to save is still worth keeping."""
    from builder.workflows.armies.army_file import roster_tree

    origin: Tree = {"path": str(draft.file.path), "digest": draft.file.digest} if draft.file else {}
    make_folder(path.parent)
    write_bytes(path, json_bytes(numbered(origin | {"army": roster_tree(draft.army)}), indent=None))


def read_draft(path: Path) -> Draft:
    with failing_as("cannot be read", path):
        return _DRAFT_FILE.from_bytes(path.read_bytes(), str(path))


def discard_draft(path: Path) -> None:
    with suppress(OSError):
        path.unlink(missing_ok=True)
        path.parent.rmdir()  # fails, as it should, while other drafts are there


def _draft(tree: Tree) -> Draft:
    from builder.workflows.armies.army_file import army_from_tree
    from builder.workflows.armies.saving import SavedFile

    file = SavedFile(Path(str(tree["path"])), str(tree.get("digest"))) if "path" in tree else None
    with within("army"):
        return Draft(army_from_tree(tree.get("army")), file)


_DRAFT_FILE = FileKind(_draft, "is not unsaved work that this Sortie can read")
