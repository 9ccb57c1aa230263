"""What every command does when its output cannot be written."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
ARMY = ROOT / "tests" / "released" / "format-1" / "starcraft.txt"


def run(*words, **options):
    command = [sys.executable, "-m", "builder", *map(str, words)]
    return subprocess.run(command, cwd=ROOT, stderr=subprocess.PIPE, check=False, **options)


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
@pytest.mark.parametrize(
    "words",
    [("--help",), ("units", "sci-fight", "--json"), ("check", ARMY), ("export", ARMY, "-o", "-", "--format", "sortie")],
    ids=lambda words: words[0],
)
def test_a_full_disk_is_one_line_and_status_2(words):
    with Path("/dev/full").open("wb") as full:
        result = run(*words, stdout=full)
    assert result.returncode == 2
    said = [line for line in result.stderr.splitlines() if not line.startswith(b"warning: ")]
    assert said == [b"sortie: standard output: cannot be written: no space left on device"]


def test_a_reader_that_has_quit_gets_a_quiet_exit():
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing, "wb") as pipe:
        result = run("units", "starcraft", stdout=pipe)
    assert (result.returncode, result.stderr) == (2, b"")


def test_output_that_is_not_for_a_console_is_utf_8():
    locale = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
    listing = "Name: Paweł\nGame: Starcraft\nMarine".encode()
    result = run("check", "-", input=listing, stdout=subprocess.PIPE, env=os.environ | locale)
    assert "Paweł".encode() in result.stdout
