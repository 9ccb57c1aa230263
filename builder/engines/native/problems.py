"""Lists what is wrong with an army. Nothing here ever stops an edit."""

from collections.abc import Iterator, Sequence

from builder.engines.native.army_rules.quotas import army_quotas, counted, entry_quotas
from builder.engines.native.cards.making import choices_in_force, is_offered, unplaced_picks
from builder.engines.native.game import Game
from builder.engines.native.items import Gear, Slot, Unit
from builder.engines.native.roster import Choice, Entry, Roster
from builder.engines.native.typed_prices import mispriced, price_conflicts
from builder.model.army import Army, Problem, Severity
from builder.model.card import Card
from builder.model.values import amount_text, cost_text
from builder.model.wording import count_of, plural, plural_of

_Fault = tuple[Severity, str]


def army_problems(army: Army, roster: Roster, faction: str, game: Game) -> Iterator[Problem]:
    yield from _over_limit(army, roster)
    yield from _mixed_factions(army, roster, game)
    yield from price_conflicts(roster, game)
    for text in game.factions[faction].unread if faction in game.factions else ():
        yield Problem("warning", f"Sortie cannot check “{text}”.", unchecked=True)
    for quota in army_quotas(army, roster, faction, game):
        if quota.broken:
            too_many = counted(quota, roster, game).entries if quota.exceeded else ()
            yield Problem("error", quota.fault, too_many[-1] if too_many else "", quota=quota)


def entry_problems(entry: Entry, card: Card, game: Game, priced: bool) -> Iterator[Problem]:
    title, unit = f"{card.tag} {card.name}", game.units.get(entry.unit)
    if unit is None:
        message = f"{title} is no longer in the data of {game.name}; it is kept as it was saved."
        yield Problem("error", message, card.tag)
        return
    if priced and not card.cost_known:
        unpriced = [pick.name for pick in card.picks if pick.cost is None]
        names = ", ".join([unit.name, *unpriced] if card.base_cost is None else unpriced)
        yield Problem("warning", f"{title}: no price for {names}, so the total is a minimum.", card.tag, unchecked=True)
    for gear in mispriced(entry, game).values():
        message = f"{title}: {gear.name} now costs {cost_text(gear.cost)}; choose it again to pay that."
        yield Problem("warning", message, card.tag, unchecked=True)
    for text in unit.unread:
        yield Problem("warning", f"{title}: Sortie cannot check “{text}”.", card.tag, unchecked=True)
    for quota in entry_quotas(entry, card, game):
        if quota.broken:
            yield Problem("error", quota.fault, card.tag, quota=quota)
    for severity, message in _faults(entry, card, unit, game):
        yield Problem(severity, f"{title}: {message}.", card.tag)


def _over_limit(army: Army, roster: Roster) -> Iterator[Problem]:
    if army.limit is None or army.total <= army.limit:
        return
    over = army.total - army.limit
    excess, total, leeway = amount_text(over), army.total_text, amount_text(roster.leeway)
    if over <= roster.leeway:
        yield Problem("warning", f"{excess} over the limit: {total}, within the agreed leeway of {leeway}.")
    elif roster.leeway:
        yield Problem("error", f"{excess} over the limit: {total}, with a leeway of only {leeway}.")
    else:
        yield Problem("error", f"{excess} over the limit: {total}.")


def _mixed_factions(army: Army, roster: Roster, game: Game) -> Iterator[Problem]:
    if roster.allies:
        return
    strangers = [card for card in army.cards if card.banner.name not in ("", army.banner.name) and not card.gone]
    for name in dict.fromkeys(card.banner.name for card in strangers):
        tags = [card.tag for card in strangers if card.banner.name == name]
        message = plural(
            len(tags),
            "{n} {faction} {entry} ({tags}) in an army of {own}. Mixing factions needs agreed allies.",
            "{n} {faction} {entries} ({tags}) in an army of {own}. Mixing factions needs agreed allies.",
            faction=name,
            entry=game.entry_noun,
            entries=plural_of(game.entry_noun),
            tags=", ".join(tags),
            own=army.banner.name,
        )
        yield Problem("error", message, tags[0])


def _faults(entry: Entry, card: Card, unit: Unit, game: Game) -> Iterator[_Fault]:
    if not unit.max_size and card.size != unit.size:
        severity: Severity = "warning" if game.resizable else "error"
        yield severity, f"{count_of(card.size, game.model_noun)}, where the book has {unit.size}"
    for choice in entry.choices:
        if not is_offered(game, unit, choice):
            yield "error", f"{choice.name or choice.option or choice.slot} is not one of its options"

    slots = [game.slots[slot_id] for slot_id in unit.slots]
    for slot in slots:
        choices = choices_in_force(entry, unit, slot)
        yield from _count_faults(choices, unit, slot)
        yield from _option_faults(choices, unit, slot, game)
    armed = sum(choice.count for slot in slots if slot.carried_by == "one" for choice in entry.choices_in(slot.id))
    if armed > card.size:
        yield "error", f"{armed} weapons to carry, but only {count_of(card.size, game.model_noun)}"
    else:
        for pick in unplaced_picks(entry, unit, game):
            yield "error", f"no {game.model_noun} is left to take {pick.number}× {pick.gear.name}"
    held = {*unit.weapons, *unit.abilities}
    held.update(choice.option for slot in slots for choice in choices_in_force(entry, unit, slot))
    for gear in (game.gear[choice.option] for choice in entry.choices if choice.option in game.gear):
        if gear.needs and held.isdisjoint(gear.needs):
            yield "warning", f"{gear.name} needs {' or '.join(game.gear[need].name for need in gear.needs)}"
        yield from _pairing_faults(gear, held, game)


def _pairing_faults(gear: Gear, held: set[str], game: Game) -> Iterator[_Fault]:
    if gear.requires and held.isdisjoint(gear.requires):
        names = dict.fromkeys(game.gear[other].name for other in gear.requires)
        yield "error", f"{gear.name} needs {' or '.join(names)}"
    for other in (game.gear[each] for each in gear.excludes if each in held):
        if gear.id not in other.excludes or gear.id < other.id:  # once, where each excludes the other
            yield "error", f"{gear.name} cannot be taken with {other.name}"


def _count_faults(choices: Sequence[Choice], unit: Unit, slot: Slot) -> Iterator[_Fault]:
    taken, name = sum(choice.count for choice in choices), slot.name.lower()
    if slot.kind == "many" and not slot.counted and taken > len({choice.option for choice in choices}):
        yield "error", f"{name}: each may be taken once"
    if slot.required and not choices and slot.kind == "roll":
        yield "warning", f"{name} is not rolled yet"
    if typical := unit.typical.get(slot.id):
        fewest, most = typical[0], typical[-1]
        if not fewest <= taken <= most:
            span = str(fewest) if fewest == most else f"{fewest} to {most}"
            yield "warning", f"{name}: {taken} taken, typically {span}"


def _option_faults(choices: Sequence[Choice], unit: Unit, slot: Slot, game: Game) -> Iterator[_Fault]:
    usual, faces = unit.usual.get(slot.id), unit.rolls.get(slot.id, ())
    for choice in (choice for choice in choices if choice.option in slot.options):
        option = game.gear[choice.option].name
        if usual and choice.option not in usual:
            yield "warning", f"{option}, where {' or '.join(game.gear[each].name for each in usual)} is typical"
        if choice.roll is not None and faces[choice.roll - 1 : choice.roll] != (choice.option,):
            yield "error", f"a roll of {choice.roll} does not give {option}"
        elif faces and choice.option not in faces:
            yield "warning", f"no roll gives {option}, so it needs the opponent's agreement"
