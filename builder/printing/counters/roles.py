"""What sets each model of a unit apart on the table: its rank, its weapon and its base."""

from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from builder.model.card import Card
from builder.model.models import distinction
from builder.model.values import LARGEST_SIZE
from builder.printing.templates import SHIPPED, CounterSpec
from builder.storage.trees import read_yaml

STAR = "★"
Base = tuple[float, ...]
"""In millimetres: a diameter, or a width and a depth."""


class Role(NamedTuple):
    text: str = ""
    """Empty for the rank and file."""
    leader: bool = False
    base: Base = ()


@dataclass(frozen=True)
class _Figures:
    """Mirrors print_templates/figures.yaml."""

    usual: float
    bases: dict[str, tuple[str, ...]]
    alone: dict[str, str]


def roles(spec: CounterSpec, card: Card) -> list[Role]:
    """One for each model, the leader first and the rank and file last. A template's `slots` name picks that count."""
    size = min(card.size, LARGEST_SIZE)
    kinds = card.models[:LARGEST_SIZE]
    if spec.slots:
        picks = (pick for pick in card.picks if pick.slot in spec.slots)
        counted = [(Role(pick.name, pick.effects.get("role") == "leader"), pick.count) for pick in picks]
    else:
        counted = [(Role(distinction(kind, kinds), kind.leader and size > 1, kind.base), kind.count) for kind in kinds]
    found = [_starred(role, card) for role, count in counted for _ in range(min(count, size))]
    found = sorted([*found, *[Role()] * (size - len(found))], key=_precedence)[:size]
    if spec.leader and size > 1 and not found[0].leader:
        title = f"{STAR} {card.rank}" if card.rank else spec.leader
        found[-1] = Role(f"{title} {found[-1].text}".strip(), True, found[-1].base)
    usual = usual_base(card)
    return [role if role.base else role._replace(base=usual) for role in sorted(found, key=_precedence)]


def usual_base(card: Card) -> Base:
    """The base of the unit's other models, or else the one that goes with its symbol."""
    return next((model.base for model in card.models if model.base), None) or _base_of(card.symbol)


def symbol_of_one(card: Card) -> str:
    return _figures().alone.get(card.symbol, card.symbol)


def _starred(role: Role, card: Card) -> Role:
    return role._replace(text=f"{STAR} {role.text or card.rank}".strip()) if role.leader else role


def _precedence(role: Role) -> tuple[bool, bool]:
    return not role.leader, not role.text


@cache
def _base_of(symbol: str) -> Base:
    sizes = (size for size, symbols in _figures().bases.items() if symbol in symbols)
    return next((tuple(map(float, size.split("x"))) for size in sizes), (_figures().usual,))


@cache
def _figures() -> _Figures:
    return read_yaml(SHIPPED / "figures.yaml", _Figures)
