"""The data's associations: the ways in which a selection can be tied to others."""

from typing import NamedTuple

from builder.engines.battlescribe.data.logic import Query, Test, read_query, read_tests
from builder.engines.battlescribe.numbers import number
from builder.engines.battlescribe.trees import Tree, text


class Association(NamedTuple):
    id: str
    name: str
    """What its owner calls it, such as `Leading`."""
    label: str
    """What the other side calls it, such as `Led by`. It may be empty."""
    least: int = 0
    most: int | None = 1
    query: Query = Query("", "", "")
    tests: tuple[Test, ...] = ()
    joins: bool = False
    """Whether the two then act as one unit, for modifiers and counts that reach across ties."""
    has_logic: bool = False
    """Whether it has modifiers or constraints of its own, which Sortie does not work out."""


def read_association(layers: tuple[Tree, ...], owner_name: str) -> Association:
    """An association, from its own tree and those of any links to it."""
    tree = layers[0]
    label, most = text(tree, "label"), int(number(text(tree, "max"), -1))
    name = text(tree, "name") or label or owner_name
    return Association(
        text(tree, "id") or label or name,
        name,
        label,
        least=int(number(text(tree, "min"))),
        most=most if most >= 0 else None,
        query=read_query(tree),
        tests=read_tests(tree),
        joins=text(tree, "action") == "group",
        has_logic=any(each.get(key) for each in layers for key in ("modifiers", "modifierGroups", "constraints")),
    )
