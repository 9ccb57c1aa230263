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


def add_json_flag(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON for other programs")


def say(*lines: str) -> None:
    for line in lines:
        print(printable(line))


def print_json(value: Any) -> None:
    print(json.dumps(encode(value), indent=2))


def print_table(rows: Sequence[Sequence[str]]) -> None:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        say("  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip())


def write_output(path: Path, data: bytes) -> None:
    """Writes a file, or for `-` standard output."""
    if str(path) == "-":
        sys.stdout.buffer.write(data)
    else:
        write_bytes(path, data)


def warn(messages: Iterable[object]) -> None:
    for message in messages:
        print(printable(f"warning: {message}"), file=sys.stderr)
