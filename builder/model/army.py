"""The worked-out result. It is complete without the Game, and is all that printing and export see."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from decimal import Decimal
from typing import Literal, NamedTuple

from builder.model.card import Banner, Card, Profile
from builder.model.formats import NOT_STORED
from builder.model.quotas import Quota
from builder.model.roster import BaseRoster, Terms
from builder.model.values import ZERO, Effects, Stats, Sum, amount_text
from builder.model.verdict import Verdict
from builder.model.wording import count_of, first_few, plural_of

POINTS = "points"
Severity = Literal["error", "warning"]
KEPT = "kept as written"
"""The key of the heading over the words of a list that were kept as written."""


@dataclass(frozen=True)
class Problem:
    """A broken rule or a doubt, with the entry or group that it is about."""

    severity: Severity
    message: str
    tag: str = ""
    group: str = field(default="", compare=False, metadata=NOT_STORED)
    """The key of the group that it concerns, where it concerns no one entry."""
    unchecked: bool = False
    """Whether it says that something could not be checked. The army is then at best unconfirmed."""
    quota: Quota | None = field(default=None, compare=False, metadata=NOT_STORED)
    """The one that is broken, where it is about how many or how much."""

    @property
    def is_a_lack(self) -> bool:
        """Whether the army has too little of something, which is the fault of no one entry."""
        return self.quota is not None and bool(self.quota.lacking) and not self.quota.tag


class Agreed(NamedTuple):
    """One of an army's terms, in words."""

    brief: str
    full: str
    """As it is put to an opponent; empty where the army makes no use of it."""


@dataclass(frozen=True)
class ReferenceTopic:
    """One heading of the quick reference."""

    title: str
    lines: tuple[str, ...] = ()
    table: tuple[Profile, ...] = ()


@dataclass(frozen=True)
class Procedure:
    """The game's way of fighting: a mechanic that the program knows, and what it needs to be told."""

    mechanic: str = ""
    stats: dict[str, str] = field(default_factory=dict)
    """The mechanic's roles, each with the label of the stat that plays it."""
    values: dict[str, str] = field(default_factory=dict)
    situations: dict[str, Effects] = field(default_factory=dict)
    note: str = ""


@dataclass(frozen=True)
class CardGroup:
    """A heading that cards stand under, such as a force or a category."""

    key: str
    title: str
    within: str = ""
    """The key of an earlier group."""
    remark: str = ""
    is_force: bool = field(default=False, compare=False, metadata=NOT_STORED)


