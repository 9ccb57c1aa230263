"""A game in progress. It holds copies of both armies, so playing never alters a roster."""

from dataclasses import dataclass, field
from enum import Enum
from functools import cached_property
from typing import NamedTuple

from builder.model.army import Army
from builder.model.card import Card

UNNAMED_COUNTER = "Other points"
LARGEST_SCORE = 9999


class Piece(NamedTuple):
    """One entry on the table."""

    side: int
    tag: str

    @property
    def key(self) -> str:
        return f"{self.side}:{self.tag}"


class Tally(Enum):
    """What each side counts for itself."""

    VICTORY = "victory"
    COUNTER = "counter"

    def key(self, side: int) -> str:
        return f"{side}:{self.value}"


@dataclass(frozen=True)
class Condition:
    lost: int = 0
    acted: bool = False
    leader_lost: bool = False
    broken: bool = False
    pinned: bool = False
    tested: bool = False
    """Whether it has rolled morale this turn."""
    has_healed: bool = False
    """Whether it has healed another this turn."""
    lost_by_kind: tuple[int, ...] = ()
    """How the loss is shared, where the track has several kinds of model."""


@dataclass(frozen=True)
class Step:
    """One undoable thing that happened, as the log tells it."""

    title: str
    working: tuple[str, ...] = ()
    changes: dict[str, Condition] = field(default_factory=dict)
    """The new condition of each piece that it touched, by the piece's key."""
    ends_turn: bool = False
    scores: dict[str, int] = field(default_factory=dict)
    """The new figure of each tally that it touched, by the tally's key."""
    counter_name: str = ""
    """What the players call their own counter from now on."""


@dataclass(frozen=True)
class Occasion:
    """What ties a game to the records of its armies."""

    began: str = ""
    """The local time, in ISO form. It also tells one game from another."""
    files: tuple[str, ...] = ("", "")
    """Where each side's army was when the game began, as the records name it; empty for one that has no record."""
    copy: int | None = None
    """The side that is only a copy of the other, and so has no record."""


@dataclass(frozen=True)
class Battle:
    armies: tuple[Army, ...]
    """Two. The first takes the first turn."""
    steps: tuple[Step, ...] = ()
    undone: tuple[Step, ...] = ()
    """The next to redo comes last."""
    occasion: Occasion = Occasion()

    @property
    def round(self) -> int:
        return self._turns_ended // 2 + 1

    @property
    def turn(self) -> int:
        """The side whose turn it is."""
        return self._turns_ended % 2

    def pieces(self, side: int) -> list[Piece]:
        return [Piece(side, card.tag) for card in self.armies[side].cards]

    def card(self, piece: Piece) -> Card:
        return self._cards[piece.side][piece.tag]

    def condition(self, piece: Piece) -> Condition:
        return self._conditions.get(piece.key) or Condition()

    def score(self, side: int, tally: Tally) -> int:
        return self._scores.get(tally.key(side), 0)

    @property
    def counter_name(self) -> str:
        return next((step.counter_name for step in reversed(self.steps) if step.counter_name), UNNAMED_COUNTER)

    @cached_property
    def _scores(self) -> dict[str, int]:
        return {key: figure for step in self.steps for key, figure in step.scores.items()}

    @cached_property
    def _turns_ended(self) -> int:
        return sum(step.ends_turn for step in self.steps)

    @cached_property
    def _cards(self) -> list[dict[str, Card]]:
        return [{card.tag: card for card in army.cards} for army in self.armies]

    @cached_property
    def _conditions(self) -> dict[str, Condition]:
        return {key: condition for step in self.steps for key, condition in step.changes.items()}
