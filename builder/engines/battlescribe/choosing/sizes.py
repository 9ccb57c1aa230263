"""Makes the army's limit follow the size of the battle as that is chosen. The player can still type another."""

from dataclasses import replace
from decimal import Decimal

from builder.engines.battlescribe.roster import Roster
from builder.engines.battlescribe.working import Workbench, Worked


def with_named_limit(bench: Workbench, before: Worked, after: Roster, tag: str) -> Roster:
    size = bench.worked(after).size
    if size is None or bench.worked(after).tag_of(size.choice) != tag:
        return after
    return after if before.size and before.size.points == size.points else replace(after, limit=Decimal(size.points))
