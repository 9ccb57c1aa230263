import base64
import io
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from builder.model.errors import SortieError
from builder.printing.layout.photos import placed
from builder.storage.photos import Framing, framing_of, photo_jpeg, with_framing
from builder.workflows.cards import themes
from builder.workflows.cards.photo_folders import UnitType, match_folder
from builder.workflows.cards.unit_photos import UnitPhotos
from tests.armies import army_of
from tests.pdfs import read_pdf
from tests.photos import noise
from tests.printing.faces import cards_pdf

pytestmark = pytest.mark.usefixtures("home")


def test_the_narrowest_choice_of_theme_counts_and_a_missing_one_is_named():
    terrans, orks = army_of("starcraft", "terran/marine"), army_of("sci-fight", "ork/squad")
    themes.keep(terrans, "all", "night")
    themes.keep(terrans, "game", "clean")
    own, lost = (replace(terrans, roster=replace(terrans.roster, theme=name)) for name in ("parchment", "../x.yaml"))
    warnings = []
    names = [themes.theme_for(army, "", warnings).name for army in (orks, terrans, own, lost)]
    assert names == ["Night", "Clean", "Parchment", "Clean"]
    assert warnings == ["The theme '../x.yaml' is not on this computer, so Terran army is printed in another."]
    assert themes.theme_for(own, "Large print", []).name == "Large print"


def test_a_theme_that_is_passed_on_replaces_no_other(tmp_path):
    names = []
    for text in ("name: Club\nmargin: 10", "name: club\nmargin: 11", "name: Club\nmargin: 10", "name: Classic"):
        (tmp_path / "gift.yaml").write_text(text)
        names.append(themes.add_theme(tmp_path / "gift.yaml"))
    assert names == ["Club", "club 2", "Club", "Classic 2"]
    with pytest.raises(SortieError, match="another name"):
        themes.save_theme(themes.themes().named("night"))


def test_a_damaged_unit_photo_is_left_off_with_a_warning(home):
    UnitPhotos("starcraft").set("terran/marine", noise(1, 20))
    army = army_of("starcraft", "terran/marine", "terran/marine")
    assert len(read_pdf(cards_pdf(army).data)[0].images) == 2
    next(home.glob("photos/*/*.json")).write_text("{")
    pdf = cards_pdf(army)
    assert (read_pdf(pdf.data)[0].images, len(pdf.warnings)) == ([], 1)


def test_pictures_find_their_units_by_name_and_faction(tmp_path):
    names = (("Gunner", "Terran"), ("Gunner", "Norx"), ("Scout", "Norx"), ("Scout", "Saurs"), ("Mk 2", "Saurs"))
    units = [UnitType(f"{faction}/{name}", name, faction) for name, faction in names]
    (tmp_path / "Norx").mkdir()
    for name in (
        "gunners (2).png",
        "GUNNER.jpg",
        "Norx/gunner.jpg",
        "scout.jpg",
        "saurs-scout.png",
        "mk2.jpg",
        "a.txt",
    ):
        (tmp_path / name).touch()
    matches = match_folder(tmp_path, units, army_of("starcraft", "terran/marine"))
    assert {unit.id: path.relative_to(tmp_path).as_posix() for unit, path in matches.files.items()} == {
        "Terran/Gunner": "GUNNER.jpg",
        "Norx/Gunner": "Norx/gunner.jpg",
        "Saurs/Scout": "saurs-scout.png",
        "Saurs/Mk 2": "mk2.jpg",
    }
    assert (matches.unmatched, matches.ambiguous) == ([], [tmp_path / "scout.jpg"])


@given(st.floats(0.3, 1.1), st.floats(15, 160))
def test_a_portrait_shows_from_its_top_to_below_its_middle(aspect, height):
    place = placed(aspect, 180, height, None)
    assert place.y == pytest.approx(0, abs=0.01)
    assert height / place.height > 0.59


def test_framing_changes_no_pixel_and_can_be_taken_off():
    photo = noise(1, 20)
    framed = with_framing(with_framing(photo, Framing(0, 0, 1)), Framing(0.25, 1, 4.5))
    assert (framing_of(photo), framing_of(framed), with_framing(framed, None)) == (None, (0.25, 1, 4.5), photo)
    before, after = (Image.open(io.BytesIO(photo_jpeg(each, "")[0])).tobytes() for each in (photo, framed))
    assert before == after
    assert base64.b64decode(framed).count(b"framing") == 1


def test_a_subfolder_that_cannot_be_read_does_not_hide_the_pictures_beside_it(tmp_path, monkeypatch):
    (tmp_path / "System Volume Information").mkdir()
    (tmp_path / "scout.jpg").touch()
    listing = Path.iterdir

    def forbidding(folder):
        if folder != tmp_path:
            raise PermissionError(13, "Permission denied")
        return listing(folder)

    army, scout = army_of("starcraft", "terran/marine"), UnitType("scout", "Scout", "Terran")
    monkeypatch.setattr(Path, "iterdir", forbidding)
    assert match_folder(tmp_path, [scout], army).files == {scout: tmp_path / "scout.jpg"}
