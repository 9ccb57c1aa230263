"""Unsaved work, kept as it is typed. Each running window has a folder of its own."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from builder.model.army import Army
from builder.model.errors import SortieError
from builder.storage.files import decode_text, make_folder, reason, write_bytes
from builder.storage.records import ShapeError
from builder.storage.trees import json_bytes, parse_json
from builder.workflows.armies.army_file import army_from_tree, roster_tree
from builder.workflows.armies.saving import SavedFile
from builder.workflows.home import home

FORMAT = 1


class Draft(NamedTuple):
    army: Army
    file: SavedFile | None
    """Where the army was last saved, if it ever was."""


def drafts_folder() -> Path:
    return home() / "unsaved"


def write_draft(path: Path, draft: Draft) -> None:
    origin = {"path": str(draft.file.path), "digest": draft.file.digest} if draft.file else {}
    make_folder(path.parent)
    write_bytes(path, json_bytes({"format": FORMAT, **origin, "army": roster_tree(draft.army)}))


def read_draft(path: Path) -> Draft:
    try:
        tree = parse_json(decode_text(path.read_bytes(), str(path)), str(path))
        if not isinstance(tree, dict) or tree.get("format") != FORMAT:
            raise ShapeError("is not unsaved work that this Sortie can read")
        file = SavedFile(Path(str(tree["path"])), str(tree.get("digest"))) if "path" in tree else None
        return Draft(army_from_tree(tree.get("army")), file)
    except ShapeError as error:
        raise SortieError(str(error), str(path)) from None
    except OSError as error:
        raise SortieError(f"cannot be read: {reason(error)}", str(path)) from error


def discard_draft(path: Path) -> None:
    with suppress(OSError):
        path.unlink(missing_ok=True)
        path.parent.rmdir()  # fails, as it should, while other drafts are there
