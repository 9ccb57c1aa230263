from builder.gui.shell import Command, Shell


def start_game(shell: Shell) -> None:
    from builder.gui.table.setup_dialog import SetupDialog

    SetupDialog(shell).run()


def resume_game(shell: Shell) -> None:
    from builder.gui.table.table_window import resume

    resume(shell)


def show_games_played(shell: Shell) -> None:
    from builder.gui.table.record_dialog import RecordDialog

    RecordDialog(shell).run()


def game_in_progress() -> str:
    """A short description, or nothing when there is no game to go on with."""
    from builder.workflows.table import battles

    return battles.description()


COMMANDS = (
    Command("&Table mode…", start_game, "play", "Ctrl+T", "army"),
    Command("&Resume game…", resume_game),
    Command("&Games played…", show_games_played),
)
