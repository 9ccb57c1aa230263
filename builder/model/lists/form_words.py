"""Reads an entry's form as words, and fills it in from words. So an engine with a form has text lists too.

Each control is a slot: `Shield: yes`, `Crew: 3`, `Sail: Lateen`.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from decimal import Decimal
from typing import Any, NamedTuple, TypeVar, cast

from builder.model.controls import SIZE, Amount, Control, Count, Field, Group, Menu, OneOf, Text, Tick
from builder.model.drafts import Draft, Option, OptionSlot, TypedIn, Vocabulary, Word
from builder.model.roster import BaseRoster

R = TypeVar("R", bound=BaseRoster)

_PRICE_BESIDE = re.compile(r" \((?:[+-]\d[^()]*|\?)\)$")


class _Named(NamedTuple):
    name: str
    field: Field[Any]


def vocabulary_of(roster: R, form: Callable[[R], list[Control]], usual_size: int) -> Vocabulary:
    """Each option is tried once, since choosing it may bring further controls."""
    slots: dict[str, OptionSlot] = {}
    rosters, largest = [roster], None
    for tried in rosters:
        for key, (name, field) in _fields(form(tried)).items():
            if key == SIZE:
                largest = largest or (field.most if isinstance(field, Count) else max(map(int, _choices(field))))
            elif key not in slots:
                slots[key] = _slot(key, name, field)
                rosters += [cast(R, field.change(value)) for value in _worth_trying(field)]
    return Vocabulary(tuple(slots.values()), size=usual_size, largest=largest)


def fill_in(roster: R, form: Callable[[R], list[Control]], draft: Draft) -> tuple[R, tuple[Word, ...]]:
    """The roster, and the words that no control took. A word may wait for another to bring its control."""
    waiting = list(draft.words)
    if draft.size is not None:
        waiting.insert(0, Word(Option(SIZE, str(draft.size), f"Size: {draft.size}"), count=draft.size))
    while True:
        unused = []
        for word in waiting:
            named = _fields(form(roster)).get(word.option.slot)
            if named and (values := _values(named.field, word)):
                for value in values:
                    roster = cast(R, _fields(form(roster)).get(word.option.slot, named).field.change(value))
            else:
                unused.append(word)
        if len(unused) == len(waiting):
            return roster, tuple(unused)
        waiting = unused


def draft_of(name: str, form: list[Control], untouched: list[Control]) -> Draft:
    """What sets an entry's form apart from that of a new entry of its unit."""
    usual = {key: field.value for key, (_, field) in _fields(untouched).items()}
    changed = {
        key: named
        for key, named in _fields(form).items()
        if not isinstance(named.field, Menu) and (key not in usual or usual[key] != named.field.value)
    }
    size = changed.pop(SIZE, None)
    words = tuple(_word(key, *named) for key, named in changed.items())
    return Draft(name, size=int(size.field.value) if size else None, words=words, exact=True)


def _fields(form: list[Control]) -> dict[str, _Named]:
    """By the path of their keys. Namesakes are told apart by their groups' captions."""
    found = list(_walk(form, "", ""))
    names = Counter(name for _, _, name, _ in found)
    return {
        key: _Named(name if names[name] == 1 else f"{caption} {name}".strip(), field)
        for key, caption, name, field in found
    }


def _walk(controls: Iterable[Control], path: str, caption: str) -> Iterator[tuple[str, str, str, Field[Any]]]:
    for control in controls:
        if isinstance(control, Group):
            yield from _walk(control.controls, f"{path}{control.key}/", control.caption or caption)
        elif isinstance(control, OneOf | Menu | Tick | Count | Text | Amount):
            text = control.text if isinstance(control, Tick | Count) else ""
            name = control.name or control.caption or text or caption or control.key
            yield path + control.key, caption, _PRICE_BESIDE.sub("", name), control


def _choices(field: Field[Any]) -> dict[str, str]:
    options = field.options if isinstance(field, OneOf | Menu) else {}
    return {value: _PRICE_BESIDE.sub("", text) for value, text in options.items() if value}


def _worth_trying(field: Field[Any]) -> list[object]:
    if isinstance(field, Tick | Count):
        return [] if field.value else [True if isinstance(field, Tick) else 1]
    return list(_choices(field))


def _slot(key: str, name: str, field: Field[Any]) -> OptionSlot:
    options = tuple(Option(key, value, text) for value, text in _choices(field).items()) or (Option(key, "", name),)
    return OptionSlot(key, name, options, isinstance(field, Text | Amount), isinstance(field, Count | Menu))


def _values(field: Field[Any], word: Word) -> list[object]:
    """What to set the control to, in turn. Nothing where it cannot do as the word says."""
    count, typed = 1 if word.count is None else word.count, word.typed or TypedIn()
    if isinstance(field, Count):
        return [count] if field.least <= count <= field.most else []
    if isinstance(field, Menu):
        return [word.option.id] * count if field.accepts(word.option.id) else []
    if isinstance(field, Text | Amount):
        return [typed.name if isinstance(field, Text) else typed.price]
    value = count > 0 if isinstance(field, Tick) else word.option.id if count else ""
    is_one = count in (0, 1, word.carriers) or field.key == SIZE
    return [value] if is_one and field.accepts(value) else []


def _word(key: str, name: str, field: Field[Any]) -> Word:
    value = field.value
    if value not in (None, "") and isinstance(field, Text | Amount):
        typed = TypedIn(price=value) if isinstance(value, Decimal) else TypedIn(value)
        return Word(Option(key, "", name), name, typed=typed)
    if value and isinstance(field, OneOf):
        return Word(Option(key, value, _choices(field).get(value, value)), name)
    return Word(Option(key, "", name), name, count=None if value is True else int(value or 0))
