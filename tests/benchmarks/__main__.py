"""Runs every benchmark: python -m tests.benchmarks [--peers] [NAME ...]"""

import argparse
import compileall
import os
import sys
import tempfile
from importlib import import_module

from tests.benchmarks.harness import ROOT

TOPICS = ("printing", "window", "sharing", "large_games", "suggestions", "battlescribe", "lists")

parser = argparse.ArgumentParser(description="Measures speed as ratios within one run. Exit 1 if a goal is missed.")
parser.add_argument("topics", nargs="*", metavar="NAME", help=f"any of {', '.join(TOPICS)}")
parser.add_argument("--peers", action="store_true", help="also race Chromium and protograf, which takes minutes")
arguments = parser.parse_args()

os.environ.setdefault("QT_QPA_PLATFORM", "xcb" if os.environ.get("DISPLAY") else "offscreen")
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
for package in ("builder", "tests/benchmarks"):  # an installed program runs from compiled files
    compileall.compile_dir(ROOT / package, quiet=1)

missed = False
print("| What | Ours | Against | Ratio | Goal |\n|---|---|---|---|---|")
topics = list(arguments.topics or TOPICS)
if arguments.peers:
    topics.append("peers")
for topic in topics:
    with tempfile.TemporaryDirectory() as home:
        os.environ["SORTIE_HOME"] = home
        for ratio in import_module(f"tests.benchmarks.{topic}").measure():
            print(ratio.row(), flush=True)
            missed |= not ratio.met
sys.exit(missed)
