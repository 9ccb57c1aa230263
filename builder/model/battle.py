"""A game in progress. It holds copies of both armies, so playing never alters a roster."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from builder.model.army import Army
from builder.model.card import Card


class Piece(NamedTuple):
    """One entry on the table."""

    side: int
    tag: str

    @property
    def key(self) -> str:
        return f"{self.side}:{self.tag}"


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


@dataclass(frozen=True)
class Step:
    """One undoable thing that happened, as the log tells it."""

    title: str
    working: tuple[str, ...] = ()
    changes: dict[str, Condition] = field(default_factory=dict)
    """The new condition of each piece that it touched, by the piece's key."""
    ends_turn: bool = False


@dataclass(frozen=True)
class Battle:
    armies: tuple[Army, ...]
    """Two. The first takes the first turn."""
    steps: tuple[Step, ...] = ()
    undone: tuple[Step, ...] = ()
    """The next to redo comes last."""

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

    @cached_property
    def _turns_ended(self) -> int:
        return sum(step.ends_turn for step in self.steps)

    @cached_property
    def _cards(self) -> list[dict[str, Card]]:
        return [{card.tag: card for card in army.cards} for army in self.armies]

    @cached_property
    def _conditions(self) -> dict[str, Condition]:
        return {key: condition for step in self.steps for key, condition in step.changes.items()}
