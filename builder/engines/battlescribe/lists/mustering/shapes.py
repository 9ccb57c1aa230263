"""An entry's options as a plain tree of names and limits, which is quick to search."""

import re
from collections.abc import Collection
from functools import cached_property
from typing import NamedTuple

from builder.engines.battlescribe.data.elements import Element, Kind
from builder.engines.battlescribe.data.entries import Entry
from builder.engines.battlescribe.data.logic import SELECTIONS
from builder.engines.battlescribe.rules.modifiers import NAME, bound_of, is_hidden, name_of
from builder.engines.battlescribe.rules.nodes import Node
from builder.model.names import bare_name, name_key

_DEEPEST = 8
_MOST_SHAPES = 5000
_COUNTED = re.compile(r"(?i)(\d{1,2}|two)x? (.+)")
_BETWEEN_PARTS = re.compile(r"(?i),| and | & | with | w/")


class Limit(NamedTuple):
    """How many of an entry, or from a group, its parent may hold."""

    entry: Entry
    least: int
    most: int | None
    """None also where it depends on other choices. The army's check has the last word on that."""


class Shape:
    def __init__(self, node: Node, groups: tuple[Limit, ...], hidden: bool) -> None:
        self.entry, self.groups, self.hidden = node.entry, groups, hidden
        self.name = (name_of(node) if NAME in node.element.modifiers else node.element.name).strip()
        self.keys = tuple(dict.fromkeys(map(name_key, (self.name, node.element.name, bare_name(self.name)))))
        self.limit = _limit(node)
        self.is_model = node.element.type == "model"
        self.members: list[Shape] = []

    def walk(self) -> "list[Shape]":
        """Itself and all below it."""
        return [self, *(each for member in self.members for each in member.walk())]

    @cached_property
    def profiles(self) -> list[str]:
        """Their names, without a mode such as in `Plasma gun - overcharged`."""
        names = (part.name for _, part in self.entry.element.info if part.kind is Kind.PROFILE)
        return [name.partition(" - ")[0] for name in names]

    @cached_property
    def stands_for(self) -> dict[str, int]:
        """What it comes to that is no entry of its own: `2 Flamers` is two of `Flamer`."""
        given = dict.fromkeys(map(name_key, self.profiles), 1)
        parts = _BETWEEN_PARTS.split(self.name)
        gear = parts[1:] if self.is_model else [self.name, *parts]
        for part in gear:
            counted = _COUNTED.fullmatch(part.strip())
            count, name = counted.groups() if counted else ("1", part)
            given[name_key(name)] = int(count) if count.isdecimal() else 2
        within = {key for member in self.members for key in member.reach}
        return {key: count for key, count in given.items() if key not in within and key not in self.keys}

    @cached_property
    def reach(self) -> frozenset[str]:
        """The keys of all that it could come to."""
        return frozenset((*self.keys, *self.stands_for)).union(*(member.reach for member in self.members))

    @cached_property
    def holds_models(self) -> bool:
        """Whether it is no model but a choice of them, such as `10 models`."""
        return not self.is_model and any(each.is_model or each.holds_models for each in self.members)


def shape_of(node: Node, also: Collection[Element] = ()) -> Shape:
    """A hidden group is left out, unless it is among `also`. Campaign rules hide thousands of options in each unit."""
    budget = _MOST_SHAPES

    def fill(shape: Shape, parent: Node, holder: Entry, groups: tuple[Limit, ...], hidden: bool, depth: int) -> None:
        nonlocal budget
        for option in holder.options:
            budget -= 1
            if budget < 0:
                return
            probe = parent.probe(option)
            unseen = is_hidden(probe)
            if option.kind is Kind.ENTRY:
                shape.members.append(member := Shape(probe, groups, hidden or unseen))
                if depth < _DEEPEST:
                    fill(member, probe, option, (), False, depth + 1)
            elif not unseen or option.element in also:
                fill(shape, parent, option, (*groups, _limit(probe)), hidden or unseen, depth)

    top = Shape(node, (), False)
    fill(top, node, node.entry, (), False, 0)
    # Some data calls all but one of a squad's ranks upgrades, and may call the whole squad a model.
    squads = {group for each in top.members if each.is_model for group in each.groups[-1:] if group.least > 1}
    for member in (each for each in top.members if not squads.isdisjoint(each.groups) and not each.holds_models):
        member.is_model = True
    top.is_model = top.is_model and not squads
    return top


def groups_leading_to(top: Element, key: str) -> set[Element]:
    """The groups, hidden or not, that hold an entry of this name at any depth."""
    below = list(top.below())
    found = {each for each in below if each.kind is Kind.ENTRY and name_key(each.name) == key}
    while found and (more := {each for each in below if any(part in found for _, part in each.options)} - found):
        found |= more
    return {each for each in found if each.kind is Kind.GROUP}


def _limit(node: Node) -> Limit:
    element, least, most = node.element, 0, []
    scopes = ("parent", "self") if node.kind is Kind.GROUP else ("parent",)
    for each in element.constraints:
        if each.query.field != SELECTIONS or each.query.scope not in scopes or each.query.percent:
            continue
        if each.kind == "min":
            least = max(least, int(bound_of(node, each)))
        elif each.id not in element.modifiers and each.value >= 0:
            most.append(int(each.value))
    return Limit(node.entry, least, min(most, default=None))
