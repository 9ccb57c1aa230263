"""The print dialog, and the way to a printer."""

from dataclasses import fields
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QComboBox, QStyle

from builder.gui.printing.options_form import OptionsForm
from builder.gui.printing.other_armies import OtherArmies
from builder.printing.options import PrintOptions
from builder.workflows.games.library import Library
from builder.workflows.printing import army_pdf
from tests.armies import army_of
from tests.gui.driver import choose, click, find, pick_file, press_button, type_into
from tests.pdfs import cards_in, read_pdf


@pytest.fixture
def in_dialog(app):
    """Runs a function in the print dialog of a two-model army."""
    app.new_army("Starcraft", "Terran")
    app.add("marine", "ghost")

    def run(work):
        def answer(dialog):
            def settled():
                app.qtbot.waitUntil(lambda: not dialog.worker.busy, timeout=30_000)
                return dialog.status.text()

            settled()
            result = work(dialog, settled)
            dialog.reject()
            return result

        return app.answering(lambda: app.press("Ctrl+P"), answer)[0]

    return run


def test_pages_follow_the_options_and_the_options_are_remembered(in_dialog, app, tmp_path):
    def change(dialog, settled):
        assert (settled(), dialog.pages.count()) == ("2 pages", 2)
        for part in ("More options", "Counters", "Quick reference", "Only the entries that I tick"):
            click(find(dialog, part))
        choose(find(dialog, "Size"), "Tarot")
        choose(find(dialog, "Backs"), "Two-sided, flip on long")
        type_into(find(dialog, "Offset X"), "2")
        assert settled() == "3 pages"
        assert [card.size_mm for card in cards_in(dialog.pages.pdf)] == [pytest.approx((70, 120), abs=0.02)]

    in_dialog(change)
    options = in_dialog(lambda dialog, _: dialog.findChild(OptionsForm).options())
    assert (options.size, options.backs, options.offset_x, options.only) == ("tarot", "long-edge", 2, ())
    app.answering(lambda: app.menu("Export PDF"), pick_file(tmp_path / "quick.pdf"))
    assert [round(card.size_mm[0]) for card in cards_in(tmp_path / "quick.pdf")] == [70, 70]


def test_one_click_gives_stand_up_figures_and_is_remembered(in_dialog):
    def tick_figures(dialog, settled):
        click(find(dialog, "Counters"))
        click(find(dialog, "Stand-up figures, to cut and fold"))
        settled()
        return " ".join(page.text for page in read_pdf(dialog.pages.pdf))

    assert "hook the slits together" in in_dialog(tick_figures)
    assert in_dialog(lambda dialog, _: dialog.findChild(OptionsForm).options()).counter_shape == "standee"


def test_with_no_entry_ticked_nothing_is_printed_rather_than_everything(in_dialog):
    def untick(dialog, settled):
        click(find(dialog, "More options"))
        click(find(dialog, "Only the entries that I tick"))
        entries = find(dialog, "Entries to print")
        entries.item(0).setCheckState(Qt.CheckState.Unchecked)
        assert (settled(), dialog.warnings.text()) == ("Nothing to show", "⚠ Nothing to print: no entry is ticked.")
        assert not find(dialog, "Save PDF").isEnabled()
        entries.item(1).setCheckState(Qt.CheckState.Checked)
        settled()
        [card] = cards_in(dialog.pages.pdf)
        assert "Ghost" in card.text

    in_dialog(untick)


def test_the_dialog_has_a_control_for_every_option(qtbot):
    unusual = PrintOptions(
        parts=("roster",), paper="letter", size="70x90", template="general", backs="fold", only=("M1",),
        offset_x=1.5, offset_y=-2, bleed=3.175, margin=9, counter_shape="hex", counter_size="1in", areas="whole",
        **{each.name: True for each in fields(PrintOptions) if each.default is False},
    )  # fmt: skip
    assert [each.name for each in fields(unusual) if getattr(unusual, each.name) == each.default] == ["theme"]
    form = OptionsForm(army_of("starcraft", "terran/marine"), unusual, OtherArmies([], Library()))
    qtbot.addWidget(form)
    assert form.options() == unusual


def settled_text(app, dialog):
    app.qtbot.waitUntil(lambda: not dialog.worker.busy, timeout=30_000)
    return [card.text.split()[0] for card in cards_in(dialog.pages.pdf)] if dialog.pages.pdf else dialog.warnings.text()


def test_print_this_card_starts_with_the_selection_and_is_not_remembered(in_dialog, app):
    def look(dialog):
        found = settled_text(app, dialog), dialog.status.text()
        dialog.reject()
        return found

    app.select("G1")
    assert app.answering(lambda: app.menu("Print this card"), look) == [(["Ghost"], "1 page")]
    assert in_dialog(lambda dialog, settled: settled()) == "2 pages"


def test_other_armies_join_the_job(in_dialog, app, show, tmp_path):
    show("starcraft", "zerg/drone", name="R&D")
    show("starcraft", "terran/firebat")
    (tmp_path / "third.txt").write_text("Game: Starcraft\nZealot")

    def both(dialog, _):
        click(find(dialog, "More options"))
        click(find(dialog, "Also print R&D"))
        app.answering(lambda: click(find(dialog, "Add another army")), pick_file(tmp_path / "third.txt"))
        return settled_text(app, dialog)

    assert in_dialog(both) == ["Firebat", "Drone", "Zealot"]


