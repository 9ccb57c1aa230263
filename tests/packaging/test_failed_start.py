"""What a player is told when the window cannot open."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from builder.commands import qt_libraries

ROOT = Path(__file__).parents[2]
# Qt really fails, for want of its platform; the library that is then found missing is an invented one.
START = """
import platform, sys
from builder.cli import main
from builder.commands import qt_libraries
platform.freedesktop_os_release = lambda: {"ID": "some", "ID_LIKE": sys.argv[1]}
qt_libraries.OFFSCREEN = {library: "libdice1" for library in sys.argv[2:]}
print("started", flush=True)
sys.exit(main([]))
"""

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="other systems always have what Qt needs")


@pytest.fixture
def library_file(tmp_path):
    return tmp_path / "libdice.so.1"


@pytest.fixture
def start(tmp_path, library_file, monkeypatch):
    """Starts Sortie with a stand-in for apt-get, which installs library_file."""
    maps = Path("/proc/self/maps").read_text().split()
    any_library = next(word for word in maps if Path(word).name.startswith(("libm.so", "libm-")))
    scripts = {
        "sudo": 'exec "$@"',
        "apt-get": f'[ "$*" = "install --yes libdice1" ] && {shutil.which("cp")} "{any_library}" "{library_file}"',
    }
    for name, script in scripts.items():
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / name).chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("QT_QPA_PLATFORM", "nowhere")

    def run(*words, stdin=subprocess.DEVNULL, stderr=subprocess.PIPE):
        command = [sys.executable, "-c", START, *words]
        return subprocess.run(command, cwd=ROOT, stdin=stdin, stdout=subprocess.PIPE, stderr=stderr, text=True)

    return run


def test_with_no_display_it_points_to_the_commands(sortie, monkeypatch):
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"):
        monkeypatch.delenv(name, raising=False)
    result = sortie()
    assert result.status == 2
    assert "no display" in result.err
    assert "--help" in result.err


def test_qt_does_not_abort_and_its_first_complaint_is_passed_on(start):
    result = start("debian")
    (line,) = result.stderr.splitlines()
    assert result.returncode == 2
    assert '"nowhere"' in line


@pytest.mark.parametrize(("family", "advice"), [("debian", "apt-get install libdice1'"), ("fedora", "libdice.so.1")])
def test_a_missing_library_is_named_and_nothing_is_installed_unasked(start, library_file, family, advice):
    result = start(family, library_file)
    (line,) = result.stderr.splitlines()
    assert result.returncode == 2
    assert advice in line
    assert not library_file.exists()


@pytest.mark.parametrize(("answer", "agreed"), [(b"y\n", True), (b"\n", False)])
def test_on_a_terminal_it_offers_to_install_and_then_starts_afresh(start, library_file, answer, agreed):
    keyboard, terminal = os.openpty()
    os.write(keyboard, answer)
    result = start("ubuntu debian", library_file, stdin=terminal, stderr=terminal)
    shown = os.read(keyboard, 4096)
    os.close(keyboard)
    os.close(terminal)
    assert b"Install them now?" in shown
    assert library_file.exists() == agreed
    assert result.stdout.count("started") == 1 + agreed


@pytest.mark.parametrize(
    ("variables", "needed"),
    [
        ({}, qt_libraries.X11),
        ({"WAYLAND_DISPLAY": "wayland-0"}, qt_libraries.WAYLAND),
        ({"WAYLAND_DISPLAY": "wayland-0", "QT_QPA_PLATFORM": "xcb"}, qt_libraries.X11),
        ({"QT_QPA_PLATFORM": "offscreen"}, qt_libraries.OFFSCREEN),
    ],
)
def test_only_the_libraries_of_the_display_in_use_are_asked_for(monkeypatch, variables, needed):
    monkeypatch.setattr(os, "environ", variables)
    assert qt_libraries.for_this_display() == needed
