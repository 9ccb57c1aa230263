"""An army's web page, with the theme and the units' photos that the player keeps for it."""

from dataclasses import replace

from builder.exports.lists.writer import without_switches
from builder.exports.web_page import web_page
from builder.model.army import Army
from builder.model.errors import SortieError
from builder.printing.themes.theme import Theme
from builder.workflows.cards.themes import theme_for
from builder.workflows.cards.unit_photos import UnitPhotos


def army_page(army: Army) -> str:
    return web_page(*_dressed(army, []))


def missing_from_page(army: Army) -> list[str]:
    """A sentence for the theme, and for each photo, that cannot be read."""
    warnings: list[str] = []
    _dressed(army, warnings)
    return warnings


def _dressed(army: Army, warnings: list[str]) -> tuple[Army, Theme | None]:
    cards = tuple(map(UnitPhotos(army.game_id, warnings).on, without_switches(army).cards))
    try:
        theme = theme_for(army, "", warnings)
    except SortieError as error:
        warnings.append(f"The page has the usual look, as its theme cannot be read: {error}")
        theme = None
    return replace(army, cards=cards), theme
