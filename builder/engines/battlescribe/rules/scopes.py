"""Finds the node that a query, or a modifier of other nodes, starts from."""

from collections.abc import Iterator

from builder.engines.battlescribe.data.elements import Kind
from builder.engines.battlescribe.rules.nodes import Node

WITH_ITSELF = "-self"

_TYPE_SCOPES = {
    "unit": ("unit",),
    "model": ("model",),
    "upgrade": ("upgrade",),
    "model-or-unit": ("model", "unit"),
    "non-upgrade-entry": ("model", "unit", "mount", "crew", "roster"),
}


def scope_of(node: Node, written: str) -> Node | None:
    scope = written.removesuffix(WITH_ITSELF)
    if scope == "self":
        return node
    if scope in ("parent", "ancestor"):
        return node.parent
    if scope in ("force", "primary-catalogue"):
        return node.force
    if scope == "roster":
        return node.roster
    if scope == "root-entry":
        return node.top
    if scope == "primary-category":
        return _slot_of(node)
    if scope in _TYPE_SCOPES:
        return _of_type(node, scope, itself_first=written != scope)
    if scope == "link":
        return next((each for each in _above(node) if len(each.element.layers) > 1), None)
    return _named(node, scope)


def _above(node: Node) -> Iterator[Node]:
    return node.parent.upwards() if node.parent else iter(())


def _of_type(node: Node, scope: str, itself_first: bool) -> Node | None:
    types = _TYPE_SCOPES[scope]
    for each in node.upwards() if itself_first else _above(node):
        if not each.entry.own_ids.isdisjoint(types):
            return each
    # Older data says `model` or `unit` on an entry of that very type, and means that entry.
    return node if scope != "upgrade" and node.element.type in types else None


def _named(node: Node, scope: str) -> Node | None:
    """The nearest node, group or category that goes by an id, or by a word such as `group`."""
    for each in node.upwards():
        if scope in each.entry.own_ids or scope in each.categories:
            return each
        for group in reversed(each.entry.groups):
            if scope in group.own_ids and each.parent:
                return each.parent.probe(group)
    force = node.force
    return force.probe(force.entry.slots[scope]) if force and scope in force.entry.slots else None


def _slot_of(node: Node) -> Node | None:
    top, force = node.top, node.force
    if top is None or force is None:
        return node if node.kind is Kind.CATEGORY else None
    category = force.entry.slots.get(top.primary)
    slot = force.probe(category or force.catalogue.uncategorised)
    slot.children = [each for each in force.selections if each.primary == top.primary]
    return slot
