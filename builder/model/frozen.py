"""Records that never change once they are made."""

from dataclasses import dataclass, field, fields
from operator import attrgetter
from typing import Any, TypeVar, dataclass_transform

T = TypeVar("T")


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def frozen(kind: type[T]) -> type[T]:
    """A dataclass that is compared and hashed by its fields, and to which mypy forbids any assignment.

    `dataclass(frozen=True)` compiles six methods for each class, which is a seventh of a short command's time. This
    compiles only `__init__`.
    """
    record: Any = dataclass(kind, repr=False, eq=False)
    compared = attrgetter(*(each.name for each in fields(record) if each.compare))

    def equals(self: T, other: object) -> Any:
        return compared(self) == compared(other) if type(other) is type(self) else NotImplemented

    record.__eq__ = equals
    record.__hash__ = lambda self: hash(compared(self))
    record.__repr__ = _described
    return kind


def _described(record: Any) -> str:
    shown = (f"{each.name}={getattr(record, each.name)!r}" for each in fields(record) if each.repr)
    return f"{type(record).__name__}({', '.join(shown)})"
