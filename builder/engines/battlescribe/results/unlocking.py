"""Says what would bring a hidden option to light."""

from collections.abc import Sequence
from typing import NamedTuple

from builder.engines.battlescribe.data.elements import Kind
from builder.engines.battlescribe.data.logic import (
    ANY,
    FORCES,
    INSTANCE_TESTS,
    LIMIT,
    SELECTIONS,
    Condition,
    Junction,
    Test,
)
from builder.engines.battlescribe.numbers import figure
from builder.engines.battlescribe.results.words import name_by_id, one_line, shown_name
from builder.engines.battlescribe.rules.modifiers import HIDDEN, hides, is_hidden, modifiers_of
from builder.engines.battlescribe.rules.nodes import Node
from builder.engines.battlescribe.rules.queries import applications, holds, measure
from builder.engines.battlescribe.rules.scopes import scope_of

_MOST_STEPS = 3
_OPPOSITES = {"atLeast": "lessThan", "atMost": "greaterThan", "equalTo": "notEqualTo"}
_OPPOSITES |= {opposite: kind for kind, opposite in _OPPOSITES.items()}
_SENTENCES = {
    "atLeast": "Available with at least {n} {what} in {place}.",
    "atMost": "Available with at most {n} {what} in {place}.",
    "greaterThan": "Available with more than {n} {what} in {place}.",
    "lessThan": "Available with fewer than {n} {what} in {place}.",
    "equalTo": "Available with exactly {n} {what} in {place}.",
    "notEqualTo": "Available with other than {n} {what} in {place}.",
    "present": "Available with {what} in {place}.",
    "absent": "Available without {what} in {place}.",
    "granted": "Available with a choice that grants {what}.",
    "inside": "Available in {what}.",
    "outside": "Available outside {what}.",
    "made": "Available when another choice makes it {what}.",
}
_ANY_AT_ALL = {("atLeast", 1), ("greaterThan", 0), ("notEqualTo", 0)}
_NONE_AT_ALL = {("lessThan", 1), ("atMost", 0), ("equalTo", 0)}
_PLACES = {Kind.ROSTER: "the army", Kind.FORCE: "its force"}
_TYPES = {ANY: "choices", "model": "models", "unit": "units", "upgrade": "upgrades"}


class _Step(NamedTuple):
    """One thing that the player can bring about."""

    kind: str
    """The key of its sentence."""
    what: str
    place: str = ""
    n: str = ""


_Way = tuple[_Step, ...]
"""Steps that are all needed."""


def how_to_unlock(node: Node) -> str:
    """Sentences that say how; empty where no choice of the player's would do it, as for another faction's option."""
    covers = [node]
    if parent := node.parent:
        around = (*node.entry.groups, parent.entry.slots.get(node.primary))
        covers += [parent.probe(each) for each in around if each]
    ways = _every([_ways(each) for each in covers if is_hidden(each)])
    shortest = min(ways, key=len, default=())
    if len(shortest) == 1:
        return _told([way[0] for way in ways if len(way) == 1][:_MOST_STEPS], " or ", "Any one of these will do.")
    return _told(shortest, " and ", "All of these are needed.")


def _told(steps: Sequence[_Step], between_names: str, closing: str) -> str:
    """Steps that differ only in a name share a sentence."""
    names: dict[_Step, list[str]] = {}
    for step in steps:
        names.setdefault(step._replace(what=""), []).append(step.what)
    sentences = [
        _SENTENCES[step.kind].format(what=between_names.join(each), place=step.place, n=step.n)
        for step, each in names.items()
    ]
    return " ".join([*sentences, closing] if len(sentences) > 1 else sentences)


def _ways(node: Node) -> list[_Way]:
    modifiers = [(owner, modifier) for owner, modifier in modifiers_of(node, HIDDEN) if modifier.kind == "set"]
    hiding = [(owner, modifier) for owner, modifier in modifiers if hides(modifier) and applications(modifier, owner)]
    if undone := _every([_turned(Junction("and", modifier.tests), owner) for owner, modifier in hiding]):
        return undone
    showing = [(owner, modifier) for owner, modifier in modifiers if not hides(modifier)]
    return _either([_turned(Junction("and", modifier.tests), owner) for owner, modifier in showing])


def _turned(test: Test, node: Node) -> list[_Way]:
    """The ways to give a test its other result."""
    held = holds(test, node, node)
    if isinstance(test, Condition):
        step = _step(test, node, wanted=not held)
        return [(step,)] if step else []
    if not isinstance(test, Junction) or test.kind not in ("and", "or"):
        return []
    parts = [_turned(member, node) for member in test.members if holds(member, node, node) == held]
    return _either(parts) if held == (test.kind == "and") else _every(parts)


def _every(parts: list[list[_Way]]) -> list[_Way]:
    """The short ways to do all of several things, given the ways to do each."""
    ways = parts[0] if parts else []
    for part in parts[1:]:
        both = (tuple(dict.fromkeys(first + second)) for first in ways for second in part)
        ways = _either([[way for way in both if len(way) <= _MOST_STEPS]])
    return ways


def _either(parts: list[list[_Way]]) -> list[_Way]:
    """The few shortest ways to do any one of several things."""
    return sorted(dict.fromkeys(way for part in parts for way in part), key=len)[:_MOST_STEPS]


def _step(condition: Condition, node: Node, wanted: bool) -> _Step | None:
    query, n = condition.query, figure(condition.value)
    if condition.kind in INSTANCE_TESTS:
        return _instance_step(condition, node, wanted == (condition.kind == "instanceOf"))
    if condition.kind not in _OPPOSITES or condition.each is not None:
        return None
    kind = condition.kind if wanted else _OPPOSITES[condition.kind]
    cost_type = node.catalogue.cost_types.get(query.field.removeprefix(LIMIT))
    cost_name = one_line(cost_type.name) if cost_type else ""
    if query.asks_for_limit and cost_name:
        return _Step(kind, cost_name, "the army's limit", n)
    scope = scope_of(node, query.scope)
    what = _TYPES.get(query.child) or name_by_id(node, query.child)
    if scope is None or not scope.amount or not what or query.percent:
        return None
    if query.child == ANY and query.field == SELECTIONS and not scope.top:
        return None
    place = _PLACES.get(scope.kind) or shown_name(scope)
    if query.field in (SELECTIONS, FORCES):
        return _count_step(condition._replace(kind=kind), node, what, place)
    return _Step(kind, cost_name, place, n) if cost_name else None


def _count_step(wanted: Condition, node: Node, what: str, place: str) -> _Step:
    test = wanted.kind, wanted.value
    if test in _NONE_AT_ALL:
        return _Step("absent", what, place)
    the_first = test == ("equalTo", 1) and not measure(node, wanted.query)
    if test not in _ANY_AT_ALL and not the_first:
        return _Step(wanted.kind, what, place, figure(wanted.value))
    if what == one_line(node.element.name):  # a category of its own name, which another choice brings
        return _Step("granted", what)
    return _Step("present", what, place)


def _instance_step(condition: Condition, node: Node, wanted: bool) -> _Step | None:
    element = node.catalogue.by_id(condition.query.child)
    if element is None:
        return None
    name = one_line(element.name)
    if element.kind is Kind.FORCE:
        return _Step("inside" if wanted else "outside", name)
    if element.kind is Kind.CATEGORY and condition.query.scope == "self" and wanted:
        return _Step("made", name)
    return None
