"""What the editor asks about an item, for each key that describes itself."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from builder.engines.native.house_rules.amendments import RECORDS, YES, Place
from builder.engines.native.house_rules.applying import HouseGame
from builder.engines.native.items import Slot
from builder.engines.native.keys import Key, keys_of, type_of


class Question(NamedTuple):
    """One field of the form."""

    place: Place
    title: str
    key: Key
    choices: dict[str, str]
    """Empty where the answer is typed."""
    lines: bool = False


def questions(item: Place) -> Iterator[Question]:
    """The questions about the item itself."""
    record = RECORDS[item.kind]
    for name, key in keys_of(record).items():
        if key.plain:
            kind = type_of(record, name)
            choices = {"": "No", YES: "Yes"} if kind is bool else dict(key.choices)
            yield Question(item.at(name), key.title, key, choices, lines=kind == tuple[str, ...])


def member_questions(house: HouseGame, item: Place) -> Iterator[Question]:
    """The questions about each member of its lists, such as the count of each weapon."""
    for name, key in keys_of(RECORDS[item.kind]).items():
        if not key.each:
            continue
        members = next(group for kind, group in house.items.items() if kind in key.names)
        for member in (members[each] for each in dict.fromkeys(getattr(house.item(item), key.each))):
            place, choices = item.at(name, member.id), {}
            if isinstance(member, Slot):
                if member.kind != "one" and not house.value(place):
                    continue
                choices = {"": "None"} | {each: house.item(house.gear_place(each)).name for each in member.options}
            elif key.each == "abilities" and not _takes_a_value(house, place, member.name):
                continue
            yield Question(place, f"{member.name} {key.title}", key, choices)


def _takes_a_value(house: HouseGame, place: Place, name: str) -> bool:
    return bool(re.search(r"\bX\b", name) or house.value(place) or house.book_value(place))
