"""What is said and asked about an army's file that is not Unicode."""

import re

from builder.exports.lists.lines import MOST_CHARACTERS
from builder.model.errors import SortieError
from builder.storage.files import decoded

_WORD_WITH_ACCENTS = re.compile(r"\w{0,30}[^\0-\x7f]{1,30}\w{0,30}")
_OTHER_ALPHABET = re.compile(r"[^\0-\x7f]{4}")


def western_notice(text: str) -> str:
    """For a text that was assumed to be Western. Empty where any encoding would read it the same."""
    if (word := _WORD_WITH_ACCENTS.search(text)) is None:
        return ""
    return (
        "The file is not Unicode, so it was read as Western (Windows-1252)."
        f" If '{word[0]}' looks wrong, choose another with --encoding, or in the window with Reopen with encoding."
    )


def looks_misread(data: bytes) -> bool:
    """Whether it is a text in Cyrillic, Greek or the like: read as Western, its words are runs of accented letters."""
    if data.isascii() or len(data) > MOST_CHARACTERS or data.startswith((b"%PDF", b"PK")):
        return False
    try:
        text, assumed_western = decoded(data)
    except SortieError:
        return False
    return assumed_western and _OTHER_ALPHABET.search(text) is not None
