"""Whether an army may be played. Every place that says so takes it from `Army.verdict`."""

from typing import Literal, NamedTuple

Legality = Literal["legal", "illegal", "unconfirmed"]
TITLES: dict[Legality, str] = {"legal": "Legal", "illegal": "Not legal", "unconfirmed": "Unconfirmed"}


class Verdict(NamedTuple):
    """An army is legal only when all of it was checked. With no error but something unchecked, it is unconfirmed."""

    value: Legality
    reasons: tuple[str, ...] = ()
    """The errors, or else what went unchecked."""

    @property
    def title(self) -> str:
        return TITLES[self.value]
