"""Describes each key of a game once, for the checks on its YAML, for house rules, the editor and the manual."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import fields, replace
from functools import cache
from typing import Annotated, Any, NamedTuple, TypeVar, get_args, get_origin

T = TypeVar("T")

GEAR = ("weapons", "abilities", "options")


class Key(NamedTuple):
    """What is known of a field beyond its type. It stands in the field's annotation."""

    meaning: str
    """Its row in the manual, and its tip in the editor."""
    title: str = ""
    """With a title, the editor offers it, house rules can change it, and cards mark the change."""
    hint: str = ""
    """What the editor shows while it is empty."""
    names: tuple[str, ...] = ()
    """The sections of the game that hold what it names: its value, its members, or the keys of its mapping."""
    each: str = ""
    """For a mapping, the list whose members may each have a value."""
    choices: tuple[tuple[str, str], ...] = ()
    """Its values, each with its wording in the editor."""
    by_hand: bool = False
    """Whether the form and the marks treat it specially. Any other key with a title needs no code there."""

    @property
    def plain(self) -> bool:
        """Whether one field of the form, and one mark on a card, say all of it."""
        return bool(self.title) and not self.by_hand and not self.names


@cache
def keys_of(record: Any) -> dict[str, Key]:
    return {each.name: get_args(each.type)[1] for each in fields(record) if get_origin(each.type) is Annotated}


@cache
def type_of(record: Any, name: str) -> Any:
    return next(get_args(each.type)[0] for each in fields(record) if each.name == name)


@cache
def _naming_keys(record: Any) -> dict[str, Key]:
    return {name: key for name, key in keys_of(record).items() if key.names}


def references(item: object) -> Iterator[tuple[str, Key, Collection[str]]]:
    """Each field in which the item names others, with their ids."""
    record: Any = type(item)
    for name, key in _naming_keys(record).items():
        if value := getattr(item, name):
            yield name, key, (value,) if isinstance(value, str) else value


def naming_only(item: T, sections: Mapping[Any, Collection[str]]) -> T:
    """The item without its mentions of what the sections lack; the same object if it has none."""
    changes: dict[str, Any] = {}
    for name, key, ids in references(item):
        kept = [each for each in ids if any(each in sections[section] for section in key.names)]
        if len(kept) < len(ids):
            held = getattr(item, name)
            changes[name] = {each: held[each] for each in kept} if isinstance(held, dict) else tuple(kept)
            if isinstance(held, str):
                changes[name] = ""
    record: Any = item
    return replace(record, **changes) if changes else item
