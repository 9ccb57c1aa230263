"""Duplicates an army in My armies so many times, in a process of its own whose memory the benchmark measures."""

import gc
import os
import shutil
import sys
import tempfile
import time
from pathlib import Path

from PySide6.QtWidgets import QApplication

from builder.gui.look import theme
from builder.gui.my_armies.managing import duplicate_armies
from builder.gui.window.main_window import MainWindow
from builder.workflows.games.library import Library
from builder.workflows.home import home
from builder.workflows.my_armies.summary import armies_folder


def main(army, times):
    gc.set_threshold(200_000)  # as the program does
    games = home() / "battlescribe"
    with tempfile.TemporaryDirectory() as folder:
        os.environ["SORTIE_HOME"] = folder
        shutil.copytree(games, home() / "battlescribe")
        armies_folder().mkdir()
        shutil.copy(army, armies_folder())
        theme.apply(QApplication([]))
        window = MainWindow(Library())
        window.show()
        window.my_armies.look_again()
        (original,) = _surveyed(window)
        for _ in range(times):
            duplicate_armies(window, original)
            armies = _surveyed(window)
        assert [bool(each.game_stamp) for each in armies if each.state == "read"] == [True] * (times + 1)
        window.close()


def _surveyed(window):
    while window.my_armies.busy:
        QApplication.processEvents()
        time.sleep(0.02)
    return list(window.my_armies.by_path.values())


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]))
