"""Rosters of one game, worked out. The last few are remembered, since the window asks several things of each."""

from collections.abc import Callable
from dataclasses import replace
from decimal import Decimal
from functools import cached_property

from builder.engines.battlescribe.data.elements import Element
from builder.engines.battlescribe.data.game import Game
from builder.engines.battlescribe.numbers import Number, as_amount, number
from builder.engines.battlescribe.roster import Force, RootEntry, Roster
from builder.engines.battlescribe.rules.checking import Findings, check
from builder.engines.battlescribe.rules.edits import adjust, self_adjusting
from builder.engines.battlescribe.rules.linking import Linked, stored_costs
from builder.engines.battlescribe.rules.modifiers import is_hidden_at
from builder.engines.battlescribe.rules.nodes import Link, Node
from builder.model.army import POINTS

_MOST_ADJUSTMENTS = 8


class Worked(Linked):
    """A tree that is only read. Its `roster` is the given one with today's prices, so that a save keeps those."""

    def __init__(self, roster: Roster, game: Game) -> None:
        super().__init__(roster, game)
        self.given = roster
        entries = tuple(_refreshed(entry, self.tops[entry.tag]) for entry in roster.entries)
        forces = tuple(_refreshed_force(force, self.forces[force.id]) for force in roster.forces)
        if (entries, forces) != (roster.entries, roster.forces):
            self.roster = replace(roster, entries=entries, forces=forces)

    @cached_property
    def findings(self) -> Findings:
        return check(self.root)

    @cached_property
    def totals(self) -> dict[str, Number]:
        return self.root.total_costs()

    @cached_property
    def entries(self) -> dict[str, RootEntry]:
        return {entry.tag: entry for entry in self.roster.entries}

    @cached_property
    def cost_types(self) -> dict[str, Element]:
        catalogues = dict.fromkeys((self.game.system, *(force.catalogue for force in self.forces.values())))
        return {key: element for each in catalogues for key, element in each.cost_types.items()}

    @cached_property
    def shown_costs(self) -> dict[str, str]:
        """The name of each cost type that the player sees, by id. The main one is first."""
        main, places, limits = self.game.main_cost, [self.root, *self.root.forces], self.root.shared.limits
        names = {main: self.cost_name(main)}
        for key, element in self.cost_types.items():
            if key not in names and (key in limits or not all(is_hidden_at(node, element) for node in places)):
                name = self.cost_name(key)
                names[key] = f"{name} {len(names) + 1}" if name in names.values() else name
        return names

    @property
    def measure(self) -> str:
        return self.shown_costs[self.game.main_cost]

    def cost_name(self, cost_type: str) -> str:
        element = self.cost_types.get(cost_type)
        return " ".join(element.name[:100].split()) if element and element.name.strip() else POINTS


def _refreshed(entry: RootEntry, top: Node) -> RootEntry:
    """The entry with today's prices, and without what was kept of anything that the data has again."""
    costs = {node.record.id: stored_costs(node) for node in top.walk() if node.link is not Link.LOST}
    stale = {
        each.id: replace(each, costs=costs[each.id], profiles=(), rules=())
        for each in entry.selections
        if each.id in costs and (each.costs != costs[each.id] or each.profiles or each.rules)
    }
    last_known = entry.last_known if top.link is Link.LOST else None
    if not stale and last_known is entry.last_known:
        return entry
    return replace(
        entry, selections=tuple(stale.get(each.id, each) for each in entry.selections), last_known=last_known
    )


def _refreshed_force(force: Force, node: Node) -> Force:
    return force if node.link is Link.LOST else replace(force, costs=stored_costs(node), profiles=(), rules=())


class Workbench:
    """Works out and edits the rosters of one game."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self._recent: list[Worked] = []

    def empty(self) -> Roster:
        """A roster with no force, and with the limits that the data suggests."""
        roster = Roster(self.game.id)
        for cost_type, element in self.game.system.cost_types.items():
            roster = self.with_limit(roster, cost_type, as_amount(number(element.text("defaultCostLimit"), -1)))
        return roster

    def with_limit(self, roster: Roster, cost_type: str, limit: Decimal | None) -> Roster:
        """The roster with a limit for one cost type. A negative limit is none."""
        limit = None if limit is None or limit < 0 else limit
        if cost_type == self.game.main_cost:
            return replace(roster, limit=limit)
        others = {each: value for each, value in roster.other_limits.items() if each != cost_type}
        return replace(roster, other_limits=others if limit is None else others | {cost_type: limit})

    def worked(self, roster: Roster) -> Worked:
        for each in self._recent:
            if each.roster is roster or each.given is roster:
                return each
        self._recent = [Worked(roster, self.game), *self._recent[:2]]
        return self._recent[0]

    def edit(self, roster: Roster, change: Callable[[Linked], object]) -> Roster:
        """The roster after `change` has edited a tree of its own, and automatic constraints have been followed."""
        tree = Linked(roster, self.game)
        change(tree)
        roster = tree.stored()
        for _ in range(_MOST_ADJUSTMENTS):
            if not self_adjusting(self.worked(roster).findings):
                break
            tree = self._recent.pop(0)  # it is about to be changed
            for reading in self_adjusting(tree.findings):
                adjust(reading)
            adjusted = tree.stored()
            if adjusted == roster:
                break
            roster = adjusted
        return roster
