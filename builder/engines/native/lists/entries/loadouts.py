"""Makes an entry of what a list says about it. Other builders list what each model carries; Sortie keeps choices."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal

from builder.engines.native.edits import sorted_choices
from builder.engines.native.game import Game, Slot, Unit
from builder.engines.native.lists.entries.drafts import Draft, Taken
from builder.engines.native.roster import Choice, Entry
from builder.exports.lists.escapes import value_of
from builder.exports.lists.labels import CARRIED
from builder.model.card import Card, Pick
from builder.model.values import match_key


def entries_for(draft: Draft, game: Game, copies: int, size: int | None, price: Decimal | None) -> Iterator[Entry]:
    """What the draft may mean. `2x Scout: Flamer` is likely a flamer for each, but may be one between them."""
    unit, phrase = draft.unit, draft.phrase
    notes = "\n".join(draft.notes)
    entry = Entry("", unit.id if unit else "", phrase.name or "", notes, size=size, heading=draft.heading)
    if unit is None:
        yield _gone(entry, value_of(phrase.core), price, draft.carried)
        return
    if unit.cost is None:
        entry = replace(entry, price=draft.typed_price)
    if unit.write_in:
        entry = replace(entry, stats=draft.stats)
    if phrase.tags:  # Sortie wrote it
        yield replace(entry, choices=sorted_choices(each.choice for each in draft.taken))
        return
    by_model = bool(draft.models) or any(each.carriers > 1 for each in draft.taken)
    loadouts = []
    for taken in (draft.taken, [each._replace(carriers=1) for each in draft.taken]):
        mentions = _by_option(taken) if by_model else [[each] for each in taken]
        loadouts.append(_choices(mentions, unit, game, copies, size or unit.size))
    yield from (replace(entry, choices=choices) for choices in dict.fromkeys(loadouts))


def _gone(entry: Entry, name: str, price: Decimal | None, carried: str) -> Entry:
    picks = (Pick("", CARRIED, carried),) if carried else ()
    unit_id = f"gone/{match_key(name)}"
    return replace(entry, unit=unit_id, last_known=Card("", name, unit_id=unit_id, base_cost=price, picks=picks))


def _by_option(taken: list[Taken]) -> list[list[Taken]]:
    """Joins the mentions of one option on different models. What was typed in stays apart."""
    joined: dict[tuple[str, str], list[Taken]] = {}
    for each in taken:
        if each.choice.option:
            joined.setdefault((each.choice.slot, each.choice.option), []).append(each)
    return [*joined.values(), *([each] for each in taken if not each.choice.option)]


def _choices(mentions: list[list[Taken]], unit: Unit, game: Game, copies: int, size: int) -> tuple[Choice, ...]:
    counted = [(each[0], _count(each, game.slots[each[0].choice.slot])) for each in mentions]
    armed_singly = sum(count for first, count in counted if game.slots[first.choice.slot].carried_by == "one")
    one_for_each_model = (size, size - armed_singly, size * copies, (size - armed_singly) * copies)
    in_each_slot = Counter(first.choice.slot for first, _ in counted)
    choices = []
    for first, count in counted:
        slot = game.slots[first.choice.slot]
        if not slot.counted and count in one_for_each_model:
            count = 1
        only_the_default = unit.defaults.get(slot.id) == first.choice.option and in_each_slot[slot.id] == 1
        if first.in_slot or not only_the_default:
            choices.append(replace(first.choice, count=count))
    return sorted_choices(choices)


def _count(mentions: list[Taken], slot: Slot) -> int:
    mentions = [each for each in mentions if not each.in_name] or mentions
    if slot.carried_by == "one":
        return sum(each.choice.count if each.counted else each.carriers for each in mentions)
    if slot.repeatable or all(each.counted for each in mentions):
        return sum(each.choice.count for each in mentions)
    return 1
