"""What can be added to each force: units at the cost of adding one, and further forces."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from builder.engines.battlescribe.cards.profiles import BODIES
from builder.engines.battlescribe.choosing.forces import allied_forces, possible_forces
from builder.engines.battlescribe.choosing.watching import reaches_far, watched_ids
from builder.engines.battlescribe.data.catalogues import FactionData
from builder.engines.battlescribe.data.elements import Kind, natural_order
from builder.engines.battlescribe.data.entries import Entry
from builder.engines.battlescribe.data.logic import SELECTIONS
from builder.engines.battlescribe.numbers import Number, as_amount, figure
from builder.engines.battlescribe.results.army import listed_stats
from builder.engines.battlescribe.results.cards import as_profile
from builder.engines.battlescribe.results.quotas import quota_of
from builder.engines.battlescribe.results.unlocking import how_to_unlock
from builder.engines.battlescribe.results.words import force_title, name_by_id, shown_name
from builder.engines.battlescribe.rules.checking import has_slot, is_offered
from builder.engines.battlescribe.rules.constraints import Reading, readings
from builder.engines.battlescribe.rules.defaults import choose
from builder.engines.battlescribe.rules.info import info_of
from builder.engines.battlescribe.rules.linking import Linked
from builder.engines.battlescribe.rules.modifiers import CATEGORY
from builder.engines.battlescribe.rules.nodes import Link, Node
from builder.engines.battlescribe.rules.settling import settle, settle_one
from builder.engines.battlescribe.working import Worked
from builder.model.engine import Offer
from builder.model.errors import SortieError
from builder.model.markup import plain_value
from builder.model.values import Stats

UNIT, FORCE = "unit", "force"

_LOCKED = "Not available yet"
_NO_SECTION = "Other"


class Wanted(NamedTuple):
    """An offer's id, taken apart."""

    kind: str
    force: str
    """The id of the force that it joins; empty for a force at the top."""
    catalogue: str
    path: str

    @classmethod
    def of(cls, offer_id: str) -> "Wanted":
        return cls(*offer_id.split("\t", 3))

    @property
    def id(self) -> str:
        return "\t".join(self)

    def add_unit(self, linked: Linked) -> Node:
        force = linked.forces.get(self.force)
        entry = force.catalogue.roots.get(self.path) if force else None
        if force is None or entry is None:
            raise SortieError("that is no longer on offer")
        return choose(force, entry)

    def forces_in(self, linked: Linked) -> list[Node]:
        """The probe of an offered force, if it is still on offer."""
        parent = linked.forces.get(self.force, linked.root)
        catalogue = linked.game.catalogue(self.catalogue) or parent.catalogue
        return [each for each in possible_forces(parent, catalogue) if each.entry.path == self.path]


class _Sample(NamedTuple):
    """A root entry as it is when added to an empty force."""

    extra_cost: Number
    """What its defaults add to its own price."""
    stats: Stats
    symbol: str
    is_unit: bool


class _Listed(NamedTuple):
    node: Node
    section: str
    locked: bool


