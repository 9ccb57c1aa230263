"""The controls of an entry, and of the army's settings."""

from dataclasses import replace
from decimal import Decimal
from functools import partial

from builder.engines.native.army_rules.wording import size_rule
from builder.engines.native.cards.making import is_offered
from builder.engines.native.choosing.slot_forms import SlotForm
from builder.engines.native.choosing.typed import Memory
from builder.engines.native.game import Game
from builder.engines.native.items import Unit
from builder.engines.native.roster import Entry, Roster
from builder.engines.native.typed_prices import fill_entries
from builder.model.controls import SIZE, Action, Amount, Control, Count, Group, Menu, OneOf, Text, Tick
from builder.model.edits import change
from builder.model.values import LARGEST_SIZE, UNKNOWN, ZERO, amount_text


def entry_form(roster: Roster, entry: Entry, game: Game, memory: Memory) -> list[Control]:
    unit = game.units.get(entry.unit)
    if unit is None:
        return []
    controls: list[Control] = []
    if unit.max_size or (game.resizable and not unit.write_in):
        controls.append(_size(roster, entry, unit, game))
    if unit.cost is None:
        controls.append(_write_in(roster, entry, unit, game, memory))
    controls += [SlotForm(roster, entry, game, game.slots[slot], memory).control() for slot in unit.slots]
    offered = tuple(choice for choice in entry.choices if is_offered(game, unit, choice))
    if offered != entry.choices:
        controls.append(
            Action(
                key="lost options",
                text="Drop lost options",
                icon="remove",
                step="Drop lost options",
                change=lambda _: change(roster, entry.tag, choices=offered),
            )
        )
    return controls


def settings_form(roster: Roster, game: Game) -> list[Control]:
    measures = {str(each): each for each in (*game.measures, roster.measure)}
    faction = OneOf(
        key="faction",
        caption="Faction",
        options={"": "That of its first unit"} | {key: each.name for key, each in game.factions.items()},
        value=roster.faction,
        change=lambda chosen: replace(roster, faction=chosen),
    )
    measure = OneOf(
        key="measure",
        caption="Limit counts",
        options={key: game.measure_name(each).capitalize() for key, each in measures.items()},
        value=roster.measure,
        change=lambda chosen: replace(roster, measure=measures[chosen]),
    )
    limit = Amount(
        key="limit",
        caption="Limit",
        placeholder="None",
        value=roster.limit,
        change=lambda amount: replace(roster, limit=amount),
    )
    leeway = Amount(
        key="leeway",
        caption="Leeway",
        placeholder="How far over the limit is allowed",
        value=roster.leeway or None,
        change=lambda amount: replace(roster, leeway=amount or ZERO),
    )
    allies = Tick(
        key="allies",
        name="Allies",
        text="We agreed to allies: factions may mix",
        value=roster.allies,
        change=lambda agreed: replace(roster, allies=agreed),
    )
    cost_per_entry = Tick(
        key="cost per entry",
        name=f"Cost per {game.entry_noun}",
        text=f"Pay a unit's cost once for each {game.entry_noun}, not for each {game.model_noun}",
        value=roster.cost_per_entry,
        change=lambda agreed: replace(roster, cost_per_entry=agreed),
    )
    controls: list[Control] = [faction, measure, limit, leeway, allies]
    if len(measures) == 1:
        controls.remove(measure)
    if game.cost_per_model:
        controls.append(cost_per_entry)
    return controls


def _size(roster: Roster, entry: Entry, unit: Unit, game: Game) -> Count | OneOf:
    size = entry.size or unit.size

    def resized(wanted: int | str) -> Roster:
        return change(roster, entry.tag, size=None if int(wanted) == unit.size else int(wanted))

    if unit.sizes and unit.max_size:
        return OneOf(
            key=SIZE,
            caption=game.measure_name("models").capitalize(),
            options={str(each): str(each) for each in sorted({size, *unit.allowed_sizes})},
            value=str(size),
            tip=size_rule(unit, game),
            step="Change size",
            change=resized,
        )
    return Count(
        key=SIZE,
        caption=game.measure_name("models").capitalize(),
        least=min(unit.size, size) if unit.max_size else 1,
        most=max(unit.max_size, size) if unit.max_size else LARGEST_SIZE,
        value=size,
        tip=size_rule(unit, game),
        step="Change size",
        change=resized,
    )


def _write_in(roster: Roster, entry: Entry, unit: Unit, game: Game, memory: Memory) -> Group:
    """The price, and for a write-in unit the stats, that the game leaves to the player."""
    step = f"Change price and stats of {entry.tag}"
    earlier = {str(place): each for place, each in enumerate(memory.typed_entries(game.id, unit.id))}

    def remember() -> None:
        if entry.price is not None:
            memory.remember_entry(game.id, entry)

    def set_price(price: Decimal | None) -> Roster:
        return fill_entries(change(roster, entry.tag, price=price), replace(entry, price=price))

    def set_stat(label: str, text: str) -> Roster:
        stats = entry.stats | {label: text}
        in_order = dict.fromkeys([*(spec.label for spec in game.stats), *stats])
        return change(roster, entry.tag, stats={each: stats[each] for each in in_order if stats.get(each)})

    def use_again(place: str) -> Roster:
        used = earlier[place]
        return change(roster, entry.tag, name=used.name, price=used.price, stats=used.stats)

    price = Amount(
        key="price", caption="Price", placeholder=UNKNOWN, value=entry.price, step=step, change=set_price, done=remember
    )
    stats = [
        Text(
            key=spec.label,
            caption=spec.label,
            placeholder=unit.stats.get(spec.label, UNKNOWN),
            value=entry.stats.get(spec.label, ""),
            step=step,
            change=partial(set_stat, spec.label),
            done=remember,
        )
        for spec in game.stats
        if unit.write_in and spec.listed and not spec.shows
    ]
    figures = Group(key="figures", controls=(price, *stats), arrangement="grid")
    texts = {place: f"{each.name or unit.name} ({amount_text(each.price or ZERO)})" for place, each in earlier.items()}
    again = Menu(key="again", name="Used before", prompt="Used before…", options=texts, step=step, change=use_again)
    return Group(key="write-in", controls=(again, figures))
