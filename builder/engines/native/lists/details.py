"""What a list says about one entry beyond its unit: options, typed prices and stats, size and notes."""

import re
from dataclasses import dataclass, field, replace
from decimal import Decimal
from functools import cached_property

from builder.engines.native.game import Game, Slot, Unit
from builder.engines.native.lists.doubts import Doubt, Queries, brief
from builder.engines.native.lists.matching import Index
from builder.engines.native.roster import Choice, Entry
from builder.exports.lists.escapes import unmask, value_of
from builder.exports.lists.labels import CARRIED, HOUSE_RULES, NOTE, PRICE, SIZE, STATS, TAG
from builder.exports.lists.lines import Line
from builder.exports.lists.phrases import NUMBER, POINTS, UNPRICED, Phrase, amount, barest, readings
from builder.model import names
from builder.model.errors import SortieError
from builder.model.values import LARGEST_SIZE, match_key
from builder.model.wording import plural_of

_MOST_CHOICES = 200
_ITEMS = re.compile(r" ?[,;] ?| (?:and|&|\+) ")
_ROLL = re.compile(r"(?i) ?\((?:rolled:? (?:an? )?([1-9]\d?)|chosen)\)$")
_TYPED_PRICE = re.compile(rf"(?i)(-?(?:{NUMBER}))(?:{POINTS})?(?: \(typed\))?")
_TYPED_STATS = re.compile(r"(?i)(?:^|, ?)stats:? (.*)")


@dataclass
class Draft:
    """An entry while its lines are being read."""

    line: int
    phrase: Phrase
    unit: Unit | None
    """None when the unit has left the game, or is still in doubt."""
    entry: Entry
    house_rules: str = ""
    carried: str = ""
    stated_stats: dict[str, str] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)


