"""What a unit has and can take, by the names that lists give it."""

import re
from dataclasses import replace

from builder.engines.native.game import Game, Slot, Unit
from builder.engines.native.lists.matching import Index
from builder.engines.native.roster import Choice
from builder.exports.lists.escapes import value_of
from builder.exports.lists.phrases import NUMBER, POINTS, UNPRICED, Phrase, amount, readings
from builder.model import names

TYPED_PRICE = re.compile(rf"(?i)(-?(?:{NUMBER}))(?:{POINTS})?(?: \(typed\))?")

_TYPED_STATS = re.compile(r"(?i)(?:^|, ?)stats:? (.*)")
_FIRST_BRACKETS = re.compile(r"^.+?[(\[](.*?)[)\]]")


class Offers:
    def __init__(self, game: Game) -> None:
        self.game = game
        self._options: dict[tuple[str, ...], Index[Choice]] = {}
        self._fixed: dict[str, Index[str]] = {}

    def options(self, slot_ids: tuple[str, ...]) -> Index[Choice]:
        if slot_ids not in self._options:
            choices = [choice for slot_id in slot_ids for choice in _choices_of(self.game.slots[slot_id])]
            aliases = [(alias, choice) for choice in choices for alias in self._other_names(choice)]
            self._options[slot_ids] = Index(((self._name(choice), choice) for choice in choices), aliases)
        return self._options[slot_ids]

    def fixed(self, unit: Unit) -> Index[str]:
        """The weapons and abilities that the unit always has, and that it cannot also choose."""
        if unit.id not in self._fixed:
            chosen = {option for slot in unit.slots for option in self.game.slots[slot].options}
            always = (each for each in (*unit.weapons, *unit.abilities) if each not in chosen)
            self._fixed[unit.id] = Index((self.game.gear[each].name, each) for each in always)
        return self._fixed[unit.id]

    def slot(self, unit: Unit, label: str) -> Slot | None:
        found = names.matching(value_of(label), (self.game.slots[slot] for slot in unit.slots))
        return found[0] if found else None

    def labels(self, choices: list[Choice]) -> dict[str, str]:
        return {choice_id(choice): self._name(choice) for choice in choices}

    def _name(self, choice: Choice) -> str:
        return self.game.gear[choice.option].name if choice.option else self.game.slots[choice.slot].name

    def _other_names(self, choice: Choice) -> list[str]:
        """`Smoke` is also `smoke grenades`, and a slot with nothing to choose between stands for its option."""
        name, slot = self._name(choice), self.game.slots[choice.slot]
        others = [choice.option or name, f"{name} {slot.name}"]
        if len(slot.options) == 1 or slot.kind == "typed":
            others += [slot.id, slot.name]
        return others


def choice_id(choice: Choice) -> str:
    return f"{choice.slot}/{choice.option}"


def typed_choice(slot: Slot, value: str) -> Choice:
    """From `Plasma gun, 5 pts, stats (6) 3-3` or `Plasma gun (5 pts)`; each part may be missing."""
    stats = _TYPED_STATS.search(value)
    value = (value[: stats.start()] if stats else value).removesuffix(UNPRICED).rstrip(", ")
    choice = Choice(slot.id, stats=value_of(stats[1]) if stats else "")
    if only_price := TYPED_PRICE.fullmatch(value.strip("()[]")):
        return replace(choice, price=amount(only_price[1]))
    name, _, last = value.rpartition(", ")
    if name and (price := TYPED_PRICE.fullmatch(last)):
        return replace(choice, name=value_of(name), price=amount(price[1]))
    priced = (
        each for each in readings(value) if each.price is not None and each == Phrase(each.core, price=each.price)
    )
    phrase = next(priced, Phrase(value))
    return replace(choice, name=value_of(phrase.core), price=phrase.price)


def typed_in_brackets(slot: Slot, text: str) -> Choice:
    """From `Medium weapon (Slug gun) [6 pts]`, which starts with the slot's name."""
    return typed_choice(slot, _FIRST_BRACKETS.sub(r"\1", text, count=1))


def _choices_of(slot: Slot) -> list[Choice]:
    return [Choice(slot.id)] if slot.kind == "typed" else [Choice(slot.id, option) for option in slot.options]
