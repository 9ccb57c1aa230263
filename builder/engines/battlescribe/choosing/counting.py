"""Finds the entries, offers and options that count towards a quota."""

from collections.abc import Iterator, Sequence

from builder.engines.battlescribe.choosing.offers import FORCE, Wanted
from builder.engines.battlescribe.data.elements import Kind
from builder.engines.battlescribe.data.entries import Entry
from builder.engines.battlescribe.data.logic import ASSOCIATIONS, FORCES, SELECTIONS
from builder.engines.battlescribe.results.quotas import reading_behind
from builder.engines.battlescribe.rules.constraints import Reading
from builder.engines.battlescribe.rules.modifiers import is_hidden
from builder.engines.battlescribe.rules.nodes import Link, Node
from builder.engines.battlescribe.rules.queries import gathered
from builder.engines.battlescribe.rules.settling import unchosen
from builder.engines.battlescribe.working import Worked
from builder.model.engine import Offer
from builder.model.quotas import Counted, FormOption, Quota

_DEEPEST_OPTION = 2
"""An offer bears its own options and those of its models."""


def counted(worked: Worked, quota: Quota, offers: Sequence[Offer]) -> Counted:
    reading = reading_behind(worked, quota)
    if reading is None:
        return Counted()
    if reading.query.field == ASSOCIATIONS:
        ends = (bond.end_facing(reading.scope) for bond in worked.root.shared.bonds.get(reading.scope, ()))
        return Counted(tuple(worked.tag_of(end) for end in ends if end.matches(reading.query.child)))
    wanted, inside = reading.query.child, [node for node, _ in gathered(reading.scope, reading.query)]
    tags = dict.fromkeys(worked.tag_of(node) for node in inside if node.matches(wanted))
    nodes = {} if quota.tag else dict(_offers_in_scope(worked, reading, inside, offers))
    counting = frozenset(key for key, node in nodes.items() if node.matches(wanted))
    others = nodes.keys() if reading.query.deep and not counting else ()  # reading every option is slow
    return Counted(
        entries=tuple(filter(None, tags)),
        offers=counting,
        options=tuple(dict.fromkeys(_options(worked, reading, inside))),
        bearers=frozenset(key for key in others if _bears(nodes[key].entry, wanted, _DEEPEST_OPTION)),
    )


def _offers_in_scope(
    worked: Worked, reading: Reading, inside: list[Node], offers: Sequence[Offer]
) -> Iterator[tuple[str, Node]]:
    """Each with a node that stands for it."""
    scope, query = reading.scope, reading.query
    homes = {scope if scope.kind in (Kind.FORCE, Kind.ROSTER) else scope.parent}
    if query.child_forces or (query.deep and scope.kind is Kind.ROSTER):
        homes.update(inside)
    elif scope.kind is Kind.ROSTER:
        homes.update(scope.forces)
    for offer in offers:
        wanted = Wanted.of(offer.id)
        home = worked.forces.get(wanted.force, worked.root)
        if offer.locked or home not in homes or (wanted.kind == FORCE) != (query.field == FORCES):
            continue
        if wanted.kind == FORCE:
            yield from ((offer.id, node) for node in wanted.forces_in(worked))
        elif _stands_in(node := unchosen(home, home.catalogue.roots[wanted.path]), scope):
            yield offer.id, node


def _options(worked: Worked, reading: Reading, inside: list[Node]) -> Iterator[FormOption]:
    scope, query = reading.scope, reading.query
    own = scope.parent if scope.kind is Kind.GROUP else scope
    for parent in (own, *(inside if query.deep else ())):
        if parent is None or parent.kind is not Kind.ENTRY or parent.link is Link.LOST:
            continue
        for entry in parent.entry.members():
            chosen = parent.chosen(entry)
            node = chosen[0] if chosen else unchosen(parent, entry)
            counts = node.matches(query.child) and (query.field == SELECTIONS or _may_cost(node, query.field))
            if counts and (parent is not own or _stands_in(node, scope)) and (chosen or _is_open(parent, node)):
                yield FormOption(worked.tag_of(parent), entry.path, taken=parent.amount_of(entry))


def _may_cost(node: Node, cost_type: str) -> bool:
    return bool(node.costs.get(cost_type) or cost_type in node.element.modifiers or node.entry.options)


def _stands_in(node: Node, scope: Node) -> bool:
    """Whether a group or a category holds it. Any other scope holds all that is in it."""
    return scope.kind not in (Kind.GROUP, Kind.CATEGORY) or node.matches(scope.element.id)


def _is_open(parent: Node, option: Node) -> bool:
    return not is_hidden(option) and not any(is_hidden(parent.probe(group)) for group in option.entry.groups)


def _bears(entry: Entry, wanted: str, depth: int) -> bool:
    return any(each.matches(wanted) or (depth > 1 and _bears(each, wanted, depth - 1)) for each in entry.members())
