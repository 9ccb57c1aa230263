"""One worked-out entry: everything that its card, its counter and its roster row say."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from decimal import Decimal
from math import ceil
from typing import Literal

from builder.model.formats import NOT_STORED
from builder.model.values import UNKNOWN, ZERO, Change, Effects, Stats, Sum, amount_text

WEAPONS = "Weapons"
"""The group of a shipped or own game's weapon profiles."""


@dataclass(frozen=True)
class Banner:
    """A faction's name and look."""

    name: str = ""
    colour: str = "#44546a"
    emblem: str = "shield"

    @property
    def short_name(self) -> str:
        """Without the families that some data puts first, as in `Marsh - Reed Folk`."""
        return self.name.rpartition(" - ")[2] or self.name


@dataclass(frozen=True)
class Rule:
    """An ability or other named text on a card."""

    name: str
    text: str = ""
    effects: Effects = field(default_factory=dict)
    kind: Literal["ability", "general", "fact"] = "ability"
    """A general rule is the game's and not the unit's. A fact, such as its keywords, never leaves the card."""
    markup: str = ""
    """The text with its headings, emphasis and tables, where it has any. See model.markup."""


@dataclass(frozen=True)
class Profile:
    """A row of a table. Rows of one group are set out together."""

    group: str
    name: str
    stats: Stats = field(default_factory=dict)
    count: int = 1
    slot: str = ""
    effects: Effects = field(default_factory=dict)

    @property
    def label(self) -> str:
        return self.name if self.count == 1 else f"{self.count}× {self.name}"


@dataclass(frozen=True)
class Pick:
    """An option in force on an entry."""

    slot: str
    slot_name: str
    name: str
    count: int = 1
    cost: Sum | None = ZERO
    """For the whole count; None while the price is unknown."""
    source: str = ""
    """`default`, `typed`, `rolled`, `chosen` (where a roll was due), or empty for a plain pick."""
    roll: int | None = None
    stats: str = ""
    effects: Effects = field(default_factory=dict)

    @property
    def label(self) -> str:
        name = f"{self.count}× {self.name}" if self.count > 1 else self.name
        remark = {"rolled": f" (rolled {self.roll})", "chosen": " (chosen)"}.get(self.source, "")
        return name + remark


@dataclass(frozen=True)
class ModelKind:
    """Those of a unit's models that can each take the same harm."""

    name: str
    count: int
    each: int

    @property
    def total(self) -> int:
        return self.count * self.each


@dataclass(frozen=True)
class Track:
    """Boxes to cross off, such as wounds."""

    label: str
    total: int
    step: int = 1
    models: tuple[ModelKind, ...] = ()
    """Where the total is shared among several models. The first kind is the first to fall."""

    @classmethod
    def of_models(cls, label: str, kinds: Sequence[ModelKind], step: int = 1) -> "Track":
        """One model, or models that fall at the first wound, need nothing but the total."""
        total, count = sum(kind.total for kind in kinds), sum(kind.count for kind in kinds)
        return cls(label, total, step, tuple(kinds) if 1 < count < total else ())

    @property
    def boxes(self) -> int:
        return ceil(self.total / self.step)


@dataclass(frozen=True)
class Card:
    """One entry of an army, worked out. It needs no game to be shown, printed or played."""

    tag: str
    unit_name: str
    custom_name: str = ""
    unit_id: str = ""
    banner: Banner = field(default_factory=Banner)
    section: str = ""
    group: str = ""
    """The key of the army's group that it stands in, if any."""
    symbol: str = ""
    rank: str = ""
    """What sets it apart in its army, such as being the commander. It shows wherever the name does."""
    ties: tuple[str, ...] = field(default=(), compare=False, metadata=NOT_STORED)
    """The entries that it goes with, briefly. Its rules say the same in full."""
    size: int = 1
    base_cost: Sum | None = ZERO
    """The cost before any pick; None while it is unknown."""
    write_in: bool = False
    """Whether the player typed the base cost and the stats."""
    other_costs: dict[str, Sum] = field(default_factory=dict)
    stats: Stats = field(default_factory=dict)
    profiles: tuple[Profile, ...] = ()
    rules: tuple[Rule, ...] = ()
    picks: tuple[Pick, ...] = ()
    track: Track | None = None
    house_rules: tuple[Change, ...] = ()
    gone: bool = False
    """Whether the unit has left the game's data, so that this is its last known form."""
    notes: str = ""
    photo: str = ""

    @property
    def name(self) -> str:
        return self.custom_name or self.unit_name

    @property
    def on_the_table(self) -> bool:
        """False for the card that holds an imported roster's army-wide rules."""
        return bool(self.unit_id or self.track)

    @property
    def worth_a_card(self) -> bool:
        """False for a mere setting, such as the size of the battle, which the roster shows well enough."""
        return self.on_the_table or bool(
            self.stats or self.rules or self.profiles or self.notes or self.photo or self.cost
        )

    @property
    def cost(self) -> Decimal:
        """The known part of the cost."""
        return sum((pick.cost for pick in self.picks if pick.cost), self.base_cost or ZERO)

    @property
    def cost_known(self) -> bool:
        return self.base_cost is not None and all(pick.cost is not None for pick in self.picks)

    @property
    def cost_text(self) -> str:
        if self.cost_known:
            return amount_text(self.cost)
        return f"{amount_text(self.cost)}+{UNKNOWN}" if self.cost else UNKNOWN


def subtotal_text(cards: Sequence[Card]) -> str:
    """Such as `40`, or `40+?` while a price is unknown."""
    known = amount_text(sum((card.cost for card in cards), ZERO))
    return known if all(card.cost_known for card in cards) else f"{known}+{UNKNOWN}"


def alike(cards: Iterable[Card]) -> list[list[Card]]:
    """The cards in groups whose members differ only in their tags."""
    groups: list[list[Card]] = []
    similar: dict[Hashable, list[list[Card]]] = {}
    for card in cards:
        # A Card holds dicts, so it cannot be a key. Its plain parts narrow the search, and equality decides.
        key = (card.name, card.cost, card.notes, card.photo, *card.stats.values(), *(pick.name for pick in card.picks))
        candidates = similar.setdefault(key, [])
        group = next((each for each in candidates if replace(card, tag=each[0].tag) == each[0]), None)
        if group is None:
            group = []
            candidates.append(group)
            groups.append(group)
        group.append(card)
    return groups
