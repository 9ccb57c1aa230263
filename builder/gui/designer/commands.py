from builder.gui.shell import Command, Shell


def design_cards(shell: Shell) -> None:
    from builder.gui.designer.dialog import DesignerDialog

    dialog = DesignerDialog(shell.widget, shell.document)
    if dialog.run():
        shell.say(dialog.outcome)
    shell.refresh()


def edit_unit_photos(shell: Shell) -> None:
    from builder.gui.photos.units_dialog import UnitPhotosDialog

    UnitPhotosDialog(shell.widget, shell.document.army, shell.document.engine).run()
    shell.refresh()


COMMANDS = (
    Command("&Design the cards…", design_cards, "edit", needs="army"),
    Command("Unit &photos…", edit_unit_photos, "photo", needs="army"),
)
