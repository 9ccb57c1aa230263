"""Lets the player say which encoding a file that is not Unicode was saved in, and see the result."""

from pathlib import PurePath

from PySide6.QtWidgets import QWidget

from builder.gui.kit.dialogs import Dialog, footer
from builder.gui.kit.encodings import ENCODINGS
from builder.gui.kit.fields import text_view
from builder.gui.kit.prompts import sentence
from builder.gui.kit.widgets import button, combo, label
from builder.model.errors import SortieError
from builder.storage.files import decoded

_MOST_LINES = 30


class EncodingDialog(Dialog):
    def __init__(self, parent: QWidget | None, data: bytes, name: str) -> None:
        super().__init__(parent, "Encoding")
        self._data = data
        self._encodings = combo("Encoding", ENCODINGS)
        self._sample = text_view("How it reads")
        self._open = button("Open army", self.accept)
        advice = f"{PurePath(name).name} is not Unicode. Choose the encoding in which these lines read rightly."
        buttons = footer(button("Cancel", self.reject), self._open)
        title = label("Which alphabet is it in?", "title")
        self.stack(title, label(advice, "muted", wrap=True), self._encodings, self._sample, buttons)
        self.fit(520, 340)
        self._encodings.currentIndexChanged.connect(self._show_sample)
        self._show_sample()
        self._encodings.setFocus()

    @property
    def encoding(self) -> str:
        return str(self._encodings.currentData())

    def _show_sample(self) -> None:
        try:
            lines = decoded(self._data, encoding=self.encoding).text.split("\n")
        except SortieError as error:
            self._sample.setPlainText(sentence(f"the file {error.cause}"))
            self._open.setEnabled(False)
        else:
            affected = [line[:200] for line in lines if not line.isascii()]
            self._sample.setPlainText("\n".join(affected[:_MOST_LINES]))
            self._open.setEnabled(True)
