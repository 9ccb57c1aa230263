import pytest
from PIL import Image
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton

from builder.storage.photos import framing_of
from builder.workflows.cards.unit_photos import UnitPhotos
from tests.gui.driver import LEFT, click, find, pick_file, press_button
from tests.pdfs import read_pdf


def pictures_on(app, tag):
    app.select(tag)
    return read_pdf(app.view.preview.pdf)[0].images


@pytest.fixture
def with_photo(app, show, tmp_path):
    Image.new("RGB", (400, 600), "red").save(tmp_path / "mini.jpg")
    show("starcraft", "terran/marine", "terran/marine", "terran/firebat")
    app.select("M1")
    app.answering(lambda: app.click("Add a photo"), pick_file(tmp_path / "mini.jpg"))


def test_one_tick_gives_a_photo_to_the_unit_in_every_army(app, show, with_photo):
    assert [len(pictures_on(app, tag)) for tag in ("M2", "F1", "M1")] == [0, 0, 1]
    app.click("For this unit in every army")
    assert [len(pictures_on(app, tag)) for tag in ("M1", "M2", "F1")] == [1, 1, 0]
    show("starcraft", "terran/marine")
    assert len(pictures_on(app, "M1")) == 1
    app.click("For this unit in every army")
    assert (bool(app.army.card("M1").photo), UnitPhotos("starcraft").of("terran/marine")) == (True, "")


def test_a_photo_is_framed_by_zooming_and_dragging(app, with_photo):
    (before,) = pictures_on(app, "M1")

    def frame(dialog):
        view = find(dialog, "Photo framing")
        for _ in range(12):
            QTest.keyClick(view, Qt.Key.Key_Plus)
        middle = view.rect().center()
        QTest.mousePress(view, LEFT, pos=middle)
        QTest.mouseMove(view, middle - QPoint(0, 100))
        QTest.mouseRelease(view, LEFT, pos=middle - QPoint(0, 100))
        click(find(dialog, "Use this framing", QAbstractButton))

    app.answering(lambda: app.click("Frame it"), frame)
    (after,) = pictures_on(app, "M1")
    assert after["width"] / before["width"] == pytest.approx(1.1**12, rel=0.01)
    assert framing_of(app.army.card("M1").photo).y > 0.38
    app.press("Ctrl+Z")
    assert framing_of(app.army.card("M1").photo) is None


def test_a_folder_of_pictures_is_taken_in_one_step(app, show, tmp_path):
    folder = tmp_path / "minis"
    folder.mkdir()
    for name in ("marines.JPG", "Zealot_01.png", "cat.jpg"):
        Image.new("RGB", (60, 40), "blue").save(folder / name)
    (folder / "Firebat.jpg").write_text("words")
    show("starcraft", "terran/marine", "terran/firebat")

    def work(dialog):
        take = find(dialog, "Take a folder of pictures", QAbstractButton)
        _, said = app.answering(lambda: click(take), pick_file(folder), press_button("OK"))
        dialog.accept()
        return said

    (said,) = app.answering(lambda: app.menu("Unit photos"), work)
    assert "2 units got photos" in said
    assert "the name of: cat.jpg" in said
    assert "Firebat.jpg: is not a whole" in said
    assert [len(pictures_on(app, tag)) for tag in ("M1", "F1")] == [1, 0]
    assert UnitPhotos("starcraft").of("protoss/zealot")
