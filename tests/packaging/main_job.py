"""Has an installed Sortie do its main job, far from the checkout: python tests/packaging/main_job.py PROGRAM.

On X11 and Windows it drives the real window. On macOS it can only see that the window starts and stays.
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
from screens import PATIENCE, this_screen

from builder.cli import COMMANDS
from tests.engines.battlescribe import data_files, fen_wars

ROOT = Path(__file__).resolve().parents[2]
BARON = """<roster name="Peat" battleScribeVersion="2.03" gameSystemId="fen-wars" gameSystemName="Fen Wars"><forces>
<force name="Warband" entryId="warband" catalogueId="peat-lords"><selections>
<selection name="Baron" entryId="baron" type="model" number="1"/></selections></force></forces></roster>"""


def main(program):
    program = str(Path(shutil.which(program) or program).absolute())
    with tempfile.TemporaryDirectory(prefix="sortie é ж ") as folder, chdir(folder):
        os.environ["SORTIE_HOME"] = str(Path("home").absolute())
        os.environ.pop("PYTHONPATH", None)

        def sortie(*words, status=0):
            command = [program, *words]
            result = subprocess.run(command, stdout=subprocess.PIPE, encoding="utf-8", timeout=PATIENCE, check=False)
            assert result.returncode == status, command
            return result.stdout

        for command in COMMANDS:
            assert f"sortie {command}" in sortie(command, "--help")
        games = [game["id"] for game in json.loads(sortie("games", "--json"))]
        assert sorted(games) == sorted(path.parent.name for path in ROOT.glob("unit_data/*/game.yaml"))
        for game in games:
            name = print_example(sortie, game)
        use_the_lazy_libraries(sortie, games[0])
        print_each_theme(sortie)
        add_a_club_s_game(sortie)
        add_battlescribe_data(sortie)
        use_pipes(program)
        check_the_manual(program)
        sortie("export", "Paweł.txt", "-o", "second.sortie")
        use_the_window(program, name)
    print(f"{Path(program).name} printed {', '.join(games)} and opened its window")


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
    assert "<style" in Path("army.html").read_text("utf-8")
    sortie("print", "army.sortie", "--format", "png", "--parts", "cards", "-o", "pictures")
    assert list(Path("pictures").glob("*.png"))
    sortie("print", "--blank", game, "--form", "-o", "form.pdf")
    sortie("export-game", game, "-o", "units.xlsx")
    Path("hebrew.txt").write_text('Game: Starcraft\nMarine "שלום"', "utf-8")
    sortie("print", "hebrew.txt", "--parts", "cards", "-o", "hebrew.pdf")
    assert set("שלום") <= set(text_of("hebrew.pdf"))


def print_each_theme(sortie):
    for theme in ROOT.glob("print_templates/themes/*.yaml"):
        sortie("print", "army.sortie", "--parts", "cards", "--theme", theme.stem, "-o", "themed.pdf")
        assert text_of("themed.pdf").strip()


def add_a_club_s_game(sortie):
    Path("own.csv").write_text("Name,Faction,Cost,Limit,Move\nÉclaireur,Blue,10,0-1,6\n", "cp1252")
    sortie("add-game", "own.csv", "--name", "Own", "--rules")
    sortie("export-game", "Own", "-o", "own.xlsx")
    sortie("add-game", "own.xlsx", "--name", "Again", "--rules")
    Path("two.txt").write_text("Game: Again\nÉclaireur\nÉclaireur", "utf-16")
    assert not json.loads(sortie("check", "two.txt", "--json", status=1))["legal"]


def add_battlescribe_data(sortie):
    sortie("add-game", data_files.write(Path("fen-wars"), *fen_wars.files()))
    Path("baron.ros").write_text(BARON, "utf-8")
    sortie("export", "baron.ros", "-o", "baron.rosz")
    units = json.loads(sortie("check", "baron.rosz", "--json", status=1))["units"]
    assert ("Baron", 90) in [(unit["name"], unit["cost"]) for unit in units]  # which only the installed data knows
    sortie("print", "baron.rosz", "-o", "baron.pdf")
    assert "baron" in text_of("baron.pdf")


def use_pipes(program):
    Path("Paweł.txt").write_text("Name: Paweł\nGame: Starcraft\nMarine", "utf-8")
    assert "Paweł" in subprocess.check_output([program, "check", "Paweł.txt"], encoding="utf-8")
    reader, writer = os.pipe()
    os.close(reader)
    unread = subprocess.run([program, "units", "starcraft"], stdout=writer, stderr=subprocess.PIPE, check=False)
    os.close(writer)
    assert (unread.returncode, unread.stderr) == (2, b"")


def use_the_window(program, army_name):
    with running([program, "army.sortie"]) as process:
        if screen := this_screen():
            window = screen.wait_for(f"{army_name}.*Sortie")
            screen.press(window, "ctrl+p")
            screen.press(screen.wait_for("^Print$"), "Escape")
            subprocess.check_call([program, "second.sortie"], timeout=PATIENCE)
            screen.wait_for("^Pawe.*Sortie")
            screen.press(window, "F1")
            screen.wait_for("^Sortie manual$")
            screen.press(window, "ctrl+q")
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
def running(command):
    with subprocess.Popen(command) as process:
        try:
            yield process
        finally:
            process.kill()


def text_of(path):
    with pdfplumber.open(path) as pdf:
        return " ".join(page.extract_text() for page in pdf.pages).casefold()


if __name__ == "__main__":
    main(sys.argv[1])
