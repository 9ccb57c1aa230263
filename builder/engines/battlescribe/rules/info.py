"""The profiles and rules that a node shows, after modifiers."""

from functools import lru_cache
from typing import NamedTuple

from builder.engines.battlescribe.data.elements import Kind
from builder.engines.battlescribe.data.entries import Entry
from builder.engines.battlescribe.rules.modifiers import (
    ANNOTATION,
    HIDDEN,
    NAME,
    PROFILES,
    Owned,
    annotated,
    hidden_after,
    in_order,
    received,
    text_after,
)
from builder.engines.battlescribe.rules.nodes import Node
from builder.engines.battlescribe.trees import TEXT, items, text

_MOST_INFO = 2000


class Characteristic(NamedTuple):
    name: str
    type_id: str
    value: str


class Info(NamedTuple):
    """A profile or a rule."""

    entry: Entry
    name: str
    description: str = ""
    type_name: str = ""
    characteristics: tuple[Characteristic, ...] = ()


def info_of(node: Node) -> list[Info]:
    return _shown(node, node.entry.info) if node.entry.info else []


def catalogue_info(force: Node) -> list[Info]:
    """What every force of its catalogue shows."""
    return _shown(force, force.catalogue.info)


def category_info(node: Node, category: str) -> list[Info]:
    element = node.catalogue.by_id(category)
    return _shown(node, Entry(element).info) if element and element.info else []


def _shown(node: Node, listed: list[Entry]) -> list[Info]:
    present = node.shared.present
    sent = [(owner, each) for owner, each in received(node, PROFILES) if not each.needs.isdisjoint(present)]
    shown: list[Info] = []
    waiting, opened = listed[::-1], set()
    while waiting and len(shown) < _MOST_INFO:
        entry = waiting.pop()
        element = entry.element
        type_name = _type_name(node, entry) if entry.kind is Kind.PROFILE else ""
        fields: dict[str, list[Owned]] = {}
        if not element.needs.isdisjoint(present):
            fields = {field: [(node, each) for each in modifiers] for field, modifiers in element.modifiers.items()}
        if entry.kind is Kind.PROFILE:
            for owner, modifier in sent:
                if modifier.reach and modifier.reach.profile_type in ("", type_name.strip().casefold()):
                    fields[modifier.field] = in_order([*fields.get(modifier.field, ()), (owner, modifier)])
        if hidden_after(element.hidden, fields.get(HIDDEN, ())):
            continue
        if entry.kind is not Kind.INFO_GROUP:
            shown.append(_info(entry, type_name, fields) if fields else _as_written(entry, type_name))
        elif element.id not in opened:
            opened.add(element.id)
            waiting += reversed(entry.info)
    return shown


@lru_cache(maxsize=1500)  # an army's worth: each keeps its whole catalogue in memory
def _as_written(entry: Entry, type_name: str) -> Info:
    return _info(entry, type_name, {})


def _info(entry: Entry, type_name: str, fields: dict[str, list[Owned]]) -> Info:
    def after(field: str, written: str) -> str:
        return text_after(written, fields[field]) if field in fields else written

    target = entry.element.layers[0]
    name = annotated(after(NAME, entry.element.name), after(ANNOTATION, ""))
    if entry.kind is Kind.RULE:
        return Info(entry, name, after("description", text(target, "description")))
    characteristics = [
        Characteristic(text(each, "name"), text(each, "typeId"), after(text(each, "typeId"), text(each, TEXT)))
        for each in items(target, "characteristics")
    ]
    return Info(entry, name, type_name=type_name, characteristics=tuple(characteristics))


def _type_name(node: Node, profile: Entry) -> str:
    """A profile's copy of its type's name goes stale when the type is renamed."""
    target = profile.element.layers[0]
    return node.catalogue.profile_types.get(text(target, "typeId")) or text(target, "typeName")
