"""Quick ways to make house rules, sheets and own games."""

import csv
import io
from pathlib import Path

import openpyxl

from builder.engines.native.house_rules import edits
from builder.engines.native.house_rules.amendments import HouseRules, Place
from builder.engines.native.house_rules.applying import apply
from builder.workflows.games import house_rules
from builder.workflows.home import LOCK_FILE
from tests.armies import shipped

IRONFALL = Path(__file__).parent / "samples" / "ironfall.csv"
MARINE = Place("units", "terran/marine")

TINY_GAME = """\
# My own notes.
name: Tiny
stats: [{label: Might}]
factions:
  reds:
    name: Reds
    units:
      grunt: {name: Grunt, cost: 10, stats: {Might: +1}}
      boss: {name: Boss, cost: 30, stats: {Might: +3}}
"""


def ruled_with(game_id, *values):
    """Each value is a place and the text to put there."""
    house = apply(shipped(game_id), HouseRules(game_id))
    for place, text in values:
        house = apply(house.book, edits.set_value(house, place, text))
    return house


def store(rules):
    house_rules.save(rules, house_rules.stored_bytes(rules.game))


def write_game(home, text=TINY_GAME, game_id="tiny"):
    path = home / "games" / game_id / "game.yaml"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path


def ironfall_rows():
    return list(csv.reader(io.StringIO(IRONFALL.read_text(encoding="utf-8"))))


def csv_text(rows, separator=",", **options):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, **options).writerows(rows)
    return text.getvalue()


def workbook(rows, prepare=lambda sheet: None):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    prepare(book.active)
    packed = io.BytesIO()
    book.save(packed)
    return packed.getvalue()


def files_in(folder):
    paths = (path for path in folder.rglob("*") if path.is_file() and path.name != LOCK_FILE)
    return {path.relative_to(folder): path.read_bytes() for path in paths}
