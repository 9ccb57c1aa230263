"""Every way of handing an army over, each with a preview."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QCheckBox, QListWidgetItem, QWidget

from builder.exports.lists.labels import verdict_text
from builder.gui.document import Document
from builder.gui.kit import prompts
from builder.gui.kit.dialogs import Dialog, footer, heading, make_default
from builder.gui.kit.item_views import choice_list
from builder.gui.kit.widgets import button, column, combo, fill, holding, label, named, row, select
from builder.gui.look import theme
from builder.gui.sharing.previews import Preview
from builder.gui.sharing.qr_view import png_bytes, qr_image
from builder.model.errors import SortieError
from builder.storage.files import same_file, write_bytes
from builder.workflows import settings
from builder.workflows.sharing.exporting import (
    LIST_KINDS,
    PLAIN,
    STATS,
    STYLED_KINDS,
    TOURNAMENT,
    export_bytes,
    export_text,
    left_out,
    qr_matrix,
    reads_back,
)

_SETTINGS_KEY = "share"
_QR = "png"
_OTHER_BUILDERS = "rosz"
_SHORT = "short"


class _Way(NamedTuple):
    title: str
    audience: str
    icon: str
    hint: str


_WAYS = {
    "txt": _Way("Text", "For chat and e-mail", "copy", "Anyone can read it, and Sortie opens the full list again."),
    "md": _Way("Markdown", "For forums", "edit", "The same list, with headings and bullets where Markdown is shown."),
    _QR: _Way("QR code", "For a phone across the table", "qr", "Any camera shows the list. No network is needed."),
    "html": _Way(
        "Web page",
        "Every card, on a phone",
        "globe",
        "One file that works offline. A browser shows it in your cards' look, with photos and boxes to tick.",
    ),
    "csv": _Way("Spreadsheet", "One row for each entry", "table", "A CSV file, which Sortie opens again."),
    "sortie": _Way(
        "Sortie roster",
        "For another Sortie",
        "share",
        "It holds every stat, so it opens and prints even where the game is not installed.",
    ),
    _OTHER_BUILDERS: _Way(
        "BattleScribe roster",
        "Also for New Recruit",
        "share",
        "A .rosz file, which those builders open with their own data for this game. It holds this list.",
    ),
}


class _Style(NamedTuple):
    title: str
    hint: str = ""


_STYLES = {
    PLAIN: _Style("Full list"),
    _SHORT: _Style("Short list", "Only counts, names and prices."),
    TOURNAMENT: _Style("For a tournament", "It has the header that organisers ask for. Sortie opens it again."),
    STATS: _Style(
        "With stats and rules", "Each unit's stats, weapons and rules follow the list. Sortie opens it again."
    ),
}


@dataclass(frozen=True)
class _Remembered:
    """What the dialog keeps for next time. Notes, and a style that says more, are asked for each time."""

    kind: str = "txt"
    short: bool = False


class ShareDialog(Dialog):
    def __init__(self, parent: QWidget, document: Document) -> None:
        super().__init__(parent, "Share")
        army, engine = document.army, document.engine
        self._army, self._engine, self._own_file = army, engine, document.file
        self._kinds = [kind for kind in _WAYS if kind != _OTHER_BUILDERS or engine.other_builders]
        last = settings.recall(_SETTINGS_KEY, _Remembered, _Remembered())

        self._ways = choice_list("Share as")
        self._ways.setFixedWidth(245)
        self._ways.setIconSize(QSize(22, 22))
        self._ways.setStyleSheet("QListView::item { padding-left: 10px; }")
        for kind in self._kinds:
            self._add_way(_WAYS[kind])
        self._ways.setCurrentRow(self._kinds.index(last.kind) if last.kind in self._kinds else 0)
        self._style = combo("Style")
        self._wanted_style = _SHORT if last.short else PLAIN
        """It outlasts a look at a form that has no such style."""
        self._notes = named(QCheckBox("Include my private &notes"), "Include my private notes")
        self._notes.setEnabled(army.without_notes() != army)

        self._preview = Preview()
        self._hint = label(role="muted", wrap=True)
        self._lost = named(label(role="warning", wrap=True), "Left out")
        self._outcome = named(label(role="good", wrap=True), "Outcome")
        self._copy = button("Copy", self._copy_out, "copy")
        self._save = button("Save…", self._save_out, "save")
        buttons = footer(button("Close", self.reject), self._save, self._copy, aside=self._outcome)
        choices = column(self._ways, self._style, self._notes)
        body = row(choices, column(self._preview, self._hint, self._lost), spacing=14, grow=1)
        title = heading(army.banner, f"Share {army.title}", f"{army.game_name} · {army.total_text}")
        verdict = named(label(verdict_text(army.verdict), "warning" if army.legal else "error", wrap=True), "Verdict")
        self.stack(title, verdict, body, buttons, grow=2)
        verdict.setVisible(bool(verdict.text()))
        self.fit(900, 640)

        self._ways.currentRowChanged.connect(self._show)
        self._style.activated.connect(self._take_style)
        self._notes.toggled.connect(self._show)
        self.finished.connect(self._remember)
        self._show()
        self._ways.setFocus()

    def _add_way(self, way: _Way) -> None:
        item = QListWidgetItem(theme.icon(way.icon), "", self._ways)
        item.setData(Qt.ItemDataRole.AccessibleTextRole, f"{way.title}: {way.audience}")
        caption = holding(column(label(way.title, "heading"), label(way.audience, "muted"), spacing=0, margin=6))
        caption.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        item.setSizeHint(QSize(0, caption.sizeHint().height() + 4))
        self._ways.setItemWidget(item, caption)

    @property
    def _kind(self) -> str:
        return self._kinds[self._ways.currentRow()]

    @property
    def _is_full(self) -> bool:
        return bool(self._style.currentData() != _SHORT)

    @property
    def _options(self) -> dict[str, Any]:
        return {"engine": self._engine, "full": self._is_full, "notes": self._notes.isChecked()}

    @property
    def _list_style(self) -> str:
        return str(self._style.currentData()) if self._is_full else PLAIN

    def _text(self) -> str:
        return export_text(self._army, self._kind, style=self._list_style, **self._options)

    def _code(self) -> list[list[bool]]:
        return qr_matrix(self._army, **self._options)

    def _take_style(self) -> None:
        self._wanted_style = self._style.currentData()
        self._show()

    def _show(self) -> None:
        kind, ready = self._kind, True
        is_list = kind in (*STYLED_KINDS, _QR)
        styles = _styles_of(kind)
        fill(self._style, {key: _STYLES[key].title for key in styles})
        select(self._style, self._wanted_style)
        self._style.setEnabled(len(styles) > 1)
        self._hint.setText(_STYLES[self._style.currentData()].hint or _WAYS[kind].hint)
        self._hint.setVisible(kind not in LIST_KINDS or reads_back(self._army, self._engine))
        lost = left_out(self._army, "txt" if kind == _QR else kind, self._engine, self._is_full)
        self._lost.setText("\n".join(lost))
        self._lost.setVisible(bool(lost))
        self._outcome.clear()
        if kind == _QR:
            ready = self._show_code()
        elif kind == _OTHER_BUILDERS:
            self._preview.show_text(export_text(self._army, "txt", **self._options))
        elif kind == "html":
            self._preview.show_page(self._text())
        elif kind == "csv":
            self._preview.show_table(self._text())
        else:
            self._preview.show_text(self._text())
        self._copy.setEnabled(ready and kind not in ("html", _OTHER_BUILDERS))
        self._save.setEnabled(ready)
        make_default(self._copy if is_list else self._save, self._copy, self._save)

    def _show_code(self) -> bool:
        try:
            self._preview.show_code(self._code())
        except SortieError as error:
            advice = "The short list may fit." if self._is_full else "Share it as a web page instead."
            self._preview.show_message(f"{prompts.sentence(error.cause)}\n\n{advice}")
            return False
        return True

    def _copy_out(self) -> None:
        if self._kind == _QR:
            QGuiApplication.clipboard().setImage(qr_image(self._code()))
        else:
            QGuiApplication.clipboard().setText(self._text())
        self._outcome.setText("Copied to the clipboard.")

    def _save_out(self) -> None:
        kind, army = self._kind, self._army
        name = f"{army.title} (shared)" if kind == "sortie" else army.title  # keeps clear of the player's own file
        path = prompts.file_to_save(self, "Save to share", name, f".{kind}", _WAYS[kind].title)
        if path is None:
            return
        with prompts.reporting(self):
            if self._own_file and same_file(path, self._own_file.path):
                raise SortieError("is this army's own file; give the shared copy another name", str(path))
            write_bytes(path, self._contents())
            self._outcome.setText(f"Saved as {path.name}.")

    def _contents(self) -> bytes:
        if self._kind == _QR:
            return png_bytes(qr_image(self._code()))
        return export_bytes(self._army, self._kind, style=self._list_style, **self._options)

    def _remember(self) -> None:
        settings.remember(_SETTINGS_KEY, _Remembered(self._kind, self._wanted_style == _SHORT))


def _styles_of(kind: str) -> list[str]:
    if kind in STYLED_KINDS:
        return list(_STYLES)
    return [PLAIN, _SHORT] if kind == _QR else [PLAIN]
