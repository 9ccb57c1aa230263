"""The options of a force, and of the army as a whole."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from builder.engines.battlescribe.choosing.forces import possible_forces, start_army, with_force
from builder.engines.battlescribe.choosing.moving import with_copy_of_force
from builder.engines.battlescribe.data.catalogues import FactionData
from builder.engines.battlescribe.results.words import force_title, shown_name
from builder.engines.battlescribe.roster import Roster
from builder.engines.battlescribe.rules.defaults import fill_force
from builder.engines.battlescribe.rules.nodes import Link, Node
from builder.engines.battlescribe.working import Workbench
from builder.model.controls import Action, Amount, Control, Menu, Notes, OneOf, Text
from builder.model.edits import remove


def army_form(bench: Workbench, roster: Roster) -> list[Control]:
    worked = bench.worked(roster)
    controls: list[Control] = [
        Amount(
            key=f"limit {cost_type}",
            caption=f"Limit in {name}",
            placeholder="None",
            value=roster.other_limits.get(cost_type),
            change=partial(bench.with_limit, roster, cost_type),
        )
        for cost_type, name in worked.shown_costs.items()
        if cost_type != bench.game.main_cost
    ]
    for force in worked.root.forces:
        controls += _kind_of(bench, roster, force, f"Kind of force: {force_title(worked, force)}")
    if catalogue := bench.game.catalogue(roster.faction):
        controls += _adding(bench, roster, worked.root, catalogue, "Add a force")
    factions = _factions(bench)
    if len(factions) > 1:
        add_allies = partial(_with_allies, bench, roster)
        controls.append(
            Menu(key="allies", caption="Add allies", prompt="Choose a faction…", options=factions, change=add_allies)
        )
    if titles := {key: force_title(worked, force) for key, force in worked.forces.items() if _is_removable(force)}:
        drop = partial(_without_force, bench, roster)
        caption = "Remove a force, with its units"
        controls.append(Menu(key="remove", caption=caption, prompt="Choose a force…", options=titles, change=drop))
    return controls


def force_form(bench: Workbench, roster: Roster, key: str) -> list[Control]:
    worked = bench.worked(roster)
    if (force := worked.forces.get(key)) is None:
        return []
    record, title = force.record, force_title(worked, force)
    controls: list[Control] = [
        Text(
            key="name",
            caption="Name",
            placeholder=shown_name(force),
            value=record.name,
            step="Rename force",
            change=lambda text: _amended(roster, key, name=text),
        ),
        *_kind_of(bench, roster, force, "Kind of force"),
        *_faction_of(bench, roster, force),
        *_adding(bench, roster, force, force.catalogue, "Add a force inside it"),
        Notes(
            key="notes",
            caption="Private notes",
            value=record.notes,
            step="Change notes of a force",
            change=lambda text: _amended(roster, key, notes=text),
        ),
    ]
    controls.append(
        Action(
            key="copy",
            text="Duplicate this force",
            step=f"Duplicate {title}",
            change=lambda _: with_copy_of_force(bench, roster, key),
        )
    )
    if _is_removable(force):
        controls.append(
            Action(
                key="remove",
                text="Remove this force",
                icon="remove",
                step=f"Remove {title}",
                change=lambda _: _without_force(bench, roster, key),
            )
        )
    return controls


def _is_removable(force: Node) -> bool:
    """Whether the army would still have a force."""
    return force.roster.forces != [force]


def _without_force(bench: Workbench, roster: Roster, key: str) -> Roster:
    return _edited(bench, roster, key, lambda force: force.set_amount(0))


def _factions(bench: Workbench) -> dict[str, str]:
    return {each.id: each.name for each in bench.game.index.factions}


def _kinds(parent: Node, catalogue: FactionData) -> dict[str, str]:
    return {each.entry.path: shown_name(each) for each in possible_forces(parent, catalogue)}


def _kind_of(bench: Workbench, roster: Roster, force: Node, caption: str) -> Iterator[Control]:
    assert force.parent is not None
    kinds = _kinds(force.parent, force.catalogue)
    key = force.record.id
    if kinds.keys() - {force.entry.path} and force.link is not Link.LOST:
        yield OneOf(
            key=f"kind {key}",
            caption=caption,
            options=kinds | {force.entry.path: shown_name(force)},
            value=force.entry.path,
            step="Change the kind of force",
            change=lambda path: _edited(bench, _amended(roster, key, path=path), key, fill_force),
        )


def _faction_of(bench: Workbench, roster: Roster, force: Node) -> Iterator[Control]:
    """The choice of a force's faction, offered only while it holds nothing of value, as what it holds is lost."""
    worked, key = bench.worked(roster), force.record.id
    factions = _factions(bench)
    spent = sum(each.total_costs().get(bench.game.main_cost, 0) for each in force.children)
    if len(factions) < 2 or spent or force.forces or len(worked.forces) == 1 or force.catalogue.id not in factions:
        return

    def change(faction: str) -> Roster:
        emptied = remove(roster, {each.tag for each in roster.entries if each.force == key})
        return _edited(bench, _amended(emptied, key, catalogue=faction), key, fill_force)

    step = "Change the faction of a force"
    yield OneOf(key="faction", caption="Faction", options=factions, value=force.catalogue.id, step=step, change=change)


def _adding(bench: Workbench, roster: Roster, parent: Node, catalogue: FactionData, caption: str) -> Iterator[Control]:
    if kinds := _kinds(parent, catalogue):
        change = partial(with_force, bench, roster, parent.record.id if parent.record else "", catalogue.id)
        yield Menu(
            key="add", caption=caption, prompt="Choose a force…", options=kinds, step="Add a force", change=change
        )


def _with_allies(bench: Workbench, roster: Roster, faction: str) -> Roster:
    catalogue = bench.game.catalogue(faction)
    return bench.edit(roster, lambda tree: start_army(tree.root, catalogue)) if catalogue else roster


def _amended(roster: Roster, key: str, **fields: Any) -> Roster:
    return replace(roster, forces=tuple(replace(each, **fields) if each.id == key else each for each in roster.forces))


def _edited(bench: Workbench, roster: Roster, key: str, change: Callable[[Node], object]) -> Roster:
    return bench.edit(roster, lambda tree: change(tree.forces[key]))
