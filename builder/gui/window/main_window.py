"""The window: a start page, and a tab for each open army."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QByteArray, QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QUndoGroup, QUndoStack
from PySide6.QtWidgets import QApplication, QMainWindow, QTabBar, QTabWidget, QWidget

from builder.gui import features
from builder.gui.army_summaries import ArmySummaries
from builder.gui.files.autosave import Autosave
from builder.gui.kit import prompts
from builder.gui.kit.notice_bar import NoticeBar
from builder.gui.kit.widgets import (
    button,
    column,
    holding,
    icon_button,
    literal,
    named,
    set_role,
    size_or_maximise,
    tip,
)
from builder.gui.look import theme
from builder.gui.start.page import StartPage
from builder.gui.window.menus import SCHEME_KEY, Menus
from builder.model.wording import plural
from builder.workflows import settings
from builder.workflows.armies.unsaved import discard_unsaved
from builder.workflows.games.library import Library

if TYPE_CHECKING:
    from builder.gui.army.view import ArmyView
    from builder.gui.document import Document
    from builder.workflows.armies.opened import Opened

_FIRST_SIZE = QSize(1360, 800)
_LONGEST_TAB = 28


class MainWindow(QMainWindow):
    """The tabs and the menus. It is also the Shell that features are handed."""

    def __init__(self, library: Library) -> None:
        super().__init__()
        self.library = library
        self.autosave = Autosave(self)
        self.my_armies = ArmySummaries(self)
        self._history = QUndoGroup(self)
        self._history.addStack(self.my_armies.history)
        self._no_history = QUndoStack(self)
        self._menus = Menus(self, self, self._history)
        self.start_page = StartPage(self)
        self.tabs = named(QTabWidget(), "Open armies")
        named(self.tabs.tabBar(), "Open armies")
        self.tabs.addTab(self.start_page, theme.icon("home"), "Start")
        restore = button("Restore", self._restore_unsaved, role="primary")
        self.recovery = NoticeBar(button("Discard", self._discard_unsaved), restore)
        self.setCentralWidget(holding(column(self.recovery, self.tabs, spacing=0)))
        self.setAcceptDrops(True)
        self.statusBar().setSizeGripEnabled(False)  # it is always there, so that a message moves nothing

        self.tabs.currentChanged.connect(self._follow_tab)
        self.autosave.failed.connect(self.say)
        self._left_behind = self.autosave.left_behind()
        if self._left_behind:
            stopped = plural(
                len(self._left_behind),
                "Sortie stopped before it could save {n} army. The work was kept.",
                "Sortie stopped before it could save {n} armies. The work was kept.",
            )
            self.recovery.show_lines([stopped])
        self._place_on_screen()
        self._show_state()
        if self._left_behind:
            restore.setFocus()
        else:
            self.start_page.take_focus()

    @property
    def widget(self) -> QWidget:
        return self

    @property
    def view(self) -> ArmyView:
        return self._views()[self.tabs.currentIndex() - 1]

    @property
    def document(self) -> Document:
        return self.view.document

    def documents(self) -> list[Document]:
        """The open armies. The army in front comes first."""
        views = sorted(self._views(), key=lambda view: view is not self.tabs.currentWidget())
        return [view.document for view in views]

    def show_army(self, opened: Opened) -> Document:
        from builder.gui.document import Document

        document = Document(opened, self)
        self._history.addStack(document.history)
        document.changed.connect(self._show_state)
        document.look_changed.connect(self.refresh, Qt.ConnectionType.QueuedConnection)
        document.changed.connect(lambda: self.autosave.note_change(document))
        document.history.cleanChanged.connect(self._show_state)
        self._add_view(document, self.tabs.count())
        self.bring_forward(document)
        return document

    def bring_forward(self, document: Document) -> None:
        view = next(view for view in self._views() if view.document is document)
        self.tabs.setCurrentWidget(view)
        view.take_focus()
        self._show_state()

    def reload_games(self) -> None:
        self.library.reload()
        self.start_page.reload()  # it takes the stamps, which must come before any game is read
        features.carry_open_armies_over(self)
        for view in self._views():
            if view.editable != view.document.editable:
                place, current = self.tabs.indexOf(view), self.tabs.currentIndex()
                self._add_view(view.document, place + 1)
                self._remove_view(view)
                self.tabs.setCurrentIndex(current)
        self.refresh()

    def refresh(self) -> None:
        self.start_page.reload()
        for view in self._views():
            view.reload()
        self._show_state()

    def say(self, message: str) -> None:
        self.statusBar().showMessage(message, 6000)

    def run(self, command: Callable[..., object], *arguments: object) -> None:
        with prompts.reporting(self):
            command(self, *arguments)

    def show_start_page(self) -> None:
        self.tabs.setCurrentIndex(0)
        self.start_page.take_focus()

    def close_army(self, document: Document) -> bool:
        if not features.may_close(self, document):
            return False
        self.autosave.forget(document)
        self._remove_view(next(view for view in self._views() if view.document is document))
        self._history.removeStack(document.history)
        document.history.cleanChanged.disconnect(self._show_state)
        document.deleteLater()
        return True

    def use_scheme(self, scheme: str) -> None:
        settings.remember(SCHEME_KEY, scheme)
        self.follow_scheme()

    def follow_scheme(self) -> None:
        theme.apply(cast(QApplication, QApplication.instance()), settings.recall(SCHEME_KEY, str, "system"))
        self.refresh()

    def closeEvent(self, event: QCloseEvent) -> None:
        """Asks about unsaved work. No army closes until every one may, so Cancel leaves everything as it was."""
        may_close = all(features.may_close(self, document) for document in self.documents())
        if not (may_close and self._close_other_windows()):
            event.ignore()
            return
        for document in self.documents():
            document.history.setClean()
            self.autosave.forget(document)
        self.autosave.close()
        self.my_armies.close()
        settings.remember("geometry", self.saveGeometry().toHex().toStdString())

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls() or event.mimeData().hasText():
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        paths, text = prompts.files_in(event.mimeData()), event.mimeData().text()
        event.acceptProposedAction()
        # Later, or a question about what was dropped would hold up the program that it was dragged from.
        QTimer.singleShot(0, self, lambda: self.run(features.open_handed, paths, text, "The dropped text"))

    def _close_other_windows(self) -> bool:
        """Closes the windows that this one owns, which would else vanish without asking about their unsaved work."""
        others = [child for child in self.findChildren(QWidget) if child.isWindow()]
        return all(other.close() for other in reversed(others) if other.isVisible())

    def _place_on_screen(self) -> None:
        if not self.restoreGeometry(QByteArray.fromHex(settings.recall("geometry", str, "").encode())):
            size_or_maximise(self, _FIRST_SIZE)

    def _views(self) -> list[ArmyView]:
        return [cast("ArmyView", self.tabs.widget(index)) for index in range(1, self.tabs.count())]

    def _add_view(self, document: Document, place: int) -> None:
        from builder.gui.army.view import ArmyView  # it brings in the PDF libraries, which the start page does without

        view = ArmyView(document, self)
        view.roster.list.addActions(self._menus.about_entries(document))
        self.tabs.insertTab(place, view, "")
        close = icon_button("close", "Close this army", lambda: self.close_army(document))
        set_role(close, "close")
        close.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        close.setFixedSize(24, 16)
        close.setIconSize(QSize(12, 12))
        self.tabs.tabBar().setTabButton(place, QTabBar.ButtonPosition.RightSide, close)

    def _remove_view(self, view: ArmyView) -> None:
        view.detach()
        self.tabs.removeTab(self.tabs.indexOf(view))
        view.deleteLater()

    def _follow_tab(self, index: int) -> None:
        if index == 0:
            self.start_page.reload()
            if not self.tabs.tabBar().hasFocus():
                self.start_page.take_focus()
        self._show_state()

    def _show_state(self) -> None:
        document = self.document if self.tabs.currentIndex() > 0 else None
        if document is None:
            self._history.setActiveStack(self.my_armies.history)
        else:
            self._history.setActiveStack(document.history if document.editable else self._no_history)
        self._menus.enable(document)
        title = document.army.title.replace("[*]", "[*][*]") if document else ""
        self.setWindowTitle(f"{title}[*] – Sortie" if document else "Sortie[*]")
        self.setWindowModified(document is not None and document.modified)
        for index, view in enumerate(self._views(), 1):
            self._label_tab(index, view)

    def _label_tab(self, index: int, view: ArmyView) -> None:
        """Sets a tab's label, but only if it has changed, since Qt then measures every tab again."""
        document, army = view.document, view.document.army
        name = army.title if len(army.title) <= _LONGEST_TAB else f"{army.title[: _LONGEST_TAB - 1]}…"
        text = literal(f"{name} •" if document.modified else name)
        where = tip(str(document.file.path) if document.file else "Not saved yet")
        if (text, where, army.banner) != view.tab_label:
            view.tab_label = (text, where, army.banner)
            self.tabs.setTabText(index, text)
            self.tabs.setTabIcon(index, theme.badge_icon("emblems", army.banner.emblem, army.banner.colour, 18))
            self.tabs.setTabToolTip(index, where)

    def _restore_unsaved(self) -> None:
        """Reopens what a crash left behind. A file goes only once its army is safe under this window's care."""
        self.recovery.hide()
        for path in self._left_behind:
            with prompts.reporting(self):
                features.restore(self, path)
                if self.autosave.flush():
                    discard_unsaved(path)

    def _discard_unsaved(self) -> None:
        question = plural(
            len(self._left_behind), "Delete {n} unsaved list for good?", "Delete {n} unsaved lists for good?"
        )
        if prompts.confirm(self, question, "Delete"):
            self.recovery.hide()
            for path in self._left_behind:
                discard_unsaved(path)
