import argparse
from pathlib import Path

from builder.commands.output import warn
from builder.workflows.games.library import Library
from builder.workflows.games.native_games import native_game, native_games
from builder.workflows.games.own.exporting import export_game


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME")
    parser.add_argument(
        "-o",
        "--output",
        metavar="OUT.EXT",
        type=Path,
        required=True,
        help=".xlsx for a workbook with its rules; .csv or .tsv for its units alone; "
        ".sortie-game for a file that another player installs",
    )


def run(arguments: argparse.Namespace) -> int:
    library = Library()
    game = native_game(library, arguments.game)
    warn(export_game(game, arguments.output, library))
    warn(native_games(library).notices(game.id))
    return 0
