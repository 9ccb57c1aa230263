"""A game as its lists word it: its units, and what each can take."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Any, Protocol, TypeVar

from builder.exports.lists.game_words import without_unit_noun
from builder.exports.lists.phrases import pieces
from builder.lists.names.matching import Index, distinct, number_forms
from builder.model.army import Army
from builder.model.engine import AnyEngine, FactionInfo, GameInfo
from builder.model.names import bare_name, name_words
from builder.model.values import match_key, singular_key
from builder.model.wording import plural_of

AND = re.compile(r" (?:and|&|\+) ")
WITH = re.compile(r"(?i)([^(\[]+?) (?:with |w/ ?)(.+)")
BRACKETED = re.compile(r"([^(\[]*?) ?[(\[](.*)[)\]]")

_QUALIFIED = re.compile(r"(.+) \(([^()]+)\)")
_EDITION = re.compile(r"(?i) (?:\d\.\d|\(\d{4}\)|\d+\w\w edition)$")
_MOST_GUESSES = 4


class Games(Protocol):
    """The installed games."""

    def find(self, name: str) -> AnyEngine: ...
    def listed(self) -> list[GameInfo]: ...
    def engine(self, game_id: str) -> AnyEngine: ...


class KnownUnit(ABC):
    """A unit on offer. The engine is asked for its options only once a list names it."""

    def __init__(self, unit_id: str, name: str, faction_id: str, section: str = "") -> None:
        self.id, self.name, self.faction_id, self.section = unit_id, name, faction_id, section
        self.label = name
        """Tells it from its namesakes."""

    @cached_property
    @abstractmethod
    def options(self) -> Index[Any]: ...

    @abstractmethod
    def has_gear(self, words: str) -> bool:
        """Whether the words name something that it has or can take."""

    @property
    def write_in(self) -> bool:
        return False


U = TypeVar("U", bound=KnownUnit)


class Lexicon(Index[U]):
    """Units by name, also as `Scout squad`, `squad of Scouts`, or with the faction's name before or after."""

    def __init__(self, engine: AnyEngine, units: Iterable[U] = (), empty: Army | None = None) -> None:
        """`empty` is an army with the game's own nouns."""
        self.engine, self.game = engine, engine.about
        self.factions = {faction.id: faction for faction in self.game.factions}
        self.entry_noun, self.model_noun = (empty or Army).entry_noun, (empty or Army).model_noun
        self.owner = self.game.name
        """Whose units these are."""
        self.by_id = {unit.id: unit for unit in units}
        aliases = ((name, unit) for unit in self.by_id.values() for name in self._other_names(unit))
        super().__init__(((unit.name, unit) for unit in self.by_id.values()), aliases)

    @cached_property
    def labels(self) -> dict[str, str]:
        return {unit.id: unit.label for unit in self.by_id.values()}

    def shortest_label(self, unit: U) -> str:
        return unit.name if len(self._exact[unit.name]) == 1 else unit.label

    def guesses(self, words: str) -> list[U]:
        """The likely units, and then those that share most words with these, since units are often renamed."""
        if self.resembles(words):
            return self.likely(words)
        own = set(name_words(words)) - set(name_words(self.owner)) - {"of", "with", "on", "and"}
        shared = {unit: len(own.intersection(name_words(unit.name))) for unit in self.by_id.values()}
        most = max(shared.values(), default=0)
        akin = sorted((unit for unit in shared if shared[unit] == most > 0), key=lambda unit: len(unit.name))
        return list({unit.label: unit for unit in (*self.likely(words), *akin)}.values())[:_MOST_GUESSES]

    def is_about(self, unit: KnownUnit, text: str) -> bool:
        """Whether the words start with the unit's size, or with something that it has or can take."""
        first = AND.split(next(iter(pieces(text)), ""))[0]
        if unit.has_gear(first) or self.size_in(first) is not None:
            return True
        if (carrying := WITH.fullmatch(first)) and carrying[1].isdecimal():
            return True
        if bracketed := BRACKETED.fullmatch(first):
            return unit.has_gear(bracketed[1]) if bracketed[1] else self.is_about(unit, bracketed[2][:200])
        return False

    def size_in(self, text: str) -> int | None:
        """The number in `10 models`."""
        match = re.fullmatch(r"(\d{1,9})x? (.+)", text)
        return int(match[1]) if match and self.is_size_word(match[2]) else None

    def is_size_word(self, word: str) -> bool:
        return singular_key(word) in self._size_words

    @cached_property
    def _size_words(self) -> set[str]:
        nouns = self.model_noun, plural_of(self.model_noun)
        return {"size", "unitsize", "model", "men", *map(singular_key, nouns)}

    def _other_names(self, unit: U) -> Iterator[str]:
        """`Scout Squad (Winter War) [Old]` is also found without its remark, or as `Winter War Scout Squad`."""
        name = re.sub(r" ?\[[^\[\]]*\]", "", unit.name)
        faction = self.factions.get(unit.faction_id)
        first, _, rest = name.partition(" ")
        names = [name, without_unit_noun(name), name.partition(", ")[0], re.sub(r"(?<=\w{3})our\b", "or", name)]
        if faction:
            names.append(name.removeprefix(f"{own_name(faction)} "))
            if rest and name_words(first) == name_words(own_name(faction)):
                names.append(rest)
        if qualified := _QUALIFIED.fullmatch(name):
            bare, remark = qualified.groups()
            names += [f"{remark} {bare}", f"{bare} {''.join(word[0] for word in remark.split())}"]
        return (each for each in dict.fromkeys(names) if each != unit.name)

    def _loosely(self, key: str) -> list[U]:
        found = super()._loosely(key) or super()._loosely(f"the{key}")
        for form in number_forms(key):
            for extra, faction in self._extra_words:
                for rest in {form.removeprefix(extra), form.removesuffix(extra)} - {form}:
                    found += [unit for unit in super()._loosely(rest) if faction in ("", unit.faction_id)]
        return distinct(found)

    @cached_property
    def _extra_words(self) -> list[tuple[str, str]]:
        """Words that may go with a unit's name, each with the faction that it asks for, if any."""
        noun = self.entry_noun
        extras = dict.fromkeys(("the", noun, f"{noun} of", f"{plural_of(noun)} of"), "")
        for faction_id in {unit.faction_id for unit in self.by_id.values()} & self.factions.keys():
            name = own_name(self.factions[faction_id])
            extras |= dict.fromkeys((name, name.removeprefix("The ")), faction_id)
        return [(match_key(words), faction) for words, faction in extras.items()]


AnyLexicon = Lexicon[Any]


def own_name(faction: FactionInfo) -> str:
    """`Reds`, of a faction that is called `Aliens - Reds [Old]`."""
    return bare_name(faction.name.rpartition(" - ")[2])


def names_game(words: str, game: GameInfo) -> bool:
    """Players leave off its edition."""
    return match_key(words) in map(match_key, (game.name, game.title or game.id, _EDITION.sub("", game.name)))
