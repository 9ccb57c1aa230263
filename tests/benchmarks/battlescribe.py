"""Installing, checking and editing with the community's largest games. It needs their data beside the checkout."""

import sys
import zipfile
from dataclasses import replace
from itertools import cycle
from xml.etree import ElementTree

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QCheckBox

from builder.engines.battlescribe.data.game import Game
from builder.gui.look import theme
from builder.gui.window.main_window import MainWindow
from builder.workflows.armies.army_file import roster_bytes
from builder.workflows.armies.opened import Opened
from builder.workflows.games.library import Library
from builder.workflows.home import home
from tests.benchmarks.harness import ROOT, SORTIE, Ratio, run_process, time_calls, time_processes
from tests.benchmarks.window import typist, window_with
from tests.engines.battlescribe import data_files as d
from tests.engines.battlescribe.building import Builder
from tests.engines.battlescribe.fen_wars import body
from tests.gui.driver import find

SHARED = ROOT.parent / "shared" / "battlescribe"
BARE_PARSE = [
    sys.executable,
    "-c",
    "import sys, xml.etree.ElementTree as xml; trees = [xml.parse(path) for path in sys.argv[1:]]",
]
# An army that is not legal ends with status 1, which the stopwatch would take for a failure.
CHECK = [sys.executable, "-c", "import sys, builder.cli as cli; sys.exit(cli.main(['check', sys.argv[1]]) > 1)"]
DUPLICATE = [sys.executable, "-m", "tests.benchmarks.duplicating"]


def measure():
    if not SHARED.is_dir():
        return []
    largest, fantasy = _unpacked("40k10-whole"), _unpacked("aos4-whole")
    install = [*SORTIE, "add-game", "--replace"]
    units = [*SORTIE, "units", "Warhammer 40,000 10th Edition"]
    installing, listing, parsing = time_processes(
        [*install, largest], units, [*BARE_PARSE, *largest.iterdir()], rounds=3
    )
    run_process([*install, fantasy])
    roster = SHARED / "rosters" / "aos4-sce-001-minimal.rosz"
    checking, faction = time_processes([*CHECK, roster], [*BARE_PARSE, *_files_of("Stormcast Eternals", fantasy)])
    theme.apply(QApplication.instance() or QApplication([]))
    windows = _window_with_2000_points(), window_with(5)
    option, key = time_calls(_ticker(windows[0]), typist(windows[1]), rounds=31)
    for window in windows:
        window.hide()  # closing would ask about an army that is in no file
    return [
        Ratio("Installing 38 MB of BattleScribe data, against a bare parse", installing.seconds, parsing.seconds, 3),
        Ratio("Listing all of its units, against a bare parse", listing.seconds, parsing.seconds, 6),
        Ratio("Memory for that, against the budget", listing.megabytes, 500, 1, "MB"),
        Ratio("Checking a roster, against a bare parse of its faction's files", checking.seconds, faction.seconds, 1),
        Ratio("Its memory, against the budget", checking.megabytes, 250, 1, "MB"),
        Ratio("An option in a 2,000-point army, against a key in a Starcraft army", option, key, 3),
        _suggesting(),
        _duplicating(),
        _checking_ties(),
    ]


def _suggesting():
    """The faction is the one with the most units."""
    path, faction = home() / "Suggested.sortie", "Imperium - Adeptus Astartes - Space Marines"
    suggest = [*SORTIE, "suggest", "Warhammer 40,000 10th Edition", "--faction", faction, "--limit", 2000, "--seed", 1]
    run_process([*suggest, "-o", path])
    suggesting, checking = time_processes(suggest, [*SORTIE, "check", path], rounds=3)
    return Ratio("Suggesting a 2,000-point army, against checking it", suggesting.seconds, checking.seconds, 10)


def _duplicating():
    path = home() / "2000 points.sortie"
    path.write_bytes(roster_bytes(_army_of_2000_points().army))
    many, few = (run_process([*DUPLICATE, path, times]).megabytes for times in (20, 2))
    return Ratio("Memory after 20 duplications of a 2,000-point army in My armies, against 2", many, few, 1.2, "MB")


def _checking_ties():
    """Half of the leaders are tied by an association, and half by their rule's text."""
    joins = d.rule("Leader", "This model can be attached to the following units: Troops")
    leading = d.named("association", "Attached to", max=1, scope="force", childId="unit", action="group")
    shields = d.modify("set", "Def", "3+", affects="group.profiles.Unit")
    units = d.unit("Troops", body("Troops"), pts=5), d.model("Captain", joins), d.model("Lord", leading, shields)
    folder = d.write(home() / "ties", d.system(d.force("Host")), d.catalogue("Faction", *units))
    run_process([*SORTIE, "add-game", "--replace", folder])
    army = Builder(Library().find("Fen Wars"))
    army.add("Troops", "Captain", "Lord")
    for tag in ("C1", "L1"):
        army.set(tag, "Attached to", "T1")
    troops, *leaders = army.roster.entries

    def saved(count):
        entries = []
        for number in range(1, count // 2 + 1):
            leader = leaders[number % 2].with_ties_to({"T1": f"T{number}"})
            entries += replace(troops, tag=f"T{number}"), replace(leader, tag=f"L{number}")
        worked_out = army.engine.resolve(replace(army.roster, entries=tuple(entries)))
        assert sum(bool(card.ties) for card in worked_out.cards) == count
        path = home() / f"{count} tied.sortie"
        path.write_bytes(roster_bytes(worked_out, indent=None))
        return path

    many, few = time_processes([*CHECK, saved(5000)], [*CHECK, saved(500)], rounds=3)
    return Ratio("Checking 5,000 tied entries, against 500", many.seconds, few.seconds, 15)


def _unpacked(name):
    with zipfile.ZipFile(SHARED / "data" / f"{name}.zip") as archive:
        archive.extractall(home() / name)
    return home() / name


def _files_of(faction, folder):
    """Its catalogue, all that it links to, and the game system."""
    games = map(Game.read, (home() / "battlescribe").iterdir())
    (catalogue,) = [game.catalogue(each.id) for game in games for each in game.index.factions if each.name == faction]
    wanted = {file.root["id"] for file in catalogue.files}
    return [path for path in folder.iterdir() if ElementTree.parse(path).getroot().get("id") in wanted]


def _army_of_2000_points():
    army = Builder(Library().find("Warhammer 40,000 10th Edition"), "Astartes - Space Marines")
    army.add("Captain")
    for name in cycle(
        ("Intercessor Squad", "Terminator Squad", "Devastator Squad", "Redemptor Dreadnought", "Lieutenant")
    ):
        if army.army.total >= 2000:
            break
        army.add(name)
    return army


def _window_with_2000_points():
    army = _army_of_2000_points()
    window = MainWindow(Library())
    window.show()
    window.show_army(Opened(army.army, army.engine))
    QTest.qWaitForWindowExposed(window)
    window.view.roster.list.select_tags(["C1"])
    QApplication.processEvents()
    return window


def _ticker(window):
    """Makes the captain the warlord, or no longer, and waits until the window has been repainted."""
    box = find(window, "Warlord", QCheckBox)

    def tick():
        before = window.view.preview.pdf
        box.click()
        QApplication.processEvents()
        assert window.view.preview.pdf != before

    return tick
