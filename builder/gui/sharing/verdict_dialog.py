"""Shows whether a list is legal, and where it differs from the player's own data."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtGui import QGuiApplication, QIcon
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QWidget

from builder.gui.kit.dialogs import Dialog, footer
from builder.gui.kit.widgets import STRETCH, button, column, holding, label, picture, row, scrolling
from builder.gui.look import theme
from builder.model.army import Army, Severity
from builder.model.wording import plural
from builder.workflows.sharing.report import Report

_MOST_LINES = 60


class _Section(NamedTuple):
    title: str
    lines: Sequence[str]
    icon: QIcon


class VerdictDialog(Dialog):
    def __init__(self, parent: QWidget | None, army: Army, report: Report, may_open: bool = False) -> None:
        super().__init__(parent, "Check this list")
        self.open_wanted = False
        sections = _sections(army, report)
        self._text = _as_text(army, report, sections)
        panels = [_panel(section) for section in sections]
        if not report.differences and report.checked:
            same = ["Nothing that the list states differs from your data."]
            panels.append(_panel(_Section("No differences", same, theme.icon("check", theme.colours().good))))
        content = holding(column(*panels, STRETCH))
        self._copy = button("Copy report", self._copy_report, "copy")
        close = button("Close", self.accept)
        ways_out = [button("Open this army", self._open, "open"), close] if may_open else [close]
        buttons = footer(*ways_out, aside=self._copy)
        self.stack(_summary(army, report), scrolling(content, "Findings"), buttons)
        content.ensurePolished()
        self.fit(620, min(max(content.heightForWidth(580), 0) + 190, 640))
        close.setFocus()

    def _open(self) -> None:
        self.open_wanted = True
        self.accept()

    def _copy_report(self) -> None:
        QGuiApplication.clipboard().setText(self._text)
        self._copy.relabel("Copied", "check")


def _sections(army: Army, report: Report) -> list[_Section]:
    error, warning, info = theme.severity_icon("error"), theme.severity_icon("warning"), theme.icon("info")
    unchecked = army.verdict.reasons if army.legal else ()
    sections = [
        _Section("Errors", _messages(army, "error"), error),
        _Section("What went unchecked", unchecked, theme.icon("help", theme.colours().warning)),
        _Section("Errors by the book", _messages(report.book, "error") if report.book else [], warning),
        _Section("Warnings", [line for line in _messages(army, "warning") if line not in unchecked], warning),
        _Section("Differs from your data", report.differences, warning),
        *(_Section(title, lines, info) for title, lines in report.to_note.items()),
        _Section("From reading it", [line for line in report.remarks if line not in unchecked], info),
    ]
    return [section for section in sections if section.lines]


def _messages(army: Army, severity: Severity) -> list[str]:
    return [problem.message for problem in army.problems if problem.severity == severity]


def _as_text(army: Army, report: Report, sections: list[_Section]) -> str:
    lines = [f"{army.title}: {report.headline}, {report.totals(army)}"]
    for section in sections:
        lines += [f"{section.title}:", *(f"- {line}" for line in section.lines)]
    return "\n".join(lines)


def _summary(army: Army, report: Report) -> QHBoxLayout:
    sign, role = theme.verdict_sign(army.verdict.value)
    if army.legal and report.disputable:
        sign, role = theme.severity_icon("warning"), "warning"
    headline = label(report.headline, role, wrap=True)
    headline.setFont(theme.display_font(28, bold=True))
    totals = label(f"{report.totals(army)} · {army.title[:80]}", "heading", wrap=True)
    words = column(headline, totals, label(report.basis, "muted", wrap=True), spacing=2)
    return row(_sign(sign, 48), words, spacing=14, grow=1)


def _panel(section: _Section) -> QFrame:
    shown = [label(line, wrap=True) for line in section.lines[:_MOST_LINES]]
    if more := len(section.lines) - len(shown):
        rest = plural(more, "{n} more is in the copied report.", "{n} more are in the copied report.")
        shown.append(label(rest, "muted"))
    heading = row(_sign(section.icon, 18), label(section.title, "heading"), STRETCH)
    return holding(column(heading, *shown, spacing=6, margin=12), "panel")


def _sign(icon: QIcon, size: int) -> QLabel:
    sign = picture(icon.pixmap(60, 60))
    sign.setScaledContents(True)
    sign.setFixedSize(size, size)
    return sign
