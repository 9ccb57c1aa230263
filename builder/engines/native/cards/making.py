"""Makes an entry's Card of its unit, its size and its gear."""

import re
from collections.abc import Iterator
from dataclasses import replace

from builder.engines.model_words import base_in
from builder.engines.native.cards.prices import option_price, sized_cost
from builder.engines.native.cards.squads import Alike, Squad, Taken, squad_of
from builder.engines.native.game import Game
from builder.engines.native.items import Faction, Gear, Slot, Unit
from builder.engines.native.roster import Choice, Entry, Roster
from builder.model.card import WEAPONS, Banner, Card, Pick, Profile, Rule, Track
from builder.model.models import Model, Weapon, merged
from builder.model.values import UNKNOWN, ZERO, Stats, cost_text, match_key, whole_number
from builder.model.wording import count_of
from builder.play.combat.mechanics import mechanic_of

_VALUE = re.compile(r"""\bX\b(?!-[^\W\d])([+"%]?)""")


def banner_of(faction: Faction | None) -> Banner:
    return Banner(faction.name, faction.colour, faction.emblem) if faction else Banner()


def section_of(game: Game, unit: Unit) -> str:
    return unit.section or (game.categories[unit.category].name if unit.category else "")


def plain_card(game: Game, unit: Unit, roster: Roster | None = None) -> Card:
    """What adding the unit, with no choices made, would give."""
    return work_out(Entry("", unit.id), roster or Roster(game.id), game)


def listed_stats(game: Game, unit: Unit) -> Stats:
    """A unit's stats as its book lists them, in the game's order."""
    shown = {"cost": cost_text(unit.cost), "size": str(unit.size)}
    return {
        spec.label: shown[spec.shows] if spec.shows else unit.stats[spec.label]
        for spec in game.stats
        if spec.shows or spec.label in unit.stats
    }


def choices_in_force(entry: Entry, unit: Unit, slot: Slot) -> tuple[Choice, ...]:
    default = unit.defaults.get(slot.id)
    return entry.choices_in(slot.id) or ((Choice(slot.id, default),) if default else ())


def is_offered(game: Game, unit: Unit, choice: Choice) -> bool:
    """Whether the game, as it is today, lets the unit make this choice."""
    slot = game.slots[choice.slot] if choice.slot in unit.slots else None
    return slot is not None and (slot.kind == "typed" or choice.option in slot.options)


def ready_made(game: Game, slot: Slot, name: str) -> Gear | None:
    """The option of a typed slot that goes by this name."""
    return next((game.gear[each] for each in slot.options if match_key(game.gear[each].name) == match_key(name)), None)


def work_out(entry: Entry, roster: Roster, game: Game) -> Card:
    unit = game.units.get(entry.unit)
    if unit is None:
        known = entry.last_known or Card(entry.tag, entry.unit, unit_id=entry.unit, base_cost=None)
        return entry.onto(replace(known, tag=entry.tag, gone=True))

    if unit.cost is None:
        unit = replace(unit, cost=entry.price)
    size = entry.size or unit.size
    picked = list(_picked(entry, unit, game, size))
    squad = squad_of(unit, size, _taken(game, picked), game)
    carried = [game.gear[key] for key in dict.fromkeys((*unit.weapons, *unit.abilities)) if squad.total(key)]
    all_gear = carried + [gear for _, gear in picked if gear]
    typed = (ready_made(game, _slot(game, pick), pick.name) for pick, _ in picked if pick.source == "typed")
    marked_gear = all_gear + [gear for gear in typed if gear]
    shared = [gear for gear in all_gear if size == 1 or not gear.leader]
    stats = _stats(game, replace(unit, size=size) if size != unit.size else unit, entry, shared)
    models = merged(_model(game, unit, kind, stats, size) for kind in squad.kinds)

    card = Card(
        tag=entry.tag,
        unit_name=unit.name,
        custom_name=entry.name,
        unit_id=unit.id,
        banner=banner_of(game.factions.get(roster.faction if unit.write_in else unit.faction_id)),
        section=_subtitle(game, unit, size),
        group=unit.category,
        symbol=unit.symbol,
        rank=", ".join(pick.name for pick, _ in picked if _slot(game, pick).army_max == 1),
        models=models,
        base_cost=sized_cost(game, unit, size, roster.cost_per_entry),
        write_in=game.units[entry.unit].cost is None,
        stats=stats,
        profiles=_profiles(game, carried, picked, squad),
        rules=(*rules_of(game, unit, all_gear, size), *(Rule("Note", text, kind="fact") for text in unit.unread)),
        picks=tuple(pick for pick, _ in picked),
        track=_track(game, stats, models),
        house_rules=(
            *unit.house_rules,
            *(replace(rule, label=f"{gear.name} {rule.label}") for gear in marked_gear for rule in gear.house_rules),
        ),
        text=entry.text,
        notes=entry.notes,
        photo=entry.photo,
    )
    if attacks := mechanic_of(game.procedure).attack_table(card):
        card = replace(card, profiles=(*attacks, *card.profiles))
    return card


