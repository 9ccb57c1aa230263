from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QLineEdit, QPlainTextEdit, QWidget

from builder.engines.native.house_rules.amendments import Amendment, HouseRules, Place
from builder.engines.native.reading.game_files import read_game
from builder.gui.kit.widgets import TYPING_PAUSE_MS
from builder.workflows.games.folders import house_rules_path
from builder.workflows.games.library import Library
from builder.workflows.games.native_games import native_games
from tests.gui.driver import choose, press_button, texts, type_into
from tests.gui.steps import front_dialog, labels, open_editor, pdf_text, printed
from tests.house import MARINE, store, write_game


@pytest.fixture
def marines(app, tmp_path):
    """A saved army of five Marines, at 100 / 100, still open."""
    app.new_army("Starcraft", "Terran")
    app.add(*["Marine"] * 5)
    app.save_as(path := tmp_path / "marines.sortie")
    return path


def fill(editor, name, text):
    type_into(editor.find(name, QLineEdit), text)


def show_tab(editor, name):
    tabs = editor.window.kinds
    index = [tabs.tabText(index) for index in range(tabs.count())].index(name)
    QTest.mouseClick(tabs, Qt.MouseButton.LeftButton, pos=tabs.tabRect(index).center())
    QApplication.processEvents()


def link(editor, title, typed):
    editor.click(f"Add to {title}")
    picker = front_dialog(editor)
    QTest.keyClicks(picker.find("Search"), typed)
    picker.press("Return")


def card(editor):
    return pdf_text(editor.window.side.preview.pdf)


def test_repricing_marine_puts_a_saved_army_over_its_limit_with_a_notice(app, marines, start_sortie, tmp_path):
    saved = marines.read_bytes()
    editor = open_editor(app, "marine")
    fill(editor, "Cost", "21")
    assert "Book: 20" in labels(editor)
    assert "CST 21 (book: 20)" in card(editor)
    editor.press("Ctrl+S")

    later = start_sortie()
    later.open(marines)
    for window in (app, later):
        assert (window.army.total_text, window.army.legal) == ("105 / 100 points", False)
        assert "Marine 20 → 21" in labels(window)
    assert marines.read_bytes() == saved
    assert printed(later, tmp_path / "cards.pdf").count("CST 21 (book: 20)") >= 5


def test_entries_of_a_removed_unit_are_flagged_and_still_print_after_two_more_saves(app, marines, tmp_path):
    app.press("Ctrl+W")
    editor = open_editor(app)
    choose(editor.find("Game"), "Starcraft")
    editor.add("marine")
    editor.click("Hide")
    editor.click("Save")
    for name in ("Second", "Third"):
        app.open(marines)
        fill(app, "Army name", name)
        app.press("Ctrl+S")
        app.press("Ctrl+W")
    app.open(marines)
    assert (app.army.name, app.army.total) == ("Third", 100)
    assert sum("no longer in the data" in problem for problem in app.problems()) == 5
    text = printed(app, tmp_path / "cards.pdf")
    assert text.count("Attacks the same target a second time") >= 5
    assert all(f"M{number}" in text for number in range(1, 6))


def test_a_weapon_from_a_race_book_is_priced_once_and_then_offered(app):
    app.new_army("StarMarines", "StarMarines")
    app.add("Trooper")
    editor = open_editor(app)
    show_tab(editor, "Weapons")
    editor.click("Add")
    QTest.keyClicks(QApplication.focusWidget(), "Plasma gun\t")
    QTest.keyClicks(QApplication.focusWidget(), "6")
    fill(editor, "New stat", "Range\r")
    QTest.keyClicks(QApplication.focusWidget(), "8")
    link(editor, "Offered in", "medium")
    assert "Plasma gun" in card(editor)
    editor.click("Save")

    app.select("T1")
    app.click("Medium weapon")
    assert (app.army.total_text, app.army.cards[0].picks[0].stats) == ("26 / 100 points", "Range 8")


