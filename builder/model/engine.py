"""The seam between the window and the rules. All that lies beyond it sees only an Engine and the Army that it gives."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Sequence
from copy import copy
from dataclasses import replace
from decimal import Decimal
from pathlib import Path
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from builder.model.army import Army
from builder.model.capabilities import Book, Dice, Mustering, OtherBuilders, TypedFigures
from builder.model.card import Card
from builder.model.collection import Collectable
from builder.model.controls import Control
from builder.model.drafts import Draft, Vocabulary, Word
from builder.model.edits import append_all
from builder.model.errors import SortieError
from builder.model.groups import Budget
from builder.model.lists import form_words
from builder.model.quotas import Counted, Quota
from builder.model.roster import BaseEntry, BaseRoster, Terms
from builder.model.values import Stats

R = TypeVar("R", bound=BaseRoster)


class FactionInfo(NamedTuple):
    id: str
    name: str
    colour: str
    emblem: str


class GameInfo(NamedTuple):
    """As much of a game as a list of games needs."""

    id: str
    name: str
    factions: tuple[FactionInfo, ...] = ()
    unit_count: int = 0
    blurb: str = ""
    credits: str = ""
    limits: tuple[Decimal, ...] = ()
    """The usual sizes of an army."""
    title: str = ""
    """Its full name, where that is longer."""
    measures: tuple[str, ...] = ()
    """The noun for each thing that a limit may count, such as `squad`."""
    mustered: bool = False
    """Whether its engine has `mustering`. Such a game may be vast, and is not read until a list points to it."""

    def faction_of(self, army: Army) -> str:
        return next((faction.id for faction in self.factions if faction.name == army.banner.name), "")


class Offer(NamedTuple):
    """Something that can be added to an army."""

    id: str
    name: str
    unit: str
    """The id under which the collection counts it."""
    cost: Decimal | None
    """None while it is unknown."""
    weight: Decimal
    """How much of the limit it takes."""
    stats: Stats
    source: str = ""
    """One of the catalogue's sources, or empty if it is on offer from all."""
    section: str = ""
    symbol: str = ""
    colour: str = ""
    """The army's, if empty."""
    keywords: str = ""
    """What else a search may find it by."""
    house_ruled: bool = False
    is_force: bool = False
    locked: bool = False
    """Whether something else must be chosen first."""


class Catalogue(NamedTuple):
    offers: Sequence[Offer]
    sources: dict[str, str]
    """The factions or forces that offers come from, by id."""
    usual_source: str = ""
    """Shown at first. Empty shows them all."""
    stat_names: dict[str, str] | None = None
    """What the labels of stats stand for."""
    of_forces: bool = False
    """Whether its sources are the army's forces."""
    echoed_stats: tuple[str, ...] = ()
    """The labels of those that only repeat a unit's price or its size."""

    @property
    def usual_offers(self) -> list[Offer]:
        """Those that are shown at first."""
        return [offer for offer in self.offers if not offer.source or self.usual_source in ("", offer.source)]


