from builder.gui.games.commands import front_game
from builder.gui.shell import Command, Shell


def edit_game(shell: Shell, game_id: str, unit_id: str = "") -> None:
    from builder.gui.house_rules.editor import open_editor

    open_editor(shell, game_id, unit_id)


COMMANDS = (Command("&House rules and units…", lambda shell: edit_game(shell, front_game(shell)), "edit"),)
