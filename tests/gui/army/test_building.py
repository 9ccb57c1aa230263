"""The main job, through real clicks and keys."""

import pytest
from PIL import Image
from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QHeaderView,
    QLabel,
    QLineEdit,
    QPlainTextEdit,
)

from tests.gui.driver import LEFT, choose, click, click_row, drop_on, find, pick_file, press_button, type_into
from tests.pdfs import cards_in, read_pdf


def tags(app):
    return " ".join(card.tag for card in app.army.cards)


def catalogue_names(app):
    return [item.name for item in app.view.catalogue.model.rows if not isinstance(item, str)]


def catalogue_row(app, name):
    return next(row for row, item in enumerate(app.view.catalogue.model.rows) if getattr(item, "name", "") == name)


def previewed(app):
    return read_pdf(app.view.preview.pdf)[0].text


def save_reopen_and_print(app, start_sortie, folder):
    """In a second window, so that only the file carries the army over."""
    built = app.army
    assert (built.total, built.problems, app.view.header.left.text()) == (100, (), "On the limit")
    app.save_as(folder / "army")
    assert not app.window.isWindowModified()
    app.window.close()
    again = start_sortie()
    click_row(again.find("My armies"), 0, double=True)
    assert again.army == built

    def save_pdf(dialog):
        again.qtbot.waitUntil(lambda: dialog.pdf is not None, timeout=30_000)
        again.answering(lambda: click(find(dialog, "Save PDF")), pick_file(folder / "army.pdf"))

    again.answering(lambda: again.press("Ctrl+P"), save_pdf)
    assert again.window.statusBar().currentMessage().endswith(f"pages to {folder / 'army.pdf'}.")
    return cards_in(folder / "army.pdf")


def test_a_starcraft_army(app, start_sortie, tmp_path):
    app.new_army("Starcraft", "Terran")
    type_into(app.find("Army name"), "Raynor's Raiders")
    click_row(app.view.catalogue.table, catalogue_row(app, "Marine"), double=True)
    app.press("Ctrl+D")
    app.add("marine", "marine c")
    app.press("F2")
    QTest.keyClicks(QApplication.focusWidget(), "Jim")
    assert (app.view.header.total.text(), app.view.header.left.text()) == ("82 / 100 points", "18 left")
    app.press("Ctrl+F")
    app.press("Escape")
    click_row(app.view.catalogue.table, catalogue_row(app, "Firebat"))
    app.click("Add")
    cards = save_reopen_and_print(app, start_sortie, tmp_path)
    assert [" ".join(card.under(label) for label in ("CST", "ATK", "DEF", "DMG", "HP")) for card in cards] == [
        *["20 +8 15 10 40"] * 3,
        *("22 +9 16 20 60", "18 +7 14 10 30"),
    ]
    assert cards[3].text.startswith("Jim Marine Commander")


def test_a_starmarines_army(app, start_sortie, tmp_path):
    app.new_army("StarMarines", "StarMarines")
    app.add("trooper")
    app.click("Medium weapon")
    assert app.view.header.total.text() == "at least 20 / 100 points"
    type_into(app.find("Medium weapon name"), "Laser")
    type_into(app.find("Medium weapon price"), "3,5")
    type_into(app.find("Medium weapon stats"), "(6) 3-3")
    app.press("Ctrl+D")
    app.add("parm", "gunner", "hero")
    type_into(app.find("Price"), "5")
    type_into(app.find("Move"), "3")
    cards = save_reopen_and_print(app, start_sortie, tmp_path)
    assert [(card.under("Move"), card.under("Armor")) for card in cards] == [
        ("2", "3"),
        ("2", "3"),
        ("1", "4"),
        ("1", "2"),
        ("3", "?"),
    ]
    assert "Medium weapon: Laser (6) 3-3 (+3.5)" in cards[1].text


def test_a_sci_fight_army(app, start_sortie, tmp_path):
    app.new_army("Sci-Fight", "Space Marine")
    app.add("space")
    assert "not rolled" in app.problems()[0]
    app.click("Roll Quality")
    (quality,) = (pick for pick in app.army.cards[0].picks if pick.source == "rolled")
    assert quality.name in previewed(app)
    choose(app.find("Quality"), "Rolled 6")
    for _ in range(2):
        choose(app.find("Add to Support weapons"), "Heavy Bolter")
    choose(app.find("Hand-to-hand weapon"), "Sword")
    type_into(app.find("How many"), "3")
    app.press("Return")
    app.click("Change all that are alike")
    app.click("Company commander")
    app.click("Fragmentation")
    cards = save_reopen_and_print(app, start_sortie, tmp_path)
    assert [(card.under("Marks"), card.under("Martial")) for card in cards] == [("-2", "+3")] * 3
    assert '2× Heavy Bolter 1D6 72 36 3 Auto hit 6 5 4 3 3"' in cards[0].text
    assert ["Company commander" in card.text for card in cards] == [False, False, True]


def test_typed_prices_are_offered_again(app, start_sortie):
    app.new_army("StarMarines", "The Norx")
    app.add("lineman")
    app.click("Medium weapon")
    type_into(app.find("Medium weapon name"), "Bang gun")
    type_into(app.find("Medium weapon price"), "7")
    app.add("healer")
    type_into(app.find("Price"), "11")
    app.press("Ctrl+F")
    later = start_sortie()
    later.new_army("StarMarines", "The Ghouls")
    later.add("hunter")
    later.click("Medium weapon")
    later.add("healer")
    choose(later.find("Used before"), "Healer (11)")
    assert (later.army.total_text, later.army.cards[0].picks[0].name) == ("38 / 100 points", "Bang gun")


