from dataclasses import replace

import pytest

from builder.exports.web_page import web_page
from builder.model.card import Pick
from tests.armies import army_of


@pytest.mark.parametrize(
    ("picks", "shown"),
    [
        ([Pick("armour", "Armour", "Armoured coat")], "Armoured coat"),
        ([Pick("armour", "Armour", "Armour of Ages")], "of Ages"),
        ([Pick("armour", "Armour", "Armour"), Pick("armour", "Armour", "Shield")], "Armour, Shield"),
        ([Pick("armour", "Armour", "Armour")], ""),
        ([Pick("armour", "Armour", "Armour", cost=None, source="typed")], "(price unknown)"),
    ],
)
def test_the_slots_name_is_taken_off_an_option_only_as_whole_words(picks, shown):
    army = army_of("starcraft", "terran/marine")
    page = web_page(replace(army, cards=(replace(army.cards[0], picks=tuple(picks)),)))
    assert f"<p><b>Armour</b> {shown}</p>" in page
