"""Whatever a heading says, the rules below it are applied or asked about."""

import random
from dataclasses import replace

import pytest

from builder.engines.native.spreadsheets.reading.reader import read_units
from builder.storage.spreadsheets.workbooks import workbook_bytes
from builder.workflows.games.own.spreadsheets import layouts_in, vocabulary
from tests.clubs import club_army, faults_of, game_of, sheet_of

HEADINGS = ["Name", "Type", "Hop", "Nip", "Reach", "Cost", "Models", "Limit", "Options"]
FERRIES = {
    "Units": [
        HEADINGS,
        ["Pilot", "Officers", "4", "3", "2 hexes", "30", "1", "just the one", "Lamp @ 4"],
        ["Purser", "Officers", "4", "2", "1 hex", "20", "1", "2 per crew", "Ledger @ 2"],
        ["Rowers", "Hands", "5", "1", "1 hex", "24", "4", "any", "Hooks +1 each"],
        ["Divers", "Hands", "3", "2", "3 hexes", "27", "3", "0-2", "1 in 3 may take a net for 5 pts"],
    ],
    "Army rules": [["Kind", "Fewest", "Most"], ["Officers", "1", "2"], ["Hands", "2", "5"]],
    "Upgrades": [
        ["Stores", "Price", "Available to", "Effect"],
        ["Flag", "3", "Pilot", "Seen from afar."],
        ["Rum", "2", "Rowers, Divers", "Warms."],
    ],
}
RANGED = {
    "Units": [
        ["Name", "Hop", "Nip", "Pts each", "Min size", "Max size", "Limit"],
        ["Pilot", "4", "3", "30", "1", "1", "Exactly 1"],
        ["Rowers", "5", "1", "6", "4", "8", "Any"],
        ["Divers", "3", "2", "9", "2", "3", "Up to 2"],
    ]
}
PLACES = [
    *((FERRIES, each) for each in ("Type", "Cost", "Models", "Limit", "Options", "Army rules", "Upgrades")),
    *((FERRIES, each) for each in ("Kind", "Stores", "Price", "Effect")),
    *((RANGED, each) for each in ("Pts each", "Min size", "Max size", "Limit")),
]


def rules_of(sheet):
    def bare(unit):
        return replace(unit, stats={}, choices=[group._replace(name="") for group in unit.choices])

    return list(map(bare, sheet.rows)), sheet.category_limits


@pytest.mark.parametrize(("workbook", "place"), PLACES, ids=[place for _, place in PLACES])
def test_under_a_nonsense_name_the_game_is_the_same_or_that_place_is_asked_about(workbook, place):
    word = "".join(random.Random(place).sample("bcdfgjkqvwxz", 6)).title()
    renamed = {
        word if name == place else name: [[word if cell == place else cell for cell in rows[0]], *rows[1:]]
        for name, rows in workbook.items()
    }
    assert sheet_of(workbook).left_out == ()
    if place in ("Cost", "Pts each"):
        assert word in faults_of(renamed)[0]
        return
    layout = layouts_in(workbook_bytes(renamed), "club")[0]
    before, after = sheet_of(workbook), read_units(layout, vocabulary(), keep_unknown=True)
    if place == "Price":  # options that are not offered make no army wrongly legal
        assert "no column is headed Cost" in after.left_out[0]
    elif rules_of(after) != rules_of(before):
        assert any(word in hint.notice for hint in after.hints)
        assert all(old == new or new.unread for old, new in zip(rules_of(before)[0], rules_of(after)[0], strict=True))


@pytest.mark.parametrize(
    "cells", [("4 hexes", "1 hex"), ("1", "2 hits"), ("D6", "2D6"), ("Melee", "12"), ("Heavy 2", "n/a"), ("3", "1")]
)
def test_plain_stats_raise_no_question(cells):
    assert sheet_of("Name,Cost,Zorp\nBoss,9,{}\nMob,5,{}".format(*cells)).notices == ()


def test_extra_models_are_not_added_in_silence_to_a_size_that_was_not_read():
    text = "Name,Cost,Band,Options\nBoss,9,alone,\nMice,15,5 mice,Add up to 5 more mice for 3 pts apiece"
    assert "'Band' is read as a stat" in sheet_of(text).left_out[0]
    assert [(row.size, row.max_size) for row in sheet_of(text.replace("Band", "Models")).rows] == [(1, None), (5, 10)]


def test_an_unread_minimum_bears_on_armies_without_that_unit():
    game = game_of("Name,Cost,Notes\nBoss,9,Must lead at least one mob\nImp,5,")
    assert [problem.unchecked for problem in club_army(game, "Imp").problems] == [True]


def test_a_column_that_is_filled_beside_subheadings_too():
    text = "Name,Cost,Hop,Seen\nHEROES,,,yes\nBoss,9,4,yes\nTROOPS,,,yes\nMob,5,4,yes"
    assert [(row.name, row.category) for row in sheet_of(text).rows] == [("Boss", "Heroes"), ("Mob", "Troops")]


def test_a_cell_that_is_kept_as_a_note_keeps_its_readable_sentences():
    text = b"""At most 1 Heroes. Heroes must never outnumber geese.
Name,Type,Cost,Options
Boss,Heroes,9,May take a horse for 4 pts. Hat +1 if it rains for 2 pts."""
    sheet = read_units(layouts_in(text, "club")[0], vocabulary(), keep_unknown=True)
    assert not any("reworded" in notice for notice in sheet.notices)
    [boss] = sheet.rows
    assert [option.name for group in boss.choices for option in group.options] == ["Horse"]
    assert boss.unread == ("Options: Hat +1 if it rains for 2 pts.",)
    assert list(sheet.category_limits.values()) == ["at most 1"]
    assert list(sheet.unread.values()) == [("Heroes must never outnumber geese.",)]
