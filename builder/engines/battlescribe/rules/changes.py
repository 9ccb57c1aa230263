"""What one modifier does to a number or to a text."""

import re
from decimal import Decimal

from builder.engines.battlescribe.data.logic import STEPS, Modifier
from builder.engines.battlescribe.numbers import Number, figure, number, plain
from builder.engines.battlescribe.trees import text
from builder.model.values import LARGEST_AMOUNT

LONGEST_TEXT = 100_000

_NUMBER = re.compile(r"-?\d{1,9}(?:\.\d{1,9})?")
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
        case "multiply" | "exponent":
            return value * Decimal(amount) ** powers
        case "divide":
            return value / Decimal(amount) ** powers
        case "modulo":
            return Decimal(value) % amount
        case "power":
            return Decimal(value) ** (Decimal(amount) ** powers)
        case "triangular":
            return value + amount * (times * (times + 1) // 2)
        case "cumulative-add":
            return value + Decimal(amount) * (times + 1) / 2
        case "cumulative-multiply":
            return value * sum(amount**power for power in range(1, powers + 1))
        case "cumulative-power":
            return Decimal(value) * (1 + sum(amount**power for power in range(1, powers))) / times
        case "floor":
            return max(value, amount)
        case "ceil":
            return min(value, amount)
    return value


def changed_text(value: str, modifier: Modifier, times: int) -> str:
    kind, written = modifier.kind, modifier.written
    if kind == "set":
        return modifier.value
    if kind in ("append", "prepend"):
        if (skip := text(written, "skipIfPresent")) and skip in value:
            return value
        parts = (value, modifier.value) if kind == "append" else (modifier.value, value)
        return text(written, "join", " ").join(filter(None, parts))[:LONGEST_TEXT]
    position = int(number(text(written, "position")))
    if kind == "replace":
        if not (old := text(written, "arg")):
            return value or modifier.value
        found = _picked(list(re.finditer(re.escape(old), value)), position)
        most = LONGEST_TEXT // (len(modifier.value) + 1)
        return _spliced(value, [(match, modifier.value) for match in found[:most]])
    if not value and kind not in ("floor", "ceil") and modifier.step > STEPS["set"]:
        value = "0"
    found = _picked(list(_NUMBER.finditer(value)), position)
    return _spliced(value, [(match, _changed_figure(match, modifier, times)) for match in found]).replace("+-", "-")


def _changed_figure(match: re.Match[str], modifier: Modifier, times: int) -> str:
    before = number(match[0])
    after = changed_number(before, modifier, times)
    if after == before:
        return match[0]
    follows_a_digit = match.string[: match.start()][-1:].isdigit()
    return f"+{figure(after)}" if follows_a_digit and before < 0 <= after else figure(after)  # D6-1 is never D61


def _picked(matches: list[re.Match[str]], position: int) -> list[re.Match[str]]:
    """The match at a position, counted from 1, or from the end if negative. 0 picks them all."""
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
