"""Reads what an entry carries: `Veteran (rolled 5), 2x Flamer`, or model by model, as in `9x Scout: Rifle`."""

import re
from functools import partial

from builder.exports.lists.escapes import unmask, value_of
from builder.exports.lists.lines import Line
from builder.exports.lists.phrases import Phrase, barest, pieces, readings
from builder.lists.doubts import Doubt, brief
from builder.lists.names.lexicon import AND, BRACKETED, WITH
from builder.lists.names.matching import Index, is_slip_for
from builder.lists.slots.entries import SlotEntry
from builder.lists.slots.strays import Strays
from builder.lists.slots.typed import typed_in, typed_in_brackets
from builder.lists.slots.units import ROLL, SlotUnit, SlotUnits
from builder.model.drafts import Option, OptionSlot, TypedIn, Word
from builder.model.errors import SortieError
from builder.model.values import LARGEST_SIZE, match_key
from builder.model.wording import plural_of

_MOST_CHOICES = 200
_MOST_MODELS_COUNTED = 10**9
_MOST_WORDS_IN_A_NAME = 6
_LABELLED = re.compile(r"((?:[^:(\[]|[(\[][^)\]]*[)\]])+?) ?: ?(.*)")
_PROFILE = re.compile(r'\d"|\d\+|[A-Za-z]\(?\d|[A-Za-z]:? [-+]?\d')


