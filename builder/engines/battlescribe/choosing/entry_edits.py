"""Turns a change to one selection into the function that a control holds."""

from collections.abc import Callable
from dataclasses import replace
from decimal import Decimal
from typing import TypeVar

from builder.engines.battlescribe.choosing import squads
from builder.engines.battlescribe.roster import Roster
from builder.engines.battlescribe.rules.linking import Linked
from builder.engines.battlescribe.rules.nodes import Node
from builder.engines.battlescribe.working import Workbench

V = TypeVar("V")


class EntryEdits:
    def __init__(self, bench: Workbench, roster: Roster, tag: str) -> None:
        self._bench, self._tag = bench, tag
        self.worked = bench.worked(roster)

    def of(self, node: Node, change: Callable[[Node, V], object]) -> Callable[[V], Roster]:
        """What a control does with its new value. `change` is given the node's twin in a tree that may be changed."""
        selection_id = node.record.id

        def edited(value: V) -> Roster:
            def apply(tree: Linked) -> None:
                if twin := tree.selection(self._tag, selection_id):
                    squads.keeping_fixed_sizes(tree.tops[self._tag], lambda: change(twin, value))

            return self._with_named_limit(self._bench.edit(self.worked.roster, apply))

        return edited

    def _with_named_limit(self, roster: Roster) -> Roster:
        """Makes the limit follow the size of the battle as that is chosen. The player can still type another."""
        before, after = self.worked.size, self._bench.worked(roster)
        if after.size is None or after.tag_of(after.size.choice) != self._tag:
            return roster
        points = after.size.points
        return roster if before and before.points == points else replace(roster, limit=Decimal(points))
