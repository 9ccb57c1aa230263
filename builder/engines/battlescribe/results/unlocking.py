"""Says what would bring a hidden option to light."""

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
from builder.engines.battlescribe.results.words import name_by_id, one_line
from builder.engines.battlescribe.rules.modifiers import HIDDEN, hides, is_hidden, modifiers_of
from builder.engines.battlescribe.rules.nodes import Node
from builder.engines.battlescribe.rules.queries import applications, holds, measure
from builder.engines.battlescribe.rules.scopes import scope_of

_MOST_WAYS = 3
_OPPOSITES = {"atLeast": "lessThan", "atMost": "greaterThan", "equalTo": "notEqualTo"}
_OPPOSITES |= {opposite: kind for kind, opposite in _OPPOSITES.items()}
_AMOUNTS = {
    "atLeast": "with at least {n} {what}",
    "atMost": "with at most {n} {what}",
    "greaterThan": "with more than {n} {what}",
    "lessThan": "with fewer than {n} {what}",
    "equalTo": "with exactly {n} {what}",
    "notEqualTo": "with other than {n} {what}",
}
_ANY_AT_ALL = {("atLeast", 1), ("greaterThan", 0), ("notEqualTo", 0)}
_NONE_AT_ALL = {("lessThan", 1), ("atMost", 0), ("equalTo", 0)}
_WHERE = {Kind.ROSTER: " in the army", Kind.FORCE: " in its force"}
_TYPES = {ANY: "choices", "model": "models", "unit": "units", "upgrade": "upgrades"}


def how_to_unlock(node: Node) -> str:
    """A sentence; empty where nothing that the player can choose would do it, as for another faction's option."""
    covers = [node]
    if parent := node.parent:
        around = (*node.entry.groups, parent.entry.slots.get(node.primary))
        covers += [parent.stand_in(each) for each in around if each]
    steps = _every([_way(each) for each in covers if is_hidden(each)])
    return f"Available {steps}." if steps else ""


def _way(node: Node) -> str:
    modifiers = [(owner, modifier) for owner, modifier in modifiers_of(node, HIDDEN) if modifier.kind == "set"]
    hiding = [(owner, modifier) for owner, modifier in modifiers if hides(modifier) and applications(modifier, owner)]
    if undone := _every([_turned(Junction("and", modifier.tests), owner) for owner, modifier in hiding]):
        return undone
    showing = [(owner, modifier) for owner, modifier in modifiers if not hides(modifier)]
    return _either([_turned(Junction("and", modifier.tests), owner) for owner, modifier in showing])


def _turned(test: Test, node: Node) -> str:
    """What would give the test its other result."""
    held = holds(test, node, node)
    if isinstance(test, Condition):
        return _phrase(test, node, wanted=not held)
    if not isinstance(test, Junction) or test.kind not in ("and", "or"):
        return ""
    ways = [_turned(member, node) for member in test.members if holds(member, node, node) == held]
    return _either(ways) if held == (test.kind == "and") else _every(ways)


def _every(steps: list[str]) -> str:
    steps = list(dict.fromkeys(steps))
    return " and ".join(steps) if all(steps) and len(steps) <= _MOST_WAYS else ""


def _either(ways: list[str]) -> str:
    return ", or ".join([way for way in dict.fromkeys(ways) if way][:_MOST_WAYS])


def _phrase(condition: Condition, node: Node, wanted: bool) -> str:
    query = condition.query
    if condition.kind in INSTANCE_TESTS:
        return _instance_phrase(condition, node, wanted == (condition.kind == "instanceOf"))
    if condition.kind not in _AMOUNTS or condition.each is not None:
        return ""
    kind = condition.kind if wanted else _OPPOSITES[condition.kind]
    cost_type = node.catalogue.cost_types.get(query.field.removeprefix(LIMIT))
    if query.asks_for_limit and cost_type:
        return _AMOUNTS[kind].format(n=figure(condition.value), what=f"{one_line(cost_type.name)} as the limit")
    scope = scope_of(node, query.scope)
    what = _TYPES.get(query.child) or name_by_id(node, query.child)
    if scope is None or not scope.amount or not what or query.percent:
        return ""
    if query.child == ANY and query.field == SELECTIONS and not scope.top:
        return ""
    if query.field in (SELECTIONS, FORCES):
        return _count_phrase(condition._replace(kind=kind), node, what, _WHERE.get(scope.kind, ""))
    if cost_type is None or not (cost_name := one_line(cost_type.name)):
        return ""
    return _AMOUNTS[kind].format(n=figure(condition.value), what=cost_name) + _WHERE.get(scope.kind, "")


def _count_phrase(wanted: Condition, node: Node, what: str, where: str) -> str:
    test = wanted.kind, wanted.value
    if test in _NONE_AT_ALL:
        return f"without {what}{where}"
    the_first = test == ("equalTo", 1) and not measure(node, wanted.query)
    if test not in _ANY_AT_ALL and not the_first:
        return _AMOUNTS[wanted.kind].format(n=figure(wanted.value), what=what) + where
    if what == one_line(node.element.name):  # a category of its own name, which another choice brings
        return f"with a choice that grants {what}"
    return f"with {what}{where}"


def _instance_phrase(condition: Condition, node: Node, wanted: bool) -> str:
    element = node.catalogue.by_id(condition.query.child)
    if element is None:
        return ""
    name = one_line(element.name)
    if element.kind is Kind.FORCE:
        return f"in {name}" if wanted else f"outside {name}"
    if element.kind is Kind.CATEGORY and condition.query.scope == "self" and wanted:
        return f"when another choice makes it {name}"
    return ""
