"""Moves and copies entries between forces. An entry only ever joins a force whose catalogue has it."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from builder.engines.battlescribe.results.words import entry_title, force_title
from builder.engines.battlescribe.roster import Force, RootEntry, Roster
from builder.engines.battlescribe.rules.defaults import fill_force
from builder.engines.battlescribe.rules.linking import Linked
from builder.engines.battlescribe.rules.nodes import Link
from builder.engines.battlescribe.working import Workbench
from builder.model.edits import append_all, free_tags
from builder.model.errors import SortieError


def moved_to(bench: Workbench, roster: Roster, tags: Collection[str], key: str) -> Roster:
    """The roster with these entries in another force. `key` is that of the force, or of one of its categories."""
    forces = {each.id: each for each in roster.forces}
    force = forces.get(key) or forces.get(key.partition("/")[0])
    if force is None:
        return roster
    moving = [each for each in roster.entries if each.tag in tags and each.force in forces]
    strangers = [each for each in moving if forces[each.force].catalogue != force.catalogue]
    if misfits := _misfits(bench, roster, strangers, force):
        worked = bench.worked(roster)
        unit, place = entry_title(worked, worked.tops[misfits[0]]), force_title(worked, worked.forces[force.id])
        raise SortieError(f"{unit} cannot join {place}, as {force.faction} does not offer it with those options.")
    entries = tuple(replace(each, force=force.id) if each.tag in tags else each for each in roster.entries)
    moved = replace(roster, entries=entries)
    return _stored_afresh(bench, moved) if strangers else moved


def adopted(bench: Workbench, roster: Roster, other: Roster) -> Roster:
    """The roster with another's entries. Those that none of its forces can take bring their own force along."""
    homes: dict[str, str] = {}
    homeless: set[str] = set()
    for force in other.forces:
        if entries := [each for each in other.entries if each.force == force.id]:
            if home := _home_for(bench, roster, entries, force):
                homes[force.id] = home.id
            else:
                homeless.add(force.id)
    for force in reversed(other.forces):
        if force.id in homeless:
            homeless.add(force.parent)
    brought, ids = _renumbered([each for each in other.forces if each.id in homeless], roster)
    homes = ids | homes
    entries = [replace(each, force=homes.get(each.force, each.force)) for each in other.entries]
    joined = append_all(replace(roster, forces=(*roster.forces, *brought)), entries)

    def fill(tree: Linked) -> None:
        for force in brought:
            fill_force(tree.forces[force.id])

    return bench.edit(joined, fill)


def with_copy_of_force(bench: Workbench, roster: Roster, key: str) -> Roster:
    """The roster with a twin straight after the force, holding copies of its entries and inner forces."""
    keys = {key}
    for force in roster.forces:
        if force.parent in keys:
            keys.add(force.id)
    originals = [each for each in roster.forces if each.id in keys]
    copies, ids = _renumbered(originals, roster)
    after = roster.forces.index(originals[0]) + 1
    forces = (*roster.forces[:after], *copies, *roster.forces[after:])
    entries = [replace(each, force=ids[each.force]) for each in roster.entries if each.force in keys]
    return _stored_afresh(bench, append_all(replace(roster, forces=forces), entries))


def _home_for(bench: Workbench, roster: Roster, entries: Sequence[RootEntry], origin: Force) -> Force | None:
    """The newest force of the entries' own catalogue and kind, or else of their catalogue, or else that has them."""
    newest_first = roster.forces[::-1]
    if kin := [each for each in newest_first if each.catalogue == origin.catalogue]:
        return next((each for each in kin if each.path == origin.path), kin[0])
    return next((each for each in newest_first if not _misfits(bench, roster, entries, each)), None)


def _misfits(bench: Workbench, roster: Roster, entries: Sequence[RootEntry], force: Force) -> list[str]:
    """The tags of the entries that the force's catalogue lacks, wholly or in part."""
    if not entries:
        return []
    tops = Linked(replace(roster, entries=tuple(replace(each, force=force.id) for each in entries)), bench.game).tops
    return [
        entry.tag
        for entry in entries
        if tops[entry.tag].element.id != entry.unit
        or any(node.link in (Link.STRAY, Link.LOST) for node in tops[entry.tag].walk())
    ]


def _renumbered(forces: Sequence[Force], roster: Roster) -> tuple[list[Force], dict[str, str]]:
    """The forces under ids that the roster does not use, and those ids by the old ones."""
    free = free_tags("F", {each.id for each in roster.forces})
    ids = {each.id: next(free) for each in forces}
    return [replace(each, id=ids[each.id], parent=ids.get(each.parent, each.parent)) for each in forces], ids


def _stored_afresh(bench: Workbench, roster: Roster) -> Roster:
    return bench.edit(roster, lambda _: None)
