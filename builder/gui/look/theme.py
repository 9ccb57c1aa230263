"""The window's look: colours for light and dark, the style sheet, fonts and icons."""

from functools import cache, lru_cache
from pathlib import Path
from string import Template
from typing import NamedTuple

from PySide6.QtCore import QByteArray, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QIcon, QPainter, QPainterPath, QPalette, QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QApplication

import print_templates
from builder.model.colours import WHITE, dark_enough, mix, text_on
from builder.model.verdict import Legality
from builder.printing import art
from builder.storage.trees import read_yaml
from builder.workflows.cache import kept

QT_ARGUMENTS = ("sortie", "-style", "fusion")
"""The style sheet is written for this style. Naming it here is quicker than changing to it later."""

_HERE = Path(__file__).parent
_ICON_INK = "#74808f"
"""Reads on light and on dark, so that icons need no redrawing when the scheme changes."""
_SHARP = 3
_APPLICATION_ICON = 256
_VERDICT_SIGNS = {"legal": ("check", "good"), "illegal": ("error", "error"), "unconfirmed": ("help", "warning")}


class Colours(NamedTuple):
    window: str
    panel: str
    raised: str
    border: str
    text: str
    muted: str
    faint: str
    accent: str
    on_accent: str
    selection: str
    good: str
    warning: str
    error: str
    dark: bool

    def faction(self, colour: str) -> str:
        """A faction's colour, adjusted to read as text on a panel."""
        return mix(colour, WHITE, 0.5) if self.dark else dark_enough(colour)


LIGHT = Colours(
    window="#eef1f5",
    panel="#ffffff",
    raised="#f5f7fa",
    border="#d3d9e2",
    text="#1a2029",
    muted="#5d6877",
    faint="#969da7",
    accent="#1f5fc4",
    on_accent="#ffffff",
    selection="#dbe7fb",
    good="#1b7a43",
    warning="#955c00",
    error="#c02a2a",
    dark=False,
)
DARK = Colours(
    window="#14181e",
    panel="#1e242d",
    raised="#282f3a",
    border="#394252",
    text="#e7ebf1",
    muted="#9ba6b6",
    faint="#6f7886",
    accent="#6ca6ff",
    on_accent="#0d1522",
    selection="#2a4166",
    good="#5fcf8e",
    warning="#f0b54d",
    error="#ff8078",
    dark=True,
)


def colours() -> Colours:
    return DARK if QApplication.palette().window().color().lightness() < 128 else LIGHT


def apply(application: QApplication, scheme: str = "system") -> None:
    """Sets the colours and the style sheet. `scheme` is light, dark or system."""
    chosen = _chosen(application, scheme)
    sheet = (_HERE / "style.qss").read_text(encoding="utf-8")
    sheet = Template(sheet).substitute(chosen._asdict(), here=_HERE.as_posix())
    if sheet != application.styleSheet():
        apply_colours(application, scheme)
        if application.styleSheet():  # with many armies open, Qt goes by way of no sheet in under half the time
            application.setStyleSheet("")
        application.setStyleSheet(sheet)


def apply_colours(application: QApplication, scheme: str) -> None:
    """All but the style sheet. With that in force, Qt restyles a widget each time that it is put into another."""
    chosen = _chosen(application, scheme)
    _load_fonts()
    role = QPalette.ColorRole
    palette = QPalette(QColor(chosen.raised), QColor(chosen.window))
    for colour, roles in (
        (chosen.panel, (role.Base, role.ToolTipBase)),
        (chosen.raised, (role.AlternateBase,)),
        (chosen.text, (role.Text, role.WindowText, role.ButtonText, role.ToolTipText, role.HighlightedText)),
        (chosen.muted, (role.PlaceholderText,)),
        (chosen.selection, (role.Highlight,)),
        (chosen.accent, (role.Link, role.Accent)),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in (role.Text, role.WindowText, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(chosen.faint))
    application.setPalette(palette)


def _chosen(application: QApplication, scheme: str) -> Colours:
    system_dark = application.styleHints().colorScheme() == Qt.ColorScheme.Dark
    return DARK if scheme == "dark" or (scheme == "system" and system_dark) else LIGHT


def display_font(pixels: int, bold: bool = False) -> QFont:
    """The condensed face of the cards, for headings and tables."""
    _load_fonts()
    font = QFont("Roboto Condensed")
    font.setPixelSize(pixels)
    font.setBold(bold)
    return font


@cache
def icon(name: str, colour: str = _ICON_INK) -> QIcon:
    """A line icon from icons.yaml."""
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24"><path d="{_icon_paths()[name]}" fill="none" '
        f'stroke="{colour}" stroke-width="1.8" stroke-linecap="round" stroke-linejoin="round"/></svg>'
    )
    pixmap = _clear_pixmap(20)
    with QPainter(pixmap) as painter:
        QSvgRenderer(QByteArray(svg.encode())).render(painter, QRectF(0, 0, 20, 20))
    return QIcon(pixmap)


