"""The ties between a game's items, such as the weapons of a unit, as house rules can change them."""

from collections.abc import Iterator
from typing import NamedTuple

from builder.engines.native.house_rules.amendments import RECORDS, Item, Kind, Place, items_of
from builder.engines.native.house_rules.applying import HouseGame
from builder.engines.native.house_rules.fields import is_link
from builder.engines.native.items import Slot
from builder.engines.native.keys import keys_of


class Link(NamedTuple):
    """A list that ties an item to items of other kinds."""

    title: str
    kinds: tuple[Kind, ...]
    field: str
    theirs: bool = False
    """Whether the list is kept on the other items."""

    def place(self, item: Place, kind: Kind, other: str) -> Place:
        return Place(kind, other, self.field, item.id) if self.theirs else item.at(self.field, other)


class Member(NamedTuple):
    place: Place
    name: str
    present: bool
    changed: bool


_OFFERED_IN = Link("Offered in", ("slots",), "options", theirs=True)
_KEPT_ON_OTHERS: dict[Kind, tuple[Link, ...]] = {
    "weapons": (_OFFERED_IN, Link("Always carried by", ("units",), "weapons", theirs=True)),
    "abilities": (_OFFERED_IN, Link("Units that have it", ("units",), "abilities", theirs=True)),
    "options": (_OFFERED_IN,),
    "slots": (Link("Units that offer it", ("units",), "slots", theirs=True),),
}


def links_of(house: HouseGame, item: Place) -> list[Link]:
    own = [
        Link(key.title, tuple(kind for kind in RECORDS if kind in key.names), name)
        for name, key in keys_of(RECORDS[item.kind]).items()
        if is_link(item.at(name, "any"))
    ]
    theirs = _KEPT_ON_OTHERS.get(item.kind, ())
    links = [*own, *theirs] if item.kind == "slots" else [*theirs, *own]
    return [link for link in links if any(house.items[kind] for kind in link.kinds)]


def members(house: HouseGame, item: Place, link: Link) -> list[Member]:
    """Those that it is tied to, and those that the book ties it to. Differences come first."""
    found = []
    for kind in link.kinds:
        now, book = (_tied(source, item, link, kind) for source in (house.items, _book_items(house, item.kind, kind)))
        for key in (key for key in book | now if key in house.items[kind]):
            place, name = link.place(item, kind, key), house.items[kind][key].name
            changed = (key in now) != (key in book) and not house.is_added(item)
            found.append(Member(place, name, key in now, changed))
    return sorted(found, key=lambda member: not member.changed)


def candidates(house: HouseGame, item: Place, link: Link) -> Iterator[tuple[Kind, str]]:
    """What could be added. A slot that is rolled is left out, since each unit needs its own dice table for it."""
    if link.theirs and _is_rolled(house.item(item)):
        return
    for kind in link.kinds:
        tied = _tied(house.items, item, link, kind)
        hidden = {place.id for place in house.hidden if place.kind == kind}
        for key, other in house.items[kind].items():
            is_free = key not in tied and key not in hidden and Place(kind, key) != item
            if is_free and (link.theirs or not _is_rolled(other)):
                yield kind, key


def _is_rolled(item: Item) -> bool:
    return isinstance(item, Slot) and item.kind == "roll"


def _book_items(house: HouseGame, *kinds: Kind) -> dict[Kind, dict[str, Item]]:
    return {kind: items_of(house.book, kind) for kind in kinds}


def _tied(items: dict[Kind, dict[str, Item]], item: Place, link: Link, kind: Kind) -> dict[str, None]:
    if link.theirs:
        return {key: None for key, other in items[kind].items() if item.id in getattr(other, link.field)}
    return dict.fromkeys(getattr(items[item.kind].get(item.id), link.field, ()))
