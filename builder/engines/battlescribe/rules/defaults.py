"""Chooses what a new force or selection starts with."""

from collections.abc import Iterator
from math import ceil

from builder.engines.battlescribe.data.elements import OPTION_LISTS, Kind
from builder.engines.battlescribe.data.entries import Entry
from builder.engines.battlescribe.numbers import number
from builder.engines.battlescribe.rules.changes import changed_number
from builder.engines.battlescribe.rules.checking import is_offered
from builder.engines.battlescribe.rules.constraints import read, room
from builder.engines.battlescribe.rules.modifiers import in_force, is_hidden, modifiers_of, text_after
from builder.engines.battlescribe.rules.nodes import Node
from builder.engines.battlescribe.rules.settling import settle_one, unchosen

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


def fill(node: Node) -> None:
    """Gives a selection that has no options yet all that it starts with."""
    _Filler().fill(node, node.entry, None)


def fill_force(force: Node) -> None:
    """Adds what a force requires. It looks twice, since one required entry may require an earlier one."""
    entries = [entry for entry in force.catalogue.roots.values() if _may_start_chosen(entry)]
    for entry in (*entries, *entries):
        node = unchosen(force, entry)
        if not force.chosen(entry) and is_offered(force, node) and room(node).most != 0:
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
        """Adds a selection and fills it. `stack` says which of several default stacks this is, or lies in."""
        node = settle_one(parent.attach(entry, amount))
        above = [each.element.id for each in parent.upwards() if each.kind is Kind.ENTRY]
        if len(above) < DEEPEST_SELECTION and above.count(entry.element.id) < 2:
            self.fill(node, entry, stack)
        return node

    def fill(self, parent: Node, holder: Entry, stack: int | None) -> None:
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
        if is_hidden(parent.probe(group)):
            return
        self._budget -= 1
        self.fill(parent, group, stack)
        node = parent.probe(group)
        if missing := _shortfall(node):
            for entry, amount in starting_members(node, missing):
                self._add_more(parent, entry, amount, stack)

    def _add_more(self, parent: Node, entry: Entry, amount: int, stack: int | None) -> None:
        if chosen := parent.chosen(entry):
            chosen[-1].set_amount(chosen[-1].amount + amount)
        elif not is_hidden(unchosen(parent, entry)):
            self.add(parent, entry, amount, stack)


def starting_members(group: Node, missing: int) -> Iterator[tuple[Entry, int]]:
    """What makes up a group's minimum: its default, or else its plainest member, and the next where that is full."""
    parent = group.parent
    if default := default_of(group):
        yield default, missing
    elif parent and not _is_left_to_the_player(group):
        for entry in _plainest_first(group.entry):
            covers = [unchosen(parent, entry), *map(parent.probe, entry.groups[len(group.entry.groups) + 1 :])]
            if any(map(is_hidden, covers)):
                continue
            spare = [space.most - space.chosen for space in map(room, covers) if space.most is not None]
            if (amount := min([missing, *spare])) > 0:
                yield entry, amount
                missing -= amount
            if not missing:
                return


def _plainest_first(group: Entry) -> list[Entry]:
    """A group's members, first those that change the price least, and then in the data's own order."""
    written = [part for _, part in group.element.parts(OPTION_LISTS)]
    own = [each for each in group.options if each.kind is Kind.ENTRY]
    own.sort(key=lambda each: (each.element.order[0], written.index(each.element)))
    members = dict.fromkeys([*own, *group.members()])
    return sorted(members, key=lambda each: sum(abs(float(cost)) for cost in each.element.costs.values()))


def _is_left_to_the_player(group: Node) -> bool:
    """Whether the choice is one for the whole army, such as the size of the battle, and not one of a unit's."""
    top = group.parent and group.parent.top
    if top is None or not (top.element.own_minimums or group.element.text("defaultSelectionEntryId") == "none"):
        return False
    return not any(each.type in ("unit", "model") for each in (top.element, *top.element.below()))


def _may_start_chosen(entry: Entry) -> bool:
    element = entry.element
    return bool(element.own_minimums or element.text("defaultAmount") or "defaultAmount" in element.modifiers)


def _shortfall(node: Node) -> int:
    """How many more it starts with. A minimum that is always lowered means "chosen at first, but removable"."""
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
        if in_a_force or reading.is_local:
            missing = max(missing, ceil(reading.bound - reading.found))
    return missing


def _default_amounts(node: Node) -> list[int]:
    modifiers = modifiers_of(node, "defaultAmount")
    written = text_after(node.element.text("defaultAmount") or "0", modifiers)
    return [max(int(number(part)), 0) for part in _parts(written)]


def _parts(written: str) -> list[str]:
    return [part for part in written.split(",")[:100] if part.strip()]
