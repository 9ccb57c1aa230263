"""What a record's types cannot say: checks on values that any engine's files may hold."""

from builder.model.card import Card
from builder.model.colours import COLOUR
from builder.model.values import MOST_ENTRIES
from builder.storage.records import RecordError


def check_card(card: Card, *steps: str | int) -> None:
    check_colour(card.banner.colour, *steps, "banner", "colour")
    check_count(card.size, MOST_ENTRIES, *steps, "size")
    if card.track:
        check_count(card.track.total, 10**9, *steps, "track", "total")
        check_count(card.track.step, 10**9, *steps, "track", "step")
        for index, kind in enumerate(card.track.models):
            check_count(kind.count, MOST_ENTRIES, *steps, "track", "models", index, "count")
            check_count(kind.each, 10**9, *steps, "track", "models", index, "each")
        if card.track.models and sum(kind.total for kind in card.track.models) != card.track.total:
            raise RecordError("must be the sum over its models", *steps, "track", "total")


def check_count(count: int | None, most: int, *steps: str | int) -> None:
    if count is not None and not 1 <= count <= most:
        raise RecordError(f"must be from 1 to {most:,}", *steps)


def check_colour(colour: str, *steps: str | int) -> None:
    if not COLOUR.fullmatch(colour):
        raise RecordError("expected a colour such as #2b5fa8", *steps)
