"""Puts each house rule into words, beside what the book says."""

from typing import NamedTuple

from builder.engines.native.house_rules.amendments import GEAR_KINDS, HIDDEN, NOUNS, Place, items_of
from builder.engines.native.house_rules.applying import HouseGame
from builder.engines.native.house_rules.fields import can_change, is_link, key_at
from builder.engines.native.house_rules.marks import NONE, label_showing


class Line(NamedTuple):
    place: Place
    text: str
    misfit: str = ""
    """Why it does not apply, if it does not."""

    def __str__(self) -> str:
        return f"{self.text} (does not apply: {self.misfit})" if self.misfit else self.text


def summary(house: HouseGame) -> list[Line]:
    """Those that do not apply come first."""
    texts = {each.place: _amendment(house, each.place, each.value) for each in house.rules.amendments}
    for kind, noun in NOUNS.items():
        texts |= {Place(kind, key): f"{item.name}: added {noun}" for key, item in items_of(house.rules, kind).items()}
    texts |= {place: f"{_name(house, place.id, place.kind)}: {place.key}" for place in house.misfits.keys() - texts}
    lines = [Line(place, text, house.misfits.get(place, "")) for place, text in texts.items()]
    return sorted(lines, key=lambda line: not line.misfit)


def _amendment(house: HouseGame, place: Place, value: str) -> str:
    subject = _name(house, place.id, place.kind)
    if place.field == HIDDEN:
        return f"{subject}: removed" if house.authored else f"{subject}: hidden"
    if is_link(place):
        key = key_at(place)
        other = _name(house, place.key, *key.names)
        if place.kind in GEAR_KINDS:
            return f"{subject}: {key.title.lower()} {other}" if value else f"{subject}: no longer tied to {other}"
        if place.kind == "slots":
            return f"{subject}: offers {other}" if value else f"{subject}: no longer offers {other}"
        return f"{subject}: gains {other}" if value else f"{subject}: loses {other}"
    if place.field == "text":
        return f"{subject}: text reworded"
    book = house.book_value(place) if can_change(place) else None
    if place.field == "category":
        book, value = book and _name(house, book, "categories"), _name(house, value, "categories")
    if place.field == "defaults":
        book, value = book and _name(house, book, *GEAR_KINDS), _name(house, value, *GEAR_KINDS)
    if book is None:
        return f"{subject}: {_label(house, place)} {value or NONE}"
    return f"{subject}: {_label(house, place)} {book or NONE} → {value or NONE}"


def _label(house: HouseGame, place: Place) -> str:
    key = key_at(place)
    if place.kind == "units" and place.field in ("cost", "size"):
        return label_showing(house.book, place.field)
    if place.key and key.names:
        return f"{_name(house, place.key, *key.names)} {key.title}"
    return place.key or key.title.lower() or place.field


def _name(house: HouseGame, item_id: str, *kinds: str) -> str:
    groups = (group for kind, group in house.items.items() if kind in kinds)
    return next((group[item_id].name for group in groups if item_id in group), item_id)
