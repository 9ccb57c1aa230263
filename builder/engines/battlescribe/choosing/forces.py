"""Which forces an army can have, and which it starts with."""

from builder.engines.battlescribe.data.catalogues import FactionData
from builder.engines.battlescribe.data.elements import Element
from builder.engines.battlescribe.data.entries import Entry
from builder.engines.battlescribe.data.game import Game
from builder.engines.battlescribe.roster import Roster
from builder.engines.battlescribe.rules import edits
from builder.engines.battlescribe.rules.checking import has_slot
from builder.engines.battlescribe.rules.constraints import readings
from builder.engines.battlescribe.rules.linking import Linked
from builder.engines.battlescribe.rules.modifiers import HIDDEN, is_hidden
from builder.engines.battlescribe.rules.nodes import Node
from builder.engines.battlescribe.working import Workbench

_DEEPEST_REQUIRED = 3
_MOST_REQUIRED = 10


def possible_forces(parent: Node, catalogue: FactionData) -> list[Node]:
    """Probes for those that are not hidden, in the data's order."""
    nodes = [parent.probe(entry, catalogue) for entry in parent.force_entries(catalogue)]
    return sorted((node for node in nodes if not is_hidden(node)), key=lambda node: node.element.order[0])


def allied_forces(parent: Node, game: Game) -> list[Node]:
    """Probes for the forces that it may hold only from other catalogues, such as hired companies."""
    found = []
    for entry in parent.entry.forces:
        if is_hidden(parent.probe(entry)):
            catalogues = filter(None, map(game.catalogue, _catalogues_named(entry.element)))
            found += [node for each in catalogues if not is_hidden(node := parent.probe(entry, each))]
    return sorted(found, key=lambda node: node.element.order)


def _catalogues_named(element: Element) -> list[str]:
    conditions = element.conditions_on([HIDDEN])
    return list(dict.fromkeys(each.query.child for each in conditions if each.query.scope == "primary-catalogue"))


def start_army(roster: Node, catalogue: FactionData) -> None:
    """Adds the first force that has a place for the faction's units, and any that is required."""
    entries = [node.entry for node in possible_forces(roster, catalogue)] or catalogue.forces
    categories = {root.element.primary for root in catalogue.roots.values()} - {""}
    fitting = [
        entry
        for entry in entries
        if entry.forces or any(has_slot(roster.probe(entry, catalogue), each) for each in categories)
    ]
    start_force(roster, (fitting or entries)[0], catalogue)
    _add_required(roster, catalogue, 0)


def with_force(bench: Workbench, roster: Roster, parent_id: str, catalogue_id: str, path: str) -> Roster:
    def add(tree: Linked) -> None:
        parent = tree.forces.get(parent_id, tree.root)
        catalogue = bench.game.catalogue(catalogue_id) or parent.catalogue
        for entry in parent.force_entries(catalogue):
            if entry.path == path:
                start_force(parent, entry, catalogue)
                return

    return bench.edit(roster, add)


def start_force(parent: Node, entry: Entry, catalogue: FactionData, depth: int = 0) -> Node:
    force = edits.add_force(parent, entry, catalogue)
    if depth < _DEEPEST_REQUIRED:
        _add_required(force, catalogue, depth + 1)
    return force


def _add_required(parent: Node, catalogue: FactionData, depth: int) -> None:
    for node in possible_forces(parent, catalogue):
        short = [each for each in readings(node, node.element.minimums) if each.counts_owner and each.broken]
        missing = max((int(each.bound - each.found) for each in short), default=0)
        for _ in range(min(missing, _MOST_REQUIRED if depth < 2 else 1)):
            start_force(parent, node.entry, catalogue, depth)
