"""Holds the summaries of the player's armies for the window, and keeps them up to date without holding it up."""

from collections.abc import Collection, Iterator, Mapping
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QUndoStack

from builder.gui.jobs.worker import Worker, new_thread
from builder.workflows.my_armies.summary import Summary, cache_summaries, cached_summaries

_AFTER_PAINTING_MS = 120
_AFTER_A_KEY_MS = 400


class ArmySummaries(QObject):
    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.history = QUndoStack(self)
        self._cached = cached_summaries()
        known = _unread() if self._cached is None else self._cached
        self.by_path = {army.path: army for army in known}
        self._steps: Iterator[list[Summary]] | None = None
        self._wanted = self._closed = False
        self._worker = Worker(self, new_thread())  # a long survey must not keep printing waiting
        self._worker.finished.connect(self._take)
        self._worker.failed.connect(self._fail)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._step)
        self._write_cache()

    @property
    def busy(self) -> bool:
        return self._wanted or self._steps is not None

    def look_again(self) -> None:
        """Surveys the armies soon, or when the survey that is under way has ended."""
        if not self.busy:
            self._timer.start(_AFTER_PAINTING_MS)
        self._wanted = True

    def give_way(self) -> None:
        """Puts the survey off while the player types, since only one thread runs at a time."""
        if self.busy:
            self._timer.start(_AFTER_A_KEY_MS)

    def change(self, add: Collection[Summary] = (), remove: Collection[str] = ()) -> None:
        """Lists or unlists files that the window has just opened, written or taken away."""
        from builder.workflows.my_armies import places

        self._abandon_survey()
        places.change([Path(army.path) for army in add], [Path(path) for path in remove])
        kept = {path: army for path, army in self.by_path.items() if path not in remove}
        self._show(kept | {army.path: army for army in add})
        self.look_again()

    def close(self) -> None:
        self._closed = True
        self._abandon_survey()
        self._worker.wait()
        self._write_cache()

    def _step(self) -> None:
        if self._closed or self._worker.busy or not self.busy:
            return
        if self._steps is None:
            self._steps, self._wanted = _survey(self.by_path), False
        steps = self._steps
        self._worker.start(lambda _: next(steps, None))

    def _take(self, armies: list[Summary] | None) -> None:
        if armies is None:
            self._steps = None
            self._write_cache()
        else:
            self._show({army.path: army for army in armies})
        if not self._timer.isActive():
            self._timer.start(0)

    def _fail(self, error: Exception) -> None:
        self._abandon_survey()
        raise error

    def _abandon_survey(self) -> None:
        self._steps, self._wanted = None, False
        self._timer.stop()
        self._worker.cancel()

    def _show(self, by_path: dict[str, Summary]) -> None:
        if by_path != self.by_path:
            self.by_path = by_path
            self.changed.emit()

    def _write_cache(self) -> None:
        if (armies := list(self.by_path.values())) != self._cached:
            cache_summaries(armies)
            self._cached = armies


def _unread() -> list[Summary]:
    """The armies' files, unread.

    With no cache the files are at least counted, so that the page does not change its shape once it is up.
    """
    from builder.workflows.my_armies import places

    return [Summary.unread(path) for path in places.all_paths()]


def _survey(known: Mapping[str, Summary]) -> Iterator[list[Summary]]:
    """Starts a survey. Being a generator, it imports the engines on the thread that runs it."""
    from builder.workflows.my_armies.survey import survey

    yield from survey(known)
