"""The editor of house rules: a game's items on the left, one item's form in the middle, its card on the right."""

from contextlib import suppress

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QLineEdit, QTabBar, QWidget

from builder.engines.native.game import Game
from builder.engines.native.house_rules import descriptions
from builder.engines.native.house_rules.amendments import RECORDS, Kind, Place
from builder.gui.games.commands import front_game
from builder.gui.house_rules import saving
from builder.gui.house_rules.item_actions import ItemActions
from builder.gui.house_rules.item_form import ItemForm
from builder.gui.house_rules.item_list import ItemList
from builder.gui.house_rules.pending import PendingRules
from builder.gui.house_rules.side_panel import SidePanel
from builder.gui.kit import prompts, widgets
from builder.gui.kit.dialogs import Dialog
from builder.gui.shell import Shell
from builder.model.errors import SortieError
from builder.workflows.games import house_rules
from builder.workflows.games.folders import is_shipped
from builder.workflows.games.native_games import native_games

_KINDS = list(RECORDS)
_NOTHING_YET: dict[Kind, str] = {
    "weapons": "No weapons yet. Add one, then give it to a unit or offer it in a slot.",
    "abilities": "No abilities yet. Add one, then give it to a unit.",
    "options": "No options yet. An option is an upgrade with a price, offered in a slot.",
    "slots": "No slots yet. A slot is a choice that a unit offers, such as a special weapon.",
    "categories": "No categories yet. A category, such as Heroes, groups units and can limit them together.",
}
_TARGETS = {"game": "Change the game itself", "house rules": "Make house rules"}


def open_editor(shell: Shell, game_id: str = "", unit_id: str = "") -> None:
    game_id = game_id or front_game(shell)
    book = native_games(shell.library).book(game_id)
    if _rules_are_readable(shell, shell.widget, book):
        editor = GameEditor(shell, book)
        editor.open()
        if unit_id in editor.pending.house.items["units"]:
            editor.start_editing(Place("units", unit_id))


def _rules_are_readable(shell: Shell, parent: QWidget, book: Game) -> bool:
    try:
        house_rules.load(book)
    except SortieError as error:
        question = f"The house rules of {book.name} cannot be read.\n\n{error}\n\nKeep the file and start afresh?"
        if not prompts.confirm(parent, question, "Set aside"):
            return False
        shell.say(f"The old house rules are kept in {house_rules.set_aside(book.id)}")
        shell.reload_games()
    return True


