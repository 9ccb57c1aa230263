"""What one cell of a sheet of units means, and the signs that a spreadsheet has spoilt it."""

import re
import unicodedata
from collections.abc import Iterable
from decimal import Decimal

from builder.model.card import Rule
from builder.model.errors import SortieError
from builder.model.values import parse_amount
from builder.storage.spreadsheets.rows import TURNED_INTO_A_DATE

PER_MODEL = (
    r"(?:(?:per|/|a|for each|each) ?(?:extra |additional )?(?:model|mini|figure|fig|man|base)s?\b\.?"
    r"|each\b|ea\b\.?|p?pm\b)"
)

_INVISIBLE = re.compile("[\0-\x1f\x7f-\x9f\u200b\ufeff]")
_MONTH = (
    "(jan|feb|f[eé]v|m[aä]r|mrz|mrt|apr|avr|abr|ma[iyg]|mei|ju[nli]|giu|lug|aug|ago|ao[uû]|sep|set|o[ckut]t|nov|d[eéi][cz]"
    "|ene|gen)(uary|ruary|ch|il|e|y|ust|tember|ober|ember|[vrsntlz]|il)?\\.?"
)
_DATE = re.compile(
    rf"""(?ix)
    ( \d\d?(-|/|\.\ ?){_MONTH}([-/.\ ]\d{{2,4}})? | \d\d?\ {_MONTH}(\ \d{{2,4}})? | {_MONTH}[-/\ ]\d\d?(,?\ \d{{4}})?
    | (19|20)\d\d([-/.])\d\d?[-/.]\d\d? | \d\d?[-/.]\d\d?[-/.](19|20)\d\d | 0\d[-/.][0-3]\d[-/.]\d\d
    | \d\d?月\d\d?日 | \d\d?:\d\d:\d\d(\ [ap]m)?
    ) ([\ T]\d\d?:\d\d(:\d\d)?(\ [ap]m)?Z?)?"""
)
_FORMULA_ERROR = re.compile(r"#(NAME\?|N/A|[A-ZÄÖÜ/0]+[!?])|Err:5\d\d|#{3,}")
_RANGE = re.compile(r"\d\d?[-/]\d\d?")
_DAY_COUNT = re.compile(r"[34]\d{4}")
_UNPRICED = ("", "?", "-", "–", "—", "n/a", "tba", "tbc", "tbd", "unknown")
_GROUPED = re.compile(r"[1-9]\d{0,2}([ '’.,])\d{3}(\1\d{3})*(?!\1)([.,]\d+)?")


def clean(text: str) -> str:
    """One line, without the invisible signs that pasting brings along."""
    if text.isascii() and text.isprintable():  # nearly every cell, and several times quicker
        return " ".join(text.split())
    return _INVISIBLE.sub("", unicodedata.normalize("NFC", " ".join(text.split()))).strip()


def words_in(heading: str) -> list[str]:
    """The words of `Point value`, `point_value` or `pointValue`."""
    return re.findall(r"[^\W\d_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", heading).casefold())


def spoilt(text: str) -> str:
    """Why a stat or a cost cannot be what its author typed; empty when it can."""
    if _DATE.fullmatch(text):
        return TURNED_INTO_A_DATE
    return "is a formula's error; mend it in the spreadsheet" if _FORMULA_ERROR.fullmatch(text) else ""


def day_counts(column: Iterable[str]) -> set[str]:
    """Numbers such as 45691 among ranges such as 4-6: dates that have lost their format."""
    texts = set(column)
    return set(filter(_DAY_COUNT.fullmatch, texts)) if any(map(_RANGE.fullmatch, texts)) else set()


def decimal_mark(costs: Iterable[str], point_is_usual: bool) -> str:
    """The mark that a column of costs plainly uses for fractions, if it shows one."""
    column = "\n".join(costs)
    marks = set(re.findall(r"\d([.,])(?:\d\d?|\d{4})(?![\d.,])", column))
    if point_is_usual and "," not in column:
        return "."
    return marks.pop() if len(marks) == 1 else ""


def read_cost(text: str, mark: str) -> Decimal | None:
    """A cell's price, or None if it gives none. `mark` settles whether 1,250 is more than a thousand."""
    if text.casefold() in _UNPRICED:
        return None
    spelt = unicodedata.normalize("NFKC", re.sub("(?=[¼½¾])", " ", text)).replace("⁄", "/").replace("−", "-")
    spelt = re.sub(r"(?i)\s*(points?|pts?|p)\.?$", "", spelt).strip()
    if fraction := re.fullmatch(r"(?:(\d{1,9}) +)?([13])/([24])", spelt):
        return Decimal(fraction[1] or 0) + Decimal(fraction[2]) / Decimal(fraction[3])
    if re.fullmatch(r"\d([.,]\d+)?[eE][+-]0?\d", spelt):
        return read_cost(f"{Decimal(spelt.replace(',', '.')):f}", ".")
    if grouped := _GROUPED.fullmatch(spelt):
        undecided = grouped[1] in ".," and not grouped[2] and not grouped[3]
        if undecided and not mark:
            whole, part = spelt.split(grouped[1])
            raise SortieError(f"could be {whole}{part} or a fraction; write {whole}{part} or {whole}.{part}0")
        if not (undecided and grouped[1] == mark):
            spelt = spelt.replace(grouped[1], "")
    cost = Decimal(0) if spelt.casefold() == "free" else parse_amount(spelt.replace(",", "."))
    if cost is None or cost < 0:
        raise SortieError("is not a price; write a number such as 20 or 7.5, or ? if it is unknown")
    return cost


def split_cost(text: str) -> tuple[str, bool, str]:
    """`5 per model` or `50 (+5 per extra model)`: the cost, whether it is for each model, and an extra model's."""
    if both := re.fullmatch(rf"(?i)([^+(]{{1,30}}?)[ ,]*\(?\+ ?([^+(]{{1,30}}?) ?{PER_MODEL}\)?", text):
        return both[1], False, both[2]
    each = re.fullmatch(rf"(?i)(.{{1,30}}?) ?\(?{PER_MODEL}\)?", text)
    return (each[1], True, "") if each else (text, False, "")


def read_abilities(text: str) -> tuple[Rule, ...]:
    parts = (part.partition(":") for part in re.split(r"[|\n]", text) if part.strip(" :-–—"))
    return tuple(Rule(name.strip() or words.strip(), words.strip() if name.strip() else "") for name, _, words in parts)


def abilities_text(rules: Iterable[Rule]) -> str:
    lines = (f"{rule.name.replace(':', ' ')}: {rule.text}" if rule.text else rule.name for rule in rules)
    return "\n".join(" ".join(line.replace("|", "/").split()) for line in lines)
