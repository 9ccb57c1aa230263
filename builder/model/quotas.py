"""A rule about how many or how much, with the figure that an army has. Every sentence about one is worded here."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from decimal import Decimal
from typing import Any, Literal, NamedTuple

from builder.model.controls import Control, Field, Group, Menu, OneOf
from builder.model.values import ZERO, amount_text
from builder.model.wording import count_of

THE_ARMY = "The army"

Kind = Literal["unit", "category", "force", "option", "group", "setting", "contents", "size", "attached"]
"""What is counted. A `group` is of options, and a `setting` is a group that is the whole purpose of its entry.

`contents` is all that is in the place, `size` an entry's models, and `attached` the entries that are tied to it.
"""


class _Sentences(NamedTuple):
    too_few: str
    too_many: str
    forbidden: str
    """For a most of 0."""
    full: str = "{place} may have at most {bound} × {name}{basis}."


_THINGS = _Sentences(
    "{place} needs at least {bound} × {name}{basis}, but has {found}.",
    "{place} has {found} × {name}; the limit is {bound}{basis}.",
    "{place} may not have {name}{basis}.",
)
_GROUP = _Sentences(
    "{place} needs at least {bound} from “{name}”{basis}, but has {found}.",
    "{place} has {found} choices from “{name}”; the limit is {bound}{basis}.",
    "{place} may have nothing from “{name}”{basis}.",
)
_CONTENTS = _Sentences(
    "{place} needs at least {bound} chosen in it, but has {found}.",
    "{place} holds {found} choices; the limit is {bound}.",
    "{place} must be empty.",
    "{place} is full: it may hold {bound}.",
)
_ATTACHED = _Sentences(
    "{place} needs at least {bound} × {name} attached, but has {found}.",
    "{place} has {found} × {name} attached; the limit is {bound}.",
    "{place} may not have {name} attached.",
)
_COST = _Sentences(
    "{place} must spend at least {bound} {cost} on {name}{basis}, but spends {found}.",
    "{place} spends {found} {cost} on {name}; the limit is {bound}{basis}.",
    "{place} may spend no {cost} on {name}.",
    "{place} may spend at most {bound} {cost} on {name}{basis}, and spends {found}.",
)
_OWN_COST = _Sentences(
    "{place} must come to at least {bound} {cost}, but has {found}.",
    "{place} comes to {found} {cost}, over the {bound} that its choices allow.",
    "{place} comes to {found} {cost}, but its choices allow none.",
)
_SHARE = _Sentences(
    "{place} needs at least {bound}% of its {cost} in {name}, but has {found}%.",
    "{place} has {found}% of its {cost} in {name}; the limit is {bound}%.",
    "{place} may have none of its {cost} in {name}.",
)
_BY_KIND = {"group": _GROUP, "setting": _GROUP, "contents": _CONTENTS, "attached": _ATTACHED}


@dataclass(frozen=True)
class Quota:
    """What is counted, where, how much was found, and the fewest and the most that are allowed."""

    subject: str
    """The engine's key for what is counted where. It stays the same from one roster to the next."""
    kind: Kind
    name: str
    """For a size, what one model is called."""
    found: Decimal
    fewest: Decimal = ZERO
    most: Decimal | None = None
    cost: str = ""
    """The name of the cost that is added up. Empty where things are counted."""
    percent: bool = False
    """Whether its figures are percentages of all that is in the place."""
    only: tuple[int, ...] = ()
    """The figures that are allowed, where not all between the fewest and the most are."""
    place: str = THE_ARMY
    """In words, as the subject of a sentence."""
    tag: str = ""
    """The entry within which it counts, if any."""
    group: str = ""
    """The key of the army's heading that it belongs under, if any. That heading may be empty, and so not shown."""
    fewest_basis: str = ""
    """Where the figure comes from, such as `25% of 500`."""
    most_basis: str = ""
    message: str = ""
    """What the game's data itself says when it is broken."""

    @property
    def lacking(self) -> Decimal:
        return max(self.fewest - self.found, ZERO)

    @property
    def room(self) -> Decimal | None:
        return None if self.most is None else self.most - self.found

    @property
    def exceeded(self) -> bool:
        return self.most is not None and self.found > self.most

    @property
    def broken(self) -> bool:
        return self.found < self.fewest or self.exceeded or (bool(self.only) and self.found not in self.only)

    @property
    def tally(self) -> str:
        """Such as `266 of at least 250`, `75 of 100` or `2 of 1–3`."""
        sign = "%" if self.percent else ""
        found, fewest = self._figure(self.found) + sign, self._figure(self.fewest)
        if self.most is None:
            return f"{found} of at least {fewest}{sign}"
        most = self._figure(self.most) + sign
        if self.fewest and self.fewest != self.most:
            return f"{found} of {fewest}–{most}"
        return f"{found} of {most}" if self.fewest or self.cost else f"{found} of up to {most}"

    @property
    def fault(self) -> str:
        """The sentence that says how it is broken."""
        if self.message:
            return self.message
        if self.kind == "size":
            return f"{self.place}: {count_of(int(self.found), self.name)}, where {self._span} are allowed."
        if self.most is not None and self.exceeded:
            sentence = self._sentences.too_many if self.most else self._sentences.forbidden
            return self._filled(sentence, self.most, self.most_basis)
        counts_things = not (self.percent or self.cost) and self.kind not in ("contents", "attached")
        if counts_things and self.fewest == 1 and not (self.found or self.fewest_basis):
            return self._one_missing
        return self._filled(self._sentences.too_few, self.fewest, self.fewest_basis)

    @property
    def why_full(self) -> str:
        """The sentence that says why there is no room for more."""
        sentence = self._sentences.full if self.most else self._sentences.forbidden
        return self._filled(sentence, self.most or ZERO, self.most_basis)

    @property
    def _sentences(self) -> _Sentences:
        if self.percent:
            return _SHARE
        if self.cost:
            return _OWN_COST if self.kind == "contents" else _COST
        return _BY_KIND.get(self.kind, _THINGS)

    @property
    def _one_missing(self) -> str:
        """A sentence that reads well whatever the name, with no need to know its article or whether it is a plural."""
        if self.kind == "setting":
            return f"Choose the {self.name}."
        if self.kind == "group" and self.tag:
            return f"{self.place} needs a choice of {self.name}."
        return f"{self.place} has no {self.name} yet."

    @property
    def _span(self) -> str:
        if len(self.only) > 1:
            return f"{', '.join(map(str, self.only[:-1]))} or {self.only[-1]}"
        return f"{self.fewest} to {self.most}"

    def _filled(self, sentence: str, bound: Decimal, basis: str) -> str:
        return sentence.format(
            place=self.place,
            name=self.name,
            bound=self._figure(bound),
            found=self._figure(self.found) if self.found or self.percent else "none",
            cost=self.cost or "choices",
            basis=f" ({basis})" if basis else "",
        )

    def _figure(self, amount: Decimal) -> str:
        return amount_text(Decimal(f"{amount:.1f}") if self.percent else amount)


class FormOption(NamedTuple):
    """Something that an entry's form offers."""

    tag: str
    key: str
    """The key of its control, or its value in a control that has options."""
    within: str = ""
    """The key of the control that holds it, where its own key may come twice in the form."""
    taken: int = 0

    def fields_in(self, form: Iterable[Control], inside: bool = False) -> Iterator[Field[Any]]:
        """The controls of the entry's form that change it."""
        for control in form:
            reached = inside or self.within in ("", control.key)
            if isinstance(control, Group):
                yield from self.fields_in(control.controls, reached)
            elif reached and isinstance(control, Field):
                listed = isinstance(control, OneOf | Menu) and self.key in control.options
                if listed or control.key == self.key:
                    yield control


class Counted(NamedTuple):
    """What counts towards a quota, and so could meet or relieve it."""

    entries: tuple[str, ...] = ()
    """The tags of those that count now, or that hold something that does."""
    offers: frozenset[str] = frozenset()
    """The ids of those that would count."""
    options: tuple[FormOption, ...] = ()
    """Those of the army's entries that count, or would."""
    bearers: frozenset[str] = frozenset()
    """The ids of offers that do not count themselves, but have an option that would."""
