"""Counts what a condition, a repeat or a constraint asks about, and tests conditions."""

from decimal import Decimal
from math import ceil, floor

from builder.engines.battlescribe.data.elements import Kind
from builder.engines.battlescribe.data.logic import (
    ANY,
    ASSOCIATIONS,
    COMPARE,
    COUNTS,
    FORCES,
    LIMIT,
    SELECTIONS,
    Condition,
    Junction,
    Modifier,
    Query,
    Test,
    Unsupported,
)
from builder.engines.battlescribe.numbers import Number, exact
from builder.engines.battlescribe.rules.nodes import Node
from builder.engines.battlescribe.rules.scopes import WITH_ITSELF, scope_of

NO_LIMIT = -1

_WIDE = (Kind.FORCE, Kind.ROSTER)


def gathered(scope: Node, query: Query) -> list[tuple[Node, int]]:
    """The selections and forces under a node, each with how many there are for one of that node."""
    found = [(child, child.amount) for child in scope.children]
    for node, count in found:
        if node.children and (query.deep if node.kind is Kind.ENTRY else _enters(scope, query, node)):
            found += [(child, child.amount * count) for child in node.children]
    if query.scope.endswith(WITH_ITSELF):
        found.insert(0, (scope, scope.amount))
    return found


def gathers(scope: Node, query: Query, node: Node) -> bool:
    """Whether a node is among the `gathered`, found without gathering the rest."""
    if node is scope:
        return query.scope.endswith(WITH_ITSELF)
    for step in node.upwards():
        if step is not node and not (query.deep if step.kind is Kind.ENTRY else _enters(scope, query, step)):
            return False
        if step.parent is scope or (not scope.amount and step in scope.children):
            return True
    return False


def _enters(scope: Node, query: Query, force: Node) -> bool:
    """Whether a query looks into a force. From the roster, one that looks into selections enters child forces too."""
    return query.child_forces or (scope.kind is Kind.ROSTER and (query.deep or force.parent is scope))


def measure(node: Node, query: Query) -> Number:
    if query.field.startswith(LIMIT):
        return node.shared.limits.get(query.field.removeprefix(LIMIT), NO_LIMIT)
    if query.child not in node.shared.present:
        return 0
    scope = scope_of(node, query.scope)
    if scope is None:
        return 0
    found = measure_from(node, scope, query)
    # To New Recruit no force is empty. Data uses that to hide notices that are meant for BattleScribe's users.
    if not found and query.child == ANY and query.field == SELECTIONS and _awaits_a_place_in(scope, node):
        return 1
    return found


def _awaits_a_place_in(scope: Node, node: Node) -> bool:
    return node.kind is Kind.ENTRY and not node.amount and scope is node.parent and scope.kind is Kind.FORCE


def measure_from(node: Node, scope: Node, query: Query) -> Number:
    """The count in a node's scope, with those of the units that it is tied to where the query reaches across ties."""
    if query.scope == "self" and node.kind is Kind.ENTRY and query.child in node.element.layer_ids:
        query = query._replace(child=ANY)
    if not query.across_ties or query.percent:
        return measure_in(scope, query)
    found = [scope, *filter(None, (scope_of(each, query.scope) for each in node.companions))]
    scopes = {each if each.amount else (each.parent, each.entry): each for each in found}
    return sum(measure_in(each, query) for each in scopes.values())


def measure_in(scope: Node, query: Query) -> Number:
    if query.percent:
        part = query._replace(percent=False)
        whole = measure_in(scope, part._replace(child=ANY))
        return Decimal(measure_in(scope, part)) * 100 / whole if whole else 0
    if query.field == ASSOCIATIONS:
        return sum(bond.end_facing(scope).matches(query.child) for bond in scope.shared.bonds.get(scope, ()))
    if query.field not in COUNTS:
        scope.shared.costs_asked = True
    if not scope.children and not query.scope.endswith(WITH_ITSELF):
        return 0
    if scope.kind not in _WIDE:
        return _added_up(scope, query)
    answers = scope.shared.answers[query.child].sums
    if (scope, query) not in answers:
        answers[scope, query] = _added_up(scope, query)
    return answers[scope, query]


def _added_up(scope: Node, query: Query) -> Number:
    wanted, found = query.child, gathered(scope, query)
    if query.field in (SELECTIONS, FORCES):
        kind = Kind.ENTRY if query.field == SELECTIONS else Kind.FORCE
        return sum([n for node, n in found if (wanted in node.ids or wanted in node.categories) and node.kind is kind])
    total: Number = 0
    counted: set[Node | None] = set()
    for node, count in found:  # a match brings all that was gathered below it
        if node.matches(wanted) or node.parent in counted:
            counted.add(node)
            if node is not scope:
                total += node.costs.get(query.field, 0) * count
    return exact(total)


