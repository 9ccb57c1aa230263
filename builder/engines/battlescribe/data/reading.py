"""Reads one data file, XML or JSON, into a tree of format 2.03 in which every value is text."""

import json
import re
from typing import Any

from builder.engines.battlescribe.data.sources import Source
from builder.engines.battlescribe.trees import CATALOGUE, SYSTEM, TEXT, Tree, items, text, xml_tree
from builder.model.errors import SortieError
from builder.storage.files import decode_text
from builder.storage.trees import json_fault

MOST_ELEMENTS = 2_000_000
DEEPEST_DATA = 150

_NOT_DATA = "is not BattleScribe or New Recruit game data (.gst, .cat or their JSON)"
_RENAMED_IN_2_02 = {
    "costTypeId": "typeId",
    "profileTypeId": "typeId",
    "profileTypeName": "typeName",
    "characteristicTypeId": "typeId",
}


class OldFormatError(SortieError):
    """Data from before format 2.00, which had another structure altogether."""


def read_data(source: Source) -> tuple[str, Tree]:
    """SYSTEM or CATALOGUE, and the tree."""
    name = source.name
    written = decode_text(source.content, name).lstrip()
    if written.startswith("<"):
        kind, tree = xml_tree(written, name, MOST_ELEMENTS, DEEPEST_DATA)
    elif written.startswith("{"):
        kind, tree = _parse_json(written, name)
    else:
        raise SortieError(_NOT_DATA if written else "is empty", name)
    if kind == "roster":
        raise SortieError("is a roster, not game data; open it as an army", name)
    if kind == "dataIndex":
        raise SortieError("only lists a game's files; download the data itself, as a .bsr or a zip", name)
    if kind not in (SYSTEM, CATALOGUE):
        raise SortieError(_NOT_DATA, name)

    version = text(tree, "battleScribeVersion", "2.03")
    figures = re.match(r"(\d{1,4})\.?(\d{0,4})", version)
    major, minor = (int(figures[1]), int(figures[2] or 0)) if figures else (2, 3)
    if major != 2:
        refusal = OldFormatError if major < 2 else SortieError
        raise refusal(f"is in BattleScribe format {version[:10]}; Sortie reads data of formats 2.00 to 2.03", name)
    if not text(tree, "id"):
        raise SortieError("has no id, so nothing can refer to it", name)
    if minor < 2:
        _upgrade(tree, tree)
    return kind, tree


def _parse_json(written: str, name: str) -> tuple[str, Tree]:
    if written.count("{") > MOST_ELEMENTS:
        raise SortieError(f"has more than the limit of {MOST_ELEMENTS:,} JSON objects", name)
    too_deep = SortieError(f"is nested more than {DEEPEST_DATA} levels deep", name)

    def as_text(tree: dict[str, Any], depth: int) -> Tree:
        if depth > DEEPEST_DATA:
            raise too_deep
        result: Tree = {}
        for key, value in tree.items():
            if isinstance(value, str):
                result[key] = value
            elif isinstance(value, bool):
                result[key] = "true" if value else "false"
            elif isinstance(value, list):
                result[key] = [as_text(each, depth + 2) for each in value if isinstance(each, dict)]
        return result

    try:
        roots = json.loads(written, parse_int=str, parse_float=str, parse_constant=str)
    except json.JSONDecodeError as error:
        raise json_fault(error, name) from None
    except RecursionError:
        raise too_deep from None
    kind = next((each for each in (SYSTEM, CATALOGUE, "roster") if isinstance(roots.get(each), dict)), "")
    return kind, as_text(roots[kind], 1) if kind else {}


def _upgrade(tree: Tree, root: Tree) -> None:
    """Formats 2.00 and 2.01. From 2.02 to 2.03 nothing changed its meaning."""
    for children in [value for value in tree.values() if isinstance(value, list)]:
        for child in list(children):
            _upgrade(child, root)
    if "characteristicTypeId" in tree:
        tree[TEXT] = tree.pop("value", "")
    for old in tree.keys() & _RENAMED_IN_2_02:
        tree[_RENAMED_IN_2_02[old]] = tree.pop(old)
    if tree.get("scope") == "category":
        tree["scope"] = "primary-category"

    # In 2.00 an entry named its one category, and each force defined its own categories.
    category = text(tree, "categoryEntryId")
    if category not in ("", "(No Category)"):
        tree["categoryLinks"] = [{"targetId": category, "primary": "true"}]
    if tree is not root and (slots := items(tree, "categoryEntries")):
        del tree["categoryEntries"]
        tree["categoryLinks"] = [
            {**slot, "id": f"{text(tree, 'id')}-{text(slot, 'id')}", "targetId": text(slot, "id")} for slot in slots
        ]
        defined = [{"id": text(slot, "id"), "name": text(slot, "name")} for slot in slots]
        root["categoryEntries"] = [*items(root, "categoryEntries"), *defined]
