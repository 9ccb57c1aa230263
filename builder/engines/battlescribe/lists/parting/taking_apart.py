"""A worked-out roster in the names that a list gives."""

from dataclasses import replace
from functools import cache

from builder.engines.battlescribe.data.entries import Entry
from builder.engines.battlescribe.lists.parting import names
from builder.engines.battlescribe.lists.switches import is_setting, is_switch, set_switches
from builder.engines.battlescribe.numbers import as_amount
from builder.engines.battlescribe.results.words import one_line
from builder.engines.battlescribe.rules.constraints import room
from builder.engines.battlescribe.rules.linking import Linked
from builder.engines.battlescribe.rules.modifiers import is_hidden
from builder.engines.battlescribe.rules.nodes import Link, Node
from builder.engines.battlescribe.working import Worked
from builder.model.lists.parts import Part, PartedArmy, PartedEntry, PartedForce, PartTie, Switches


def taken_apart(worked: Worked) -> PartedArmy:
    return _Parter(worked).army()


class _Parter:
    def __init__(self, worked: Worked) -> None:
        self._worked, self._main = worked, worked.game.main_cost
        self._factions = {key: name for name, key in names.factions(worked.game).items()}
        self._places = cache(lambda top: {node: name for name, node in names.places_in(top).items()})
        self._names: dict[object, dict[str, str]] = {}
        self._lacks_something_required = False
        self._settings_as_listed = any(_is_within_a_setting(each.owner) for each in worked.findings.broken)

    def army(self) -> PartedArmy:
        worked = self._worked
        limits = [(Part(worked.cost_name(key)), limit) for key, limit in worked.roster.other_limits.items()]
        army = PartedArmy(
            other_limits=limits, switches=_switches_of(worked), settings_as_listed=self._settings_as_listed
        )
        self._add_forces(army, worked.root, ())
        if self._lacks_something_required:  # which a reader would add
            for part in (part for force in army.forces for entry in force.entries for part in entry.part.walk()):
                part.required = False
        return army

    def _add_forces(self, army: PartedArmy, parent: Node, number: tuple[int, ...]) -> None:
        for place, force in enumerate(parent.forces, 1):
            offered = names.forces_under(parent.entry if number else None, force.catalogue)
            name = next((name for name, entry in offered.items() if entry.path == force.entry.path), "")
            is_ally = force.catalogue.id != self._worked.roster.faction
            tops = (top for top in force.selections if army.switches == "as listed" or not _is_bare_switch(top))
            army.forces.append(
                PartedForce(
                    (*number, place),
                    self._bare_part(force, name),
                    self._factions[force.catalogue.id] if is_ally else "",
                    as_amount(force.costs.get(self._main, 0)),
                    [self._entry(force, top) for top in tops],
                )
            )
            self._add_forces(army, force, (*number, place))

    def _entry(self, force: Node, top: Node) -> PartedEntry:
        entry = self._worked.entries[self._worked.tag_of(top)]
        part = replace(self._part(force, top), custom_name=entry.name, notes=entry.notes, required=False)
        if is_setting(top.entry) and not self._settings_as_listed:
            for option, node in zip(part.parts, top.children, strict=True):
                if all(map(_goes_without_saying, node.walk()[1:])):  # as the spells of a lore do
                    option.parts = []
        return PartedEntry(entry.tag, part, as_amount(top.total_costs().get(self._main, 0)), entry.heading)

    def _part(self, parent: Node, node: Node, in_what_is_gone: bool = False) -> Part:
        part = self._bare_part(node, "" if in_what_is_gone else self._name_under(parent, node.entry))
        part.parts = [self._part(node, child, part.gone_price is not None) for child in node.children]
        part.is_paid_for = bool(node.costs.get(self._main))
        part.has_options = bool(node.entry.options)
        part.is_model = node.element.type == "model"
        part.slots = tuple(map(names.plain_name, node.entry.groups))
        part.required = len(parent.chosen(node.entry)) == 1 and node.amount == names.required_amount(node.entry)
        if any(names.required_amount(each) and not node.chosen(each) for each in node.entry.members()):
            self._lacks_something_required = True
        for owner, association, other in node.shared.bonds.get(node, ()):
            if owner is node:
                tag = self._worked.tag_of(other)
                part.ties.append(PartTie(one_line(association.name), tag, self._places(other.top)[other]))
        return part

    def _bare_part(self, node: Node, name: str) -> Part:
        """`name` is empty for what is no longer on offer."""
        gone = not name or node.link is Link.LOST
        return Part(
            names.plain_name(node.entry) if gone else name,
            node.amount,
            node.record.name,
            node.record.notes,
            gone_price=as_amount(node.costs.get(self._main, 0)) if gone else None,
        )

    def _name_under(self, parent: Node, entry: Entry) -> str:
        key = (parent.catalogue, parent.entry)
        if key not in self._names:
            self._names[key] = {each.path: name for name, each in names.options_under(parent).items()}
        return self._names[key].get(entry.path, "")


def _is_within_a_setting(node: Node) -> bool:
    """Whether it lies within one of a setting's options."""
    return node.top is not None and node.top not in (node, node.parent) and is_setting(node.top.entry)


def _goes_without_saying(node: Node) -> bool:
    is_own = node.record.name or node.record.notes or node.record.ties or node.link is not Link.EXACT
    return not is_own and node.amount == room(node).least and not is_hidden(node)


def _is_bare_switch(top: Node) -> bool:
    return is_switch(top.entry) and not any(top.total_costs().values())


def _switches_of(worked: Worked) -> Switches:
    """The least that a list must say of them, for the army to be judged as it is now."""
    catalogues = {force.catalogue for force in worked.forces.values()}
    if not any(is_switch(entry) for each in catalogues for entry in each.roots.values()):
        return "as needed"
    entries = tuple(entry for entry in worked.roster.entries if not _is_bare_switch(worked.tops[entry.tag]))
    bare, wanted = replace(worked.roster, entries=entries), _outcome(worked)
    for switches in ("as needed", "off"):
        tree = Linked(bare, worked.game)
        set_switches(tree, switches)
        if _outcome(Worked(tree.stored(), worked.game)) == wanted:
            return switches
    return "as listed"


def _outcome(worked: Worked) -> object:
    """The totals, and how much is wrong with anything but the switches themselves."""
    findings = worked.findings
    faulty = [*findings.hidden, *(each.owner for each in findings.broken), *(each.node for each in findings.messages)]
    totals = {cost_type: total for cost_type, total in worked.totals.items() if total}
    return totals, sum(not (node.top and is_switch(node.top.entry)) for node in faulty)
