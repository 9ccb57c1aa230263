"""A game of 5,000 units: loading it, searching it and editing it."""

import os
import random
import tempfile
from contextlib import suppress
from pathlib import Path
from unittest import mock

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from builder.engines.native.edits import new_roster
from builder.engines.native.house_rules.amendments import Amendment, HouseRules, Place
from builder.engines.native.resolve import resolve
from builder.engines.native.spreadsheets.reading.reader import read_units
from builder.gui.choosing.collection_dialog import CollectionDialog
from builder.gui.house_rules.editor import GameEditor
from builder.gui.look import theme
from builder.gui.window.main_window import MainWindow
from builder.lists.doubts import UnclearList
from builder.storage.trees import parse_yaml
from builder.workflows.armies.opened import Opened
from builder.workflows.armies.opening import open_bytes
from builder.workflows.games.library import Library
from builder.workflows.games.native_games import native_games
from builder.workflows.games.own import installing, spreadsheets
from tests.armies import engine_of
from tests.benchmarks.harness import Ratio, time_calls
from tests.house import csv_text, ironfall_rows, store


def install(name, units):
    header, *rows = ironfall_rows()
    chance = random.Random(1)
    sheet = [header, *([f"Faction {n % 5}", f"{(row := chance.choice(rows))[1]} {n}", *row[2:]] for n in range(units))]
    [layout] = spreadsheets.layouts_in(csv_text(sheet).encode(), name)
    plan = installing.plan_sheet(read_units(layout, spreadsheets.vocabulary()), name, Library())
    installing.install(plan, Library())
    return plan.game


def typing(field, text):
    def type_and_paint():
        field.selectAll()
        for sign in text:
            QTest.keyClicks(field, sign)
            QApplication.processEvents()

    return type_and_paint


def opening_the_collection(game):
    """With an army of the game in front, until the dialog has been painted."""
    window = MainWindow(Library())
    window.show()
    window.show_army(Opened(resolve(new_roster(game), game), engine_of(game)))

    def open_and_paint():
        dialog = CollectionDialog(window)
        dialog.show()
        QTest.qWaitForWindowExposed(dialog)
        dialog.repaint()
        dialog.reject()
        dialog.deleteLater()

    return open_and_paint


def reading_ten_lines(game, misspelt):
    """From reading the game to the army, or to the doubts with their likely matches."""
    names = [unit.name for unit in list(game.units.values())[:: len(game.units) // 10]]
    lines = [f"{name[:2]}{name[3:]}" if misspelt else name for name in names]
    data = "\n".join([f"Game: {game.name}", "Allies: yes", *lines]).encode()

    def read():
        with suppress(UnclearList):
            open_bytes(data, "list", Library())

    return read


def measure() -> list[Ratio]:
    theme.apply(QApplication.instance() or QApplication(["sortie", "-platform", "offscreen"]))
    with tempfile.TemporaryDirectory() as home, mock.patch.dict(os.environ, SORTIE_HOME=home):
        large, small = install("Large", 5000), install("Small", 30)
        repriced = (Amendment(Place("units", unit_id, "cost"), "99") for unit_id in list(large.units)[:100])
        store(HouseRules(large.id, tuple(repriced)))
        text = Path(home, "games", large.id, "game.yaml").read_text(encoding="utf-8")
        loading = time_calls(lambda: native_games(Library()).game(large.id), lambda: parse_yaml(text, ""), rounds=5)

        readers = reading_ten_lines(large, misspelt=True), reading_ten_lines(large, misspelt=False)
        reading = time_calls(*readers, rounds=5)

        window = MainWindow(Library())
        window.show()
        window.show_army(Opened(resolve(new_roster(large), large), engine_of(large)))
        editors = GameEditor(window, large), GameEditor(window, small)
        for editor in editors:
            editor.show()
        costs = (typing(editor.form.fields[1].control, "123456") for editor in editors)
        searches = (typing(panel.search, "gunner") for panel in (window.view.catalogue, editors[0].items))
        editing = time_calls(*costs, rounds=7)
        catalogue, editor = time_calls(*searches, rounds=7)
        window.hide()  # closing would ask about the edited house rules
        for each in editors:
            each.hide()
        collections = time_calls(*map(opening_the_collection, (large, small)), rounds=9)
        QApplication.closeAllWindows()
    # The yardstick of keeping up is a key that redraws the live card of a small game.
    return [
        Ratio("Loading 5,000 units and 100 house rules, against parsing their YAML", *loading, goal=3),
        Ratio("Ten misspelt lines among 5,000 units, against the same spelt rightly", *reading, goal=2),
        Ratio("Six keys that change a cost among 5,000 units, against 30 units", *editing, goal=3),
        Ratio("Six keys that search 5,000 units, against six that redraw a card", catalogue, editing[1], 3),
        Ratio("The same search in the editor", editor, editing[1], 3),
        Ratio("My collection opens with 5,000 units, against 30 units", *collections, goal=3),
    ]
