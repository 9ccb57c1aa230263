"""The size of the battle. Data has no way to tie the army's limit to a choice, so it writes it into the name."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from builder.engines.battlescribe.rules.nodes import Node

_FIGURE = r"(\d{1,3}(?:[,.]\d{3})|\d{2,6})"
_NAMED_SIZE = re.compile(rf"(?<![\d+]){_FIGURE}\s*(?:points?|pts)\b", re.IGNORECASE)
_ABOUT_SIZE = re.compile(r"\b(?:size|limit)\b", re.IGNORECASE)
_OWN_LIMIT = re.compile(r"(?:points?|pts) limit", re.IGNORECASE)


class BattleSize(NamedTuple):
    choice: Node
    points: int


def battle_size(tops: Iterable[Node]) -> BattleSize | None:
    """The first size that is chosen. Some data lets the player overrule it with a number of `Points limit`."""
    nodes = [node for top in tops if top.element.type == "upgrade" for node in top.walk()[1:]]
    own = (BattleSize(node, node.amount) for node in nodes if _OWN_LIMIT.fullmatch(node.element.name.strip()))
    named = (BattleSize(node, points) for node in nodes if (points := _named_points(node)))
    return next(own, None) or next(named, None)


def _named_points(node: Node) -> int:
    """The points in the name of a size; of a range, such as `1001-2000 Points`, the upper end."""
    around = [*(each.element for each in node.upwards() if each.top), *(group.element for group in node.entry.groups)]
    sizes = _NAMED_SIZE.findall(node.element.name)
    is_a_size = sizes and any(_ABOUT_SIZE.search(each.name) for each in around)
    return int(re.sub("[,.]", "", sizes[-1])) if is_a_size else 0
