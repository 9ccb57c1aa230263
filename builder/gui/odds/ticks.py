"""The situations that bear on an attack or a roll."""

from collections.abc import Collection, Iterable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QWidget

from builder.gui.kit.fields import tick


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
