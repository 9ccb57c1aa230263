"""Sets each constraint against what is chosen."""

from collections.abc import Iterator
from decimal import Decimal
from typing import NamedTuple

from builder.engines.battlescribe.data.elements import Kind
from builder.engines.battlescribe.data.logic import ANY, FORCES, LIMIT, SELECTIONS, Constraint, Query
from builder.engines.battlescribe.numbers import Number
from builder.engines.battlescribe.rules.modifiers import bound_of
from builder.engines.battlescribe.rules.nodes import Node
from builder.engines.battlescribe.rules.queries import NO_LIMIT, measure_in, scope_of


class Reading(NamedTuple):
    constraint: Constraint
    owner: Node
    scope: Node
    query: Query
    found: Number
    bound: Number

    @property
    def broken(self) -> bool:
        return self.found < self.bound if self.constraint.kind == "min" else self.found > self.bound

    @property
    def counts_owner(self) -> bool:
        """Whether it is the plain number of its owner, or of a group's members, that is limited."""
        wanted = FORCES if self.owner.kind is Kind.FORCE else SELECTIONS
        own_contents = self.scope is self.owner and self.owner.kind in (Kind.ENTRY, Kind.FORCE)
        return self.query.field == wanted and not self.query.percent and not own_contents


class Room(NamedTuple):
    """How many of something its own constraints ask for and allow, for one of its parent."""

    chosen: int
    least: int
    most: int | None
    """Counting what is chosen elsewhere in a constraint's scope."""
    most_here: int | None
    """Whatever is chosen elsewhere."""


def readings(owner: Node, constraints: list[Constraint] | None = None) -> Iterator[Reading]:
    if constraints is None:
        constraints = owner.element.constraints
    for constraint in constraints:
        if reading := read(owner, constraint, bound_of(owner, constraint)):
            yield reading


def read(owner: Node, constraint: Constraint, bound: Number) -> Reading | None:
    """None where the constraint has no effect."""
    if bound == NO_LIMIT and not constraint.negative:
        return None
    if constraint.unsupported:
        owner.note_unsupported(constraint.unsupported)
        return None
    query = constraint.query
    if owner.kind is Kind.FORCE and _means_once_in_an_army(constraint, bound):
        query = query._replace(field=FORCES)
    field = query.field.removeprefix(LIMIT)
    if field == FORCES:
        if owner.kind not in (Kind.FORCE, Kind.CATEGORY):
            return None
    elif field != SELECTIONS and field not in owner.catalogue.cost_types:
        return None
    scope = _scope(owner, query)
    if scope is None:
        return None
    query = query._replace(field=field, child=_counted(owner, constraint, scope))
    if constraint.kind == "min" and scope is not owner and owner.kind is not Kind.CATEGORY:
        query = _reaching(owner, scope, query)
    if not constraint.query.asks_for_limit:
        return Reading(constraint, owner, scope, query, measure_in(scope, query), bound)
    limit = owner.shared.limits.get(field, NO_LIMIT)
    if limit < 0:
        return None
    query = query._replace(percent=False)
    share = Decimal(bound) * limit / 100 if constraint.query.percent else bound
    return Reading(constraint, owner, scope, query, measure_in(scope, query), share)


def _means_once_in_an_army(constraint: Constraint, bound: Number) -> bool:
    """Data says so of a force by allowing it one selection, whatever it holds."""
    query = constraint.query
    return constraint.kind == "max" and bound == 1 and query.field == SELECTIONS and query.scope == "roster"


def _scope(owner: Node, query: Query) -> Node | None:
    if owner.kind is Kind.FORCE:
        if query.field == FORCES and query.scope == "force":
            return owner.parent
        if query.field == SELECTIONS or (query.field != FORCES and query.scope == "parent" and not query.percent):
            return owner
    return scope_of(owner, query.scope)


def _reaching(owner: Node, scope: Node, query: Query) -> Query:
    """A minimum that does not look as deep as its own entry stands could never be met, so it is made to."""
    if scope is owner.parent or (owner.parent and owner.parent.parent is scope and scope.kind is Kind.ROSTER):
        return query
    nested = owner.parent is not None and owner.parent.kind is Kind.ENTRY
    return query._replace(deep=query.deep or nested, child_forces=query.child_forces or scope.kind is Kind.ROSTER)


def _counted(owner: Node, constraint: Constraint, scope: Node) -> str:
    if scope is owner:
        return constraint.query.child
    if scope.entry is owner.entry:
        return ANY
    if constraint.shared or owner.kind is Kind.CATEGORY:
        return owner.element.id
    return owner.entry.unshared_id


def room(owner: Node) -> Room:
    """`owner` is a selection or a force, or a stand-in for one, for a group or for a category."""
    parent = owner.parent
    if owner.kind in (Kind.GROUP, Kind.CATEGORY):
        chosen = sum(each.amount for each in owner.children)
    else:
        chosen = parent.amount_of(owner.entry) if parent else 0
    least, most, most_here = 0, [], []
    for reading in readings(owner):
        if not reading.counts_owner:
            continue
        missing = reading.bound - reading.found
        if reading.constraint.kind == "max":
            most.append(max(chosen + int(missing // _multiplier(parent, reading.scope)), 0))
            most_here.append(max(int(reading.bound), 0))
        elif reading.scope is parent or reading.scope is owner:
            least = max(least, chosen + int(missing))
    return Room(chosen, least, min(most, default=None), min(most_here, default=None))


def _multiplier(parent: Node | None, scope: Node) -> int:
    """How many one more adds within the scope."""
    if parent is None:
        return 1
    count = 1
    for node in parent.upwards():
        if node is scope or node.kind is not Kind.ENTRY:
            return count if node is scope or scope.kind in (Kind.FORCE, Kind.ROSTER) else 1
        count *= max(node.amount, 1)
    return count


def is_rationed(option: Node) -> bool:
    """Whether its force or the roster may have just one, as of a warlord, though its parent could do without it."""
    categories = filter(None, map(option.catalogue.by_id, option.categories))
    constraints = [each for element in (option.element, *categories) for each in element.constraints]
    only_one = any(
        each.kind == "max" and each.value == 1 and each.query.scope in ("force", "roster") for each in constraints
    )
    return only_one and not any(each.query.scope == "parent" and each.value for each in option.element.minimums)
