import pytest
from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QAbstractButton, QComboBox, QListWidget, QSpinBox

from builder.gui.table.piece_tile import TileLayout
from builder.storage.photos import photo_jpeg
from builder.workflows.cards.unit_photos import UnitPhotos
from builder.workflows.table import records
from tests.gui.driver import choose, click, find, pick_file, press_button, texts, type_into
from tests.gui.table.players import Table
from tests.printing.packs import lopsided_photo


def model(name, number, wounds):
    stats = {"M": 6, "T": 4, "W": wounds}
    cells = "".join(f'<characteristic name="{label}">{text}</characteristic>' for label, text in stats.items())
    profile = f'<profile name="{name}" typeName="Unit"><characteristics>{cells}</characteristics></profile>'
    return f'<selection name="{name}" type="model" number="{number}"><profiles>{profile}</profiles></selection>'


ROSTER = f"""<roster name="Fen" gameSystemName="Marsh War" battleScribeVersion="2.03"><forces><force><selections>
{model("War Barge", 1, 24)}
<selection name="Court" type="unit"><selections>{model("King", 1, 6)}{model("Guard", 2, 3)}</selections></selection>
</selections></force></forces></roster>"""


def end_game(table, *clicks):
    def answer(dialog):
        for name in (*clicks, "End game"):
            click(find(dialog, name, QAbstractButton))

    table.app.answering(lambda: click(find(table.window, "End game")), answer)


def games_played(app, whose=""):
    def read(dialog):
        if whose:
            choose(find(dialog, "Whose games"), whose)
        games = find(dialog, "Games", QListWidget)
        shown = texts(games), find(dialog, "Log").toPlainText()
        dialog.reject()
        return shown

    return app.answering(lambda: app.menu("Games played"), read)[0]


@pytest.fixture
def table(app, show):
    show("starcraft", "zerg/zergling", name="Brood")
    show("starcraft", "terran/marine", name="Raiders")
    return Table.start(app)


def test_a_unit_s_photo_shows_on_its_tile_and_is_kept_small(app, show):
    UnitPhotos("starcraft").set("terran/marine", lopsided_photo())
    show("starcraft", "terran/marine", name="Raiders")
    table = Table.start(app)
    pieces = find(table.window, "Raiders", QListWidget)
    square = TileLayout(QRectF(pieces.visualRect(pieces.model().index(0, 0)))).symbol
    shown = pieces.viewport().grab().toImage().pixelColor(int(square.left()) + 4, int(square.center().y()))
    assert (shown.red() > 230, shown.green() < 30) == (True, True)
    assert photo_jpeg(table.window.battle.armies[0].cards[0].photo, "")[1] == pytest.approx(4 / 3)
    assert len(table.window.battle.armies[0].cards[0].photo) < len(lopsided_photo())


def test_an_imported_roster_tracks_the_wounds_of_each_model(app, tmp_path):
    (tmp_path / "fen.ros").write_text(ROSTER)
    app.open(tmp_path / "fen.ros")
    table = Table.start(app)
    table.press("-", "Down", "-", "R", "W", "-", "-")
    assert table.side("Fen 1") == ["B1 War Barge, 23 of 24 wounds", "C1 Court, 7 of 12 wounds, 2 of 3 models"]
    assert "King has 4 of 6 wounds left." in table.log
    table.press("Up", "Down")
    assert find(table.window, "Model struck", QComboBox).currentText() == "King"
    table.press("R")
    assert table.side("Fen 1")[1] == "C1 Court, 3 of 12 wounds, 1 of 3 models"
    table.press("Up", "R")
    assert table.side("Fen 1")[0] == "B1 War Barge, 0 of 24 wounds, Removed"
    end_game(table, "Victory for Fen 1")
    assert (
        records.load().of(app.window.document.place, app.army.game_id, "Fen").text == "1 win"
    )  # its copy has no record


def test_scores_are_undone_resumed_and_decide_the_result(app, start_sortie, table, tmp_path):
    table.press("V", "V", "V", "Shift+V", "K")
    type_into(find(table.window, "Name of the counter, beside Brood"), "Orders <b>")
    table.press("Return")
    type_into(find(table.window, "Victory points of Brood"), "12")
    table.press("Return")
    click(find(table.window, "Orders <b> of Brood: one more"))
    table.press("Ctrl+Z")
    table.window.close()

    later = start_sortie()
    later.menu("Resume game")
    table = Table(later)
    names = ("Victory points of Raiders", "Victory points of Brood", "Orders <b> of Raiders", "Orders <b> of Brood")
    assert [find(table.window, name, QSpinBox).value() for name in names] == [2, 12, 1, 0]
    later.answering(lambda: click(find(table.window, "Save the log")), pick_file(tmp_path / "so far.txt"))
    assert "Raiders scores 2 victory points: 2 in all" in (tmp_path / "so far.txt").read_text("utf-8")
    end_game(table)

    (game,), log = games_played(app)
    assert game.startswith("Lost, Raiders against Brood, 2–12, ")
    assert "Victory for Brood, in round 1." in log
    assert games_played(app, "Brood")[0][0].startswith("Won, Brood against Raiders, 12–2")


def test_a_wipe_out_is_recorded_once_and_taken_back_by_undo(app, table):
    table.press("Right", "-", "-")
    assert records.load().of(app.window.document.place, "starcraft", "Raiders").text == "1 win"
    table.press("Ctrl+Z")
    assert records.load().games == ()
    table.press("Ctrl+Y")
    end_game(table, "A draw")
    assert records.load().of(app.window.document.place, "starcraft", "Raiders").text == "1 draw"


def test_a_game_in_which_nothing_was_decided_is_not_recorded_unasked(app, table):
    table.press("-")
    end_game(table)
    assert games_played(app) == ([], "")


def test_the_record_follows_a_saved_army_and_a_game_can_be_deleted(app, show, tmp_path):
    show("starcraft", "terran/marine", name="Raiders")
    app.save_as(tmp_path / "raiders.sortie")
    end_game(Table.start(app), "Victory for Raiders")
    assert records.load().of(tmp_path / "raiders.sortie", "starcraft", "Renamed").text == "1 win"

    def delete(dialog):
        app.answering(lambda: click(find(dialog, "Delete this game")), press_button("Delete"))
        dialog.reject()

    app.answering(lambda: app.menu("Games played"), delete)
    assert records.load().games == ()
