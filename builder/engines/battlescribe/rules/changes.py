"""What one modifier does to a number or to a text."""

import re
from decimal import Decimal

from builder.engines.battlescribe.data.logic import Modifier
from builder.engines.battlescribe.numbers import Number, figure, number, plain
from builder.engines.battlescribe.trees import text
from builder.model.values import LARGEST_AMOUNT

LONGEST_TEXT = 100_000

_NUMBER = re.compile(r"(?:(?<![\w\"'])-)?\d{1,9}(?:\.\d{1,9})?")
_LARGEST = int(LARGEST_AMOUNT)
_MOST_POWERS = 64


def changed_number(value: Number, modifier: Modifier, times: int) -> Number:
    try:
        result = _arithmetic(value, modifier.kind, modifier.amount, times)
    except ArithmeticError:  # such as a division by zero
        return value
    return plain(max(-_LARGEST, min(result, _LARGEST)))


def _arithmetic(value: Number, kind: str, amount: Number, times: int) -> Number:
    powers = max(-_MOST_POWERS, min(times, _MOST_POWERS))
    match kind:
        case "set":
            return amount
        case "increment":
            return value + amount * times
        case "decrement":
            return value - amount * times
        case "multiply":
            return value * Decimal(amount) ** powers
        case "divide":
            return value / Decimal(amount) ** powers
        case "modulo":
            return Decimal(value) % amount
        case "power":
            return Decimal(value) ** (Decimal(amount) ** powers)
        case "triangular":
            return value + amount * (times * (times + 1) // 2)
        case "floor":
            return max(value, amount)
        case "ceil":
            return min(value, amount)
    return value


def changed_text(value: str, modifier: Modifier, times: int) -> str:
    kind, written = modifier.kind, modifier.written
    if (skip := text(written, "skipIfPresent")) and skip in value:
        return value
    if kind == "set":
        return modifier.value
    if kind in ("append", "prepend"):
        parts = (value, modifier.value) if kind == "append" else (modifier.value, value)
        return text(written, "join", " ").join(filter(None, parts))[:LONGEST_TEXT]
    position = int(number(text(written, "position"), 0 if kind == "replace" else 1))
    if kind == "replace":
        if not (old := text(written, "arg")):
            return value or modifier.value
        found = _picked(list(re.finditer(re.escape(old), value)), position)
        most = LONGEST_TEXT // (len(modifier.value) + 1)
        return _spliced(value, [(match, modifier.value) for match in found[:most]])
    found = _picked(list(_NUMBER.finditer(value)), position)
    results = [(match, figure(changed_number(number(match[0]), modifier, times))) for match in found]
    return _spliced(value, results).replace("+-", "-")


def _picked(matches: list[re.Match[str]], position: int) -> list[re.Match[str]]:
    """From 1, or from the end if negative; 0 is all of them."""
    if position == 0:
        return matches
    return [matches[position - 1 if position > 0 else position]] if abs(position) <= len(matches) else []


def _spliced(value: str, replacements: list[tuple[re.Match[str], str]]) -> str:
    pieces: list[str] = []
    end = 0
    for match, replacement in replacements:
        pieces += (value[end : match.start()], replacement)
        end = match.end()
    return "".join((*pieces, value[end:]))[:LONGEST_TEXT]
