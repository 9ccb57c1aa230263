"""The single changes that might relieve a problem, the likeliest first. Only `resolve` can say whether one does."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from math import ceil
from typing import Any, NamedTuple

from builder.model import edits
from builder.model.army import Army, Problem
from builder.model.controls import Control, Count, Field, Group, OneOf, Tick
from builder.model.engine import AnyEngine
from builder.model.quotas import Quota
from builder.model.roster import BaseRoster


class Move(NamedTuple):
    sentence: str
    make: Callable[[], BaseRoster]
    removes: bool = False


def moves_for(engine: AnyEngine, army: Army, problem: Problem) -> Iterator[Move]:
    roster = army.roster
    assert roster
    if quota := problem.quota:
        counted = engine.counted(roster, quota)
        for option in counted.options:
            for field in option.fields_in(engine.form(roster, option.tag)):
                yield from _towards(quota, field, option.key, army.card(option.tag).name)
        for offer in sorted(engine.catalogue(roster).offers, key=lambda each: each.weight):
            if quota.lacking and offer.id in counted.offers:
                yield Move(f"Add {offer.name}.", partial(engine.add, roster, offer.id))
    elif problem.tag:
        for field in fields_of(engine.form(roster, problem.tag)):
            if isinstance(field, Tick) and field.value:
                yield Move(f"Drop {field.text}.", partial(field.change, False))
    if problem.tag:
        yield Move(f"Remove {army.card(problem.tag).name}.", partial(edits.remove, roster, {problem.tag}), True)


def fields_of(form: Iterable[Control]) -> Iterator[Field[Any]]:
    for control in form:
        if isinstance(control, Group):
            yield from fields_of(control.controls)
        elif isinstance(control, Field):
            yield control


def _towards(quota: Quota, field: Field[Any], key: str, name: str) -> Iterator[Move]:
    if isinstance(field, Tick) and field.value != bool(quota.lacking):
        sentence = f"Drop {field.text} from {name}." if field.value else f"Choose {field.text} for {name}."
        yield Move(sentence, partial(field.change, not field.value))
    elif isinstance(field, Count):
        wanted = max(field.value + ceil(quota.lacking or quota.room or 0), 0)
        yield Move(f"Give {name} {wanted} × {field.name}.", partial(field.change, wanted))
    elif isinstance(field, OneOf):
        for value in [key] if quota.lacking else field.options:
            yield Move(f"Choose {field.options[value]} for {name}.", partial(field.change, value))
