"""Exact chances, and dice that come from the table or from the program."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from math import comb
from random import Random

from builder.model.errors import SortieError

Spread = dict[int, Fraction]
"""Each result that can happen, with its chance."""

NEVER, ALWAYS = Fraction(0), Fraction(1)
_MOST_BITS = 8000
"""Of an exact chance. Every die adds a few, and sums of longer ones take minutes."""


def at_least(needed: int, sides: int) -> Fraction:
    return Fraction(min(max(sides + 1 - needed, 0), sides), sides)


def successes(tries: int, chance: Fraction) -> Spread:
    spread = {count: comb(tries, count) * chance**count * (1 - chance) ** (tries - count) for count in range(tries + 1)}
    return {count: each for count, each in spread.items() if each}


def only_if(chance: Fraction, spread: Spread) -> Spread:
    """The spread of something that happens with this chance, and otherwise gives 0."""
    scaled = {result: each * chance for result, each in spread.items()}
    scaled[0] = scaled.get(0, NEVER) + 1 - chance
    return {result: each for result, each in scaled.items() if each}


def total(spreads: Iterable[Spread], most: int) -> Spread:
    """The sum of independent results, where anything above `most` counts as `most`."""
    so_far = {0: ALWAYS}
    for spread in spreads:
        if _bits(so_far) + _bits(spread) > _MOST_BITS:
            raise SortieError("this attack has too many dice to work out exactly")
        summed: Spread = {}
        for before, chance in so_far.items():
            for result, each in spread.items():
                after = min(before + result, most)
                summed[after] = summed.get(after, NEVER) + chance * each
        so_far = summed
    return dict(sorted(so_far.items()))


def _bits(spread: Spread) -> int:
    return max(chance.denominator.bit_length() for chance in spread.values())


def mean(spread: Spread) -> Fraction:
    return sum((result * chance for result, chance in spread.items()), NEVER)


def percent(chance: Fraction, places: int = 1) -> str:
    """A chance as a percentage. Never rounds a possibility to 0% or a risk to 100%."""
    text, step = short_number(chance * 100, places), Fraction(1, 10**places)
    if chance > 0 and text == "0":
        return f"<{short_number(step, places)}%"
    return f">{short_number(100 - step, places)}%" if chance < 1 and text == "100" else f"{text}%"


def short_number(value: Fraction | float, places: int = 2) -> str:
    rounded = int(value * 10**places + Fraction(1, 2)) / 10**places
    return f"{rounded:.{places}f}".rstrip("0").rstrip(".") if places else f"{rounded:.0f}"


def needs(needed: int, sides: int) -> str:
    """Such as `needs 7+ on a d20`."""
    if needed > sides:
        return f"needs {needed}, which a d{sides} cannot roll"
    return f"needs {needed}+ on a d{sides}" if needed > 1 else f"succeeds on any roll of a d{sides}"


class DieNeeded(Exception):
    """The faces given so far do not finish the roll."""

    def __init__(self, sides: int, purpose: str) -> None:
        super().__init__(purpose)
        self.sides, self.purpose = sides, purpose


class Dice:
    """Hands out the faces that the player gave. When they run out, it rolls if it may, and otherwise asks."""

    def __init__(self, given: Sequence[int] = (), chance: Random | None = None) -> None:
        self._given, self._chance = given, chance
        self.used: list[int] = []

    def roll(self, sides: int, purpose: str) -> int:
        if len(self.used) < len(self._given):
            face = self._given[len(self.used)]
            if not 1 <= face <= sides:
                raise SortieError(f"die {len(self.used) + 1} is a d{sides}, which cannot show {face}")
        elif self._chance:
            face = self._chance.randint(1, sides)
        else:
            raise DieNeeded(sides, purpose)
        self.used.append(face)
        return face

    def roll_many(self, count: int, sides: int, purpose: str) -> list[int]:
        return [self.roll(sides, f"{purpose} ({n} of {count})" if count > 1 else purpose) for n in range(1, count + 1)]


def parse_faces(text: str) -> list[int]:
    words = text.replace(",", " ").split()
    if wrong := [word for word in words if not (word.isascii() and word.isdigit() and len(word) <= 3)]:
        raise SortieError(f"'{wrong[0][:20]}' is not the face of a die; put a space between dice")
    return [int(word) for word in words]


def faces_text(faces: Iterable[int]) -> str:
    return " ".join(map(str, faces))
