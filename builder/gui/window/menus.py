"""The menus and the tool bar."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Literal, NamedTuple, Protocol

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QActionGroup, QKeySequence, QUndoGroup
from PySide6.QtWidgets import QMainWindow, QMenu, QToolBar

from builder.gui import features
from builder.gui.kit.widgets import literal, start_typing
from builder.gui.look import theme
from builder.gui.shell import Shell
from builder.model.errors import SortieError
from builder.workflows import settings

if TYPE_CHECKING:
    from builder.gui.army.view import ArmyView
    from builder.gui.document import Document

SCHEME_KEY = "scheme"
_TOOLS = (("new", "open", "save"), ("undo", "redo"), ("print", "share"), ("wand", "odds", "play"))
Need = Literal["", "army", "editing", "guessed encoding", "odds", "rulebook"]
"""Nothing, any open army, one that can be edited, one whose file's encoding was a guess, one whose game has odds, or
no army in front whose game cannot have house rules."""


class Command(NamedTuple):
    """A menu item, where None stands for a separator. A SortieError that `run` raises is shown to the player."""

    label: str
    run: Callable[[Shell], object]
    icon: str = ""
    shortcut: str = ""
    needs: Need = ""


class Host(Shell, Protocol):
    """What the menus ask of the window, beyond what any feature may."""

    @property
    def view(self) -> "ArmyView": ...
    def use_scheme(self, scheme: str) -> None: ...


class Menus:
    def __init__(self, window: QMainWindow, host: Host, history: QUndoGroup) -> None:
        self._window, self._host = window, host
        self._needs: dict[QAction, Need] = {}
        self._by_icon: dict[str, QAction] = {}
        self._add_file_menu()
        self._add_edit_menu(history)
        self._add_army_menu()
        self._add_game_menu()
        self._add_schemes(self._menu("&View"))
        self._menu(
            "&Help",
            Command("&Manual", features.show_manual, "help", "F1"),
            Command("&About Sortie", features.about, "info"),
        )
        window.addToolBar(self._tool_bar())

    def enable(self, document: "Document | None") -> None:
        """What only waits for an army is grey. What cannot work for the army in front is absent."""
        absent: dict[Need, bool] = {
            "guessed encoding": document is None or document.opened.guessed_from is None,
            "odds": document is not None and not document.has_odds,
            # An army may be read-only because its house rules are damaged, which their editor puts right.
            "rulebook": document is not None and document.editable and document.engine.book is None,
        }
        idle: dict[Need, bool] = {
            "army": document is None,
            "odds": document is None,
            "editing": document is None or not document.editable,
        }
        for action, need in self._needs.items():
            action.setVisible(not absent.get(need))
            action.setEnabled(not (absent.get(need) or idle.get(need)))

    def about_entries(self, document: "Document") -> list[QAction]:
        """The commands for the menu of an army's roster."""
        actions = [*(self._entry_edits if document.editable else []), *self._entry_printing]
        _give_icons(actions)
        return actions

    def _add_file_menu(self) -> None:
        menu = self._menu(
            "&File",
            Command("&New army", lambda shell: shell.show_start_page(), "new", "Ctrl+N"),
            Command("&Open…", features.open_dialog, "open", "Ctrl+O"),
            Command("Reopen &with encoding…", features.reopen_with_encoding, needs="guessed encoding"),
        )
        self._recent = menu.addMenu("Open &recent")
        self._recent.aboutToShow.connect(self._list_recent)
        self._fill(
            menu,
            None,
            Command("&Save", features.save, "save", "Ctrl+S", "army"),
            Command("Save &as…", features.save_as, "", "Ctrl+Shift+S", "army"),
            None,
            Command("&Print…", features.show_print_dialog, "print", "Ctrl+P", "army"),
        )
        self._entry_printing = self._fill(
            menu, Command("Print th&is card…", lambda _: _print_selection(self._host), "", "Ctrl+Alt+P", "army")
        )
        self._fill(
            menu,
            Command("&Export PDF…", features.export_pdf, "", "Ctrl+Shift+P", "army"),
            None,
            Command("S&hare…", features.share, "share", "Ctrl+E", "army"),
            Command("Copy as &text", features.copy_as_text, "copy", "Ctrl+Shift+C", "army"),
            None,
            Command("Paste ar&my", features.paste_army, shortcut="Ctrl+Shift+V"),
            Command("Chec&k a list…", features.check_list, "check", "Ctrl+K"),
            None,
            Command("&Close army", lambda shell: shell.close_army(shell.document), "close", "Ctrl+W", "army"),
            Command("&Quit", lambda _: self._window.close(), "", "Ctrl+Q"),
        )

    def _add_edit_menu(self, history: QUndoGroup) -> None:
        menu, host = self._menu("&Edit"), self._host
        for name, action, keys in (
            ("undo", history.createUndoAction(self._window), ["Ctrl+Z"]),
            ("redo", history.createRedoAction(self._window), ["Ctrl+Shift+Z", "Ctrl+Y"]),
        ):
            action.setIconText(name.capitalize())
            action.setShortcuts([QKeySequence(key) for key in keys])
            menu.addAction(action)
            self._by_icon[name] = action
        self._fill(
            menu,
            None,
            Command("&Find a unit", lambda _: host.view.focus_search(), "search", "Ctrl+F", "editing"),
            Command("&Go to the roster", lambda _: host.view.roster.list.setFocus(), "", "Ctrl+L", "army"),
            None,
        )
        self._entry_edits = self._fill(
            menu,
            Command("Cu&t", lambda _: host.view.roster.cut_selected(), "", "Ctrl+X", "editing"),
            Command("&Copy", lambda _: host.view.roster.copy_selected(), "copy", "Ctrl+C", "editing"),
            Command("P&aste", lambda _: host.view.roster.paste(), "", "Ctrl+V", "editing"),
            None,
            Command("Re&name", lambda _: host.view.rename_selected(), "edit", "F2", "editing"),
            Command("Add te&xt to its card", lambda _: host.view.write_on_card(), needs="editing"),
            Command("&Duplicate", lambda _: host.view.roster.duplicate_selected(), "duplicate", "Ctrl+D", "editing"),
            Command("Rep&lace with…", lambda _: host.view.roster.replace_selected(), "", "Ctrl+R", "editing"),
            Command("Put under a &heading…", lambda _: host.view.roster.head_selected(), "", "Ctrl+G", "editing"),
            Command("Re&move", lambda _: host.view.roster.remove_selected(), "remove", "Delete", "editing"),
            Command("Move u&p", lambda _: host.view.roster.move_selected(-1), "up", "Alt+Up", "editing"),
            Command("Move do&wn", lambda _: host.view.roster.move_selected(1), "down", "Alt+Down", "editing"),
        )

    def _add_army_menu(self) -> None:
        host = self._host
        self._menu(
            "&Army",
            Command("&Name the army", lambda _: start_typing(host.view.header.name), "", "Shift+F2", "editing"),
            Command("Army &settings…", lambda _: host.view.edit_settings(), "settings", "Ctrl+,", "editing"),
            None,
            Command("&Finish my army…", features.finish_army, "wand", "Ctrl+J", "editing"),
            Command("My &collection…", features.edit_collection, "collection"),
            Command("&Odds…", features.show_odds, "odds", needs="odds"),
            None,
            Command("&Design the cards…", features.design_cards, "edit", needs="army"),
            Command("Unit &photos…", features.edit_unit_photos, "photo", needs="army"),
            None,
            Command("&Table mode…", features.start_game, "play", "Ctrl+T", "army"),
            Command("&Resume game…", features.resume),
            Command("&Games played…", features.show_games_played),
        )

    def _add_game_menu(self) -> None:
        self._menu(
            "&Game",
            Command("&House rules and units…", features.open_editor, "edit", needs="rulebook"),
            None,
            Command("Add a game from &BattleScribe data…", features.add_battlescribe_game, "globe"),
            Command("&New game from a spreadsheet…", features.new_game_from_spreadsheet, "table"),
            Command("Start from a &sample workbook…", features.start_from_sample, "table"),
            Command("&Install a game or house rules…", features.install_file, "add"),
            Command("&Export a game…", features.export_game, "share"),
            Command("Re&move a game…", features.remove_a_game, "remove"),
            None,
            Command("&Reload games", features.reload_games, "revert", "F5"),
            Command("&Open my Sortie folder", features.open_own_folder, "open"),
        )

    def _menu(self, title: str, *commands: Command | None) -> QMenu:
        menu = self._window.menuBar().addMenu(title)
        menu.aboutToShow.connect(lambda: _give_icons(menu.actions()))
        self._fill(menu, *commands)
        return menu

    def _fill(self, menu: QMenu, *commands: Command | None) -> list[QAction]:
        earlier = len(menu.actions())
        for command in commands:
            if command is None:
                menu.addSeparator()
                continue
            action = menu.addAction(command.label)
            action.setShortcut(QKeySequence(command.shortcut))
            action.triggered.connect(partial(self._run, command.run))
            self._needs[action] = command.needs
            action.setData(command.icon)
            self._by_icon.setdefault(command.icon, action)
        return menu.actions()[earlier:]

    def _run(self, command: Callable[[Shell], object]) -> None:
        """Takes no further argument, or Qt would pass on whether the action is checked."""
        self._host.run(command)

    def _add_schemes(self, menu: QMenu) -> None:
        group = QActionGroup(menu)
        for scheme, text in (("system", "Follow the &system"), ("light", "&Light"), ("dark", "&Dark")):
            action = group.addAction(menu.addAction(text))
            action.setCheckable(True)
            action.setChecked(scheme == settings.recall(SCHEME_KEY, str, "system"))
            action.triggered.connect(partial(self._host.use_scheme, scheme))

    def _tool_bar(self) -> QToolBar:
        bar = QToolBar("Tools")
        bar.setAccessibleName("Tools")
        bar.setMovable(False)
        bar.setIconSize(QSize(20, 20))
        bar.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        bar.toggleViewAction().setVisible(False)
        for number, group in enumerate(_TOOLS):
            if number:
                bar.addSeparator()
            for name in group:
                action = self._by_icon[name]
                action.setIcon(theme.icon(name))
                action.setIconText(action.iconText().rstrip("…"))
                if not action.shortcut().isEmpty():
                    keys = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
                    action.setToolTip(f"{action.iconText()} ({keys})")
                bar.addAction(action)
                bar.widgetForAction(action).setAccessibleName(action.iconText())
        return bar

    def _list_recent(self) -> None:
        self._recent.clear()
        for path in settings.recent_files():
            action = self._recent.addAction(literal(str(path)))
            action.triggered.connect(partial(self._run, partial(features.open_files, paths=[path])))
        if self._recent.isEmpty():
            self._recent.addAction("Nothing yet").setEnabled(False)


def _give_icons(actions: list[QAction]) -> None:
    """Draws their icons. To draw them all with the menus would hold up the start."""
    for action in actions:
        if action.data():
            action.setIcon(theme.icon(action.data()))


def _print_selection(host: Host) -> None:
    tags = host.view.roster.list.selected_tags()
    if not tags:
        raise SortieError("select the entries whose cards you want to print")
    features.show_print_dialog(host, tags)
