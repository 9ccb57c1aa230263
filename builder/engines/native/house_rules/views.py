"""What an editor shows of a game under house rules: its lists, the ties between items, and a card for each."""

from collections.abc import Iterator
from typing import NamedTuple, cast

from builder.engines.native.game import Faction, Game, Gear, Slot, Unit
from builder.engines.native.house_rules.amendments import GEAR_KINDS, Item, Kind, Place, items_of
from builder.engines.native.house_rules.applying import Ruled
from builder.engines.native.house_rules.fields import cost_text
from builder.engines.native.resolve import resolve
from builder.engines.native.roster import Choice, Entry, Roster
from builder.engines.native.rulings import unit_rulings
from builder.engines.native.spreadsheets.units import UnitRow
from builder.model.army import Army
from builder.model.values import Stats
from builder.model.wording import plural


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
_LINKS: dict[Kind, tuple[Link, ...]] = {
    "units": (
        Link("Weapons", ("weapons",), "weapons"),
        Link("Abilities", ("abilities",), "abilities"),
        Link("Slots", ("slots",), "slots"),
    ),
    "weapons": (_OFFERED_IN, Link("Always carried by", ("units",), "weapons", theirs=True)),
    "abilities": (_OFFERED_IN, Link("Units that have it", ("units",), "abilities", theirs=True)),
    "options": (_OFFERED_IN,),
    "slots": (Link("Options", GEAR_KINDS, "options"), Link("Units that offer it", ("units",), "slots", theirs=True)),
    "factions": (),
}


def listed_ids(ruled: Ruled, kind: Kind) -> list[str]:
    """An added unit stands with its faction."""
    if kind != "units" or not ruled.rules.units:
        return list(ruled.items[kind])
    order = {key: position for position, key in enumerate(ruled.items["factions"])}
    return sorted(ruled.items[kind], key=lambda key: order.get(key.partition("/")[0], len(order)))


def state(ruled: Ruled, item: Place) -> str:
    """`added`, `hidden`, `changed` or empty."""
    if ruled.is_added(item):
        return "added"
    if item in ruled.hidden:
        return "hidden"
    return "" if ruled.item(item) is items_of(ruled.book, item.kind)[item.id] else "changed"


def detail(ruled: Ruled, item: Place) -> str:
    """A few words that tell it from its neighbours in a list."""
    subject = ruled.item(item)
    if isinstance(subject, Unit):
        return faction_of(ruled, item).name
    if isinstance(subject, Gear):
        return "" if subject.cost == 0 else f"Cost {cost_text(subject.cost)}"
    if isinstance(subject, Slot):
        return (
            plural(len(subject.options), "{n} option", "{n} options")
            if subject.options or subject.kind != "typed"
            else "Typed in"
        )
    return (
        plural(len(ruled.game.factions[item.id].units), "{n} unit", "{n} units")
        if item.id in ruled.game.factions
        else ""
    )


def faction_of(ruled: Ruled, item: Place) -> Faction:
    """For a unit or a faction; anything else gets one with no id."""
    key = item.id.partition("/")[0] if item.kind in ("units", "factions") else ""
    return cast(Faction, ruled.items["factions"].get(key, Faction("Any faction")))


def rulings_on(ruled: Ruled, item: Place) -> list[str]:
    original = items_of(ruled.book, item.kind).get(item.id)
    if isinstance(original, Unit):
        return unit_rulings(ruled.book, original)
    return [original.ruling] if original and original.ruling else []


def links_of(ruled: Ruled, item: Place) -> list[Link]:
    return [link for link in _LINKS[item.kind] if any(ruled.items[kind] for kind in link.kinds)]


def members(ruled: Ruled, item: Place, link: Link) -> list[Member]:
    """Those that it is tied to, and those that the book ties it to. Differences come first."""
    found = []
    for kind in link.kinds:
        now, book = (_tied(source, item, link, kind) for source in (ruled.items, _book_items(ruled, item.kind, kind)))
        for key in (key for key in book | now if key in ruled.items[kind]):
            place, name = link.place(item, kind, key), ruled.items[kind][key].name
            changed = (key in now) != (key in book) and not ruled.is_added(item)
            found.append(Member(place, name, key in now, changed))
    return sorted(found, key=lambda member: not member.changed)