def test_a_new_faction_with_a_copied_unit_and_a_new_ability_can_be_fielded(app):
    editor = open_editor(app)
    choose(editor.find("Game"), "Starcraft")
    show_tab(editor, "Factions")
    editor.press("Ctrl+N")
    fill(editor, "Name", "Raiders & <b>Co")
    fill(editor, "Colour", "#AA3311")
    choose(editor.find("Emblem", QComboBox), "Skull")
    show_tab(editor, "Units")
    editor.add("ghost")
    editor.press("Ctrl+D")
    fill(editor, "Name", "Spectre")
    choose(editor.find("Faction", QComboBox), "Raiders")
    editor.click("Remove Sensor Suit")
    show_tab(editor, "Abilities")
    editor.click("Add")
    fill(editor, "Name", "Cloak")
    QTest.keyClicks(editor.find("Text", QPlainTextEdit), "Cannot be seen.")
    link(editor, "Units that have it", "spectre")
    editor.click("Save")

    app.new_army("Starcraft", "Raiders & <b>Co")
    app.add("Spectre")
    [spectre] = app.army.cards
    assert (spectre.banner.colour, spectre.banner.emblem, spectre.cost) == ("#aa3311", "skull", 33)
    assert [(rule.name, rule.text) for rule in spectre.rules[1:]] == [("Cloak", "Cannot be seen.")]
    assert str(spectre.house_rules[0]) == "Unit added by the player"


@pytest.fixture
def editor(app):
    app.new_army("Starcraft", "Terran")
    driver = open_editor(app, "marine")
    pending = driver.window.pending
    yield driver
    if QApplication.activeModalWidget():
        pending.history.setIndex(0)


def test_bad_text_is_explained_at_its_field_and_is_never_half_applied(editor):
    editor.add("marine")
    fill(editor, "Cost", "2x")
    editor.qtbot.wait(2 * TYPING_PAUSE_MS)
    assert "Type a number, such as 20 or 7.5." in labels(editor)
    assert editor.window.pending.house.game.units[MARINE.id].cost == 20
    editor.click("Save")
    assert QApplication.focusWidget() is editor.find("Cost", QLineEdit)


def test_undo_takes_back_a_whole_value_and_returns_to_its_unit(editor):
    fill(editor, "Name", "Grunt")
    editor.add("queen")
    assert any("likely, not certain" in text for text in labels(editor))
    fill(editor, "HP", "90")
    editor.press("Ctrl+Z")
    assert editor.find("HP", QLineEdit).text() == "110"
    editor.press("Ctrl+Z")
    assert (editor.find("Name", QLineEdit).text(), editor.window.pending.modified) == ("Marine", False)
    editor.press("Ctrl+Shift+Z")
    assert editor.find("Name", QLineEdit).text() == "Grunt"


def test_a_value_goes_back_to_the_book_from_its_field_or_from_the_list(editor):
    fill(editor, "ATK", "+9")
    fill(editor, "DEF", "17")
    assert texts(editor.window.side.rules) == ["Marine: ATK +8 → +9", "Marine: DEF 15 → 17"]
    editor.click("Revert DEF to the book")
    editor.window.side.setCurrentIndex(1)
    editor.click("Revert")
    assert [editor.find(name, QLineEdit).text() for name in ("ATK", "DEF")] == ["+8", "15"]
    editor.click("Save")
    assert not house_rules_path("starcraft").exists()


def test_the_rulings_are_listed_and_a_new_slot_brings_its_prices(editor):
    choose(editor.find("Game"), "Sci-Fight")
    editor.window.side.setCurrentIndex(2)
    assert "The book has no points" in editor.find("Rulings").toPlainText()
    editor.add("vehicle")
    link(editor, "Slots", "support")
    editor.activate()
    fill(editor, "Flamer", "4")
    assert texts(editor.window.side.rules) == ["Vehicle: gains Support weapons", "Vehicle: Flamer price none → 4"]


def test_closing_asks_before_losing_anything(editor):
    fill(editor, "Cost", "21")
    editor.answering(lambda: editor.press("Esc"), press_button("Cancel"))
    assert editor.window.isVisible()
    editor.answering(lambda: editor.click("Cancel"), press_button("Discard"))
    assert native_games(Library()).game("starcraft").units[MARINE.id].cost == 20


