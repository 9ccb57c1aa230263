import argparse
from pathlib import Path

from builder.commands.armies import add_army_argument, open_army
from builder.commands.output import warn, write_output
from builder.exports.lists.labels import verdict_text
from builder.model.errors import SortieError
from builder.storage.files import same_file
from builder.workflows.games.library import Library
from builder.workflows.sharing.exporting import (
    KINDS,
    PLAIN,
    ROSTER_KINDS,
    STYLED_KINDS,
    STYLES,
    export_bytes,
    left_out,
)

_KINDS = (*KINDS, *ROSTER_KINDS)
_OTHER_SUFFIXES = {"htm": "html", "markdown": "md", "text": "txt"}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_army_argument(parser)
    parser.add_argument(
        "-o", "--output", metavar="OUT.EXT", required=True, help="its ending sets the format; - is standard output"
    )
    parser.add_argument("--format", type=str.lower, choices=_KINDS, help="overrules the ending")
    parser.add_argument("--short", action="store_true", help="in text and Markdown, leave out tags and most options")
    parser.add_argument(
        "--style",
        type=str.lower,
        choices=STYLES,
        default=PLAIN,
        help="of text and Markdown: the plain list, as organisers ask for it, or with each unit's stats and rules",
    )
    parser.add_argument("--notes", action="store_true", help="include private notes")


def run(arguments: argparse.Namespace) -> int:
    kind = arguments.format or _kind_of(arguments.output)
    style, full = arguments.style, not arguments.short
    if style != PLAIN and kind not in STYLED_KINDS:
        raise SortieError(f"--style {style} is for text and Markdown, not for .{kind}")
    if style != PLAIN and not full:
        raise SortieError(f"--style {style} lists every option, so it cannot be --short")
    opened = open_army(arguments.army, Library(), arguments)
    warn(opened.notices)
    output = Path(arguments.output)
    notes = arguments.notes or same_file(Path(arguments.army), output)  # the only copy must not lose its notes
    write_output(output, export_bytes(opened.army, kind, engine=opened.engine, full=full, notes=notes, style=style))
    warn(left_out(opened.army, kind, opened.engine, full))
    if verdict := verdict_text(opened.army.verdict):
        warn([verdict])
    return 0


def _kind_of(output: str) -> str:
    suffix = "txt" if output == "-" else Path(output).suffix.lower().removeprefix(".")
    kind = _OTHER_SUFFIXES.get(suffix, suffix)
    if kind == "pdf":
        raise SortieError("cannot be exported to; use 'sortie print' for a PDF", output)
    if kind not in _KINDS:
        raise SortieError(f"cannot be exported to; end its name with .{', .'.join(_KINDS)}", output)
    return kind
