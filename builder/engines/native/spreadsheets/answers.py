"""What an author has said that a cell means. An answer is a text that is read in place of the cell's own."""

import re
from collections.abc import Mapping
from typing import NamedTuple

UNCHECKED = "Unchecked:"
"""Starts a line that is no rule for Sortie, but a note for the players. An army that it bears on is unconfirmed."""
ONLY_WORDS = "Only words: "
"""Starts an answer which says that the rest of it, however it sounds, is no rule for building an army."""


class Spot(NamedTuple):
    """A cell, as it is known again in a later version of the file: by what it says and not by its place."""

    sheet: str
    row: str
    column: str
    text: str


Answers = Mapping[Spot, str]


def as_note(text: str) -> str:
    lines = (" ".join(line.split()) for line in text.replace(UNCHECKED, "").splitlines())
    return f"{UNCHECKED} {'; '.join(filter(None, lines))}"


def sentences_in(text: str) -> list[str]:
    return list(filter(None, re.split(r"(?<=\.) +(?=[A-Z])|\n", text)))


def without_notes(text: str) -> tuple[str, list[str]]:
    """The rest of a cell, and its notes."""
    lines = text.splitlines()
    notes = [line.removeprefix(UNCHECKED).strip() for line in lines if line.startswith(UNCHECKED)]
    return "\n".join(line for line in lines if not line.startswith(UNCHECKED)), list(filter(None, notes))
