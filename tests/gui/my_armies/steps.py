"""Works My armies as a player does."""

import os

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu

from builder.workflows.armies.army_file import roster_bytes
from builder.workflows.my_armies.summary import armies_folder
from tests.armies import army_of
from tests.gui.driver import LEFT, click, find, type_into

DAY = 24 * 3600


def keep(name, *units, game="starcraft", folder=None, day=0):
    """Writes an army, dated so many days after noon on 10 January 2020."""
    path = (folder or armies_folder()) / f"{name}.sortie"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(roster_bytes(army_of(game, *(units or ["terran/marine"]), name=name)))
    os.utime(path, (1578657600 + day * DAY,) * 2)
    return path


def rows(app):
    """What a screen reader says of each army, once the files have been looked at."""
    app.press("Ctrl+N")
    app.qtbot.waitUntil(lambda: not app.window.my_armies.busy, timeout=60_000)
    model = app.find("My armies").model()
    return [model.index(row, 0).data() for row in range(model.rowCount())]


def titles(app):
    return [row.partition(", ")[0] for row in rows(app)]


def pick(app, *names):
    shown, view = titles(app), app.find("My armies")
    for number, name in enumerate(names):
        index = view.model().index(shown.index(name), 0)
        view.scrollTo(index)
        held = Qt.KeyboardModifier.ControlModifier if number else Qt.KeyboardModifier.NoModifier
        QTest.mouseClick(view.viewport(), LEFT, held, view.visualRect(index).center())
    view.setFocus()


def status(app):
    return app.window.start_page.armies.status.text()


def from_menu(app, button, words):
    """Clicks a button that opens a menu, and then one of its items."""
    app.click(button)
    menu = QApplication.activePopupWidget()
    assert isinstance(menu, QMenu)
    action = next(each for each in menu.actions() if each.text().replace("&", "").startswith(words))
    assert action.isEnabled()
    QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(action).center())


def new_name(name):
    def answer(dialog):
        type_into(find(dialog, "New name"), name)
        click(find(dialog, "Rename"))

    return answer
