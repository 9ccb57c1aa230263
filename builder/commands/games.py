import argparse

from builder.commands.output import add_json_flag, print_json, print_table, warn
from builder.model.engine import GameInfo
from builder.model.wording import plural
from builder.workflows.games.library import Library


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_json_flag(parser)


def run(arguments: argparse.Namespace) -> int:
    library = Library()
    games = library.listed()
    warn(library.errors())
    if arguments.json:
        print_json([_tree(game) for game in games])
    else:
        print_table([_row(game) for game in games])
    return 0


def _tree(game: GameInfo) -> dict[str, object]:
    return {"id": game.id, "name": game.name, "factions": _factions(game), "units": game.unit_count}


def _row(game: GameInfo) -> tuple[str, ...]:
    return game.id, game.name, plural(game.unit_count, "{n} unit", "{n} units"), ", ".join(_factions(game))


def _factions(game: GameInfo) -> list[str]:
    return [faction.name for faction in game.factions]
