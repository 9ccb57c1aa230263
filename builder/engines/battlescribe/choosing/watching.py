"""Which parts of an army bear on what is offered, so that other edits leave the offers as they are."""

from builder.engines.battlescribe.data.catalogues import FactionData
from builder.engines.battlescribe.data.elements import Element, Kind
from builder.engines.battlescribe.data.entries import MOST_OPTIONS
from builder.engines.battlescribe.data.logic import ANY, FORCES, INSTANCE_TESTS, SELECTIONS, Condition, Test
from builder.engines.battlescribe.rules.modifiers import CATEGORY, HIDDEN, NAME
from builder.engines.battlescribe.rules.nodes import Node
from builder.engines.battlescribe.rules.scopes import WITH_ITSELF

_OWN_SCOPES = ("unit", "model", "upgrade", "model-or-unit", "root-entry")
_MOST_FORCE_LINKS = 4
"""How deep links between forces are followed, since a force may link to itself."""


def reaches_far(node: Node) -> bool:
    """Whether it has a modifier that may change what its force is offered."""
    return any(
        modifier.reach and not modifier.reach.shown and modifier.reach.scope in ("force", "roster", "parent")
        for modifier in node.element.reaching
    )


def watched_ids(catalogue: FactionData) -> set[str]:
    """All that is counted in deciding what is offered, under which name and at what price."""
    fields = {HIDDEN, CATEGORY, NAME, *catalogue.cost_types}
    entries = [*catalogue.roots.values(), *catalogue.forces]
    for entry in entries:
        if entry.kind is Kind.FORCE and len(entry.prefix) < _MOST_FORCE_LINKS and len(entries) < MOST_OPTIONS:
            entries += (*entry.forces, *entry.slots.values())
    elements = {each.element for entry in entries for each in (entry, *entry.groups)}
    return {each for element in elements for each in _counted_by(element, fields, catalogue)}


def priced_by(top: Node) -> set[str]:
    """All that is counted in working out the prices within one entry."""
    elements = {node.element for node in top.walk()}
    return {test.query.child for each in elements for test in each.conditions_on(top.catalogue.cost_types)}


def _counted_by(element: Element, fields: set[str], catalogue: FactionData) -> set[str]:
    watched = set()
    for test in element.conditions_on(fields):
        if test.each is not None:  # its candidates are known by what they are instances of
            watched |= _instances(test.each) or {test.query.child}
        elif element.kind is Kind.ENTRY and _is_constant(test, catalogue):
            continue
        elif test.query.scope != "self" and test.kind not in INSTANCE_TESTS and test.query.field != FORCES:
            query = test.query
            watched.add(query.child if query.field == SELECTIONS or query.asks_for_limit else query.field)
    return watched


def _is_constant(test: Condition, catalogue: FactionData) -> bool:
    """Whether a test always gives the same for an unchosen root entry, which is empty and sees no force as empty."""
    query = test.query
    if (test.kind, test.value, query.child, query.field) == ("atLeast", 1, ANY, SELECTIONS):
        return query.scope in ("parent", "force") and not query.percent
    named = catalogue.by_id(query.scope)
    inside = query.scope.removesuffix(WITH_ITSELF) in _OWN_SCOPES or (named is not None and named.kind is Kind.ENTRY)
    return inside and not query.asks_for_limit


def _instances(tests: tuple[Test, ...]) -> set[str]:
    return {test.query.child for test in tests if isinstance(test, Condition) and test.kind == "instanceOf"}
