"""Two of the player's armies side by side."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QResizeEvent
from PySide6.QtWidgets import QComboBox, QHeaderView, QTableWidget, QTableWidgetItem

from builder.gui.jobs.waiting import wait_for
from builder.gui.kit import prompts
from builder.gui.kit.dialogs import Dialog, footer
from builder.gui.kit.item_views import read_only_table
from builder.gui.kit.widgets import OneLine, button, column, combo, label, row, select, set_role
from builder.gui.look import theme
from builder.gui.shell import Shell
from builder.model.army import Army
from builder.model.colours import mix
from builder.model.errors import SortieError
from builder.model.wording import plural
from builder.workflows.armies.opened import as_it_stands, bring_up_to_date
from builder.workflows.my_armies.side_by_side import Pair, Share, side_by_side
from builder.workflows.my_armies.summary import Summary, in_order
from builder.workflows.my_armies.survey import read_saved

_COLUMNS = ("Unit", "Entries", "Cost", "Options", "Entries", "Cost", "Options")
_UNIT_WIDTH, _FIGURE_WIDTH = 210, 64
_NO_ARMY = Army("", "")


def compare_armies(shell: Shell, *armies: Summary) -> None:
    CompareDialog(shell, armies).run()


class CompareDialog(Dialog):
    enter_stays_in = (QTableWidget,)

    def __init__(self, shell: Shell, selected: Sequence[Summary]) -> None:
        """With one selected, the other is the latest of the same game."""
        super().__init__(shell.widget, "Compare armies")
        armies = [army for army in in_order(shell.my_armies.by_path.values(), "date") if army.readable]
        first = selected[0]
        others = sorted((each for each in armies if each.path != first.path), key=lambda each: each.game != first.game)
        second = next(iter(selected[1:] or others), first)
        self._sides = [_Side(shell, "First army", armies, first), _Side(shell, "Second army", armies, second)]
        self.table = read_only_table("Units of both armies")
        self._set_up_table()
        self.outcome = OneLine("", "muted")
        headings = row(*(side.layout for side in self._sides), spacing=14)
        headings.setContentsMargins(_UNIT_WIDTH, 0, 0, 0)
        close = footer(button("Close", self.reject), aside=self.outcome)
        self.stack(headings, self.table, close, grow=1)
        for side in self._sides:
            side.choice.currentIndexChanged.connect(self._compare)
        self._compare()
        self.fit(1080, 620)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.table.resizeRowsToContents()

    def _set_up_table(self) -> None:
        table, header = self.table, self.table.horizontalHeader()
        table.setColumnCount(len(_COLUMNS))
        table.setHorizontalHeaderLabels(_COLUMNS)
        table.setSelectionBehavior(QTableWidget.SelectionBehavior.SelectRows)
        table.setVerticalScrollMode(QTableWidget.ScrollMode.ScrollPerPixel)
        table.setFont(theme.display_font(15))
        table.verticalHeader().hide()
        table.verticalHeader().setMinimumSectionSize(30)
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        header.setHighlightSections(False)
        header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        header.setDefaultSectionSize(_FIGURE_WIDTH)
        header.resizeSection(0, _UNIT_WIDTH)
        for options in (3, 6):
            header.setSectionResizeMode(options, QHeaderView.ResizeMode.Stretch)
        header.sectionResized.connect(table.resizeRowsToContents)

    def _compare(self) -> None:
        first, second = (side.read() for side in self._sides)
        pairs = side_by_side(first or _NO_ARMY, second or _NO_ARMY)
        self.table.setRowCount(len(pairs))
        for number, pair in enumerate(pairs):
            for place, item in enumerate(_items(pair)):
                self.table.setItem(number, place, item)
        self.table.resizeRowsToContents()
        unlike = sum(not pair.alike for pair in pairs)
        if first is None or second is None:
            outcome = "They cannot be compared until both can be read."
        elif unlike:
            outcome = plural(unlike, "{n} unit differs, and is marked ≠.", "{n} units differ, and are marked ≠.")
        else:
            outcome = "They have the same units, with the same options."
        self.outcome.setText(outcome)


class _Side:
    def __init__(self, shell: Shell, name: str, armies: list[Summary], chosen: Summary) -> None:
        self._shell, self._armies = shell, {army.path: army for army in armies}
        self.choice: QComboBox = combo(name, {army.path: f"{army.title} · {army.game}" for army in armies})
        select(self.choice, chosen.path)
        self._emblem, self._total, self._about = label(), OneLine("", "title"), OneLine("", "muted")
        figures = row(self._emblem, column(self._total, self._about, spacing=0), spacing=10, grow=1)
        self.layout = column(self.choice, figures)

    def read(self) -> Army | None:
        """The army as it is saved, with today's data. For one that cannot be read, it shows why."""
        summary, library = self._armies[self.choice.currentData()], self._shell.library
        try:
            saved = read_saved(Path(summary.path))
            opened = wait_for(
                self._shell.widget, f"Reading {summary.game}…", lambda _: bring_up_to_date(saved, library)
            )
        except SortieError as error:
            self._show(_NO_ARMY, "Cannot be read", prompts.sentence(error), "error")
            return None
        army = (opened or as_it_stands(saved)).army
        about = filter(None, (army.verdict.title, army.banner.name, army.count_text, summary.record))
        self._show(army, army.total_text, " · ".join(about), "muted")
        return army

    def _show(self, army: Army, total: str, about: str, role: str) -> None:
        self._emblem.setPixmap(theme.badge("emblems", army.banner.emblem, army.banner.colour, 46))
        self._total.setText(total)
        self._about.setText(about)
        set_role(self._about, role)


def _items(pair: Pair) -> list[QTableWidgetItem]:
    colours = theme.colours()
    texts = (pair.unit if pair.alike else f"≠ {pair.unit}", *_cells(pair.first), *_cells(pair.second))
    items = [QTableWidgetItem(text) for text in texts]
    items[0].setFont(theme.display_font(15, bold=True))
    if not pair.alike:
        for item in items:
            item.setBackground(QColor(mix(colours.warning, colours.panel, 0.1)))
    return items


def _cells(share: Share) -> tuple[str, str, str]:
    return str(share.entries or "–"), share.cost, share.details
