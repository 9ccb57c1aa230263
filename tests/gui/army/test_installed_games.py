"""Armies of BattleScribe data in the window. The game is invented."""

from unittest import mock

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QLabel, QWidget

from builder.gui.army.roster.rows import summary
from builder.workflows.armies.opened import Opened
from builder.workflows.sharing.exporting import export_bytes
from tests.engines.battlescribe import data_files as d
from tests.engines.battlescribe import fen_wars
from tests.gui.army.steps import add_force, check_box, click_problem, pick, row_named, select, selected, tick
from tests.gui.driver import drop_on, type_into

LONG_OPTION = "Lantern of the drowned ferrymen of the lower marshes, with a spare wick"


def eel_wardens():
    sizes = d.group("Battle size", *d.exactly(1), d.upgrade("Scuffle (300 points)"), d.upgrade("War (1,500 points)"))
    return d.catalogue(
        "Marsh - Lower - Eel Wardens",
        d.link("armoury", tag="catalogueLink", importRootEntries=True),
        d.upgrade("Battle Size", d.role("setup"), *d.exactly(1, scope="force"), sizes),
        d.upgrade("Omen", d.role("setup"), *d.exactly(1, scope="force"), d.upgrade("Comet", d.at_most(1), pts=20)),
        d.model(
            "Warden",
            d.role("leaders"),
            fen_wars.body("Warden"),
            d.profile("Ward", "Abilities", Description="4+"),
            d.link("warchief"),
            d.upgrade(LONG_OPTION, d.at_most(1), d.cost(2, "favour")),
            pts=50,
        ),
        d.unit(
            "Netters",
            d.role("troops"),
            d.model(
                "Netter", *d.exactly(4), d.upgrade("Net", d.at_most(1), d.at_most(2, "netters", deep=True, id="two"))
            ),
            pts=20,
        ),
        d.unit(
            "Pipers",
            d.role("troops"),
            d.model(
                "Piper",
                *d.exactly(3),
                d.group("Tune", d.at_most(1), d.upgrade("Reel"), d.upgrade("Dirge", d.at_most(1, "pipers", deep=True))),
            ),
        ),
        d.model("Wards", d.role("troops"), d.modify("set", "hidden", False, d.has("frost")), hidden=True, pts=5),
    )


@pytest.fixture
def fen(sortie, tmp_path, start_sortie):
    assert sortie("add-game", d.write(tmp_path / "fen", *fen_wars.files(), eel_wardens())).status == 0
    return start_sortie()


@pytest.fixture
def wardens(fen):
    fen.new_army("Fen Wars", "Marsh - Lower - Eel Wardens")
    return fen


@pytest.fixture
def reeds(fen):
    fen.new_army("Fen Wars", "Marsh - Reed Folk")
    return fen


def controls(app):
    return {each.accessibleName() for each in app.view.editor.findChildren(QWidget) if each.isVisible()}


def test_a_new_army_leads_to_its_first_choice_which_sets_the_limit(wardens):
    app = wardens
    assert (selected(app), app.army.title) == ("Army settings", "Eel Wardens army")
    assert app.problems() == [
        "The army has no Leaders yet.",
        "The army has no Chief yet.",
        "Choose the Battle size.",
    ]
    shown = {each.accessibleName() for each in app.view.findChildren(QWidget) if each.isVisible()}
    assert shown.isdisjoint({"Name", "How many", "Add a photo"})
    pick(app, "Battle size", "War")
    assert app.view.header.total.text() == "0 / 1500 pts"
    app.press("Ctrl+Z")
    assert app.army.limit == 500
    pick(app, "Battle size", "Scuffle")
    type_into(app.view.header.limit.lineEdit(), "250")
    app.add("warden")
    tick(app, "Warchief")
    assert (app.army.limit, app.problems()) == (250, [])
    type_into(app.view.header.limit.lineEdit(), "")
    assert (app.army.limit, app.view.header.limit.lineEdit().placeholderText()) == (300, "300")


def test_an_army_opens_at_its_first_unit(wardens):
    wardens.add("netters")
    wardens.window.show_army(Opened(wardens.army, wardens.window.document.engine))
    assert selected(wardens) == "Netters"


def test_settings_leave_the_initials_to_the_units_here_and_at_the_opponent_s(wardens, tmp_path):
    wardens.add("netters")
    tags = {card.name: card.tag for card in wardens.army.cards}
    assert (tags["Battle Size"][0], tags["Netters"]) == ("X", "N1")
    (tmp_path / "sent.rosz").write_bytes(export_bytes(wardens.army, "rosz", engine=wardens.window.document.engine))
    wardens.open(tmp_path / "sent.rosz")
    assert {card.name: card.tag for card in wardens.army.cards} == tags


def test_choices_take_one_line_and_come_last_in_the_catalogue_even_with_a_price(wardens):
    app, roster = wardens, wardens.view.roster.list
    sections = [row for row in app.view.catalogue.model.rows if isinstance(row, str)]
    assert (sections[:2], sections[-1]) == (["Leaders", "Troops"], "Setup")
    tick(app, "Comet")
    app.add("warden")
    omen, warden = (roster.visualRect(roster.entries.index(row_named(app, name))) for name in ("Omen", "Warden"))
    assert (omen.height() < 0.6 * warden.height(), app.army.count_text, app.army.total) == (True, "1 unit", 70)


