"""Takes the choices out of another builder's roster, so that they can be worked out afresh and edited."""

from dataclasses import replace
from decimal import Decimal

from builder.engines.battlescribe.cards.selections import ForeignRoster, Selection
from builder.engines.battlescribe.data.entries import SEPARATOR
from builder.engines.battlescribe.numbers import as_amount, figure
from builder.engines.battlescribe.roster import Force, RootEntry, Roster, StoredSelection
from builder.engines.battlescribe.rules.linking import prefix_of
from builder.engines.battlescribe.tags import numbered_tags
from builder.engines.battlescribe.working import Workbench, Worked
from builder.model.values import ZERO


def missing_catalogues(foreign: ForeignRoster, bench: Workbench) -> list[str]:
    infos = bench.game.infos
    names = {info.name for info in infos.values()}
    absent = (each for each in foreign.forces[1:] if each.catalogue_id not in infos and each.faction not in names)
    return list(dict.fromkeys(each.faction or "its faction" for each in absent))


def imported_roster(foreign: ForeignRoster, bench: Workbench) -> Roster:
    """The file's choices as our roster. What the data no longer has keeps the file's costs, profiles and rules."""
    itself, *forces = foreign.forces
    ids = {id(force): f"F{number}" for number, force in enumerate(forces, 1)}
    entries: list[RootEntry] = []
    for force in forces:
        for top in force.children:
            tag, selections = f"U{len(entries) + 1}", _selections(top, foreign)  # until the data says what it is
            unit = top.path.rpartition(SEPARATOR)[2]
            entries.append(
                RootEntry(tag, unit, top.custom_name, top.notes, force=ids[id(force)], selections=selections)
            )
    roster = Roster(
        bench.game.id,
        foreign.name,
        faction=forces[0].catalogue_id if forces else "",
        notes=itself.notes,
        entries=tuple(entries),
        forces=tuple(_force(each, ids[id(each)], ids.get(id(each.within), ""), foreign) for each in forces),
    )
    for name, limit in foreign.limits.items():
        roster = bench.with_limit(roster, foreign.cost_ids.get(name, bench.game.main_cost), limit)
    worked = bench.worked(roster)
    names = [top.name for force in forces for top in force.children]
    tags = numbered_tags(prefix_of(worked.tops[entry.tag], name) for entry, name in zip(entries, names, strict=True))
    tagged = (
        replace(entry, tag=tag, unit=worked.tops[entry.tag].element.id)
        for entry, tag in zip(worked.roster.entries, tags, strict=True)
    )
    return replace(worked.roster, entries=tuple(tagged))


def differences(foreign: ForeignRoster, worked: Worked) -> list[str]:
    """Where the file's figures are not those of the installed data. `worked` is the roster just imported from it."""
    found = []
    theirs = [top for force in foreign.forces[1:] for top in force.children]
    for top, entry in zip(theirs, worked.roster.entries, strict=True):
        stated = {foreign.cost_ids.get(name): cost for name, cost in top.total_costs().items()}
        totals = worked.tops[entry.tag].total_costs()
        for cost_type, name in worked.shown_costs.items():
            if (said := stated.get(cost_type, ZERO)) != (ours_now := as_amount(totals.get(cost_type, 0))):
                title = f"{entry.tag} {top.custom_name or top.name}"
                found.append(f"{title}: the file says {figure(said)} {name}, your data {figure(ours_now)}")
    for name, said in foreign.stated.items():
        if said != (total := as_amount(worked.totals.get(foreign.cost_ids.get(name, ""), 0))):
            found.append(f"Total: the file says {figure(said)} {name}, your data {figure(total)}")
    return found


def _force(force: Selection, force_id: str, parent: str, foreign: ForeignRoster) -> Force:
    found = Force(force_id, force.path, force.catalogue_id, force.name, force.faction, parent)
    found = replace(found, profiles=tuple(force.profiles), rules=tuple(force.rules))
    return replace(found, name=force.custom_name, notes=force.notes, costs=_costs_of_one(force, foreign))


def _costs_of_one(selection: Selection, foreign: ForeignRoster) -> dict[str, Decimal]:
    number, ids = max(selection.number, 1), foreign.cost_ids
    return {ids.get(name, name): as_amount(cost / number) for name, cost in selection.costs.items() if cost}


def _selections(top: Selection, foreign: ForeignRoster) -> tuple[StoredSelection, ...]:
    """An entry's tree, stored flat. A file's numbers and costs are totals, and ours are for one of the parent."""
    stored: list[StoredSelection] = []

    def store(selection: Selection, parent: int, parents: int) -> None:
        number, own_id = max(selection.number, 1), len(stored)
        stored.append(
            StoredSelection(
                selection.path,
                selection.name,
                own_id,
                parent,
                amount=max(number // parents, 1),
                name="" if selection is top else selection.custom_name,
                notes="" if selection is top else selection.notes,
                costs=_costs_of_one(selection, foreign),
                type=selection.kind or "upgrade",
                profiles=tuple(selection.profiles),
                rules=tuple(selection.rules),
            )
        )
        for child in selection.children:
            if child.number:
                store(child, own_id, number)

    store(top, 0, 1)
    return tuple(stored)
