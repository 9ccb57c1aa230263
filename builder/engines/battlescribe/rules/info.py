"""The profiles and rules that a node shows, after modifiers."""

from typing import NamedTuple

from builder.engines.battlescribe.data.elements import INFO_KINDS, Characteristic, Kind
from builder.engines.battlescribe.data.entries import Entry
from builder.engines.battlescribe.rules.modifiers import (
    ANNOTATION,
    HIDDEN,
    INFO,
    NAME,
    Owned,
    annotated,
    hidden_after,
    in_force,
    in_order,
    modifiers_of,
    received,
    text_after,
)
from builder.engines.battlescribe.rules.nodes import Node
from builder.engines.battlescribe.trees import text

_MOST_INFO = 2000
_ADD_INFO = "add-info"


class Info(NamedTuple):
    """A profile or a rule."""

    entry: Entry
    name: str
    description: str = ""
    type_name: str = ""
    characteristics: tuple[Characteristic, ...] = ()


def info_of(node: Node) -> list[Info]:
    """A node's own profiles and rules, those that modifiers give it, and those of the groups that it takes from."""
    listed = [*node.entry.info, *_added(node)]
    shown = _shown(node, listed) if listed else []
    if node.kind is Kind.ENTRY:
        for group in dict.fromkeys(group for child in node.children for group in child.entry.groups if group.info):
            shown += _shown(node, group.info, asker=node.probe(group))
    return shown


def _added(node: Node) -> list[Entry]:
    added = {}
    for modifier, _ in in_force(modifiers_of(node, _ADD_INFO)):
        element = node.catalogue.by_id(modifier.value)
        if modifier.kind == "add" and element and element.kind in INFO_KINDS:
            added[element.id] = Entry(element)
    own = {each.element.id for each in node.entry.info if not each.element.hidden} if added else ()
    return [entry for key, entry in added.items() if key not in own]


def catalogue_info(force: Node) -> list[Info]:
    """What every force of its catalogue shows."""
    return _shown(force, force.catalogue.info)


def category_info(node: Node, category: str) -> list[Info]:
    element = node.catalogue.by_id(category)
    return _shown(node, Entry(element).info) if element and element.info else []


def _shown(node: Node, listed: list[Entry], asker: Node | None = None) -> list[Info]:
    """The listed info as a node shows it. Its own conditions are tested at `asker`, which is usually that node."""
    present, asker = node.shared.present, asker or node
    sent = [(owner, each) for owner, each in received(node, INFO) if not each.needs.isdisjoint(present)]
    shown: list[Info] = []
    waiting, opened = listed[::-1], set()
    while waiting and len(shown) < _MOST_INFO:
        entry = waiting.pop()
        element = entry.element
        type_name = _type_name(node, entry) if entry.kind is Kind.PROFILE else ""
        fields: dict[str, list[Owned]] = {}
        if not element.needs.isdisjoint(present):
            fields = {field: [(asker, each) for each in modifiers] for field, modifiers in element.modifiers.items()}
        for owner, modifier in sent:
            reach = modifier.reach
            if reach and reach.shown == entry.kind.value and reach.profile_type in ("", type_name.strip().casefold()):
                fields[modifier.field] = in_order([*fields.get(modifier.field, ()), (owner, modifier)])
        if hidden_after(element.hidden, fields.get(HIDDEN, ())):
            continue
        if entry.kind is not Kind.INFO_GROUP:
            shown.append(_info(entry, type_name, fields))
        elif element.id not in opened:
            opened.add(element.id)
            waiting += reversed(entry.info)
    return shown


def _info(entry: Entry, type_name: str, fields: dict[str, list[Owned]]) -> Info:
    def after(field: str, written: str) -> str:
        return text_after(written, fields[field]) if field in fields else written

    target = entry.element.layers[0]
    name = annotated(after(NAME, entry.element.name), after(ANNOTATION, ""))
    if entry.kind is Kind.RULE:
        return Info(entry, name, after("description", text(target, "description")))
    values = entry.element.characteristics
    if fields:
        values = tuple(each._replace(value=after(each.type_id, each.value)) for each in values)
    return Info(entry, name, type_name=type_name, characteristics=values)


def _type_name(node: Node, profile: Entry) -> str:
    """The name of a profile's type. The profile's own copy of it goes stale when the type is renamed."""
    target = profile.element.layers[0]
    return node.catalogue.profile_types.get(text(target, "typeId")) or text(target, "typeName")
