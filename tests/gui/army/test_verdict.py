"""Every place that speaks of legality gives the same verdict, with its reasons."""

from dataclasses import replace

import pytest
from PySide6.QtWidgets import QApplication

from builder.engines.native.resolve import resolve
from builder.model.army import Problem
from builder.model.roster import Unread
from builder.workflows.armies.army_file import roster_bytes
from builder.workflows.my_armies.summary import armies_folder
from tests.armies import army_of, shipped
from tests.gui.driver import click, find
from tests.gui.my_armies.steps import pick, rows, status
from tests.pdfs import read_pdf

LEGAL = army_of("starcraft", "terran/marine", name="Raiders")
OVER = army_of("starcraft", *["terran/marine"] * 6, name="Raiders")
TITLES = {"legal": "Legal", "illegal": "Not legal", "unconfirmed": "Unconfirmed"}


def of_another_game(army):
    return replace(army, game_id="moons", game_name="Moons", roster=replace(army.roster, game="moons"))


def with_words_left_out(army):
    return resolve(replace(army.roster, unread=(Unread("Siege Tank"),)), shipped("starcraft"))


def saved(army):
    armies_folder().mkdir(parents=True, exist_ok=True)
    (path := armies_folder() / "Raiders.sortie").write_bytes(roster_bytes(army))
    return path


def copied_report(dialog):
    click(find(dialog, "Copy report"))
    dialog.accept()
    return QApplication.clipboard().text()


@pytest.mark.parametrize(
    ("army", "value", "reason"),
    [
        (LEGAL, "legal", ""),
        (replace(LEGAL, problems=(Problem("error", "Once it was wrong."),)), "legal", ""),
        (OVER, "illegal", "over"),
        (with_words_left_out(LEGAL), "unconfirmed", "Siege Tank"),
        (of_another_game(LEGAL), "unconfirmed", "Moons is not installed"),
        (of_another_game(OVER), "illegal", "over"),
        (replace(LEGAL, roster=None), "unconfirmed", "shown as it was saved"),
    ],
)
def test_one_verdict_everywhere(army, value, reason, start_sortie, sortie, tmp_path):
    path, title = saved(army), TITLES[value]
    checked = sortie("check", path, "--json")
    assert (checked.json["verdict"], checked.json["legal"]) == (value, value != "illegal")
    assert checked.status == (value == "illegal")
    assert reason in " ".join(checked.json["reasons"])
    assert sortie("check", path).out.splitlines()[-1].startswith(f"{title}. ")

    sortie("print", path, "--parts", "roster", "-o", tmp_path / "roster.pdf")
    [sheet] = read_pdf((tmp_path / "roster.pdf").read_bytes())
    assert [each for each in TITLES.values() if f"points · {each}" in sheet.text] == [title]
    assert reason in sheet.text

    app = start_sortie()
    assert f"points, {title}, " in rows(app)[0]
    pick(app, "Raiders")
    assert reason in status(app)
    app.press("Return")
    assert app.view.header.verdict.text() == title
    assert reason in app.view.header.verdict.accessibleDescription()
    report = app.check_open_army(copied_report)
    assert report.startswith(f"Raiders: {title}, ")
    assert reason in report


def test_why_an_army_is_shown_as_saved_is_not_saved_with_it(app):
    path = saved(of_another_game(LEGAL))
    before = path.read_bytes()
    app.open(path)
    assert len(app.army.verdict.reasons) == 1
    path.unlink()
    app.answering(lambda: app.press("Ctrl+S"))
    assert path.read_bytes() == before


def test_the_header_has_no_verdict_until_the_army_is_begun_and_then_follows_it(app):
    app.new_army("Starcraft", "Terran")
    seen = [app.view.header.verdict.text()]
    for _ in range(4):
        app.add("ghost")
        seen.append(app.view.header.verdict.text())
    assert seen == ["", "Legal", "Legal", "Legal", "Not legal"]
