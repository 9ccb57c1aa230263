"""Finds things by the words of a list."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from functools import cached_property, lru_cache
from typing import Generic, NamedTuple, TypeVar

from builder.exports.lists.escapes import value_of
from builder.exports.lists.phrases import Phrase, readings
from builder.model.errors import near_matches
from builder.model.names import name_words
from builder.model.values import match_key, singular_key
from builder.model.wording import plural_of, singular_of

T = TypeVar("T")

_SLIP_OF_THE_PEN = 0.78
_MOST_COMPARED = 20
_ALL_COMPARED_UP_TO = 200


class Found(NamedTuple, Generic[T]):
    phrase: Phrase
    items: list[T]
    """What it names: more than one thing when the words are ambiguous."""


class Index(Generic[T]):
    """Things by name. A name as it is written beats one that differs in case, punctuation or number."""

    def __init__(self, named: Iterable[tuple[str, T]], aliases: Iterable[tuple[str, T]] = ()) -> None:
        self._named = list(named)
        self._aliases_given = aliases
        self._exact = _lookup(self._named)
        self._found: dict[str, Found[T] | None] = {}
        self._shortlists: dict[str, list[str]] = {}

    @property
    def items(self) -> list[T]:
        return distinct(item for _, item in self._named)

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
        nicknamed = _nicknamed(words, self._folded)
        guesses = [item for name in (*near_matches(words, names), *partial, *nicknamed) for item in self._folded[name]]
        return distinct(shortened or guesses)[:4]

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
        named = [item for form in number_forms(key) for item in self._keyed.get(form, ())]
        return distinct(named or (item for form in number_forms(key) for item in self._keyed_aliases.get(form, ())))

    @cached_property
    def _aliases(self) -> list[tuple[str, T]]:
        return list(self._aliases_given)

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


def is_slip_for(words: str, folded_names: Iterable[str], likeness: float = _SLIP_OF_THE_PEN) -> bool:
    return bool(get_close_matches(words.casefold()[:80], folded_names, 1, likeness))


def _shortens(words: str, name: str) -> bool:
    """Whether the words shorten the name, as `frag grenades` does `Fragmentation Grenades`."""
    short, full = words.casefold().split(), name.casefold().split()
    return len(short) == len(full) > 1 and all(map(str.startswith, full, short))


def _nicknamed(words: str, names: Iterable[str]) -> list[str]:
    """The names whose initials the words are, or whose words they start like, as in `termies` or `van vets`."""
    key = match_key(words)
    stems = [re.sub("(?<=...)(ie|y|o)$", "", word) for word in name_words(words[:80])]
    starts = [f" {stem}" for stem in stems] if len("".join(stems)) > 2 else []

    def fits(full: tuple[str, ...]) -> bool:
        if 1 < len(full) <= len(key) <= len(full) + 1:
            initials = "".join(word[0] for word in full if word)
            if key in (initials, f"{initials}s"):
                return True
        spaced = f" {' '.join(full)}"
        return bool(starts) and all(start in spaced for start in starts)

    return [name for name in names if fits(name_words(name))]


def _runs(name: str) -> set[str]:
    padded = f" {name} "
    return {padded[start : start + 3] for start in range(len(name))}


@lru_cache(maxsize=1024)
def number_forms(key: str) -> list[str]:
    """The key as it stands, and as it may be in the other number. Players are lax about plurals."""
    lax = f"{key}s", key.removesuffix("s"), key.removesuffix("es"), re.sub("men$", "man", key)
    return list(filter(None, dict.fromkeys((key, *lax, plural_of(key), singular_of(key)))))


def distinct(items: Iterable[T]) -> list[T]:
    return list({id(item): item for item in items}.values())


def _lookup(named: Iterable[tuple[str, T]]) -> dict[str, list[T]]:
    lookup: dict[str, list[T]] = {}
    for name, item in named:
        lookup.setdefault(name, []).append(item)
    return {name: distinct(items) if len(items) > 1 else items for name, items in lookup.items()}
