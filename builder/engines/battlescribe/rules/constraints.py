"""Sets each constraint against what is chosen."""

from collections.abc import Iterator
from decimal import Decimal
from typing import NamedTuple

from builder.engines.battlescribe.data.elements import Kind
from builder.engines.battlescribe.data.logic import ANY, ASSOCIATIONS, FORCES, LIMIT, SELECTIONS, Constraint, Query
from builder.engines.battlescribe.numbers import Number
from builder.engines.battlescribe.rules.modifiers import bound_of
from builder.engines.battlescribe.rules.nodes import Node
from builder.engines.battlescribe.rules.queries import NO_LIMIT, measure_from
from builder.engines.battlescribe.rules.scopes import scope_of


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

    @property
    def is_local(self) -> bool:
        """Whether it counts only what is chosen under its owner's parent, there or in a group there."""
        scope, owner = self.scope, self.owner
        return scope is owner or scope is owner.parent or (scope.kind is Kind.GROUP and scope.parent is owner.parent)


class Room(NamedTuple):
    """How many of something its own constraints ask for and allow, for one of its parent."""

    chosen: int
    least: int
    most: int | None
    """The most, given what is chosen elsewhere in a constraint's scope."""
    most_here: int | None
    """The most, whatever is chosen elsewhere."""


def readings(owner: Node, constraints: list[Constraint] | None = None) -> Iterator[Reading]:
    if constraints is None:
        constraints = owner.element.constraints
    for constraint in constraints:
        if reading := read(owner, constraint, bound_of(owner, constraint)):
            yield reading


def read(owner: Node, constraint: Constraint, bound: Number) -> Reading | None:
    """A constraint set against what is chosen; None where it has no effect."""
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
    elif field not in (SELECTIONS, ASSOCIATIONS) and field not in owner.catalogue.cost_types:
        return None
    scope = _scope(owner, query)
    if scope is None:
        return None
    query = query._replace(field=field, child=_counted(owner, constraint, scope))
    if constraint.kind == "min" and scope is not owner and owner.kind is not Kind.CATEGORY:
        query = _reaching(owner, scope, query)
    if not constraint.query.asks_for_limit:
        return Reading(constraint, owner, scope, query, measure_from(owner, scope, query), bound)
    limit = owner.shared.limits.get(field, NO_LIMIT)
    if limit < 0:
        return None
    query = query._replace(percent=False)
    share = Decimal(bound) * limit / 100 if constraint.query.percent else bound
    return Reading(constraint, owner, scope, query, measure_from(owner, scope, query), share)


def _means_once_in_an_army(constraint: Constraint, bound: Number) -> bool:
    """Whether a force is allowed one selection in the roster, which is how data allows one such force."""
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
    """The query of a minimum, made to look as deep as its own entry stands. It could never be met otherwise."""
    if scope is owner.parent or (owner.parent and owner.parent.parent is scope and scope.kind is Kind.ROSTER):
        return query
    nested = owner.parent is not None and owner.parent.kind is Kind.ENTRY
    return query._replace(deep=query.deep or nested, child_forces=query.child_forces or scope.kind is Kind.ROSTER)


def _counted(owner: Node, constraint: Constraint, scope: Node) -> str:
    if scope is owner or constraint.query.field == ASSOCIATIONS:
        return constraint.query.child
    if scope.entry is owner.entry:
        return ANY
    if constraint.shared or owner.kind is Kind.CATEGORY:
        return owner.element.id
    return owner.entry.unshared_id


def room(owner: Node) -> Room:
    """The room for a selection, a force, a group or a category, whether it is chosen or not."""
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
        elif reading.is_local:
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
