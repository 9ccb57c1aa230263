"""What an option's control says: its name, its price, and how many may still be taken."""

from collections.abc import Callable
from dataclasses import replace

from builder.engines.battlescribe.choosing import squads
from builder.engines.battlescribe.choosing.watching import priced_by
from builder.engines.battlescribe.data.elements import Kind
from builder.engines.battlescribe.data.entries import Entry
from builder.engines.battlescribe.numbers import Number, figure
from builder.engines.battlescribe.results.words import shown_name
from builder.engines.battlescribe.rules import edits
from builder.engines.battlescribe.rules.constraints import Room, room
from builder.engines.battlescribe.rules.defaults import choose, starting_members
from builder.engines.battlescribe.rules.linking import Linked
from builder.engines.battlescribe.rules.modifiers import is_hidden
from builder.engines.battlescribe.rules.nodes import Node
from builder.engines.battlescribe.rules.settling import settle, settle_one
from builder.engines.battlescribe.working import Worked

_DEEPEST_PRICED = 3


class Labels:
    """Names the options of one entry, each with what it adds to the entry's price."""

    def __init__(self, worked: Worked, tag: str) -> None:
        self._worked, self._tag = worked, tag
        self._priced_by = priced_by(worked.tops[tag])

    def for_all(self, parent: Node, node: Node, remark: str = "", rivals: str = "") -> str:
        """An option that every model of its stack takes. `rivals` is the path of a group that allows only one."""
        if not self._priced_by.isdisjoint(node.ids):
            return _text(self._worked, node, self._tried(parent, node.entry, rivals), remark)
        costs = {cost_type: cost * parent.number for cost_type, cost in _costs_of_one(node).items()}
        return _text(self._worked, node, costs, remark)

    def for_one(self, node: Node, remark: str, each: bool = False) -> str:
        return _text(self._worked, node, _costs_of_one(node), remark, each)

    def _tried(self, parent: Node, option: Entry, rivals: str) -> dict[str, Number]:
        """What choosing it changes, for an option that moves other prices, such as that of each model."""
        worked = self._worked
        tree = Linked(replace(worked.roster, entries=(worked.entries[self._tag],)), worked.game)
        top, twin = tree.tops[self._tag], tree.selection(self._tag, parent.record.id)
        assert twin is not None

        def costs_after(change: Callable[[], object]) -> dict[str, Number]:
            squads.keeping_fixed_sizes(top, change)
            settle(tree.root)
            return top.total_costs()

        costs_after(lambda: squads.pick_one(twin, rivals, None))
        before = costs_after(lambda: edits.set_total(twin, option, 0))
        after = costs_after(lambda: choose(twin, option))
        return {each: after.get(each, 0) - before.get(each, 0) for each in before | after}


def _costs_of_one(node: Node) -> dict[str, Number]:
    return _starting_costs(_as_if_new(node) if node.amount else node, 0)


def _text(worked: Worked, node: Node, costs: dict[str, Number], remark: str, each: bool = False) -> str:
    """An option's name with its price and a remark, such as `Lance (+5 pts each, 2 more allowed)`."""
    prices = [
        f"+{figure(amount)} {name}" if amount > 0 else f"−{figure(-amount)} {name}"
        for cost_type, name in worked.shown_costs.items()
        if (amount := costs.get(cost_type))
    ]
    if prices and each:
        prices[-1] += " each"
    details = ", ".join([*prices, remark] if remark else prices)
    return f"{shown_name(node)} ({details})" if details else shown_name(node)


def remaining(node: Node, groups: list[Room]) -> str:
    """How many more are needed or allowed, in words."""
    space = room(node)
    most = space.most
    if most is None or node.element.type != "model":  # a model with a maximum of its own can replace another
        bounds = [space.chosen + each.most - each.chosen for each in groups if each.most is not None]
        most = min(bounds if most is None else [*bounds, most], default=None)
    if space.chosen < space.least:
        return f"{space.least - space.chosen} more needed"
    if most is None:
        return ""
    if space.chosen > most:
        return f"{space.chosen - most} too many"
    return f"{most - space.chosen} more allowed" if most > space.chosen else "no more allowed"


def _starting_costs(node: Node, depth: int) -> dict[str, Number]:
    """The costs of one, with what it cannot be without: the price of a model often lies in its weapon."""
    costs = dict(node.costs)
    if depth >= _DEEPEST_PRICED:
        return costs
    for part, amount in _required(node, node.entry):
        for cost_type, cost in _starting_costs(part, depth + 1).items():
            costs[cost_type] = costs.get(cost_type, 0) + cost * amount
    return costs


def _required(parent: Node, holder: Entry) -> list[tuple[Node, int]]:
    found = []
    for option in holder.options:
        if option.element.minimums and not is_hidden(node := settle_one(parent.probe(option))):
            inner = _required(parent, option) if option.kind is Kind.GROUP else []
            missing = room(node).least - sum(amount for _, amount in inner)
            found += inner
            if missing > 0:
                members = starting_members(node, missing) if option.kind is Kind.GROUP else [(option, missing)]
                found += [(settle_one(parent.probe(entry)), amount) for entry, amount in members]
    return found


def _as_if_new(node: Node) -> Node:
    """A node at the price that it has now, but without the options that have been chosen under it."""
    bare = Node(node.entry, node.parent, node.catalogue, node.shared, 0)
    bare.categories, bare.costs = node.categories, node.costs
    return bare
