"""Makes the tree of a stored roster, finding each part in the data as it is now, and stores a tree again."""

from collections.abc import Iterable
from dataclasses import replace
from decimal import Decimal
from itertools import count

from builder.engines.battlescribe.data.catalogues import Catalogue
from builder.engines.battlescribe.data.elements import Element, Kind
from builder.engines.battlescribe.data.entries import SEPARATOR, Entry
from builder.engines.battlescribe.data.game import Game
from builder.engines.battlescribe.numbers import as_amount, plain
from builder.engines.battlescribe.roster import Force, RootEntry, Roster, Selection
from builder.engines.battlescribe.rules.defaults import DEEPEST_SELECTION, MOST_AMOUNT
from builder.engines.battlescribe.rules.nodes import Link, Node, Shared
from builder.engines.battlescribe.rules.settling import settle
from builder.engines.battlescribe.rules.sizes import battle_size
from builder.model.edits import free_tags, tag_prefix
from builder.model.errors import SortieError
from builder.model.values import LARGEST_AMOUNT, MOST_ENTRIES, TOO_MANY_ENTRIES, match_key

_SETTING_PREFIX = "X"
MOST_FORCES = 500
NEW_FORCE, NEW_SELECTION = "", -1
"""The ids of what has not been stored yet."""


class Linked:
    """A roster with its tree. After the tree has been changed, `stored` gives the new roster."""

    def __init__(self, roster: Roster, game: Game) -> None:
        self.roster, self.game = roster, game
        limits = {cost_type: plain(limit) for cost_type, limit in roster.other_limits.items()}
        if roster.limit is not None:
            limits[game.main_cost] = plain(roster.limit)
        self.root = Node(Entry(_made_up(Kind.ROSTER, "", "")), None, game.system, Shared(limits), 1)
        self.forces: dict[str, Node] = {}
        self.tops = self.root.shared.tops
        """Each entry's top selection, by tag."""
        self._tags: dict[Node, str] = {}
        if len(roster.forces) > MOST_FORCES:
            raise SortieError(f"an army holds at most {MOST_FORCES} forces")
        for force in roster.forces:
            self.forces.setdefault(force.id, self._force(force))
        for entry in roster.entries:
            if entry.force not in self.forces:  # only a file that was edited by hand
                self.forces[entry.force] = self._force(Force(entry.force, "", roster.faction))
            self.tops[entry.tag] = top = self._entry(entry)
            self._tags[top] = entry.tag
        self.size = battle_size(self.tops.values())
        if self.size:
            limits.setdefault(game.main_cost, self.size.points)
        settle(self.root)

    def tag_of(self, node: Node | None) -> str:
        top = node and node.top
        return self._tags.get(top, "") if top else ""

    def selection(self, tag: str, selection_id: int) -> Node | None:
        nodes = self.tops[tag].walk() if tag in self.tops else []
        return next((node for node in nodes if node.record and node.record.id == selection_id), None)

    def _force(self, force: Force) -> Node:
        parent = self.forces.get(force.parent, self.root)
        if sum(1 for _ in parent.upwards()) > DEEPEST_SELECTION:
            parent = self.root
        renumbered = (each.id for each in self.game.infos.values() if each.name == force.faction)
        catalogue = self.game.catalogue(force.catalogue) or self.game.catalogue(next(renumbered, ""))
        entry, link = _found_force(force, parent, catalogue) if catalogue else (None, Link.LOST)
        entry = entry or _lost(Kind.FORCE, force.path, force.label, force.costs)
        node = parent.attach(entry, 1, catalogue or self.game.system)
        node.link, node.record = link, force
        return node

    def _entry(self, entry: RootEntry) -> Node:
        first, *others = entry.selections or (Selection(entry.unit),)
        top = _selection(self.forces[entry.force], first)
        nodes, depths = {first.id: top}, {first.id: 0}
        for each in others:
            parent = each.parent if depths.get(each.parent, DEEPEST_SELECTION) < DEEPEST_SELECTION else first.id
            nodes[each.id], depths[each.id] = _selection(nodes[parent], each), depths[parent] + 1
        return top

    def stored(self) -> Roster:
        """New entries come last."""
        settle(self.root)
        forces = self._stored_forces()
        ids = {node: force.id for node, force in forces.items()}
        known = {entry.tag: entry for entry in self.roster.entries}
        tops = {top: ids[force] for force in forces for top in force.selections}
        if len(tops) > MOST_ENTRIES:
            raise SortieError(TOO_MANY_ENTRIES)
        for top in tops:
            if top not in self._tags:
                tag = next(free_tags(prefix_of(top, top.element.name), self.tops))
                self.tops[tag], self._tags[top] = top, tag
        entries = [
            _stored_entry(known.get(tag) or RootEntry(tag, ""), top, tops[top])
            for tag, top in self.tops.items()
            if top in tops
        ]
        faction = next((force.catalogue for force in forces.values()), self.roster.faction)
        return replace(self.roster, faction=faction, forces=tuple(forces.values()), entries=tuple(entries))

    def _stored_forces(self) -> dict[Node, Force]:
        forces: dict[Node, Force] = {}
        for node in self.root.walk():
            if node.kind is not Kind.FORCE:
                continue
            if node.record is None or node.record.id == NEW_FORCE:
                node.record = replace(node.record or Force(NEW_FORCE, "", ""), id=next(free_tags("F", self.forces)))
                self.forces[node.record.id] = node
            force = replace(node.record, parent=forces[node.parent].id if node.parent in forces else "")
            if node.link is not Link.LOST:
                force = replace(
                    force,
                    path=node.entry.path,
                    label=node.element.name.strip(),
                    catalogue=node.catalogue.id,
                    faction=node.catalogue.name,
                    costs=_stored_costs(node),
                )
            forces[node] = force
        return forces


