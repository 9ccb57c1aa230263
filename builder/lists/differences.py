"""Says where a list's own figures are not the army's."""

from decimal import Decimal

from builder.model.army import Army
from builder.model.values import amount_text


def price_difference(line: int, said: Decimal, name: str, cost: Decimal, copies: int = 1) -> str:
    what = f"{copies}x {name}, which cost" if copies > 1 else f"{name}, which costs"
    return difference(line, f"{amount_text(said)} for {what} {amount_text(cost)}")


def total_difference(line: int, said: Decimal, army: Army) -> str:
    return difference(line, f"{amount_text(said)} in all, but comes to {army.total_text}")


def difference(line: int, says: str) -> str:
    return f"Line {line}: the list says {says}."
