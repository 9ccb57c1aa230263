"""What run.py does. Standard library only."""

import os
import subprocess
import sys
from collections.abc import Sequence
from typing import NoReturn

from environment import ROOT, Environment, SetupError, own_variables

_PYTEST_OPTIONS = ("--numprocesses=auto", "--maxprocesses=8", "--dist=worksteal")


def main(arguments: Sequence[str]) -> int:
    environment = Environment(ROOT / ".venv")
    try:
        match arguments:
            case ["develop"]:
                environment.prepare("test", "lint")
                return 0
            case ["test", *options]:
                _require_qt_libraries()
                environment.prepare("test")
                environment.compile_sources()
                os.chdir(ROOT)
                _become([str(environment.python), "-m", "pytest", *_PYTEST_OPTIONS, *options])
            case _:
                environment.prepare()
                # -P: nothing in the caller's folder may stand in for one of our modules.
                _become([str(environment.python), "-P", "-m", "builder", *arguments])
    except (SetupError, OSError) as error:
        print(f"sortie: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130


def _require_qt_libraries() -> None:
    """For the tests. The window looks after its own needs, however it was installed."""
    sys.path.append(str(ROOT))
    from builder.commands import qt_libraries

    lacking = qt_libraries.missing(qt_libraries.OFFSCREEN)
    if lacking and not qt_libraries.offer_to_install(lacking):
        raise SetupError(qt_libraries.advice(lacking))


def _become(command: list[str]) -> NoReturn:
    if sys.platform == "win32":  # there, exec hands the prompt back before the program has ended
        sys.exit(subprocess.call(command, env=own_variables()))
    os.execve(command[0], command, own_variables())
