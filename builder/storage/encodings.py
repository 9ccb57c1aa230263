"""What is said of a file that is not Unicode, and so was read as Western."""

import re

ANOTHER_ALPHABET = re.compile(r"[^\0-\x7f]{4}|[\x80-\x9f]")
"""Read as Western, the words of Cyrillic, Greek or the like are runs of accented letters."""

_WORD_WITH_ACCENTS = re.compile(r"\w{0,30}[^\0-\x7f]{1,30}\w{0,30}")


def western_notice(text: str, advice: str) -> str:
    """The notice, which ends with the advice. Empty where any encoding would read the text the same."""
    if (word := _WORD_WITH_ACCENTS.search(text)) is None:
        return ""
    return f"The file is not Unicode, so it was read as Western (Windows-1252). If '{word[0]}' looks wrong, {advice}."
