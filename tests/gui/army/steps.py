"""What a player does to an army of installed data."""

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QCheckBox, QComboBox, QSpinBox

from builder.model.card import Card
from tests.gui.driver import LEFT, choose, click, click_row, type_into


def row_named(app, name):
    """The last entry or heading whose name starts so."""
    names = [each.name if isinstance(each, Card) else each.group.title for each in app.view.roster.list.entries.rows]
    return [row for row, each in enumerate(names) if each.startswith(name)][-1]


def select(app, name):
    click_row(app.view.roster.list, row_named(app, name))


def selected(app):
    roster = app.view.roster.list
    item = roster.entries.rows[roster.currentIndex().row()]
    return item.name if isinstance(item, Card) else item.group.title


def pick(app, control, option):
    choose(app.find(control, QComboBox), option)


def check_box(app, start):
    boxes = app.window.findChildren(QCheckBox)
    return next(each for each in boxes if each.isVisible() and each.accessibleName().startswith(start))


def tick(app, start):
    click(check_box(app, start))


def click_problem(app, message):
    click_row(app.view.roster.problems, app.problems().index(message))


def add_force(app, name):
    app.click("Add a force")
    menu = QApplication.activePopupWidget()
    action = next(each for each in menu.actions() if each.text() == name)
    QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(action).center())
    QApplication.processEvents()


def count(app, control, number):
    type_into(app.find(control, QSpinBox), str(number))
    app.press("Return")