class Engine(ABC, Generic[R]):
    """One game's rules. Every edit gives a new roster and is never refused for breaking a rule: that is a Problem.

    Removing, copying, moving and naming entries are the same for every engine, and are in `model.edits`.
    """

    about: GameInfo
    editable = True
    notices: tuple[str, ...] = ()
    """What a player should know about the game's data."""
    units_at_hand = False
    """Whether `collectables` answers at once, with nothing to read first."""
    slow_to_list = False
    """Whether `one_of_each` of all its factions keeps a player waiting."""

    # Capabilities, which only some engines have

    book: Book[R] | None = None
    typed_figures: TypedFigures | None = None
    dice: Dice[R] | None = None
    other_builders: OtherBuilders[R] | None = None
    mustering: Mustering[R] | None = None
    """How it takes lists, if its units are trees of parts. Otherwise it takes them by `vocabulary` and `choose`."""
    add_gone: Callable[[R, Card], R] | None = None
    """Adds a unit that has left the game, of which a list gives this card."""

    # What every engine must give. All the rest has a default.

    @abstractmethod
    def new(self, faction: str) -> R:
        """An army as it is before the player has chosen anything."""

    @abstractmethod
    def resolve(self, roster: R, earlier: Army | None = None) -> Army:
        """The army, holding the choices of `roster`. `earlier` came from this engine, which may reuse parts of it."""

    @abstractmethod
    def catalogue(self, roster: R) -> Catalogue:
        """Asked after every edit, so it should give the very same offers while they have not changed."""

    @abstractmethod
    def add(self, roster: R, offer_id: str) -> R:
        """The new entry comes last."""

    # Options

    def form(self, roster: R, tag: str) -> list[Control]:
        """The options of one entry."""
        return []

    def group_form(self, roster: R, key: str) -> list[Control]:
        """The options of one of the army's groups. A group that is a source of the catalogue has the source's key."""
        return []

    def settings(self, roster: R) -> list[Control]:
        """The options of the army as a whole."""
        return []

    # The catalogue

    def preview(self, roster: R, offer_id: str) -> Card:
        """The card that adding an offer would give."""
        added = self.add(roster, offer_id)
        return replace(self.resolve(added).card(added.entries[-1].tag), tag="")

    def objection(self, army: Army, offer: Offer) -> str:
        """Why one more would not be legal; empty if it would."""
        return "" if army.has_room_for(offer.weight) else "Would take the army over its limit."

    # Entries that are moved, copied or pasted, or whose data has changed

    def move_to(self, roster: R, tags: Collection[str], key: str) -> R:
        """The roster after entries were dragged into this group. Raises where the group's data lacks one of them."""
        return roster

    def allows_copies(self, roster: R, tag: str) -> bool:
        """Whether an army could have more than one of such an entry."""
        return True

    def copy_of(self, roster: R, tag: str) -> BaseEntry:
        """The entry without what an army may hold only once."""
        return roster.entry(tag)

    def adopt(self, roster: R, other: R) -> R:
        """Adds the entries of another roster of this game."""
        return append_all(roster, other.entries)

    def carry_over(self, roster: R, before: Army) -> R:
        """Fits a roster to the data as it is now, dropping nothing. `before` is what it came to earlier."""
        return roster

    # Budgets, Mend and Finish

    def quotas(self, roster: R) -> list[Quota]:
        """The quotas of the whole army, met or broken. Only an engine without forces is asked."""
        return []

    def budgets(self, army: Army) -> list[Budget]:
        """The quotas of its forces and categories, in the order of their headings. Asked after every edit."""
        return []

    def counted(self, roster: R, quota: Quota) -> Counted:
        """What counts towards one of this roster's quotas, from `quotas`, a Budget or a Problem."""
        return Counted()

    def loadouts(self, roster: R, offer_id: str, equip: bool) -> Iterable[BaseEntry]:
        """The entry that an offer plainly gives, or with `equip` each way in which it is usually taken."""
        return [self.add(roster, offer_id).entries[-1]]

    def audit(self, roster: R) -> Army:
        """The army's totals, limits and problems, for a search that tries many rosters. It may have no cards."""
        return self.resolve(roster)

    def apart(self) -> "Engine[R]":
        """An engine for another thread, which shares nothing that changes with this one."""
        return copy(self)

    # Lists

    def vocabulary(self, roster: R, offer_id: str) -> Vocabulary:
        """What a list may say of a unit. Like `choose` and `draft_of`, it goes by the form unless it is overridden."""
        added = self.add(roster, offer_id)
        tag, size = added.entries[-1].tag, self.preview(roster, offer_id).size
        return form_words.vocabulary_of(added, lambda each: self.form(each, tag), size)

    def choose(self, roster: R, tag: str, draft: Draft) -> tuple[R, tuple[Word, ...]]:
        """Turns a draft's size and words into the choices of a new entry, and returns the words it could not use."""
        return form_words.fill_in(roster, lambda each: self.form(each, tag), draft)

    def draft_of(self, roster: R, card: Card) -> Draft:
        """The draft from which `choose` would make this entry again."""
        offer = next((offer for offer in self.catalogue(roster).offers if offer.unit == card.unit_id), None)
        fresh = self.add(replace(roster, entries=()), offer.id) if offer else None
        untouched = self.form(fresh, fresh.entries[-1].tag) if fresh else []
        return form_words.draft_of(card.unit_name, self.form(roster, card.tag), untouched)

    def agree(self, roster: R, terms: Terms, measure: str = "") -> R:
        """The roster on those of the terms that the game has. `measure` is one of its nouns for what a limit counts."""
        return roster

    # The whole game

    def collectables(self, faction: str) -> list[Collectable]:
        """A faction's units, or with no faction those that belong to none. It may be asked off the window's thread."""
        return list(map(Collectable.of, self.one_of_each(faction).cards)) if faction else []

    def one_of_each(self, faction: str = "") -> Army:
        """Every unit of a faction, or of the whole game, once and with no tags."""
        cards: list[Card] = []
        factions = [faction] if faction else [each.id for each in self.about.factions]
        for each in factions:
            roster = self.new(each)
            cards += [self.preview(roster, offer.id) for offer in self.catalogue(roster).usual_offers]
        army = self.resolve(self.new(faction or self.about.factions[0].id))
        return army.as_catalogue(army.banner.name if faction else self.about.name, cards)


AnyEngine = Engine[Any]


class Shelf(Protocol):
    """The installed games of one kind of engine."""

    def ids(self) -> Collection[str]:
        """Broken games are included."""

    def listed(self) -> list[GameInfo]:
        """Every game that works. The start page waits for this."""

    def files(self, game_id: str) -> list[Path]:
        """The files and folders that belong to a game. Some may not exist."""

    def engine(self, game_id: str) -> AnyEngine:
        """Raises when the game is broken."""

    def errors(self) -> list[SortieError]:
        """What is on the shelf but cannot be used."""
