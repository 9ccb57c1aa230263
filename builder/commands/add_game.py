import argparse
import sys
from pathlib import Path

from builder.commands.output import printable, warn
from builder.engines.native.house_rules.files import is_shared_game
from builder.engines.native.spreadsheets.reader import Layout, read_units
from builder.model.errors import SortieError, did_you_mean
from builder.storage.files import read_bytes, read_stream
from builder.workflows.games import battlescribe_data, installing
from builder.workflows.games.library import Library


def add_arguments(parser: argparse.ArgumentParser) -> None:
    summary = (
        "a .csv, .tsv or .xlsx table of units, a .sortie-game file, or BattleScribe or New Recruit data "
        "(a folder, a zip, a .bsr or loose files); - is standard input"
    )
    parser.add_argument("paths", metavar="PATH", nargs="+", help=summary)
    parser.add_argument("--name", help="what to call the game that a table holds")
    parser.add_argument("--replace", action="store_true", help="update what is installed, keeping unit ids")
    parser.add_argument("--sheet", help="which sheet of a workbook to read")
    parser.add_argument("--ignore", metavar="COLUMN", action="append", default=[], help="leave this column out")
    parser.add_argument("--encoding", default="", help="of a text file that is not Unicode, such as cp1251")


def run(arguments: argparse.Namespace) -> int:
    paths = [Path(each) for each in arguments.paths]
    if len(paths) > 1 or paths[0].is_dir() or battlescribe_data.looks_like_game_data(paths[0]):
        return _add_data(paths, arguments)
    library = Library()
    piped = arguments.paths == ["-"]
    file = "standard input" if piped else arguments.paths[0]
    data = read_stream(sys.stdin.buffer, file) if piped else read_bytes(Path(file))
    if is_shared_game(data, file):
        plan = installing.plan_shared(data, file, library)
        if arguments.name not in (None, plan.game.name):
            plan = plan._replace(notices=(*plan.notices, "--name is for tables; a shared game keeps its own name."))
    elif arguments.name is None:
        raise SortieError('a table needs a name for its game, such as --name "My Game"', file)
    else:
        plan = _plan_table(installing.table_layouts(data, file, arguments.encoding), arguments, library)
    if plan.replaces and not arguments.replace:
        raise SortieError(f"this would replace {plan.replaces}; add --replace to go ahead")
    kept = installing.install(plan, library)
    library.reload()
    warn(dict.fromkeys((*plan.notices, *library.native.notices(plan.game.id))))
    print(printable(f"Installed {plan.description}."))
    for path in kept:
        print(printable(f"What it replaced is kept in {path}"))
    return 0


def _add_data(paths: list[Path], arguments: argparse.Namespace) -> int:
    games = battlescribe_data.plan(paths)
    if (replaced := [game.index.name for game in games if game.replaces]) and not arguments.replace:
        raise SortieError(f"this would replace your data for {', '.join(replaced)}; add --replace to go ahead")
    battlescribe_data.install(games)
    if arguments.name:
        warn(["--name is for tables; BattleScribe data keeps its own name."])
    for game in games:
        warn(game.warnings)
        print(printable(f"Installed {battlescribe_data.description(game)}."))
    return 0


def _plan_table(layouts: list[Layout], arguments: argparse.Namespace, library: Library) -> installing.Plan:
    layout, notices = layouts[0], []
    if arguments.sheet:
        layout = layouts[_position(arguments.sheet, [each.sheet.name for each in layouts], "sheet", layout.file)]
    elif others := [each.sheet.name for each in layouts[1:] if each.complete]:
        notices.append(f"Only the sheet '{layout.sheet.name}' was read; --sheet can choose {', '.join(others)}.")
    for heading in arguments.ignore:
        layout = layout.with_role(_position(heading, list(layout.headings), "column", layout.file), "ignored")
    plan = installing.plan_table(read_units(layout, installing.vocabulary()), arguments.name, library)
    return plan._replace(notices=(*notices, *plan.notices))


def _position(typed: str, names: list[str], kind: str, file: str) -> int:
    folded = [name.casefold() for name in names]
    if typed.casefold() not in folded:
        raise SortieError(f"no {kind} is called '{typed}'{did_you_mean(typed, filter(None, names))}", file)
    return folded.index(typed.casefold())
