"""A club's game with army rules, through the window alone."""

from PySide6.QtWidgets import QComboBox, QLineEdit, QSpinBox

from builder.engines.native.house_rules.amendments import Amendment, HouseRules, Place
from builder.storage.spreadsheets.workbooks import workbook_bytes
from builder.workflows.games.library import Library
from builder.workflows.games.native_games import native_games
from tests.clubs import CLUB
from tests.gui.driver import choose, click_row, press_button, type_into
from tests.gui.games.test_own_games import import_spreadsheet, messages
from tests.gui.steps import labels, open_editor, printed
from tests.house import TINY_GAME, store, write_game


def club_workbook(path):
    units = [line.split(",") for line in CLUB.read_text(encoding="utf-8").splitlines()]
    weapons = [["Weapon", "Reach", "Hits"], ["Spear", '2"', "1"], ["Halberd", '2"', "2"]]
    rules = [["Category", "Limit"], ["Heroes", "at most 25%"]]
    path.write_bytes(workbook_bytes({"Units": units, "Weapons": weapons, "Army rules": rules}))
    return path


def test_a_workbook_with_a_cap_on_heroes_becomes_a_legal_printed_army(app, tmp_path):
    dialog = import_spreadsheet(app, club_workbook(tmp_path / "club.xlsx"))
    assert messages(dialog)[-2:] == [
        "Hero: at most 25%.",
        "Ready, but for what is noted above: Club (7 units in 2 factions).",
    ]
    click_row(dialog.find("The sheet"), 2)
    assert "10 to 20 models, at +5 for each above 10." in dialog.find("Rules of the chosen unit").text()
    dialog.click("Add game")

    app.new_army("Club", "Kingdom")
    app.add("Captain", "Wizard", "Spearmen")
    assert app.problems() == ["The army spends 135 points on Hero; the limit is 125 (25% of 500)."]
    app.find("Models", QSpinBox).setValue(15)
    app.click("Halberd")
    app.click("Banner")
    assert app.army.card("S1").cost == 100
    app.select("W1")
    app.view.roster.list.setFocus()
    app.press("Del")
    assert (app.army.total, app.army.problems) == (160, ())
    text = printed(app, tmp_path / "army.pdf")
    assert all(word in text for word in ("Captain", "Spearmen", "Halberd", "Banner"))


def test_every_role_fits_its_drop_down_and_a_further_sheet_can_be_left_out(app, tmp_path):
    dialog = import_spreadsheet(app, club_workbook(tmp_path / "club.xlsx"))
    box = dialog.find("What Pts per extra model holds", QComboBox)
    assert box.currentText() == "Cost of an extra model"
    assert box.width() > box.fontMetrics().horizontalAdvance(box.currentText()) + 36
    choose(dialog.find("What the sheet Army rules holds"), "Leave out")
    assert "Hero: at most 25%." not in messages(dialog)


def test_all_faults_are_listed(app, tmp_path):
    (path := tmp_path / "units.csv").write_text("Name,Cost,Limit\nGrunt,lots,0-1\nBoss,9,few")
    dialog = import_spreadsheet(app, path)
    assert [message[:6] for message in messages(dialog)] == ["Line 2", "Line 3", "Not re"]


def test_what_may_be_a_rule_is_asked_about_without_stopping_the_import(app, tmp_path):
    (path := tmp_path / "units.csv").write_text("Name,Cost,Max per unit,Notes\nGrunt,5,2,Buy in pairs")
    dialog = import_spreadsheet(app, path)
    assert messages(dialog)[-1].startswith("Can be added, with 2 questions open")
    for _ in ("the heading", "the remark"):
        click_row(dialog.find("Readings"), 0)
    assert messages(dialog) == ["Ready: Units (1 unit in 1 faction)."]
    dialog.click("Add game")
    [grunt] = native_games(Library()).game("units").units.values()
    assert (grunt.stats, grunt.unread) == ({"Max per unit": "2", "Notes": "Buy in pairs"}, ())