class Offers:
    """The offers of the last roster. They are worked out again only if an edit touched what they depend on."""

    def __init__(self) -> None:
        self._samples: dict[Entry, _Sample] = {}
        self._watched: dict[FactionData, set[str]] = {}
        self._basis: object = None
        self._offers: list[Offer] = []

    def of(self, worked: Worked) -> list[Offer]:
        if (basis := self._basis_of(worked)) != self._basis:
            forces = [force for force in worked.forces.values() if force.link is not Link.LOST]
            offers = [offer for force in forces for offer in self._for_force(worked, force)]
            if not forces and (catalogue := worked.game.catalogue(worked.roster.faction)):
                offers = list(_force_offers(worked, worked.root, catalogue, ""))
            self._basis, self._offers = basis, self._offers if offers == self._offers else offers
        return self._offers

    def _basis_of(self, worked: Worked) -> object:
        watched: set[str] = set()
        for catalogue in {force.catalogue for force in worked.forces.values()}:
            if catalogue not in self._watched:
                self._watched[catalogue] = watched_ids(catalogue)
            watched |= self._watched[catalogue]
        costs = [each for each in worked.cost_types if each in watched]
        nodes = [
            (node.force and node.force.record.id, node.entry.path, node.number, node.categories)
            for node in worked.root.walk()
            if not watched.isdisjoint(node.ids) or not watched.isdisjoint(node.categories) or reaches_far(node)
        ]
        roster = worked.roster
        return (
            nodes,
            roster.forces,
            roster.faction,
            worked.root.shared.limits,
            [worked.totals.get(each) for each in costs],
        )

    def _for_force(self, worked: Worked, force: Node) -> list[Offer]:
        units = [self._offer(worked, each) for each in self._listed(worked, force)]
        inner = list(_force_offers(worked, force, force.catalogue, force.record.id))
        if force.element.text("childForcesLabel"):  # it is mainly there to hold other forces
            return [*inner, *units]
        beside = _force_offers(worked, force.parent, force.catalogue, force.record.id) if force.parent else ()
        open_units = [offer for offer in units if not offer.locked]
        return [*open_units, *beside, *inner, *units[len(open_units) :]]

    def _listed(self, worked: Worked, force: Node) -> list[_Listed]:
        """The force's root entries in the order of its categories, but with the settled and the locked at the end."""
        listed = [
            _Listed(node, _LOCKED if locked else name_by_id(node, node.primary) or _NO_SECTION, locked)
            for node, locked in roots_on_offer(force)
        ]
        self._take_samples(worked, force, [each.node.entry for each in listed if each.node.entry not in self._samples])
        settled = self._settled_sections(listed)
        places = {category: place for place, category in enumerate(force.entry.slots)}

        def order(each: _Listed) -> tuple[bool, bool, int, str, list[str]]:
            place = places.get(each.node.primary, len(places))
            return each.locked, each.section in settled, place, each.section, natural_order(each.node.element.name)

        return sorted(listed, key=order)

    def _settled_sections(self, listed: list[_Listed]) -> set[str]:
        """The sections with no units, whose entries a force starts with. The player has little to add from them."""
        required = {each.section for each in listed if each.node.element.own_minimums}
        return required - {each.section for each in listed if self._samples[each.node.entry].is_unit}

    def _offer(self, worked: Worked, listed: _Listed) -> Offer:
        node = listed.node
        sample, force = self._samples[node.entry], node.force
        assert force is not None
        cost = as_amount(node.costs.get(worked.game.main_cost, 0) + sample.extra_cost)
        others = [
            f"{figure(amount)} {name}"
            for each, name in worked.shown_costs.items()
            if each != worked.game.main_cost and (amount := node.costs.get(each)) and not cost
        ]
        return Offer(
            id=Wanted(UNIT, force.record.id, "", node.entry.path).id,
            name=f"{shown_name(node)} ({', '.join(others)})" if others else shown_name(node),
            unit=node.element.id if sample.is_unit else "",
            cost=cost,
            weight=cost,
            stats=sample.stats,
            source=force.record.id,
            section=listed.section,
            symbol=sample.symbol,
            locked=listed.locked,
            keywords=" ".join([name_by_id(node, each) for each in node.categories]),
        )

    def _take_samples(self, worked: Worked, force: Node, entries: list[Entry]) -> None:
        if not entries:
            return
        scratch = Linked(replace(worked.roster, entries=()), worked.game)
        empty, main = scratch.forces[force.record.id], worked.game.main_cost
        labels = listed_stats(force.catalogue)
        for entry in entries:
            alone = settle_one(empty.probe(entry)).costs.get(main, 0)
            node = choose(empty, entry)
            settle(scratch.root)
            cost, parts = node.total_costs().get(main, 0), node.walk()
            models = sum(each.number for each in parts if each.element.type == "model")
            keywords = [name_by_id(node, each) for each in node.categories]
            stats = _stats(parts, labels)
            is_unit = bool(cost or stats) or any(each.element.type in BODIES for each in parts)
            symbol = worked.game.looks.symbol(node.element.name, keywords, models) if is_unit else ""
            self._samples[entry] = _Sample(cost - alone, stats, symbol, is_unit)
            node.set_amount(0)
            settle(scratch.root)


def roots_on_offer(force: Node) -> Iterator[tuple[Node, bool]]:
    """Probes for what the force shows, and for what the player could unlock, each with whether it is locked."""
    for entry in force.catalogue.roots.values():
        may_change_category = CATEGORY in entry.element.modifiers or entry.element.reaching
        if not may_change_category and not has_slot(force, entry.element.primary):
            continue
        node = settle_one(force.probe(entry))
        if is_offered(force, node):
            yield node, False
        elif has_slot(force, node.primary) and how_to_unlock(node):
            yield node, True


def objection(worked: Worked, offer_id: str) -> str:
    """Why one more would be at fault, the limit aside."""
    wanted = Wanted.of(offer_id)
    parent = worked.forces.get(wanted.force, worked.root)
    if wanted.kind == FORCE:
        asked = wanted.forces_in(worked)
    elif entry := parent.catalogue.roots.get(wanted.path):
        node = settle_one(parent.probe(entry))
        if not is_offered(parent, node):
            return how_to_unlock(node) or "Not available here."
        slots = parent.entry.slots
        asked = [node, *(parent.probe(slots[each]) for each in node.categories if each in slots)]
        if full := next((each for each in readings(parent) if _has_no_room(each, node)), None):
            return quota_of(worked, full).why_full
    else:
        return ""
    for reading in (reading for node in asked for reading in readings(node)):
        if reading.constraint.kind == "max" and reading.counts_owner and reading.found + 1 > reading.bound:
            return quota_of(worked, reading).why_full
    return ""


def _has_no_room(reading: Reading, newcomer: Node) -> bool:
    """Whether it limits how much a force holds, as of a regiment, and one more would pass that."""
    query = reading.query
    counts = query.field == SELECTIONS and not query.percent and newcomer.matches(query.child)
    return counts and reading.constraint.kind == "max" and reading.found + 1 > reading.bound


def _force_offers(worked: Worked, parent: Node, catalogue: FactionData, source: str) -> Iterator[Offer]:
    within = parent.kind is Kind.FORCE
    section = f"New force in {force_title(worked, parent)}" if within else "New force"
    for node in (*possible_forces(parent, catalogue), *allied_forces(parent, worked.game)):
        cost = as_amount(settle_one(node).costs.get(worked.game.main_cost, 0))
        wanted = Wanted(FORCE, parent.record.id if within else "", node.catalogue.id, node.entry.path)
        name = shown_name(node) if node.catalogue is catalogue else f"{shown_name(node)} ({node.catalogue.name})"
        yield Offer(wanted.id, name, "", cost, cost, {}, source, section, "", keywords="force", is_force=True)


def _stats(parts: list[Node], labels: tuple[str, ...]) -> Stats:
    if not labels:
        return {}
    for part in parts:
        if part is parts[0] or part.element.type in BODIES:
            for profile in (as_profile(info) for info in info_of(part) if info.characteristics):
                if all(label in profile.stats for label in labels):
                    return {label: plain_value(profile.stats[label]) for label in labels}
    return {}
