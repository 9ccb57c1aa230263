"""Format numbers, upgrade steps, and the guard on what is written."""

import json
from dataclasses import dataclass

import pytest

from builder.model.errors import SortieError
from builder.model.formats import FORMAT
from builder.storage.files import LARGEST_FILE
from builder.storage.records import decode, encode
from builder.storage.store import FileKind, Upgrade


@dataclass(frozen=True)
class Model:
    name: str
    height: int = 28
    painted: bool = False


@dataclass(frozen=True)
class Shelf:
    models: tuple[Model, ...] = ()


def rename_figures(tree):
    return {"models" if key == "figures" else key: value for key, value in tree.items()}


SHELF_FILE = FileKind(lambda tree: decode(Shelf, tree), "this is no shelf", upgrades=(Upgrade(2, rename_figures),))


def test_a_file_has_todays_format():
    shelf = Shelf((Model("Scout"), Model("Ogre", 40, painted=True)))
    contents = SHELF_FILE.json_bytes(encode(shelf), "shelf")
    assert json.loads(contents)["format"] == FORMAT
    assert SHELF_FILE.from_bytes(contents, "shelf") == shelf


def test_only_older_files_are_upgraded():
    text = '{"format": 1,\n"figures": [{"name": "Scout"}]}'
    assert SHELF_FILE.from_text(text, "shelf") == Shelf((Model("Scout"),))
    with pytest.raises(SortieError, match="shelf, line 2: figures: unknown key"):
        SHELF_FILE.from_text(text.replace("1", "2"), "shelf")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{"drawers": 1,\n"format": 99}', "line 2: .*newer Sortie .*please upgrade"),
        ('{"format": "one"}', "format: expected a whole number"),
        ("{}", "this is no shelf"),
        ("[]", "this is no shelf"),
    ],
)
def test_the_format_is_checked_before_anything_else(text, message):
    with pytest.raises(SortieError, match=message):
        SHELF_FILE.from_text(text, "shelf")


@pytest.mark.parametrize(
    ("model", "cause"), [(Model("x" * LARGEST_FILE), "over 20 MB"), (Model("Titan", 10**12), "height")], ids=range(2)
)
def test_what_could_not_be_read_is_not_written(model, cause):
    with pytest.raises(SortieError, match="could not be opened again") as raised:
        SHELF_FILE.json_bytes(encode(Shelf((model,))), "shelf")
    assert cause in raised.value.cause
