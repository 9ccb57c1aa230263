"""Fuzzes the readers: `python -m tests.fuzz [TARGET] [--seconds N]`. Needs atheris, on Linux or macOS.

Every input must end in a result or a SortieError, in bounded time and memory. A run does not stop at a fault: it keeps
one input for each, with its traceback, in build/fuzz. `--replay FILE` runs a kept input again.
"""

import argparse
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from builder.model.errors import SortieError
from tests.fuzz.targets import TARGETS

ROOT = Path(__file__).parents[2]


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.fuzz", description=__doc__)
    parser.add_argument("target", nargs="?", choices=TARGETS, help="default: each in turn")
    parser.add_argument("--seconds", type=int, default=180, help="for each target (default: 180)")
    parser.add_argument("--replay", type=Path, metavar="FILE", help="its folder's name is the target, unless given")
    arguments = parser.parse_args()
    if arguments.replay:
        return replay(arguments.target or arguments.replay.resolve().parent.name, arguments.replay)
    return max(fuzz(name, arguments.seconds) for name in ([arguments.target] if arguments.target else TARGETS))


def fuzz(name, seconds):
    findings = ROOT / "build" / "fuzz" / name
    findings.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        command = [sys.executable, "-m", "tests.fuzz.engine", name, str(seconds), scratch, findings]
        done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, errors="replace", check=False)
    failed = bool(done.returncode or done.stdout)
    report = done.stderr.splitlines()[-30 if done.returncode else -1 :]
    print(f"{name}: {'FAULTS' if failed else 'no faults'}", *report, done.stdout, sep="\n", flush=True)
    return int(failed)


def replay(name, path):
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["SORTIE_HOME"] = scratch
        try:
            TARGETS[name].read(path.read_bytes())
            print("read and used")
        except SortieError as error:
            print(f"refused: {error}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
