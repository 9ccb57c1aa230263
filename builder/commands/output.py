"""What the commands share in how they talk."""

import argparse
import json
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from builder.commands.streams import printable
from builder.storage.files import write_bytes
from builder.storage.records import encode


def add_army_argument(parser: argparse.ArgumentParser) -> None:
    summary = "any army that Sortie reads; - is standard input"
    parser.add_argument("army", metavar="ARMY", help=summary)
    add_reading_options(parser)


def add_reading_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--encoding", default="", help="of a list that is not Unicode, such as cp1251")
    parser.add_argument("--keep-unknown", action="store_true", help="keep a list's unclear words as they are written")


def add_json_flag(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON for other programs")


def print_json(value: Any) -> None:
    print(json.dumps(encode(value), indent=2))


def print_table(rows: Sequence[Sequence[str]]) -> None:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        print(printable("  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip()))


def write_output(path: Path, data: bytes) -> None:
    """`-` is standard output."""
    if str(path) == "-":
        sys.stdout.buffer.write(data)
    else:
        write_bytes(path, data)


def warn(messages: Iterable[object]) -> None:
    for message in messages:
        print(printable(f"warning: {message}"), file=sys.stderr)
