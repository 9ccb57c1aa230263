from dataclasses import replace
from pathlib import Path

import pytest
from PIL import Image
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QAbstractButton, QComboBox, QLineEdit, QSpinBox, QTabWidget

from builder.printing.templates import SHIPPED
from builder.workflows.cards.themes import save_theme, themes
from tests.armies import shipped
from tests.gui.driver import choose, click, click_row, find, pick_file, press_button, type_into
from tests.pdfs import read_pdf

SAMPLES = Path(__file__).parents[2] / "samples"


def fonts_in(pdf):
    return {char["fontname"].partition("+")[2] for char in read_pdf(pdf)[0].chars}


def start_from(dialog, name):
    gallery = find(dialog, "Themes")
    click_row(gallery, next(row for row in range(gallery.count()) if gallery.item(row).text() == name))


def press(dialog, name):
    click(find(dialog, name, QAbstractButton))


def in_the_designer(app, work):
    def closing(dialog):
        try:
            work(dialog)
        except BaseException:
            dialog.reject = dialog.accept  # or the driver would wait for an answer about the changes
            raise

    app.answering(lambda: app.menu("Design the cards"), closing)


@pytest.fixture
def design(app, show):
    show("starcraft", "terran/marine", "terran/firebat")
    app.select("M1")
    return lambda work: in_the_designer(app, work)


def test_a_theme_that_is_kept_for_an_army_is_saved_with_it_and_can_be_undone(app, design, show, tmp_path):
    def work(dialog):
        start_from(dialog, "Parchment")
        assert "VollkornCaps-Bold" in fonts_in(dialog.preview.pdf)
        press(dialog, "Keep")

    design(work)
    assert "VollkornCaps-Bold" in fonts_in(app.view.preview.pdf)
    assert themes().own == {}
    app.save_as(tmp_path / "a.sortie")
    assert '"theme": "parchment"' in (tmp_path / "a.sortie").read_text("utf-8")
    app.press("Ctrl+Z")
    assert "VollkornCaps-Bold" not in fonts_in(app.view.preview.pdf)


def test_a_changed_theme_is_kept_for_a_game_and_for_no_other(app, design, show):
    def set_colour(picker):
        picker.setCurrentColor(QColor("#ffe000"))
        picker.accept()

    def work(dialog):
        choose(find(dialog, "Text font", QComboBox), "Clear Sans")
        app.answering(lambda: press(dialog, "Header colour"), set_colour)
        type_into(find(dialog, "Name of your theme", QLineEdit), "Club: 50%")
        choose(find(dialog, "Keep it for", QComboBox), "All of Starcraft")
        press(dialog, "Keep")

    design(work)
    show("starcraft", "zerg/drone")
    app.select("D1")
    page = read_pdf(app.view.preview.pdf)[0]
    assert page.rects[0]["non_stroking_color"] == pytest.approx((1, 0.878, 0), abs=0.01)
    assert max(page.chars[0]["non_stroking_color"]) < 0.2, "the name turns dark on a light header"
    assert {"ClearSans", "ClearSans-Bold"} <= fonts_in(app.view.preview.pdf)
    show("starmarines", next(iter(shipped("starmarines").units)))
    app.select(app.army.cards[0].tag)
    assert "ClearSans-Bold" not in fonts_in(app.view.preview.pdf)


def test_blocks_are_moved_hidden_and_resized_on_the_live_card(app, design):
    def work(dialog):
        def text():
            return read_pdf(dialog.preview.pdf)[0].text

        def largest():
            return max(char["size"] for char in read_pdf(dialog.preview.pdf)[0].chars if char["text"] == "+")

        dialog.findChild(QTabWidget).setCurrentIndex(1)
        assert text().index("Special Abilities") < text().index("Weapon and Range")
        for _ in range(2):
            press(dialog, "Move Weapons up")
        assert text().index("Special Abilities") > text().index("Weapon and Range")
        press(dialog, "Abilities")
        assert "Special Abilities" not in text()
        press(dialog, "Undo")
        assert "Special Abilities" in text()
        before = largest()
        find(dialog, "Size of Stats", QSpinBox).setValue(80)
        assert largest() == pytest.approx(before * 0.8, abs=0.1)
        app.answering(lambda: press(dialog, "Cancel"), press_button("Discard"))

    design(work)
    assert (themes().own, app.army.roster.theme) == ({}, "")