def test_the_rarer_options_are_folded_away_unless_one_is_in_force(in_dialog, app):
    def ticks(dialog, _):
        return {box.text() for box in dialog.findChildren(QCheckBox) if box.isVisible()}

    def turn_the_cards(dialog, settled):
        click(find(dialog, "More options"))
        click(find(dialog, "Landscape cards"))
        settled()

    parts = {"Stand-up figures, to cut and fold", "Cards", "Counters", "Roster sheet", "Quick reference"}
    assert in_dialog(ticks) == parts
    in_dialog(turn_the_cards)
    assert in_dialog(ticks) == {*parts, "Landscape cards"}


def test_blank_cards_have_no_options_for_counters_or_entries(in_dialog):
    def names(dialog, _):
        click(find(dialog, "More options"))
        choose(find(dialog, "What to print"), "Blank cards")
        boxes = dialog.findChild(OptionsForm).findChildren(QComboBox)
        ticks = [box.text() for box in dialog.findChildren(QCheckBox) if box.isVisible()]
        return [box.accessibleName() for box in boxes if box.isVisible()], ticks

    assert in_dialog(names) == (
        ["Size", "Paper", "Theme", "Layout"],
        ["Ink saver, for black and white", "Landscape cards"],
    )


def test_only_what_changed_since_an_earlier_pdf(in_dialog, app, tmp_path):
    def changes(dialog, _):
        app.answering(lambda: choose(find(dialog, "What to print"), "What changed"), pick_file(tmp_path / "old.pdf"))
        return settled_text(app, dialog)

    app.answering(lambda: app.menu("Export PDF"), pick_file(tmp_path / "old.pdf"))
    assert "nothing has changed" in in_dialog(changes)
    app.activate()
    app.add("firebat")
    assert in_dialog(changes) == ["Firebat"]


def test_only_what_changed_since_the_last_print_needs_no_pdf_and_follows_a_first_save(in_dialog, app, tmp_path):
    def subjects(dialog, _):
        box = find(dialog, "What to print")
        return [box.itemText(row) for row in range(box.count()) if "last print" in box.itemText(row)]

    def changes(dialog, _):
        choose(find(dialog, "What to print"), "Only what changed")
        return settled_text(app, dialog)

    def print_changes(dialog, _):
        printed = changes(dialog, _)
        app.answering(lambda: click(find(dialog, "Save PDF")), pick_file(tmp_path / "changes.pdf"))
        return printed

    assert in_dialog(subjects) == []
    app.answering(lambda: app.menu("Export PDF"), pick_file(tmp_path / "old.pdf"))
    (tmp_path / "old.pdf").unlink()
    app.save_as(tmp_path / "army.sortie")
    app.activate()
    app.add("firebat")
    assert in_dialog(print_changes) == ["Firebat"]
    assert "nothing has changed" in in_dialog(changes)


def test_the_ticks_of_the_entries_do_not_overlap(in_dialog):
    def heights(dialog, _):
        click(find(dialog, "More options"))
        click(find(dialog, "Only the entries that I tick"))
        entries = find(dialog, "Entries to print")
        box = entries.style().pixelMetric(QStyle.PixelMetric.PM_IndicatorHeight, None, find(dialog, "Cards", QCheckBox))
        return [entries.visualItemRect(entries.item(row)).height() > box for row in range(2)]

    assert in_dialog(heights) == [True, True]


def test_an_impossible_layout_is_explained_and_cannot_be_saved(in_dialog):
    def oversize(dialog, settled):
        choose(find(dialog, "Size"), "Custom")
        type_into(find(dialog, "Custom size"), "300x300")
        settled()
        return dialog.warnings.text(), find(dialog, "Save PDF").isEnabled()

    said, enabled = in_dialog(oversize)
    assert ("300 x 300 mm does not fit" in said, enabled) == (True, False)


@pytest.mark.parametrize(
    ("subject", "words"), [("Blank cards", "Model Name"), ("Catalogue", "Goliath"), ("Two-sided", "calibration")]
)
def test_other_things_to_print(in_dialog, subject, words):
    def show(dialog, settled):
        choose(find(dialog, "What to print"), subject)
        settled()
        return read_pdf(dialog.pages.pdf)[0].text

    assert words in in_dialog(show)


def test_a_deck_sheet_from_the_dialog(in_dialog, app, tmp_path):
    def save(dialog, _):
        action = find(dialog, "Pictures").menu().actions()[1]
        return app.answering(action.trigger, pick_file(tmp_path / "deck.png"), press_button("OK"))[1]

    assert "width 2, height 2 and number 2" in in_dialog(save)
    assert sorted(path.name for path in tmp_path.glob("*.png")) == ["deck-back.png", "deck.png"]


def test_a_part_of_the_pack_is_not_given_the_name_of_the_whole(in_dialog, app, tmp_path):
    def proposed(dialog):
        def read_name(picker):
            name = Path(picker.selectedFiles()[0]).name
            picker.reject()
            return name

        return app.answering(lambda: click(find(dialog, "Save PDF")), read_name)[0]

    def names(dialog, settled):
        whole = proposed(dialog)
        app.answering(lambda: choose(find(dialog, "What to print"), "What changed"), pick_file(tmp_path / "old.pdf"))
        settled()
        changes = proposed(dialog)
        choose(find(dialog, "What to print"), "This army")
        click(find(dialog, "More options"))
        click(find(dialog, "Only the entries that I tick"))
        settled()
        return whole, changes, proposed(dialog)

    (tmp_path / "old.pdf").write_bytes(army_pdf(army_of("starcraft", "terran/marine"), PrintOptions()).data)
    assert in_dialog(names) == ("Terran army.pdf", "Terran army (changes).pdf", "Terran army (M1).pdf")
