"""Finds all that is wrong with a roster, as values. `results` puts them into sentences."""

from dataclasses import dataclass, field
from typing import NamedTuple

from builder.engines.battlescribe.data.elements import Kind
from builder.engines.battlescribe.data.entries import MOST_OPTIONS, Entry
from builder.engines.battlescribe.data.logic import Constraint
from builder.engines.battlescribe.rules.constraints import Reading, readings
from builder.engines.battlescribe.rules.modifiers import is_hidden, messages_of
from builder.engines.battlescribe.rules.nodes import Link, Node
from builder.engines.battlescribe.rules.settling import unchosen

_MESSAGE_FIELDS = ("error", "warning", "info")

_DEEPEST_UNCHOSEN = 8


class Message(NamedTuple):
    """An error, a warning or a remark that the data itself raises."""

    node: Node
    field: str
    text: str


@dataclass
class Findings:
    broken: list[Reading] = field(default_factory=list)
    hidden: list[Node] = field(default_factory=list)
    """Selections that are chosen, though they or their groups are hidden."""
    misplaced: list[Node] = field(default_factory=list)
    """Selections whose force has no slot for their category."""
    messages: list[Message] = field(default_factory=list)


def check(roster: Node) -> Findings:
    roster.shared.checking = True
    findings = _Checker().run(roster)
    roster.shared.checking = False
    return findings


def has_slot(force: Node, primary: str) -> bool:
    """Whether a force has a place for a category. One that names no categories takes anything."""
    slots = force.entry.slots
    return not primary or not slots or primary in slots


def is_offered(force: Node, node: Node) -> bool:
    """Whether the force shows a root entry, for which `node` stands."""
    if not has_slot(force, node.primary) or is_hidden(node):
        return False
    slot = force.entry.slots.get(node.primary)
    return not any(is_hidden(force.probe(each)) for each in (*node.entry.groups, slot) if each)


class _Checker:
    def __init__(self) -> None:
        self._findings = Findings()
        self._reported: set[object] = set()
        self._budget = 0

    def run(self, roster: Node) -> Findings:
        for node in roster.walk()[1:]:
            self._budget = MOST_OPTIONS
            if node.link is not Link.LOST:
                self._constraints(node)
                self._messages(node)
                if node.kind is Kind.FORCE:
                    self._force(node)
                else:
                    self._options(node, node.entry, hidden=False)
        for force in roster.forces:
            self._missing_forces(roster, force.catalogue.forces, force)
        return self._findings

    def _force(self, force: Node) -> None:
        catalogue = force.catalogue
        for node in force.selections:
            if is_hidden(node) or any(is_hidden(force.probe(group)) for group in node.entry.groups):
                self._findings.hidden.append(node)
            elif not has_slot(force, node.primary) and node.link is Link.EXACT:
                self._findings.misplaced.append(node)
            for group in node.entry.groups:
                self._constraints(force.probe(group))
        slots = force.entry.slots
        unlinked = [each for each in catalogue.demanding_categories if each.element.id not in slots]
        for category in (*slots.values(), *unlinked):
            self._category(force, category, linked=category.element.id in slots)
        for entry in catalogue.required_roots:
            if not force.chosen(entry) and is_offered(force, node := unchosen(force, entry)):
                self._constraints(node, entry.element.own_minimums)
        for entries in catalogue.bearers:  # one that is on offer speaks for all that hold the same
            absent = (unchosen(force, entry) for entry in entries if not force.chosen(entry))
            if bearer := next((node for node in absent if is_offered(force, node)), None):
                self._below_unchosen(bearer, bearer.entry, 0)
        self._missing_forces(force, force.entry.forces, force)

    def _category(self, force: Node, category: Entry, linked: bool) -> None:
        element = category.element
        if not element.constraints and not element.modifiers:
            return
        if element.id not in force.shared.present and not element.minimums:
            return
        node = force.probe(category)
        self._constraints(node, [each for each in element.constraints if linked or each.query.scope != "parent"])
        if node.children:
            self._messages(node)

    def _missing_forces(self, parent: Node, entries: list[Entry], like: Node) -> None:
        for entry in entries:
            if entry.element.minimums and not parent.chosen(entry):
                counts = [each for each in entry.element.minimums if each.query.field == "forces"]
                self._constraints(parent.probe(entry, like.catalogue), counts)

    def _options(self, parent: Node, holder: Entry, hidden: bool) -> None:
        """Checks the options of `holder`, which is the parent's entry or one of its groups."""
        self._budget -= len(holder.options)
        if self._budget <= 0:
            return
        for option in holder.options:
            if option.kind is Kind.GROUP:
                group = parent.probe(option)
                if group.children:
                    group_hidden = hidden or is_hidden(group)
                    self._constraints(group, waived=group_hidden)
                    self._messages(group)
                    self._options(parent, option, group_hidden)
                elif not hidden and parent.catalogue.pool.holds_minimum(option.element) and not is_hidden(group):
                    self._constraints(group, option.element.minimums)
                    self._options(parent, option, hidden=False)
            elif chosen := parent.chosen(option):
                self._findings.hidden += [node for node in chosen if hidden or is_hidden(node)]
            elif not hidden and (option.element.own_minimums or parent.catalogue.pool.wide_minimums(option.element)):
                node = unchosen(parent, option)
                if not is_hidden(node):
                    self._constraints(node, option.element.own_minimums)
                    self._below_unchosen(node, option, 0)

    def _below_unchosen(self, parent: Node, holder: Entry, depth: int) -> None:
        """A minimum for the whole force or roster holds even while nothing that offers its entry is chosen."""
        catalogue = parent.catalogue
        if depth > _DEEPEST_UNCHOSEN or not catalogue.pool.wide_minimums(holder.element):
            return
        self._budget -= len(holder.options)
        if self._budget <= 0:
            return
        for option in holder.options:
            if option.element.wide_minimums or catalogue.pool.wide_minimums(option.element):
                node = unchosen(parent, option)
                if not is_hidden(node):
                    self._constraints(node, option.element.wide_minimums)
                    self._below_unchosen(parent if option.kind is Kind.GROUP else node, option, depth + 1)

    def _constraints(self, owner: Node, constraints: list[Constraint] | None = None, waived: bool = False) -> None:
        for reading in readings(owner, constraints):
            if not reading.broken:
                continue
            scope, constraint = reading.scope, reading.constraint
            if scope.kind is Kind.ENTRY and not scope.amount:
                continue
            if constraint.kind == "min" and (waived or is_hidden(owner)):
                continue
            place = scope if scope.amount else (scope.parent, scope.entry)
            key: object = (constraint.id, constraint.kind, owner.element.id, reading.query.child, place)
            if reading.query.across_ties and (companions := owner.companions):  # they may all have the same rule
                first = min(each.order for each in (owner.top or owner, *companions))
                key = (reading.query, constraint.kind, reading.bound, first)
            if key not in self._reported:
                self._reported.add(key)
                self._findings.broken.append(reading)

    def _messages(self, node: Node) -> None:
        if node.element.all_modifiers or node.shared.sent_fields:
            for each in _MESSAGE_FIELDS:
                self._findings.messages += [Message(node, each, text) for text in messages_of(node, each)]
