"""Quicker editing: several entries at once, the clipboard, headings and typed prices."""

from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QCheckBox, QLineEdit

from tests.gui.driver import LEFT, choose, click, click_row, drop_on, find, press_button, type_into
from tests.pdfs import cards_in, read_pdf
from tests.sharing import MARSH_ROSTER


def picks(app):
    return {card.tag: [pick.name for pick in card.picks if pick.source != "default"] for card in app.army.cards}


def select_several(app, first, *others):
    app.select(first)
    roster = app.view.roster.list
    for tag in others:
        spot = roster.visualRect(roster.model().index(app.row_of(tag))).center()
        QTest.mouseClick(roster.viewport(), LEFT, Qt.KeyboardModifier.ControlModifier, spot)
    app.qtbot.wait(1)


def roster_menu(app):
    roster = app.view.roster.list
    assert roster.contextMenuPolicy() == Qt.ContextMenuPolicy.ActionsContextMenu
    return {action.text().replace("&", ""): action for action in roster.actions()}


def how_many(app, count):
    type_into(app.find("How many"), str(count))
    app.press("Return")


def test_an_option_applies_to_the_whole_selection_as_one_step(app):
    app.new_army("Sci-Fight", "Ork")
    app.add("ork")
    app.click("Smoke")
    app.add("ork", "ork")
    select_several(app, "O1", "O3")
    assert app.find("Smoke", QCheckBox).checkState() == Qt.CheckState.PartiallyChecked
    choose(app.find("Hand-to-hand weapon"), "Knife")
    app.click("Smoke")
    assert picks(app) == {"O1": ["Smoke", "Knife or club"], "O2": [], "O3": ["Smoke", "Knife or club"]}
    app.press("Ctrl+Z")
    app.press("Ctrl+Z")
    assert picks(app) == {"O1": ["Smoke"], "O2": [], "O3": []}


def test_different_units_share_the_options_that_they_have_in_common(app):
    app.new_army("Sci-Fight", "Ork")
    app.add("ork", "vehicle")
    select_several(app, "O1", "V1")
    app.click("Smoke")
    assert picks(app) == {"O1": ["Smoke"], "V1": ["Smoke"]}
    assert "Price" not in [each.accessibleName() for each in app.view.findChildren(QLineEdit) if each.isVisible()]


def test_how_many_is_a_group_with_one_commander(app):
    app.new_army("Sci-Fight", "Ork")
    app.add("ork")
    app.click("Company commander")
    how_many(app, 3)
    app.click("Smoke")
    assert app.find("How many").value() == 3
    assert picks(app) == {"O1": ["Smoke", "Company commander"], "O2": ["Smoke"], "O3": ["Smoke"]}
    assert app.rows()[0].startswith("O1 Ork, Company commander")
    app.click("Change all that are alike")
    app.click("Smoke")
    assert (app.find("How many").value(), picks(app)["O2"], picks(app)["O3"]) == (1, ["Smoke"], [])


def test_a_second_entry_can_be_armed_otherwise_and_models_without_options_are_counted_together(app):
    app.new_army("StarMarines", "StarMarines")
    app.add("trooper", "trooper")
    app.click("Medium weapon")
    assert picks(app) == {"T1": [], "T2": ["Medium weapon"]}
    app.new_army("Starcraft", "Terran")
    app.add("marine", "marine")
    how_many(app, 5)
    assert app.army.total == 100


def test_entries_are_copied_between_armies_of_one_game(app):
    app.new_army("Starcraft", "Terran")
    app.add("marine", "ghost", "firebat")
    type_into(app.find("Name"), "Torch")
    select_several(app, "M1", "F1")
    app.press("Ctrl+C")
    app.new_army("Starcraft", "Terran")
    app.add("marine")
    app.press("Ctrl+V")
    assert app.rows() == ["M1 Marine, 20", "M2 Marine, 20", "F1 Torch, 18"]
    app.new_army("Sci-Fight", "Ork")
    [said] = app.answering(lambda: app.press("Ctrl+V"), press_button("OK"))
    assert (said, app.army.cards) == ("The copied entries are of Starcraft, and this army is of Sci-Fight.", ())


def test_a_replaced_unit_keeps_its_name_and_place(app):
    def take_a_ghost(dialog):
        search = find(dialog, "Search units")
        QTest.keyClicks(search, "ghost")
        QTest.keyClick(search, Qt.Key.Key_Return)

    app.new_army("Starcraft", "Terran")
    app.add("marine")
    type_into(app.find("Name"), "Sarah")
    app.add("firebat")
    app.select("M1")
    app.answering(lambda: app.press("Ctrl+R"), take_a_ghost)
    assert [(card.name, card.unit_name) for card in app.army.cards] == [("Sarah", "Ghost"), ("Firebat", "Firebat")]


def test_headings_have_subtotals_take_drops_and_are_saved(app, tmp_path):
    def called(heading):
        def answer(dialog):
            type_into(find(dialog, "Heading").lineEdit(), heading)
            click(find(dialog, "OK"))

        return answer

    app.new_army("Starcraft", "Terran")
    app.add("marine", "firebat", "marine")
    select_several(app, "M1", "M2")
    app.answering(lambda: app.press("Ctrl+G"), called("Left <b>"))
    assert app.rows() == ["F1 Firebat, 18", "Left <b>, 40", "M1 Marine, 20", "M2 Marine, 20"]
    roster = app.view.roster.list
    dragged = roster.model().mimeData([roster.model().index(0)])
    drop_on(roster.viewport(), dragged, roster.visualRect(roster.model().index(3)).topLeft())
    click_row(roster, 0)
    app.answering(lambda: app.press("Ctrl+G"), called("Line"))
    app.save_as(tmp_path / "army.sortie")
    app.press("Ctrl+W")
    app.open(tmp_path / "army.sortie")
    assert app.rows() == ["Line, 58", "M1 Marine, 20", "F1 Firebat, 18", "M2 Marine, 20"]


