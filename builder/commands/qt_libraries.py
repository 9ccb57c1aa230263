"""The Linux libraries that Qt needs but does not bring along. Qt itself blames xcb-cursor whichever is missing.

The launcher in packaging/ uses this before anything is installed, so it imports the standard library alone.
"""

import ctypes
import os
import platform
import shutil
import subprocess
import sys
from collections.abc import Mapping

Libraries = Mapping[str, str]
"""The file name of each library, with the Debian and Ubuntu package that holds it."""

OFFSCREEN: Libraries = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libX11.so.6": "libx11-6",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libfreetype.so.6": "libfreetype6",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libxkbcommon.so.0": "libxkbcommon0",
}
X11: Libraries = {
    **OFFSCREEN,
    "libX11-xcb.so.1": "libx11-xcb1",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render.so.0": "libxcb-render0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-shm.so.0": "libxcb-shm0",
    "libxcb-sync.so.1": "libxcb-sync1",
    "libxcb-util.so.1": "libxcb-util1",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
}
WAYLAND: Libraries = {
    **OFFSCREEN,
    "libwayland-client.so.0": "libwayland-client0",
    "libwayland-cursor.so.0": "libwayland-cursor0",
}


def for_this_display() -> Libraries:
    chosen = os.environ.get("QT_QPA_PLATFORM") or ("wayland" if os.environ.get("WAYLAND_DISPLAY") else "xcb")
    if chosen.startswith("wayland"):
        return WAYLAND
    return X11 if chosen.startswith("xcb") else OFFSCREEN


def missing(needed: Libraries) -> Libraries:
    if sys.platform != "linux":
        return {}
    return {name: package for name, package in needed.items() if _is_absent(name)}


def advice(lacking: Libraries) -> str:
    problem = "Qt needs system libraries that are missing"
    if not _uses_apt():
        return f"{problem}. Install the packages that hold {', '.join(lacking)}"
    return f"{problem}. Install them with '{' '.join(_as_root('apt-get', 'install', *lacking.values()))}'"


def offer_to_install(lacking: Libraries) -> bool:
    """Asks only where someone can answer and apt can do it. True when the libraries are there afterwards."""
    if not (_uses_apt() and os.isatty(0) and os.isatty(2)):
        return False
    question = f"Qt needs these system packages: {' '.join(lacking.values())}\nInstall them now? [y/N] "
    print(question, end="", file=sys.stderr, flush=True)
    if sys.stdin.readline().strip().lower() not in ("y", "yes"):
        return False
    try:
        subprocess.call(_as_root("apt-get", "update"), stdout=2)
        subprocess.call(_as_root("apt-get", "install", "--yes", *lacking.values()), stdout=2)
    except OSError:
        return False
    return not missing(lacking)


def _is_absent(name: str) -> bool:
    try:
        ctypes.CDLL(name)
    except OSError as error:
        return name in str(error)  # otherwise it is there, and what it lacks is listed in its own right
    return False


def _uses_apt() -> bool:
    try:
        release = platform.freedesktop_os_release()
    except OSError:
        return False
    family = {release["ID"], *release.get("ID_LIKE", "").split()}
    return bool(family & {"debian", "ubuntu"} and shutil.which("apt-get"))


def _as_root(*command: str) -> list[str]:
    return list(command) if os.geteuid() == 0 else ["sudo", *command]
