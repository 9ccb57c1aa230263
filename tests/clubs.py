"""Quick ways to make games with army rules."""

from dataclasses import replace
from decimal import Decimal
from pathlib import Path

from builder.engines.native import edits
from builder.engines.native.reading.game_checks import check_game
from builder.engines.native.resolve import resolve
from builder.engines.native.roster import Choice, Roster
from builder.engines.native.spreadsheets.findings import Faults
from builder.engines.native.spreadsheets.making.games import game_from_sheet
from builder.engines.native.spreadsheets.reading.reader import read_units
from builder.model.edits import change
from builder.model.errors import SortieError
from builder.storage.spreadsheets.workbooks import workbook_bytes
from builder.workflows.games.own.spreadsheets import layouts_in, vocabulary

CLUB = Path(__file__).parent / "samples" / "club.csv"
RUSTWATER = CLUB.with_name("rustwater.xlsx")


def sheet_of(contents, rules=True):
    """From CSV text, a file's bytes, or a workbook's rows by the names of its sheets."""
    if isinstance(contents, dict):
        padded = {
            name: [[*row, *[""] * (max(map(len, rows)) - len(row))] for row in rows] for name, rows in contents.items()
        }
        contents = workbook_bytes(padded)
    data = contents.encode() if isinstance(contents, str) else contents
    return read_units(layouts_in(data, "club", rules=rules)[0], vocabulary())


def game_of(contents, previous=None):
    game = game_from_sheet(sheet_of(contents), "Club", "club", vocabulary(), previous)
    check_game(game)
    return game


def faults_of(contents):
    try:
        sheet_of(contents)
    except SortieError as error:
        return [str(fault) for fault in (error.faults if isinstance(error, Faults) else [error])]
    return []


def unit_called(game, name):
    return next(unit for unit in game.units.values() if unit.name == name)


def club_army(game, *entries, limit=500):
    """Each entry is a unit's name, or a tuple of that, a size and the names of options."""
    roster = Roster(game.id, limit=limit and Decimal(limit))
    for entry in entries:
        name, size, *options = (entry, None) if isinstance(entry, str) else entry
        unit = unit_called(game, name)
        offered = {game.gear[key].name: Choice(slot, key) for slot in unit.slots for key in game.slots[slot].options}
        choices = [replace(offered[each], count=options.count(each)) for each in dict.fromkeys(options)]
        roster = edits.add(roster, unit)
        roster = change(roster, roster.entries[-1].tag, size=size, choices=edits.sorted_choices(choices))
    return resolve(roster, game)


def messages(army):
    return [problem.message for problem in army.problems]