def test_a_failed_save_keeps_the_editor_and_its_work(editor, home):
    home.mkdir(exist_ok=True)
    (home / "house-rules").write_text("a file is in the way")
    fill(editor, "Cost", "21")
    [said] = editor.answering(lambda: editor.click("Save"), press_button("OK"))
    assert "cannot be made" in said
    assert editor.find("Cost", QLineEdit).text() == "21"


def test_tab_reaches_every_control_in_reading_order_and_each_has_a_name(editor):
    link(editor, "Abilities", "flight")
    editor.activate()
    editor.find("Name", QLineEdit).setFocus()
    visited = []
    while (focus := QApplication.focusWidget()) not in visited:
        visited.append(focus)
        editor.press("Tab")
    names = [each.accessibleName() for each in visited]
    assert all(names)
    assert names[:4] == ["Name", "Cost", "Size", "ATK"]
    assert names.index("Add to Abilities") + 1 == names.index("Remove Flight") == names.index("Symbol") - 1
    controls = (each for each in editor.window.findChildren(QWidget) if isinstance(each, QLineEdit | QAbstractButton))
    assert {each for each in controls if each.isVisible() and each.isEnabled() and each.accessibleName()} <= set(
        visited
    )


def test_a_house_rule_that_no_longer_applies_is_shown_and_outlives_other_edits(start_sortie):
    stale = Amendment(Place("units", "terran/wraith", "cost"), "9")
    store(HouseRules("starcraft", (stale,)))
    app = start_sortie()
    app.new_army("Starcraft", "Terran")
    assert any("kept but not applied" in text for text in labels(app))
    editor = open_editor(app, "marine")
    assert "does not apply" in texts(editor.find("House rules"))[0]
    fill(editor, "Cost", "21")
    editor.click("Save")
    assert "terran/wraith" in house_rules_path("starcraft").read_text("utf-8")


def test_damaged_house_rules_leave_the_army_readable_and_can_be_set_aside(app, marines, home):
    house_rules_path("starcraft").parent.mkdir()
    house_rules_path("starcraft").write_text('{"format": 1, "house_ru')
    [said] = app.answering(lambda: app.press("F5"), press_button("OK"))
    assert "cut short" in said
    assert (app.army.total, app.window.document.editable) == (100, False)
    app.answering(lambda: app.menu("House rules and units…"), press_button("Set aside"), lambda editor: editor.reject())
    assert app.window.document.editable
    assert (home / "replaced" / "1-starcraft.json").exists()


def test_an_author_makes_a_mixed_squad_without_yaml(start_sortie, home):
    write_game(home, (Path(__file__).parents[2] / "samples" / "harbour.yaml").read_text(encoding="utf-8"), "harbour")
    app = start_sortie()
    app.new_army("Harbour", "Watch")
    editor = open_editor(app, "watchmen")
    fill(editor, "Sizes on offer", "5, 12")
    assert "Type sizes from 5 to 10." in labels(editor)
    fill(editor, "Sizes on offer", "5, 8, 10")
    fill(editor, "Knife per model", "2")
    assert "10× Knife" in card(editor)
    editor.add("priest")
    fill(editor, "Caster (X) value", "3")
    show_tab(editor, "Slots")
    editor.add("special")
    fill(editor, "For every so many models", "4")
    show_tab(editor, "Options")
    editor.add("shield")
    choose(editor.find("Makes one model the leader"), "Yes")
    fill(editor, "Armour", "Plate")
    show_tab(editor, "Game")
    editor.press("Ctrl+N")
    fill(editor, "Usual army sizes", "250, 500")
    fill(editor, "Several models", "hands")
    editor.press("Ctrl+S")

    game = read_game(home / "games" / "harbour")
    watchmen, shield = game.units["watch/watchmen"], game.gear["shield"]
    assert (watchmen.sizes, watchmen.weapon_counts, game.slots["special"].per_models) == ((5, 8, 10), {"knife": 2}, 4)
    assert game.units["watch/priest"].ability_values == {"caster": "3"}
    assert (shield.leader, shield.sets) == (True, {"Armour": "Plate"})
    assert (game.limits, game.measure_name("models")) == ((250, 500), "hands")
