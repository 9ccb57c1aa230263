from builder.gui.shell import Command, Shell


def edit_unit_photos(shell: Shell) -> None:
    from builder.gui.photos.units_dialog import UnitPhotosDialog

    UnitPhotosDialog(shell.widget, shell.document.army, shell.document.engine).run()
    shell.refresh()


COMMANDS = (Command("Unit &photos…", edit_unit_photos, "photo", needs="army"),)
