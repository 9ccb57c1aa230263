"""Small things that games, rosters and armies have in common."""

import re
import unicodedata
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Annotated, Any

Stats = dict[str, str]
"""Label to written text, in display order. `+8` and `~` stay as they are."""

Effects = dict[str, str]
"""What a piece of gear does, in the vocabulary of its game's mechanic."""

Sum = Annotated[Decimal, "sum"]
"""An amount worked out from others, which may therefore pass LARGEST_AMOUNT."""

UNKNOWN = "?"
ZERO = Decimal(0)
LARGEST_AMOUNT = Decimal(10**9)
LARGEST_SIZE = 200
MOST_ENTRIES = 5000
TOO_MANY_ENTRIES = f"an army holds at most {MOST_ENTRIES:,} entries"
LONGEST_NAME = 2000

_AMOUNT = re.compile(r"[+-]?(\d{1,10}(\.\d{0,4}0*)?|\.\d{1,4})", re.ASCII)
_WHOLE = re.compile(r"[+-]?\d{1,9}", re.ASCII)


@dataclass(frozen=True)
class Change:
    """A house rule: one value that differs from the book's."""

    label: str
    book: str
    value: str

    def __str__(self) -> str:
        return f"{self.label} {self.value} (book: {self.book})" if self.book else f"{self.label} {self.value}"


def parse_amount(text: str) -> Decimal | None:
    """A price or limit, with up to four decimal places; None for anything else."""
    text = text.strip()
    if not _AMOUNT.fullmatch(text):
        return None
    amount = Decimal(text)
    return amount if abs(amount) <= LARGEST_AMOUNT else None


def amount_text(amount: Decimal) -> str:
    return f"{amount.normalize() + ZERO:f}"


def cost_text(cost: Decimal | None) -> str:
    return UNKNOWN if cost is None else amount_text(cost)


def plain_number(amount: Decimal) -> int | float:
    """An amount as JSON should show it: 20, not 20.0."""
    return int(amount) if amount == amount.to_integral_value() else float(amount)


def whole_number(text: str) -> int | None:
    """The value of a stat such as `15` or `+8`; None where it is not one number."""
    text = text.strip()
    return int(text) if _WHOLE.fullmatch(text) else None


def stat_samples(all_stats: Sequence[Stats]) -> Stats:
    """For each stat that a third of the units have, a value as long as any but the rare longest."""
    columns: dict[str, list[str]] = {}
    for stats in all_stats:
        for label, text in stats.items():
            columns.setdefault(label, []).append(text)
    return {
        label: sorted(texts, key=len)[len(texts) * 19 // 20]
        for label, texts in columns.items()
        if 3 * len(texts) >= len(all_stats)
    }


def match_key(name: str) -> str:
    """A name reduced for matching: no case, accents, spaces or punctuation."""
    key = "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name).casefold()))
    return key or name.strip()


def singular_key(name: str) -> str:
    """A `match_key` that a name shares with its plain plural."""
    return match_key(name).removesuffix("s")


def same_but_for_tags(records: Iterable[Any], key: Callable[[Any], Hashable]) -> list[list[Any]]:
    """Cards or entries, in groups. They hold dicts and cannot be keys, so `key` narrows the search for an equal."""
    groups: list[list[Any]] = []
    similar: dict[Hashable, list[list[Any]]] = {}
    for record in records:
        candidates = similar.setdefault(key(record), [])
        group = next((each for each in candidates if replace(record, tag=each[0].tag) == each[0]), None)
        if group is None:
            group = []
            candidates.append(group)
            groups.append(group)
        group.append(record)
    return groups
