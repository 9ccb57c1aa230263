"""`sortie [ARMY]`. Why Qt cannot start is looked into only once it has failed, so a healthy start pays nothing."""

import os
import sys
from pathlib import Path
from typing import NoReturn

from builder.commands.streams import read_argument
from builder.model.errors import SortieError

_WITHOUT_WINDOW = "The commands, such as 'check' and 'print', work without the window: --help lists them"


def run(armies: list[str], encoding: str = "") -> int:
    paths = [Path(army) for army in armies if army != "-"]
    for path in paths:
        # A mistyped name is for the terminal. Any other fault is told in the window, where a double-click can see it.
        if sys.stderr and not os.path.lexists(path):
            raise SortieError("cannot be read: no such file or directory", str(path))
    _check_display()
    piped = read_argument("-")[1] if "-" in armies else None
    try:
        from builder.gui.window import app, failed_start
    except ImportError as error:
        raise _mend_or_explain(str(error)) from error
    if sys.platform == "linux":
        failed_start.instead_of_aborting(_give_up)
    return app.run(paths, piped, encoding)


def _check_display() -> None:
    signs = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    if sys.platform == "linux" and not any(map(os.environ.get, signs)):
        raise SortieError(f"there is no display to open the window on. {_WITHOUT_WINDOW}")


def _give_up(complaint: str) -> NoReturn:
    """Explains and exits. No exception can pass through Qt, which aborts as soon as this returns."""
    try:
        print(f"sortie: {_mend_or_explain(complaint)}", file=sys.stderr, flush=True)
    finally:
        os._exit(2)


def _mend_or_explain(complaint: str) -> SortieError:
    """Starts afresh if the player has the missing libraries installed."""
    from builder.commands import qt_libraries

    lacking = qt_libraries.missing(qt_libraries.for_this_display())
    if lacking and qt_libraries.offer_to_install(lacking):
        os.execv(sys.executable, [sys.executable, *sys.orig_argv[1:]])
    cause = qt_libraries.advice(lacking) if lacking else f"the window cannot open ({' '.join(complaint.split())})"
    return SortieError(f"{cause}. {_WITHOUT_WINDOW}")