def holds(test: Test, node: Node, owner: Node) -> bool:
    """Whether a test holds for a node. That differs from its owner where candidates take turns as `self`."""
    if isinstance(test, Junction):
        return _junction_holds(test, node, owner)
    if isinstance(test, Unsupported):
        owner.note_unsupported(test.what)
        return False
    kind = test.kind
    if test.of_owner:
        node = owner
    if kind in COMPARE:
        found = measure(node, test.query) if test.each is None else _passing(test, node, test.value)
        return COMPARE[kind](found, test.value)
    if kind == "instanceOf":
        return _is_instance(node, test.query)
    if kind == "notInstanceOf":
        return not _is_instance(node, test.query)
    if kind == "before":
        return node.order < owner.order
    return kind == "always"


def _junction_holds(junction: Junction, node: Node, owner: Node) -> bool:
    if junction.kind == "and":
        return all_hold(junction.members, node, owner)
    if junction.kind == "or":
        for member in junction.members:
            if holds(member, node, owner):
                return True
        return not junction.members
    if junction.kind == "not":
        return not junction.members or not all_hold(junction.members, node, owner)
    held = sum(holds(member, node, owner) for member in junction.members)
    return held >= junction.least and (junction.most < 0 or held <= junction.most)


def all_hold(tests: tuple[Test, ...], node: Node, owner: Node) -> bool:
    for test in tests:  # noqa: SIM110 (the busiest loop of all, and `all` would slow it by half)
        if not holds(test, node, owner):
            return False
    return True


def _is_instance(node: Node, query: Query) -> bool:
    if query.scope == "ancestor":
        above: Node | None = node
        while above and not above.matches(query.child):
            above = above.parent
        return above is not None
    scope = scope_of(node, query.scope)
    if scope and query.scope == "parent" and node.kind is Kind.GROUP and scope is scope.top and scope.parent:
        # A group has no place of its own, and data asks in this way for the force that its entry stands in.
        return scope.matches(query.child) or query.child in scope.parent.element.layer_ids
    return scope is not None and scope.matches(query.child)


def _passing(group: Condition, owner: Node, enough: Number | None = None) -> Number:
    """Adds up what passes a local group's tests. A count stops as soon as it is over `enough`."""
    query, scope = group.query, scope_of(owner, group.query.scope)
    if not scope:
        return 0
    kind, counts = Kind.FORCE if query.field == FORCES else Kind.ENTRY, query.field in (SELECTIONS, FORCES)
    if not counts:
        scope.shared.costs_asked = True
    total: Number = 0
    for node, count in _candidates(scope, group):
        if node.kind is kind and node.matches(query.child) and all_hold(group.each or (), node, owner):
            total += count if counts else count * node.costs.get(query.field, 0)
            if counts and enough is not None and total > enough:
                break
    return total


def _candidates(scope: Node, group: Condition) -> list[tuple[Node, int]]:
    """What may pass a local group. Every copy of a unit asks for its own kind, so that is gathered only once."""
    if scope.kind not in _WIDE:
        return gathered(scope, group.query)
    tests = (each for each in group.each or () if isinstance(each, Condition) and not each.of_owner)
    kinds = (each.query.child for each in tests if each.kind == "instanceOf" and each.query.scope == "self")
    wanted, key = next(kinds, group.query.child), (scope, group.query)
    known = scope.shared.answers[wanted].nodes
    if key not in known:
        known[key] = [each for each in gathered(scope, group.query) if each[0].matches(wanted)]
    return known[key]


def applications(modifier: Modifier, owner: Node) -> int:
    """How often it applies: 0 where its conditions fail."""
    if modifier.needs.isdisjoint(owner.shared.present) or not all_hold(modifier.tests, owner, owner):
        return 0
    if not modifier.repeats:
        return 1
    times: Number = 0
    for repeat in modifier.repeats:
        counted = repeat.counted
        found = measure(owner, counted.query) if counted.each is None else _passing(counted, owner)
        if found and counted.value and (found > 0 or not counted.query.asks_for_limit):
            share = Decimal(found) / counted.value
            times += max(ceil(share) if repeat.round_up else floor(share), 0) * repeat.times
    return int(times)
