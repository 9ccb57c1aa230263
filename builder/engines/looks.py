"""Colours, emblems and symbols for games whose data names none. unit_data/looks.yaml says how they are chosen."""

import re
import zlib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

import unit_data
from builder.model.card import Banner
from builder.storage.trees import read_yaml

Hints = dict[str, tuple[str, ...]]
"""The words that suggest each drawing or colour."""

_TITLE_WEIGHT = 6
_LEAST_CLUES = 2
_CLEAR_LEAD = 1.5
_WORD = re.compile(r"[^\W_]+")


@dataclass(frozen=True)
class _Setting:
    emblems: tuple[str, ...]
    clues: tuple[str, ...] = ()
    one: str = ""
    several: str = ""
    symbols: Hints = field(default_factory=dict)
    roles: Hints = field(default_factory=dict)


@dataclass(frozen=True)
class _LooksFile:
    colours: tuple[str, ...]
    named_colours: Hints
    emblems: Hints
    symbols: Hints
    unsure: _Setting
    settings: dict[str, _Setting]


class Looks:
    """The colours, emblems and symbols of one game."""

    def __init__(self, setting: _Setting) -> None:
        self._setting = setting
        self._colours = _by_word(_file().named_colours)
        self._emblems = _by_word(_file().emblems)
        self._symbols = _by_word(_file().symbols) | _by_word(setting.symbols)
        self._roles = _by_word(setting.roles)

    def symbol(self, name: str, keywords: Iterable[str] = (), size: int = 1) -> str:
        """A unit's symbol. Where nothing suggests one it is empty, which is drawn as the neutral symbol."""
        words = [*reversed(_words(name)), *_words(" ".join(keywords))]
        usual = self._setting.several if size > 1 else self._setting.one
        return _first_hint(words, self._symbols) or _first_hint(words, self._roles) or usual

    def banner(self, faction: str, turn: int | None = None) -> Banner:
        """Factions that take turns differ from each other. With no turn, the name alone decides."""
        colours, emblems = _file().colours, self._setting.emblems
        number = zlib.crc32(faction.encode()) if turn is None else turn
        emblem = _first_hint(reversed(_words(faction)), self._emblems) or emblems[number % len(emblems)]
        named = _first_hint(reversed(_words(faction)), self._colours) if turn is None else ""
        return Banner(faction, named or colours[number % len(colours)], emblem)


def looks_of(game_name: str, names: Iterable[str]) -> Looks:
    """The looks that suit a game's title and its other names: of its factions, units, weapons and rules."""
    title, others = _phrase(game_name), _phrase(" ".join(names))

    def score(setting: _Setting) -> int:
        clues = [_phrase(clue) for clue in setting.clues]
        return _TITLE_WEIGHT * sum(clue in title for clue in clues) + sum(clue in others for clue in clues)

    scored = sorted(((score(each), each) for each in _file().settings.values()), key=lambda pair: -pair[0])
    (most, best), (next_most, _) = scored[:2]
    return Looks(best if most >= max(_LEAST_CLUES, next_most * _CLEAR_LEAD) else _file().unsure)


@cache
def _file() -> _LooksFile:
    return read_yaml(Path(unit_data.__file__).parent / "looks.yaml", _LooksFile)


def _words(text: str) -> list[str]:
    return [word.removesuffix("s") for word in _WORD.findall(text.casefold())]


def _phrase(text: str) -> str:
    """The text with a space on each side of every word, so that `in` finds only whole ones."""
    return f" {' '.join(_words(text))} "


def _by_word(hints: Hints) -> dict[str, str]:
    return {word: drawing for drawing, words in hints.items() for word in _words(" ".join(words))}


def _first_hint(words: Iterable[str], drawings: Mapping[str, str]) -> str:
    return next((drawings[word] for word in words if word in drawings), "")
