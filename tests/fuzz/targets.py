"""For each reader: how to call it, the project's own files to start from, and how to change them."""

import json
import pkgutil
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from importlib import import_module
from pathlib import Path
from random import Random
from typing import NamedTuple

from builder import engines, exports, printing, storage, workflows
from builder.engines.battlescribe.data.game import Game
from builder.engines.battlescribe.data.index import installed_path, read_index
from builder.engines.battlescribe.data.installing import prepare
from builder.engines.battlescribe.engine import CatalogueEngine
from builder.engines.battlescribe.rosters.containers import parse_xml
from builder.engines.native.reading.game_files import game_bytes, read_game
from builder.engines.native.spreadsheets.layout.proposals import find_layouts
from builder.engines.native.spreadsheets.layout.tables import tables_of
from builder.engines.native.spreadsheets.reading.reader import read_tables, read_units
from builder.lists.doubts import KEEP, LEAVE_OUT, UnclearList
from builder.printing.templates import SHIPPED as TEMPLATES
from builder.storage.files import decode_text
from builder.storage.spreadsheets.rows import Row, Sheet
from builder.workflows.armies.army_file import roster_bytes
from builder.workflows.armies.opening import open_bytes
from builder.workflows.games.folders import battlescribe_folder
from builder.workflows.games.native_shelf import SHIPPED
from builder.workflows.games.own import installing, spreadsheets
from builder.workflows.home import home
from builder.workflows.printing import army_pdf, blank_pdf
from builder.workflows.sharing.report import report_on
from builder.workflows.table.battle_file import BATTLE_FILE
from tests.armies import GAMES, engine_of, shipped
from tests.clubs import RUSTWATER
from tests.engines.battlescribe import data_files, fen_wars
from tests.fuzz.mutations import first_of, json_tree, text_lines, xml_tree, yaml_tree, zip_member
from tests.fuzz.uses import PRINTS, play, use_army, use_engine, use_game
from tests.house import IRONFALL, TINY_GAME, csv_text, ironfall_rows, workbook
from tests.lists.trees import moths
from tests.sharing import MARSH_ROSTER, Shipped, zipped

RELEASED = Path(__file__).parents[1] / "released" / "format-1"

# The product imports these only when it needs them, which would be too late to instrument them.
for package in (engines, exports, printing, storage, workflows):
    for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
        import_module(module.name)


@cache
def library():
    """The shipped games, and an invented one of BattleScribe data."""
    [game] = prepare([data_files.write(home() / "moths", *moths.files())], battlescribe_folder())
    battlescribe_folder().mkdir(exist_ok=True)
    installed_path(battlescribe_folder(), read_index(game.archive, "moths").id).write_bytes(game.archive)
    return Shipped()


WORDED = {
    "Cost": ("45 for 5, +14 per extra", "8 each", "40/80"),
    "Squad size": ("5-10", "5 (max 10)", "5 or 10"),
    "Limit": ("0-1 per 500pts", "Unique", "at least two"),
    "Weapons": ("Musket, Claw x2", "Sword or Axe (+2); Bow (24 in, Shots 1)", "Musket, may swap for Net +1"),
    "Options": (
        "Any model may take a shield for +1 each; one model may be a Sergeant (+5); 1 in 5 may swap Musket for Net +4",
        "Mount (one of): Horse (+12) / Boar (+14)\\nLance (+8, needs Horse or Boar, not with Bow). Relic 10pts, max 2",
        "Choose up to two spells: Fog 10pts, Mire 15pts | The Sergeant may take an axe or mace for +2",
    ),
    "Abilities": ("Leader, Caster (2)", "Croak: Enemies flee.|Slippery", "Stubborn; Fear"),
    "Notes": ("One only", "Further boats 7 apiece", ""),
    "subheading": ("HEROES (max 2)", "0-2 HEROES", "CORE - at least 25%"),
    "army rule": ("No more than 25% of points on Troops", "Standard game is 500 pts", "Max 1 hero per 250 pts!"),
}


class Target(NamedTuple):
    read: Callable
    seeds: Callable
    mutate: Callable


def read_army(data):
    chance = Random(data)
    try:
        opened = open_bytes(data, "army", library())
    except UnclearList as unclear:
        answers = {
            doubt.key: chance.choice([*doubt.others, *[LEAVE_OUT, KEEP] * doubt.optional]) for doubt in unclear.doubts
        }
        opened = open_bytes(data, "army", library(), answers)
    report_on(opened, opened.army, library())
    if opened.game is None or chance.random() < 0.3:  # with its game, an army holds fewer surprises
        use_army(opened.army, chance)


def read_sheet(data):
    _use_layout(spreadsheets.layouts_in(data, "sheet")[0], Random(data))


def read_cells(data):
    """Each line is one cell, in the order of WORDED, so that every change reaches the grammar."""
    cells = [line.strip().replace("\\n", "\n") for line in decode_text(data).split("\n")] + [""] * len(WORDED)
    *of_the_unit, subheading, rule = cells[: len(WORDED)]
    units = [
        ("Name", *list(WORDED)[:-2]),
        (subheading or "HEROES",),
        ("Watchmen", *of_the_unit),
        ("TROOPS",),
        ("Mob", "5"),
    ]
    sheets = {"Units": units, "Army rules": [(rule or "-",)], "Glossary": [("Caster (X)", "Casts X spells.")]}
    book = [Sheet(tuple(Row(*each) for each in enumerate(rows, 1)), name) for name, rows in sheets.items()]
    _use_layout(find_layouts({"cells": book}, spreadsheets.vocabulary())[0], Random(data))


