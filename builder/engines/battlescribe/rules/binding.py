"""Finds both ends of each stored tie, and which units are thereby joined into one."""

from builder.engines.battlescribe.data.associations import Association
from builder.engines.battlescribe.data.elements import Kind
from builder.engines.battlescribe.rules.nodes import Bond, Node, Shared

BY_TEXT = Association("", "Attached to", "Led by")
"""For data without associations: the tie of a leader whose rule lists the units that it can join."""
MOST_JOINED = 50
"""Each joined unit may change all the others, so the work grows with the square of their number."""


def bind(nodes: list[Node], shared: Shared) -> None:
    """Fills in the bonds and the joined units. A tie whose other end or association is gone counts for nothing."""
    shared.bonds, shared.joined = {}, {}
    stored = [node for node in nodes if node.kind is Kind.ENTRY and node.record]
    owners = [node for node in stored if node.record.ties]
    if not owners:
        return
    by_id = {(node.top, node.record.id): node for node in stored}
    for owner in owners:
        associations = {each.id: each for each in (BY_TEXT, *owner.element.associations)}
        for tie in dict.fromkeys(owner.record.ties):
            other = by_id.get((shared.tops.get(tie.tag) if tie.tag else owner.top, tie.selection))
            if other and other is not owner and tie.kind in associations:
                for end in (owner, other):
                    shared.bonds.setdefault(end, []).append(Bond(owner, associations[tie.kind], other))
    seen: set[Node] = set()
    for owner in owners:
        if owner not in seen:
            _join(owner, seen)


def _join(first: Node, seen: set[Node]) -> None:
    units = [first]
    seen.add(first)
    for unit in units:
        for bond in unit.shared.bonds.get(unit, ()):
            if bond.association.joins and (other := bond.end_facing(unit)) not in seen:
                seen.add(other)
                units.append(other)
    if len(units) > MOST_JOINED:
        first.note_unsupported(f"a group of more than {MOST_JOINED} tied units")
    elif len(units) > 1:
        first.shared.joined |= dict.fromkeys(units, sorted(units, key=lambda unit: unit.order))