class DetailReader:
    def __init__(self, game: Game, queries: Queries) -> None:
        self.game, self.queries = game, queries
        self._indexes: dict[tuple[str, ...], Index[Choice]] = {}

    def read_labelled(self, draft: Draft, line: Line) -> bool:
        """Takes a line such as `Grenades: Smoke`; False when it is no detail of this entry."""
        label, value = line.labelled
        if not label:
            return False
        slots = [self.game.slots[slot] for slot in draft.unit.slots] if draft.unit else []
        if found := names.matching(value_of(label), slots):
            self._read_slot(draft, line, found[0], value)
            return True
        key = match_key(value_of(label)).removesuffix("s")
        if key in self._size_words:
            self._read_size(draft, line, value)
        elif key == match_key(PRICE):
            draft.entry = replace(draft.entry, price=self._price(line, value))
        elif key == match_key(STATS).removesuffix("s"):
            self._read_stats(draft, line, value)
        elif key == match_key(NOTE):
            draft.notes.append(value_of(value))
        elif key == match_key(TAG) and 0 < len(value_of(value)) <= 8:
            draft.phrase = draft.phrase._replace(tags=(value_of(value),))
        elif key == match_key(HOUSE_RULES).removesuffix("s"):
            draft.house_rules = value_of(value)
        elif key == match_key(CARRIED) and draft.phrase.gone:
            draft.carried = value_of(value)
        else:
            return False
        return True

    def offers(self, unit: Unit, text: str) -> bool:
        """Whether the words start with something that the unit can take."""
        first = _ROLL.sub("", _ITEMS.split(text)[0])
        return bool(self._options(unit.slots).find(first)) or self._size(first) is not None

    def may_offer(self, unit: Unit, line: Line) -> bool:
        """Whether an unknown line under the unit is more likely one of its options than another unit."""
        words = barest(readings(line.text)).core
        return bool(unit.slots) and (line.indented or self._options(unit.slots).resembles(words))

    def read_options(self, draft: Draft, line: Line, text: str, slot: Slot | None = None) -> None:
        """Takes words such as `Veteran (rolled 5), 2x Flamer`."""
        if draft.unit is None:
            return
        index = self._options((slot.id,) if slot else draft.unit.slots)
        for piece in filter(None, re.split(r" ?[,;] ?", text)):
            for item in [piece] if index.find(_ROLL.sub("", piece)) else _ITEMS.split(piece):
                if slot is None and self._size(item) is not None:
                    self._read_size(draft, line, item)
                else:
                    self._read_option(draft, line, item, index, slot.name if slot else draft.unit.name)

    def _read_option(self, draft: Draft, line: Line, item: str, index: Index[Choice], owner: str) -> None:
        roll = _ROLL.search(item)
        item = _ROLL.sub("", item)
        found = index.find(item)
        phrase = found.phrase if found else barest(readings(item))
        if found and len(found.items) == 1:
            choice: Choice | None = found.items[0]
        else:
            words = value_of(phrase.core)
            likely = found.items if found else index.likely(words)
            cause = f"'{brief(words)}' {'is more than one' if found else 'is not an'} option of {owner}"
            answer = self.queries.ask(Doubt(line.number, words, cause, self._labels(likely), self._labels(index.items)))
            choice = next((each for each in index.items if _id(each) == answer), None)
        if choice and not 1 <= phrase.copies <= LARGEST_SIZE:
            self.queries.ask(Doubt(line.number, unmask(item), f"an option's count must be from 1 to {LARGEST_SIZE}"))
        elif choice and choice.option:
            self._choose(draft, replace(choice, count=phrase.copies, roll=int(roll[1]) if roll and roll[1] else None))
        elif choice:
            self._choose(draft, replace(choice, name=phrase.name or "", price=phrase.price))

    def _choose(self, draft: Draft, choice: Choice) -> None:
        if len(draft.entry.choices) >= _MOST_CHOICES:
            raise SortieError(f"an entry holds at most {_MOST_CHOICES} options", self.queries.file, draft.line)
        draft.entry = replace(draft.entry, choices=(*draft.entry.choices, choice))

    def _read_slot(self, draft: Draft, line: Line, slot: Slot, value: str) -> None:
        word = value.casefold()
        if word in ("none", "no", "-"):
            return
        if slot.kind == "typed":
            self._choose(draft, _typed_choice(slot, "" if word == "yes" else value))
        elif word == "yes":  # the option that is named after its slot, or the only one
            self.read_options(draft, line, line.labelled[0], slot)
        else:
            self.read_options(draft, line, value, slot)

    def _read_size(self, draft: Draft, line: Line, value: str) -> None:
        size = int(value) if re.fullmatch(r"\d{1,9}", value) else self._size(value)
        if size and size <= LARGEST_SIZE:
            draft.entry = replace(draft.entry, size=size)
        else:
            self.queries.ask(Doubt(line.number, unmask(line.text), f"a size must be from 1 to {LARGEST_SIZE}"))

    def _read_stats(self, draft: Draft, line: Line, value: str) -> None:
        labels = {match_key(spec.label): spec.label for spec in self.game.stats}
        known = set(labels.values())
        for item in filter(None, re.split(r" ?, ?", value)):
            typed, _, text = item.partition("=") if "=" in item else item.partition(" ")
            label = value_of(typed)
            if label in known or (label := labels.get(match_key(label), "")):
                draft.stated_stats[label] = value_of(text)
            else:
                words = unmask(item)
                self.queries.ask(Doubt(line.number, words, f"'{brief(words)}' is not a stat of {self.game.name}"))

    def _price(self, line: Line, value: str) -> Decimal | None:
        match = _TYPED_PRICE.fullmatch(value)
        price = amount(match[1]) if match else None
        if price is None:
            self.queries.ask(Doubt(line.number, unmask(line.text), f"'{brief(unmask(value))}' is not a price"))
        return price

    def _size(self, text: str) -> int | None:
        match = re.fullmatch(r"(\d{1,9}) (.+)", text)
        return int(match[1]) if match and match_key(match[2]).removesuffix("s") in self._size_words else None

    @cached_property
    def _size_words(self) -> set[str]:
        nouns = self.game.model_noun, plural_of(self.game.model_noun)
        return {match_key(SIZE), "model", *(match_key(noun).removesuffix("s") for noun in nouns)}

    def _options(self, slot_ids: tuple[str, ...]) -> Index[Choice]:
        if slot_ids not in self._indexes:
            slots = [self.game.slots[slot_id] for slot_id in slot_ids]
            choices = [
                Choice(slot.id, option)
                for slot in slots
                for option in (("",) if slot.kind == "typed" else slot.options)
            ]
            aliases = [
                (alias, choice)
                for choice in choices
                for alias in _other_names(choice, self._name(choice), self.game.slots[choice.slot])
            ]
            self._indexes[slot_ids] = Index(((self._name(choice), choice) for choice in choices), lambda: aliases)
        return self._indexes[slot_ids]

    def _name(self, choice: Choice) -> str:
        return self.game.gear[choice.option].name if choice.option else self.game.slots[choice.slot].name

    def _labels(self, choices: list[Choice]) -> dict[str, str]:
        return {_id(choice): self._name(choice) for choice in choices}


def _other_names(choice: Choice, name: str, slot: Slot) -> list[str]:
    """`Smoke` is also `smoke grenades`, and a slot with nothing to choose between stands for its option."""
    alone = len(slot.options) == 1 or slot.kind == "typed"
    return [choice.option or name, f"{name} {slot.name}", *((slot.id, slot.name) if alone else ())]


def _id(choice: Choice) -> str:
    return f"{choice.slot}/{choice.option}"


def _typed_choice(slot: Slot, value: str) -> Choice:
    """From `Plasma gun, 5 pts, stats (6) 3-3` or `Plasma gun (5 pts)`; each part may be missing."""
    stats = _TYPED_STATS.search(value)
    value = (value[: stats.start()] if stats else value).removesuffix(UNPRICED).rstrip(", ")
    choice = Choice(slot.id, stats=value_of(stats[1]) if stats else "")
    if only_price := _TYPED_PRICE.fullmatch(value):
        return replace(choice, price=amount(only_price[1]))
    name, _, last = value.rpartition(", ")
    if name and (price := _TYPED_PRICE.fullmatch(last)):
        return replace(choice, name=value_of(name), price=amount(price[1]))
    priced = (
        each for each in readings(value) if each.price is not None and each == Phrase(each.core, price=each.price)
    )
    phrase = next(priced, Phrase(value))
    return replace(choice, name=value_of(phrase.core), price=phrase.price)
