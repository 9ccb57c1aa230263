"""The fixed words of a list. They are its syntax: lists that players have kept are read by them."""

from textwrap import shorten

from builder.model.card import Card
from builder.model.verdict import Verdict
from builder.model.wording import plural

NAME = "Name"
GAME = "Game"
FACTION = "Faction"
LIMIT = "Limit"
LEEWAY = "Leeway"
ALLIES = "Allies"
COSTS = "Costs"
BY_THE_BOOK = "By the book"
TOTAL = "Total"
BY_FACTION = "By faction"
NOTES = "Notes"
ORDER = "Order"
GROUP = "Group"
VERDICT = "Verdict"
LEFT_OUT = "Kept as written"
OTHER_LIMIT = "Other limit"
SWITCHES = "Switches"
FIXED_GEAR = "Fixed gear"
AS_LISTED = "as listed"
FORCE = "Force"

SIZE = "Size"
PRICE = "Price"
STATS = "Stats"
NOTE = "Note"
TAG = "Tag"
HOUSE_RULES = "House rules"
CARRIED = "Carried"
CHOICES = "Choices"
WITH = "With"
NUMBER = "Number"
TEXT = "Text"
NONE = "none"
OF_ANY_ENTRY = (SIZE, NOTE, TEXT, TAG)

DATA = "Data"
"""The last line of a tournament list's header."""
IN_TOURNAMENTS = {NAME: "ARMY NAME", FACTION: "FACTION KEYWORD", TOTAL: "TOTAL ARMY POINTS"} | {
    label: label.upper()
    for label in (GAME, LIMIT, OTHER_LIMIT, LEEWAY, ALLIES, COSTS, BY_THE_BOOK, SWITCHES, FIXED_GEAR, LEFT_OUT, NOTES)
}
"""What that header calls the lines that are read back. Its other lines only sum up the entries."""
STATS_AND_RULES = "Stats and rules"
"""The heading below which a list only describes its units."""

_LONGEST_REASON = 200


def qualified(unit_name: str, faction_name: str) -> str:
    return f"{unit_name} ({faction_name})" if faction_name not in ("", unit_name) else unit_name


def verdict_text(verdict: Verdict) -> str:
    """The verdict and its first reason, for an army that is not plainly legal. Otherwise it is empty."""
    if verdict.value == "legal":
        return ""
    first, *others = verdict.reasons
    more = plural(len(others), " There is one more reason.", " There are {n} more reasons.") if others else ""
    return f"{verdict.title}. {shorten(first, _LONGEST_REASON, placeholder='…')}{more}"


def house_rules_text(card: Card) -> str:
    """The value of an entry's `House rules:` line."""
    changes = []
    for change in card.house_rules:
        book = f" (book: {change.book})" if change.book else ""
        changes.append(f"{change.label} {change.value}{book}")
    return "; ".join(changes)