def test_all_qualities_are_rolled_at_once_and_those_that_are_settled_stay(app):
    app.new_army("Sci-Fight", "Ork")
    app.add("ork")
    choose(app.find("Quality"), "Chosen: Hero")
    app.add(*["ork"] * 4, "vehicle")
    app.click("Roll all qualities")
    sources = [pick.source for card in app.army.cards for pick in card.picks if pick.slot == "quality"]
    assert sources == ["chosen", *["rolled"] * 4]


def test_a_typed_price_fills_those_like_it_and_a_second_price_draws_a_warning(app):
    app.new_army("StarMarines", "StarMarines")
    for unit in ("trooper", "gunner", "parm"):
        app.add(unit)
        app.click("Zero-level leader")
    type_into(app.find("Zero-level leader price"), "12")
    assert [card.picks[0].cost for card in app.army.cards] == [12, 12, 12]
    app.select("T1")
    type_into(app.find("Zero-level leader price"), "9")
    assert [problem for problem in app.problems() if "price" in problem] == [
        f"Zero-level leader has more than one price: 9 for T1; 12 for G1, {app.army.cards[2].tag}."
    ]


def test_finish_my_army_works_for_robots_once_their_weapon_has_a_price(app):
    def take_the_best(dialog):
        app.qtbot.waitUntil(lambda: not dialog.worker.busy)
        QTest.keyClick(dialog, Qt.Key.Key_Return)

    app.new_army("StarMarines", "The N'Kakk Robots")
    app.add("pistolc")
    type_into(app.find("Robot weapon name"), "Zapper")
    type_into(app.find("Robot weapon price"), "8")
    app.answering(lambda: app.press("Ctrl+J"), take_the_best)
    assert (app.army.total_text, app.army.problems) == ("100 / 100 points", ())
    assert {name for names in picks(app).values() for name in names} == {"Zapper"}


def test_a_vehicle_takes_a_crew_and_weapons(app):
    app.new_army("Sci-Fight", "Ork")
    app.add("vehicle")
    type_into(app.find("Price"), "30")
    choose(app.find("Crew quality"), "Veteran")
    for weapon in ("Heavy Bolter", "Heavy Bolter", "Laser Cannon"):
        choose(app.find("Add to Mounted weapons"), weapon)
    [card] = app.army.cards
    assert (card.cost, card.stats["Marks"], app.army.problems) == (30, "-1", ())
    assert "2× Heavy Bolter" in read_pdf(app.view.preview.pdf)[0].text


def test_neither_a_message_nor_a_remembered_price_moves_a_control(app):
    def places():
        return [app.find(name).mapTo(app.window, app.find(name).rect().center()) for name in ("Add", "Price", "Move")]

    app.new_army("StarMarines", "StarMarines")
    app.add("hero")
    app.press("Escape")
    before = places()
    type_into(app.find("Price"), "5")
    type_into(app.find("Move"), "3")
    app.menu("Copy as text")
    assert app.window.statusBar().currentMessage()
    assert places() == before


def test_the_roster_s_own_menu_prints_the_selected_card(app, show):
    show("starcraft", "terran/marine", "terran/ghost")
    app.select("G1")

    def printed(dialog):
        app.qtbot.waitUntil(lambda: not dialog.worker.busy, timeout=30_000)
        dialog.reject()
        return " ".join(card.text for card in cards_in(dialog.pdf.data))

    [text] = app.answering(roster_menu(app)["Print this card…"].trigger, printed)
    assert ("Ghost" in text, "Marine" in text) == (True, False)


def test_the_menu_of_a_roster_that_cannot_be_edited_only_prints(app, tmp_path):
    (tmp_path / "theirs.ros").write_text(MARSH_ROSTER, encoding="utf-8")
    app.drop(tmp_path / "theirs.ros")
    assert list(roster_menu(app)) == ["Print this card…"]


def test_undo_shows_an_ampersand_in_a_name(app, show):
    document = show("starcraft", "terran/marine")
    document.edit("Add Sword & Board", replace(document.roster, name="Changed"))
    texts = [action.text() for action in app.window.findChildren(QAction)]
    assert any(text.endswith("Undo Add Sword && Board") for text in texts)


def test_of_two_namesakes_enter_adds_the_army_s_own(app, show, monkeypatch):
    engine = show("starcraft", "zerg/drone").engine
    catalogue = engine.catalogue(app.army.roster)
    names = {"terran/marine": "Mole", "terran/ghost": "Moth", "zerg/drone": "Mole"}
    by_id = {offer.id: offer for offer in catalogue.offers}
    offers = [by_id[unit]._replace(name=name) for unit, name in names.items()]
    monkeypatch.setattr(engine, "catalogue", lambda _: catalogue._replace(offers=offers))
    app.window.refresh()
    choose(app.find("Faction shown"), "All factions")
    app.add("mo")
    assert [card.unit_id for card in app.army.cards] == ["zerg/drone", "zerg/drone"]
