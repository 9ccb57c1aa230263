"""Makes drafts of what a list says about an entry, and has the engine work each out in an otherwise empty army."""

from dataclasses import replace
from decimal import Decimal
from typing import NamedTuple

from builder.exports.lists.escapes import value_of
from builder.exports.lists.labels import CARRIED
from builder.lists.slots.entries import SlotEntry
from builder.model.card import Card, Pick
from builder.model.drafts import Draft, Word
from builder.model.engine import AnyEngine, Engine, R
from builder.model.roster import BaseEntry, BaseRoster
from builder.model.values import match_key


class Sample(NamedTuple):
    """What the engine makes of a draft."""

    draft: Draft
    entry: BaseEntry
    card: Card
    weight: Decimal
    """How much of the limit it takes."""
    unused: tuple[Word, ...]


def drafts_for(written: SlotEntry, count: int, size: int | None, price: Decimal | None) -> list[Draft]:
    """What the lines may mean. `2x Scout: Flamer` is likely a flamer for each, but may be one between them."""
    unit, words = written.unit, tuple(written.words)
    if unit is None:
        return [Draft(value_of(written.phrase.core), count, size, price)]
    typed_price = written.typed_price if unit.cost is None else None
    draft = Draft(unit.name, count, size, typed_price, words, tuple(written.stats.items()))
    if written.phrase.tags:
        return [replace(draft, exact=True)]
    if all(word.carriers == 1 for word in words):
        return [replace(draft, by_model=bool(written.models))]
    between_them = tuple(replace(word, carriers=1) for word in words)
    return [replace(draft, by_model=True), replace(draft, by_model=True, words=between_them)]


class Sampler:
    def __init__(self, engine: AnyEngine, blank: BaseRoster) -> None:
        self._engine, self._blank = engine, blank
        self._total_before = engine.resolve(blank).total
        self._known: dict[tuple[str, str, Draft], Sample] = {}

    def sample(self, written: SlotEntry, draft: Draft) -> Sample:
        key = written.unit.id if written.unit else "", written.carried, draft
        if key not in self._known:
            added = _added(self._engine, self._blank, written, draft)
            tag = added.entries[-1].tag
            roster, unused = self._engine.choose(added, tag, draft)
            army = self._engine.resolve(roster)
            self._known[key] = Sample(draft, roster.entry(tag), army.card(tag), army.total - self._total_before, unused)
        return self._known[key]


def _added(engine: Engine[R], blank: R, written: SlotEntry, draft: Draft) -> R:
    if written.unit:
        return engine.add(blank, written.unit.id)
    assert engine.add_gone
    picks = (Pick("", CARRIED, written.carried),) if written.carried else ()
    card = Card("", draft.name, unit_id=f"gone/{match_key(draft.name)}", base_cost=draft.price, picks=picks)
    return engine.add_gone(blank, card)