class OptionReader:
    """Reads one line into an entry."""

    def __init__(self, written: SlotEntry, line: Line, units: SlotUnits, strays: Strays) -> None:
        assert written.unit
        self.written, self.unit, self.line = written, written.unit, line
        self.units, self.strays, self.queries = units, strays, strays.queries

    def counts_models(self) -> bool:
        """Whether a line below an entry, which names its unit again, lists its models and is not a new entry."""
        parts = _LABELLED.fullmatch(self.line.text)
        head = parts[1] if parts else next(iter(pieces(self.line.text)), "")
        carrying = WITH.fullmatch(head)
        models = self._models(carrying[1] if carrying else head)
        if models is None:
            return False
        phrase, priced = models[0], self.written.phrase._replace(times=None).has_figures
        own_price = phrase.likely_price is not None
        if not self.line.bullets:
            return priced and phrase.times is not None and not own_price
        if not priced:
            is_a_squad = self.unit.vocabulary.size > 1
            return phrase.times is not None and (is_a_squad or phrase.times == self.written.phrase.copies)
        return bool(phrase.times or parts or carrying or (self.unit.vocabulary.size == 1 and not own_price))

    def read(self, text: str) -> None:
        carriers = 1
        for piece in pieces(text):
            carriers = self._read_piece(piece, carriers)

    def read_slots(self) -> bool:
        """Takes a line that starts with the label of a slot, and may go on to other slots."""
        parts = pieces(self.line.text)
        labelled = [*parts[:1], *(part for part in parts[1:] if ":" in part)]
        if len(labelled) > 1 and all(self.unit.slot_named(part.partition(":")[0]) for part in labelled):
            self.read(self.line.text)
            return True
        return self._read_slot(*self.line.labelled)

    def _read_slot(self, label: str, value: str) -> bool:
        """Takes `Grenades: Smoke`; False when the label is none of the entry's slots."""
        if (slot := self.unit.slot_named(label)) is None:
            return False
        word = value.casefold()
        if word in ("none", "no", "-"):
            self._take(Word(Option(slot.id, "", slot.name), slot.name, count=0))
            return True
        if slot.typed:
            self._take(Word(slot.options[0], typed=typed_in("" if word == "yes" else value)))
            return True
        index = self.unit.options_in(slot)
        if slot.counted and len(slot.options) == 1 and re.fullmatch(r"\d{1,9}", value) and not index.find(value):
            self._take(Word(slot.options[0], slot.name, int(value)))
            return True
        for piece in pieces(label if word == "yes" else value):  # yes: the option named after its slot, or the only one
            items = [piece] if index.find(ROLL.sub("", piece)) else AND.split(piece)
            for item in items:
                self._read_option(item, slot=slot)
        return True

    def read_around_name(self, words: str) -> None:
        """Takes the rest of `scout mob x10 veteran`, once the player has said which unit it is."""
        others = self._without_name(words, slips=True)
        unused = self._read_loose_words(words.split() if others is None else others, 1)
        if others is not None:
            self._report(unused)

    def _read_piece(self, piece: str, carriers: int, depth: int = 0) -> int:
        """Takes one piece, and returns the number of models that the pieces after it are listed for."""
        read_part = partial(self._read_piece, depth=depth + 1)
        if self.unit.fixed.find(piece):
            pass
        elif self.unit.has_gear(piece) or depth > _MOST_WORDS_IN_A_NAME:
            self._read_option(piece, carriers)
        elif (carrying := WITH.fullmatch(piece)) and re.fullmatch(r"[1-9]\d{0,2}", carrying[1]):
            return read_part(carrying[2], int(carrying[1]))
        elif labelled := _LABELLED.fullmatch(piece):
            label, rest = labelled.groups()
            if not self._read_slot(label, rest):
                carriers = self._read_label(label, rest)
                return read_part(rest, carriers) if rest and carriers else 1
        elif carrying and (count := self._read_models(carrying[1])):
            return read_part(carrying[2], count)
        elif len(parts := AND.split(piece)) > 1 and not re.search(r"[(\[]", piece):
            for part in parts:
                read_part(part, carriers)
        elif self._read_models(piece):
            pass
        elif (bracketed := BRACKETED.fullmatch(piece)) and (typed := _typed_option(self.unit, bracketed[1])):
            self._take(Word(typed, typed=typed_in_brackets(piece)))
        elif bracketed and (parts := self._around_brackets(*bracketed.groups())):
            for part in parts:
                read_part(part, carriers)
        else:
            self._read_option(piece, carriers)
        return carriers

    def _around_brackets(self, outside: str, inside: str) -> list[str]:
        """The parts of `Flamer (Veteran)`, unless none is known. A weapon's own profile, `(12", A1)`, adds nothing."""
        if self.unit.has_gear(outside) and _PROFILE.search(inside):
            return [outside]
        parts = pieces(f"{outside}, {inside.replace(') (', ', ')}")
        is_known = not outside or self._models(outside) or any(self.units.is_about(self.unit, part) for part in parts)
        is_misspelt = not _PROFILE.search(inside) and self.unit.options.likely(value_of(outside))
        return parts if is_known or (is_misspelt and not inside.isdecimal()) else []

    def _read_label(self, label: str, rest: str) -> int:
        """Takes what stands before a colon. Returns how many models that is; 0 where neither side is known."""
        carrying = WITH.fullmatch(label)
        if count := self._read_models(carrying[1] if carrying else label):
            if carrying:
                self._report(self._read_loose_words(carrying[2].split(), count))
            return count
        count = barest(readings(label)).times or 0
        if not count and (found := self.unit.options.find(label)) and found.items[0].is_a_model:
            self.written.leaders += 1
        if count or self.unit.has_gear(label):
            self._read_piece(label, 1, _MOST_WORDS_IN_A_NAME)
        elif not self.units.is_about(self.unit, rest):
            self._read_option(f"{label}: {rest}")
            return 0
        return count or 1

    def _read_models(self, words: str) -> int:
        """Takes `9x Scout` or `9 figures`, and returns the number; 0 for other words."""
        count = self.units.size_in(words)
        if count is None and (models := self._models(words)):
            count, self.written.named_models = models[0].copies, True
            self._report(self._read_loose_words(models[1], count))
        self.written.models += count or 0
        return count or 0

    def _models(self, words: str) -> tuple[Phrase, list[str]] | None:
        """The phrase and the other words of `9x Scout`, or of `1x Scout Sergeant` where that is no unit of its own."""
        if self.units.find(words):
            own = self.units.find_as(words, self.unit)
            return (own, []) if own and own.copies < _MOST_MODELS_COUNTED else None
        phrase = barest(readings(words))
        others = None if phrase.copies > LARGEST_SIZE else self._without_name(phrase.core, slips=False)
        return None if others is None or re.search(r"[(\[]", phrase.core) else (phrase, others)

    def _without_name(self, text: str, slips: bool) -> list[str] | None:
        """The words around the unit's name; None when no run of them is that name."""
        words = text.split()[: 4 * _MOST_WORDS_IN_A_NAME]
        name_words = self.unit.name.casefold().split()
        for length in range(min(len(name_words), len(words)), 0, -1):
            for start in range(len(words) - length + 1):
                run = " ".join(words[start : start + length])
                spellings = [" ".join(name_words[each : each + length]) for each in range(len(name_words))]
                if self.units.find_as(run, self.unit) or (slips and is_slip_for(run, spellings)):
                    return words[:start] + text.split()[start + length :]
        return None

    def _read_loose_words(self, words: list[str], carriers: int) -> list[str]:
        """Picks options out of words that have no commas between them, and returns the rest."""
        unused, start = [], 0
        while start < len(words):
            runs = (words[start : start + length] for length in range(_MOST_WORDS_IN_A_NAME, 0, -1))
            if count := re.fullmatch(r"(?i)[x×](\d{1,3})", words[start]):
                self.written.models, start = int(count[1]), start + 1
            elif run := next((run for run in runs if self.unit.has_gear(" ".join(run))), None):
                if not self.unit.fixed.find(" ".join(run)):
                    self._read_option(" ".join(run), carriers, in_name=True)
                start += len(run)
            else:
                unused.append(words[start])
                start += 1
        return [word for word in unused if word not in ("and", "&", "+")]

    def _report(self, unused: list[str]) -> None:
        if unused:
            self.queries.keep_unasked(self.line.number, unmask(" ".join(unused)), self.written.name)

    def _read_option(self, item: str, carriers: int = 1, slot: OptionSlot | None = None, in_name: bool = False) -> None:
        index = self.unit.options_in(slot) if slot else self.unit.options
        roll = ROLL.search(item)
        item = ROLL.sub("", item)
        found = index.find(item)
        phrase = found.phrase if found else barest(readings(item))
        is_clear = found is not None and len(found.items) == 1
        option = found.items[0] if found and is_clear else self._ask(item, phrase, index, slot)
        if option is None:
            return
        count = phrase.times if phrase.number is None or phrase.times else int(phrase.number)
        if count is not None and not 1 <= count <= LARGEST_SIZE:
            self.queries.ask(self._doubt(item, f"an option's count must be from 1 to {LARGEST_SIZE}"))
        elif self.unit.slot_of(option).typed:
            name = value_of(phrase.core) if phrase.name is None and not is_clear else phrase.name
            self._take(Word(option, typed=TypedIn(name or "", phrase.likely_price)))
        else:
            rolled = int(roll[1]) if roll and roll[1] else None
            plural = count is None and _is_plural(phrase.core, option.name)
            self._take(Word(option, slot.name if slot else "", count, carriers, in_name, plural, rolled))
            if option.is_a_model and slot is None and not in_name:
                self.written.leaders += count or 0
            if phrase.name:
                self.queries.pass_over(self.line.number, phrase.name)
            if phrase.bracketed and count is None and self.unit.slot_of(option).counted:
                message = f"{phrase.bracketed} was taken as the price of {brief(value_of(phrase.core))}, not its count"
                self.queries.assume(self.line.number, message)

    def _ask(self, item: str, phrase: Phrase, index: Index[Option], slot: OptionSlot | None) -> Option | None:
        found = index.find(item)
        words, owner = value_of(phrase.core), slot.name if slot else self.unit.name
        if found:
            likely, cause = found.items, f"'{brief(words)}' is more than one option of {owner}"
        else:
            likely, cause = index.likely(words), f"'{brief(words)}' is not an option of {owner}"
        doubt = self._doubt(item, cause)
        doubt = doubt._replace(likely=_labels(likely), others=_labels(index.items), price=phrase.price)
        may_matter = found or slot or phrase.price or index.resembles(words) or self.units.find(item)
        if not may_matter and self.strays.put_off_option(self.written, doubt):
            return None
        answer = self.queries.ask(doubt)
        return next((each for each in index.items if answer in _labels([each])), None)

    def _doubt(self, item: str, cause: str) -> Doubt:
        return Doubt(self.line.number, unmask(item), cause, unit=self.written.name)

    def _take(self, word: Word) -> None:
        if len(self.written.words) >= _MOST_CHOICES:
            cause = f"an entry holds at most {_MOST_CHOICES} options"
            raise SortieError(cause, self.queries.file, self.written.line.number)
        self.written.words.append(word)


def _is_plural(words: str, name: str) -> bool:
    return match_key(words) == match_key(plural_of(name)) != match_key(name)


def _labels(options: list[Option]) -> dict[str, str]:
    return {f"{option.slot}/{option.id}": option.name for option in options}


def _typed_option(unit: SlotUnit, words: str) -> Option | None:
    found = unit.options.find(words) if words else None
    return found.items[0] if found and unit.slot_of(found.items[0]).typed else None
