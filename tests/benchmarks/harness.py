"""Speed is only ever reported as a ratio between things measured in turn, in one run."""

import os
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
    goal: float
    """The most that ours / floor may be."""
    unit: str = "s"

    @property
    def met(self):
        return self.ours / self.floor <= self.goal


class Usage(NamedTuple):
    seconds: float
    megabytes: float


def run_process(command):
    """The whole process: its wall time and its peak memory."""
    start = time.perf_counter()
    process = subprocess.Popen(
        [str(word) for word in command], cwd=ROOT, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    )
    _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - start
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, command)
    return Usage(seconds, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10))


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
