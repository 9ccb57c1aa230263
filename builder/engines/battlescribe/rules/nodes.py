"""A roster as a tree that can be queried. It is built afresh for each roster, and is changed only during an edit."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum
from typing import Any, NamedTuple

from builder.engines.battlescribe.data.associations import Association
from builder.engines.battlescribe.data.catalogues import FactionData
from builder.engines.battlescribe.data.elements import Kind
from builder.engines.battlescribe.data.entries import Entry
from builder.engines.battlescribe.data.logic import Modifier, Query
from builder.engines.battlescribe.numbers import Number, exact

MOST_AMOUNT = 100_000
UNCHOSEN = 10**9
"""The order of what is not in the roster: after everything that is."""


class Link(Enum):
    """How a stored selection or force was found in the data."""

    EXACT = "exact"
    MOVED = "moved"
    """Under the same parent, by its last id or its name."""
    STRAY = "stray"
    """It exists, but its parent no longer offers it."""
    LOST = "lost"


class Bond(NamedTuple):
    """A stored tie, with both of its ends found in the tree."""

    owner: "Node"
    association: Association
    other: "Node"

    def end_facing(self, node: "Node") -> "Node":
        return self.other if node is self.owner else self.owner


@dataclass
class Answers:
    """What queries for one id have found over a force or the roster."""

    sums: "dict[tuple[Node, Query], Number]" = field(default_factory=dict)
    nodes: "dict[tuple[Node, Query], list[tuple[Node, int]]]" = field(default_factory=dict)


@dataclass
class Shared:
    """What all the nodes of one roster have in common."""

    limits: dict[str, Number]
    tops: "dict[str, Node]" = field(default_factory=dict)
    """Each entry's top selection, by the tag that ties know it by."""
    bonds: "dict[Node, list[Bond]]" = field(default_factory=dict)
    """The bonds that start or end at each node."""
    joined: "dict[Node, list[Node]]" = field(default_factory=dict)
    """For each unit that is tied to others to act as one: all of them, itself included."""
    present: set[str] = field(default_factory=set)
    """Every id that a node has had. Most queries ask for something else, and end here."""
    answers: defaultdict[str, Answers] = field(default_factory=lambda: defaultdict(Answers))
    """By the id that was asked for."""
    sent_fields: set[str] = field(default_factory=set)
    costs_asked: bool = False
    unsupported: "dict[str, Node]" = field(default_factory=dict)
    """What was needed and could not be done, with the first node that needed it."""
    checking: bool = False
    """True during the check, when all that is worked out bears on the verdict."""
    settled: bool = True
    """False where modifiers feed each other without end."""


