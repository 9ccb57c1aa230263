import base64
import io
import re
from dataclasses import replace

import pytest
from PIL import Image

from builder.exports.web_page import web_page
from builder.model.card import Pick
from builder.workflows.cards.unit_photos import UnitPhotos
from builder.workflows.sharing.exporting import export_text, left_out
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


def test_the_page_has_the_armys_theme_and_holds_its_fonts_itself():
    usual, parchment = (
        export_text(army_of("starcraft", "terran/marine", theme=name), "html") for name in ("", "parchment")
    )
    assert ("--paper: #ffffff" in usual, "@font-face" in usual) == (True, False)
    assert "--paper: #f7ecd2" in parchment
    assert set(re.findall(r"url\(([^;)]*)", parchment)) == {"data:font/ttf", "data:image/jpeg"}


def test_a_missing_theme_is_told_and_the_page_is_still_made():
    army = army_of("starcraft", "terran/marine", theme="Club")
    assert "Marine" in export_text(army, "html")
    assert "'Club' is not on this computer" in left_out(army, "html", None)[0]


def test_the_page_has_the_units_photos_and_the_tags_in_its_list():
    army, jpeg = army_of("starcraft", "terran/marine", "terran/marine"), io.BytesIO()
    Image.new("RGB", (40, 30), "red").save(jpeg, "JPEG")
    UnitPhotos("starcraft").set("terran/marine", photo := base64.b64encode(jpeg.getvalue()).decode())
    page = export_text(army, "html")
    assert photo in page
    assert re.findall(r'"tag">(\w+)', page.partition("</nav>")[0]) == ["M1", "M2"]
    assert "stay on this computer" in left_out(army, "sortie", None)[0]
