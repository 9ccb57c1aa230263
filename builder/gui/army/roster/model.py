"""The roster's rows, and what is dragged among them."""

from collections.abc import Collection, Sequence
from itertools import takewhile
from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractListModel, QMimeData, QModelIndex, Qt, Signal
from PySide6.QtWidgets import QListView

from builder.gui.army.catalogue.model import UNIT_MIME
from builder.gui.army.roster.outline import SETTINGS, folded_tags, rows_of
from builder.gui.army.roster.rows import budget_text, height_of, summary
from builder.gui.kit.item_views import ROOT, Index, Role
from builder.gui.kit.widgets import tip
from builder.model.army import Army
from builder.model.card import Card
from builder.model.groups import Budget, Heading
from builder.model.quotas import Quota

ENTRIES_MIME = "application/x-sortie-entries"


class Landing(NamedTuple):
    """Where something was dropped."""

    place: int
    """Among the army's cards."""
    heading: str = ""
    group: str = ""


class RosterModel(QAbstractListModel):
    unit_dropped = Signal(str, object)
    entries_dropped = Signal(list, object)
    """What was dropped, and its Landing."""

    def __init__(self, army: Army, budgets: Sequence[Budget], parent: QListView) -> None:
        super().__init__(parent)
        self.army = army
        self.unfolded = False
        """Whether each of the army's settings has a row."""
        self.rows = rows_of(army, budgets, self.unfolded)
        self.quotas: dict[str, tuple[Quota, ...]] = {}
        """By the key of their heading."""
        self.marked: Collection[str] = ()
        """Entries that are edited along with the selection."""
        self.severities: dict[tuple[str, str], str] = {}
        """Of each row's first problem, by the row's group key and tag."""

    def show(self, army: Army, budgets: Sequence[Budget]) -> bool:
        """Whether the rows changed, and not only what they say."""
        self.severities = {(each.group, each.tag): each.severity for each in reversed(army.problems)}
        folded = folded_tags(army)
        if within := [each.severity for each in army.problems if each.tag in folded]:
            self.severities[SETTINGS, ""] = "error" if "error" in within else "warning"
        self.quotas = {budget.group.key: budget.quotas for budget in budgets}
        for key in (key for key, quotas in self.quotas.items() if any(quota.broken for quota in quotas)):
            self.severities.setdefault((key, ""), "error")
        rows = rows_of(army, budgets, self.unfolded)
        if _shape(rows) == _shape(self.rows):
            self.army, self.rows = army, rows
            return False
        self.beginResetModel()
        self.army, self.rows = army, rows
        self.endResetModel()
        return True

    def tags(self) -> list[str]:
        return [item.tag for item in self.rows if isinstance(item, Card)]

    def tags_at(self, indexes: Sequence[QModelIndex]) -> list[str]:
        """One of the player's own headings stands for the entries under it."""
        tags: list[str] = []
        for row in sorted(index.row() for index in indexes):
            item = self.rows[row]
            if isinstance(item, Card):
                tags.append(item.tag)
            elif item.own:
                under = takewhile(lambda each: isinstance(each, Card), self.rows[row + 1 :])
                tags += [each.tag for each in under if isinstance(each, Card)]
        return list(dict.fromkeys(tags))

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if not index.isValid() or role not in (Role.DisplayRole, Role.ToolTipRole):
            return None
        item = self.rows[index.row()]
        if isinstance(item, Heading):
            budget = budget_text(item, self.quotas.get(item.group.key, ()))
            text = ", ".join(filter(None, (item.group.title, budget or item.group.remark, item.subtotal)))
            return tip(text) if role == Role.ToolTipRole else text
        if role == Role.ToolTipRole:
            problems = [problem.message for problem in self.army.problems if problem.tag == item.tag]
            return tip("\n".join(filter(None, (item.name, item.rank, summary(item, self.army), *problems))))
        cost = item.cost_text if self.army.priced else ""
        return ", ".join(filter(None, (f"{item.tag} {item.name}", item.rank, cost)))

    def flags(self, index: Index) -> Qt.ItemFlag:
        flag = Qt.ItemFlag
        if not index.isValid():
            return flag.ItemIsDropEnabled
        if isinstance(self.rows[index.row()], Heading):
            return flag.ItemIsEnabled | flag.ItemIsSelectable
        return flag.ItemIsEnabled | flag.ItemIsSelectable | flag.ItemIsDragEnabled

    def supportedDropActions(self) -> Qt.DropAction:
        return Qt.DropAction.CopyAction

    def mimeTypes(self) -> list[str]:
        return [ENTRIES_MIME, UNIT_MIME]

    def mimeData(self, indexes: Sequence[QModelIndex]) -> QMimeData:
        data = QMimeData()
        data.setData(ENTRIES_MIME, "\n".join(self.tags_at(indexes)).encode())
        return data

    def dropMimeData(self, data: QMimeData, action: Qt.DropAction, row: int, column: int, parent: Index) -> bool:
        if row < 0:
            row = parent.row() if parent.isValid() else len(self.rows)
        following = next((item for item in self.rows[row:] if isinstance(item, Card)), None)
        place = self.army.cards.index(following) if following else len(self.army.cards)
        above = next((item for item in reversed(self.rows[:row]) if isinstance(item, Heading)), None)
        landing = Landing(place)
        if above and above.group.key != SETTINGS and not above.kept:
            landing = Landing(place, heading=above.group.title) if above.own else Landing(place, group=above.group.key)
        if data.hasFormat(UNIT_MIME):
            self.unit_dropped.emit(data.data(UNIT_MIME).toStdString(), landing)
        else:
            self.entries_dropped.emit(data.data(ENTRIES_MIME).toStdString().split("\n"), landing)
        return True


def _shape(rows: list[Card | Heading]) -> list[object]:
    return [(identity(item), height_of(item)) for item in rows]


def identity(item: Card | Heading) -> tuple[str, str]:
    return ("", item.tag) if isinstance(item, Card) else (item.group.key, "")
