"""An element of the data where it is used. One element is many entries if many links lead to it."""

from collections.abc import Iterator
from functools import cached_property

from builder.engines.battlescribe.data.elements import FORCE_LISTS, OPTION_LISTS, Element, Kind
from builder.engines.battlescribe.data.logic import ANY

SEPARATOR = "::"
MOST_OPTIONS = 20_000
"""The most options under one entry. Groups that each link twice to the next would otherwise stand for billions."""

_DEEPEST_GROUPS = 12


class Entry:
    """An element at the end of one path through the links. The path is what a roster stores."""

    def __init__(self, element: Element, prefix: tuple[str, ...] = (), groups: "tuple[Entry, ...]" = ()) -> None:
        self.element = element
        self.kind = element.kind
        self.prefix = prefix
        self.groups = groups
        """The groups that it stands in under its parent, outermost first."""
        self.path = SEPARATOR.join((*prefix, *reversed(element.layer_ids)))

    def __repr__(self) -> str:
        return f"<{self.element.name} {self.path}>"

    @cached_property
    def own_ids(self) -> frozenset[str]:
        element = self.element
        return frozenset((*element.layer_ids, element.type, element.text("subType") or element.type, self.kind.value))

    @cached_property
    def ids(self) -> frozenset[str]:
        """All that a query may know it by, but for its categories."""
        groups = [each for group in self.groups for each in (*group.element.layer_ids, group.unshared_id)]
        return self.own_ids.union((ANY, self.unshared_id), groups)

    def matches(self, wanted: str) -> bool:
        """Whether a query for this id finds it, before any modifier has changed its categories."""
        return wanted in self.ids or wanted in self.element.categories

    @property
    def unshared_id(self) -> str:
        """An id that matches only what was reached by this very path."""
        return f"{SEPARATOR}{self.path}"

    @cached_property
    def options(self) -> "list[Entry]":
        """Its own entries and groups. A group that holds itself ends there."""
        groups = (*self.groups, self) if self.kind is Kind.GROUP else ()
        above = {group.element.id for group in groups}
        if len(groups) > _DEEPEST_GROUPS:
            return []
        return [
            Entry(option, self._prefix_in(layer), groups)
            for layer, option in self.element.options
            if option.kind is Kind.ENTRY or option.id not in above
        ]

    def members(self) -> "Iterator[Entry]":
        """The entries that can be chosen under it, through all groups."""
        waiting = list(self.options)
        for option in waiting:
            if option.kind is Kind.ENTRY:
                yield option
            elif len(waiting) < MOST_OPTIONS:
                waiting += option.options

    def member(self, path: str) -> "Entry | None":
        """The member with this path. Only the groups that the path can lead through are opened."""
        if path not in self._members:
            waiting = list(self.options)
            for option in waiting:
                if option.kind is Kind.ENTRY and option.path == path:
                    self._members[path] = option
                    break
                if option.kind is Kind.GROUP and len(waiting) < MOST_OPTIONS and option._may_lead_to(path):
                    waiting += option.options
        return self._members.get(path)

    @cached_property
    def info(self) -> "list[Entry]":
        return [Entry(part, self._prefix_in(layer)) for layer, part in self.element.info]

    @cached_property
    def forces(self) -> "list[Entry]":
        parts = self.element.parts(FORCE_LISTS)
        return [Entry(part, self._prefix_in(layer)) for layer, part in parts if part.kind is Kind.FORCE]

    @cached_property
    def slots(self) -> "dict[str, Entry]":
        """A force's categories, by their ids."""
        return {slot.id: Entry(slot) for slot in self.element.slots}

    @cached_property
    def _members(self) -> "dict[str, Entry]":
        return {}

    def _prefix_in(self, layer: int) -> tuple[str, ...]:
        """The links that lead to what a layer lists. What is written on a link does not lie behind that link."""
        return (*self.prefix, *reversed(self.element.layer_ids[layer + 1 :]))

    def _may_lead_to(self, path: str) -> bool:
        links = self.element.layers[1:]
        if not links or any(key in link for link in links for key in OPTION_LISTS):
            return True
        return self.element.layer_ids[-1] in path
