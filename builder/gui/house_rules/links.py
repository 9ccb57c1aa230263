"""The part of the form that ties an item to others: a unit's weapons, a weapon's carriers, a slot's options."""

from functools import partial

from PySide6.QtWidgets import QSizePolicy, QToolButton, QWidget

from builder.engines.native.house_rules.amendments import YES, Place
from builder.engines.native.house_rules.links import Link, Member, candidates, members
from builder.gui.house_rules.item_list import Picker
from builder.gui.house_rules.pending import PendingRules
from builder.gui.kit import widgets

_MOST_SHOWN = 12


class Links(QWidget):
    def __init__(self, pending: PendingRules, item: Place, link: Link) -> None:
        super().__init__()
        self._pending, self._item, self._link = pending, item, link
        self._shown: list[Member] | None = None
        self._rows = QWidget()
        self._add = widgets.named(widgets.button("Add…", self._pick, "add", "flat"), f"Add to {link.title}")
        heading = widgets.row(widgets.label(link.title, "heading"), self._add, widgets.STRETCH)
        self._layout = widgets.column(heading, self._rows, spacing=2)
        self.setLayout(self._layout)

    def refresh(self) -> None:
        now = members(self._pending.house, self._item, self._link)
        if now == self._shown:
            return
        self._shown = now
        self._add.setEnabled(any(candidates(self._pending.house, self._item, self._link)))
        rows = [self._row(member) for member in now[:_MOST_SHOWN]]
        if len(now) > _MOST_SHOWN:
            rows.append(widgets.label(f"and {len(now) - _MOST_SHOWN:,} more", "muted"))
        old, self._rows = self._rows, widgets.holding(widgets.column(*rows, spacing=0))
        self._layout.replaceWidget(old, self._rows)
        old.hide()
        old.deleteLater()
        widgets.chain_for_tab([self._add, *self._rows.findChildren(QToolButton)])  # or new buttons would come last

    def _row(self, member: Member) -> QWidget:
        toggle = partial(self._toggle, member)
        if member.present:
            button = widgets.icon_button("close", f"Remove {member.name}", toggle)
        else:
            button = widgets.icon_button("revert", f"Restore {member.name}", toggle)
        name = widgets.label(member.name, "" if member.present else "muted")
        name.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        layout = widgets.row(button, name, widgets.label(self._remark(member), "warning"), spacing=4, grow=1)
        return widgets.holding(layout)

    def _remark(self, member: Member) -> str:
        if not member.changed:
            return ""
        if self._pending.house.authored:
            return "new" if member.present else "removed"
        return "not in the book" if member.present else "removed; in the book"

    def _toggle(self, member: Member) -> None:
        self._add.setFocus()
        self._pending.set_value(member.place, "" if member.present else YES)

    def _pick(self) -> None:
        rows = candidates(self._pending.house, self._item, self._link)
        title = f"{self._pending.house.item(self._item).name}: {self._link.title}"
        picker = Picker(self.window(), title, self._pending, rows)

        def add() -> None:
            if other := picker.items.current:
                self._pending.set_value(self._link.place(self._item, other.kind, other.id), YES)

        picker.accepted.connect(add)
        picker.open()
