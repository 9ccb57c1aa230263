"""The required choices that were made for the player when a unit arrived."""

from dataclasses import replace

from builder.model.controls import OneOf, fields_of
from builder.model.engine import AnyEngine
from builder.model.roster import BaseRoster


def presets(engine: AnyEngine, roster: BaseRoster, tag: str) -> list[OneOf]:
    """The controls of an entry's form that must hold one of several options, and still hold the one it came with."""
    unit = roster.entry(tag).unit
    offer = next((offer for offer in engine.catalogue(roster).offers if offer.unit == unit), None)
    required = _required(engine, roster, tag)
    if offer is None or not required:
        return []
    fresh = engine.add(replace(roster, entries=tuple(each for each in roster.entries if each.tag != tag)), offer.id)
    made = {(field.key, field.value) for field in _required(engine, fresh, fresh.entries[-1].tag)}
    return [field for field in required if (field.key, field.value) in made]


def _required(engine: AnyEngine, roster: BaseRoster, tag: str) -> list[OneOf]:
    choices = (field for field in fields_of(engine.form(roster, tag)) if isinstance(field, OneOf))
    return [field for field in choices if "" not in field.options and len(field.options) > 1]
