"""A whole Sortie folder, as each release left it on a memory stick, is copied to this computer."""

import shutil
from pathlib import Path

import pytest

from builder.printing.themes.files import Themes
from builder.workflows import collection, settings
from builder.workflows.cards.unit_photos import UnitPhotos
from builder.workflows.table import battles
from tests.gui.my_armies.steps import rows
from tests.pdfs import cards_in

RELEASED = Path(__file__).parents[2] / "released"


@pytest.fixture(params=["1.0.0", "1.1.0"])
def release(request, home):
    shutil.copytree(RELEASED / f"folder-{request.param}", home)
    return request.param


def row_of(app, title):
    [row] = [row for row in rows(app) if row.startswith(title)]
    return row


def test_its_armies_and_unsaved_work_are_in_the_window(release, start_sortie, home):
    app = start_sortie()
    assert "45 / 50 points, Legal" in row_of(app, "Spring Chorus")
    assert [row for row in rows(app) if "Missing" in row] == []
    app.click("Restore")
    assert (app.army.notes, app.army.cards[-1].name) == ("Try a second toad.", "Old Wart")
    assert app.window.document.file.path == home / "armies" / "Spring Chorus.sortie"


def test_its_games_house_rules_templates_and_settings_hold(release, sortie, home, tmp_path):
    assert {"Pond", "Skirmish"} <= {game["name"] for game in sortie("games", "--json").json}
    raiders = home / "armies" / "Raiders.sortie"
    checked = sortie("check", raiders, "--json").json
    assert (checked["totals"], checked["book_totals"]) == ({"points": 93}, {"points": 91})
    assert sortie("print", raiders, "--template", "mine", "-o", tmp_path / "out.pdf").status == 0
    assert "Hurts: 10 a blow" in cards_in(tmp_path / "out.pdf")[0].text
    assert collection.owned("pond") == {"shallows/newt": 1, "shallows/toad": 1}
    assert settings.recall("scheme", str, "") == "dark"
    assert [army.title for army in battles.Slot().load().armies] == ["Spring Chorus", "Visitors"]


@pytest.mark.parametrize("release", ["1.1.0"], indirect=True)
def test_its_records_data_themes_and_photos_hold(release, start_sortie, sortie, home):
    assert "1 win" in row_of(start_sortie(), "Spring Chorus")
    assert sortie("check", home / "armies" / "Fen.sortie", "--json").json["differences"] == []
    assert "Club" in Themes(home / "templates" / "themes").names()
    assert UnitPhotos("starcraft").of("terran/marine")
