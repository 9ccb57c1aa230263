"""Shows whether a list is legal, and where it differs from the player's own data."""

from collections.abc import Sequence

from PySide6.QtGui import QGuiApplication, QIcon
from PySide6.QtWidgets import QFrame, QLabel, QWidget

from builder.gui.kit import theme
from builder.gui.kit.dialogs import Dialog, footer
from builder.gui.kit.widgets import STRETCH, button, column, holding, label, row, scrolling
from builder.model.army import Army
from builder.workflows.armies.verdict import Verdict

_MOST_LINES = 60


class VerdictDialog(Dialog):
    def __init__(self, parent: QWidget | None, army: Army, verdict: Verdict, may_open: bool = False) -> None:
        super().__init__(parent, "Check this list")
        self.open_wanted = False
        errors, warnings = (
            [problem.message for problem in army.problems if problem.severity == severity]
            for severity in ("error", "warning")
        )
        error, warning, info = theme.severity_icon("error"), theme.severity_icon("warning"), theme.icon("info")
        sections = [
            ("Errors", errors, error),
            ("Errors by the book", _book_errors(verdict), warning),
            ("Warnings", warnings, warning),
            ("Differs from your data", verdict.differences, warning),
            *((title, lines, info) for title, lines in verdict.to_note.items()),
            ("From reading it", verdict.remarks, info),
        ]
        sections = [(title, lines, icon) for title, lines, icon in sections if lines]
        panels = [_panel(*section) for section in sections]
        passed = theme.icon("check", theme.colours().good)
        if not verdict.differences and verdict.checked:
            panels.append(_panel("No differences", ["Nothing that the list states differs from your data."], passed))

        self._report = "\n".join(
            [f"{army.title}: {verdict.headline}, {verdict.totals(army)}"]
            + [f"{title}:" + "".join(f"\n- {line}" for line in lines) for title, lines, _ in sections]
        )
        role, sign = ("good", passed) if army.legal else ("error", error)
        if army.legal and verdict.disputable:
            role, sign = "warning", warning
        headline = label(verdict.headline, role, wrap=True)
        headline.setFont(theme.display_font(28, bold=True))
        summary = column(
            headline,
            label(f"{verdict.totals(army)} · {army.title[:80]}", "heading", True),
            label(verdict.basis, "muted", True),
        )
        summary.setSpacing(2)
        top = row(_picture(sign, 48), summary, spacing=14)
        top.setStretch(1, 1)
        content = holding(column(*panels, STRETCH))
        self._copy = button("Copy report", self._copy_report, "copy")
        close = button("Close", self.accept)
        ways_out = [button("Open this army", self._open, "open"), close] if may_open else [close]
        buttons = footer(*ways_out, aside=self._copy)
        self.setLayout(column(top, scrolling(content, "Findings"), buttons, spacing=14, margin=16))
        content.ensurePolished()
        self.fit(620, min(max(content.heightForWidth(580), 0) + 190, 640))
        close.setFocus()

    def _open(self) -> None:
        self.open_wanted = True
        self.accept()

    def _copy_report(self) -> None:
        QGuiApplication.clipboard().setText(self._report)
        self._copy.relabel("Copied", "check")


def _book_errors(verdict: Verdict) -> list[str]:
    return [problem.message for problem in verdict.book.problems if problem.severity == "error"] if verdict.book else []


def _panel(title: str, lines: Sequence[str], icon: QIcon) -> QFrame:
    shown = [label(line, wrap=True) for line in lines[:_MOST_LINES]]
    if len(lines) > _MOST_LINES:
        shown.append(label(f"{len(lines) - _MOST_LINES} more are in the copied report.", "muted"))
    heading = row(_picture(icon, 18), label(title, "heading"), STRETCH)
    return holding(column(heading, *shown, spacing=6, margin=12), "panel")


def _picture(icon: QIcon, size: int) -> QLabel:
    picture = label()
    picture.setPixmap(icon.pixmap(60, 60))
    picture.setScaledContents(True)
    picture.setFixedSize(size, size)
    return picture
