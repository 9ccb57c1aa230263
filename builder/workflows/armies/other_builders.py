"""Opens the rosters of BattleScribe and New Recruit."""

from builder.engines.battlescribe.data.index import game_id
from builder.engines.battlescribe.rosters.armies import army_as_saved
from builder.engines.battlescribe.rosters.parsing import RosterParser
from builder.model.errors import SortieError
from builder.storage.bulk import check_army
from builder.workflows.armies.opened import Opened, as_it_stands
from builder.workflows.games.battlescribe.shelf import BATTLESCRIBE
from builder.workflows.games.library import Library


def imported(tree: object, name: str, library: Library) -> Opened:
    """Worked out afresh and editable where its game is installed, and otherwise as the file has it."""
    foreign = RosterParser(tree, name).parse()
    shelf, game = library.shelves[BATTLESCRIBE], game_id(foreign.system_id)
    if game not in shelf.ids() or foreign.forces[0].children:  # the oldest rosters have no forces to build on
        return as_it_stands(army_as_saved(foreign, name))
    # A roster whose game is not installed does without the engine.
    from builder.engines.battlescribe.engine import CatalogueEngine
    from builder.engines.battlescribe.rosters import importing

    try:
        engine = shelf.engine(game)
        assert isinstance(engine, CatalogueEngine)
        missing = importing.missing_catalogues(foreign, engine.bench)
        if missing and len(missing) == len({force.faction for force in foreign.forces[1:]}):
            why = (
                f"Your data for {engine.about.name} lacks {', '.join(missing)}, so this army is shown as it was saved."
            )
            return as_it_stands(army_as_saved(foreign, name), why)
        roster = importing.imported_roster(foreign, engine.bench)
        army = engine.resolve(roster)
    except SortieError as error:
        why = f"This army is shown as it was saved, as it cannot be worked out afresh: {error}."
        return as_it_stands(army_as_saved(foreign, name), why)
    check_army(army, name)
    differences = tuple(importing.differences(foreign, engine.bench.worked(roster)))
    return Opened(army, engine, differences, differences=differences)