class GameEditor(Dialog):
    def __init__(self, shell: Shell, book: Game) -> None:
        super().__init__(shell.widget, "House rules and units")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._shell = shell
        self.pending = PendingRules(book, authored=not is_shipped(book.id))
        self.pending.setParent(self)
        self.form: ItemForm | None = None
        self.items, self.side = ItemList(self.pending), SidePanel(self.pending)
        self._actions = ItemActions(self.pending, self.items)
        self._lay_out()
        self._connect()
        self.fit(1220, 760)
        self._show_game()
        self.items.search.setFocus()

    def show_item(self, item: Place) -> None:
        if self.pending.house.has(item):
            self.kinds.setCurrentIndex(_KINDS.index(item.kind))
            self._list_items(item)

    def start_editing(self, item: Place) -> None:
        self.show_item(item)
        self._focus_form()

    def _focus_form(self) -> None:
        self._refresh()
        if self.form:
            name = self.form.fields[0].control
            name.setFocus()
            if isinstance(name, QLineEdit):
                name.selectAll()

    def accept(self) -> None:
        if self._save():
            super().accept()

    def reject(self) -> None:
        if self._may_leave():
            super().reject()

    def _lay_out(self) -> None:
        self.games = widgets.in_document(widgets.combo("Game", self._game_names()))
        self.games.setMinimumWidth(200)
        self._undo = widgets.icon_button("undo", "Undo", self.pending.history.undo)
        self._redo = widgets.icon_button("redo", "Redo", self.pending.history.redo)
        self.kinds = widgets.named(QTabBar(), "Kind of item")
        self.kinds.setDrawBase(False)
        self.kinds.setUsesScrollButtons(False)
        for kind in _KINDS:
            self.kinds.addTab(kind.capitalize())
        self._title = widgets.label(role="title")
        header = widgets.row(self._title, self.games, self.kinds, widgets.STRETCH, self._undo, self._redo, spacing=12)

        left = widgets.holding(widgets.column(self.items, self._actions, margin=8, grow=0), "panel")
        left.setFixedWidth(330)
        self._form_area = widgets.scrolling(QWidget())
        middle = widgets.holding(widgets.column(self._form_area, margin=1), "panel")
        middle.setMinimumWidth(400)
        self.side.setFixedWidth(350)
        body = widgets.row(left, middle, self.side, spacing=10, grow=1)

        self._target = widgets.in_document(widgets.combo("What edits do", _TARGETS))
        self._target.setMinimumWidth(210)
        self._remark = widgets.label(role="muted")
        self._adopt = widgets.button("Make these part of the game", self._adopt_house_rules)
        # Save is not the default: Enter in one of the many fields would close the editor.
        buttons = widgets.button("Cancel", self.reject), widgets.button("Save", self.accept, "save", "primary")
        footer = widgets.row(self._target, self._remark, widgets.STRETCH, self._adopt, *buttons)
        self.setLayout(widgets.column(header, body, footer, margin=12))

    def _connect(self) -> None:
        self.games.activated.connect(self._switch_game)
        self._target.activated.connect(self._switch_target)
        self.kinds.currentChanged.connect(self._switch_kind)
        self.items.chosen.connect(self._refresh)
        self.items.activated.connect(self._focus_form)
        self._actions.made.connect(self.start_editing)
        self.side.item_asked.connect(self.show_item)
        self.pending.changed.connect(self._follow_pending)
        self.pending.replayed.connect(self.show_item)
        self.pending.history.canUndoChanged.connect(self._undo.setEnabled)
        self.pending.history.canRedoChanged.connect(self._redo.setEnabled)
        self._undo.setEnabled(False)
        self._redo.setEnabled(False)
        widgets.on_keys(self, self.pending.history.undo, "Ctrl+Z")
        widgets.on_keys(self, self.pending.history.redo, "Ctrl+Shift+Z", "Ctrl+Y")
        widgets.on_keys(self, self.accept, "Ctrl+S")
        widgets.on_keys(self, lambda: widgets.start_typing(self.items.search), "Ctrl+F")
        widgets.on_keys(self, self._actions.add, "Ctrl+N")
        widgets.on_keys(self, self._actions.copy, "Ctrl+D")
        in_the_list = Qt.ShortcutContext.WidgetShortcut
        QShortcut(QKeySequence("Del"), self.items.view, self._actions.hide_or_restore, context=in_the_list)

    @property
    def _kind(self) -> Kind:
        return _KINDS[self.kinds.currentIndex()]

    def _game_names(self) -> dict[str, str]:
        names = {}
        for game_id in native_games(self._shell.library).folders:
            with suppress(SortieError):  # the start page reports a broken game
                names[game_id] = native_games(self._shell.library).book(game_id).name
        return names

    def _switch_game(self) -> None:
        game_id = self.games.currentData()
        if game_id != self.pending.house.book.id and self._may_leave():
            self._load(game_id, authored=not is_shipped(game_id))
        self._show_choices()

    def _switch_target(self) -> None:
        authored = self._target.currentData() == "game"
        if authored != self.pending.house.authored and self._may_leave():
            self._load(self.pending.house.book.id, authored)
        self._show_choices()

    def _adopt_house_rules(self) -> None:
        if self._save() and saving.adopt_house_rules(self.pending, self._shell, self):
            self._load(self.pending.house.book.id, authored=True)

    def _load(self, game_id: str, authored: bool) -> None:
        with prompts.reporting(self):
            book = native_games(self._shell.library).book(game_id)
            if _rules_are_readable(self._shell, self, book):
                self.pending.load(book, authored)
                self._show_game()

    def _show_choices(self) -> None:
        house = self.pending.house
        widgets.select(self.games, house.book.id)
        widgets.select(self._target, "game" if house.authored else "house rules")
        self._target.setVisible(not is_shipped(house.book.id))
        self._title.setText("Your game" if house.authored else "House rules")
        if not house.authored:
            self._remark.setText("Changes are marked on cards and exports, so your opponent sees them.")
        elif house_rules.stored_bytes(house.book.id):
            self._remark.setText("Changes become the book. Your house rules for this game still apply on top.")
        else:
            self._remark.setText("Changes become the book, so cards do not mark them.")

    def _show_game(self) -> None:
        self._show_choices()
        self.side.show_game()
        self._switch_kind()

    def _switch_kind(self) -> None:
        self._actions.kind = self._kind
        self._actions.setVisible(self._kind != "game")
        self.items.search.clear()
        self.items.search.setPlaceholderText(f"Search {self._kind}")
        self.items.offer([])
        self._list_items()
        self._refresh()

    def _list_items(self, current: Place | None = None) -> None:
        kind = self._kind
        self.items.offer(((kind, key) for key in descriptions.listed_ids(self.pending.house, kind)), current)

    def _follow_pending(self) -> None:
        self._list_items()
        self._refresh()

    def _refresh(self) -> None:
        item = self.pending.in_view = self.items.current
        if self.form and self.form.item == item and not self.form.outdated:
            self.form.refresh()
        else:
            self._show_form(item)
        self.side.refresh(item)
        self._actions.refresh()
        house = self.pending.house
        self._adopt.setVisible(not is_shipped(house.book.id) and not house.authored and house.rules.count > 0)

    def _show_form(self, item: Place | None) -> None:
        self.form = ItemForm(self.pending, item) if item else None
        if self.form is None:
            unmatched = f"No {self._kind} match." if self.items.search.text() else ""
            empty = widgets.placeholder(unmatched or _NOTHING_YET.get(self._kind, ""))
            widgets.replace_content(self._form_area, empty, self.items.search)
            return
        self.form.move_asked.connect(self._move_unit)
        widgets.replace_content(self._form_area, self.form, self._actions.hide_button)

    def _move_unit(self, faction: str) -> None:
        self._actions.move_unit(faction)
        if self.form and self.form.faction:
            self.form.faction.setFocus()

    def _may_leave(self) -> bool:
        if not self.pending.modified:
            return True
        name = self.pending.house.book.name
        if self.pending.house.authored:
            question = f"Save your changes to {name}?"
        else:
            question = f"Save your house rules for {name}?"
        wants_saving = prompts.choose(self, question, {True: "Save", False: "Discard"})
        if wants_saving is None:
            return False
        return self._save() if wants_saving else True

    def _save(self) -> bool:
        if self.form and (faulty := self.form.faulty_field()):
            self._form_area.ensureWidgetVisible(faulty)
            faulty.control.setFocus()
            return False
        return not self.pending.modified or saving.save_pending(self.pending, self._shell, self)
