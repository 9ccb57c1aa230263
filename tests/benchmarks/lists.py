"""Checking a pasted list among many games. It needs the community's data beside the checkout."""

import sys

from builder.workflows.home import home
from tests.benchmarks.harness import ROOT, SORTIE, Ratio, run_process, time_processes

SHARED = ROOT.parent / "shared"
# An army that is not legal ends with status 1, which the stopwatch would take for a failure.
CHECK = [sys.executable, "-c", "import sys, builder.cli as cli; sys.exit(cli.main(['check', *sys.argv[1:]]) > 1)"]
LISTS = {"names its faction": "40k10-gw-app-tau-empire-03.txt", "names only units": "40k10-nr-short-tau-empire-15.txt"}


def measure() -> list[Ratio]:
    """Eight games of BattleScribe data are installed beside the three that are shipped."""
    if not SHARED.is_dir():
        return []
    for data in sorted(SHARED.glob("battlescribe/data/*-whole.zip")):
        run_process([*SORTIE, "add-game", data])
    return [_checking(what, SHARED / "lists" / "public" / name) for what, name in LISTS.items()]


def _checking(what, path):
    roster = home() / "list.rosz"
    run_process([*SORTIE, "export", path, "--keep-unknown", "-o", roster])
    text, rosz = time_processes([*CHECK, path, "--keep-unknown"], [*CHECK, roster], rounds=5)
    title = f"Checking a 2,000-point list that {what}, among 11 games, against its .rosz"
    return Ratio(title, text.seconds, rosz.seconds, 3)
