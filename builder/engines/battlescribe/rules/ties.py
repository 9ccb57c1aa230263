"""What a selection may be tied to: by the data's associations, or by a rule that lists the units it can join."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from builder.engines.battlescribe.data.elements import Kind
from builder.engines.battlescribe.data.logic import read_query, read_tests
from builder.engines.battlescribe.numbers import number
from builder.engines.battlescribe.roster import Tie
from builder.engines.battlescribe.rules.info import info_of
from builder.engines.battlescribe.rules.linking import Linked
from builder.engines.battlescribe.rules.nodes import Node
from builder.engines.battlescribe.rules.queries import all_hold, gathered, scope_of
from builder.engines.battlescribe.trees import text
from builder.model.values import match_key

BY_TEXT = ""
"""The kind of a tie that only a rule's text allows."""

_JOINING = re.compile(r"(?is)\bcan (?:be attached to|join) the following[^:]{0,40}:(.*)")
_BETWEEN_NAMES = re.compile(r"[\n,;■•▪]|\s-\s|\.\s")


class Bond(NamedTuple):
    """One way in which a selection can be tied."""

    kind: str
    name: str
    candidates: list[Node]
    least: int = 0
    most: int = 1


def bonds(node: Node) -> list[Bond]:
    found = _associations(node)
    if node is node.top and not found and (names := _joinable(node)):
        others = [each for each in node.roster.walk() if each is each.top and each is not node]
        found.append(Bond(BY_TEXT, "Attached to", [each for each in others if _name_key(each.element.name) in names]))
    return found


def tie_to(linked: Linked, node: Node, bond: Bond, other: Node) -> Tie:
    return Tie(bond.kind, other.record.id, "" if other.top is node.top else linked.tag_of(other))


def tied(linked: Linked, node: Node, bond: Bond) -> list[Node]:
    """A tie to what has since been removed counts for nothing."""
    return [each for each in bond.candidates if tie_to(linked, node, bond, each) in node.record.ties]


def loose_ends(linked: Linked) -> Iterator[tuple[Node, Bond]]:
    """Required ties that have not been made, where there is a choice to make."""
    for node in linked.root.walk():
        for bond in _associations(node):
            if len(tied(linked, node, bond)) < bond.least < len(bond.candidates):
                yield node, bond


def _associations(node: Node) -> list[Bond]:
    if node.kind is not Kind.ENTRY:
        return []
    found = []
    for tree in node.element.associations:
        query, tests = read_query(tree), read_tests(tree)
        scope = scope_of(node, query.scope)
        in_scope = [each for each, _ in gathered(scope, query) if each is not node] if scope else []
        wanted = (each for each in in_scope if each.kind is Kind.ENTRY and each.matches(query.child))
        candidates = [each for each in wanted if all_hold(tests, each, node)]
        least, most = int(number(text(tree, "min"))), int(number(text(tree, "max"), -1))
        name = text(tree, "label") or text(tree, "name") or node.element.name
        found.append(Bond(text(tree, "id") or name, name, candidates, least, most if most >= 0 else len(candidates)))
    return found


def _joinable(node: Node) -> set[str]:
    texts = [each for info in info_of(node) for each in (info.description, *(c.value for c in info.characteristics))]
    return {name for each in texts for name in _listed_in(each)}


@lru_cache(maxsize=2000)
def _listed_in(rule: str) -> tuple[str, ...]:
    match = _JOINING.search(rule)
    return tuple(map(_name_key, _BETWEEN_NAMES.split(match[1]))) if match else ()


def _name_key(name: str) -> str:
    """Without a remark in square brackets."""
    return match_key(name.partition(" [")[0])
