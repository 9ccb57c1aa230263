"""Installs, uses, upgrades and removes Sortie, on Windows or under Wine: python tests/packaging/installer_job.py.

It takes the installer from dist, and really installs it for this user, so it refuses if Sortie is installed already.
"""

import ctypes
import os
import subprocess
import tempfile
import winreg
from contextlib import contextmanager, suppress
from pathlib import Path

import main_job
from screens import PATIENCE, WindowsScreen, wait_until

from builder import __version__

INSTALLER = main_job.ROOT / "dist" / f"sortie-{__version__}-windows-setup.exe"
FOLDER = Path(os.environ["LOCALAPPDATA"], "Programs", "Sortie")
WINDOW, COMMANDS = FOLDER / "Sortie.exe", FOLDER / "sortie-cli.exe"
SHORTCUT = Path(os.environ["APPDATA"], "Microsoft/Windows/Start Menu/Programs/Sortie.lnk")
CLASSES = r"Software\Classes"
LISTING = r"Software\Microsoft\Windows\CurrentVersion\Uninstall\Sortie"
ENDINGS = (".sortie", ".sortie-game", ".ros", ".rosz")
REFUSED = 2


def main():
    assert not values_of(LISTING), "Sortie is installed here, and this would remove it"
    with another_program_opening(".sortie-game"), tempfile.TemporaryDirectory(prefix="Армии ") as armies:
        others = file_types()
        try:
            assert install() == 0
            check_the_installation(others)
            main_job.main(COMMANDS)
            os.environ.pop("SORTIE_HOME")
            with keeping_a_player_s_files():
                double_click_twice(Path(armies))
                upgrade()
                check_the_installation(others)
                uninstall()
        finally:
            if values_of(LISTING):
                uninstall()
        assert file_types() == others
    assert not any(path.exists() for path in (SHORTCUT, WINDOW, COMMANDS, FOLDER / "_internal", FOLDER / "licences"))
    print(f"{INSTALLER.name} installed, upgraded and removed Sortie")


def install():
    return subprocess.call([INSTALLER, "/S"])


def uninstall():
    subprocess.check_call(values_of(LISTING)["QuietUninstallString"])
    wait_until(lambda: not values_of(LISTING), "the uninstaller")  # it carries on as a copy of itself


def check_the_installation(others):
    assert str(WINDOW).encode("mbcs") in SHORTCUT.read_bytes()
    assert values_of(LISTING)["DisplayVersion"] == __version__
    assert {version_of(program) for program in (INSTALLER, WINDOW, COMMANDS)} == {__version__}
    for ending, (default, offers) in file_types().items():
        default_before, offers_before = others[ending]
        (ours,) = offers - offers_before
        assert values_of(rf"{CLASSES}\{ours}\shell\open\command")[""] == f'"{WINDOW}" "%1"'
        assert default == (ours if ending == ".sortie" else default_before)


def double_click_twice(folder):
    """Wine ignores one user's file types, so this runs the registered command as Windows would."""
    kind = values_of(rf"{CLASSES}\.sortie")[""]
    registered = values_of(rf"{CLASSES}\{kind}\shell\open\command")[""]
    first, second = (registered.replace("%1", str(save_army(folder, name))) for name in ("Paweł", "Взвод"))
    screen = WindowsScreen()
    with main_job.running(first) as process:
        window = screen.wait_for("^Paweł.*Sortie")
        assert subprocess.call(second, timeout=PATIENCE) == 0
        assert screen.wait_for("^Взвод.*Sortie").value == window.value

        before = files_in(FOLDER)
        assert install() == REFUSED
        assert files_in(FOLDER) == before
        screen.press(window, "ctrl+q")
        assert process.wait(PATIENCE) == 0


def save_army(folder, name):
    path = folder / f"{name}.sortie"
    listed = f"Name: {name}\nGame: Starcraft\nMarine".encode()
    subprocess.run([COMMANDS, "export", "-", "-o", path], input=listed, check=True)
    return path


def upgrade():
    """Over an installation that is made to look older."""
    before = files_in(FOLDER)
    (FOLDER / "_internal/unit_data/withdrawn.yaml").write_text("name: Withdrawn")
    (FOLDER / "_internal/base_library.zip").write_text("older")
    with winreg.CreateKey(winreg.HKEY_CURRENT_USER, LISTING) as key:
        winreg.SetValueEx(key, "DisplayVersion", 0, winreg.REG_SZ, "0.9.0")
    assert install() == 0
    assert files_in(FOLDER) == before
    assert b"Starcraft" in subprocess.check_output([COMMANDS, "games"])


@contextmanager
def keeping_a_player_s_files():
    """One army is where Sortie keeps its own things, and one has been saved beside the program."""
    own_folder = Path(os.environ["LOCALAPPDATA"], "Sortie")
    own_folder.mkdir(exist_ok=True)
    armies = {path: path.read_bytes() for path in (save_army(own_folder, "Kept"), save_army(FOLDER, "Kept"))}
    yield
    for path, saved in armies.items():
        assert path.read_bytes() == saved
        path.unlink()
    FOLDER.rmdir()  # fails if the uninstaller has left anything else


@contextmanager
def another_program_opening(ending):
    with winreg.CreateKey(winreg.HKEY_CURRENT_USER, rf"{CLASSES}\{ending}") as key:
        winreg.SetValueEx(key, "", 0, winreg.REG_SZ, "Another.Program")
        try:
            yield
        finally:
            winreg.DeleteValue(key, "")


def file_types():
    """For each ending, its default program and those on offer."""
    keys = {ending: rf"{CLASSES}\{ending}" for ending in ENDINGS}
    return {ending: (values_of(key).get(""), set(values_of(rf"{key}\OpenWithProgids"))) for ending, key in keys.items()}


def values_of(path):
    with suppress(FileNotFoundError), winreg.OpenKey(winreg.HKEY_CURRENT_USER, path) as key:
        _, count, _ = winreg.QueryInfoKey(key)
        return dict(winreg.EnumValue(key, index)[:2] for index in range(count))
    return {}


def files_in(folder):
    return {path: path.stat().st_size for path in folder.rglob("*") if path.is_file()}


def version_of(program):
    system, text, length = ctypes.windll.version, ctypes.c_wchar_p(), ctypes.c_uint()
    details = ctypes.create_string_buffer(system.GetFileVersionInfoSizeW(str(program), None))
    assert system.GetFileVersionInfoW(str(program), 0, len(details), details)
    system.VerQueryValueW(details, r"\StringFileInfo\040904B0\ProductVersion", ctypes.byref(text), ctypes.byref(length))
    return text.value


if __name__ == "__main__":
    main()
