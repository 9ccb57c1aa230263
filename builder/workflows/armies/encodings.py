"""Tells when to ask for the encoding of an army's file."""

from builder.exports.lists.lines import MOST_CHARACTERS
from builder.model.errors import SortieError
from builder.storage.encodings import ANOTHER_ALPHABET
from builder.storage.files import decoded


def looks_misread(data: bytes) -> bool:
    """Whether it is a text in Cyrillic, Greek or the like, and not Unicode."""
    if data.isascii() or len(data) > MOST_CHARACTERS or data.startswith((b"%PDF", b"PK")):
        return False
    try:
        text, assumed_western = decoded(data)
    except SortieError:
        return False
    return assumed_western and ANOTHER_ALPHABET.search(text) is not None
