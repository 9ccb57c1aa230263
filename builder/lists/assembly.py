"""What the reader leaves to the kind of game: what an entry's options mean, and how the entries become a roster."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from builder.exports.lists.lines import Line
from builder.exports.lists.phrases import Phrase
from builder.lists.doubts import Doubt
from builder.lists.names.entry_lines import EntryLine
from builder.lists.names.lexicon import Lexicon, U
from builder.lists.outline import Outline
from builder.lists.stated_army import HeaderReader
from builder.lists.statements import Statement, UnitRow
from builder.lists.written import Written
from builder.model.roster import BaseRoster

W = TypeVar("W", bound=Written)


class Assembly(ABC, Generic[U, W]):
    """An army while a list is read into it. A method that gives a bool says whether it has taken the line."""

    def __init__(self, units: Lexicon[U], statements: Sequence[Statement], headers: HeaderReader) -> None:
        self.outline, self.headers, self.queries = Outline(units, statements, headers), headers, headers.queries

    # Lines that are no entries

    def read_title(self, line: Line, following: Line | None) -> None:
        self.headers.read_title(line)

    def read_frame(self, line: Line, following: Line | None) -> bool:
        """Takes a line that starts a force, or makes a choice for the whole army."""
        return False

    @abstractmethod
    def put_off(self, line: Line, phrase: Phrase, doubt: Callable[[], Doubt]) -> bool:
        """Takes words that are like no unit, if they may be something else."""

    # An entry's own line

    @abstractmethod
    def narrowed(self, line: Line, entry: EntryLine[U], stands_alone: bool) -> list[U]:
        """Of units that share a name, those that the list may mean. `stands_alone` if it is given no options."""

    @abstractmethod
    def start(self, line: Line, entry: EntryLine[U], unit: U) -> W: ...

    def start_gone(self, line: Line, phrase: Phrase) -> W | None:
        """An entry of a unit that has left the game, if the army can hold one."""
        return None

    def read_cells(self, written: W, row: UnitRow) -> None:
        """Takes the other cells of a spreadsheet's row."""
        written.size = row.models

    # The lines below an entry

    @abstractmethod
    def read_detail(self, written: W, line: Line) -> bool:
        """Takes a labelled line whose label means something for this entry."""

    @abstractmethod
    def is_part(self, written: W, line: Line) -> bool:
        """Whether the line gives the entry's models or options, even if it names a unit."""

    @abstractmethod
    def may_be_part(self, written: W, line: Line) -> bool:
        """Whether a line that means nothing else is likelier an unknown option of the entry than an unknown unit."""

    @abstractmethod
    def read_options(self, written: W, line: Line, text: str, following: Line | None = None) -> None: ...

    def ends_an_entry(self, line: Line) -> bool:
        """Whether the line is no part of the entry above, however it is indented."""
        return False

    # After the last line

    @abstractmethod
    def settle(self, entries: Sequence[W]) -> None:
        """Decides what could not be decided line by line, and asks about the rest."""

    @abstractmethod
    def roster(self, entries: Sequence[W]) -> BaseRoster:
        """The army, once nothing is in doubt. Each of the entries gets its tags and prices."""
