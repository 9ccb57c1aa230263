"""The one exception that is shown to players as it stands."""

from collections.abc import Iterable
from difflib import get_close_matches


class SortieError(Exception):
    """Bad input or a failed write, with its place where one is known."""

    def __init__(self, cause: str, file: str = "", line: int | None = None) -> None:
        super().__init__(cause)
        self.cause = cause
        self.file = file
        self.line = line

    def __str__(self) -> str:
        place = ", ".join(part for part in (self.file, f"line {self.line}" if self.line else "") if part)
        return f"{place}: {self.cause}" if place else self.cause


def near_matches(word: str, known: Iterable[str], most: int = 3) -> list[str]:
    by_folded = {name.casefold(): name for name in known}
    return [by_folded[match] for match in get_close_matches(word.casefold()[:80], by_folded, most, 0.6)]


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """The tail of a message about an unknown name: the nearest match, or the choices when they are few."""
    names = list(known)
    if matches := near_matches(word, names, 1):
        return f"; did you mean '{matches[0]}'?"
    return f"; choose from {', '.join(names)}" if 0 < len(names) <= 20 else ""
