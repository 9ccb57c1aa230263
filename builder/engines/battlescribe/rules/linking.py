"""Makes the tree of a stored roster, finding each part in the data as it is now, and stores a tree again."""

from collections.abc import Iterable
from dataclasses import replace
from decimal import Decimal
from itertools import count

from builder.engines.battlescribe.data.catalogues import FactionData
from builder.engines.battlescribe.data.elements import Element, Kind
from builder.engines.battlescribe.data.entries import SEPARATOR, Entry
from builder.engines.battlescribe.data.game import Game
from builder.engines.battlescribe.numbers import as_amount, plain
from builder.engines.battlescribe.roster import Force, RootEntry, Roster, StoredSelection
from builder.engines.battlescribe.rules.defaults import DEEPEST_SELECTION
from builder.engines.battlescribe.rules.modifiers import NAME
from builder.engines.battlescribe.rules.nodes import Link, Node, Shared
from builder.engines.battlescribe.rules.settling import settle
from builder.engines.battlescribe.rules.sizes import battle_size
from builder.engines.battlescribe.tags import name_prefix
from builder.model.edits import free_tags
from builder.model.errors import SortieError
from builder.model.values import LARGEST_AMOUNT, MOST_ENTRIES, TOO_MANY_ENTRIES, match_key

_SETTING_PREFIX = "X"
MOST_FORCES = 500
NEW_SELECTION = -1
"""The id of a selection that has not been stored yet."""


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
        first, *others = entry.selections or (StoredSelection(entry.unit),)
        top = _selection(self.forces[entry.force], first)
        nodes, depths = {first.id: top}, {first.id: 0}
        for each in others:
            parent = each.parent if depths.get(each.parent, DEEPEST_SELECTION) < DEEPEST_SELECTION else first.id
            nodes[each.id], depths[each.id] = _selection(nodes[parent], each), depths[parent] + 1
        return top

    def stored(self) -> Roster:
        """The roster of the tree as it is now. New entries come last."""
        settle(self.root)
        forces = self._stored_forces()
        ids = {node: force.id for node, force in forces.items()}
        known = {entry.tag: entry for entry in self.roster.entries}
        tops = {top: ids[force] for force in forces for top in force.selections}
        if len(tops) > MOST_ENTRIES:
            raise SortieError(TOO_MANY_ENTRIES)
        self._cut_loose_ties(tops)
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

    def _cut_loose_ties(self, tops: Iterable[Node]) -> None:
        """Cuts the ties to what was removed, before its tag or id is given to something new."""
        stored = [(self._tags.get(top, ""), node) for top in tops for node in top.walk() if node.record]
        present = {(tag, node.record.id) for tag, node in stored}
        for tag, node in stored:
            ties = tuple(tie for tie in node.record.ties if (tie.tag or tag, tie.selection) in present)
            if ties != node.record.ties:
                node.record = replace(node.record, ties=ties)

    def _stored_forces(self) -> dict[Node, Force]:
        forces: dict[Node, Force] = {}
        for node in self.root.walk():
            if node.kind is not Kind.FORCE:
                continue
            if node.record is None:
                node.record = Force(next(free_tags("F", self.forces)), "", "")
                self.forces[node.record.id] = node
            force = replace(node.record, parent=forces[node.parent].id if node.parent in forces else "")
            if node.link is not Link.LOST:
                force = replace(
                    force,
                    path=node.entry.path,
                    label=node.element.name.strip(),
                    catalogue=node.catalogue.id,
                    faction=node.catalogue.name,
                    costs=stored_costs(node),
                )
            forces[node] = force
        return forces


def prefix_of(top: Node, name: str) -> str:
    """The start of an entry's tag. A choice that every army makes, such as the battle's size, takes no initial."""
    is_setting = top.element.own_minimums and all(node.element.type == "upgrade" for node in top.walk())
    return _SETTING_PREFIX if is_setting and not any(top.costs.values()) else name_prefix(name)


def _found_force(record: Force, parent: Node, catalogue: FactionData) -> tuple[Entry | None, Link]:
    offered = parent.force_entries(catalogue)
    for entry in offered:
        if entry.path == record.path:
            return entry, Link.EXACT
    return _refound(record, offered, catalogue, Kind.FORCE)


def _selection(parent: Node, record: StoredSelection) -> Node:
    entry, link = _found_selection(record, parent)
    if entry is None:
        entry = _lost(Kind.ENTRY, record.path, record.label, record.costs, record.type)
    node = parent.attach(entry, max(record.amount, 1))
    if node.number > LARGEST_AMOUNT:
        raise SortieError(f"its numbers come to more than the limit of {LARGEST_AMOUNT:,}")
    node.link, node.record = link, record
    return node


