"""Words that the player keeps as written stay in view until they are dismissed."""

from PySide6.QtWidgets import QComboBox, QLabel, QListView

from builder.workflows.armies import list_files
from tests.gui.driver import choose, click, find

KEPT = "Kept as written, and so not checked: 'a tank'."


def keep_as_written(dialog):
    choose(find(dialog, "Meaning of line 2"), "Keep as written")
    click(find(dialog, "Open army"))


def test_they_outlast_a_save_and_go_when_dismissed(start_sortie, tmp_path):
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
    app.click("Dismiss kept words")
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