def candidates(ruled: Ruled, item: Place, link: Link) -> Iterator[tuple[Kind, str]]:
    """What could be added. A slot that is rolled is left out, since each unit needs its own dice table for it."""
    if getattr(ruled.item(item), "kind", "") == "roll" and link.theirs:
        return
    for kind in link.kinds:
        tied = _tied(ruled.items, item, link, kind)
        hidden = {place.id for place in ruled.hidden if place.kind == kind}
        for key, other in ruled.items[kind].items():
            if key not in tied and key not in hidden and (link.theirs or getattr(other, "kind", "") != "roll"):
                yield kind, key


def _book_items(ruled: Ruled, *kinds: Kind) -> dict[Kind, dict[str, Item]]:
    return {kind: items_of(ruled.book, kind) for kind in kinds}


def _tied(items: dict[Kind, dict[str, Item]], item: Place, link: Link, kind: Kind) -> dict[str, None]:
    if link.theirs:
        return {key: None for key, other in items[kind].items() if item.id in getattr(other, link.field)}
    return dict.fromkeys(getattr(items[item.kind].get(item.id), link.field, ()))


def priced_options(ruled: Ruled, unit: Unit) -> list[Gear]:
    """The options for which a unit's own price would count."""
    slots = (ruled.game.slots[key] for key in unit.slots if key in ruled.game.slots)
    offered = (option for slot in slots if slot.kind in ("one", "many") for option in slot.options)
    return [ruled.game.gear[option] for option in dict.fromkeys(offered)]


def units_with_own_price(ruled: Ruled, gear: Gear) -> int:
    return sum(gear.id in unit.prices for unit in ruled.game.units.values())


def weapon_stats(ruled: Ruled, weapon: Gear) -> Stats:
    """Its stats, with a gap for each that the game's other weapons have."""
    others = (*ruled.book.weapons.values(), *ruled.game.weapons.values())
    return {label: "" for other in others for label in other.stats} | weapon.stats


def stats_set(ruled: Ruled, gear: Gear) -> Stats:
    return dict.fromkeys(ruled.book.gear.get(gear.id, gear).sets, "") | gear.sets


def sample_army(ruled: Ruled, item: Place | None) -> Army:
    """One entry whose card shows the item; none if no unit in play can."""
    return _army_of(ruled.game, next(_entries_showing(ruled.game, item), None) if item else None)


def row_army(game: Game, row: UnitRow) -> Army:
    """The entry that a row of a table became."""
    faction = (row.faction or game.name).casefold()
    units = (unit for each in game.factions.values() if each.name.casefold() == faction for unit in each.units.values())
    return _army_of(game, next((Entry("", unit.id) for unit in units if unit.name == row.name), None))


def _army_of(game: Game, entry: Entry | None) -> Army:
    return resolve(Roster(game.id, name=game.name, entries=(entry,) if entry else ()), game)


def _entries_showing(game: Game, item: Place) -> Iterator[Entry]:
    for unit in game.units.values():
        ties = {"units": (unit.id,), "factions": (unit.faction_id,), "slots": unit.slots}
        if item.id in ties.get(item.kind, unit.weapons + unit.abilities):
            yield Entry("", unit.id)
    for unit in game.units.values() if item.kind in GEAR_KINDS else ():
        for slot in (game.slots[key] for key in unit.slots if item.id in game.slots[key].options):
            yield Entry("", unit.id, choices=(choice_of(slot, game.gear[item.id]),))


def choice_of(slot: Slot, gear: Gear) -> Choice:
    """A typed slot takes a copy of the gear's name, price and stats."""
    if slot.kind != "typed":
        return Choice(slot.id, gear.id)
    return Choice(slot.id, name=gear.name, price=gear.cost, stats=", ".join(map(" ".join, gear.stats.items())))
