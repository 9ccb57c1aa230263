from builder.gui.shell import Command, Shell


def finish_army(shell: Shell) -> None:
    from builder.gui.choosing.finish_dialog import FinishDialog

    FinishDialog(shell).run()


def edit_collection(shell: Shell) -> None:
    from builder.gui.choosing.collection_dialog import CollectionDialog

    CollectionDialog(shell).run()


COMMANDS = (
    Command("&Finish my army…", finish_army, "wand", "Ctrl+J", "book"),
    Command("My &collection…", edit_collection, "collection"),
)
