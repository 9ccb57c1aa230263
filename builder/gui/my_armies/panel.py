"""My armies on the start page: the search, the order, the list and its buttons."""

from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QFrame, QWidget

from builder.gui.kit.item_views import steer_from
from builder.gui.kit.widgets import (
    STRETCH,
    OneLine,
    button,
    column,
    combo,
    icon_button,
    passing_menu,
    row,
    search_field,
    select,
    set_role,
    tip,
)
from builder.gui.my_armies import commands
from builder.gui.my_armies.army_list import ArmyList
from builder.gui.shell import Shell
from builder.model.wording import plural
from builder.workflows import settings
from builder.workflows.my_armies.summary import ORDERS, Summary, in_order, matching

_ORDER_KEY = "armies_order"
_ORDER_NAMES = {
    "date": "Latest first",
    "name": "By name",
    "game": "By game",
    "faction": "By faction",
    "points": "Most points",
    "legality": "Problems first",
}


class ArmiesPanel(QFrame):
    def __init__(self, shell: Shell) -> None:
        super().__init__()
        set_role(self, "panel")
        self._shell, self._armies = shell, shell.my_armies
        self._ordered: list[Summary] = []
        self.search = search_field("Search my armies", "Search (Ctrl+F)")
        self.order = combo("Order", {order: _ORDER_NAMES[order] for order in ORDERS})
        self.order.setFixedWidth(136)
        select(self.order, settings.recall(_ORDER_KEY, str, "date"))
        self.list = ArmyList()
        self.status = OneLine("", "muted")
        self._undo = button("Undo delete", self._undo_last, "undo", "flat")
        self._undo.setFixedHeight(26)
        self._undo.hide()
        self.status.setFixedHeight(26)
        self.status.setIndent(4)
        self._buttons: dict[commands.ArmyCommand, QWidget] = {
            commands.OPEN: button("Open", partial(self._run, commands.OPEN), role="primary"),
            commands.COMPARE: button("Compare…", partial(self._run, commands.COMPARE)),
        }
        for command in (commands.PRINT, commands.SHARE, commands.RENAME, commands.DUPLICATE, commands.DELETE):
            self._buttons[command] = icon_button(command.icon, command.name, partial(self._run, command))
        self._buttons[commands.OPEN].setAccessibleName("Open the selected armies")
        self._buttons[commands.PRINT].setAccessibleName("Print the selected army")
        self._buttons[commands.SHARE].setAccessibleName("Share the selected army")
        self._more = icon_button("down", "More to do with this army", self._show_more)
        open_button, compare_button, *others = self._buttons.values()
        buttons = row(open_button, compare_button, STRETCH, *others, self._more, spacing=6)
        top, status = row(self.search, self.order, grow=0), row(self.status, self._undo, grow=0)
        self.setLayout(column(top, self.list, status, buttons, spacing=6, margin=10))

        steer_from(self.search, self.list)
        self.search.returnPressed.connect(self.list.open_wanted)
        self.search.textChanged.connect(self._search)
        self.order.currentIndexChanged.connect(self._reorder)
        self.list.open_wanted.connect(partial(self._run, commands.OPEN))
        self.list.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.list.customContextMenuRequested.connect(lambda spot: self._show_menu(self.list.mapToGlobal(spot)))
        self.list.selectionModel().selectionChanged.connect(self._follow_selection)
        self._armies.changed.connect(self._sort)
        self._armies.history.canUndoChanged.connect(self._undo.setVisible)
        self._sort()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Runs a command by its key. The menus have these keys too, but are idle while no army is in front."""
        pressed = QKeySequence(event.keyCombination())
        command = next((each for each in commands.COMMANDS if each.keys and QKeySequence(each.keys) == pressed), None)
        if command and self.list.hasFocus():
            self._run(command)
        elif event.key() == Qt.Key.Key_Escape:
            self.search.clear()
        else:
            super().keyPressEvent(event)

    def _run(self, command: commands.ArmyCommand) -> None:
        if not command.suits(self.list.selected()):
            return
        place, before = self.list.currentIndex().row(), set(self._armies.by_path)
        self._shell.run(command.run, *self.list.selected())
        self._select_new(before)
        if not self.list.selected():
            self.list.select_row(place)

    def _undo_last(self) -> None:
        before = set(self._armies.by_path)
        self.list.setFocus()
        self._armies.history.undo()
        self._select_new(before)

    def _select_new(self, before: set[str]) -> None:
        if new := self._armies.by_path.keys() - before:
            self.list.select(new)

    def _show_more(self) -> None:
        self._show_menu(self._more.mapToGlobal(self._more.rect().bottomLeft()))

    def _show_menu(self, spot: QPoint) -> None:
        menu = passing_menu(self)
        for command in commands.COMMANDS:
            menu.addAction(command.label, partial(self._run, command)).setEnabled(command.suits(self.list.selected()))
        menu.popup(spot)

    def _reorder(self) -> None:
        settings.remember(_ORDER_KEY, self.order.currentData())
        self._sort()
        self.list.scrollToTop()

    def _sort(self) -> None:
        self._ordered = in_order(self._armies.by_path.values(), self.order.currentData())
        self._list_matches()

    def _search(self) -> None:
        self._armies.give_way()
        self.list.clearSelection()
        self.list.scrollToTop()
        self._list_matches()
        if self.search.text().strip():
            self.list.select_row(0)

    def _list_matches(self) -> None:
        self.list.when_empty = "No army matches." if self._ordered else "Armies that you save appear here."
        self.list.show_armies(matching(self._ordered, self.search.text()))
        self._follow_selection()

    def _follow_selection(self) -> None:
        selected = self.list.selected()
        for command, control in self._buttons.items():
            control.setEnabled(command.suits(selected))
        self._more.setEnabled(bool(selected))
        self._show_status()

    def _show_status(self) -> None:
        words = self._about(self.list.selected())
        self.status.setText(" ".join(words.replace("\n", " · ").split()))
        self.status.setToolTip(tip(words))

    def _about(self, selected: list[Summary]) -> str:
        if len(selected) > 1:
            return f"{len(selected)} armies are selected."
        if selected and (remarks := [each for each in (selected[0].moved, selected[0].remark) if each]):
            return "\n".join(remarks)
        shown, every = len(self.list.armies.rows), len(self._ordered)
        if shown < every:
            return plural(every, "{shown} of {n} army", "{shown} of {n} armies", shown=shown)
        return plural(every, "{n} army", "{n} armies")
