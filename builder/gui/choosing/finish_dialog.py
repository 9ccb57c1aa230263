"""Finish my army: a goal on the left, and the best ways to spend what is left on the right."""

import re
from dataclasses import replace
from decimal import Decimal
from functools import partial
from random import randrange

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QStackedWidget

from builder.advice.finish import suggest
from builder.advice.goals import Goal, goals_of
from builder.advice.growing.drawing import has_prices
from builder.advice.kits import has_options
from builder.advice.wishes import NoLimitError, Suggestion, Suggestions, Wishes
from builder.gui.jobs.worker import Worker
from builder.gui.kit.dialogs import Dialog, footer, heading
from builder.gui.kit.fields import spin, tick
from builder.gui.kit.item_views import RowPainter
from builder.gui.kit.prompts import sentence
from builder.gui.kit.widgets import STRETCH, button, column, holding, label, named, placeholder, row, start_typing, tip
from builder.gui.look import theme
from builder.gui.look.painting import CENTRE, draw_symbol, slab, text_width, write
from builder.gui.odds.opponents import OpponentPicker
from builder.gui.shell import Shell
from builder.model.errors import SortieError
from builder.model.values import LARGEST_AMOUNT, amount_text
from builder.workflows.collection import owned

_MOST_SHOWN = 30
_SEEDS = 100_000
_LINE = 22


def finish_army(shell: Shell) -> None:
    FinishDialog(shell).run()


class FinishDialog(Dialog):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell.widget, "Finish my army")
        self._shell, self._document = shell, shell.document
        army, roster, engine = self._document.army, self._document.roster, self._document.engine
        self._engine, self._roster = engine.apart(), roster
        self._takes_a_while = engine.catalogue(roster).of_forces
        self._owned = owned(engine.about.id)
        self._found: list[Suggestion] = []
        self.worker = Worker(self)
        self._take_the_best = False

        self._goals = named(QListWidget(), "Goal")
        self._goals.setFont(theme.display_font(17))
        self._goals.setSpacing(3)
        self._offered = goals_of(engine, roster)
        self._goals.addItems([*(goal.label for goal in self._offered), "Random army"])
        self._goals.setCurrentRow(0)
        self._near = spin("Close enough to the limit", 0, 10_000, 0, self._search)
        self._near.setToolTip(tip("Armies this close to the limit are ranked by the goal alone."))
        self._limit = spin("Limit", 0, int(LARGEST_AMOUNT), 0, self._search)
        self._limit.setSpecialValueText("Not set")
        self._limit_row = holding(row(label(f"Limit in {army.measure}"), self._limit, STRETCH))
        self._near_row = holding(row(label("Close enough: within"), self._near, STRETCH))
        self._keep = tick("Keep to my collection", self._search)
        self._keep.setEnabled(bool(self._owned))
        self._keep.setToolTip("" if self._owned else tip("Record what you own in My collection first."))
        self._equip = tick("With typical options", self._search, has_options(engine, roster))
        self._afresh = tick("Replace what I have", self._search)
        self._opponent = OpponentPicker(shell, [])
        self._seed = spin("Seed", 0, _SEEDS - 1, randrange(_SEEDS), self._search)
        another = button("Another", lambda: self._seed.setValue(randrange(_SEEDS)), "dice")
        self._seed_row = holding(row(label("Seed"), self._seed, another, STRETCH))

        self._list = named(QListWidget(), "Suggestions")
        lines = 4 if self._takes_a_while else 1

        def paint(painter: QPainter, cell: QRectF, row: int, chosen: bool) -> None:
            _paint_suggestion(painter, cell, self._found[row], chosen, army.limit, lines)

        RowPainter(self._list, paint, lambda _: QSize(0, 66 + _LINE * lines))
        self._nothing = placeholder(role="heading")
        self._pages = QStackedWidget()
        self._pages.addWidget(self._list)
        self._pages.addWidget(holding(column(self._nothing), "panel"))
        self._notes = label("", "muted", wrap=True)
        self._add = button("Add to my army", self.accept, "add")
        self._lay_out()
        self._equip.setVisible(self._equip.isChecked())
        self._afresh.setVisible(not all(card.is_setting for card in army.cards))
        self._limit_row.setVisible(army.limit is None and has_prices(engine, roster))
        self._near_row.setVisible(not self._takes_a_while)

        self._goals.currentRowChanged.connect(self._search)
        self._opponent.changed.connect(self._search)
        self._list.itemDoubleClicked.connect(self.accept)
        self.worker.finished.connect(self._show_found)
        self.worker.failed.connect(self._show_failure)
        self.finished.connect(self.worker.cancel)
        self._search()

    def accept(self) -> None:
        """Adds the chosen army. During a search it waits for that, and never takes what an earlier one found."""
        if self.worker.busy:
            self._take_the_best = True
        elif self._found:
            chosen = self._found[max(self._list.currentRow(), 0)]
            self._document.edit("Finish my army", chosen.roster)
            self._shell.say(f"Added {chosen.summary}." if chosen.addition else chosen.why)
            super().accept()

    def _lay_out(self) -> None:
        army = self._document.army
        left = "" if army.limit is None else f" · {amount_text(max(army.limit - army.total, Decimal(0)))} left"
        ticks = self._keep, self._equip, self._afresh
        options = holding(column(label("Goal", "caption"), self._goals, *ticks, self._near_row))
        options.setFixedWidth(235)
        buttons = footer(button("Cancel", self.reject), self._add, aside=self._notes)
        body = row(options, column(self._limit_row, self._opponent, self._seed_row, self._pages), spacing=16)
        title = heading(army.banner, f"Finish {army.title}", army.total_text + left)
        self.stack(title, body, buttons, grow=1)
        self.fit(980, 610)

    def _wishes(self) -> Wishes:
        position = self._goals.currentRow()
        goal = self._offered[position] if position < len(self._offered) else None
        return Wishes(
            goal=goal,
            opponent=self._opponent.army,
            seed=self._seed.value() if goal is None else None,
            near=Decimal(self._near.value()),
            equip=self._equip.isChecked(),
            owned=self._owned if self._keep.isChecked() else None,
            most=_MOST_SHOWN,
            afresh=self._afresh.isChecked(),
        )

    def _search(self) -> None:
        engine, roster, wishes = self._engine, self._roster, self._wishes()
        if self._limit.value():
            roster = replace(roster, limit=Decimal(self._limit.value()))
        if self._takes_a_while:
            self._show([], [])
            self._nothing.setText("Trying armies…")
        self._opponent.setVisible(wishes.goal is Goal.AGAINST)
        self._seed_row.setVisible(wishes.seed is not None)
        self._take_the_best = False
        self._add.setEnabled(True)
        self._notes.setText("Searching…")
        self.worker.start(lambda progress: suggest(engine, roster, wishes, partial(progress, 0, 0)))

    def _show_found(self, result: Suggestions) -> None:
        notes = result.notes
        if result.exact and result.more:
            notes = [f"Every army was weighed; these are the best {len(result.found)}.", *notes]
        elif result.exact and self._wishes().seed is None:
            notes = ["Every army was weighed; these are all that fit.", *notes]
        self._show(result.found, notes)
        if self._take_the_best:
            self.accept()

    def _show_failure(self, error: Exception) -> None:
        can_replace = self._afresh.isVisible() and not self._afresh.isChecked() and not isinstance(error, NoLimitError)
        self._show([], ["Tick Replace what I have to start afresh."] if can_replace else [])
        if not isinstance(error, SortieError):
            raise error
        needs_a_limit = isinstance(error, NoLimitError)
        self._nothing.setText("Type the army's limit above." if needs_a_limit else sentence(error))
        if needs_a_limit and not self._limit.hasFocus():
            start_typing(self._limit)

    def _show(self, found: list[Suggestion], notes: list[str]) -> None:
        self._list.clear()
        self._found = found
        for suggestion in self._found:
            text = f"{amount_text(suggestion.total)}: {suggestion.summary}. {suggestion.why}"
            QListWidgetItem(text, self._list).setToolTip(tip(text))
        self._list.setCurrentRow(0)
        self._pages.setCurrentIndex(0 if self._found else 1)
        self._add.setEnabled(bool(self._found))
        self._notes.setText(" ".join(notes))


