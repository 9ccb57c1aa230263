"""The size of the battle. Data has no way to tie the army's limit to a choice, so it writes it into the name."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from builder.engines.battlescribe.rules.nodes import Node

_FIGURE = r"(\d{1,3}(?:[,.]\d{3})|\d{2,6})"
_NAMED_SIZE = re.compile(rf"(?<![\d+]){_FIGURE}\s*(?:points?|pts)\b", re.IGNORECASE)
_ABOUT_SIZE = re.compile(r"\b(?:size|limit)\b", re.IGNORECASE)


class BattleSize(NamedTuple):
    choice: Node
    points: int


def battle_size(tops: Iterable[Node]) -> BattleSize | None:
    """The first choice that names a size. Of a range, such as `1001-2000 Points`, the upper end counts."""
    for top in tops:
        for node in top.walk()[1:] if top.element.type == "upgrade" else ():
            names = (top.element.name, node.element.name, *(group.element.name for group in node.entry.groups))
            if (sizes := _NAMED_SIZE.findall(node.element.name)) and any(map(_ABOUT_SIZE.search, names)):
                return BattleSize(node, int(re.sub("[,.]", "", sizes[-1])))
    return None
