"""`sortie [ARMY]`. Qt aborts the process when it cannot start, so the likely causes are checked first."""

import os
import sys
from pathlib import Path

from builder.formats.files import read_bytes, read_stream
from builder.model.errors import SortieError

_WITHOUT_WINDOW = "The commands work without it: see 'sortie --help'"


def run(armies: list[str]) -> int:
    paths = [Path(army) for army in armies if army != "-"]
    for path in paths:
        read_bytes(path)
    _check_display()
    piped = read_stream(sys.stdin.buffer, "standard input") if "-" in armies else None
    try:
        from builder.gui import app
    except ImportError as error:
        cause = f"Qt cannot start ({error}); the manual's page on installing lists the libraries that it needs"
        raise SortieError(f"{cause}. {_WITHOUT_WINDOW}") from error
    return app.run(paths, piped)


def _check_display() -> None:
    signs = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    if sys.platform.startswith("linux") and not any(map(os.environ.get, signs)):
        raise SortieError(f"there is no display to open the window on. {_WITHOUT_WINDOW}")
