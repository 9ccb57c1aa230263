"""A player who prints Marines through both dialogs. Qt reads CUPS_SERVER once, so this runs as its own process."""

import argparse

from PySide6.QtCore import QTimer
from PySide6.QtPrintSupport import QPrintDialog
from PySide6.QtWidgets import QApplication, QCheckBox, QLineEdit, QMessageBox, QProgressDialog, QRadioButton, QWidget

from builder.gui.printing.dialog import PrintDialog
from builder.gui.printing.other_armies import OtherArmies
from builder.workflows.games.library import Library
from tests.armies import army_of, engine_of, shipped
from tests.gui.driver import choose, click, find


def cancel_at(page):
    def look():
        if isinstance(box := QApplication.activeModalWidget(), QProgressDialog) and box.value() >= page:
            box.cancel()
            box.reject()

    timer = QTimer(interval=5)
    timer.timeout.connect(look)
    timer.start()
    return timer


def answer(wishes):
    front = QApplication.activeModalWidget()
    if isinstance(front, QPrintDialog):
        front.findChild(QCheckBox, "reverse").setChecked(wishes.reverse)
        if wishes.pages:
            front.findChild(QRadioButton, "pagesRadioButton").setChecked(True)
            front.findChild(QLineEdit, "pagesLineEdit").setText(wishes.pages)
        QTimer.singleShot(0, front.accept)  # printing starts inside accept(), and this timer must be free to answer it
    elif isinstance(front, QMessageBox):
        front.defaultButton().click()


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--models", type=int, default=9)
    parser.add_argument("--paper", default="A4")
    parser.add_argument("--bleed", type=float, default=0)
    parser.add_argument("--offset", type=float, nargs=2)
    parser.add_argument("--cancel-at", type=int)
    parser.add_argument("--reverse", action="store_true")
    parser.add_argument("--pages")
    wishes = parser.parse_args()

    application, parent = QApplication([]), QWidget()
    parent.resize(1280, 720)
    army = army_of("starcraft", *["terran/marine"] * wishes.models)
    dialog = PrintDialog(parent, army, engine_of(shipped("starcraft")), OtherArmies([], Library()))
    dialog.show()
    for part in ("Counters", "Roster sheet", "Quick reference"):
        find(dialog, part).setChecked(False)
    click(find(dialog, "More options"))
    find(dialog, "Bleed").setValue(wishes.bleed)
    if wishes.offset:
        choose(find(dialog, "Backs"), "Two-sided, flip on long")
        for name, value in zip(("Offset X", "Offset Y"), wishes.offset, strict=True):
            find(dialog, name).setValue(value)
    choose(find(dialog, "Paper"), wishes.paper)
    while dialog.pdf is None:
        application.processEvents()
    timers = [QTimer(interval=50)]
    timers[0].timeout.connect(lambda: answer(wishes))
    timers[0].start()
    if wishes.cancel_at:
        timers.append(cancel_at(wishes.cancel_at))
    click(find(dialog, "Print"))
    assert bool(dialog.result()) == (wishes.cancel_at is None)


if __name__ == "__main__":
    main()