def test_a_unit_that_needs_another_says_so_and_the_editor_shows_the_tie(app, tmp_path):
    (path := tmp_path / "lab.csv").write_text("Name,Cost,Limit\nApe,40,only with the Doctor\nDoctor,30,0-1")
    import_spreadsheet(app, path).click("Add game")
    app.new_army("Lab", "Lab")
    app.add("Ape")
    assert app.problems() == ["Ape may be taken only with Doctor."]
    app.add("Doctor")
    assert app.problems() == []
    assert "Only with" in labels(open_editor(app, "Ape"))


def test_the_sample_workbook_is_a_game_as_it_stands(app, tmp_path):
    dialog = import_spreadsheet(app, tmp_path / "fens.xlsx", "Start from a sample workbook…")
    assert messages(dialog)[-1] == "Ready: Fens (7 units in 2 factions)."
    dialog.click("Add game")
    assert native_games(Library()).game("fens").categories["hero"].limit == "at least 1; at most 25%"


def edit_grunt(app, home, text):
    write_game(home, text)
    app.press("F5")
    app.new_army("Tiny", "Reds")
    app.add("Grunt", "Grunt")
    return open_editor(app, "Grunt")


def test_an_authors_edits_change_the_game_and_older_house_rules_still_apply(app, home):
    store(HouseRules("tiny", (Amendment(Place("units", "reds/boss", "cost"), "33"),)))
    editor = edit_grunt(app, home, TINY_GAME.replace("# My own notes.\n", ""))
    type_into(editor.find("Cost", QLineEdit), "12")
    type_into(editor.find("Limit in an army", QLineEdit), "0-1")
    assert "Was: 10" in labels(editor)
    editor.click("Save")
    assert (app.army.total, app.army.cards[0].house_rules) == (24, ())
    assert app.problems() == ["The army has 2 × Grunt; the limit is 1."]
    shelf = native_games(Library())
    assert [unit.cost for game in (shelf.book("tiny"), shelf.game("tiny")) for unit in game.units.values()] == [
        12,
        30,
        12,
        33,
    ]


def test_a_hand_written_game_is_rewritten_only_with_consent_and_its_files_are_kept(app, home):
    editor = edit_grunt(app, home, TINY_GAME)
    type_into(editor.find("Cost", QLineEdit), "12")
    editor.answering(lambda: editor.click("Save"), press_button("Cancel"))
    assert (home / "games" / "tiny" / "game.yaml").read_text("utf-8") == TINY_GAME
    editor.answering(lambda: editor.click("Save"), press_button("Rewrite"))
    assert (app.army.total, (home / "replaced" / "1-tiny" / "game.yaml").read_text("utf-8")) == (24, TINY_GAME)


def test_house_rules_on_an_own_game_are_marked_until_they_are_made_part_of_it(app, home):
    editor = edit_grunt(app, home, TINY_GAME.replace("# My own notes.\n", ""))
    choose(editor.find("What edits do"), "Make house rules")
    editor.find("Kind of item").setCurrentIndex(5)
    editor.click("Add")
    type_into(editor.find("Name", QLineEdit), "Rabble")
    type_into(editor.find("Limit in an army", QLineEdit), "max 15%")
    editor.find("Kind of item").setCurrentIndex(0)
    choose(editor.find("Category", QComboBox), "Rabble")
    editor.click("Save")
    assert app.problems() == ["The army spends 20 points on Rabble; the limit is 15 (15% of 100)."]
    assert "Category limit at most 15% (book: none)" in map(str, app.army.cards[0].house_rules)
    assert '"format": 3' in (home / "house-rules" / "tiny.json").read_text("utf-8")

    editor = open_editor(app)
    choose(editor.find("What edits do"), "Make house rules")
    editor.click("Make these part of the game")
    assert (len(app.problems()), app.army.cards[0].house_rules) == (1, ())
    assert not (home / "house-rules" / "tiny.json").exists()
