"""An entry while its lines are being read."""

from dataclasses import dataclass, field
from decimal import Decimal
from typing import NamedTuple

from builder.engines.native.game import Unit
from builder.engines.native.roster import Choice
from builder.exports.lists.lines import Line
from builder.exports.lists.phrases import Phrase
from builder.model.values import Stats


class Taken(NamedTuple):
    """An option as the list words it."""

    choice: Choice
    counted: bool = False
    """Whether the list says how many."""
    carriers: int = 1
    """The number of models that it is listed for."""
    in_name: bool = False
    """Whether it is part of the models' name, as in `Scout w/ Flamer`, so that it may be listed again."""
    in_slot: bool = False
    """Whether the list names its slot."""


@dataclass
class Draft:
    """What the list has said of one entry so far."""

    line: Line
    phrase: Phrase
    unit: Unit | None
    """None when the unit has left the game, or is in doubt."""
    heading: str = ""
    taken: list[Taken] = field(default_factory=list)
    size: int | None = None
    """From a `Size:` line."""
    models: int = 0
    """The sum of the lines that count its models, such as `9x Scout`."""
    typed_price: Decimal | None = None
    stats: Stats = field(default_factory=dict)
    house_rules: str = ""
    carried: str = ""
    notes: list[str] = field(default_factory=list)

    @property
    def is_entry(self) -> bool:
        return bool(self.unit or self.phrase.gone)
