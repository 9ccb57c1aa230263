"""The ids of an army from another builder, by which it can stand beside those of installed games."""

from builder.model.card import Banner
from builder.model.values import match_key


def imported_game_id(game_name: str) -> str:
    """An id made from the name. No installed game has a slash in its id."""
    return f"imported/{match_key(game_name)}"


def imported_unit_id(banner: Banner, unit_name: str) -> str:
    return f"{match_key(banner.name)}/{match_key(unit_name)}"
