"""Finish my army: mends what the player has, and gives it to the search that suits the game."""

from collections.abc import Callable

from builder.advice.exhaustive.weighing import AllRefusedError, weighed
from builder.advice.growing.drawing import drawn
from builder.advice.kits import in_its_faction
from builder.advice.mending.mend import mend_all
from builder.advice.wishes import Suggestions, Wishes
from builder.model import edits
from builder.model.engine import AnyEngine
from builder.model.errors import SortieError
from builder.model.roster import BaseRoster


def suggest(
    engine: AnyEngine, roster: BaseRoster, wishes: Wishes, may_stop: Callable[[], None] = lambda: None
) -> Suggestions:
    """Legal ways to finish an army. Raises when it finds none. `may_stop` is called often, and raises to end it."""
    roster = in_its_faction(engine, roster)
    of_forces = engine.catalogue(roster).of_forces
    units = {card.tag for card in engine.resolve(roster).cards if not (of_forces and card.is_setting)}
    start = edits.remove(roster, units) if wishes.afresh else roster  # its forces and settings stay

    start, steps, left = mend_all(engine, start, may_stop, lambda each: each.tag in units and not each.is_a_lack)
    # More units may raise what the army is allowed, but they cannot mend what is wrong within a unit.
    if stubborn := next((each for each in left if (each.quota or each).tag in units), None):
        raise SortieError(f"no army fits until something is removed or changed. {stubborn.message}")
    try:
        found = (
            drawn(engine, start, wishes, may_stop) if of_forces else weighed(engine, roster, start, wishes, may_stop)
        )
    except AllRefusedError:
        found = drawn(engine, start, wishes, may_stop)
    return found._replace(notes=[f"Mended first: {' '.join(steps)}", *found.notes]) if steps else found