def severity_icon(severity: str) -> QIcon:
    """The icon of an `error` or a `warning`. The shapes differ as well as the colours."""
    return icon(severity, colours().error if severity == "error" else colours().warning)


def verdict_sign(legality: Legality) -> tuple[QIcon, str]:
    """A verdict's icon, and the role that colours its words. Each has a shape of its own."""
    name, role = _VERDICT_SIGNS[legality]
    return icon(name, getattr(colours(), role)), role


def application_icon() -> QIcon:
    """The window's icon, drawn once.

    Given the file, QIcon would hold up the start to load a plug-in and draw several sizes.
    """
    pixmap = QPixmap(_APPLICATION_ICON, _APPLICATION_ICON)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        QSvgRenderer(str(_HERE / "sortie.svg")).render(painter)
    return QIcon(pixmap)


@lru_cache(maxsize=512)
def badge(kind: art.ArtKind, name: str, colour: str, size: int = 28) -> QPixmap:
    """An emblem or unit symbol on a rounded tile of its faction's colour."""
    pixmap = _clear_pixmap(size)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(colour))
        painter.drawRoundedRect(QRectF(0, 0, size, size), size * 0.2, size * 0.2)
        draw_art(
            painter, QRectF(size * 0.12, size * 0.12, size * 0.76, size * 0.76), kind, name, text_on(colour), colour
        )
    return pixmap


def badge_icon(kind: art.ArtKind, name: str, colour: str, size: int = 28) -> QIcon:
    """A badge as an icon. It keeps its colour in a selected row, where Qt would wash it out."""
    both = QIcon(badge(kind, name, colour, size))
    both.addPixmap(badge(kind, name, colour, size), QIcon.Mode.Selected)
    return both


def swatch(colour: str) -> QIcon:
    pixmap = _clear_pixmap(16)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QColor(colours().muted))
        painter.setBrush(QColor(colour))
        painter.drawRoundedRect(QRectF(0.5, 0.5, 13, 13), 3, 3)
    return QIcon(pixmap)


def draw_art(painter: QPainter, box: QRectF, kind: art.ArtKind, name: str, ink: str, ground: str) -> None:
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(box.topLeft())
    painter.scale(box.width() / art.GRID, box.height() / art.GRID)
    layers = _emblems().get(name) if kind == "emblems" else None
    for share, segments in layers or art.layers(kind, name):
        path = QPainterPath()
        path.setFillRule(Qt.FillRule.WindingFill)
        for command, at in segments:
            if command == "M":
                path.moveTo(at[0], at[1])
            elif command == "L":
                path.lineTo(at[0], at[1])
            elif command == "C":
                path.cubicTo(at[0], at[1], at[2], at[3], at[4], at[5])
        painter.fillPath(path, QColor(mix(ink, ground, share)))
    painter.restore()


def _clear_pixmap(size: int) -> QPixmap:
    pixmap = QPixmap(size * _SHARP, size * _SHARP)
    pixmap.setDevicePixelRatio(_SHARP)
    pixmap.fill(Qt.GlobalColor.transparent)
    return pixmap


@cache
def _icon_paths() -> dict[str, str]:
    """The icons' outlines. They and the emblems are cached, as importing PyYAML would be a tenth of the start."""
    source = _HERE / "icons.yaml"
    return kept("icons", source, lambda: read_yaml(source, dict[str, str]))


@cache
def _emblems() -> dict[str, list[tuple[float, list[art.Segment]]]]:
    source = Path(print_templates.__file__).parent / "art" / "emblems.yaml"
    return kept("emblems", source, lambda: {name: art.layers("emblems", name) for name in art.drawings("emblems")})


@cache
def _load_fonts() -> None:
    for weight in ("Regular", "Bold"):
        path = Path(print_templates.__file__).parent / "fonts" / f"RobotoCondensed-{weight}.ttf"
        QFontDatabase.addApplicationFont(str(path))