class Node:
    """The roster, a force or a selection.

    A probe is a node for what has no place in the tree, so that it can be asked about: an entry that is not chosen,
    a group, or a force's category. Its parent does not list it.
    """

    __slots__ = (
        *("amount", "catalogue", "categories", "children", "costs", "element", "entry", "ids", "kind", "link"),
        *("order", "parent", "primary", "record", "sent", "shared"),
    )

    def __init__(
        self, entry: Entry, parent: "Node | None", catalogue: FactionData, shared: Shared, amount: int
    ) -> None:
        self.entry, self.element, self.kind = entry, entry.element, entry.kind
        self.parent, self.catalogue, self.shared = parent, catalogue, shared
        self.amount = amount
        """How many there are for each one of its parent; 0 while it is not chosen."""
        self.children: list[Node] = []
        self.ids = entry.ids if self.kind is not Kind.FORCE else entry.ids | {catalogue.id}
        self.categories = self.element.categories
        self.primary = self.element.primary
        self.costs = self.element.costs
        """The costs of one, without its children."""
        self.order = UNCHOSEN
        self.sent: dict[str, list[tuple[Node, Modifier]]] = {}
        """The modifiers of other nodes that start from this one, by field."""
        self.link = Link.EXACT
        self.record: Any = None
        """What the roster stores of it. The rules read only its ties."""

    def __repr__(self) -> str:
        return f"<{self.amount} {self.element.name}>"

    def probe(self, entry: Entry, catalogue: FactionData | None = None) -> "Node":
        """A probe for one of its options, categories or possible forces. A group or category holds its members."""
        node = Node(entry, self, catalogue or self.catalogue, self.shared, 0)
        if entry.kind is Kind.GROUP:
            node.children = [child for child in self.children if entry in child.entry.groups]
        elif entry.kind is Kind.CATEGORY:
            node.children = [child for child in self.children if entry.element.id in child.categories]
        return node

    def attach(self, entry: Entry, amount: int = 1, catalogue: FactionData | None = None) -> "Node":
        node = Node(entry, self, catalogue or self.catalogue, self.shared, min(amount, MOST_AMOUNT))
        self.children.append(node)
        self.shared.present.update(node.ids, node.categories)
        self.shared.answers.clear()
        return node

    def set_amount(self, amount: int) -> None:
        """Changes how many there are. At 0 it leaves the tree."""
        self.amount = min(max(amount, 0), MOST_AMOUNT)
        if not self.amount and self.parent:
            self.parent.children.remove(self)
        self.shared.answers.clear()

    def note_unsupported(self, what: str) -> None:
        """Records what could not be worked out, if that bears on the army and not just on an offer."""
        if self.amount or self.shared.checking or (self.kind in (Kind.GROUP, Kind.CATEGORY) and self.children):
            self.shared.unsupported.setdefault(what, self)

    def matches(self, wanted: str) -> bool:
        return wanted in self.ids or wanted in self.categories

    def chosen(self, entry: Entry) -> "list[Node]":
        return [child for child in self.children if child.entry is entry]

    def force_entries(self, catalogue: FactionData) -> list[Entry]:
        """The kinds of force that a force, or the roster, can hold."""
        return self.entry.forces if self.kind is Kind.FORCE else catalogue.forces

    def amount_of(self, entry: Entry) -> int:
        """How many of an entry it holds, over all stacks."""
        return sum(child.amount for child in self.chosen(entry))

    def walk(self) -> "list[Node]":
        """Itself and all below it, each before its children."""
        nodes, waiting = [], [self]
        while waiting:
            node = waiting.pop()
            nodes.append(node)
            waiting += reversed(node.children)
        return nodes

    def upwards(self) -> "Iterator[Node]":
        node: Node | None = self
        while node:
            yield node
            node = node.parent

    @property
    def selections(self) -> "list[Node]":
        return [child for child in self.children if child.kind is Kind.ENTRY]

    @property
    def forces(self) -> "list[Node]":
        return [child for child in self.children if child.kind is Kind.FORCE]

    @property
    def roster(self) -> "Node":
        return self.parent.roster if self.parent else self

    @property
    def force(self) -> "Node | None":
        return self if self.kind is Kind.FORCE else self.parent and self.parent.force

    @property
    def top(self) -> "Node | None":
        """The selection that stands directly in a force."""
        if self.parent and self.parent.kind is Kind.ENTRY:
            return self.parent.top
        return self if self.kind is Kind.ENTRY else None

    @property
    def companions(self) -> "list[Node]":
        """The other units that its own unit is tied to, directly or not, to act as one."""
        unit = next((each for each in self.upwards() if each in self.shared.joined), None)
        return [each for each in self.shared.joined[unit] if each is not unit] if unit else []

    @property
    def number(self) -> int:
        """How many there are in all."""
        return self.amount * self.parent.number if self.parent else 1

    def total_costs(self) -> dict[str, Number]:
        totals: dict[str, Number] = {}
        for node in self.walk():
            for cost_type, cost in node.costs.items():
                if cost:
                    totals[cost_type] = totals.get(cost_type, 0) + cost * node.number
        return {cost_type: exact(total) for cost_type, total in totals.items()}