def test_the_catalogue_sorts_dims_and_previews(app):
    app.new_army("Starcraft", "Zerg")
    table = app.view.catalogue.table
    header = table.horizontalHeader()
    QTest.mouseClick(header.viewport(), LEFT, pos=QPointF(header.sectionPosition(5) + 12, 8).toPoint())
    assert catalogue_names(app) == ["Drone", "Zergling", "Hydralisk", "Mutalisk", "Queen", "Ultralisk"]
    app.add("queen")
    app.press("Escape")
    dimmed = [table.model().index(row, 0).data(Qt.ItemDataRole.FontRole).italic() for row in range(6)]
    assert dimmed == [False, False, False, False, True, False]
    click_row(table, 5)
    assert "Ultralisk" in previewed(app)
    for unfolded in (False, True):
        shown = [each.text() for each in app.view.findChildren(QLabel) if each.isVisible()]
        assert any("reconstruction" in text for text in shown) == unfolded
        app.click("Our rulings")


def test_dragging_adds_and_reorders(app):
    def drag(source, row, to_row):
        roster, data = app.view.roster.list, source.model().mimeData([source.model().index(row, 0)])
        drop_on(roster.viewport(), data, roster.visualRect(roster.model().index(to_row, 0)).topLeft())

    app.new_army("Starcraft", "Terran")
    app.add("marine", "firebat")
    app.press("Escape")
    drag(app.view.catalogue.table, catalogue_row(app, "Ghost"), 1)
    assert tags(app) == "M1 G1 F1"
    drag(app.view.roster.list, 2, 0)
    assert tags(app) == "F1 M1 G1"


def test_keys_rearrange_and_everything_can_be_undone(app):
    app.new_army("Starcraft", "Terran")
    app.add("marine", "ghost")
    app.press("Ctrl+L")
    app.press("Alt+Up")
    assert tags(app) == "G1 M1"
    app.press("Delete")
    assert (tags(app), app.view.roster.list.selected_tags()) == ("M1", ["M1"])
    type_into(app.find("Name"), "Rex <b>& co")
    assert "Rex <b>& co" in previewed(app)
    app.press("Ctrl+Z")
    assert (app.find("Name").text(), tags(app)) == ("", "M1")
    for _ in range(4):
        app.press("Ctrl+Z")
    assert (tags(app), app.window.isWindowModified()) == ("", False)
    for _ in range(5):
        app.press("Ctrl+Y")
    assert [card.name for card in app.army.cards] == ["Rex <b>& co"]


def test_a_problem_selects_its_entry_and_settings_settle_it(app):
    app.new_army("Starcraft", "Terran")
    choose(app.find("Faction shown"), "All")
    app.add("zealot", "marine")
    type_into(app.find("Limit").lineEdit(), "40")
    assert (len(app.problems()), app.view.header.left.text()) == (2, "1 over")
    click_row(app.view.roster.problems, 1)
    assert app.view.roster.list.selected_tags() == ["Z1"]

    def agree(dialog):
        click(find(dialog, "Allies"))
        type_into(find(dialog, "Leeway"), "1")
        click(find(dialog, "OK"))

    app.answering(lambda: app.click("Army settings"), agree)
    assert app.army.legal
    assert "Starcraft · Protoss 21 · Terran 20" in [each.text() for each in app.view.header.findChildren(QLabel)]


def test_a_photo_is_kept_upright_and_small_and_a_bad_one_is_refused(app, tmp_path):
    sideways = Image.Exif()
    sideways[0x0112] = 6
    Image.new("RGB", (3000, 2000), "red").save(tmp_path / "mini.jpg", exif=sideways)
    (tmp_path / "not.png").write_text("words")
    app.new_army("Starcraft", "Terran")
    app.add("marine")
    _, said = app.answering(lambda: app.click("Add a photo"), pick_file(tmp_path / "not.png"), press_button("OK"))
    assert "not.png: is not a whole JPEG" in said
    app.answering(lambda: app.click("Add a photo"), pick_file(tmp_path / "mini.jpg"))
    app.save_as(tmp_path / "army.sortie")
    (tmp_path / "mini.jpg").unlink()
    app.press("Ctrl+W")
    app.open(tmp_path / "army.sortie")
    assert [image["srcsize"] for image in read_pdf(app.view.preview.pdf)[0].images] == [(600, 900)]


@pytest.mark.parametrize(
    ("game", "faction", "unit"), [("StarMarines", "The N'Kakk Robots", "smg"), ("Sci-Fight", "Ork", "ork")]
)
def test_every_control_has_a_name_and_the_window_fits_a_small_screen(app, game, faction, unit):
    app.new_army(game, faction)
    app.add(unit)
    kinds = (QAbstractButton, QAbstractItemView, QAbstractSpinBox, QComboBox, QLineEdit, QPlainTextEdit)
    controls = [each for kind in kinds for each in app.window.findChildren(kind) if each.isVisible()]
    own = [each for each in controls if not isinstance(each, QHeaderView) and not isinstance(each.parent(), kinds)]
    assert len(own) > 20
    assert [each for each in own if not each.accessibleName()] == []
    least = app.window.minimumSizeHint()
    assert (least.width() <= 1280, least.height() <= 660) == (True, True)


def test_the_item_models_keep_qt_s_rules(app, qtmodeltester):
    app.new_army("StarMarines", "The Saurs")
    app.add("deino", "styro")
    app.press("Escape")
    for view in (app.view.catalogue.table, app.view.roster.list):
        qtmodeltester.check(view.model())
        assert view.model().rowCount() > 1
