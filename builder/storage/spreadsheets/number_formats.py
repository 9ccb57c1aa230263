"""Shows a workbook's number as its format would. It keeps a sign, a unit or a percentage, and never rounds."""

import operator
import re
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction

_LONGEST_FORMAT = 255
_SECTION = re.compile(r'(?:^|;)((?:"[^"]*"|\\.|[^;])*)')
_PARTS = re.compile(r'"([^"]*)"|\\(.)|\[[^\]]*\]|[_*].|([#0?][#0?,.]*(?: [#?]+)?(?:/[#?\d]+)?|General|@)|(.)')
_CONDITION = re.compile(r"\[(<=|>=|<>|<|>|=) *(-?\d+(?:\.\d+)?)\]")
_COMPARISONS = {
    "<": operator.lt,
    "<=": operator.le,
    "=": operator.eq,
    "<>": operator.ne,
    ">=": operator.ge,
    ">": operator.gt,
}


def formatted(number: Decimal, number_format: str) -> str:
    parts = _PARTS.findall(_section_for(number, _SECTION.findall(number_format[:_LONGEST_FORMAT])[:3]))
    patterns = [digits for _, _, digits, _ in parts if digits]
    if not patterns or (number == 0 and set("".join(patterns)) == {"?"}):  # a `?` only keeps a digit's room
        return "".join(quoted + escaped + sign for quoted, escaped, _, sign in parts).strip() or _digits(number, "")
    if "E" in (sign for *_, sign in parts):
        return _digits(number, "")
    if any(sign == "%" for *_, sign in parts):
        number *= 100
    shown, written = "", False
    for quoted, escaped, digits, sign in parts:
        shown += _digits(abs(number), digits) if digits and not written else quoted + escaped + sign
        written = written or bool(digits)
    shown = shown.strip()
    return f"-{shown}" if number < 0 and not re.search("[-−(]", shown) else shown


def _section_for(number: Decimal, sections: list[str]) -> str:
    """Unless they state conditions, the sections are for positive numbers, negative ones and zero."""
    usual = {1: [""], 2: ["[>=0]", ""], 3: ["[>0]", "[<0]", ""]}[len(sections)]
    for section, otherwise in zip(sections, usual, strict=True):
        condition = _CONDITION.search(section) or _CONDITION.search(otherwise)
        if condition is None or _COMPARISONS[condition[1]](number, Decimal(condition[2])):
            return section
    return "General"


def _digits(number: Decimal, pattern: str) -> str:
    if "/" in pattern and number % 1 and number > 0:
        whole, part = divmod(Fraction(number).limit_denominator(100), 1)
        return f"{whole or ''} {part}".strip() if part else str(whole)
    places = len(pattern.partition(".")[2].rstrip("#?,"))
    if len(f"{number:f}".partition(".")[2]) > 9:  # the endless tail of a division
        number = number.quantize(Decimal(10) ** -min(places or 4, 9), ROUND_HALF_UP)
    whole_digits, _, decimals = f"{number.normalize():f}".partition(".")
    whole_digits = whole_digits.zfill(pattern.partition(".")[0].count("0"))
    return f"{whole_digits}.{decimals.ljust(places, '0')}".rstrip(".")
