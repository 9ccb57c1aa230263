"""House rules are mine. An army can do without them, and a check says when they matter."""

import pytest
from PySide6.QtCore import QMimeData, QPoint, QUrl
from PySide6.QtWidgets import QLabel

from tests.gui.driver import click, drop_on, find
from tests.house import MARINE, ruled_with, store

THEIRS = "Game: Starcraft\nLimit: 90\n5x Marine\n"


@pytest.fixture(autouse=True)
def cheap_marines(home):
    store(ruled_with("starcraft", (MARINE.at("cost"), "17")).rules)


def read(verdict):
    said = [each.text() for each in verdict.findChildren(QLabel)]
    click(find(verdict, "Close"))
    return said


def test_a_check_gives_both_totals_or_ignores_house_rules(sortie, tmp_path):
    (tmp_path / "list.txt").write_text(THEIRS)
    mine, book = (sortie("check", tmp_path / "list.txt", "--json", *flags) for flags in ([], ["--by-the-book"]))
    assert (mine.status, mine.json["totals"], mine.json["book_totals"]) == (0, {"points": 85}, {"points": 100})
    assert (book.status, book.json["totals"]) == (1, {"points": 100})
    report = sortie("check", tmp_path / "list.txt").out
    assert "85 / 90 points with your house rules; 100 / 90 points by the book" in report
    assert "Legal only with your house rules." in report


@pytest.mark.parametrize("ending", ["sortie", "txt", "md", "csv"])
def test_an_army_stays_by_the_book_when_it_is_saved_or_shared(app, sortie, tmp_path, ending):
    def by_the_book(dialog):
        click(find(dialog, "By the book"))
        click(find(dialog, "OK"))

    app.new_army("Starcraft", "Terran")
    app.add("marine")
    assert app.army.total == 17
    app.answering(lambda: app.click("Army settings"), by_the_book)
    app.add("marine")
    assert (app.army.total, app.army.cards[0].house_rules) == (40, ())
    app.save_as(tmp_path / "army.sortie")
    sortie("export", tmp_path / "army.sortie", "-o", tmp_path / f"sent.{ending}")
    checked = sortie("check", tmp_path / f"sent.{ending}", "--json")
    assert (checked.json["totals"], checked.err) == ({"points": 40}, "")


def test_a_pasted_list_is_checked_and_can_be_opened_by_the_book(app):
    def check(dialog):
        find(dialog, "The list").setPlainText(THEIRS)
        [said] = app.answering(lambda: click(find(dialog, "Check")), read)
        click(find(dialog, "Check by the book, without my house rules"))
        app.answering(lambda: click(find(dialog, "Check")), lambda verdict: click(find(verdict, "Open this army")))
        return said

    [said] = app.answering(lambda: app.press("Ctrl+K"), check)
    assert "Legal only with your house rules" in said
    assert (app.army.total, app.army.terms.by_the_book) == (100, True)


def test_a_dropped_file_is_checked(app, tmp_path):
    def drop(dialog):
        data = QMimeData()
        data.setUrls([QUrl.fromLocalFile(str(tmp_path / "list.txt"))])
        [said] = app.answering(lambda: drop_on(find(dialog, "The list").viewport(), data, QPoint(20, 20)), read)
        dialog.reject()
        return said

    (tmp_path / "list.txt").write_text("Game: Starcraft\nLimit: 100\nGhost\n")
    [said] = app.answering(lambda: app.press("Ctrl+K"), drop)
    assert "Legal" in said
