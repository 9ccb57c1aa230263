from builder.gui.shell import Command, Shell


def finish_army(shell: Shell) -> None:
    from builder.gui.choosing.finish_dialog import FinishDialog

    FinishDialog(shell).run()


def edit_collection(shell: Shell) -> None:
    from builder.gui.choosing.collection_dialog import CollectionDialog

    CollectionDialog(shell).run()


def show_odds(shell: Shell) -> None:
    from builder.gui.odds.dialog import OddsDialog

    OddsDialog(shell).run()


def start_game(shell: Shell) -> None:
    from builder.gui.table.setup_dialog import SetupDialog

    SetupDialog(shell).run()


def resume_game(shell: Shell) -> None:
    from builder.gui.table.table_window import resume

    resume(shell)


def game_in_progress() -> str:
    """A short description, or nothing when there is no game to go on with."""
    from builder.workflows import battles

    return battles.description()


COMMANDS = (
    Command("&Finish my army…", finish_army, "wand", "Ctrl+J", "roster"),
    Command("My &collection…", edit_collection, "collection"),
    Command("&Odds…", show_odds, "odds", needs="army"),
    None,
    Command("&Table mode…", start_game, "play", "Ctrl+T", "army"),
    Command("&Resume game…", resume_game),
)
