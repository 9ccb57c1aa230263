"""Changes to a roster's tree. None is refused for breaking a constraint: that becomes a problem."""

from dataclasses import replace
from math import ceil

from builder.engines.battlescribe.data.catalogues import FactionData
from builder.engines.battlescribe.data.elements import Kind
from builder.engines.battlescribe.data.entries import Entry
from builder.engines.battlescribe.rules.checking import Findings
from builder.engines.battlescribe.rules.constraints import Reading, room
from builder.engines.battlescribe.rules.defaults import choose, default_of, fill_force
from builder.engines.battlescribe.rules.linking import NEW_SELECTION
from builder.engines.battlescribe.rules.nodes import Node
from builder.engines.battlescribe.rules.settling import settle


def add_force(parent: Node, entry: Entry, catalogue: FactionData) -> Node:
    force = parent.attach(entry, 1, catalogue)
    settle(parent.roster)
    fill_force(force)
    return force


def set_total(parent: Node, entry: Entry, amount: int) -> None:
    """Sets the amount over all of an entry's stacks. The largest, the rank and file, changes first."""
    chosen = parent.chosen(entry)
    difference = amount - parent.amount_of(entry)
    if difference > 0 and not chosen:
        choose(parent, entry, difference)
    _share_out(difference, sorted(chosen, key=lambda each: (each.amount, each.order), reverse=True))


def _share_out(difference: int, nodes: list[Node]) -> None:
    """Changes the nodes' total: the first takes all that is added, and what is taken comes from each in turn."""
    for node in nodes:
        step = max(difference, -node.amount)
        if step:
            node.set_amount(node.amount + step)
        difference -= step


def copy(node: Node, parent: Node | None = None) -> Node:
    """Puts a twin straight after the original, unless another parent is given."""
    holder = parent or node.parent
    assert holder is not None
    twin = holder.attach(node.entry, node.amount, node.catalogue)
    twin.link = node.link
    if node.record and node.kind is Kind.ENTRY:
        twin.record = replace(node.record, id=NEW_SELECTION, ties=())
    if parent is None:
        holder.children.insert(holder.children.index(node) + 1, holder.children.pop())
    for child in node.children:
        copy(child, twin)
    return twin


def split_off(node: Node) -> Node:
    """One model of a stack becomes a stack of its own, to be armed differently."""
    single = copy(node)
    single.amount = 1
    node.set_amount(node.amount - 1)
    return single


def amend(node: Node, **fields: object) -> None:
    """Changes what is stored of it, and which no rule reads: its name, its notes or its ties."""
    node.record = replace(node.record, **fields)


def self_adjusting(findings: Findings) -> list[Reading]:
    """The broken constraints that the data wants mended without asking."""
    return [
        each
        for each in findings.broken
        if each.constraint.automatic
        and each.counts_owner
        and each.owner.kind in (Kind.ENTRY, Kind.GROUP)
        and each.owner.parent is not None
        and each.owner.parent.amount
    ]


def adjust(reading: Reading) -> None:
    owner, parent = reading.owner, reading.owner.parent
    if parent is None:
        return
    now = room(parent.probe(owner.entry) if owner.kind is Kind.GROUP else owner)
    if reading.constraint.kind == "min":
        wanted = now.least if reading.scope is parent else now.chosen + ceil(reading.bound - reading.found)
    else:
        wanted = now.chosen if now.most is None else min(now.most, now.chosen)
    difference = wanted - now.chosen
    if owner.kind is Kind.ENTRY and parent.kind is Kind.ENTRY:
        set_total(parent, owner.entry, wanted)
    elif difference > 0:
        entry = owner.entry if owner.kind is Kind.ENTRY else default_of(owner)
        if entry and parent.kind is Kind.ENTRY:
            set_total(parent, entry, difference + parent.amount_of(entry))
        elif entry:
            choose(parent, entry)
    elif owner.kind is Kind.GROUP:
        default = default_of(owner)
        members = parent.probe(owner.entry).children
        _share_out(difference, sorted(members, key=lambda each: each.entry is not default))
