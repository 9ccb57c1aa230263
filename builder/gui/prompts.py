"""Message boxes and file dialogs."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from builder.formats.files import safe_file_name
from builder.gui.widgets import literal
from builder.model.errors import SortieError
from builder.workflows import settings

CANCEL = "Cancel"


def tell(parent: QWidget | None, text: str, problem: bool = True) -> None:
    box = _box(parent, text, QMessageBox.Icon.Warning if problem else QMessageBox.Icon.Information)
    box.exec()
    box.deleteLater()


def ask(parent: QWidget | None, question: str, *answers: str) -> str:
    """One of the answers, the first being the default; or CANCEL, which is always offered."""
    box = _box(parent, question, QMessageBox.Icon.Question)
    buttons = [box.addButton(literal(answer), QMessageBox.ButtonRole.AcceptRole) for answer in answers]
    box.setEscapeButton(box.addButton(CANCEL, QMessageBox.ButtonRole.RejectRole))
    box.setDefaultButton(buttons[0])
    box.exec()
    box.deleteLater()
    return next((answer for answer, each in zip(answers, buttons, strict=True) if each is box.clickedButton()), CANCEL)


@contextmanager
def reporting(parent: QWidget | None) -> Iterator[None]:
    """Shows a SortieError to the player, and carries on."""
    try:
        yield
    except SortieError as error:
        message = str(error)
        tell(parent, message if error.file else message[:1].upper() + message[1:])


def file_to_open(parent: QWidget, title: str, kinds: str) -> Path | None:
    """`kinds` is a Qt name filter, such as `Pictures (*.png *.jpg)`."""
    dialog = QFileDialog(parent, title, str(_folder()), f"{kinds};;All files (*)")
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    return _chosen(dialog)


def file_to_save(parent: QWidget, title: str, name: str, suffix: str, kind: str) -> Path | None:
    """`name` may be any text. `suffix` has its dot, and `kind` says what such a file is."""
    dialog = QFileDialog(parent, title, str(_folder()), f"{kind} (*{suffix})")
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suffix)
    dialog.selectFile(safe_file_name(name) + suffix)
    path = _chosen(dialog)
    if path is None or path.suffix.lower() == suffix:
        return path
    path = path.with_name(path.name + suffix)  # a name such as "Mk. 2" only seems to have a suffix
    return None if path.exists() and ask(parent, f"Replace {path.name}?", "Replace") == CANCEL else path


def folder_to_fill(parent: QWidget, title: str) -> Path | None:
    dialog = QFileDialog(parent, title, str(_folder()))
    dialog.setFileMode(QFileDialog.FileMode.Directory)
    return _chosen(dialog)


def _box(parent: QWidget | None, text: str, icon: QMessageBox.Icon) -> QMessageBox:
    box = QMessageBox(icon, "Sortie", "", parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(text)
    return box


def _folder() -> Path:
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    candidates = (settings.recall("folder", str, ""), documents)
    return next((Path(each) for each in candidates if each and Path(each).is_dir()), Path.home())


def _chosen(dialog: QFileDialog) -> Path | None:
    path = Path(dialog.selectedFiles()[0]) if dialog.exec() else None
    dialog.deleteLater()
    if path:
        settings.remember("folder", str(path.parent))
    return path
