"""ARMY on the command line, and the flags that say how it is read."""

import argparse

from builder.commands.streams import read_argument
from builder.lists.doubts import KEEP_ALL
from builder.workflows.armies.opened import Opened
from builder.workflows.armies.opening import open_bytes
from builder.workflows.games.library import Library


def add_army_argument(parser: argparse.ArgumentParser) -> None:
    summary = "any army that Sortie reads; - is standard input"
    parser.add_argument("army", metavar="ARMY", help=summary)
    add_reading_options(parser)


def add_reading_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--encoding", default="", help="of a list that is not Unicode, such as cp1251")
    parser.add_argument("--keep-unknown", action="store_true", help="keep a list's unclear words as they are written")


def open_army(argument: str, library: Library, flags: argparse.Namespace) -> Opened:
    name, data = read_argument(argument)
    return open_bytes(data, name, library, KEEP_ALL if flags.keep_unknown else None, flags.encoding)