def _use_layout(layout, chance):
    words = spreadsheets.vocabulary()
    for fault in read_tables(tables_of(layout, {}), words).faults[:5]:
        assert all(reading.text and reading.meaning for reading in fault.doubt.readings())
    game = installing.plan_sheet(read_units(layout, words, keep_unknown=True), "Fuzzed", library()).game
    game_bytes(game)
    use_game(game, chance)


def read_own_game(data):
    use_game(read_game(_put(data, "fuzzed/game.yaml").parent), Random(data))


def read_shared_game(data):
    plan = installing.plan_shared(data, "shared", library())
    assert isinstance(plan.description + plan.changes, str)
    use_game(plan.game, Random(data))


def read_game_data(data):
    """One file of a game is changed, and the others are sound."""
    sound = data_files.write(home() / "sound", *fen_wars.files())
    for game in prepare([_put(data, "fuzzed.cat"), sound], home() / "nothing installed"):
        use_engine(CatalogueEngine(Game(game.archive, "fuzzed")), Random(data))


def read_template(data):
    chance, cards = Random(data), b"counters" not in data
    _put(data, f"templates/{'cards' if cards else 'counters'}/fuzzed.yaml")
    game_id, options = chance.choice(GAMES), chance.choice(PRINTS)
    options = replace(options, only=(chance.choice(_released_army(game_id).cards).tag,))
    army = replace(_released_army(game_id), card_template="fuzzed", counter_template="fuzzed")
    if cards:
        army_pdf(army, replace(options, parts=("cards",)))
        if chance.random() < 0.3:
            blank_pdf(engine_of(replace(shipped(game_id), cards="fuzzed")), "", options, form=chance.random() < 0.3)
    else:
        army_pdf(replace(army, card_template="general"), replace(options, parts=("counters",)))


def read_saved_battle(data):
    play(BATTLE_FILE.from_text(decode_text(data), "table"), Random(data))


def _put(data, name):
    path = home() / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)
    return path


@cache
def _released_army(game_id):
    return open_bytes((RELEASED / f"{game_id}.sortie").read_bytes(), game_id, library()).army


def _files(folder, *patterns):
    return [path.read_bytes() for pattern in patterns for path in sorted(folder.glob(pattern))]


def _lists():
    typed = [b"Raiders - Terran - 100 points\n3 Marines, a Firebat and 2 Gohsts", b"Ork with 2 flamers (20 pts)"]
    return [
        *_files(SHIPPED, "*/examples/*.txt"),
        *_files(RELEASED, "*.txt", "*.md", "*.csv"),
        *typed,
        *map(str.encode, moths.LISTS),
    ]


def _rosters():
    """A snapshot is printed and played as it stands when its game is missing, so each roster also comes that way."""
    armies = [_released_army(game_id) for game_id in GAMES]
    orphans = [replace(army, roster=replace(army.roster, game="missing")) for army in armies]
    return [*_files(RELEASED, "*.sortie", "*.pdf"), *map(roster_bytes, orphans)]


def _sheets():
    rows = ironfall_rows()
    typed = [[int(cell) if cell.isdigit() else cell for cell in row] for row in rows[:5]]
    texts = [csv_text(rows[:4], separator).encode() for separator in ";\t"]
    return [IRONFALL.read_bytes(), RUSTWATER.read_bytes(), *texts, workbook(typed)]


def _cells():
    return ["\n".join(cells).encode() for cells in zip(*WORDED.values(), strict=True)]


def _games():
    def trimmed(game):
        faction = next(iter(game.factions.values()))
        few = replace(faction, units=dict(list(faction.units.items())[:2]))
        return replace(game, factions={few.id: few}, rulings=(), reference=game.reference[-2:])

    books = [game_bytes(trimmed(shipped(game_id))) for game_id in GAMES]
    return [TINY_GAME.encode(), *_files(RELEASED, "own-game.yaml"), *books]


def _templates():
    return [*_files(TEMPLATES, "cards/*", "counters/*"), *_files(RELEASED, "own-c*.yaml")]


def _foreign_rosters():
    as_json = json.dumps({"roster": parse_xml(MARSH_ROSTER, "")["roster"] | {"generatedBy": "New Recruit"}})
    return [MARSH_ROSTER.encode(), as_json.encode(), zipped({"marsh.ros": MARSH_ROSTER})]


def _game_data():
    roots = fen_wars.files()[:3]
    archive = zipped({"reeds.cat": data_files.as_xml(roots[2]).decode()})
    return [*map(data_files.as_xml, roots), *map(data_files.as_json, roots), archive]


TARGETS = {
    "list": Target(read_army, _lists, text_lines),
    "roster": Target(read_army, _rosters, json_tree),
    "battlescribe": Target(read_army, _foreign_rosters, first_of(json_tree, xml_tree, zip_member)),
    "battlescribe-data": Target(read_game_data, _game_data, first_of(json_tree, xml_tree, zip_member)),
    "sheet": Target(read_sheet, _sheets, first_of(zip_member, text_lines)),
    "cells": Target(read_cells, _cells, text_lines),
    "game": Target(read_own_game, _games, yaml_tree),
    "shared-game": Target(read_shared_game, lambda: _files(RELEASED, "*.sortie-game", "house-rules.json"), json_tree),
    "template": Target(read_template, _templates, yaml_tree),
    "battle": Target(read_saved_battle, lambda: _files(RELEASED, "table.json"), json_tree),
}
