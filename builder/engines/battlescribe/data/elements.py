"""An element of the data: a link and its target acting as one. Everything is read on first use."""

import re
from collections.abc import Callable, Container, Iterator
from dataclasses import replace
from enum import Enum
from functools import cached_property
from typing import NamedTuple

from builder.engines.battlescribe.data.associations import Association, read_association
from builder.engines.battlescribe.data.logic import (
    Condition,
    Constraint,
    Junction,
    Modifier,
    read_constraints,
    read_modifiers,
)
from builder.engines.battlescribe.numbers import Number, number
from builder.engines.battlescribe.trees import NOT_MODELS, TEXT, Tree, flag, items, text


class Kind(Enum):
    ENTRY = "entry"
    GROUP = "group"
    FORCE = "force"
    CATEGORY = "category"
    ROSTER = "roster"
    PROFILE = "profile"
    RULE = "rule"
    INFO_GROUP = "infoGroup"
    ASSOCIATION = "association"
    LINK = "link"


KINDS = {
    **dict.fromkeys(("selectionEntries", "sharedSelectionEntries"), Kind.ENTRY),
    **dict.fromkeys(("selectionEntryGroups", "sharedSelectionEntryGroups"), Kind.GROUP),
    **dict.fromkeys(("forceEntries", "sharedForceEntries"), Kind.FORCE),
    **dict.fromkeys(("profiles", "sharedProfiles"), Kind.PROFILE),
    **dict.fromkeys(("rules", "sharedRules"), Kind.RULE),
    **dict.fromkeys(("infoGroups", "sharedInfoGroups"), Kind.INFO_GROUP),
    **dict.fromkeys(("entryLinks", "infoLinks", "forceEntryLinks", "categoryLinks", "associationLinks"), Kind.LINK),
    **dict.fromkeys(("associations", "sharedAssociations"), Kind.ASSOCIATION),
    "categoryEntries": Kind.CATEGORY,
}
"""The kind of an element, by the name of the list that it is in."""
OPTION_LISTS = ("selectionEntries", "selectionEntryGroups", "entryLinks")
INFO_LISTS = ("profiles", "rules", "infoGroups", "infoLinks")
FORCE_LISTS = ("forceEntries", "forceEntryLinks")
INFO_KINDS = (Kind.PROFILE, Kind.RULE, Kind.INFO_GROUP)


class Characteristic(NamedTuple):
    name: str
    type_id: str
    value: str


class Placed(NamedTuple):
    """Something that is listed in an element."""

    layer: int
    """Which of that element's layers lists it."""
    element: "Element"


