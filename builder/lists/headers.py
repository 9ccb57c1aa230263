"""The lines about a whole army: `Limit: 100`, a title such as `Raiders - Northmen - 100 points`, or a signature."""

import re
from typing import NamedTuple

from builder.exports.lists.lines import Line
from builder.exports.lists.phrases import NUMBER, POINTS
from builder.model.values import match_key

_SPELLINGS = {
    "game": "game system gamesystem",
    "name": "name title armyname listname list roster",
    "faction": "faction race side armyfaction factionkeyword factionkeywords factionsused factionused allegiance",
    "army": "army force",
    "limit": "limit pointslimit pointlimit ptslimit max maxpoints budget",
    "battle": "battlesize gamesize gametype",
    "points": "points pts",
    "total": "total totalpoints totalpts totalcost pointstotal armytotal grandtotal sum totalarmypoints armypoints",
    "leeway": "leeway",
    "allies": "allies",
    "costs": "costs",
    "book": "bythebook",
    "group": "group",
    "order": "order",
    "notes": "notes note",
    "unread": "keptaswritten",
    "aside": "verdict player playername team teamname author date subtotal remaining byfaction numberofunits",
}
_KINDS = {spelling: kind for kind, spellings in _SPELLINGS.items() for spelling in spellings.split()}
_UNLABELLED = re.compile(r"(?i)((?:grand )?total(?: points| cost)?|(?:points )?limit|points)(?: [-–—])? \(?(\d.*?)\)?")
_DASHED = re.compile(r"(?i)(game|faction) [-–—] (.+)")
_TOTAL_LAST = re.compile(rf"(?i)((?:{NUMBER})(?: ?/ ?(?:{NUMBER}))?)(?:{POINTS})? (?:in )?total")
_SUM = re.compile(rf"(?i)= ?({NUMBER})(?:{POINTS})?")
_TITLE_PARTS = re.compile(r" [-–—·/] (?![(\[])| [-–—] [(\[]|[,:;] | ?[()\[\]] ?| (?=\d+ ?/ ?\d+ ?p)| [-–—]$")
POINTS_WITHIN = re.compile(rf"(?i)(?<![\w.,])({NUMBER})[ -]?(?:pts?|points?)\b")
_SIGNATURE = re.compile(
    r"(?i)(?:(?:list )?(?:created|exported|generated|made|built) (?:with|by|using|from|on) |end of roster$"
    r"|sent from my |(?:url ?: ?)?\W?https?://|(?:app|data)(?: version)?: v?\d)"
)
YES, NO = ("yes", "true", "on", "agreed", "allowed"), ("no", "false", "off", "none")


class Header(NamedTuple):
    line: Line
    kind: str
    """A key of _SPELLINGS."""
    value: str
    """What follows the label, masked as a line's text is."""


def header_of(line: Line) -> Header | None:
    label, value = line.labelled
    if unlabelled := _UNLABELLED.fullmatch(line.text) or _DASHED.fullmatch(line.text):
        label, value = unlabelled.groups()
    elif total := _TOTAL_LAST.fullmatch(line.text) or _SUM.fullmatch(line.text):
        label, value = "total", total[1]
    kind = _KINDS.get(match_key(label)) if label else None
    return Header(line, kind, value) if kind else None


def is_signature(text: str) -> bool:
    return _SIGNATURE.match(text) is not None


def says_yes(header: Header) -> bool:
    return header.value.casefold() in YES


def title_parts(text: str) -> list[str]:
    return [part for part in _TITLE_PARTS.split(text) if part]
