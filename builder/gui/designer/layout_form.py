"""The controls for where things stand: the order, sizes and hiding of blocks, and the frame's measures."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from builder.gui.designer.pending import PendingTheme
from builder.gui.designer.theme_form import ThemeForm
from builder.gui.kit.fields import count_field, show_count, tick
from builder.gui.kit.widgets import chain_for_tab, column, icon_button, label, row
from builder.printing.contents.blocks import completed
from builder.printing.templates import CardTemplate
from builder.printing.themes.arranging import kinds_in_order
from builder.printing.themes.checks import BLOCK_SIZES
from builder.printing.themes.theme import BlockKind

_NAMES: dict[BlockKind, str] = {
    "stats": "Stats",
    "picture": "Picture",
    "line": "Short lines",
    "table": "Weapons",
    "picks": "Options",
    "rules": "Abilities",
}


class _BlockRow(QWidget):
    def __init__(
        self, name: str, toggle: Callable[[], None], resize: Callable[[int], None], move: Callable[[int], None]
    ) -> None:
        super().__init__()
        self.shown = tick(name)
        self.shown.clicked.connect(toggle)
        self.percent = count_field(f"Size of {name}", *BLOCK_SIZES, resize)
        self.percent.setSuffix("%")
        self.percent.setSingleStep(10)
        self.up = icon_button("up", f"Move {name} up", lambda: move(-1))
        self.down = icon_button("down", f"Move {name} down", lambda: move(1))
        self.controls = self.shown, self.percent, self.up, self.down
        self.setLayout(row(*self.controls, spacing=2, grow=0))


class LayoutForm(ThemeForm):
    def __init__(self, pending: PendingTheme, template: CardTemplate) -> None:
        super().__init__(pending)
        self._blocks = completed(template.blocks)
        kinds = {"picture", *(block.show for block in self._blocks)}
        self._rows = {
            kind: _BlockRow(name, partial(self._toggle, kind), partial(self._resize, kind), partial(self._move, kind))
            for kind, name in _NAMES.items()
            if kind in kinds
        }
        self._track = tick("Wound boxes")
        self._track.clicked.connect(partial(self._toggle, "track"))
        self._list = column(spacing=3)
        self._form.addRow(label("Blocks, from the top", "heading"))
        self._form.addRow(self._list)
        self._form.addRow(self._track)
        self._form.addRow(label("Frame", "heading"))
        self._number("zoom", "Enlarge all", "%", 5)
        self._number("margin", "Margin", " pt")
        self._number("header_height", "Header height", " pt")
        self._number("title_size", "Name size", " pt")
        self._choice("title_align", "Name", {"left": "On the left", "centre": "In the middle"})
        self._choice("stat_boxes", "Stat boxes", {"tinted": "Tinted", "capped": "With a dark cap", "open": "Open"})

    def show_theme(self) -> None:
        super().show_theme()
        theme, order = self._pending.theme, self._order()
        for place, kind in enumerate(order):
            block_row = self._rows[kind]
            if self._list.indexOf(block_row) != place:
                self._list.removeWidget(block_row)
                self._list.insertWidget(place, block_row)
            block_row.shown.setChecked(kind not in theme.hide)
            show_count(block_row.percent, theme.sizes.get(kind, 100))
            block_row.percent.setEnabled(kind not in theme.hide)
            block_row.up.setEnabled(place > 0)
            block_row.down.setEnabled(place < len(order) - 1)
        chain_for_tab([control for kind in order for control in self._rows[kind].controls])
        self._track.setChecked("track" not in theme.hide)

    def _order(self) -> list[BlockKind]:
        return [kind for kind in kinds_in_order(self._blocks, self._pending.theme) if kind in self._rows]

    def _toggle(self, kind: BlockKind) -> None:
        self._set("hide", tuple(sorted({*self._pending.theme.hide} ^ {kind})))

    def _resize(self, kind: BlockKind, percent: int) -> None:
        sizes = self._pending.theme.sizes | {kind: percent}
        self._set("sizes", {each: size for each, size in sizes.items() if size != 100})

    def _move(self, kind: BlockKind, step: int) -> None:
        order = self._order()
        place = order.index(kind)
        order.insert(place + step, order.pop(place))
        self._set("order", tuple(order))