def unplaced_picks(entry: Entry, unit: Unit, game: Game) -> tuple[Taken, ...]:
    """The entry's swaps and promotions for which it has no model left."""
    chosen = (game.gear[choice.option] for choice in entry.choices if choice.option in game.gear)
    if not any(gear.replaces or gear.leader for gear in chosen):
        return ()
    size = entry.size or unit.size
    return squad_of(unit, size, _taken(game, list(_picked(entry, unit, game, size))), game).unplaced


def _taken(game: Game, picked: list[tuple[Pick, Gear | None]]) -> list[Taken]:
    return [Taken(_slot(game, pick), gear, pick.count) for pick, gear in picked if gear]


def rules_of(game: Game, unit: Unit, all_gear: list[Gear], size: int = 1) -> Iterator[Rule]:
    for gear in all_gear:
        name, text = gear.name, gear.text
        if value := unit.ability_values.get(gear.id):
            name = _with_value(name, value) if _VALUE.search(name) else f"{name} ({value})"
            text = _with_value(text, value)
        if gear.leader and gear.sets and size > 1:  # the stat line is that of the rank and file
            text = f"{', '.join(map(' '.join, gear.sets.items()))}. {text}".strip()
        if text or gear.id in game.abilities:
            yield Rule(name, text, gear.effects)


def _with_value(text: str, value: str) -> str:
    """The text with the value for its X. A mark after the X, as in `X+`, is not doubled by a value such as `4+`."""
    return _VALUE.sub(lambda found: value.removesuffix(found[1]) + found[1], text)


def _subtitle(game: Game, unit: Unit, size: int) -> str:
    """The unit's section, and its size where the player chooses that and no stat shows it."""
    stated = unit.max_size and all(spec.shows != "size" for spec in game.stats)
    return " · ".join(filter(None, (section_of(game, unit), count_of(size, game.model_noun) if stated else "")))


def _slot(game: Game, pick: Pick) -> Slot:
    return game.slots.get(pick.slot) or Slot(pick.slot_name)


def _profiles(
    game: Game, carried: list[Gear], picked: list[tuple[Pick, Gear | None]], squad: Squad
) -> tuple[Profile, ...]:
    """A row for each weapon, counted over the whole squad. One that is bought once for the unit counts its picks."""
    rows = {gear.id: replace(_profile(gear), count=squad.total(gear.id)) for gear in carried if gear.id in game.weapons}
    profiles = list(rows.values())
    unarmed = sum(kind.count for kind in squad.kinds)
    unarmed -= sum(pick.count for pick, _ in picked if _slot(game, pick).carried_by == "one")
    for pick, gear in picked:
        if gear is None or gear.id not in game.weapons or gear.id in rows:
            continue
        slot, count = _slot(game, pick), pick.count
        if slot.carried_by == "rest":
            count = min(squad.total(gear.id), max(unarmed, 0))
        elif gear.per_model or (gear.replaces and not slot.arms_single_models):
            count = squad.total(gear.id)
        profiles.append(replace(_profile(gear), count=count, slot=pick.slot, effects=pick.effects))
    return tuple(profiles)


