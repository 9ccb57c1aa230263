from builder.gui.shell import Command, Shell


def design_cards(shell: Shell) -> None:
    from builder.gui.designer.dialog import DesignerDialog

    dialog = DesignerDialog(shell.widget, shell.document)
    if dialog.run():
        shell.say(dialog.outcome)
    shell.refresh()


COMMANDS = (Command("&Design the cards…", design_cards, "edit", needs="army"),)
