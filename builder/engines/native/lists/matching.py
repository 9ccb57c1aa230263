"""Finds a game's units and options by the words of a list."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from typing import Generic, NamedTuple, TypeVar

from builder.engines.native.game import Game, Unit
from builder.exports.lists.escapes import value_of
from builder.exports.lists.phrases import Phrase, readings
from builder.model.errors import near_matches
from builder.model.values import match_key

T = TypeVar("T")


class Found(NamedTuple, Generic[T]):
    phrase: Phrase
    items: list[T]
    """More than one when the words are ambiguous."""


class Index(Generic[T]):
    """Things by name. A name as it is written beats one that differs in case, punctuation or number."""

    def __init__(self, named: Iterable[tuple[str, T]], aliases: Callable[[], Iterable[tuple[str, T]]] = tuple) -> None:
        self._named = list(named)
        self._aliases = aliases
        self._exact = _table(self._named)
        self._found: dict[str, Found[T] | None] = {}

    @property
    def items(self) -> list[T]:
        return list({id(item): item for _, item in self._named}.values())

    def find(self, text: str) -> Found[T] | None:
        if text not in self._found:
            self._found[text] = self._search(readings(text))
        return self._found[text]

    def likely(self, words: str) -> list[T]:
        """What a misspelt or shortened name may mean, the best guess first."""
        key = match_key(words).removesuffix("s")
        partial = [name for name in self._exact if len(key) > 2 and key in match_key(name)]
        partial += [name for name in self._exact if len(name) > 2 and match_key(name) in key]
        names = dict.fromkeys([*near_matches(words, self._exact), *partial])
        guesses = {id(item): item for name in names for item in self._exact[name]}
        return list(guesses.values())[:4]

    def resembles(self, words: str) -> bool:
        """Whether the words are more likely a slip of the pen than something else altogether."""
        from difflib import get_close_matches

        return bool(get_close_matches(words.casefold()[:80], self._folded, 1, 0.78))

    def _search(self, phrases: list[Phrase]) -> Found[T] | None:
        # Sortie writes tags, and puts quotes round any name that could be peeled, so its lines are peeled bare.
        tagged = [phrase for phrase in reversed(phrases) if phrase.tags and len(phrase.tags) == phrase.copies]
        for phrase in (*tagged, *phrases):
            if items := self._exact.get(value_of(phrase.core)):
                return Found(phrase, items)
        # Keys ignore quotes, so without this order a Scout named "Leader" would become a Scout Leader.
        phrases = sorted(phrases, key=lambda phrase: '"' in phrase.core)
        for phrase in phrases:
            words = value_of(phrase.core)
            key = match_key(words)
            if items := self._folded.get(words.casefold()) or self._keyed.get(key) or self._loose.get(key):
                return Found(phrase, items)
        return None

    @cached_property
    def _folded(self) -> dict[str, list[T]]:
        return _table((name.casefold(), item) for name, item in self._named)

    @cached_property
    def _keyed(self) -> dict[str, list[T]]:
        return _table((match_key(name), item) for name, item in self._named)

    @cached_property
    def _loose(self) -> dict[str, list[T]]:
        named = (*self._named, *self._aliases())
        return _table((form, item) for name, item in named for form in _numbers(match_key(name)))


class UnitIndex(Index[Unit]):
    def __init__(self, game: Game) -> None:
        self.game = game
        units = game.units.values()
        named = [*((unit.name, unit) for unit in units), *((self.label(unit), unit) for unit in units)]
        super().__init__(named, self._unit_aliases)

    def label(self, unit: Unit) -> str:
        faction = self.game.factions.get(unit.faction_id)
        return qualified(unit.name, faction.name if faction else "")

    def shortest_label(self, unit: Unit) -> str:
        return unit.name if len(self._exact[unit.name]) == 1 else self.label(unit)

    def _unit_aliases(self) -> Iterator[tuple[str, Unit]]:
        noun = self.game.entry_noun
        for unit in self.game.units.values():
            yield unit.name.removeprefix("The "), unit
            for name in _numbers(match_key(unit.name)):
                yield from ((alias, unit) for alias in (f"{name} {noun}", f"{noun} of {name}", f"{noun}s of {name}"))
                if faction := self.game.factions.get(unit.faction_id):
                    short = faction.name.removeprefix("The ")
                    yield from ((alias, unit) for alias in (f"{short} {name}", f"{name} {short}"))


def qualified(unit_name: str, faction_name: str) -> str:
    return f"{unit_name} ({faction_name})" if faction_name not in ("", unit_name) else unit_name


def _numbers(key: str) -> set[str]:
    """The key in the singular and the plural."""
    forms = {key, f"{key}s", f"{key}es"}
    for ending, other in (("s", ""), ("y", "ies"), ("ies", "y"), ("man", "men"), ("men", "man"), ("f", "ves")):
        if key.endswith(ending) and len(key) > len(ending):
            forms.add(key.removesuffix(ending) + other)
    return forms


def _table(named: Iterable[tuple[str, T]]) -> dict[str, list[T]]:
    table: defaultdict[str, dict[int, T]] = defaultdict(dict)
    for name, item in named:
        table[name][id(item)] = item
    return {name: list(items.values()) for name, items in table.items()}
