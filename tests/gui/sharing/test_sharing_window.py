import io

import pytest
import zxingcpp
from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from builder.engines.native.resolve import resolve
from builder.gui.sharing.qr_view import png_bytes
from builder.workflows.armies.opened import Opened
from builder.workflows.armies.opening import open_path
from builder.workflows.games.library import Library
from builder.workflows.sharing.exporting import export_bytes, export_text
from tests.armies import army_of, roster_of
from tests.engines.battlescribe import data_files, fen_wars
from tests.engines.battlescribe.building import Builder
from tests.gui.driver import choose, click, click_row, find, pick_file, press_button
from tests.house import MARINE, ruled_with
from tests.sharing import MARSH_ROSTER, opened

ARMY = army_of("starcraft", "terran/marine", "terran/ghost", name="<b>Zoë</b> & Co", notes="Bluff")
TEXT, MARKDOWN, QR, PAGE, TABLE, ROSTER = range(6)


@pytest.fixture
def clipboard(qapp):
    yield QGuiApplication.clipboard()
    QGuiApplication.clipboard().clear()


@pytest.fixture
def mine(app, tmp_path):
    path = tmp_path / "mine.sortie"
    path.write_bytes(export_bytes(ARMY, "sortie", notes=True))
    app.open(path)
    return path


def said(dialog):
    return "\n".join(label.text() for label in dialog.findChildren(QLabel) if label.isVisible())


def share(app, way, act):
    def answer(dialog):
        click_row(find(dialog, "Share as"), way)
        result = act(dialog)
        click(find(dialog, "Close"))
        return result

    return app.answering(lambda: app.press("Ctrl+E"), answer)[0]


def paste(app, clipboard, text, *answers):
    clipboard.setText(text)
    return app.answering(lambda: app.press("Ctrl+Shift+V"), *answers)


def test_enter_copies_what_the_preview_shows_and_notes_are_asked_for_each_time(app, mine, clipboard):
    def copy(dialog):
        QTest.keyClick(find(dialog, "Share as"), Qt.Key.Key_Return)
        assert clipboard.text() == find(dialog, "Preview").toPlainText()
        return clipboard.text()

    def copy_short_with_notes(dialog):
        choose(find(dialog, "Style"), "Short list")
        click(find(dialog, "Include my private notes"))
        return copy(dialog)

    assert share(app, TEXT, copy) == export_text(ARMY, "txt")
    assert share(app, MARKDOWN, copy_short_with_notes) == export_text(ARMY, "md", full=False, notes=True)
    assert share(app, MARKDOWN, copy) == export_text(ARMY, "md", full=False)


@pytest.mark.parametrize(("way", "kind"), [(PAGE, "html"), (TABLE, "csv"), (ROSTER, "sortie")])
def test_saving_a_file_to_share(app, mine, tmp_path, way, kind):
    path = tmp_path / f"shared.{kind}"
    share(app, way, lambda dialog: app.answering(lambda: click(find(dialog, "Save")), pick_file(path)))
    assert path.read_bytes() == export_bytes(ARMY, kind)


def test_the_page_preview_shows_names_as_text(app, mine):
    assert ARMY.name in share(app, PAGE, lambda dialog: find(dialog, "Page preview").toPlainText())


def test_sharing_never_replaces_the_armys_own_file(app, mine, monkeypatch):
    monkeypatch.setattr("builder.gui.kit.prompts.file_to_save", lambda *_: mine)
    [message] = share(
        app, ROSTER, lambda dialog: app.answering(lambda: click(find(dialog, "Save")), press_button("OK"))
    )
    assert "own file" in message
    assert b"Bluff" in mine.read_bytes()


def test_a_style_is_copied_as_it_is_shown_and_is_asked_for_each_time(app, mine, clipboard):
    def copy_for_a_tournament(dialog):
        choose(find(dialog, "Style"), "Short list")
        choose(find(dialog, "Style"), "For a tournament")
        click(find(dialog, "Copy"))
        return find(dialog, "Preview").toPlainText()

    assert share(app, TEXT, copy_for_a_tournament) == clipboard.text() == export_text(ARMY, "txt", style="tournament")
    assert share(app, TEXT, lambda dialog: find(dialog, "Style").currentText()) == "Full list"


def test_share_says_what_a_form_cannot_hold(app, clipboard):
    paste(app, clipboard, export_text(army_of("starcraft", "terran/marine", theme="night"), "sortie"))
    assert ["the look of the cards" in share(app, way, said) for way in (TEXT, QR, PAGE)] == [True, True, False]


