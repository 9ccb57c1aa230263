"""The data's numbers: read from text, kept as ints where they are whole, and written out again."""

from decimal import Decimal
from functools import lru_cache

from builder.model.values import LARGEST_AMOUNT, amount_text

Number = int | Decimal
"""Whole numbers stay ints, which are several times quicker to count with."""


@lru_cache(maxsize=4096)
def number(written: str, default: Number = 0) -> Number:
    """The number that is written, or the default if there is none of a sensible size."""
    try:
        value = Decimal(written)
        return plain(round(value, 12)) if abs(value) <= LARGEST_AMOUNT else default
    except ArithmeticError:
        return default


def plain(value: Number) -> Number:
    return int(value) if value == int(value) else value


def exact(total: Number) -> Number:
    """A sum without the dust that division leaves, so that three times 5/3 is not over 5."""
    return total if isinstance(total, int) else plain(Decimal(f"{total:.12f}"))


def as_amount(value: Number) -> Decimal:
    """The value with no more decimal places than a saved army holds."""
    return Decimal(value if isinstance(value, int) else plain(round(value, 4)))


def figure(value: Number, places: int = 4) -> str:
    return str(value) if isinstance(value, int) else amount_text(Decimal(f"{value:.{places}f}"))