def prefix_of(top: Node, name: str) -> str:
    """A choice that every army makes, such as the battle's size, leaves the initials to the units."""
    is_setting = top.element.own_minimums and all(node.element.type == "upgrade" for node in top.walk())
    return _SETTING_PREFIX if is_setting and not any(top.costs.values()) else tag_prefix(_short_name(name))


def _short_name(name: str) -> str:
    """Without what follows the name proper, as in `Captain with jump pack`."""
    for mark in (",", " (", " [", " with ", " w/"):
        name = name.partition(mark)[0]
    return name


def _found_force(record: Force, parent: Node, catalogue: Catalogue) -> tuple[Entry | None, Link]:
    offered = parent.force_entries(catalogue)
    for entry in offered:
        if entry.path == record.path:
            return entry, Link.EXACT
    return _refound(record, offered, catalogue, Kind.FORCE)


def _selection(parent: Node, record: Selection) -> Node:
    catalogue, in_force = parent.catalogue, parent.kind is Kind.FORCE
    entry = catalogue.roots.get(record.path) if in_force else parent.entry.member(record.path)
    link = Link.EXACT
    if entry is None:
        offered = catalogue.roots.values() if in_force else parent.entry.members()
        entry, link = _refound(record, offered, catalogue, Kind.ENTRY)
    if entry is None:
        entry = _lost(Kind.ENTRY, record.path, record.label, record.costs, record.type)
    node = parent.attach(entry, min(max(record.amount, 1), MOST_AMOUNT))
    if node.number > LARGEST_AMOUNT:
        raise SortieError(f"its numbers come to more than the limit of {LARGEST_AMOUNT:,}")
    node.link, node.record = link, record
    return node


def _refound(
    record: Selection | Force, offered: Iterable[Entry], catalogue: Catalogue, kind: Kind
) -> tuple[Entry | None, Link]:
    """For a path that leads nowhere: what has its last id, or else its name."""
    steps, candidates = record.path.split(SEPARATOR), list(offered)
    same = [each for each in candidates if steps[-1] in each.element.layer_ids]
    if not same and record.label:
        name = match_key(record.label)
        same = [each for each in candidates if match_key(each.element.name) == name]
        same = same if len({each.element.id for each in same}) == 1 else []
    if same:
        return max(same, key=lambda each: len(set(steps).intersection(each.path.split(SEPARATOR)))), Link.MOVED
    element = catalogue.by_id(steps[-1])
    if element and element.kind is kind and len(element.layers) == 1:
        return Entry(element, tuple(steps[:-1])), Link.STRAY
    return None, Link.LOST


def _lost(kind: Kind, path: str, label: str, costs: dict[str, Decimal], entry_type: str = "") -> Entry:
    *prefix, last = path.split(SEPARATOR)
    written = [{"typeId": cost_type, "value": str(cost)} for cost_type, cost in costs.items()]
    return Entry(_made_up(kind, last, label or "Unnamed", costs=written, type=entry_type), tuple(prefix))


def _made_up(kind: Kind, element_id: str, name: str, **more: object) -> Element:
    return Element(kind, ({"id": element_id, "name": name, **more},), lambda _, __: None)


def _stored_entry(before: RootEntry, top: Node, force_id: str) -> RootEntry:
    kept = before.last_known if top.link is Link.LOST else None
    after = replace(before, unit=top.element.id, force=force_id, selections=_stored_selections(top), last_known=kept)
    return before if after == before else after


def _stored_selections(top: Node) -> tuple[Selection, ...]:
    nodes = top.walk()
    taken = {node.record.id for node in nodes if node.record}
    free = count(max(taken, default=-1) + 1)
    for node in nodes:
        if node.record is None or node.record.id == NEW_SELECTION:
            node.record = replace(node.record or Selection(""), id=next(free))
        node.record = _up_to_date(node, node.parent.record.id if node.parent and node is not top else 0)
    return tuple(node.record for node in nodes)


def _up_to_date(node: Node, parent: int) -> Selection:
    """The very same record where nothing has changed, which is nearly always, as `replace` is slow."""
    record: Selection = node.record
    if node.link is not Link.LOST:
        path, label, costs = node.entry.path, node.element.name.strip(), _stored_costs(node)
        if (record.path, record.label, record.costs) != (path, label, costs):
            record = replace(record, path=path, label=label, costs=costs, type=node.element.type)
        if record.profiles or record.rules:
            record = replace(record, profiles=(), rules=())
    if (record.amount, record.parent) != (node.amount, parent):
        record = replace(record, amount=node.amount, parent=parent)
    return record


def _stored_costs(node: Node) -> dict[str, Decimal]:
    return {cost_type: as_amount(cost) for cost_type, cost in node.costs.items() if cost}
