"""How a game fights, as its data tells it."""

from dataclasses import dataclass, field

from builder.model.values import Effects


@dataclass(frozen=True)
class Procedure:
    """The game's way of fighting: a mechanic that the program knows, and what it needs to be told."""

    mechanic: str = ""
    stats: dict[str, str] = field(default_factory=dict)
    """The mechanic's roles, each with the label of the stat that plays it."""
    values: dict[str, str] = field(default_factory=dict)
    situations: dict[str, Effects] = field(default_factory=dict)
    note: str = ""
