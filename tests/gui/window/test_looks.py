"""Faults that show only on the screen: a window too large, or words that mislead."""

from builder.gui.table.table_window import TableWindow
from tests.gui.driver import click, find, type_into


def test_table_mode_stays_on_a_small_screen_and_a_long_name_stays_in_its_dialog(app):
    app.new_army("Starcraft", "Terran")
    app.add("Marine")
    type_into(app.find("Army name"), "Unbroken" * 12)

    def start(dialog):
        assert dialog.width() == 600
        click(find(dialog, "Start the game"))

    app.answering(lambda: app.menu("Table mode"), start)
    table = app.window.findChild(TableWindow)
    assert table.isMaximized() or table.screen().availableGeometry().contains(table.frameGeometry())


def test_what_is_left_is_a_bound_while_a_price_is_unknown(app):
    app.new_army("StarMarines", "StarMarines")
    app.add("Trooper", "Hero")
    assert app.view.header.left.text() == "at most 80 left"
