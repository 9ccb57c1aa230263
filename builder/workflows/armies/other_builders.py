"""Rosters of BattleScribe and New Recruit, in and out."""

from typing import NamedTuple

from builder.engines.battlescribe.data.index import game_id
from builder.engines.battlescribe.rosters.armies import army_as_saved
from builder.engines.battlescribe.rosters.parsing import RosterParser
from builder.engines.snapshot import SnapshotEngine
from builder.model.army import Army
from builder.model.engine import AnyEngine
from builder.model.errors import SortieError
from builder.storage.bulk import check_army
from builder.workflows.games.battlescribe.shelf import BATTLESCRIBE
from builder.workflows.games.library import Library


class Imported(NamedTuple):
    army: Army
    engine: AnyEngine
    notices: tuple[str, ...] = ()
    differences: tuple[str, ...] = ()


def imported(tree: object, name: str, library: Library) -> Imported:
    """Worked out afresh and editable where its game is installed, and otherwise as the file has it."""
    foreign = RosterParser(tree, name).parse()

    def as_it_is(*notices: str) -> Imported:
        snapshot = SnapshotEngine(army_as_saved(foreign, name), " ".join(notices))
        return Imported(snapshot.army, snapshot, notices)

    shelf, game = library.shelves[BATTLESCRIBE], game_id(foreign.system_id)
    if game not in shelf.ids() or foreign.forces[0].children:  # the oldest rosters have no forces to build on
        return as_it_is()
    # A roster whose game is not installed does without the engine.
    from builder.engines.battlescribe.engine import CatalogueEngine
    from builder.engines.battlescribe.rosters import importing

    try:
        engine = shelf.engine(game)
        assert isinstance(engine, CatalogueEngine)
        missing = importing.missing_catalogues(foreign, engine.bench)
        if missing and len(missing) == len({force.faction for force in foreign.forces[1:]}):
            return as_it_is(
                f"Your data for {engine.about.name} lacks {', '.join(missing)}, so this army is shown as it was saved."
            )
        roster = importing.imported_roster(foreign, engine.bench)
        army = engine.resolve(roster)
    except SortieError as error:
        return as_it_is(f"This army is shown as it was saved, as it cannot be worked out afresh: {error}.")
    check_army(army, name)
    differences = tuple(importing.differences(foreign, engine.bench.worked(roster)))
    return Imported(army, engine, differences, differences)
