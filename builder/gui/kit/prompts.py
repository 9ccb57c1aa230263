"""Message boxes and file dialogs.

PySide builds a class when it is first named, so those that the start page does without are named where they are used.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from PySide6 import QtCore, QtGui, QtWidgets
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QToolButton, QWidget

from builder.gui.kit.widgets import literal, set_role
from builder.gui.look import theme
from builder.model.errors import SortieError
from builder.storage.files import safe_file_name
from builder.workflows import settings

T = TypeVar("T")
_ARROWS = {"backButton": "left", "forwardButton": "right", "toParentButton": "up"}


def tell(parent: QWidget | None, text: str, problem: bool = True) -> None:
    box = _box(parent, text, theme.severity_icon("warning") if problem else theme.icon("info", theme.colours().accent))
    set_role(box.addButton(QtWidgets.QMessageBox.StandardButton.Ok), "primary")
    box.exec()
    box.deleteLater()


def choose(parent: QWidget | None, question: str, answers: Mapping[T, str]) -> T | None:
    """The value whose wording was clicked, the first being the default; None for Cancel, which is always offered."""
    box = _box(parent, question, theme.icon("help", theme.colours().accent))
    buttons = [box.addButton(literal(words), QtWidgets.QMessageBox.ButtonRole.AcceptRole) for words in answers.values()]
    box.setEscapeButton(box.addButton("Cancel", QtWidgets.QMessageBox.ButtonRole.RejectRole))
    box.setDefaultButton(buttons[0])
    set_role(buttons[0], "primary")
    box.exec()
    box.deleteLater()
    return next((value for value, button in zip(answers, buttons, strict=True) if button is box.clickedButton()), None)


def confirm(parent: QWidget | None, question: str, action: str) -> bool:
    """Whether the player clicked `action` and not Cancel."""
    return choose(parent, question, {True: action}) is not None


@contextmanager
def reporting(parent: QWidget | None) -> Iterator[None]:
    """Shows a SortieError to the player, and carries on."""
    try:
        yield
    except SortieError as error:
        tell(parent, sentence(error))


def sentence(words: SortieError | str) -> str:
    """A message with a capital, unless it starts with a file's name, and a full stop."""
    text = str(words)
    if not (isinstance(words, SortieError) and words.file):
        text = text[:1].upper() + text[1:]
    return text if text.endswith((".", "?", "…")) else f"{text}."


def file_to_open(parent: QWidget, title: str, kinds: str) -> Path | None:
    """Asks for a file. `kinds` is a Qt name filter, such as `Pictures (*.png *.jpg)`."""
    dialog = QtWidgets.QFileDialog(parent, title, str(_folder()), f"{kinds};;All files (*)")
    dialog.setFileMode(QtWidgets.QFileDialog.FileMode.ExistingFile)
    return _chosen(dialog)


def files_to_open(parent: QWidget, title: str, kinds: str) -> list[Path]:
    """Asks for any number of files."""
    dialog = QtWidgets.QFileDialog(parent, title, str(_folder()), f"{kinds};;All files (*)")
    dialog.setFileMode(QtWidgets.QFileDialog.FileMode.ExistingFiles)
    return _all_chosen(dialog)


def file_to_save(parent: QWidget, title: str, name: str, suffix: str, kind: str) -> Path | None:
    """Asks where to save. `name` may be any text. `suffix` has its dot, and `kind` says what such a file is."""
    dialog = QtWidgets.QFileDialog(parent, title, str(_folder()), f"{kind} (*{suffix})")
    dialog.setAcceptMode(QtWidgets.QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suffix)
    dialog.selectFile(safe_file_name(name) + suffix)
    path = _chosen(dialog)
    if path is None or path.suffix.lower() == suffix:
        return path
    path = path.with_name(path.name + suffix)  # a name such as "Mk. 2" only seems to have a suffix
    return None if path.exists() and not confirm(parent, f"Replace {path.name}?", "Replace") else path


def folder_to_fill(parent: QWidget, title: str) -> Path | None:
    dialog = QtWidgets.QFileDialog(parent, title, str(_folder()))
    dialog.setFileMode(QtWidgets.QFileDialog.FileMode.Directory)
    return _chosen(dialog)


def files_in(handed: QtCore.QMimeData) -> list[Path]:
    """The files that were dropped, or copied in a file manager."""
    return [Path(url.toLocalFile()) for url in handed.urls() if url.isLocalFile()]


def show_folder(parent: QWidget, folder: Path) -> None:
    if not QtGui.QDesktopServices.openUrl(QtCore.QUrl.fromLocalFile(folder.absolute())):
        tell(parent, f"The folder is {folder.absolute()}", problem=False)


def _box(parent: QWidget | None, text: str, icon: QIcon) -> QtWidgets.QMessageBox:
    box = QtWidgets.QMessageBox(QtWidgets.QMessageBox.Icon.NoIcon, "Sortie", "", parent=parent)
    box.setIconPixmap(icon.pixmap(QSize(30, 30), 2))
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(text)
    return box


def _folder() -> Path:
    documents = QtCore.QStandardPaths.writableLocation(QtCore.QStandardPaths.StandardLocation.DocumentsLocation)
    candidates = (settings.recall("folder", str, ""), documents)
    return next((Path(each) for each in candidates if each and Path(each).is_dir()), Path.home())


def _chosen(dialog: QtWidgets.QFileDialog) -> Path | None:
    return next(iter(_all_chosen(dialog)), None)


def _all_chosen(dialog: QtWidgets.QFileDialog) -> list[Path]:
    for arrow in dialog.findChildren(QToolButton):  # those of Qt's own dialog are black in any scheme
        if icon := _ARROWS.get(arrow.objectName()):
            arrow.setIcon(theme.icon(icon))
    paths = [Path(name) for name in dialog.selectedFiles()] if dialog.exec() else []
    dialog.deleteLater()
    if paths:
        settings.remember("folder", str(paths[0].parent))
    return paths
