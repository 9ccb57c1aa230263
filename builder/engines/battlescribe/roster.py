"""What the player chose, by the ids of the data. This is what a saved army holds."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from decimal import Decimal
from typing import Any, ClassVar, Self

from builder.model.card import Card, Profile, Rule
from builder.model.roster import BaseEntry, BaseRoster
from builder.model.values import Sum
from builder.storage.checks import check_card
from builder.storage.records import RecordError, decode


@dataclass(frozen=True)
class Tie:
    """Binds a selection to another: a leader to its unit, or a banner to its bearer."""

    kind: str
    """The id of the data's association; empty where only a rule's text allows it."""
    selection: int = 0
    tag: str = ""
    """The entry of the other selection; empty for the same entry, so that a copy is tied within itself."""


@dataclass(frozen=True)
class StoredSelection:
    """A unit, a model or an upgrade. An entry's tree is stored flat, each selection after its parent."""

    path: str
    """The ids of the links passed, and then its own, joined by `::`."""
    label: str = ""
    id: int = 0
    """A number that is unique in its entry, whose top selection is 0."""
    parent: int = 0
    amount: int = 1
    """How many there are for each one of its parent."""
    name: str = ""
    notes: str = ""
    ties: tuple[Tie, ...] = ()
    costs: dict[str, Sum] = field(default_factory=dict)
    """The last known costs of one. They are used only once the data has lost it, as are its profiles and rules."""
    type: str = "upgrade"
    profiles: tuple[Profile, ...] = ()
    rules: tuple[Rule, ...] = ()


@dataclass(frozen=True)
class RootEntry(BaseEntry):
    force: str = ""
    selections: tuple[StoredSelection, ...] = ()
    last_known: Card | None = None
    """Its card, once the data has lost it."""

    @property
    def choices(self) -> list[tuple[str, int, int]]:
        """What was chosen, without any of the names, notes, ties and prices."""
        return [(each.path, each.parent, each.amount) for each in self.selections]

    def with_ties_to(self, new_tags: Mapping[str, str]) -> Self:
        def followed(selection: StoredSelection) -> StoredSelection:
            kept = (tie for tie in selection.ties if not tie.tag or tie.tag in new_tags)
            return replace(selection, ties=tuple(replace(tie, tag=tie.tag and new_tags[tie.tag]) for tie in kept))

        if not any(each.ties for each in self.selections):
            return self
        return replace(self, selections=tuple(followed(each) if each.ties else each for each in self.selections))


@dataclass(frozen=True)
class Force:
    id: str
    path: str
    catalogue: str
    label: str = ""
    faction: str = ""
    """The catalogue's name."""
    parent: str = ""
    """The id of an earlier force."""
    name: str = ""
    notes: str = ""
    costs: dict[str, Sum] = field(default_factory=dict)
    """Its last known costs. They are used only once the data has lost it, as are its profiles and rules."""
    profiles: tuple[Profile, ...] = ()
    rules: tuple[Rule, ...] = ()


@dataclass(frozen=True)
class Roster(BaseRoster):
    engine: ClassVar[str] = "battlescribe"

    entries: tuple[RootEntry, ...] = ()
    forces: tuple[Force, ...] = ()
    other_limits: dict[str, Decimal] = field(default_factory=dict)
    """The limits by cost type, but for that of the game's main cost type, which is `limit`."""

    def without_notes(self) -> "Roster":
        bare = super().without_notes()
        entries = tuple(
            replace(
                entry,
                selections=tuple(replace(each, notes="") for each in entry.selections),
                last_known=entry.last_known and replace(entry.last_known, notes=""),
            )
            for entry in bare.entries
        )
        return replace(bare, entries=entries, forces=tuple(replace(force, notes="") for force in self.forces))


def read_roster(tree: Any) -> Roster:
    """Checks a saved roster's tree. Raises RecordError."""
    roster = decode(Roster, tree)
    if len({force.id for force in roster.forces}) < len(roster.forces):
        raise RecordError("each needs an id of its own", "forces")
    for index, entry in enumerate(roster.entries):
        if len({selection.id for selection in entry.selections}) < len(entry.selections):
            raise RecordError("each needs an id of its own", "entries", index, "selections")
        if entry.last_known:
            check_card(entry.last_known, "entries", index, "last_known")
    return roster
