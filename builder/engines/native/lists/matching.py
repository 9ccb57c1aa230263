"""Finds a game's units and options by the words of a list."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Generic, NamedTuple, TypeVar

from builder.engines.native.game import Game, Unit
from builder.exports.lists.escapes import value_of
from builder.exports.lists.phrases import Phrase, readings
from builder.model.errors import near_matches
from builder.model.values import match_key, singular_key
from builder.model.wording import plural_of

T = TypeVar("T")

_SLIP_OF_THE_PEN = 0.78
_MOST_COMPARED = 20
_ALL_COMPARED_UP_TO = 200
_ENDINGS = (("s", ""), ("es", ""), ("y", "ies"), ("ies", "y"), ("man", "men"), ("men", "man"), ("ves", "f"))


class Found(NamedTuple, Generic[T]):
    phrase: Phrase
    items: list[T]
    """More than one when the words are ambiguous."""


class Index(Generic[T]):
    """Things by name. A name as it is written beats one that differs in case, punctuation or number."""

    def __init__(self, named: Iterable[tuple[str, T]], aliases: Iterable[tuple[str, T]] = ()) -> None:
        self._named = list(named)
        self._aliases = list(aliases)
        self._exact = _lookup(self._named)
        self._found: dict[str, Found[T] | None] = {}
        self._shortlists: dict[str, list[str]] = {}

    @property
    def items(self) -> list[T]:
        return _distinct(item for _, item in self._named)

    def find(self, text: str) -> Found[T] | None:
        if text not in self._found:
            self._found[text] = self._search(readings(text))
        return self._found[text]

    def likely(self, words: str) -> list[T]:
        """What a misspelt or shortened name may mean, the best guess first."""
        key, names = singular_key(words), self._shortlist(words)
        shortened = [item for alias, item in self._aliases if _shortens(words, alias)]
        partial = [name for name in names if len(key) > 2 and key in match_key(name)]
        partial += [name for name in names if len(name) > 2 and match_key(name) in key]
        guesses = [item for name in (*near_matches(words, names), *partial) for item in self._folded[name]]
        return _distinct(shortened or guesses)[:4]

    def resembles(self, words: str) -> bool:
        """Whether the words are more likely a slip of the pen than something else altogether."""
        return is_slip_for(words, self._shortlist(words))

    def _shortlist(self, words: str) -> list[str]:
        """The names that share the most runs of letters with the words. Comparing thousands closely takes seconds."""
        if len(self._folded) <= _ALL_COMPARED_UP_TO:
            return list(self._folded)
        if words not in self._shortlists:
            shared = Counter[str]()
            for run in _runs(words.casefold()[:80]):
                shared.update(self._by_run.get(run, ()))
            best = sorted(shared, key=lambda name: shared[name] / (len(name) + len(words)), reverse=True)
            self._shortlists[words] = best[:_MOST_COMPARED]
        return self._shortlists[words]

    def _search(self, phrases: Sequence[Phrase]) -> Found[T] | None:
        # Sortie writes tags, and puts quotes round any name that could be peeled, so its lines are peeled bare.
        tagged = [phrase for phrase in reversed(phrases) if phrase.tags and len(phrase.tags) == phrase.copies]
        for phrase in (*tagged, *phrases):
            if items := self._exact.get(value_of(phrase.core)):
                return Found(phrase, items)
        # Keys ignore quotes, so without this order a Scout named "Leader" would become a Scout Leader.
        for phrase in sorted(phrases, key=lambda phrase: '"' in phrase.core):
            words = value_of(phrase.core)
            key = match_key(words)
            if items := self._folded.get(words.casefold()) or self._keyed.get(key) or self._loosely(key):
                return Found(phrase, items)
        return None

    def _loosely(self, key: str) -> list[T]:
        lookups = (self._keyed, self._keyed_aliases)
        return _distinct(item for form in _numbers(key) for lookup in lookups for item in lookup.get(form, ()))

    @cached_property
    def _folded(self) -> dict[str, list[T]]:
        return _lookup((name.casefold(), item) for name, item in self._named)

    @cached_property
    def _keyed(self) -> dict[str, list[T]]:
        return _lookup((match_key(name), item) for name, item in self._named)

    @cached_property
    def _keyed_aliases(self) -> dict[str, list[T]]:
        return _lookup((match_key(name), item) for name, item in self._aliases)

    @cached_property
    def _by_run(self) -> dict[str, list[str]]:
        names = defaultdict(list)
        for name in self._folded:
            for run in _runs(name):
                names[run].append(name)
        return names


class UnitIndex(Index[Unit]):
    """A unit may also go by `Scout squad`, `squad of Scouts`, or with its faction's name before or after."""

    def __init__(self, game: Game) -> None:
        self.game = game
        super().__init__((unit.name, unit) for unit in game.units.values())
        for unit in game.units.values():
            if (label := self.label(unit)) != unit.name:
                self._exact.setdefault(label, []).append(unit)

    def label(self, unit: Unit) -> str:
        faction = self.game.factions.get(unit.faction_id)
        return qualified(unit.name, faction.name if faction else "")

    @cached_property
    def labels(self) -> dict[str, str]:
        return {unit.id: self.label(unit) for unit in self.game.units.values()}

    def find_as(self, text: str, unit: Unit) -> Phrase | None:
        """None unless the text names this very unit."""
        found = self.find(text)
        return found.phrase if found and any(each is unit for each in found.items) else None

    def shortest_label(self, unit: Unit) -> str:
        return unit.name if len(self._exact[unit.name]) == 1 else self.label(unit)

    def _loosely(self, key: str) -> list[Unit]:
        found = super()._loosely(key) or super()._loosely(f"the{key}")
        for form in _numbers(key):
            for extra, faction in self._extra_words:
                for rest in {form.removeprefix(extra), form.removesuffix(extra)} - {form}:
                    found += [unit for unit in super()._loosely(rest) if faction in ("", unit.faction_id)]
        return _distinct(found)

    @cached_property
    def _extra_words(self) -> list[tuple[str, str]]:
        """Each with the faction that it asks for, if any."""
        noun = self.game.entry_noun
        extras = dict.fromkeys((noun, f"{noun} of", f"{plural_of(noun)} of"), "")
        for faction in self.game.factions.values():
            extras |= dict.fromkeys((faction.name, faction.name.removeprefix("The ")), faction.id)
        return [(match_key(words), faction) for words, faction in extras.items()]