def _paint_suggestion(
    painter: QPainter, cell: QRectF, suggestion: Suggestion, chosen: bool, army_limit: Decimal | None, lines: int
) -> None:
    """`lines` is how many the list of units may take."""
    box, colours = cell.adjusted(4, 4, -4, 0), theme.colours()
    slab(painter, box, colours.selection if chosen else colours.raised, 8, colours.accent if chosen else "", 2)
    total = QRectF(box.left() + 4, box.top() + 14, 84, 36)
    if (limit := suggestion.roster.limit or army_limit) is None:  # the game has no points
        figure, (verdict, ink) = str(sum(copies for _, copies in suggestion.addition)), ("added", colours.muted)
    else:
        figure, (verdict, ink) = amount_text(suggestion.total), _against_limit(suggestion.total - limit)
    write(painter, total, figure, 32, colours.text, True, CENTRE, 0.5)
    write(painter, total.translated(0, 26), verdict, 13, ink, True, CENTRE)

    line = QRectF(total.right() + 6, box.top() + 38, box.right() - total.right() - 16, _LINE)
    for number, text in enumerate(_wrapped(suggestion.summary, line.width(), lines)):
        write(painter, line.translated(0, _LINE * number), text, 17, colours.text, True)
    write(painter, line.translated(0, _LINE * lines - 2), suggestion.why, 14, colours.muted)
    _paint_symbols(painter, QRectF(line.left(), box.top() + 8, line.width(), 28), suggestion)


def _wrapped(summary: str, width: float, most: int) -> list[str]:
    """The list of units, broken at its commas. The last line takes whatever is left."""
    lines = [""]
    for unit in re.split("(?<=, )", summary):
        if lines[-1] and len(lines) < most and text_width(lines[-1] + unit, 17, True) > width:
            lines.append("")
        lines[-1] += unit
    return lines


def _against_limit(miss: Decimal) -> tuple[str, str]:
    """How far a total is from the limit, in words, and the colour for them."""
    colours = theme.colours()
    if miss > 0:
        return f"{amount_text(miss)} over", colours.warning
    if miss < 0:
        return f"{amount_text(-miss)} short", colours.muted
    return "on the limit", colours.good


def _paint_symbols(painter: QPainter, line: QRectF, suggestion: Suggestion) -> None:
    """Draws a symbol for each entry if there is room, and otherwise one for each kind, with its count."""
    x, ink = line.left(), theme.colours().text
    one_each = sum(copies for _, copies in suggestion.addition) * 32 < line.width()
    for kit, copies in suggestion.addition:
        if one_each:
            for _ in range(copies):
                draw_symbol(painter, x, line.top(), 28, kit.card)
                x += 31
        elif x + 70 < line.right():
            draw_symbol(painter, x, line.top(), 28, kit.card)
            x += 31
            if copies > 1:
                x += write(painter, QRectF(x, line.top(), 50, 28), f"×{copies}", 15, ink, True) + 10
