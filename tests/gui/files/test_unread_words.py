"""Words that the player keeps as written stay in view until they are removed."""

from PySide6.QtWidgets import QApplication, QComboBox, QLabel, QListView

from builder.gui.files.doubts_dialog import DoubtsDialog
from builder.lists.doubts import KEEP, Doubt
from builder.workflows.armies import list_files
from tests.gui.driver import choose, click, click_row, find

KEPT = "Kept as written, and so not checked: 'a tank'."


def keep_as_written(dialog):
    choose(find(dialog, "Meaning of line 2"), "Keep as written")
    click(find(dialog, "Open army"))


def test_they_outlast_a_save_and_go_when_removed(start_sortie, tmp_path):
    (tmp_path / "chat.txt").write_text("Game: Starcraft\n3 marines and a tank")
    first = start_sortie()
    first.open(tmp_path / "chat.txt", keep_as_written)
    first.save_as(tmp_path / "kept.sortie")
    app = start_sortie()
    app.open(tmp_path / "kept.sortie")
    assert (app.problems(), app.army.verdict.value) == ([KEPT], "unconfirmed")

    def read_verdict(dialog):
        text = find(dialog, "Verdict", QLabel).text()
        dialog.reject()
        return text

    assert app.answering(lambda: app.press("Ctrl+E"), read_verdict) == [f"Unconfirmed. {KEPT}"]
    click_row(app.find("Problems"), 0)
    app.click("Remove these words")
    assert (app.problems(), app.army.verdict.value) == ([], "legal")
    app.press("Ctrl+Z")
    assert app.problems() == [KEPT]


def test_a_dropped_spreadsheet_is_read_once(app, tmp_path, monkeypatch):
    readings, read_list = [], list_files.read_list
    monkeypatch.setattr(list_files, "read_list", lambda *given: readings.append(given) or read_list(*given))
    (tmp_path / "army.csv").write_text("Unit,Count\nMarine,3\n")
    app.drop(tmp_path / "army.csv")
    assert (app.army.total, len(readings)) == (60, 1)


def test_one_click_keeps_every_unclear_line_in_view_and_in_the_total(app, tmp_path):
    (tmp_path / "old.txt").write_text(
        "Game: Starcraft\nMarine (20)\nGhost (35)\nOld Tank Ghost (40)\nOld Tank Ghost (40)"
    )

    def keep_the_rest(dialog):
        assert [box.accessibleName() for box in dialog.findChildren(QComboBox)] == ["Meaning of line 4"]
        find(dialog, "Meaning of line 4").setCurrentIndex(-1)
        click(find(dialog, "Keep the rest as written"))
        click(find(dialog, "Open army"))

    app.open(tmp_path / "old.txt", keep_the_rest)
    assert (app.army.total - sum(card.cost for card in app.army.cards), app.army.verdict.value) == (80, "unconfirmed")
    rows = find(app.window, "Roster", QListView).model()
    assert [rows.index(row).data() for row in range(rows.rowCount())][-3:] == [
        "Kept as written, 80",
        *["Old Tank Ghost (40), 40"] * 2,
    ]


def test_kept_words_are_removed_one_at_a_time(app, tmp_path):
    (tmp_path / "old.txt").write_text("Game: Starcraft\nMarine (20)\nZarquon (35)\nBlorpo (40)")
    app.open(tmp_path / "old.txt", lambda dialog: click(find(dialog, "Open army")))
    click_row(app.find("Roster"), app.rows().index("Zarquon (35), 35"))
    app.press("Delete")
    assert (app.rows()[-2:], app.army.total) == (["Kept as written, 40", "Blorpo (40), 40"], 60)


def test_a_list_is_pasted_on_the_start_page(app):
    QApplication.clipboard().setText("Game: Starcraft\n3 Marines")
    app.press("Ctrl+V")
    assert app.army.total == 60


def test_the_same_unclear_words_are_asked_about_once(qtbot):
    doubts = [Doubt(line, "Beacon", "Scouts has no room for 'Beacon'") for line in (3, 7)]
    dialog = DoubtsDialog(None, doubts, "list.txt")
    qtbot.addWidget(dialog)
    assert len(dialog.findChildren(QComboBox)) == 1
    assert dialog.answers() == {(3, "Beacon"): KEEP, (7, "Beacon"): KEEP}
