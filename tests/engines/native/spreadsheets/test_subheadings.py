"""Sheets that were laid out for the eye."""

import pytest

from builder.workflows.games.own.spreadsheets import layouts_in, readings
from tests.clubs import sheet_of

SECRETARY = """Border lists (v3),,,
Troop type,Cost (pts),No. of figs,Notes
Scots,,,
Riders,12 each,4 to 8,Hit and run: may move after fighting
,,,
English,,,
Falconet,TBC,1,
Subs are due in January,,,
"""


def places(text):
    return [(row.faction, row.category, row.name) for row in sheet_of(text).rows]


def test_a_secretary_s_sheet_is_read_as_it_was_meant():
    sheet = sheet_of(SECRETARY)
    riders, falconet = sheet.rows
    assert (riders.category, riders.cost, riders.size, riders.max_size) == ("Scots", 48, 4, 8)
    assert sheet.labels == ("Notes",)
    assert (falconet.category, falconet.cost) == ("English", None)
    assert "Line 8: left out, since only one cell is filled." in sheet.notices


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Name,Cost\nHeroes\nBoss,9\nRabble\nMob,5", [("", "Heroes", "Boss"), ("", "Rabble", "Mob")]),
        ("Reds\nName,Cost\nBoss,9\nBlues\nName,Cost\nBoss,5", [("Reds", "", "Boss"), ("Blues", "", "Boss")]),
        ("Name,Cost\nREDS\nBoss,9\nOgre\nRat,1\nBLUES\nMob,5", [("", "", "Boss"), ("", "", "Rat"), ("", "", "Mob")]),
        ("Name,Cost\nReds\nBoss,9\nBlues\n(revised)\nMob,5", [("", "", "Boss"), ("", "", "Mob")]),
        (
            f"Name,Cost\nReds\nBoss,9\n{'Blues ' * 9}\nMob,5\nGreys\nRat,1",
            [("", "", "Boss"), ("", "", "Mob"), ("", "", "Rat")],
        ),
        ("Name,Cost,Faction\nBig\nBoss,9,Reds\nWee\nMob,5,Reds", [("Reds", "Big", "Boss"), ("Reds", "Wee", "Mob")]),
        ("Name,Cost\nBoss,9\nOgre\nMob,5\nImp\nRat,1", [("", "", "Boss"), ("", "", "Mob"), ("", "", "Rat")]),
        (
            "Name,Cost\nREDS\nBig\nBoss,9\nWee\nImp,1\nBLUES\nWee\nMob,5",
            [("Reds", "Big", "Boss"), ("Reds", "Wee", "Imp"), ("Blues", "Wee", "Mob")],
        ),
        ("Name,Cost,Type\nREDS\nBoss,9,Big\nBLUES\nMob,5,Big", [("Reds", "Big", "Boss"), ("Blues", "Big", "Mob")]),
        ("Name,Cost\nDraft\nBoss,9\nMob,5", [("", "", "Boss"), ("", "", "Mob")]),
    ],
)
def test_subheadings_are_factions_or_categories_and_stray_rows_are_neither(text, expected):
    assert places(text) == expected


def test_without_rules_they_are_left_out():
    text = "Name,Cost\nReds\nBoss,9\nBlues\nMob,5"
    assert {row.faction + row.category for row in sheet_of(text, rules=False).rows} == {""}
    assert readings(layouts_in(text.encode(), "club")[0]) == ["'Subheading' (category)"]
