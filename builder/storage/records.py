"""Turns plain trees (from YAML or JSON) into the model's dataclasses, checking as it goes, and back."""

import dataclasses
import types
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from decimal import Decimal
from functools import cache
from typing import Annotated, Any, Literal, TypeVar, Union, cast, get_args, get_origin

from builder.model.errors import did_you_mean
from builder.model.values import Sum, parse_amount, plain_number, whole_number

T = TypeVar("T")
Steps = tuple[str | int, ...]
"""The keys and indexes that lead to a value."""

_Reader = Callable[[Any], Any]
_PLAIN = (str, int, float, types.NoneType)
_LISTS = (tuple, list)
_NOTHING = (None, "", "?", "unknown", "~", "null")
_BOOLEANS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


class RecordError(Exception):
    """A value that does not belong. The line is looked up later, so sound files pay nothing for it."""

    def __init__(self, cause: str, *steps: str | int) -> None:
        super().__init__(cause)
        self.cause = cause
        self.steps: Steps = steps

    def __str__(self) -> str:
        keys = [step for step in self.steps if isinstance(step, str)]
        return f"{keys[-1]}: {self.cause}" if keys else self.cause


@contextmanager
def within(*steps: str | int) -> Iterator[None]:
    """Places the faults that are found in a part of a tree within the whole."""
    try:
        yield
    except RecordError as error:
        raise RecordError(error.cause, *steps, *error.steps) from None


def decode(kind: type[T], tree: Any) -> T:
    return cast(T, _reader(cast(Any, kind))(tree))


def encode(value: Any) -> Any:
    """The tree for a value. Fields that hold their default are left out."""
    if isinstance(value, _PLAIN):
        return value
    if isinstance(value, Decimal):
        return plain_number(value)
    if isinstance(value, dict):
        return {key: encode(item) for key, item in value.items()}
    if isinstance(value, _LISTS):
        return [encode(item) for item in value]
    tree = {}
    for name, default in _defaults(cast(Any, type(value))).items():
        item = getattr(value, name)
        if item != default:
            tree[name] = item if type(item) is str else encode(item)
    return tree


@cache
def _defaults(kind: Any) -> dict[str, Any]:
    defaults = {}
    for field in dataclasses.fields(kind):
        if not field.metadata.get("stored", True):
            continue
        defaults[field.name] = (
            field.default if field.default_factory is dataclasses.MISSING else field.default_factory()
        )
    return defaults


@cache
def _reader(kind: Any) -> _Reader:
    origin, arguments = get_origin(kind), get_args(kind)
    if origin in (Union, types.UnionType):
        present = _reader(arguments[0])
        return lambda value: None if value in _NOTHING else present(value)
    if origin is Annotated and kind != Sum:
        return _reader(arguments[0])
    if origin is Literal:
        return lambda value: _one_of(value, arguments)
    if origin is tuple:
        return _list_reader(_reader(arguments[0]))
    if origin is dict:
        return _mapping_reader(_reader(arguments[1]))
    if dataclasses.is_dataclass(kind):
        return _record_reader(kind)
    readers: dict[Any, _Reader] = {str: _text, int: _whole, Decimal: _amount, Sum: _sum, float: _real, bool: _boolean}
    return readers[kind]


def _list_reader(read: _Reader) -> _Reader:
    def read_list(value: Any) -> tuple[Any, ...]:
        if isinstance(value, dict):
            raise RecordError(f"expected a list, found {_found(value)}")
        if not isinstance(value, list):
            return () if value in ("", None) else (read(value),)
        items = []
        try:
            for item in value:
                items.append(read(item))
        except RecordError as error:
            raise RecordError(error.cause, len(items), *error.steps) from None
        return tuple(items)

    return read_list


def _mapping_reader(read: _Reader) -> _Reader:
    def read_mapping(value: Any) -> dict[str, Any]:
        result = {}
        for key, item in _keyed(value).items():
            try:
                result[_text(key)] = read(item)
            except RecordError as error:
                raise RecordError(error.cause, key, *error.steps) from None
        return result

    return read_mapping


def _record_reader(kind: Any) -> _Reader:
    readers = {field.name: _reader(cast(Any, field.type)) for field in dataclasses.fields(kind)}
    required = [name for name, default in _defaults(kind).items() if default is dataclasses.MISSING]

    def read_record(value: Any) -> Any:
        fields = {}
        for key, item in _keyed(value).items():
            if key not in readers:
                raise RecordError(f"unknown key{did_you_mean(key, readers)}", key)
            try:
                fields[key] = readers[key](item)
            except RecordError as error:
                raise RecordError(error.cause, key, *error.steps) from None
        for name in required:
            if name not in fields:
                raise RecordError(f"'{name}' is missing")
        return kind(**fields)

    return read_record


def _keyed(value: Any) -> dict[str, Any]:
    if isinstance(value, dict):
        return value
    if value in ("", None):
        return {}
    raise RecordError(f"expected keys with values, found {_found(value)}")


def _text(value: Any) -> str:
    if isinstance(value, str):
        # JSON and YAML escapes can spell half a surrogate pair, which no file can hold.
        return value if value.isascii() else value.encode(errors="replace").decode()
    if isinstance(value, int | Decimal) and not isinstance(value, bool):
        return str(value)
    raise RecordError(f"expected text, found {_found(value)}")


def _whole(value: Any) -> int:
    number = whole_number(str(value).removesuffix(".0"))
    if number is None:
        raise RecordError(f"expected a whole number, found {_found(value)}")
    return number


def _amount(value: Any) -> Decimal:
    amount = parse_amount(str(value))
    if amount is None:
        raise RecordError(f"expected a number, found {_found(value)}")
    return amount


def _sum(value: Any) -> Decimal:
    if type(value) in (int, Decimal) and 10**9 < Decimal(value).copy_abs() < 10**22:
        return Decimal(value)
    return _amount(value)


def _real(value: Any) -> float:
    return float(_amount(round(value, 4) if isinstance(value, float) else value))


def _boolean(value: Any) -> bool:
    if (word := str(value).lower()) not in _BOOLEANS:
        raise RecordError(f"expected true or false, found {_found(value)}")
    return _BOOLEANS[word]


def _one_of(value: Any, allowed: tuple[str, ...]) -> Any:
    if isinstance(value, str) and value.lower() in allowed:
        return value.lower()
    if value not in allowed:
        raise RecordError(f"{_found(value)} is not allowed{did_you_mean(str(value), filter(None, allowed))}")
    return value


def _found(value: Any) -> str:
    if isinstance(value, list):
        return "a list"
    if isinstance(value, dict):
        return "keys with values"
    return "nothing" if value in ("", None) else repr(str(value)[:40])