def _profile(weapon: Gear) -> Profile:
    return Profile(WEAPONS, weapon.name, weapon.stats, effects=weapon.effects)


def _picked(entry: Entry, unit: Unit, game: Game, size: int) -> Iterator[tuple[Pick, Gear | None]]:
    for slot in (game.slots[slot_id] for slot_id in unit.slots):
        choices = choices_in_force(entry, unit, slot)
        if slot.kind == "typed" and slot.required and not choices:
            choices = (Choice(slot.id),)
        for choice in choices:
            if slot.kind == "typed":
                yield _typed_pick(slot, choice), None
            elif choice.option in slot.options:
                gear = game.gear[choice.option]
                yield _option_pick(unit, slot, choice, gear, size), gear
            else:
                yield _stray_pick(choice, slot.name), None
    for choice in entry.choices:
        if choice.slot not in unit.slots:
            yield _stray_pick(choice, choice.slot), None


def _typed_pick(slot: Slot, choice: Choice) -> Pick:
    cost = choice.price if "price" in slot.asks else ZERO
    name = choice.name or slot.name
    return Pick(slot.id, slot.name, name, cost=cost, source="typed", stats=choice.stats, effects=slot.effects)


def _option_pick(unit: Unit, slot: Slot, choice: Choice, gear: Gear, size: int) -> Pick:
    price = option_price(unit, slot, gear, size)
    if slot.kind == "roll":
        source = "chosen" if choice.roll is None else "rolled"
    else:
        source = "default" if unit.defaults.get(slot.id) == gear.id else ""
    cost = None if price is None else price * choice.count
    return Pick(slot.id, slot.name, gear.name, choice.count, cost, source, choice.roll, "", slot.effects | gear.effects)


def _stray_pick(choice: Choice, slot_name: str) -> Pick:
    """A choice that the game no longer offers. It stays in view, and is reported as a problem."""
    name = choice.name or choice.option or slot_name
    return Pick(choice.slot, slot_name, name, choice.count, choice.price, stats=choice.stats)


def _stats(game: Game, unit: Unit, entry: Entry, all_gear: list[Gear]) -> Stats:
    stats = listed_stats(game, unit)
    if unit.write_in:
        stats = {spec.label: UNKNOWN for spec in game.stats if spec.listed} | stats | entry.stats
    for gear in all_gear:
        stats |= gear.sets
    for choice in entry.choices:
        if choice.slot in unit.slots and (label := game.slots[choice.slot].fills) and (choice.stats or choice.name):
            stats[label] = choice.stats or choice.name
    return stats


def _model(game: Game, unit: Unit, kind: Alike, stats: Stats, size: int) -> Model:
    leader = kind.leader
    wounds = _wounds(game, unit, stats | leader.sets if leader else stats, size)
    weapons = (Weapon(game.gear[key].name, count) for key, count in kind.gear.items() if key in game.weapons)
    name = leader.name if leader else ""
    return Model(name, kind.count, wounds, leader=bool(leader), base=base_in(stats)).carrying(*weapons)


def _wounds(game: Game, unit: Unit, stats: Stats, size: int) -> int:
    """What each model can take; 0 where the stat is unknown, or is that of the whole squad."""
    if game.track is None:
        return 0
    if not game.track.stat:
        return 1
    return _tracked_stat(game, stats) if size == 1 or game.track.per_model or unit.max_size else 0


def _tracked_stat(game: Game, stats: Stats) -> int:
    number = whole_number(stats.get(game.track.stat, "")) if game.track else None
    return max(number or 0, 0)


def _track(game: Game, stats: Stats, models: tuple[Model, ...]) -> Track | None:
    total = sum(model.total_wounds for model in models) or _tracked_stat(game, stats)
    return Track(game.track.label, total, game.track.step) if game.track and total else None
