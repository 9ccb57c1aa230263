"""An entry while its lines are being read, and the labelled lines that may stand below any entry."""

import re
from dataclasses import dataclass, field
from decimal import Decimal

from builder.exports.lists import labels
from builder.exports.lists.escapes import unmask, value_of
from builder.exports.lists.game_words import is_description
from builder.exports.lists.lines import Line
from builder.exports.lists.phrases import LONGEST_TAG, Phrase
from builder.lists.doubts import Queries
from builder.lists.names.lexicon import AnyLexicon
from builder.model.values import LARGEST_SIZE, singular_key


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
            queries.ask_about(line, f"a size must be from 1 to {LARGEST_SIZE}")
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
