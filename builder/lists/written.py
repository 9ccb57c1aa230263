"""An entry while its lines are being read, and what holds for the entries of any game."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from decimal import Decimal

from builder.exports.lists import labels
from builder.exports.lists.escapes import unmask, value_of
from builder.exports.lists.game_words import is_description
from builder.exports.lists.lines import Line
from builder.exports.lists.phrases import LONGEST_TAG, Phrase
from builder.lists.doubts import Queries
from builder.lists.names.lexicon import AnyLexicon
from builder.model.edits import free_tags
from builder.model.errors import SortieError
from builder.model.values import LARGEST_SIZE, MOST_ENTRIES, TOO_MANY_ENTRIES, singular_key


@dataclass(eq=False)
class Written:
    """What the list has said of one entry so far, or of several that are alike."""

    line: Line
    phrase: Phrase
    name: str
    """Its unit's."""
    heading: str = ""
    size: int | None = None
    """The number of its models, where the list says that in so many words."""
    notes: list[str] = field(default_factory=list)
    text: list[str] = field(default_factory=list)
    is_closed: bool = False
    """Whether a heading has followed it."""

    # Known once its numbers are understood
    tags: list[str] = field(default_factory=list)
    """Of the army's entries that were made of it."""
    price: Decimal | None = None
    each: Decimal | None = None


def read_detail(written: Written, line: Line, units: AnyLexicon, queries: Queries) -> bool:
    """Takes the line if it gives the entry's size, tag, notes or text, or only describes its unit."""
    label, value = line.labelled
    key = singular_key(value_of(label))
    if units.is_size_word(value_of(label)):
        size = int(value) if re.fullmatch(r"\d{1,9}", value) else units.size_in(value)
        if size and size <= LARGEST_SIZE:
            written.size = size
        else:
            queries.ask_about(line, f"a size must be from 1 to {LARGEST_SIZE}", written.name)
    elif key == singular_key(labels.NOTE):
        written.notes.append(value_of(value))
    elif key == singular_key(labels.TEXT):
        written.text.append(value_of(value))
    elif key == singular_key(labels.TAG) and 0 < len(value_of(value)) <= LONGEST_TAG:
        written.phrase = written.phrase._replace(tags=(value_of(value),))
    elif is_description(label):
        queries.pass_over(line.number, unmask(line.text))
    else:
        return False
    return True


def drop_running_numbers(entries: Sequence[Written], queries: Queries) -> None:
    """Takes running numbers off: `Scout 1` and `Scout 2`, at one price or none, are two scouts and not three."""
    numbered: dict[str, list[Written]] = {}
    for written in entries:
        if written.phrase.number is not None:
            numbered.setdefault(written.name, []).append(written)
    for alike in numbered.values():
        prices = {written.phrase.likely_price for written in alike}
        in_a_run = all(written.phrase.number == place for place, written in enumerate(alike, 1))
        if in_a_run and len(prices) < len(alike):
            for place, written in enumerate(alike, 1):
                written.phrase = written.phrase._replace(number=None)
                queries.assume(written.line.number, f"{place} was taken as a running number")


class Tagger:
    """Keeps the list's tags, and finds free ones for entries that have none or repeat one."""

    def __init__(self, entries: Sequence[Written], file: str) -> None:
        self._file = file
        self._reserved = {tag for written in entries for tag in written.phrase.tags or ()}
        self._used: set[str] = set()
        self._free: dict[str, Iterator[str]] = {}

    def tag(self, written: Written, copies: int, prefix: str) -> None:
        if len(self._used) + copies > MOST_ENTRIES:
            raise SortieError(TOO_MANY_ENTRIES, self._file, written.line.number)
        stated = iter(written.phrase.tags or ())
        for _ in range(copies):
            tag = next(stated, "")
            if not tag or tag in self._used:
                tag = next(self._free.setdefault(prefix, free_tags(prefix, self._reserved)))
            self._used.add(tag)
            written.tags.append(tag)
