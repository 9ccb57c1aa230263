"""Has an installed Sortie do its main job, far from the checkout: python tests/packaging/main_job.py PROGRAM.

On X11 it drives the real window with xdotool. Elsewhere it can only see that the window starts and stays.
"""

import filecmp
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import chdir, contextmanager
from pathlib import Path

import pdfplumber

from builder.cli import COMMANDS

ROOT = Path(__file__).resolve().parents[2]
PATIENCE = 60


def main(program):
    program = str(Path(shutil.which(program) or program).absolute())
    with tempfile.TemporaryDirectory(prefix="sortie é ") as folder, chdir(folder):
        os.environ["SORTIE_HOME"] = str(Path("home").absolute())
        os.environ.pop("PYTHONPATH", None)

        def sortie(*words):
            return subprocess.check_output([program, *words], text=True, timeout=PATIENCE)

        for command in COMMANDS:
            assert f"sortie {command}" in sortie(command, "--help")
        games = [game["id"] for game in json.loads(sortie("games", "--json"))]
        assert sorted(games) == sorted(path.parent.name for path in ROOT.glob("unit_data/*/game.yaml"))
        for game in games:
            name = print_example(sortie, game)
        use_the_lazy_libraries(sortie, games[0])
        check_the_manual(program)
        use_the_window(program, name)
    print(f"{program} printed {', '.join(games)} and opened its window")


def print_example(sortie, game):
    shutil.copyfile(min((ROOT / "unit_data" / game / "examples").iterdir()), "army.txt")
    sortie("export", "army.txt", "-o", "army.sortie")
    army = json.loads(sortie("check", "army.sortie", "--json"))
    sortie("print", "army.sortie", "-o", "army.pdf")
    text = text_of("army.pdf")
    for word in (army["name"], *(unit["tag"] for unit in army["units"])):
        assert word.casefold() in text, f"{word} is not in the PDF for {game}"
    return army["name"]


def use_the_lazy_libraries(sortie, game):
    """What is imported or read only on demand is what a package is likeliest to lack."""
    assert json.loads(sortie("check", "army.pdf", "--json"))["units"]
    sortie("export", "army.sortie", "-o", "army.html")
    sortie("print", "army.sortie", "--format", "png", "--parts", "cards", "-o", "pictures")
    assert list(Path("pictures").glob("*.png"))
    sortie("print", "--blank", game, "--form", "-o", "form.pdf")
    sortie("export-game", game, "-o", "units.xlsx")
    Path("own.csv").write_text("Name,Faction,Cost,Move\nScout,Blue,10,6\n", "utf-8")
    sortie("add-game", "own.csv", "--name", "Own")
    sortie("export-game", "Own", "-o", "own.xlsx")
    sortie("add-game", "own.xlsx", "--name", "Again")
    assert "Scout" in sortie("units", "Again")


def use_the_window(program, army_name):
    with running(program, "army.sortie") as process:
        if sys.platform == "linux":
            window = wait_for(f"{army_name}.*Sortie")
            press(window, "ctrl+p")
            press(wait_for("^Print$"), "Escape")
            press(window, "F1")
            wait_for("^Sortie manual$")
            press(window, "ctrl+q")
            assert process.wait(PATIENCE) == 0
        else:
            time.sleep(15)
            assert process.poll() is None, "the window has gone"
    log = Path("home", "errors.log")
    assert not log.exists(), log.read_text("utf-8")


def check_the_manual(program):
    prefix = Path(program).resolve().parent
    (manual,) = [*prefix.glob("_internal/builder/manual"), *prefix.parent.glob("**/builder/manual")][:1]
    for page in (ROOT / "docs").rglob("*.*"):
        assert filecmp.cmp(page, manual / page.relative_to(ROOT / "docs"), shallow=False)


@contextmanager
def running(*command):
    with subprocess.Popen(command) as process:
        try:
            yield process
        finally:
            process.kill()


def wait_for(title):
    search = ["xdotool", "search", "--sync", "--onlyvisible", "--name", title]
    return subprocess.check_output(search, text=True, timeout=PATIENCE).split()[0]


def press(window, keys):
    subprocess.check_call(["xdotool", "windowfocus", "--sync", window, "sleep", "1", "key", keys], timeout=PATIENCE)


def text_of(path):
    with pdfplumber.open(path) as pdf:
        return " ".join(page.extract_text() for page in pdf.pages).casefold()


if __name__ == "__main__":
    main(sys.argv[1])
