"""An entry while its lines are being read."""

from dataclasses import dataclass, field
from decimal import Decimal

from builder.exports.lists.lines import Line
from builder.exports.lists.phrases import Phrase
from builder.lists.lexicon import KnownUnit
from builder.model.drafts import Word
from builder.model.values import Stats


@dataclass
class Written:
    """What the list has said of one entry so far."""

    line: Line
    phrase: Phrase
    unit: KnownUnit | None
    """Its unit, unless that has left the game or is in doubt."""
    heading: str = ""
    words: list[Word] = field(default_factory=list)
    size: int | None = None
    """What a `Size:` line says."""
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
    notes: list[str] = field(default_factory=list)
    text: list[str] = field(default_factory=list)

    @property
    def is_entry(self) -> bool:
        return bool(self.unit or self.phrase.gone)
