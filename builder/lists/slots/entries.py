"""An entry of a unit with slots, while its lines are being read."""

from dataclasses import dataclass, field
from decimal import Decimal

from builder.lists.slots.units import SlotUnit
from builder.lists.written import Written
from builder.model.drafts import Word
from builder.model.values import Stats


@dataclass(eq=False, kw_only=True)
class SlotEntry(Written):
    unit: SlotUnit | None
    """None for one that has left the game."""
    words: list[Word] = field(default_factory=list)
    models: int = 0
    """The sum of the lines that count its models, such as `9x Scout`."""
    named_models: bool = False
    """Whether those go by the unit's name, as in `9x Scout`, and so leave out its leaders."""
    leaders: int = 0
    """Options that are listed as models are, as in `1x Sergeant`."""
    typed_price: Decimal | None = None
    stats: Stats = field(default_factory=dict)
    house_rules: str = ""
    carried: str = ""
