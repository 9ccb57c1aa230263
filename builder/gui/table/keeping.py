"""Keeps the table window's game on disk, and asks when another Sortie has put a different one there."""

from PySide6.QtWidgets import QWidget

from builder.gui.kit import prompts
from builder.play.table import status
from builder.play.table.battle import Battle
from builder.workflows.home import ChangedElsewhere
from builder.workflows.table import battles

_OVER = "The game is over"


def keep(parent: QWidget, slot: battles.Slot, battle: Battle) -> bool:
    """Stores the game.

    False when the player gives this game up for the other window's. Raises SortieError when it is not on disk.
    """
    try:
        slot.store(battle, summary_of(battle))
    except ChangedElsewhere:
        question = (
            "Another Sortie window has played on, or begun another game.\n\n"
            f"There: {battles.description() or _OVER}\nHere: {summary_of(battle) or _OVER}\n\n"
            f"Which game goes on? The other is kept in your Sortie folder, as {battles.PREVIOUS}."
        )
        ours = prompts.choose(parent, question, {False: "The other window's", True: "This one"})
        if ours is None:
            raise
        if ours:
            slot.take_over(battle, summary_of(battle))
        else:
            slot.end(battle)
        return ours
    return True


def summary_of(battle: Battle) -> str:
    return "" if status.result(battle) else status.summary(battle)
