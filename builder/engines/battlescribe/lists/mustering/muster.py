"""An army while a list is being read into it."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from decimal import Decimal

from builder.engines.battlescribe.choosing.forces import allied_forces, possible_forces, start_army, start_force
from builder.engines.battlescribe.data.associations import Association
from builder.engines.battlescribe.lists.mustering.equipping import Outfitter
from builder.engines.battlescribe.lists.mustering.shapes import shape_of
from builder.engines.battlescribe.lists.switches import is_setting, set_switches
from builder.engines.battlescribe.numbers import as_amount
from builder.engines.battlescribe.results.words import name_by_id, one_line
from builder.engines.battlescribe.roster import Roster, Tie
from builder.engines.battlescribe.rules import edits
from builder.engines.battlescribe.rules.checking import has_slot, is_offered
from builder.engines.battlescribe.rules.defaults import choose
from builder.engines.battlescribe.rules.linking import Linked
from builder.engines.battlescribe.rules.modifiers import NAME, is_hidden, name_of
from builder.engines.battlescribe.rules.nodes import Node
from builder.engines.battlescribe.rules.settling import settle, unchosen
from builder.engines.battlescribe.rules.ties import associations_of, candidates, stays_inside
from builder.engines.battlescribe.working import Workbench
from builder.model.lists.musters import Loadout, Mustered, OnOffer, Recruit
from builder.model.roster import BaseRoster


class CatalogueMuster:
    def __init__(self, bench: Workbench, faction: str) -> None:
        self._bench, self._game, self.faction = bench, bench.game, faction
        self._catalogue = bench.game.catalogue(faction) or bench.game.system
        main = self._catalogue.cost_types.get(self._game.main_cost)
        self.measure = main.name.strip() if main else ""
        self.start()

    def army_kinds(self) -> list[OnOffer]:
        return list(map(_on_offer, possible_forces(self._tree.root, self._catalogue)))

    def start(self, kind: str = "") -> None:
        empty = self._bench.empty()
        limits = {cost_type: limit for cost_type, limit in empty.other_limits.items() if limit}
        self._tree = Linked(replace(empty, faction=self._catalogue.id, limit=None, other_limits=limits), self._game)
        if entry := next((each for each in self._catalogue.forces if each.path == kind), None):
            start_force(self._tree.root, entry, self._catalogue)
        else:
            start_army(self._tree.root, self._catalogue)
        self._begin()

    def resume(self, roster: BaseRoster) -> None:
        assert isinstance(roster, Roster)
        self._tree = Linked(roster, self._game)
        self._begin()
        for top in self._tree.tops.values():
            self._account_for(top)

    def _begin(self) -> None:
        self._army = self._tree.root.forces[0]
        self.has_inner_forces = bool(self._army.forces)
        self._open: Node | None = None
        self._opened: list[Node] = []
        self._listed: set[Node] = set()
        """The forces and units that the list accounts for, with the forces that hold them."""
        self._recruits: dict[Recruit, Outfitter] = {}
        self._has_hidden = False
        self._ties: list[tuple[Node, Node]] = []

    def enter(self, force: int) -> None:
        self._open = list(self._tree.forces.values())[force]
        self._army = next(each for each in self._open.upwards() if each.parent is self._tree.root)

    def force_kinds(self) -> list[OnOffer]:
        return list(map(_on_offer, self._inner_forces()))

    def _inner_forces(self) -> list[Node]:
        army = self._army
        return [*possible_forces(army, army.catalogue), *allied_forces(army, self._game)]

    def open_force(self, kind: str, faction: str = "") -> None:
        catalogue = self._game.catalogue(faction) or self._army.catalogue
        if inner := next((each for each in self._inner_forces() if each.entry.path == kind), None):
            parent, entry, catalogue = self._army, inner.entry, inner.catalogue
        else:
            parent = self._tree.root
            entry = next((each for each in catalogue.forces if each.path == kind), self._army.entry)
        unused = (each for each in parent.chosen(entry) if each.catalogue is catalogue and each not in self._listed)
        self._open = next(unused, None) or start_force(parent, entry, catalogue)
        if parent is self._tree.root:
            self._army = self._open
        self._opened.append(self._open)
        self._account_for(self._open)

    def _account_for(self, node: Node) -> None:
        self._listed.update(node.upwards())

    def units(self) -> list[OnOffer]:
        catalogues = dict.fromkeys(((self._open or self._army).catalogue, self._army.catalogue))
        roots = {path: each for catalogue in catalogues for path, each in catalogue.roots.items()}
        return [_on_offer(self._army.probe(each)) for each in roots.values() if not is_setting(each)]

    def sections(self) -> Collection[str]:
        forces = (self._army.entry, *self._army.entry.forces[:3])
        primaries = {each.element.primary for each in self._army.catalogue.roots.values()}
        return {name_by_id(self._army, each) for each in primaries.union(*(force.slots for force in forces))} - {""}

    def settings(self) -> Mapping[str, Collection[str]]:
        found: dict[str, list[str]] = {}
        for node in self._settings():
            shapes = shape_of(node).walk()[1:] if is_offered(self._army, node) else []
            options = [each.name for each in shapes if not each.hidden]
            found.setdefault(one_line(node.element.name), options)
        return found

    def _settings(self) -> list[Node]:
        """Probes for them, those on offer first."""
        army = self._army
        nodes = [unchosen(army, each) for each in army.catalogue.roots.values() if is_setting(each)]
        return sorted(nodes, key=lambda node: not is_offered(army, node))

    def required_settings(self) -> Collection[str]:
        tops = (each for each in self._army.selections if is_setting(each.entry) and not each.children)
        return [one_line(top.element.name) for top in tops if _needs_an_option(top)]

    def set(self, setting: str, options: Collection[str]) -> Collection[str]:
        entry = next(each.entry for each in self._settings() if one_line(each.element.name) == setting)
        node = next(iter(self._army.chosen(entry)), None) or choose(self._army, entry)
        return Outfitter(node, self._game).equip(Loadout(None, dict.fromkeys(options, 1)))

    def rivals(self, namesakes: Sequence[str]) -> Mapping[str, Decimal]:
        offered = {node.element.id: (force, node) for force, node in self._probes(namesakes) if is_offered(force, node)}
        costs = {}
        for force, node in offered.values():
            tried = choose(force, node.entry)
            costs[node.entry.path] = as_amount(tried.total_costs().get(self._game.main_cost, 0))
            tried.set_amount(0)
        return costs

    def _probes(self, namesakes: Sequence[str], leads: bool = False) -> list[tuple[Node, Node]]:
        """Each of the units in each force that it might join."""
        entries = ((force, force.catalogue.roots.get(path)) for force in self._places(leads) for path in namesakes)
        return [(force, unchosen(force, entry)) for force, entry in entries if entry]

    def look_at(self, unit: str) -> Recruit:
        return Outfitter(self._probes([unit])[0][1], self._game)

    def add(self, namesakes: Sequence[str], leads: bool = False) -> Recruit:
        places = self._probes(namesakes, leads)
        slotted = [(force, node) for force, node in places if has_slot(force, node.primary)]
        if self._open and not leads and any(force is self._open for force, _ in slotted):
            slotted = [(force, node) for force, node in slotted if force is self._open]
        force, node = next((each for each in slotted if is_offered(*each)), (slotted or places)[0])
        if not force.amount:
            force = start_force(self._army, force.entry, force.catalogue)
        if leads and force is not self._army:
            self._open = force
        self._has_hidden |= is_hidden(node)
        required = (each for each in force.chosen(node.entry) if each not in self._listed)
        return self._recruit(next(required, None) or choose(force, node.entry))

    def add_twin(self, unit: Recruit) -> Recruit:
        top = self._recruits[unit].top
        return self._recruit(edits.copy(top, top.parent))

    def _recruit(self, top: Node) -> Recruit:
        outfitter = Outfitter(top, self._game)
        self._account_for(top)
        self._recruits[outfitter] = outfitter
        return outfitter

    def _places(self, leads: bool) -> Iterator[Node]:
        """The forces that a unit might join, the likeliest first. The last are probes for new ones."""
        army = self._army
        own = [each for each in reversed(army.forces) if each.catalogue is army.catalogue]
        if self._open and not leads:
            yield self._open
        yield army
        yield from (each for each in own if not (leads and each in self._listed))
        yield from (army.probe(each.entry) for each in own[-1:])
        yield from possible_forces(army, army.catalogue)[:3]

    def tie(self, unit: Recruit, other: Recruit) -> bool:
        settle(self._tree.root)
        ends = self._recruits[unit].top, self._recruits[other].top
        ways = [(owner, partner) for owner, partner in (ends, ends[::-1]) if _outward(owner)]
        allowed = (way for way in ways if any(way[1] in candidates(way[0], each) for each in _outward(way[0])))
        way = next(allowed, next(iter(ways), None))
        if way and way not in self._ties:
            self._ties.append(way)
        return bool(way)

    def finish(self) -> Mustered:
        tree = self._tree
        if self._has_hidden:
            set_switches(tree)
        tree.roster = tree.stored()
        for owner, partner in self._ties:
            kind = max(_outward(owner), key=lambda each: partner in candidates(owner, each))
            edits.amend(owner, ties=(*owner.record.ties, Tie(kind.id, partner.record.id, tree.tag_of(partner))))
        roster = self._bench.edit(tree.stored() if self._ties else tree.roster, lambda _: None)
        worked, main = self._bench.worked(roster), self._game.main_cost
        tags = {recruit: tree.tag_of(each.top) for recruit, each in self._recruits.items()}
        costs = [as_amount(worked.forces[each.record.id].total_costs().get(main, 0)) for each in self._opened]
        listed = set(map(tree.tag_of, self._listed))
        unlisted = (top for tag, top in worked.tops.items() if tag not in listed and not is_setting(top.entry))
        limit = as_amount(worked.size.points) if worked.size else None
        return Mustered(roster, tags, costs, limit, [_on_offer(top).name for top in unlisted])


def _on_offer(node: Node) -> OnOffer:
    return OnOffer(node.entry.path, one_line(name_of(node) if NAME in node.element.modifiers else node.element.name))


def _needs_an_option(setting: Node) -> bool:
    return any(group.least for member in shape_of(setting).members for group in member.groups)


def _outward(node: Node) -> list[Association]:
    """Its ways to be tied to another unit."""
    return [each for each in associations_of(node) if not stays_inside(node, each)]
