"""A game of 5,000 units: loading it, and typing in it, against parsing its YAML and against a game of 30."""

import os
import random
import tempfile
from pathlib import Path
from unittest import mock

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from builder.formats.trees import parse_yaml
from builder.formats.unit_tables import read_units
from builder.gui import theme
from builder.gui.editor.game_editor import GameEditor
from builder.model.house_rules import Amendment, HouseRules, Place
from builder.workflows import installing
from builder.workflows.library import Library
from tests.benchmarks.harness import Ratio, time_calls
from tests.house import csv_text, ironfall_rows, store


def install(name, units):
    header, *rows = ironfall_rows()
    chance = random.Random(1)
    table = [header, *([f"Faction {n % 5}", f"{(row := chance.choice(rows))[1]} {n}", *row[2:]] for n in range(units))]
    [layout] = installing.table_layouts(csv_text(table).encode(), name)
    plan = installing.plan_table(read_units(layout, installing.vocabulary()), name, Library())
    installing.install(plan, Library())
    return plan.game


def typing(field, text):
    def type_and_paint():
        field.selectAll()
        for sign in text:
            QTest.keyClicks(field, sign)
            QApplication.processEvents()

    return type_and_paint


def measure() -> list[Ratio]:
    theme.apply(QApplication.instance() or QApplication(["sortie", "-platform", "offscreen"]))
    with tempfile.TemporaryDirectory() as home, mock.patch.dict(os.environ, SORTIE_HOME=home):
        games = install("Large", 5000), install("Small", 30)
        repriced = (Amendment(Place("units", unit_id, "cost"), "99") for unit_id in list(games[0].units)[:100])
        store(HouseRules("large", tuple(repriced)))
        text = Path(home, "games", "large", "game.yaml").read_text(encoding="utf-8")
        loading = time_calls(lambda: Library().game("large"), lambda: parse_yaml(text, ""), rounds=5)
        shell = mock.Mock(library=Library(), widget=QWidget())
        editors = [GameEditor(shell, game) for game in games]
        for each in editors:
            each.show()
        editing = time_calls(*(typing(editor.form.fields[1].control, "1234") for editor in editors), rounds=7)
        searching = time_calls(*(typing(editor.items.search, "gunner") for editor in editors), rounds=7)
    return [
        Ratio("Load 5,000 units with 100 house rules, against parsing the YAML", *loading, goal=3),
        Ratio("Type a cost in the editor: 5,000 units against 30", *editing, goal=3),
        Ratio("Search the editor: 5,000 units against 30", *searching, goal=3),
    ]
