"""What a selection may be tied to: by the data's associations, or by a rule that lists the units it can join."""

from collections.abc import Iterator
from typing import NamedTuple

from builder.engines.battlescribe.data.associations import Association
from builder.engines.battlescribe.data.elements import Kind
from builder.engines.battlescribe.rules.binding import BY_TEXT
from builder.engines.battlescribe.rules.info import info_of
from builder.engines.battlescribe.rules.nodes import Bond, Link, Node
from builder.engines.battlescribe.rules.queries import all_hold, gathered, gathers
from builder.engines.battlescribe.rules.scopes import scope_of
from builder.model.in_play import joining_in, unit_key


class Miscount(NamedTuple):
    """An association that has too few ties, or too many."""

    owner: Node
    association: Association
    found: int


def associations_of(node: Node) -> list[Association]:
    """The ways in which a selection can be tied. One that is tied by a rule's text can always be set free."""
    if node.kind is not Kind.ENTRY:
        return []
    own = node.element.associations
    by_text = partners(node, BY_TEXT) or (node is node.top and not own and _joinable(node))
    return [*own, BY_TEXT] if by_text else own


def partners(node: Node, association: Association) -> list[Node]:
    """What a selection has been tied to, allowed or not."""
    bonds = node.shared.bonds.get(node, ())
    return [bond.other for bond in bonds if bond.owner is node and bond.association is association]


def candidates(node: Node, association: Association) -> list[Node]:
    """What a selection may be tied to."""
    if association is BY_TEXT:
        names, tops = _joinable(node), (each for each in node.roster.walk() if each is each.top)
        return [each for each in tops if each is not node and unit_key(each.element.name) in names]
    scope = scope_of(node, association.query.scope)
    in_scope = gathered(scope, association.query) if scope else []
    return [each for each, _ in in_scope if _suits(node, association, each)]


def stays_inside(node: Node, association: Association) -> bool:
    """Whether it only says which part of an entry something goes with, as who carries the banner."""
    scope = scope_of(node, association.query.scope)
    return association is not BY_TEXT and (scope is None or any(each.top for each in scope.upwards()))


def made_bonds(roster: Node) -> Iterator[Bond]:
    """Each bond of the roster, once."""
    return (bond for node, bonds in roster.shared.bonds.items() for bond in bonds if bond.owner is node)


def is_allowed(bond: Bond) -> bool:
    owner, association, other = bond
    if Link.LOST in (owner.link, other.link):  # that is a problem already
        return True
    if association is BY_TEXT:
        return unit_key(other.element.name) in _joinable(owner)
    scope = scope_of(owner, association.query.scope)
    return scope is not None and gathers(scope, association.query, other) and _suits(owner, association, other)


def miscounts(roster: Node) -> Iterator[Miscount]:
    for node in roster.walk():
        for association in node.element.associations if node.kind is Kind.ENTRY else ():
            found, least, most = len(partners(node, association)), association.least, association.most
            if association.has_logic and (found or least):
                node.note_unsupported("an association with modifiers or constraints")
            too_few = found < least and not goes_without_saying(node, association)
            if too_few or (most is not None and found > most):
                yield Miscount(node, association, found)


def goes_without_saying(node: Node, association: Association) -> bool:
    """Whether it is a tie inside one entry that leaves no choice to make."""
    return stays_inside(node, association) and len(candidates(node, association)) <= association.least


def _suits(node: Node, association: Association, other: Node) -> bool:
    matches = other is not node and other.kind is Kind.ENTRY and other.matches(association.query.child)
    return matches and all_hold(association.tests, other, node)


def _joinable(node: Node) -> set[str]:
    """The names of the units that its rules say it can join."""
    texts = [each for info in info_of(node) for each in (info.description, *(c.value for c in info.characteristics))]
    return {unit_key(name) for joining in filter(None, map(joining_in, texts)) for name in joining.names}
