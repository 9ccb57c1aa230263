"""Chooses what a new force or selection starts with."""

from math import ceil

from builder.engines.battlescribe.data.elements import Kind
from builder.engines.battlescribe.data.entries import Entry
from builder.engines.battlescribe.numbers import number
from builder.engines.battlescribe.rules.changes import changed_number
from builder.engines.battlescribe.rules.checking import is_offered
from builder.engines.battlescribe.rules.constraints import read
from builder.engines.battlescribe.rules.modifiers import in_force, is_hidden, modifiers_of, text_after
from builder.engines.battlescribe.rules.nodes import Node
from builder.engines.battlescribe.rules.settling import settle_one, unchosen

MOST_AMOUNT = 100_000
MOST_DEFAULTS = 1000
"""Selections and groups that one choice may bring along. An entry that requires itself ends here."""
DEEPEST_SELECTION = 16

_MOST_REQUIRED = 50
_PLAINEST_STACK = -1
"""A default amount such as `1,4` lists stacks, and the rank and file come last."""


def choose(parent: Node, entry: Entry, amount: int = 1) -> Node:
    """A new selection, with all that it starts with."""
    comes_in_stacks = len(_parts(entry.element.text("defaultAmount"))) > 1
    return _Filler().add(parent, entry, amount, _PLAINEST_STACK if comes_in_stacks else None)


def fill_force(force: Node) -> None:
    """Twice over, since one required entry may require an earlier one."""
    entries = [entry for entry in force.catalogue.roots.values() if _may_start_chosen(entry)]
    for entry in (*entries, *entries):
        node = unchosen(force, entry)
        if not force.chosen(entry) and is_offered(force, node):
            for _ in range(min(max([_shortfall(node), *_default_amounts(node)]), _MOST_REQUIRED)):
                choose(force, entry)


def default_of(group: Node) -> Entry | None:
    written = group.element.text("defaultSelectionEntryId")
    wanted = text_after(written, modifiers_of(group, "defaultSelectionEntryId"))
    if wanted in ("", "none"):
        return None
    return next((each for each in group.entry.members() if wanted in (each.path, *each.element.layer_ids)), None)


class _Filler:
    def __init__(self) -> None:
        self._budget = MOST_DEFAULTS

    def add(self, parent: Node, entry: Entry, amount: int, stack: int | None) -> Node:
        """`stack` says which of several default stacks this is, or lies in."""
        node = settle_one(parent.attach(entry, min(amount, MOST_AMOUNT)))
        above = [each.element.id for each in parent.upwards() if each.kind is Kind.ENTRY]
        if len(above) < DEEPEST_SELECTION and above.count(entry.element.id) < 2:
            self._fill(node, entry, stack)
        return node

    def _fill(self, parent: Node, holder: Entry, stack: int | None) -> None:
        for option in holder.options:
            if self._budget <= 0:
                return
            if option.kind is Kind.GROUP:
                self._fill_group(parent, option, stack)
            elif _may_start_chosen(option):
                self._fill_entry(parent, option, stack)

    def _fill_entry(self, parent: Node, entry: Entry, stack: int | None) -> None:
        node = unchosen(parent, entry)
        amounts, least = _default_amounts(node), _shortfall(node)
        if not (least or any(amounts)) or is_hidden(node):
            return
        self._budget -= 1
        if stack is None and parent.amount > 1:  # the list is of stacks that its parent does not come in
            stack = _PLAINEST_STACK
        if len(amounts) > 1 and stack is None:
            amounts[-1] += max(least - sum(amounts), 0)
            for position, amount in enumerate(amounts):
                if amount:
                    self.add(parent, entry, amount, position)
            return
        if len(amounts) > 1 and stack is not None:
            amounts = [amounts[stack] if stack < len(amounts) else 0]
        if amount := max([least, *amounts]):
            self.add(parent, entry, amount, stack)

    def _fill_group(self, parent: Node, group: Entry, stack: int | None) -> None:
        if is_hidden(parent.stand_in(group)):
            return
        self._budget -= 1
        self._fill(parent, group, stack)
        node = parent.stand_in(group)
        if (missing := _shortfall(node)) and (default := default_of(node)):
            if chosen := parent.chosen(default):
                chosen[-1].set_amount(chosen[-1].amount + missing)
            elif not is_hidden(unchosen(parent, default)):
                self.add(parent, default, missing, stack)


def _may_start_chosen(entry: Entry) -> bool:
    element = entry.element
    return bool(element.own_minimums or element.text("defaultAmount") or "defaultAmount" in element.modifiers)


def _shortfall(node: Node) -> int:
    """A minimum that is always lowered is how the data says "chosen at first, but removable", so it is not lowered."""
    missing = 0
    for constraint in node.element.minimums:
        bound = constraint.value
        for modifier, times in in_force(modifiers_of(node, constraint.id)):
            changed = changed_number(bound, modifier, times)
            if modifier.tests or modifier.repeats or changed > bound:
                bound = changed
        reading = read(node, constraint, bound)
        if reading is None or not reading.counts_owner or constraint.query.field != reading.query.field:
            continue
        in_a_force = node.parent is not None and node.parent.kind is Kind.FORCE
        if in_a_force or reading.scope is node.parent or reading.scope is node:
            missing = max(missing, ceil(reading.bound - reading.found))
    return missing


def _default_amounts(node: Node) -> list[int]:
    modifiers = modifiers_of(node, "defaultAmount")
    written = text_after(node.element.text("defaultAmount") or "0", modifiers)
    return [max(int(number(part)), 0) for part in _parts(written)]


def _parts(written: str) -> list[str]:
    return [part for part in written.split(",")[:100] if part.strip()]
