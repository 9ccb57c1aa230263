"""The elements that have been read, shared by the factions whose links lead to the same places.

Most of a large game is in libraries that many factions use, and would otherwise be read again for each.
"""

from collections.abc import Sequence
from typing import NamedTuple

from builder.engines.battlescribe.data.elements import KINDS, Element, Kind
from builder.engines.battlescribe.data.entries import Entry
from builder.engines.battlescribe.data.packing import DataFile
from builder.engines.battlescribe.trees import Tree, text

_LONGEST_CHAIN = 20


class Need(NamedTuple):
    """A minimum of one entry within a scope."""

    entry_id: str
    scope: str


def find(files: Sequence[DataFile], item_id: str) -> tuple[str, Tree] | None:
    """An element's list and its tree, from the first file that has it."""
    if file := next((file for file in files if item_id in file.ids), None):
        listed_in, tree = file.find(item_id)
        return (listed_in, tree) if listed_in in KINDS else None
    # An installed file has no index of its associations, which are few.
    shared = (tree for file in files for tree in file.items("sharedAssociations"))
    return next((("sharedAssociations", tree) for tree in shared if tree.get("id") == item_id), None)


def _destinations(targets: set[str], files: Sequence[DataFile]) -> dict[DataFile, set[str]]:
    """The targets that each file answers for."""
    left, destinations = set(targets), {}
    for file in files:
        if held := left & file.ids.keys() | left & {text(each, "id") for each in file.items("sharedAssociations")}:
            destinations[file] = held
            left -= held
    return destinations


def _lead_alike(files: Sequence[DataFile], more_files: Sequence[DataFile]) -> bool:
    """Whether every link in `files` leads to the same place when it is followed among `more_files`."""
    targets = set[str]().union(*(file.targets for file in files))
    return _destinations(targets, files) == _destinations(targets, more_files)


class Pool:
    def __init__(self, files: list[DataFile]) -> None:
        self._files = files
        self._elements: dict[int, Element | None] = {}
        self._roots: dict[Element, Entry] = {}
        self._wide_minimums: dict[Element, frozenset[Need]] = {}
        self._holds_minimum: dict[Element, bool] = {}

    def admit(self, files: list[DataFile]) -> bool:
        """Takes in a faction's files, unless a link of its own or of an earlier faction would then lead elsewhere."""
        together = list(dict.fromkeys((*self._files, *files)))
        if alike := _lead_alike(files, together) and _lead_alike(self._files, together):
            self._files = together
        return alike

    def root(self, element: Element) -> Entry:
        if element not in self._roots:
            self._roots[element] = Entry(element)
        return self._roots[element]

    def element(self, listed_in: str, tree: Tree) -> Element | None:
        """The element for an item of a list; None for a link that leads nowhere, or in a circle."""
        if id(tree) not in self._elements:
            self._elements[id(tree)] = self._followed(listed_in, tree)
        return self._elements[id(tree)]

    def _followed(self, listed_in: str, tree: Tree) -> Element | None:
        kind, layers = KINDS[listed_in], [tree]
        while kind is Kind.LINK:
            found = find(self._files, text(layers[0], "targetId"))
            if found is None or len(layers) > _LONGEST_CHAIN:
                return None
            listed_in, target = found
            kind = KINDS[listed_in]
            layers.insert(0, target)
        return Element(kind, tuple(layers), self.element)

    def holds_minimum(self, group: Element, depth: int = 0) -> bool:
        """Whether a group can be at fault while nothing in it is chosen."""
        known = self._holds_minimum
        if group not in known and depth < _LONGEST_CHAIN:
            known[group] = False  # ends a circle
            known[group] = bool(group.minimums) or any(self._is_asked_for(each, depth) for _, each in group.options)
        return known.get(group, False)

    def _is_asked_for(self, option: Element, depth: int) -> bool:
        if option.kind is Kind.GROUP:
            return self.holds_minimum(option, depth + 1)
        return bool(option.own_minimums or self.wide_minimums(option))

    def wide_minimums(self, element: Element, depth: int = 0) -> frozenset[Need]:
        """The minimums at any depth below it that reach beyond their entry's parent."""
        known = self._wide_minimums
        if element not in known and depth < _LONGEST_CHAIN:
            known[element] = frozenset()  # ends a circle
            found: set[Need] = set()
            for _, option in element.options:
                found |= self.wide_minimums(option, depth + 1)
                found.update(Need(option.id, each.query.scope) for each in option.wide_minimums)
            known[element] = frozenset(found)
        return known.get(element, frozenset())
