"""Reads what an entry carries: `Veteran (rolled 5), 2x Flamer`, or model by model, as in `9x Scout: Rifle`."""

import re
from functools import partial

from builder.exports.lists.escapes import unmask, value_of
from builder.exports.lists.lines import Line
from builder.exports.lists.phrases import Phrase, barest, pieces, readings
from builder.lists.doubts import Doubt, Queries, brief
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
    def __init__(self, units: SlotUnits, queries: Queries, strays: Strays) -> None:
        self.units, self.queries, self.strays = units, queries, strays

    def resembles(self, unit: SlotUnit, text: str) -> bool:
        return unit.options.resembles(barest(readings(text)).core)

    def counts_models(self, written: SlotEntry, line: Line) -> bool:
        """Whether a line below an entry, which names its unit again, lists its models and is not a new entry."""
        assert written.unit
        parts = _LABELLED.fullmatch(line.text)
        head = parts[1] if parts else next(iter(pieces(line.text)), "")
        carrying = WITH.fullmatch(head)
        models = self._models(written.unit, carrying[1] if carrying else head)
        if models is None:
            return False
        phrase, priced = models[0], written.phrase._replace(times=None).has_figures
        own_price = phrase.likely_price is not None
        if not line.bullets:
            return priced and phrase.times is not None and not own_price
        if not priced:
            return phrase.times is not None and (
                written.unit.vocabulary.size > 1 or phrase.times == written.phrase.copies
            )
        return bool(phrase.times or parts or carrying or (written.unit.vocabulary.size == 1 and not own_price))

    def read(self, written: SlotEntry, line: Line, text: str) -> None:
        if written.unit is None:
            self.queries.left_out(line.number, unmask(text), written.name)
            return
        carriers = 1
        for piece in pieces(text):
            carriers = self._read_piece(written, line, piece, carriers)

    def names_several_slots(self, unit: SlotUnit, text: str) -> bool:
        labels = [piece.partition(":")[0] for place, piece in enumerate(pieces(text)) if ":" in piece or place == 0]
        return len(labels) > 1 and all(unit.slot_named(label) for label in labels)

    def read_slot(self, written: SlotEntry, line: Line, label: str, value: str) -> bool:
        """Takes `Grenades: Smoke`; False when the label is none of the entry's slots."""
        if written.unit is None or (slot := written.unit.slot_named(label)) is None:
            return False
        word = value.casefold()
        if word in ("none", "no", "-"):
            self._take(written, Word(Option(slot.id, "", slot.name), slot.name, count=0))
            return True
        if slot.typed:
            self._take(written, Word(slot.options[0], typed=typed_in("" if word == "yes" else value)))
            return True
        index = written.unit.options_in(slot)
        if slot.counted and len(slot.options) == 1 and re.fullmatch(r"\d{1,9}", value) and not index.find(value):
            self._take(written, Word(slot.options[0], slot.name, int(value)))
            return True
        for piece in pieces(label if word == "yes" else value):  # yes: the option named after its slot, or the only one
            items = [piece] if index.find(ROLL.sub("", piece)) else AND.split(piece)
            for item in items:
                self._read_option(written, line, item, slot=slot)
        return True

    def read_around_name(self, written: SlotEntry, line: Line, words: str) -> None:
        """Takes the rest of `scout mob x10 veteran`, once the player has said which unit it is."""
        assert written.unit
        others = self._without_name(written.unit, words, slips=True)
        unused = self._read_loose_words(written, line, words.split() if others is None else others, 1)
        if others is not None:
            self._report(written, line, unused)

    def _read_piece(self, written: SlotEntry, line: Line, piece: str, carriers: int, depth: int = 0) -> int:
        """Takes one piece, and returns the number of models that the pieces after it are listed for."""
        assert written.unit
        read_part = partial(self._read_piece, written, line, depth=depth + 1)
        if written.unit.fixed.find(piece):
            pass
        elif written.unit.has_gear(piece) or depth > _MOST_WORDS_IN_A_NAME:
            self._read_option(written, line, piece, carriers)
        elif (carrying := WITH.fullmatch(piece)) and re.fullmatch(r"[1-9]\d{0,2}", carrying[1]):
            return read_part(carrying[2], int(carrying[1]))
        elif labelled := _LABELLED.fullmatch(piece):
            label, rest = labelled.groups()
            if not self.read_slot(written, line, label, rest):
                carriers = self._read_label(written, line, label, rest)
                return read_part(rest, carriers) if rest and carriers else 1
        elif carrying and (count := self._read_models(written, line, carrying[1])):
            return read_part(carrying[2], count)
        elif len(parts := AND.split(piece)) > 1 and not re.search(r"[(\[]", piece):
            for part in parts:
                read_part(part, carriers)
        elif self._read_models(written, line, piece):
            pass
        elif (bracketed := BRACKETED.fullmatch(piece)) and (typed := _typed_option(written.unit, bracketed[1])):
            self._take(written, Word(typed, typed=typed_in_brackets(piece)))
        elif bracketed and (parts := self._around_brackets(written.unit, *bracketed.groups())):
            for part in parts:
                read_part(part, carriers)
        else:
            self._read_option(written, line, piece, carriers)
        return carriers

    def _around_brackets(self, unit: SlotUnit, outside: str, inside: str) -> list[str]:
        """The parts of `Flamer (Veteran)`, unless none is known. A weapon's own profile, `(12", A1)`, adds nothing."""
        if unit.has_gear(outside) and _PROFILE.search(inside):
            return [outside]
        parts = pieces(f"{outside}, {inside.replace(') (', ', ')}")
        is_known = not outside or self._models(unit, outside) or any(self.units.is_about(unit, part) for part in parts)
        is_misspelt = not _PROFILE.search(inside) and unit.options.likely(value_of(outside))
        return parts if is_known or (is_misspelt and not inside.isdecimal()) else []

    def _read_label(self, written: SlotEntry, line: Line, label: str, rest: str) -> int:
        """Takes what stands before a colon. Returns how many models that is; 0 where neither side is known."""
        assert written.unit
        carrying = WITH.fullmatch(label)
        if count := self._read_models(written, line, carrying[1] if carrying else label):
            if carrying:
                self._report(written, line, self._read_loose_words(written, line, carrying[2].split(), count))
            return count
        count = barest(readings(label)).times or 0
        if not count and (found := written.unit.options.find(label)) and found.items[0].is_a_model:
            written.leaders += 1
        if count or written.unit.has_gear(label):
            self._read_piece(written, line, label, 1, _MOST_WORDS_IN_A_NAME)
        elif not self.units.is_about(written.unit, rest):
            self._read_option(written, line, f"{label}: {rest}")
            return 0
        return count or 1

    def _read_models(self, written: SlotEntry, line: Line, words: str) -> int:
        """Takes `9x Scout` or `9 figures`, and returns the number; 0 for other words."""
        assert written.unit
        count = self.units.size_in(words)
        if count is None and (models := self._models(written.unit, words)):
            count, written.named_models = models[0].copies, True
            self._report(written, line, self._read_loose_words(written, line, models[1], count))
        written.models += count or 0
        return count or 0

    def _models(self, unit: SlotUnit, words: str) -> tuple[Phrase, list[str]] | None:
        """The phrase and the other words of `9x Scout`, or of `1x Scout Sergeant` where that is no unit of its own."""
        if self.units.find(words):
            own = self.units.find_as(words, unit)
            return (own, []) if own and own.copies < _MOST_MODELS_COUNTED else None
        phrase = barest(readings(words))
        others = None if phrase.copies > LARGEST_SIZE else self._without_name(unit, phrase.core, slips=False)
        return None if others is None or re.search(r"[(\[]", phrase.core) else (phrase, others)

    def _without_name(self, unit: SlotUnit, text: str, slips: bool) -> list[str] | None:
        """The words around the unit's name; None when no run of them is that name."""
        words = text.split()[: 4 * _MOST_WORDS_IN_A_NAME]
        name_words = unit.name.casefold().split()
        for length in range(min(len(name_words), len(words)), 0, -1):
            for start in range(len(words) - length + 1):
                run = " ".join(words[start : start + length])
                spellings = [" ".join(name_words[each : each + length]) for each in range(len(name_words))]
                if self.units.find_as(run, unit) or (slips and is_slip_for(run, spellings)):
                    return words[:start] + text.split()[start + length :]
        return None

    def _read_loose_words(self, written: SlotEntry, line: Line, words: list[str], carriers: int) -> list[str]:
        """Picks options out of words that have no commas between them, and returns the rest."""
        assert written.unit
        unused, start = [], 0
        while start < len(words):
            runs = (words[start : start + length] for length in range(_MOST_WORDS_IN_A_NAME, 0, -1))
            if count := re.fullmatch(r"(?i)[x×](\d{1,3})", words[start]):
                written.models, start = int(count[1]), start + 1
            elif run := next((run for run in runs if written.unit.has_gear(" ".join(run))), None):
                if not written.unit.fixed.find(" ".join(run)):
                    self._read_option(written, line, " ".join(run), carriers, in_name=True)
                start += len(run)
            else:
                unused.append(words[start])
                start += 1
        return [word for word in unused if word not in ("and", "&", "+")]

    def _report(self, written: SlotEntry, line: Line, unused: list[str]) -> None:
        if unused:
            self.queries.left_out(line.number, unmask(" ".join(unused)), written.name)

    def _read_option(
        self,
        written: SlotEntry,
        line: Line,
        item: str,
        carriers: int = 1,
        slot: OptionSlot | None = None,
        in_name: bool = False,
    ) -> None:
        assert written.unit
        index = written.unit.options_in(slot) if slot else written.unit.options
        roll = ROLL.search(item)
        item = ROLL.sub("", item)
        found = index.find(item)
        phrase = found.phrase if found else barest(readings(item))
        is_clear = found is not None and len(found.items) == 1
        option = found.items[0] if found and is_clear else self._ask(written, line, item, index, slot)
        if option is None:
            return
        count = phrase.times if phrase.number is None or phrase.times else int(phrase.number)
        if count is not None and not 1 <= count <= LARGEST_SIZE:
            cause = f"an option's count must be from 1 to {LARGEST_SIZE}"
            self.queries.ask(Doubt(line.number, unmask(item), cause, unit=written.name))
        elif written.unit.slot_of(option).typed:
            name = value_of(phrase.core) if phrase.name is None and not is_clear else phrase.name
            self._take(written, Word(option, typed=TypedIn(name or "", phrase.likely_price)))
        else:
            rolled = int(roll[1]) if roll and roll[1] else None
            plural = count is None and _is_plural(phrase.core, option.name)
            self._take(written, Word(option, slot.name if slot else "", count, carriers, in_name, plural, rolled))
            if option.is_a_model and slot is None and not in_name:
                written.leaders += count or 0
            if phrase.name:
                self.queries.pass_over(line.number, phrase.name)
            if phrase.bracketed and count is None and written.unit.slot_of(option).counted:
                words = brief(value_of(phrase.core))
                self.queries.assume(line.number, f"{phrase.bracketed} was taken as the price of {words}, not its count")

    def _ask(
        self, written: SlotEntry, line: Line, item: str, index: Index[Option], slot: OptionSlot | None
    ) -> Option | None:
        assert written.unit
        found = index.find(item)
        phrase = found.phrase if found else barest(readings(item))
        words, owner = value_of(phrase.core), slot.name if slot else written.unit.name
        if found:
            likely, cause = found.items, f"'{brief(words)}' is more than one option of {owner}"
        else:
            likely, cause = index.likely(words), f"'{brief(words)}' is not an option of {owner}"
        guesses, others = _labels(likely), _labels(index.items)
        doubt = Doubt(line.number, unmask(item), cause, guesses, others, price=phrase.price, unit=written.name)
        may_matter = found or slot or phrase.price or index.resembles(words) or self.units.find(item)
        if not may_matter and self.strays.put_off_option(written, doubt):
            return None
        answer = self.queries.ask(doubt)
        return next((each for each in index.items if answer in _labels([each])), None)

    def _take(self, written: SlotEntry, word: Word) -> None:
        if len(written.words) >= _MOST_CHOICES:
            raise SortieError(f"an entry holds at most {_MOST_CHOICES} options", self.queries.file, written.line.number)
        written.words.append(word)


def _is_plural(words: str, name: str) -> bool:
    return match_key(words) == match_key(plural_of(name)) != match_key(name)


def _labels(options: list[Option]) -> dict[str, str]:
    return {f"{option.slot}/{option.id}": option.name for option in options}


def _typed_option(unit: SlotUnit, words: str) -> Option | None:
    found = unit.options.find(words) if words else None
    return found.items[0] if found and unit.slot_of(found.items[0]).typed else None
