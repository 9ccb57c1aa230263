"""A native unit in the words of a list. Other builders list what each model carries; Sortie keeps choices."""

from collections import Counter
from dataclasses import replace

from builder.engines.native.cards.making import is_offered, rules_of
from builder.engines.native.edits import sorted_choices
from builder.engines.native.game import Game
from builder.engines.native.items import Slot, Unit
from builder.engines.native.roster import Choice, Entry
from builder.model.drafts import Draft, Option, OptionSlot, Vocabulary, Word
from builder.model.values import LARGEST_SIZE


def vocabulary_of(unit: Unit, game: Game) -> Vocabulary:
    slots = [game.slots[slot] for slot in unit.slots]
    chosen = {option for slot in slots for option in slot.options}
    standard = [game.gear[each] for each in (*unit.weapons, *unit.abilities) if each not in chosen]
    valued = [rule.name for rule in rules_of(game, unit, [gear for gear in standard if gear.id in unit.ability_values])]
    return Vocabulary(
        tuple(
            OptionSlot(each.id, each.name, _options(each, game), each.kind == "typed", each.counted) for each in slots
        ),
        (*(gear.name for gear in standard), *valued),
        unit.size,
        unit.max_size,
        game.resizable,
        unit.write_in,
    )


def drafted(entry: Entry, draft: Draft, game: Game) -> tuple[Entry, tuple[Word, ...]]:
    """The entry as the draft has it, and the words that are no choice of its unit."""
    unit = game.units.get(entry.unit)
    if unit is None:
        return replace(entry, size=draft.size), draft.words
    words, unused = [], []
    for word in (word for word in draft.words if word.count != 0):  # a new entry's slots are empty already
        if is_offered(game, unit, _choice(word)) and (word.count or 1) <= LARGEST_SIZE:
            words.append(word)
        else:
            unused.append(word)
    choices = sorted_choices(map(_choice, words) if draft.exact else _loadout(words, draft, unit, game))
    stats = dict(draft.stats) if unit.write_in else {}
    return replace(entry, size=draft.size, choices=choices, price=draft.price, stats=stats), tuple(unused)


def _options(slot: Slot, game: Game) -> tuple[Option, ...]:
    """`Smoke` is also `smoke grenades`, and a slot with nothing to choose between stands for its option."""
    names = {"": slot.name} if slot.kind == "typed" else {each: game.gear[each].name for each in slot.options}
    for_the_slot = (slot.id, slot.name) if len(names) == 1 else ()
    leaders = {key for key in slot.options if game.gear[key].leader}
    return tuple(
        Option(slot.id, key, name, (key or name, f"{name} {slot.name}", *for_the_slot), key in leaders)
        for key, name in names.items()
    )


def _choice(word: Word) -> Choice:
    if typed := word.typed:
        return Choice(word.option.slot, name=typed.name, price=typed.price, stats=typed.stats)
    return Choice(word.option.slot, word.option.id, word.count or 1, word.roll)


def _loadout(words: list[Word], draft: Draft, unit: Unit, game: Game) -> list[Choice]:
    mentions = _by_option(words) if draft.by_model else [[word] for word in words]
    counted = [(each[0], _count(each, game.slots[each[0].option.slot])) for each in mentions]
    armed_singly = sum(count for first, count in counted if game.slots[first.option.slot].carried_by == "one")
    size = draft.size or unit.size
    one_for_each_model = (size, size - armed_singly, size * draft.count, (size - armed_singly) * draft.count)
    in_each_slot = Counter(first.option.slot for first, _ in counted)
    choices = []
    for first, count in counted:
        slot = game.slots[first.option.slot]
        if first.plural and slot.per_models == 1:
            count = size
        if not slot.counted and count in one_for_each_model:
            count = 1
        only_the_default = unit.defaults.get(slot.id) == first.option.id and in_each_slot[slot.id] == 1
        if first.slot_name or not only_the_default:
            choices.append(replace(_choice(first), count=count))
    return choices


def _by_option(words: list[Word]) -> list[list[Word]]:
    """Joins the mentions of one option on different models. What was typed in stays apart."""
    joined: dict[Option, list[Word]] = {}
    for word in words:
        if not word.typed:
            joined.setdefault(word.option, []).append(word)
    return [*joined.values(), *([word] for word in words if word.typed)]


def _count(mentions: list[Word], slot: Slot) -> int:
    mentions = [each for each in mentions if not each.in_name] or mentions
    if slot.carried_by == "one" or slot.per_models:
        return sum(each.count or each.carriers for each in mentions)
    if slot.repeatable or all(each.count for each in mentions):
        return sum(each.count or 1 for each in mentions)
    return 1
