"""What the rosters of all engines have in common. Each engine adds its own choices, and only it looks at those."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from decimal import Decimal
from typing import ClassVar, NamedTuple, Self

from builder.model.card import Card
from builder.model.drafts import Draft
from builder.model.values import ZERO


class Terms(NamedTuple):
    """What the players have agreed, beyond the limit."""

    leeway: Decimal = ZERO
    allies: bool = False
    cost_per_entry: bool = False
    by_the_book: bool = False
    """Whether house rules are left out."""


@dataclass(frozen=True)
class BaseEntry:
    """One thing on the table: a model, a base or a squad. It becomes the card with the same tag."""

    tag: str
    unit: str
    name: str = ""
    notes: str = ""
    photo: str = ""
    """A JPEG in base64."""
    heading: str = field(default="", kw_only=True)
    """The player's own, under which it stands."""
    text: str = field(default="", kw_only=True)
    """The player's own words about it. Unlike the notes, they are printed and shared."""

    def onto(self, card: Card) -> Card:
        """The card with what the player has written and pictured."""
        return replace(card, custom_name=self.name, text=self.text, notes=self.notes, photo=self.photo)

    def with_ties_to(self, new_tags: Mapping[str, str]) -> Self:
        """The entry with its ties following these entries to their new tags, and its ties to any other entry cut."""
        return self

    def as_draft(self, card: Card) -> Draft | None:
        """Its choices in words, if it can give them without its game. Otherwise they are read off its form."""
        return None


@dataclass(frozen=True)
class Unread:
    """Words of a list that are no part of the army, and so were never checked."""

    words: str
    price: Decimal | None = None
    """What the list says that they cost."""
    unpriced_unit: bool = False
    """Whether they stood for a unit, though they have no price."""
    unit: str = ""
    """The name of the unit that they were said of, as an option is."""

    @property
    def label(self) -> str:
        return f"{self.unit}: {self.words}" if self.unit else self.words


@dataclass(frozen=True)
class BaseRoster:
    """What the player chose, as far as every engine's rosters agree."""

    engine: ClassVar[str]
    """The name of the engine whose choices these are, as a saved army gives it."""

    game: str
    name: str = ""
    faction: str = ""
    limit: Decimal | None = None
    notes: str = ""
    entries: tuple[BaseEntry, ...] = ()
    theme: str = field(default="", kw_only=True)
    """The name of the theme that is kept for this army's cards."""
    unread: tuple[Unread, ...] = field(default=(), kw_only=True)
    """They keep the army unconfirmed until the player dismisses them."""

    @property
    def terms(self) -> Terms:
        return Terms()

    @property
    def kept_price(self) -> Decimal:
        """What its list asks for the words that were kept as written."""
        return sum((each.price or ZERO for each in self.unread), ZERO)

    def entry(self, tag: str) -> BaseEntry:
        return next(entry for entry in self.entries if entry.tag == tag)

    def without_notes(self) -> Self:
        entries = tuple(replace(entry, notes="") if entry.notes else entry for entry in self.entries)
        return replace(self, notes="", entries=entries)
