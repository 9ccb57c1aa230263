"""The real launcher, venv and pip, on a tiny checkout whose one dependency comes from a local folder."""

import json
import os
import shutil
import signal
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PROGRAM = """
import json, os, sys, dice
print(json.dumps({"words": sys.argv[1:], "folder": os.getcwd(), "input": sys.stdin.read(), "dice": dice.VERSION,
                  "source": __file__}))
sys.exit(3)
"""
FAKE_PYTEST = "import os, sys; print(os.getcwd(), *sys.argv[1:])"

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs POSIX links and signals")


class Checkout:
    def __init__(self, folder, wheels):
        self.folder = folder
        self.wheels = wheels

    def require(self, requirement, pin=""):
        project = f'[project]\ndependencies = ["{requirement}"]\noptional-dependencies.test = ["pytest"]\n'
        (self.folder / "pyproject.toml").write_text(project)
        (self.folder / "packaging" / "constraints.txt").write_text(pin)

    def start(self, *words, online=False, cwd=None, **options):
        variables = {name: value for name, value in os.environ.items() if not name.startswith("PIP_")}
        variables |= {"PIP_CONFIG_FILE": os.devnull, "PIP_NO_INDEX": "1"}
        variables |= {"PIP_FIND_LINKS": self.wheels.as_uri()} if online else {}
        command = [sys.executable, self.folder / "packaging" / "run.py", *words]
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        return subprocess.Popen(command, cwd=cwd or self.wheels, env=variables, text=True, **pipes, **options)

    def run(self, *words, **options):
        with self.start(*words, **options) as process:
            out, err = process.communicate("3x Marine")
        return subprocess.CompletedProcess(words, process.returncode, out, err)

    def dice_version(self, **options):
        result = self.run(**options)
        assert result.returncode == 3, result.stderr
        return json.loads(result.stdout)["dice"]


def write_wheel(folder, name, version, source):
    info = f"{name}-{version}.dist-info"
    with zipfile.ZipFile(folder / f"{name}-{version}-py3-none-any.whl", "w") as wheel:
        wheel.writestr(f"{name}.py", source)
        wheel.writestr(f"{info}/METADATA", f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n")
        wheel.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n")
        wheel.writestr(f"{info}/RECORD", "".join(f"{file},,\n" for file in wheel.namelist()))


@pytest.fixture(scope="module")
def first_start(tmp_path_factory):
    checkout = Checkout(tmp_path_factory.mktemp("checkout"), tmp_path_factory.mktemp("wheels"))
    for version in (1, 2):
        write_wheel(checkout.wheels, "dice", version, f"VERSION = {version}")
    write_wheel(checkout.wheels, "pytest", 1, FAKE_PYTEST)
    for file in (*ROOT.glob("packaging/*.py"), ROOT / "builder/commands/qt_libraries.py"):
        copy = checkout.folder / file.relative_to(ROOT)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, copy)
    (checkout.folder / "builder" / "__main__.py").write_text(PROGRAM)
    (checkout.folder / "builder" / "__init__.py").touch()
    checkout.require("dice", pin="dice==1")
    return checkout, checkout.run("check", "-", "two words", online=True)


@pytest.fixture
def checkout(first_start, tmp_path):
    """An installed checkout that has been copied to somewhere else."""
    original, _ = first_start
    return Checkout(shutil.copytree(original.folder, tmp_path / "Jürgen's copy", symlinks=True), original.wheels)


def test_the_first_start_installs_the_pinned_version_and_leaves_the_streams_to_the_program(first_start):
    checkout, result = first_start
    seen = json.loads(result.stdout)
    assert (seen["words"], seen["input"], seen["dice"]) == (["check", "-", "two words"], "3x Marine", 1)
    assert checkout.wheels.samefile(seen["folder"])
    assert result.returncode == 3
    assert "Installing" in result.stderr


def test_a_moved_checkout_starts_offline_from_its_own_sources_whatever_lies_in_the_callers_folder(checkout, tmp_path):
    (tmp_path / "dice.py").write_text("VERSION = 'impostor'")
    result = checkout.run(cwd=tmp_path)
    seen = json.loads(result.stdout)
    assert Path(seen["source"]).is_relative_to(checkout.folder.resolve())
    assert (seen["dice"], result.stderr) == (1, "")


def test_a_changed_dependency_is_installed_even_if_its_pin_has_no_build(checkout):
    checkout.require("dice>=2", pin="dice==7")
    assert checkout.dice_version(online=True) == 2


def test_failing_to_fetch_the_test_tools_leaves_the_program_working(checkout):
    result = checkout.run("test")
    assert (result.returncode, result.stdout) == (2, "")
    assert "Check the network" in result.stderr.splitlines()[-1]
    assert checkout.dice_version() == 1


def test_the_tests_run_in_the_checkout_with_the_given_options_last(checkout):
    result = checkout.run("test", "-k", "cards", online=True)
    assert result.stdout.startswith(f"{checkout.folder.resolve()} --numprocesses=auto")
    assert result.stdout.endswith(" -k cards\n")


def test_a_killed_install_is_made_anew(checkout):
    checkout.require("dice", pin="dice==2")
    with checkout.start(online=True, start_new_session=True) as process:
        assert "Installing" in process.stderr.readline()
        os.killpg(process.pid, signal.SIGKILL)
    (half_written,) = checkout.folder.glob(".venv/lib/*/site-packages/pip/_internal/cli/main.py")
    half_written.write_text("def (")
    assert checkout.dice_version(online=True) == 2


@pytest.mark.parametrize(
    ("pretence", "message"),
    [
        ("sys.version_info = (3, 9, 2)", "needs Python 3.11 or newer"),
        ("sys.modules['ensurepip'] = None", f"apt-get install python3.{sys.version_info.minor}-venv"),
    ],
)
def test_an_unfit_python_is_told_what_it_lacks(tmp_path, pretence, message):
    shutil.copytree(ROOT / "packaging", tmp_path / "packaging")
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    code = f"import runpy, sys; {pretence}; runpy.run_path('packaging/run.py', run_name='__main__')"
    result = subprocess.run([sys.executable, "-c", code], cwd=tmp_path, capture_output=True, text=True)
    assert (result.returncode, result.stdout) == (2, "")
    assert message in result.stderr
    assert not (tmp_path / ".venv").exists()
