"""Works out every node's categories and costs. They feed the queries that change them, so it goes round until still."""

from builder.engines.battlescribe.data.elements import Kind
from builder.engines.battlescribe.data.entries import Entry
from builder.engines.battlescribe.data.logic import ANY
from builder.engines.battlescribe.rules.binding import bind
from builder.engines.battlescribe.rules.modifiers import (
    CATEGORY,
    Owned,
    in_force,
    modifiers_of,
    number_after,
    received,
    send,
)
from builder.engines.battlescribe.rules.nodes import Link, Node

_MOST_ROUNDS = 25


def settle(roster: Node) -> None:
    shared, nodes = roster.shared, roster.walk()
    shared.present.add(ANY)
    shared.answers.clear()
    shared.sent_fields.clear()
    for order, node in enumerate(nodes):
        node.order, node.sent = order, {}
        node.categories, node.primary, node.costs = node.element.categories, node.element.primary, node.element.costs
    bind(nodes, shared)
    for node in nodes:
        _send_all(node)
    for _ in range(_MOST_ROUNDS):
        shared.costs_asked = False
        categories_moved = [node for node in nodes if _settle_categories(node)]
        costs_moved = [node for node in nodes if _settle_costs(node)]
        shared.settled = not (categories_moved or (costs_moved and shared.costs_asked))
        if shared.settled:
            return


def settle_one(node: Node) -> Node:
    """Settles a probe, or a node that has just joined a settled tree."""
    if node.amount:
        _send_all(node)
    _settle_categories(node)
    _settle_costs(node)
    return node


def unchosen(parent: Node, entry: Entry) -> Node:
    """A probe for an entry, with the categories that it would have."""
    node = parent.probe(entry)
    _settle_categories(node)
    return node


def _send_all(node: Node) -> None:
    if node.element.reaching:
        send(node)
    for group in node.entry.groups:  # a group counts as chosen along with its first member
        if group.element.reaching and node.parent and (members := node.parent.probe(group)).children[0] is node:
            send(members)


def _settle_categories(node: Node) -> bool:
    """Whether they moved. Each round starts afresh, or "lead this force if nobody does" would undo itself."""
    if node.kind is not Kind.ENTRY:
        return False
    element = node.element
    if CATEGORY not in element.modifiers and CATEGORY not in node.shared.sent_fields and not element.reaching:
        return False
    before = set(node.categories), node.primary
    _set_categories(node, element.categories, element.primary)
    own = [(node, modifier) for modifier in element.modifiers.get(CATEGORY, ())]
    _apply_categories(node, own)
    sent = received(node, CATEGORY)
    _apply_categories(node, sorted(sent, key=lambda owned: owned[0] is not node))
    return before != (set(node.categories), node.primary)


def _apply_categories(node: Node, modifiers: list[Owned]) -> None:
    for modifier, _ in in_force(modifiers):
        category, categories, primary = modifier.value, node.categories, node.primary
        if modifier.kind in ("add", "set-primary") and category not in categories:
            categories = (*categories, category)
        elif modifier.kind == "remove":
            categories = tuple(each for each in categories if each != category)
        if modifier.kind == "set-primary":
            primary = category
        elif modifier.kind in ("remove", "unset-primary") and primary == category:
            primary = ""
        _set_categories(node, categories, primary)


def _set_categories(node: Node, categories: tuple[str, ...], primary: str) -> None:
    if node.amount and categories != node.categories:
        node.shared.present.update(categories)
        for category in set(categories).symmetric_difference(node.categories):
            node.shared.answers.pop(category, None)
    node.categories, node.primary = categories, primary


def _settle_costs(node: Node) -> bool:
    element, sent = node.element, node.shared.sent_fields
    if node.link is Link.LOST or (not element.all_modifiers and not sent):
        return False
    changing = [each for each in node.catalogue.cost_types if each in element.modifiers or each in sent]
    if not changing:
        return False
    costs = element.costs | {
        each: number_after(element.costs.get(each, 0), modifiers_of(node, each)) for each in changing
    }
    if costs == node.costs:
        return False
    node.costs = costs
    if node.amount and node.shared.costs_asked:
        node.shared.answers.clear()
    return True
