"""The fixed words of a list. They are its syntax: lists that players have kept are read by them."""

from builder.model.card import Card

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

SIZE = "Size"
PRICE = "Price"
STATS = "Stats"
NOTE = "Note"
TAG = "Tag"
HOUSE_RULES = "House rules"
CARRIED = "Carried"
CHOICES = "Choices"


def house_rules_text(card: Card) -> str:
    """The value of an entry's `House rules:` line."""
    changes = []
    for change in card.house_rules:
        book = f" (book: {change.book})" if change.book else ""
        changes.append(f"{change.label} {change.value}{book}")
    return "; ".join(changes)
