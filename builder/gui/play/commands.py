from PySide6.QtWidgets import QDialog

from builder.gui.shell import Command, Shell


def finish_army(shell: Shell) -> None:
    from builder.gui.play.finish_dialog import FinishDialog

    _run(FinishDialog(shell))


def edit_collection(shell: Shell) -> None:
    from builder.gui.play.collection_dialog import CollectionDialog

    _run(CollectionDialog(shell))


def show_odds(shell: Shell) -> None:
    from builder.gui.play.odds_dialog import OddsDialog

    _run(OddsDialog(shell))


def start_game(shell: Shell) -> None:
    from builder.gui.play.setup_dialog import SetupDialog

    _run(SetupDialog(shell))


def resume_game(shell: Shell) -> None:
    from builder.gui.play.table_window import resume

    resume(shell)


def game_in_progress() -> str:
    """A short description, or nothing when there is no game to go on with."""
    from builder.workflows import battles

    return battles.description()


def _run(dialog: QDialog) -> None:
    dialog.exec()
    dialog.deleteLater()


COMMANDS = (
    Command("Finish my army…", finish_army, "wand", "Ctrl+J", "roster"),
    Command("My collection…", edit_collection, "collection"),
    Command("Odds…", show_odds, "odds", needs="army"),
    Command("Table mode…", start_game, "play", "Ctrl+T", "army"),
    Command("Resume game…", resume_game),
)
