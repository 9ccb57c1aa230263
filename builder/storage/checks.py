"""What a record's types cannot say: checks on values that any engine's files may hold."""

from builder.model.card import Card
from builder.model.colours import COLOUR
from builder.model.models import Model
from builder.model.values import MOST_ENTRIES
from builder.storage.records import RecordError, within


def check_card(card: Card, *steps: str | int) -> None:
    check_colour(card.banner.colour, *steps, "banner", "colour")
    for index, model in enumerate(card.models):
        with within(*steps, "models", index):
            _check_model(model)
    check_count(card.size or None, MOST_ENTRIES, *steps, "models")
    if card.track:
        check_count(card.track.total, 10**9, *steps, "track", "total")
        check_count(card.track.step, 10**9, *steps, "track", "step")
        if sum(kind.total_wounds for kind in card.tracked_models) not in (0, card.track.total):
            raise RecordError("must be the sum over its models", *steps, "track", "total")


def _check_model(model: Model) -> None:
    check_count(model.count, MOST_ENTRIES, "count")
    check_count(model.wounds or None, 10**9, "wounds")
    for index, weapon in enumerate(model.weapons):
        check_count(weapon.count, 10**18, "weapons", index, "count")
    if len(model.base) > 2 or not all(0 < side < 1000 for side in model.base):
        raise RecordError("expected a diameter, or a width and a depth, in millimetres", "base")


def check_count(count: int | None, most: int, *steps: str | int) -> None:
    if count is not None and not 1 <= count <= most:
        raise RecordError(f"must be from 1 to {most:,}", *steps)


def check_colour(colour: str, *steps: str | int) -> None:
    if not COLOUR.fullmatch(colour):
        raise RecordError("expected a colour such as #2b5fa8", *steps)