def qualified(unit_name: str, faction_name: str) -> str:
    return f"{unit_name} ({faction_name})" if faction_name not in ("", unit_name) else unit_name


def is_slip_for(words: str, folded_names: Iterable[str]) -> bool:
    from difflib import get_close_matches

    return bool(get_close_matches(words.casefold()[:80], folded_names, 1, _SLIP_OF_THE_PEN))


def _shortens(words: str, name: str) -> bool:
    """As `frag grenades` does `Fragmentation Grenades`."""
    short, full = words.casefold().split(), name.casefold().split()
    return len(short) == len(full) > 1 and all(map(str.startswith, full, short))


def _runs(name: str) -> set[str]:
    padded = f" {name} "
    return {padded[start : start + 3] for start in range(len(name))}


def _numbers(key: str) -> list[str]:
    """The key as it stands, and in the other number."""
    endings = [(ending, other) for ending, other in _ENDINGS if key.endswith(ending) and len(key) > len(ending)]
    return [key, f"{key}s", *(key.removesuffix(ending) + other for ending, other in endings)]


def _distinct(items: Iterable[T]) -> list[T]:
    return list({id(item): item for item in items}.values())


def _lookup(named: Iterable[tuple[str, T]]) -> dict[str, list[T]]:
    lookup: dict[str, list[T]] = {}
    for name, item in named:
        lookup.setdefault(name, []).append(item)
    return {name: _distinct(items) if len(items) > 1 else items for name, items in lookup.items()}
