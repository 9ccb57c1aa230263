"""Speed is only ever reported as a ratio between things measured in turn, in one run."""

import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from typing import NamedTuple

ROOT = Path(__file__).parents[2]
SORTIE = [sys.executable, "-m", "builder"]
BARE_CARDS = [sys.executable, str(Path(__file__).with_name("bare_cards.py"))]


class Ratio(NamedTuple):
    what: str
    ours: float
    floor: float
    goal: float | None
    """The most that ours / floor may be. None for a race against a peer, where the goal is to be ahead."""
    unit: str = "s"

    @property
    def met(self):
        return self.ours < self.floor if self.goal is None else self.ours / self.floor <= self.goal

    def row(self):
        ratio = self.ours / self.floor
        verdict = f"{1 / ratio:.1f}× faster | ahead" if self.goal is None else f"{ratio:.2f}× | at most {self.goal:g}×"
        figures = " | ".join(f"{value:.3g} {self.unit}" for value in (self.ours, self.floor))
        return f"| {self.what} | {figures} | {verdict}{'' if self.met else ', missed'} |"


class Usage(NamedTuple):
    seconds: float
    megabytes: float


# A child's peak memory starts from its parent's, so a process with next to nothing in it does the starting.
_STOPWATCH = """
import os, sys, time
quiet = [(os.POSIX_SPAWN_OPEN, stream, os.devnull, os.O_WRONLY, 0) for stream in (1, 2)]
start = time.perf_counter()
_, status, usage = os.wait4(os.posix_spawnp(sys.argv[1], sys.argv[1:], os.environ, file_actions=quiet), 0)
print(time.perf_counter() - start, usage.ru_maxrss)
sys.exit(os.waitstatus_to_exitcode(status))
"""


def run_process(command):
    """The whole process: its wall time and its peak memory."""
    words = [sys.executable, "-S", "-c", _STOPWATCH, *map(str, command)]
    seconds, peak = map(float, subprocess.run(words, cwd=ROOT, stdout=subprocess.PIPE, check=True).stdout.split())
    return Usage(seconds, peak / (2**20 if sys.platform == "darwin" else 2**10))


def time_processes(*commands, rounds=9):
    """The median Usage of each command. They take turns, so that a busy machine slows all alike."""
    results = [[run_process(command) for command in commands] for _ in range(rounds)]
    return [Usage(*map(median, zip(*column, strict=True))) for column in zip(*results, strict=True)]


def time_calls(*functions, rounds=15):
    """The median seconds of each function, called in turn."""

    def timed(function):
        start = time.perf_counter()
        function()
        return time.perf_counter() - start

    results = [[timed(function) for function in functions] for _ in range(rounds)]
    return [median(column) for column in zip(*results, strict=True)]