def _found_selection(record: StoredSelection, parent: Node) -> tuple[Entry | None, Link]:
    catalogue, in_force = parent.catalogue, parent.kind is Kind.FORCE
    if parent.link is Link.LOST and not in_force:  # only its parent could say what it costs there
        return None, Link.LOST
    entry = catalogue.roots.get(record.path) if in_force else parent.entry.member(record.path)
    if entry and _answers_to(entry, record.label):
        return entry, Link.EXACT
    offered = catalogue.roots.values() if in_force else parent.entry.members()
    found, link = _refound(record, offered, catalogue, Kind.ENTRY)
    if entry and (found is None or found.element.id == entry.element.id):  # it was only renamed
        return entry, Link.EXACT
    return found, link


def _answers_to(entry: Entry, label: str) -> bool:
    """Whether a stored name can be this entry's. Other builders store the name that modifiers have made."""
    name = entry.element.name
    return not label or name == label or NAME in entry.element.modifiers or match_key(name) == match_key(label)


def _refound(
    record: StoredSelection | Force, offered: Iterable[Entry], catalogue: FactionData, kind: Kind
) -> tuple[Entry | None, Link]:
    """What has the last id of the record's path, or its name. The name wins, as data reuses ids for other things."""
    steps, candidates = record.path.split(SEPARATOR), list(offered)
    by_id = [each for each in candidates if steps[-1] in each.element.layer_ids]
    same = [each for each in by_id if _answers_to(each, record.label)] or _named(record.label, candidates) or by_id
    if same:
        return max(same, key=lambda each: len(set(steps).intersection(each.path.split(SEPARATOR)))), Link.MOVED
    element = catalogue.by_id(steps[-1])
    if element and element.kind is kind and len(element.layers) == 1:
        stray = Entry(element, tuple(steps[:-1]))
        priced_by_link = any(record.costs.values()) and not any(element.costs.values())
        if _answers_to(stray, record.label) and not priced_by_link:
            return stray, Link.STRAY
    return None, Link.LOST


def _named(label: str, candidates: list[Entry]) -> list[Entry]:
    """The entries of this name, unless they are several different things."""
    name = match_key(label)
    same = [each for each in candidates if label and match_key(each.element.name) == name]
    return same if len({each.element.id for each in same}) == 1 else []


def _lost(kind: Kind, path: str, label: str, costs: dict[str, Decimal], entry_type: str = "") -> Entry:
    *prefix, last = path.split(SEPARATOR)
    written = [{"typeId": cost_type, "value": str(cost)} for cost_type, cost in costs.items()]
    return Entry(_made_up(kind, last, label or "Unnamed", costs=written, type=entry_type), tuple(prefix))


def _made_up(kind: Kind, element_id: str, name: str, **more: object) -> Element:
    return Element(kind, ({"id": element_id, "name": name, **more},), lambda _, __: None)


def _stored_entry(before: RootEntry, top: Node, force_id: str) -> RootEntry:
    after = replace(before, unit=top.element.id, force=force_id, selections=_stored_selections(top))
    if after.last_known and (top.link is not Link.LOST or after.choices != before.choices):
        after = replace(after, last_known=None)
    return before if after == before else after


def _stored_selections(top: Node) -> tuple[StoredSelection, ...]:
    nodes = top.walk()
    taken = {node.record.id for node in nodes if node.record}
    free = count(max(taken, default=-1) + 1)
    for node in nodes:
        if node.record is None or node.record.id == NEW_SELECTION:
            node.record = replace(node.record or StoredSelection(""), id=next(free))
        node.record = _up_to_date(node, node.parent.record.id if node.parent and node is not top else 0)
    return tuple(node.record for node in nodes)


def _up_to_date(node: Node, parent: int) -> StoredSelection:
    """The node's record as it should be stored: the very same one where nothing has changed, as `replace` is slow."""
    record: StoredSelection = node.record
    if node.link is not Link.LOST:
        path, label, costs = node.entry.path, node.element.name.strip(), stored_costs(node)
        if (record.path, record.label, record.costs) != (path, label, costs):
            record = replace(record, path=path, label=label, costs=costs, type=node.element.type)
        if record.profiles or record.rules:
            record = replace(record, profiles=(), rules=())
    if (record.amount, record.parent) != (node.amount, parent):
        record = replace(record, amount=node.amount, parent=parent)
    return record


def stored_costs(node: Node) -> dict[str, Decimal]:
    return {cost_type: as_amount(cost) for cost_type, cost in node.costs.items() if cost}
