"""The strip above an army: its name, its faction, how much of the limit it has used, and its verdict."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QCompleter, QWidget

from builder.gui.document import Document
from builder.gui.kit import fields
from builder.gui.kit.widgets import STRETCH, OneLine, button, column, combo, in_document, label, row, set_role, tip
from builder.gui.look import theme
from builder.model.army import Army
from builder.model.card import Banner
from builder.model.colours import WHITE, mix
from builder.model.values import amount_text

_MOST_SEGMENTS = 40
_MOST_REASONS = 8


class ArmyHeader(QWidget):
    settings_wanted = Signal()

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self._emblem = label()
        self.name = fields.text_field("Army name", "", self._rename)
        set_role(self.name, "title")
        self.name.editingFinished.connect(lambda: self.name.setCursorPosition(0))  # a long name shows its start
        self._about = OneLine(role="muted")
        self._about.setContentsMargins(4, 0, 0, 0)
        self.total = label(role="heading")
        self._other_totals = OneLine(role="muted")
        self.left = label()
        self._sign, self.verdict = label(), label()
        self._sign.setFixedSize(20, 20)
        self.verdict.setFont(theme.display_font(16, bold=True))
        self._bar = _PointsBar(document.army)
        self.limit = in_document(combo("Limit"))
        self.limit.setEditable(True)
        self.limit.setCompleter(QCompleter(self))  # an empty one, or typing 10 would give 100
        self.limit.setInsertPolicy(self.limit.InsertPolicy.NoInsert)
        self.limit.setFixedWidth(92)
        limit_field = self.limit.lineEdit()
        assert limit_field is not None
        self._limit_field = fields.take_amounts(limit_field)
        self._limit_field.textEdited.connect(self._set_limit)
        self.limit.activated.connect(self._set_limit)

        verdict = row(self._sign, self.verdict, spacing=3)
        layout = row(
            self._emblem,
            column(self.name, self._about, spacing=0),
            column(
                STRETCH,
                row(self.total, self._other_totals, self.left, verdict, spacing=12, grow=1),
                self._bar,
                STRETCH,
                spacing=4,
            ),
            spacing=12,
        )
        layout.setStretch(1, 2)
        layout.setStretch(2, 3 if document.army.groups else 2)  # such a game may have several totals
        if document.editable:
            self.limit.addItems([amount_text(limit) for limit in document.engine.about.limits])
            set_role(self.limit, "" if self.limit.count() else "typed")  # with no usual limits, it has no list
            settings = button("Army settings…", self.settings_wanted.emit, "settings")
            layout.addLayout(row(label("Limit", "caption"), self.limit, settings))
        self.name.setReadOnly(not document.editable)
        self.setLayout(layout)
        self.follow_army()

    def follow_army(self) -> None:
        army = self._document.army
        self._emblem.setPixmap(theme.badge("emblems", army.banner.emblem, army.banner.colour, 50))
        self.name.setPlaceholderText("Name your army" if self._document.editable else army.title)
        fields.show_text(self.name, army.name)
        fields.show_amount(self._limit_field, army.roster.limit if army.roster else army.limit)
        self._limit_field.setPlaceholderText("None" if army.limit is None else amount_text(army.limit))
        shares = [f"{Banner(name).short_name} {amount_text(total)}" for name, total in army.faction_totals.items()]
        about = (army.game_name, *(shares or [army.banner.short_name]))
        self._about.setText(" · ".join(filter(None, dict.fromkeys(about))))
        self._other_totals.setText(" · ".join(_other_totals(army)))
        self.total.setText(army.total_text)
        text, role = _what_is_left(army)
        self.left.setText(text)
        set_role(self.left, role)
        self._bar.show_army(army)
        self._show_verdict(army)

    def _show_verdict(self, army: Army) -> None:
        """Shows the verdict, unless the army is still empty."""
        verdict = army.verdict
        sign, role = theme.verdict_sign(verdict.value)
        reasons = "\n".join(verdict.reasons[:_MOST_REASONS])
        self._sign.setPixmap(sign.pixmap(20, 20) if army.cards else QPixmap())
        self.verdict.setText(verdict.title if army.cards else "")
        self.verdict.setToolTip(tip(reasons))
        self.verdict.setAccessibleDescription(reasons)
        set_role(self.verdict, role)

    def _rename(self) -> None:
        self._document.edit("Rename army", replace(self._document.roster, name=self.name.text().strip()), "army name")

    def _set_limit(self) -> None:
        limit = fields.amount_in(self._limit_field)
        self._document.edit("Change limit", replace(self._document.roster, limit=limit), "limit")


def _other_totals(army: Army) -> Iterator[str]:
    for name, total in army.totals.items():
        if name != army.measure and name in army.limits:
            yield f"{amount_text(total)} / {amount_text(army.limits[name])} {name}"
        elif name != army.measure and total:
            yield f"{amount_text(total)} {name}"


def _what_is_left(army: Army) -> tuple[str, str]:
    """The words, and the role that colours them."""
    if army.limit is None:
        return "", "muted"
    gap = amount_text(abs(army.limit - army.total))
    if army.total > army.limit:
        return (f"{gap} over" if army.total_known else f"at least {gap} over"), "error"
    if not army.total_known:
        return f"at most {gap} left", "muted"
    return "On the limit" if army.total == army.limit else f"{gap} left", "muted"


class _PointsBar(QWidget):
    """A segment for each entry. Past the limit it turns red and hatched."""

    def __init__(self, army: Army) -> None:
        super().__init__()
        self.setAccessibleName("Points used")
        self.setFixedHeight(12)
        self._army = army

    def show_army(self, army: Army) -> None:
        self._army = army
        self.setAccessibleDescription(army.total_text)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        army, colours = self._army, theme.colours()
        scale = self.width() / float(max(army.total, army.limit or 0, 1))
        used = max(float(army.total), 0) * scale
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            fill = mix(army.banner.colour, WHITE, 0.7 if colours.dark else 1)
            if army.limit is None:  # it shows only shares, and must not look full
                fill = mix(fill, colours.window, 0.35)
            for colour, width in ((colours.border, self.width()), (fill, used)):
                painter.setBrush(QColor(colour))
                painter.drawRoundedRect(QRectF(0, 0, width, self.height()), 4, 4)
            if army.priced and len(army.cards) <= _MOST_SEGMENTS:
                for spent in accumulate(float(card.cost) for card in army.cards[:-1]):
                    painter.fillRect(QRectF(spent * scale - 1, 0, 2, self.height()), QColor(colours.window))
            if army.limit is not None and army.total > army.limit:
                start = float(army.limit) * scale
                over = QRectF(start, 0, used - start, self.height())
                painter.fillRect(over, QColor(colours.error))
                painter.fillRect(over, Qt.BrushStyle.BDiagPattern)