class Element:
    """A link and its target, or a plain element: the part that is the same by whatever path it is reached."""

    def __init__(self, kind: Kind, layers: tuple[Tree, ...], lookup: "Lookup") -> None:
        self.kind = kind
        self.layers = layers
        """The target, then each link to it, outermost last."""
        self.lookup = lookup
        self.layer_ids = tuple([text(layer, "id") for layer in layers])
        self.id = self.layer_ids[0]
        self.name = text(layers[0], "name")
        self.written_type = text(layers[0], "type", "upgrade") if kind is Kind.ENTRY else kind.value
        sub_type = layers[0].get("subType")
        self.type: str = sub_type if sub_type in NOT_MODELS else self.written_type
        """An entry is a unit, a model, an upgrade, a mount or crew. The last two are not models."""
        self.hidden = any([flag(layer, "hidden") for layer in layers])  # noqa: C419 (a generator is slower)

    def text(self, key: str) -> str:
        """An attribute: the link's, or else the target's."""
        for layer in reversed(self.layers):
            if value := text(layer, key):
                return value
        return ""

    def flag(self, key: str) -> bool:
        return any(flag(layer, key) for layer in self.layers)

    def items(self, key: str) -> list[Tree]:
        return [item for layer in self.layers for item in items(layer, key)]

    def parts(self, lists: tuple[str, ...]) -> list[Placed]:
        """What it has in these lists, without broken links."""
        return [
            Placed(position, part)
            for position, layer in enumerate(self.layers)
            for key in lists
            for tree in items(layer, key)
            if (part := self.lookup(key, tree))
        ]

    @cached_property
    def options(self) -> list[Placed]:
        options = [each for each in self.parts(OPTION_LISTS) if each.element.kind in (Kind.ENTRY, Kind.GROUP)]
        return sorted(options, key=lambda each: each.element.order)

    @cached_property
    def info(self) -> list[Placed]:
        return [each for each in self.parts(INFO_LISTS) if each.element.kind in INFO_KINDS]

    @cached_property
    def order(self) -> tuple[Number, bool, list[str]]:
        return number(self.text("sortIndex"), 10_000), self.kind is Kind.GROUP, natural_order(self.name)

    @cached_property
    def associations(self) -> list[Association]:
        found = (part for _, part in self.parts(("associations", "associationLinks")) if part.kind is Kind.ASSOCIATION)
        return [read_association(each.layers, self.name) for each in found if not each.hidden or each.all_modifiers]

    @cached_property
    def characteristics(self) -> tuple[Characteristic, ...]:
        """A profile's values, as they are written."""
        written = items(self.layers[0], "characteristics")
        return tuple(Characteristic(text(each, "name"), text(each, "typeId"), text(each, TEXT)) for each in written)

    @property
    def slots(self) -> "list[Element]":
        """A force's categories."""
        if self.kind is not Kind.FORCE:
            return []
        return [part for _, part in self.parts(("categoryLinks",)) if part.kind is Kind.CATEGORY]

    @cached_property
    def costs(self) -> dict[str, Number]:
        """The price of one, by cost type. A force pays for its categories too."""
        costs = {text(cost, "typeId"): number(text(cost, "value")) for cost in self.items("costs")}
        for slot in self.slots:
            costs |= {cost_type: costs.get(cost_type, 0) + cost for cost_type, cost in slot.costs.items()}
        return costs

    @cached_property
    def categories(self) -> tuple[str, ...]:
        if self.kind is not Kind.ENTRY:
            return ()
        return tuple(dict.fromkeys(text(link, "targetId") for link in self.items("categoryLinks")))

    @cached_property
    def primary(self) -> str:
        if self.kind is not Kind.ENTRY:
            return ""
        for layer in reversed(self.layers):
            for link in items(layer, "categoryLinks"):
                if flag(link, "primary"):
                    return text(link, "targetId")
        return ""

    @cached_property
    def constraints(self) -> list[Constraint]:
        """The target's and the links'. A link that always renames its target limits only what it offers itself."""
        found = read_constraints(self.layers[0])
        for link in self.layers[1:]:
            own = read_constraints(link)
            found += [replace(each, shared=False) for each in own] if own and _renames(link) else own
        return found

    @cached_property
    def all_modifiers(self) -> list[Modifier]:
        written = [modifier for layer in self.layers for modifier in read_modifiers(layer)]
        return sorted(written, key=lambda modifier: modifier.step)

    @cached_property
    def modifiers(self) -> dict[str, list[Modifier]]:
        """The modifiers that change the element itself, by field."""
        by_field: dict[str, list[Modifier]] = {}
        for modifier in self.all_modifiers:
            if modifier.reach is None or self.kind in INFO_KINDS:
                by_field.setdefault(modifier.field, []).append(modifier)
        return by_field

    @cached_property
    def needs(self) -> frozenset[str]:
        """The ids of which the roster must have one for any of its modifiers to apply."""
        return frozenset[str]().union(*(modifier.needs for modifier in self.all_modifiers))

    @cached_property
    def reaching(self) -> list[Modifier]:
        """The modifiers that change other nodes."""
        return [modifier for modifier in self.all_modifiers if modifier.reach]

    @cached_property
    def minimums(self) -> list[Constraint]:
        """The constraints that may ask for something."""
        if all(tree.get("type") == "max" for tree in self.items("constraints")):
            return []
        return [each for each in self.constraints if each.kind == "min" and (each.value or each.id in self.modifiers)]

    @cached_property
    def own_minimums(self) -> list[Constraint]:
        """The minimums that ask for the entry itself, and not for something in it."""
        return [each for each in self.minimums if each.query.scope not in ("self", self.id)]

    def conditions_on(self, fields: Container[str]) -> Iterator[Condition]:
        """All that its modifiers of these fields test or count, however deeply that is grouped."""
        modifiers = [each for each in self.all_modifiers if each.field in fields]
        tests = [test for each in modifiers for test in (*each.tests, *(one.counted for one in each.repeats))]
        for test in tests:
            if isinstance(test, Junction):
                tests += test.members
            elif isinstance(test, Condition):
                yield test

    def below(self) -> "Iterator[Element]":
        """Every option at any depth, once."""
        seen, waiting = {self}, [self]
        for element in waiting:
            for _, option in element.options:
                if option not in seen:
                    seen.add(option)
                    waiting.append(option)
                    yield option

    @cached_property
    def wide_minimums(self) -> list[Constraint]:
        """The minimums that hold even while the entry's parent is not chosen."""
        return [each for each in self.own_minimums if each.query.scope != "parent"]


Lookup = Callable[[str, Tree], Element | None]
"""Gives the element for an item of a list, following its link."""


def _renames(link: Tree) -> bool:
    return any((each.kind, each.field) == ("set", "name") and not each.tests for each in read_modifiers(link))


def natural_order(name: str) -> list[str]:
    """Puts `Squad 2` before `Squad 10`."""
    return [part.zfill(12) if part.isdigit() else part for part in re.split(r"(\d+)", name.strip().casefold())]
