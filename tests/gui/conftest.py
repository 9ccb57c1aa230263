from unittest import mock

import pytest
from PySide6.QtCore import QCoreApplication, QEvent, Qt

from builder.engines.native.resolve import resolve
from builder.gui.kit import prompts
from builder.gui.look import theme
from builder.gui.my_armies.army_list import ArmyList
from builder.gui.window.main_window import MainWindow
from builder.workflows.armies.opened import Opened
from builder.workflows.games.library import Library
from tests.armies import engine_of, roster_of, shipped
from tests.gui.driver import Driver


@pytest.fixture
def start_sortie(qtbot, qapp, home):
    """Opens a main window, as often as it is called. Whatever is unsaved at the end is let go."""
    qapp.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
    if not qapp.styleSheet():
        qapp.setStyle("Fusion")
    theme.apply(qapp, "light")
    windows = []

    def start():
        window = MainWindow(Library())
        windows.append(window)
        window.setWindowState(Qt.WindowState.WindowNoState)
        window.resize(1280, 720)
        with qtbot.waitExposed(window):
            window.show()
        driver = Driver(qtbot, window)
        driver.activate()
        qtbot.waitUntil(lambda: not window.my_armies.by_path or bool(window.findChildren(ArmyList)))
        QCoreApplication.processEvents()
        return driver

    yield start
    for window in windows:
        with mock.patch.object(prompts, "choose", return_value=False):  # which is "discard", in each such question
            window.close()
        window.my_armies.close()
        window.deleteLater()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture
def app(start_sortie):
    return start_sortie()


@pytest.fixture
def show(app):
    """Opens an army of a shipped game in the window."""

    def open_army(game_id, *unit_ids, **settings):
        game = shipped(game_id)
        return app.window.show_army(Opened(resolve(roster_of(game, *unit_ids, **settings), game), engine_of(game)))

    return open_army