@dataclass(frozen=True)
class Army:
    """What an engine works out from a roster. It is complete without the game."""

    name: str
    game_name: str
    game_id: str = ""
    banner: Banner = field(default_factory=Banner)
    cards: tuple[Card, ...] = ()
    groups: tuple[CardGroup, ...] = ()
    measure: str = POINTS
    """The key of the total that matters most."""
    totals: dict[str, Sum] = field(default_factory=dict)
    hidden_totals: dict[str, Sum] = field(default_factory=dict, compare=False, metadata=NOT_STORED)
    """The totals of costs that a game counts, but does not show to the player."""
    limits: dict[str, Decimal] = field(default_factory=dict)
    faction_totals: dict[str, Sum] = field(default_factory=dict)
    """By faction name, where there is more than one."""
    priced: bool = True
    """Whether costs are shown at all."""
    unofficial_points: bool = False
    problems: tuple[Problem, ...] = ()
    entry_noun: str = "unit"
    model_noun: str = "model"
    listed_stats: tuple[str, ...] = ()
    stat_samples: Stats = field(default_factory=dict, compare=False, metadata=NOT_STORED)
    """The whole game's, where it is known, so that a stat stands in the same place on the cards of every army."""
    card_template: str = "general"
    sized_to_fit: bool = False
    """Whether the size of its cards follows how much they say, as nobody wrote them for a card."""
    counter_template: str = "general"
    procedure: Procedure = field(default_factory=Procedure)
    reference: tuple[ReferenceTopic, ...] = ()
    credits: str = ""
    roster: BaseRoster | None = None
    """The choices that led here, for its engine to read. None where only the result is known."""
    why_as_saved: str = field(default="", compare=False, metadata=NOT_STORED)
    """Why it could not be worked out afresh, where it is shown as it was saved. That is about this computer alone."""

    def __post_init__(self) -> None:
        """Adds the problem of words that were kept as written, so that no engine can forget it."""
        if self.roster and self.roster.unread:
            words = first_few([f"'{each.label.partition('; ')[0]}'" for each in self.roster.unread], 5)
            problem = Problem("warning", f"Kept as written, and so not checked: {words}.", group=KEPT, unchecked=True)
            if problem not in self.problems:
                object.__setattr__(self, "problems", (*map(self._beside_kept_units, self.problems), problem))

    def _beside_kept_units(self, problem: Problem) -> Problem:
        """What the army lacks may be among what was kept, and is then no error that we can stand by."""
        has_kept_a_unit = self.roster and any(each.price or each.unpriced_unit for each in self.roster.unread)
        if problem.is_a_lack and has_kept_a_unit:
            return replace(problem, severity="warning", unchecked=True)
        return problem

    @property
    def kept_price(self) -> Decimal:
        """What its list asks for the words that were kept as written. `totals` leaves it out."""
        return self.roster.kept_price if self.roster else ZERO

    @property
    def title(self) -> str:
        return self.name or f"{self.banner.short_name or self.game_name} army"

    @property
    def total(self) -> Decimal:
        counts_prices = self.measure not in (plural_of(self.entry_noun), plural_of(self.model_noun), "models")
        return self.totals.get(self.measure, ZERO) + (self.kept_price if counts_prices else ZERO)

    @property
    def all_totals(self) -> dict[str, Sum]:
        """The shown totals and the hidden ones, for programs to read."""
        totals = {name: self.total if name == self.measure else total for name, total in self.totals.items()}
        return totals | {name: total for name, total in self.hidden_totals.items() if name not in totals}

    @property
    def limit(self) -> Decimal | None:
        return self.limits.get(self.measure)

    @property
    def total_known(self) -> bool:
        return not self.priced or all(card.cost_known for card in self.cards)

    @property
    def legal(self) -> bool:
        """Whether no error was found. What a player is told is the `verdict`."""
        return all(problem.severity != "error" for problem in self.problems)

    @property
    def verdict(self) -> Verdict:
        if errors := [problem.message for problem in self.problems if problem.severity == "error"]:
            return Verdict("illegal", tuple(errors))
        unchecked = [self.why_as_saved] if self.why_as_saved else []
        unchecked += [problem.message for problem in self.problems if problem.unchecked]
        if not unchecked and not self.total_known:
            unchecked = ["A price is missing, so the total is not known."]
        return Verdict("unconfirmed", tuple(unchecked)) if unchecked else Verdict("legal")

    @property
    def measure_text(self) -> str:
        return f"{self.measure} (unofficial)" if self.priced and self.unofficial_points else self.measure

    @property
    def total_text(self) -> str:
        """Such as `at least 82 / 100 points`."""
        floor = "" if self.total_known else "at least "
        limit = "" if self.limit is None else f" / {amount_text(self.limit)}"
        return f"{floor}{amount_text(self.total)}{limit} {self.measure_text}"

    @property
    def count_text(self) -> str:
        """Such as `5 models`."""
        return count_of(sum(card.on_the_table for card in self.cards), self.entry_noun)

    @property
    def notes(self) -> str:
        return self.roster.notes if self.roster else ""

    @property
    def terms(self) -> Terms:
        return self.roster.terms if self.roster else Terms()

    @property
    def agreed(self) -> list[Agreed]:
        terms, agreed = self.terms, []
        if terms.allies:
            shares = ", ".join(f"{name} {amount_text(total)}" for name, total in self.faction_totals.items())
            agreed.append(Agreed("Allies agreed", f"Allies: {shares}" if shares else ""))
        if terms.leeway:
            leeway = amount_text(terms.leeway)
            agreed.append(Agreed(f"Leeway {leeway}", f"A leeway of {leeway} over the limit"))
        if terms.cost_per_entry:
            full = f"Costs are paid once for each {self.entry_noun}, not for each {self.model_noun}."
            agreed.append(Agreed(f"Costs per {self.entry_noun}", full))
        if terms.by_the_book:
            agreed.append(Agreed("By the book", "It is played by the book, with no house rules."))
        return agreed

    def has_room_for(self, weight: Decimal) -> bool:
        return self.limit is None or self.total + weight <= self.limit + self.terms.leeway

    def card(self, tag: str) -> Card:
        return next(card for card in self.cards if card.tag == tag)

    def force_of(self, key: str) -> str:
        """The key of the force that a group is, or stands in; empty if there is none."""
        for group in reversed(self.groups):
            if group.key == key:
                if group.is_force:
                    return key
                key = group.within
        return ""

    def as_catalogue(self, name: str, cards: Iterable[Card]) -> "Army":
        """These cards in the army's looks, with nothing chosen and nothing to check."""
        return replace(self, name=name, cards=tuple(cards), groups=(), limits={}, problems=(), roster=None)

    def without_notes(self) -> "Army":
        """The army as others may see it."""
        cards = tuple(replace(card, notes="") if card.notes else card for card in self.cards)
        return replace(self, cards=cards, roster=self.roster and self.roster.without_notes())


def roster_of(army: Army) -> BaseRoster:
    """The choices of an army that an engine has worked out."""
    assert army.roster
    return army.roster
