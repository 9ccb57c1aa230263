"""Small controls that several of this package's dialogs use."""

from collections.abc import Callable, Collection, Iterable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QGridLayout, QHBoxLayout, QSpinBox, QWidget

from builder.gui import theme
from builder.gui.widgets import column, label, literal, named, row
from builder.model.card import Banner
from builder.model.errors import SortieError


def heading(banner: Banner, title: str, subtitle: str) -> QHBoxLayout:
    emblem = label()
    emblem.setPixmap(theme.badge("emblems", banner.emblem, banner.colour, 46))
    layout = row(emblem, column(label(title, "title", True), label(subtitle, "muted", True), spacing=0), spacing=12)
    layout.setStretch(1, 1)
    return layout


def spin(name: str, least: int, most: int, value: int, changed: Callable[[], object]) -> QSpinBox:
    box = named(QSpinBox(), name)
    box.setRange(least, most)
    box.setValue(value)
    box.valueChanged.connect(lambda: changed())
    return box


def tick(text: str, changed: Callable[[], object], ticked: bool = False) -> QCheckBox:
    box = named(QCheckBox(literal(text)), text)
    box.setChecked(ticked)
    box.toggled.connect(lambda: changed())
    return box


def sentence(error: SortieError) -> str:
    text = str(error)
    return (text if error.file else text[:1].upper() + text[1:]).removesuffix(".") + "."


class Ticks(QWidget):
    """A tick box for each situation. One that is hidden keeps its tick, but does not count."""

    changed = Signal()

    def __init__(self, names: Iterable[str], columns: int, ticked: Collection[str] = ()) -> None:
        super().__init__()
        self._columns, self._grid = columns, QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._boxes = {name: tick(name, self.changed.emit, name in ticked) for name in names}
        self.offer(self._boxes)

    def offer(self, names: Collection[str]) -> None:
        self._offered = [name for name in self._boxes if name in names]
        for name, box in self._boxes.items():
            place = self._offered.index(name) if name in names else 0
            self._grid.addWidget(box, *divmod(place, self._columns))
            box.setVisible(name in names)

    @property
    def ticked(self) -> tuple[str, ...]:
        return tuple(name for name in self._offered if self._boxes[name].isChecked())
