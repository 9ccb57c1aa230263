"""The installed form of one data file: lines of JSON, of which only those in use are ever decoded.

The first line is the head. It has the root's attributes, the line of each item in each of the root's lists, and the
line that holds each id. Every other line is one of those items, as `reading` gives it. Nothing is worked out in
advance, so a later release can understand more of the same files.
"""

import json
import re
from collections.abc import Iterator
from functools import cached_property
from typing import Any

from builder.engines.battlescribe.data.index import DAMAGED
from builder.engines.battlescribe.trees import Tree, text
from builder.model.errors import SortieError

_NAMED_LISTS = frozenset(
    (
        *("selectionEntries", "sharedSelectionEntries", "selectionEntryGroups", "sharedSelectionEntryGroups"),
        *("forceEntries", "sharedForceEntries", "categoryEntries", "publications", "profileTypes"),
        *("profiles", "sharedProfiles", "rules", "sharedRules", "infoGroups", "sharedInfoGroups"),
        *("entryLinks", "infoLinks", "forceEntryLinks"),
    )
)
"""The lists whose items something may refer to."""
_TARGET = re.compile(rb'"targetId":("[^"\\]*(?:\\.[^"\\]*)*")')


def walk(listed_in: str, tree: Tree) -> Iterator[tuple[str, Tree]]:
    """An item and all below it, each with the name of the list that it is in."""
    waiting = [(listed_in, tree)]
    for list_name, item in waiting:
        yield list_name, item
        for key, value in item.items():
            if type(value) is list:
                waiting += [(key, each) for each in value]


def pack(root: Tree) -> bytes:
    encode = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), check_circular=False).encode
    lines: list[str] = []
    lists: dict[str, list[int]] = {}
    ids: dict[str, int] = {}
    for key, value in root.items():
        if not isinstance(value, list):
            continue
        for item in value:
            lines.append(encode(item))
            lists.setdefault(key, []).append(len(lines))
            for listed_in, each in walk(key, item):
                if listed_in in _NAMED_LISTS:
                    ids.setdefault(text(each, "id"), len(lines))
    ids.pop("", None)
    attributes = {key: value for key, value in root.items() if isinstance(value, str)}
    head = encode({"root": attributes, "lists": lists, "ids": ids})
    return "\n".join([head, *lines]).encode(errors="replace")


def as_json(packed: bytes, kind: str, name: str) -> bytes:
    """The data file as New Recruit's JSON. `kind` is the key of its root."""
    data = DataFile(packed, name)
    root = data.root | {key: data.items(key) for key in data.lists}
    return json.dumps({kind: root}, ensure_ascii=False).encode(errors="replace")


class DataFile:
    """A packed file, whose lines are decoded as they are asked for."""

    def __init__(self, packed: bytes, name: str) -> None:
        self._name = name
        self._lines = packed.split(b"\n")
        self._decoded: dict[int, Tree] = {}
        self._found: dict[str, tuple[str, Tree]] = {}
        head = self._line(0)
        try:
            self.root: Tree = dict(head["root"])
            self.ids: dict[str, int] = head["ids"]
            self.lists: dict[str, list[int]] = head["lists"]
            self._list_of = {line: key for key, lines in self.lists.items() for line in lines}
        except (KeyError, TypeError, ValueError, AttributeError):
            raise SortieError(DAMAGED, name) from None

    @cached_property
    def targets(self) -> frozenset[str]:
        """The ids that its links lead to, found without decoding the lines."""
        written = {each for line in self._lines for each in _TARGET.findall(line)}
        return frozenset(json.loads(b"[%b]" % b",".join(written)))

    def items(self, key: str) -> list[Tree]:
        return [self._line(line) for line in self.lists.get(key, ())]

    def everything(self) -> Iterator[tuple[str, Tree]]:
        for line, key in self._list_of.items():
            yield from walk(key, self._line(line))

    def find(self, item_id: str) -> tuple[str, Tree]:
        """The name of the list that holds one of `ids`, and its tree."""
        if item_id not in self._found:
            line = self.ids[item_id]
            self._found[item_id] = next(
                (listed_in, each)
                for listed_in, each in walk(self._list_of[line], self._line(line))
                if each.get("id") == item_id and listed_in in _NAMED_LISTS
            )
        return self._found[item_id]

    def _line(self, line: int) -> Any:
        if line not in self._decoded:
            try:
                self._decoded[line] = json.loads(self._lines[line])
            except (ValueError, IndexError, TypeError, RecursionError):
                raise SortieError(DAMAGED, self._name) from None
        return self._decoded[line]
