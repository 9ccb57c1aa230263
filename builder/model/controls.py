"""The controls of a form. An engine describes them, and the window draws them without knowing what they mean.

A form is made afresh for each roster, and each control knows the roster that changing it would give.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from decimal import Decimal
from typing import Any, Generic, Literal, TypeVar

from builder.model.roster import BaseRoster

V = TypeVar("V")

SIZE = "size"
"""The key of the Count of an entry's models, which the window sets beside the number of entries."""


@dataclass(frozen=True, kw_only=True)
class Control:
    key: str
    """Tells it from the others of its group, and stays the same from one roster to the next."""
    name: str = ""
    """What a screen reader calls it."""
    caption: str = ""
    tip: str = ""


@dataclass(frozen=True, kw_only=True)
class Field(Control, Generic[V]):
    value: V
    change: Callable[[V], BaseRoster]
    step: str = ""
    """What Undo calls the change."""
    individual: bool = False
    """Whether it is for one entry alone, even while several are edited together."""
    mixed: bool = False
    """Whether the entries that are edited together have different values."""

    def accepts(self, value: object) -> bool:
        return True


@dataclass(frozen=True, kw_only=True)
class OneOf(Field[str]):
    options: dict[str, str]
    """Each value with its text."""
    preset: bool = False
    """Whether its value was chosen for the player, who has not yet changed it."""

    def accepts(self, value: object) -> bool:
        return value in self.options


@dataclass(frozen=True, kw_only=True)
class Menu(Field[str]):
    """Picking an option acts once, and the prompt comes back."""

    prompt: str
    options: dict[str, str]
    value: str = ""

    def accepts(self, value: object) -> bool:
        return value in self.options


@dataclass(frozen=True, kw_only=True)
class Tick(Field[bool]):
    text: str


@dataclass(frozen=True, kw_only=True)
class Count(Field[int]):
    least: int
    most: int
    text: str = ""


@dataclass(frozen=True, kw_only=True)
class Typed(Field[V]):
    """Successive keys are one step of undo."""

    placeholder: str = ""
    done: Callable[[], None] | None = None
    """Called when the player leaves the field."""


class Text(Typed[str]):
    """One line."""


class Notes(Typed[str]):
    """Several lines."""


@dataclass(frozen=True, kw_only=True)
class Amount(Typed[Decimal | None]):
    narrow: bool = False


@dataclass(frozen=True, kw_only=True)
class Action(Field[None]):
    """A button."""

    text: str
    icon: str = ""
    value: None = None


@dataclass(frozen=True, kw_only=True)
class Hint(Control):
    text: str


@dataclass(frozen=True, kw_only=True)
class Aside(Control):
    """Hints that are folded away under its caption, and are only worked out once it is opened."""

    hints: Callable[[], Iterable[Hint]]


@dataclass(frozen=True, kw_only=True)
class Group(Control):
    controls: tuple[Control, ...]
    arrangement: Literal["column", "row", "grid"] = "column"
    nested: bool = False
    """Whether it is set in, as belonging to what stands above it."""
    folded: bool = False
    """Whether only its caption shows, until that is clicked."""


def fields_of(form: Iterable[Control]) -> Iterator[Field[Any]]:
    for control in form:
        if isinstance(control, Group):
            yield from fields_of(control.controls)
        elif isinstance(control, Field):
            yield control
