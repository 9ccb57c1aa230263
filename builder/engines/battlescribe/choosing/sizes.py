"""Data has no way to tie the army's limit to a choice, so it writes the figure into the choice's name."""

import re
from dataclasses import replace
from decimal import Decimal

from builder.engines.battlescribe.roster import Roster
from builder.engines.battlescribe.rules.nodes import Node
from builder.engines.battlescribe.working import Workbench, Worked

_FIGURE = r"(\d{1,3}(?:[,.]\d{3})|\d{2,6})"
_NAMED_SIZE = re.compile(rf"(?<![\d+]){_FIGURE}\s*(?:points?|pts)\b", re.IGNORECASE)
_ABOUT_SIZE = re.compile(r"\b(?:size|limit)\b", re.IGNORECASE)


def with_named_limit(bench: Workbench, before: Worked, after: Roster, tag: str) -> Roster:
    """The limit follows such a choice as it is made. The player can still type another."""
    top = bench.worked(after).tops.get(tag)
    size = _named_size(top) if top else None
    return after if size in (None, _named_size(before.tops[tag])) else replace(after, limit=size)


def _named_size(top: Node) -> Decimal | None:
    """Of a range, such as `1001-2000 Points`, it is the upper end."""
    if top.element.type != "upgrade":
        return None
    for node in top.walk()[1:]:
        names = (top.element.name, node.element.name, *(group.element.name for group in node.entry.groups))
        if (sizes := _NAMED_SIZE.findall(node.element.name)) and any(map(_ABOUT_SIZE.search, names)):
            return Decimal(re.sub("[,.]", "", sizes[-1]))
    return None
