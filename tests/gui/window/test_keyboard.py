"""What must hold in every menu, field and dialog for the keyboard to do everything."""

import re

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu, QPushButton

from builder.gui.kit.widgets import room_on_screen
from tests.gui.driver import find, type_into

DIALOGS = ["Army settings", "Print", "Share", "Check a list", "Finish my army", "My collection", "Odds"]
DIALOGS += ["Table mode", "Export a game", "Manual", "About Sortie"]


def tab_round(window):
    """The controls that Tab visits, from the one that has the focus."""
    visited = []
    while window.focusWidget() not in visited:
        visited.append(window.focusWidget())
        QTest.keyClick(window.focusWidget(), Qt.Key.Key_Tab)
    assert window.focusWidget() is visited[0], f"Tab is trapped in {visited[-1].accessibleName()}"
    return visited


def focused(app):
    return app.window.focusWidget().accessibleName()


def test_no_two_commands_share_a_shortcut_or_a_letter_of_their_menu(app):
    keys = [key.toString() for action in app.window.findChildren(QAction) for key in action.shortcuts()]
    assert len(keys) == len(set(keys)) > 20
    bar = app.window.menuBar()
    for menu in (bar, *bar.findChildren(QMenu)):
        texts = [each.text() for each in menu.actions() if each.text() and not re.match("&?(Undo|Redo)", each.text())]
        assert all("&" in text for text in texts), texts
        assert len({text.partition("&")[2][0].lower() for text in texts}) == len(texts), texts


def test_tab_crosses_an_army_from_left_to_right_and_no_field_keeps_a_shortcut(app):
    app.new_army("StarMarines", "StarMarines")
    app.add("Hero")
    visited = tab_round(app.window)
    names = [each.accessibleName() for each in visited]
    landmarks = ["Search units", "Catalogue", "Roster", "Problems", "Card", "Name", "Price", "Army name", "Limit"]
    assert all(names)
    assert [name for name in names if name in landmarks] == landmarks

    keys = [key[0] for action in app.window.findChildren(QAction) for key in action.shortcuts()]
    keys = [key for key in keys if QKeySequence(key).toString() not in ("Ctrl+X", "Ctrl+C", "Ctrl+V")]  # for its text
    for control in visited:
        for key in (key for key in keys if key.keyboardModifiers() & Qt.KeyboardModifier.ControlModifier):
            offer = QKeyEvent(QEvent.Type.ShortcutOverride, key.key(), key.keyboardModifiers())
            offer.ignore()
            QApplication.sendEvent(control, offer)
            assert not offer.isAccepted(), (control.accessibleName(), key.key())


@pytest.mark.parametrize("command", DIALOGS)
def test_a_dialog_has_a_default_button_names_its_controls_and_closes_on_escape(app, command):
    app.new_army("Starcraft", "Terran")
    app.add("Marine")

    def inspect(dialog):
        dialog.activateWindow()
        app.qtbot.waitUntil(dialog.isActiveWindow)
        (default,) = [each for each in dialog.findChildren(QPushButton) if each.isDefault()]
        assert default.property("role") == "primary"
        assert dialog.height() <= room_on_screen(dialog).height()
        assert all(each.accessibleName() or each.text() for each in tab_round(dialog))
        QTest.keyClick(dialog.focusWidget(), Qt.Key.Key_Escape)
        assert not dialog.isVisible()

    if command in ("Export a game", "Manual"):  # these do not block
        app.menu(command)
        inspect(next(each for each in app.window.children() if each.inherits("QDialog")))
    else:
        app.answering(lambda: app.menu(command), inspect)


def test_enter_on_cancel_cancels(app):
    app.new_army("Starcraft", "Terran")

    def change_then_cancel(dialog):
        type_into(find(dialog, "Limit"), "250")
        QTest.keyClick(find(dialog, "Cancel"), Qt.Key.Key_Return)

    app.answering(lambda: app.menu("Army settings"), change_then_cancel)
    assert app.army.limit == 100


def test_the_focus_survives_a_rebuilt_panel(app):
    app.new_army("Starcraft", "Terran")
    app.add("Marine", "Ghost")
    app.find("Private notes").setFocus()
    app.menu("Reload games")
    assert app.window.focusWidget() is app.find("Private notes")
    app.press("Ctrl+Z")
    assert app.window.focusWidget() is app.find("Private notes")
    app.press("Ctrl+Z")
    assert focused(app) == "Roster"
    app.press("Ctrl+Tab")
    assert focused(app) == "New Starcraft army: Terran"
    app.press("Tab")
    app.menu("Reload games")
    assert focused(app) == "New Starcraft army: Protoss"
    app.press("Down")
    assert focused(app).startswith("New Sci-Fight army")


def test_the_catalogue_marks_what_enter_would_add_and_sorts_from_its_menu(app):
    app.new_army("Starcraft", "Terran")
    app.press("Tab")
    app.press("Tab")
    catalogue = app.view.catalogue
    assert [index.data() for index in catalogue.table.selectionModel().selectedRows()] == ["Marine Commander"]
    for first in ("Firebat", "Arclite Siege Tank"):
        catalogue.table.customContextMenuRequested.emit(catalogue.table.rect().center())
        menu = QApplication.activePopupWidget()
        menu.setActiveAction(next(each for each in menu.actions() if each.text() == "Sort by Points"))
        QTest.keyClick(menu, Qt.Key.Key_Return)
        assert catalogue.model.rows[0].name == first


def test_enter_restores_work_that_was_left_behind(start_sortie):
    first = start_sortie()
    first.new_army("Starcraft", "Zerg")
    first.add("Zergling")
    first.window.autosave.flush()
    first.window.autosave.close()
    second = start_sortie()
    second.press("Return")
    assert [card.name for card in second.army.cards] == ["Zergling"]
