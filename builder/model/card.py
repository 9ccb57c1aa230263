"""One worked-out entry: everything that its card, its counter and its roster row say."""

import re
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from decimal import Decimal
from math import ceil
from typing import Literal

from builder.model.formats import NOT_STORED
from builder.model.models import Model, by_wounds, model_count
from builder.model.values import UNKNOWN, ZERO, Change, Effects, Stats, Sum, amount_text, same_but_for_tags

WEAPONS = "Weapons"
"""The group of a shipped or own game's weapon profiles."""
RuleKind = Literal["ability", "general", "fact", "text", "glossary", "card", "building"]
_LONGEST_FIGURE = 30
_FIGURE = re.compile(r"(?:[^\W\d]+: |(?:[^\W\d]+ ){0,2})[-+]?[dD]?\d[\d+*\"/]{0,4}")


@dataclass(frozen=True)
class Banner:
    """A faction's name and look."""

    name: str = ""
    colour: str = "#44546a"
    emblem: str = "shield"

    @property
    def short_name(self) -> str:
        """The name without the families that some data puts first, as in `Marsh - Reed Folk`."""
        return self.name.rpartition(" - ")[2] or self.name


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
class Rule:
    """An ability or other named text on a card."""

    name: str
    text: str = ""
    effects: Effects = field(default_factory=dict)
    kind: RuleKind = "ability"
    """A general rule is the game's and not the unit's. A fact, such as its keywords, and a `text` never leave the card.

    The last three always do: for the glossary, for a card of their own, or as they only served to build the list.
    """
    markup: str = ""
    """The text with its headings, emphasis and tables, where it has any. See model.markup."""
    group: str = ""
    """The kind of profile that it was made from, if any."""
    source: Profile | None = field(default=None, compare=False, metadata=NOT_STORED)
    """That profile, so that it can be set in another way."""

    @property
    def is_figure(self) -> bool:
        """Whether it is as short as a stat, such as `4+` or `Armour 5+`, and so stands with the stats."""
        is_short = len(self.text) <= _LONGEST_FIGURE and self.kind in ("ability", "general")
        return is_short and bool(self.name and _FIGURE.fullmatch(self.text))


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
    brief: str = ""
    """Its name without the parts that its card shows anyway, where there are any."""
    evident: bool = False
    """Whether its card need not name it, as when it has a row in a table."""

    @property
    def label(self) -> str:
        name = f"{self.count}× {self.name}" if self.count > 1 else self.name
        remark = {"rolled": f" (rolled {self.roll})", "chosen": " (chosen)"}.get(self.source, "")
        return name + remark


@dataclass(frozen=True)
class Track:
    """Boxes to cross off, such as wounds."""

    label: str
    total: int
    step: int = 1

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
    models: tuple[Model, ...] = (Model(),)
    """Each kind of model in it. A setting, a re-roll or an army's rules have none."""
    base_cost: Sum | None = ZERO
    """The cost before any pick; None while it is unknown."""
    write_in: bool = False
    """Whether the player typed the base cost and the stats."""
    other_costs: dict[str, Sum] = field(default_factory=dict)
    stats: Stats = field(default_factory=dict)
    stats_group: str = ""
    """The kind of profile that describes its models: the stats', or that of the table which stands in for them."""
    profiles: tuple[Profile, ...] = ()
    rules: tuple[Rule, ...] = ()
    picks: tuple[Pick, ...] = ()
    track: Track | None = None
    house_rules: tuple[Change, ...] = ()
    gone: bool = False
    """Whether the unit has left the game's data, so that this is its last known form."""
    text: str = ""
    """The player's own words about it, which unlike its notes are for everyone to read."""
    notes: str = ""
    photo: str = ""

    @property
    def name(self) -> str:
        return self.custom_name or self.unit_name

    @property
    def size(self) -> int:
        return model_count(self.models)

    @property
    def tracked_models(self) -> tuple[Model, ...]:
        """The kinds of model whose wounds the track counts one by one, in the order in which they fall."""
        kinds = by_wounds(self.models) if self.track else ()
        return tuple(replace(kind, name=kind.name or self.unit_name) for kind in kinds) if len(kinds) > 1 else kinds

    @property
    def on_the_table(self) -> bool:
        return bool(self.models)

    @property
    def is_setting(self) -> bool:
        """Whether it has neither models nor a price, like the size of the battle."""
        return not (self.on_the_table or self.cost)

    @property
    def worth_a_card(self) -> bool:
        """Whether it gets a card. The roster shows a mere setting, such as the size of the battle, well enough."""
        return self.on_the_table or bool(
            self.stats or self.rules or self.profiles or self.text or self.notes or self.photo or self.cost
        )

    def as_last_known(self) -> "Card":
        """The card as an entry keeps it once its unit has left the game: without what the entry itself holds."""
        return replace(self, tag="", custom_name="", text="", notes="", photo="", gone=False)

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
    """What the cards cost together, such as `40`, or `40+?` while a price is unknown."""
    known = amount_text(sum((card.cost for card in cards), ZERO))
    return known if all(card.cost_known for card in cards) else f"{known}+{UNKNOWN}"


def alike(cards: Iterable[Card]) -> list[list[Card]]:
    """The cards in groups whose members differ only in their tags."""

    def plain_parts(card: Card) -> Hashable:
        return card.name, card.cost, card.notes, card.photo, *card.stats.values(), *(pick.name for pick in card.picks)

    return same_but_for_tags(cards, plain_parts)
