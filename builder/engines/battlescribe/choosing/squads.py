"""The edits of an entry's form. They keep a squad at a legal size where it is plain how."""

from collections.abc import Callable

from builder.engines.battlescribe.data.entries import Entry
from builder.engines.battlescribe.rules import edits
from builder.engines.battlescribe.rules.constraints import Room, room
from builder.engines.battlescribe.rules.defaults import choose, default_of
from builder.engines.battlescribe.rules.nodes import Node
from builder.engines.battlescribe.rules.settling import settle, unchosen


def set_total(parent: Node, entry: Entry, amount: int) -> None:
    """Sets how many are chosen. In a squad at its largest or smallest, a plain model makes up the difference."""
    change = amount - parent.amount_of(entry)
    groups = [(parent.probe(group), room(parent.probe(group))) for group in reversed(entry.groups)]
    edits.set_total(parent, entry, amount)
    if entry.element.type != "model":
        return
    for group, before in groups:
        default = default_of(group)
        others = [each for each in group.children if each.entry is not entry and each.element.type == "model"]
        plain = max(others, key=lambda each: (each.entry is default, each.amount), default=None)
        giver, excess = plain.entry if plain else default, _excess(before, change)
        if giver is None or entry is default or not excess:
            continue
        space = room(plain or unchosen(parent, giver))
        wanted = space.chosen - excess
        if space.least <= wanted and (space.most is None or wanted <= space.most):
            edits.set_total(parent, giver, wanted)
            return


def set_stack(node: Node, amount: int) -> None:
    """Sets the size of a stack. Where the number of models is at its bound, they move between stacks."""
    others = [each for each in node.parent.chosen(node.entry) if each is not node] if node.parent else []
    excess = _excess(room(node), amount - node.amount)
    if others and excess:
        largest = max(others, key=lambda each: each.amount)
        largest.set_amount(largest.amount - excess)
    node.set_amount(amount)


def _excess(before: Room, change: int) -> int:
    """How far the change would pass a bound that holds now: above it if positive, below it if negative."""
    after = before.chosen + change
    if before.most is not None and before.chosen <= before.most < after:
        return after - before.most
    return after - before.least if after < before.least <= before.chosen else 0


def pick_one(parent: Node, group_path: str, entry: Entry | None) -> None:
    for node in [each for each in parent.children if any(group.path == group_path for group in each.entry.groups)]:
        node.set_amount(0)
    if entry:
        choose(parent, entry, max(room(unchosen(parent, entry)).least, 1))


def keeping_fixed_sizes(top: Node, change: Callable[[], object]) -> None:
    """Makes a change. If that moves the one size that a squad may have, as "reinforced" does, the squad follows."""
    fixed = [(node, size) for node in top.walk()[1:] if node.element.type == "model" and (size := _fixed_size(node))]
    fixed = [(node, size) for node, size in fixed if size == room(node).chosen]
    change()
    if fixed:
        settle(top.roster)
    for node, size in fixed:
        if node.amount and node.parent and (now := _fixed_size(node)) and now != size:
            edits.set_total(node.parent, node.entry, now)


def _fixed_size(node: Node) -> int:
    space = room(node)
    return space.least if space.least == space.most_here else 0
