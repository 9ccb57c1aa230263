from builder.gui.shell import Command, Shell


def show_odds(shell: Shell) -> None:
    from builder.gui.odds.dialog import OddsDialog

    OddsDialog(shell).run()


COMMANDS = (Command("&Odds…", show_odds, "odds", needs="army"),)