def test_the_code_on_screen_scans_to_the_same_roster(app, mine):
    picture = share(app, QR, lambda dialog: png_bytes(dialog.grab().toImage()))
    [code] = zxingcpp.read_barcodes(Image.open(io.BytesIO(picture)))
    assert opened(code.text).army.roster == ARMY.without_notes().roster


def test_a_long_list_gets_a_message_instead_of_a_code(app, clipboard):
    paste(app, clipboard, "Marine\nGhost\n" * 40)
    text, can_save = share(app, QR, lambda dialog: (said(dialog), find(dialog, "Save").isEnabled()))
    assert "too long for a QR code" in text
    assert not can_save


def test_copy_and_paste_open_a_second_army(app, mine, clipboard):
    app.press("Ctrl+Shift+C")
    app.press("Ctrl+Shift+V")
    assert (len(app.window.documents()), app.army.roster) == (2, ARMY.without_notes().roster)


def test_a_list_for_a_missing_game_is_not_called_nearly_read(app, clipboard):
    def answer(dialog):
        assert "cannot be read until" in said(dialog)
        assert "ask for the army as a .sortie file" in said(dialog)
        dialog.reject()

    paste(app, clipboard, "Game: Marsh War\nEel Rider", answer)


def test_the_player_picks_for_each_unclear_line(app, clipboard):
    def answer(dialog):
        assert not find(dialog, "Open army").isEnabled()
        assert find(dialog, "Meaning of line 3").currentText() == "Lineman"
        assert "<i>see you</i>" in said(dialog)
        choose(find(dialog, "Meaning of line 2"), "Trooper (The Colonial")
        click(find(dialog, "Open army"))

    paste(app, clipboard, "Game: StarMarines\n2x Trooper\nLinemann\n<i>see you</i>", answer)
    assert [(card.unit_name, card.cost) for card in app.army.cards] == [("Trooper", 16)] * 2 + [("Lineman", 25)]


@pytest.mark.parametrize(
    ("text", "answer"),
    [("Ghots", lambda dialog: click(find(dialog, "Cancel"))), ("", press_button("OK")), ('{"a', press_button("OK"))],
)
def test_a_cancelled_or_bad_paste_leaves_the_open_army_alone(app, mine, clipboard, text, answer):
    paste(app, clipboard, text, answer)
    assert [document.army for document in app.window.documents()] == [ARMY]


def test_a_dropped_roster_from_another_builder_opens_to_read(app, tmp_path):
    path = tmp_path / "theirs.ros"
    path.write_text(MARSH_ROSTER, encoding="utf-8")
    app.drop(path)
    assert (app.army.name, app.window.document.editable) == ("Fen Watch", False)


def test_the_verdict_on_an_opponents_roster(app, clipboard):
    def read(dialog):
        text = said(dialog)
        click(find(dialog, "Copy report"))
        click(find(dialog, "Close"))
        return text

    theirs = ruled_with("starcraft", (MARINE.at("cost"), "15")).game
    paste(app, clipboard, export_text(resolve(roster_of(theirs, *["terran/marine"] * 6), theirs), "sortie"))
    text = app.check_open_army(read)
    for words in ("Not legal", "20 over the limit", "Marine 15 → 20 (theirs → yours)", "Their house rule: Marine"):
        assert words in text
        assert words in clipboard.text()


def test_an_army_of_battlescribe_data_is_shared_as_a_roster_for_other_builders(app, sortie, tmp_path):
    sortie("add-game", data_files.write(tmp_path / "data", *fen_wars.files()))
    library = Library()
    army = Builder(library.engine(fen_wars.GAME_ID), "Reed Folk")
    army.add("Reeve", "Waders")
    army.set("R1", "Attached to", "W1")
    app.window.show_army(Opened(army.army, army.engine))

    def save(dialog):
        assert "Attached to: [W1] Waders" in find(dialog, "Preview").toPlainText()
        ways = find(dialog, "Share as")
        click_row(ways, ways.count() - 1)
        assert "attach these again in the other builder: R1." in said(dialog)
        app.answering(lambda: click(find(dialog, "Save")), pick_file(tmp_path / "reeds.rosz"))
        dialog.reject()

    app.answering(lambda: app.menu("Share"), save)
    assert (tmp_path / "reeds.rosz").read_bytes().startswith(b"PK")
    assert open_path(tmp_path / "reeds.rosz", library).army.total == 100
