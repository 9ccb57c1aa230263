"""An army's web page, with the theme and the units' photos that the player keeps for it."""

from dataclasses import replace

from builder.exports.lists.writer import without_switches
from builder.exports.web_page import web_page
from builder.model.army import Army
from builder.workflows.cards.unit_photos import UnitPhotos


def army_page(army: Army) -> str:
    army = without_switches(army)
    return web_page(replace(army, cards=tuple(map(UnitPhotos(army.game_id).on, army.cards))))
