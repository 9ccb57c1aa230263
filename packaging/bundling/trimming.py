"""What a bundle leaves out. Untrimmed, it holds over 200 MB, much of it for parts of Qt that Sortie never loads."""

import re
import subprocess
import sys
from pathlib import Path, PurePath

UNUSED_MODULES = (
    *("ssl", "_ssl", "_hashlib", "PySide6.QtNetwork"),  # Sortie opens no connection, and hashlib works without OpenSSL
    *("tkinter", "readline", "curses", "sqlite3", "unittest", "doctest", "pdb", "pydoc", "setuptools"),
    *("xmlrpc", "_pydecimal", "reportlab.graphics", "reportlab.platypus"),
    *("PIL.ImageQt", "PIL.ImageTk", "PIL._imagingtk"),
)

CARRIED_LIBRARIES = {
    "libbz2": "libbz2-1.0",
    "liblzma": "liblzma5",
    "libffi": "libffi8",
    "libxcb-cursor": "libxcb-cursor0",
    "libxcb-icccm": "libxcb-icccm4",
    "libxcb-image": "libxcb-image0",
    "libxcb-keysyms": "libxcb-keysyms1",
    "libxcb-render-util": "libxcb-render-util0",
    "libxcb-util": "libxcb-util1",
}
"""The Linux libraries that a desktop may lack, with their Debian packages. All others must be the system's own: an
older copy of GLib, fontconfig or libstdc++ breaks the graphics drivers and themes that Qt loads beside it."""

_QT_PLUGINS = re.compile(
    r"platforms/(lib)?q(xcb|wayland|windows|cocoa|offscreen)|imageformats/(lib)?q(svg|jpeg|ico)|iconengines/"
    r"|printsupport/|platformthemes/|styles/|platforminputcontexts/lib(compose|ibus)"
    r"|wayland-decoration-client/|wayland-shell-integration/libxdg|wayland-graphics-integration-client/.*wayland-egl"
)
_UNUSED_FILES = re.compile(
    r"Qt6?(Qml|Quick|Pdf|VirtualKeyboard|Network|Egl|WlShell)|opengl32sw|PySide6/(Qt/)?translations/|reportlab/fonts/"
)


def is_wanted(place: str, source: str) -> bool:
    """Judges a file by its place in the bundle and by where it comes from, which for a link is its target."""
    place = PurePath(place).as_posix()
    if place.startswith("PySide6/") and "/plugins/" in place:
        return bool(_QT_PLUGINS.match(place.partition("/plugins/")[2]))
    if _UNUSED_FILES.search(place):
        return False
    if sys.platform == "linux" and place.startswith("lib") and "/" not in place and Path(source).is_absolute():
        name = place.partition(".so")[0]
        return name in CARRIED_LIBRARIES or name.startswith("libpython") or Path(source).is_relative_to(sys.prefix)
    return True


def strip_symbols(bundle: Path) -> None:
    """Removes debugging symbols, which can take 25 MB. Strip may corrupt the other wheels, which were patched."""
    patterns = ("libpython*", "lib-dynload/*.so", "yaml/*.so")
    subprocess.check_call(["strip", "--strip-debug", *(path for each in patterns for path in bundle.rglob(each))])