def test_a_design_with_no_room_for_text_says_so_and_cannot_be_kept(design):
    def work(dialog):
        dialog.findChild(QTabWidget).setCurrentIndex(1)
        find(dialog, "Margin", QSpinBox).setValue(70)
        assert "leaves no room for text" in dialog.preview.accessibleDescription()
        assert not find(dialog, "Keep", QAbstractButton).isEnabled()
        press(dialog, "Undo")
        press(dialog, "Keep")

    design(work)


def test_own_fonts_and_pictures_travel_in_the_one_file_and_bad_ones_are_refused(app, design, tmp_path):
    (tmp_path / "bad.ttf").write_text("words")
    (tmp_path / "mine.ttf").write_bytes((SHIPPED / "fonts/VollkornCaps-Bold.ttf").read_bytes())
    Image.new("RGBA", (80, 40), (200, 0, 0, 128)).save(tmp_path / "logo.png")
    Image.new("RGB", (300, 200), "green").save(tmp_path / "field.jpg")

    def work(dialog):
        def from_file(name, file, *answers):
            box = find(dialog, name, QComboBox)
            return app.answering(lambda: choose(box, "From a file"), pick_file(tmp_path / file), *answers)[-1]

        def in_menu(text, file):
            actions = find(dialog, "Theme file", QAbstractButton).menu().actions()
            app.answering(next(each for each in actions if each.text().startswith(text)).trigger, pick_file(file))

        assert "bad.ttf: is not a whole TrueType font" in from_file("Name font", "bad.ttf", press_button("OK"))
        assert "bad.ttf: is not a whole JPEG" in from_file("Logo", "bad.ttf", press_button("OK"))
        assert not dialog.pending.modified
        for name, file in (("Name font", "mine.ttf"), ("Logo", "logo.png"), ("Background", "field.jpg")):
            from_file(name, file)
            (tmp_path / file).unlink()
        designed = dialog.preview.pdf
        in_menu("Save as a file", tmp_path / "gift.yaml")
        in_menu("Add a theme", tmp_path / "gift.yaml")
        assert (dialog.pending.name, dialog.preview.pdf) == ("My Classic", designed)
        press(dialog, "Keep")

    design(work)
    assert sorted(image["srcsize"] for image in read_pdf(app.view.preview.pdf)[0].images) == [(80, 40), (300, 200)]
    assert any(name.startswith("Own") for name in fonts_in(app.view.preview.pdf))


def test_the_changes_to_a_theme_go_with_it_when_it_is_deleted(app, design):
    save_theme(replace(themes().named("clean"), name="Mine"))

    def work(dialog):
        start_from(dialog, "Mine")
        choose(find(dialog, "Text font", QComboBox), "Roboto")
        assert dialog.pending.modified
        delete = find(dialog, "Theme file", QAbstractButton).menu().actions()[-1]
        app.answering(delete.trigger, press_button("Delete"))
        app.answering(lambda: press(dialog, "Cancel"))  # with no question about changes

    design(work)
    assert themes().own == {}


def test_an_army_from_another_builder_keeps_a_theme_too(app):
    app.open(SAMPLES / "markup.ros")

    def work(dialog):
        start_from(dialog, "Clean")
        press(dialog, "Keep")

    app.answering(lambda: app.menu("Design the cards"), work)
    app.select(app.army.cards[0].tag)
    assert "ClearSans-Bold" in fonts_in(app.view.preview.pdf)


def test_a_card_plan_is_tried_on_the_card_passed_on_and_kept_for_the_game(app, tmp_path):
    def names(pdf):
        return [page.text.split()[0] for page in read_pdf(pdf)]

    def work(dialog):
        find(dialog, "Design", QTabWidget).setCurrentIndex(2)
        spells = find(dialog, "Place of Spell", QComboBox)
        assert (spells.currentText(), "Mist" in names(dialog.preview.pdf)) == ("Automatic (table)", False)
        choose(spells, "Own card")
        assert "Mist" in names(dialog.preview.pdf)
        app.answering(lambda: press(dialog, "Save as a file"), pick_file(tmp_path / "marsh.sortie-cards"))
        press(dialog, "Undo")
        assert (spells.currentText(), "Mist" in names(dialog.preview.pdf)) == ("Automatic (table)", False)
        app.answering(lambda: press(dialog, "Use a file"), pick_file(tmp_path / "marsh.sortie-cards"))
        choose(find(dialog, "Stat that counts wounds", QComboBox), "Grit")
        press(dialog, "Keep")

    app.open(SAMPLES / "datasheets.ros")
    app.select("R1")
    in_the_designer(app, work)
    live = app.view.preview.pdf
    assert ("Mist" in names(live), "3 2 1 Grit" in read_pdf(live)[0].text) == (True, True)
