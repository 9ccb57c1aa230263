"""One unit attacking another: the three figures, the spread of results, and the working."""

from PySide6.QtCore import QRectF, QSignalBlocker, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QComboBox, QWidget

from builder.gui.kit.prompts import sentence
from builder.gui.kit.widgets import STRETCH, column, combo, holding, label, named, row
from builder.gui.look import theme
from builder.gui.look.painting import CENTRE, slab, symbol_icon, vivid, write
from builder.gui.odds.clash_form import ClashForm
from builder.model.army import Army
from builder.model.errors import SortieError
from builder.model.wording import plural, plural_of
from builder.play.combat import morale
from builder.play.combat.matchup import Kind, kinds
from builder.play.combat.mechanic import Clash, Mechanic, Odds
from builder.play.combat.report import full_odds
from builder.play.dice import Spread, mean, percent, short_number

_MOST_BARS = 16


class OddsView(QWidget):
    def __init__(self, mechanic: Mechanic, noun: str) -> None:
        super().__init__()
        self._mechanic, self._noun = mechanic, noun
        self._attackers: list[Kind] = []
        self._targets: list[Kind] = []
        self._attacker, self._target = combo("Attacker"), combo("Target")
        self._form = ClashForm(mechanic, noun, also=morale.situations(mechanic))
        for box in (self._attacker, self._target):
            box.setIconSize(QSize(28, 28))
            box.setFont(theme.display_font(18, bold=True))
            box.currentIndexChanged.connect(self._follow_units)
        self._form.changed.connect(self._show)
        self._figures = [_Figure() for _ in range(3)]
        self._chart_title, self._chart = label("", "caption", True), _Chart()
        self._working = named(label(wrap=True), "Working")
        units = (label("Attacker", "caption"), self._attacker, label("Target", "caption"), self._target)
        side = holding(column(*units, self._form, STRETCH, margin=14), "panel")
        side.setFixedWidth(390)
        chart = column(self._chart_title, self._chart, margin=12, grow=1)
        working = holding(column(label("Working", "caption"), self._working, margin=12, spacing=4), "panel")
        results = column(row(*self._figures, spacing=10), holding(chart, "panel"), working, spacing=10, grow=1)
        self.setLayout(row(side, results, spacing=10))

    def set_armies(self, attacking: Army, defending: Army) -> None:
        self._attackers, self._targets = kinds(attacking.cards), kinds(defending.cards)
        _fill(self._attacker, self._attackers)
        _fill(self._target, self._targets)
        self._follow_units()

    def choose(self, attacker: int, target: int) -> None:
        self._attacker.setCurrentIndex(attacker)
        self._target.setCurrentIndex(target)

    def _follow_units(self) -> None:
        attacker = self._attackers[self._attacker.currentIndex()].card
        self._form.set_units(attacker, attacker.size, self._targets[self._target.currentIndex()].card)

    def _show(self) -> None:
        try:
            clash = self._form.clash()
            odds = full_odds(self._mechanic, clash)
        except SortieError as error:
            for figure in self._figures:
                figure.show_value("", "?", "")
            self._chart_title.clear()
            self._chart.show_spread({}, "")
            self._working.setText(sentence(error))
        else:
            self._show_odds(clash, odds)

    def _show_odds(self, clash: Clash, odds: Odds) -> None:
        each = f" · one {self._noun} on one" if clash.attacker.size > 1 else ""
        values = (
            ("Chance to hit", percent(odds.hit), odds.hit),
            (self._mechanic.damage_name(clash.attack), short_number(odds.damage), odds.damage),
            ("Chance to kill", percent(odds.kill), odds.kill),
        )
        for figure, (name, text, exact) in zip(self._figures, values, strict=True):
            figure.show_value(name, text, f"exactly {exact}{each}")
        self._chart_title.setText(self._losses_text(clash, odds))
        self._chart.show_spread(odds.losses, clash.attacker.banner.colour)
        lines = list(odds.working)
        if odds.other_chances:
            lines.append(" ".join(f"{what.value}: {percent(chance)}." for what, chance in odds.other_chances.items()))
        self._working.setText("\n".join(lines))

    def _losses_text(self, clash: Clash, odds: Odds) -> str:
        track = clash.target.track.label if clash.target.track else plural_of(self._noun)
        return plural(
            clash.firers,
            "{track} lost: {mean} on average",
            "{track} lost when {n} attack: {mean} on average",
            track=track[:1].upper() + track[1:],
            mean=short_number(mean(odds.losses)),
        )


def _fill(box: QComboBox, units: list[Kind]) -> None:
    with QSignalBlocker(box):
        box.clear()
        for kind in units:
            box.addItem(symbol_icon(kind.card), f"{kind.name}  {kind.tags_text}".strip())


class _Figure(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setFixedHeight(112)
        self._texts = ("", "", "")

    def show_value(self, name: str, value: str, aside: str) -> None:
        self._texts = (name, value, aside)
        self.setAccessibleName(name)
        self.setAccessibleDescription(value)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, (name, value, aside), room = theme.colours(), self._texts, self.width() - 16
        with QPainter(self) as painter:
            slab(painter, QRectF(self.rect()), colours.panel, 8, colours.border)
            write(painter, QRectF(8, 10, room, 18), name, 13, colours.muted, True, CENTRE)
            write(painter, QRectF(8, 28, room, 54), value, 46, colours.text, True, CENTRE)
            write(painter, QRectF(8, 84, room, 18), aside, 13, colours.muted, False, CENTRE)


class _Chart(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Spread of results")
        self.setMinimumHeight(90)
        self._spread: Spread = {}
        self._colour = ""

    def show_spread(self, spread: Spread, colour: str) -> None:
        likeliest = sorted(spread, key=spread.__getitem__, reverse=True)[:_MOST_BARS]
        self._spread, self._colour = {result: spread[result] for result in sorted(likeliest)}, colour
        self.setAccessibleDescription(", ".join(f"{result}: {percent(each)}" for result, each in self._spread.items()))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._spread:
            return
        colours, tallest = theme.colours(), max(self._spread.values())
        step, floor = min(self.width() / len(self._spread), 110), self.height() - 24
        with QPainter(self) as painter:
            for number, (result, chance) in enumerate(self._spread.items()):
                x = self.width() / 2 + (number - len(self._spread) / 2) * step
                height = max(float(chance / tallest) * (floor - 22), 2)
                slab(painter, QRectF(x + 4, floor - height, step - 8, height), vivid(self._colour), 3)
                above = QRectF(x, floor - height - 21, step, 20)
                write(painter, above, percent(chance), 14, colours.text, False, CENTRE)
                write(painter, QRectF(x, floor + 3, step, 20), str(result), 17, colours.text, True, CENTRE)