def test_search_prefers_what_can_be_had_and_a_long_option_wraps_within_its_panel(wardens):
    app = wardens
    app.add("ward")
    assert selected(app) == "Warden"
    box = check_box(app, LONG_OPTION)
    assert "\n" in box.text()
    assert box.mapTo(app.window, QPoint(box.width(), 0)).x() < app.window.width()
    tick(app, LONG_OPTION)
    assert "2 Favour" in [each.text() for each in app.view.header.findChildren(QLabel)]
    assert [rule.text for rule in app.army.cards[-2].rules if rule.name == "Ward"] == ["4+"]


def test_a_problem_selects_where_it_is_mended(reeds):
    app = reeds
    click_problem(app, "The army has no Leaders yet.")
    assert selected(app) == "Leaders"
    app.add("reeve", "waders")
    click_problem(app, "The army has no Chief yet.")
    assert selected(app) == "Reeve"
    tick(app, "Warchief")
    assert app.problems() == []


def test_only_what_can_be_copied_is_asked_how_many(reeds):
    reeds.add("old heron")
    assert "How many" not in controls(reeds)
    reeds.add("waders")
    assert "How many" in controls(reeds)


def test_a_leader_is_attached_and_one_model_is_armed_differently(reeds):
    app = reeds
    app.add("waders")
    app.click("Arm one differently: Wader")
    pick(app, "Arms", "Harpoon")
    app.add("reeve")
    pick(app, "Attached to", "W1")
    assert summary(app.army.card("R1"), app.army) == "Attached to W1 Waders · Spear"
    assert summary(app.army.card("W1"), app.army).startswith("5 models · Led by R1 Reeve · ")
    assert {each.name for each in app.army.card("W1").picks} == {"Wader (Spear)", "Wader (Harpoon)"}


def test_the_catalogue_follows_the_selected_force_and_units_are_dragged_between_forces(reeds):
    app, roster = reeds, reeds.view.roster.list
    app.add("waders", "raid")
    assert app.view.catalogue.faction.currentText() == "Raid"
    select(app, "Waders")
    assert app.view.catalogue.faction.currentText() == "Warband"
    dragged = roster.entries.mimeData([roster.currentIndex()])
    drop_on(roster.viewport(), dragged, roster.visualRect(roster.entries.index(row_named(app, "Raid"))).center())
    assert (app.view.catalogue.faction.currentText(), app.army.force_of(app.army.card("W1").group)) == (
        "Raid",
        app.window.document.roster.forces[-1].id,
    )


def test_an_option_that_only_some_may_have_goes_to_one_model(wardens):
    wardens.add("netters")
    tick(wardens, "Net (for one of them)")
    tick(wardens, "Net (for one of them)")
    assert sorted(each.label for each in wardens.army.card("N1").picks) == ["2× Netter", "2× Netter (Net)"]
    assert check_box(wardens, "Net (none left)").isEnabled()
    wardens.add("pipers")
    pick(wardens, "Tune", "Dirge (for one of them)")
    assert sorted(each.label for each in wardens.army.card("P1").picks) == ["2× Piper", "Piper (Dirge)"]


def test_a_force_is_added_from_the_roster_and_takes_what_is_pasted_from_another_army(reeds):
    app = reeds
    app.add("waders")
    select(app, "Waders")
    app.press("Ctrl+C")
    app.new_army("Fen Wars", "Marsh - Reed Folk")
    add_force(app, "Hunting Pack")
    assert (selected(app), app.army.total) == ("Hunting Pack", 15)
    select(app, "Leaders")
    app.press("Ctrl+V")
    assert (app.army.force_of(app.army.card("W1").group), app.army.total) == (app.army.groups[0].key, 55)


def test_removing_a_force_s_last_row_keeps_the_selection_in_that_force(reeds):
    app = reeds
    app.add("reeve", "waders")
    add_force(app, "Hunting Pack")
    app.add("eel")
    select(app, "Waders")
    app.press("Delete")
    assert (selected(app), app.view.catalogue.faction.currentText()) == ("Reeve", "Warband")


def test_several_units_are_edited_at_once_in_one_step(reeds):
    app = reeds
    app.add("reeve", "reeve")
    app.view.roster.list.select_tags(["R1", "R2"])
    pick(app, "Arms", "Harpoon")
    assert app.army.total == 130
    app.press("Ctrl+Z")
    assert app.army.total == 120


def test_a_search_draws_the_card_of_its_best_match_once(reeds):
    engine = reeds.window.document.engine
    with mock.patch.object(engine, "preview", wraps=engine.preview) as preview:
        type_into(reeds.view.catalogue.search, "heron")
    assert [call.args[1] for call in preview.call_args_list].count(reeds.view.catalogue.current_offer().id) == 1
