"""The `sortie` command."""

import argparse
import atexit
import gc
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from builder import __version__
from builder.commands.streams import ReaderGone, complain, guarded_output
from builder.model.errors import SortieError, did_you_mean

# Each module has add_arguments(parser) and run(arguments). Only the one that is asked for is imported.
COMMANDS = {
    "games": ("games", "list the installed games"),
    "units": ("units", "list a game's units with their costs and stats"),
    "check": ("check", "total an army and list its problems"),
    "print": ("print_pack", "make a PDF of cards, counters and sheets"),
    "export": ("export", "write an army as .sortie, .txt, .md, .html, .csv or .rosz"),
    "add-game": ("add_game", "install a game from a spreadsheet, BattleScribe data or a .sortie-game file"),
    "export-game": ("export_game", "write a game as a spreadsheet, or as one file to pass on"),
    "suggest": ("suggest", "find armies that land on a limit"),
    "odds": ("odds", "work out the exact odds of one unit attacking another"),
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise SortieError(f"{message} (see '{self.prog} --help')")


def main(argv: Sequence[str] | None = None) -> int:
    """Exit status: 0 success, 1 an army with errors, 2 bad input, bad usage or a failed write."""
    gc.set_threshold(200_000)  # starting up makes many objects and no garbage; looking for it costs a tenth of the time
    atexit.register(gc.freeze)  # nor is there any point in looking as the process ends
    try:
        with guarded_output():
            return _run(list(sys.argv[1:] if argv is None else argv))
    except SortieError as error:
        complain(error)
        return 2
    except ReaderGone:
        return 2
    except KeyboardInterrupt:
        return 130


def _run(words: list[str]) -> int:
    if words and words[0].lower() in COMMANDS:
        name = words[0].lower()
        module_name, summary = COMMANDS[name]
        command = import_module(f"builder.commands.{module_name}")
        parser = _Parser(prog=f"sortie {name}", description=summary)
        command.add_arguments(parser)
        return int(command.run(parser.parse_intermixed_args(words[1:])))

    from builder.commands import window

    return window.run(*_window_arguments(words)) if words else window.run([])


def _window_arguments(words: list[str]) -> tuple[list[str], str]:
    """The armies to open, and their encoding."""
    parser = _Parser(
        prog="sortie",
        usage="sortie [ARMY ...]\n       sortie COMMAND ...",
        description="An offline army builder and card printer. With no command, it opens the window.",
        epilog="commands:\n" + "\n".join(f"  {name:<13}{summary}" for name, (_, summary) in COMMANDS.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("armies", nargs="*", metavar="ARMY", help="armies to open; - is standard input")
    parser.add_argument("--encoding", default="", help="of a list that is not Unicode, such as cp1251")
    parser.add_argument("--version", action="version", version=f"Sortie {__version__}")
    if words and words[0].isalpha() and not os.path.lexists(words[0]):
        raise SortieError(f"'{words[0]}' is neither a command nor a file{did_you_mean(words[0], COMMANDS)}")
    arguments = parser.parse_args(words)
    return list(arguments.armies), arguments.encoding
