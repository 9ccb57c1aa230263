import argparse
from collections.abc import Sequence
from pathlib import Path

from builder.commands.output import say, warn
from builder.commands.streams import complain, read_argument
from builder.engines.battlescribe.data.sources import holds_data
from builder.engines.native.house_rules.files import is_shared_game
from builder.engines.native.spreadsheets.findings import Faults
from builder.engines.native.spreadsheets.layout.layouts import ROLE_NAMES, Layout
from builder.engines.native.spreadsheets.reading.reader import read_units
from builder.engines.native.spreadsheets.units import Role
from builder.model.errors import SortieError, did_you_mean
from builder.model.values import match_key
from builder.model.wording import plural
from builder.workflows.games.battlescribe import battlescribe_data
from builder.workflows.games.battlescribe.updates import changes
from builder.workflows.games.library import Library
from builder.workflows.games.native_games import native_games
from builder.workflows.games.own import installing, spreadsheets

_MOST_UPDATES = 100


def add_arguments(parser: argparse.ArgumentParser) -> None:
    summary = (
        "spreadsheets of units (.xlsx, .ods, .csv or .tsv), a .sortie-game file, or BattleScribe or New Recruit data "
        "(a folder, a zip, a .bsr or loose files); - is standard input"
    )
    parser.add_argument("paths", metavar="PATH", nargs="+", help=summary)
    parser.add_argument("--name", help="what to call the game that a spreadsheet holds")
    parser.add_argument(
        "--replace", action="store_true", help="update what is installed, keeping unit ids, and say what changed"
    )
    rules = "read limits, sizes, options and further sheets as rules (the default), or keep further columns as stats"
    parser.add_argument("--rules", action=argparse.BooleanOptionalAction, default=True, help=rules)
    roles = f"what a column holds: {', '.join(ROLE_NAMES)}"
    parser.add_argument("--column", metavar="HEADING=ROLE", type=_column_role, action="append", default=[], help=roles)
    parser.add_argument("--sheet", help="which sheet of a workbook to read")
    parser.add_argument(
        "--ignore", metavar="COLUMN", action="append", default=[], help="leave out this column, or this further sheet"
    )
    keep = "keep each cell that cannot be understood as a note; an army that it bears on is unconfirmed"
    parser.add_argument("--keep-unknown", action="store_true", help=keep)
    parser.add_argument("--encoding", default="", help="of a text file that is not Unicode, such as cp1251")


def run(arguments: argparse.Namespace) -> int:
    paths = [Path(each) for each in arguments.paths]
    sheets = spreadsheets.spreadsheets_among(paths)
    if not sheets and (len(paths) > 1 or paths[0].is_dir() or holds_data(paths[0])):
        return _add_data(paths, arguments)
    library = Library()
    files = dict(read_argument(str(each)) for each in sheets or arguments.paths)
    file, data = next(iter(files.items()))
    if len(files) == 1 and is_shared_game(data, file):
        plan = installing.plan_shared(data, file, library)
        if arguments.name not in (None, plan.game.name):
            notice = "--name is for spreadsheets; a shared game keeps its own name."
            plan = plan._replace(notices=(*plan.notices, notice))
    elif arguments.name is None:
        raise SortieError('a spreadsheet needs a name for its game, such as --name "My Game"', file)
    else:
        try:
            plan = _plan_spreadsheet(files, arguments, library)
        except Faults as found:
            for fault in found.faults:
                complain(fault)
            return 2
    if plan.replaces and not arguments.replace:
        raise SortieError(f"this would replace {plan.replaces}; add --replace to go ahead")
    kept = installing.install(plan, library)
    library.reload()
    warn(dict.fromkeys((*plan.notices, *native_games(library).notices(plan.game.id))))
    _print_report(plan, kept)
    return 0


def _print_report(plan: installing.Plan, kept: list[Path]) -> None:
    say(f"Installed {plan.description}.")
    if plan.readings:
        say(f"Read {', '.join(plan.readings)}.")
    if plan.replaces and plan.book:
        _print_updates(plan.updates)
    for path in kept:
        say(f"What it replaced is kept in {path}")


def _add_data(paths: list[Path], arguments: argparse.Namespace) -> int:
    try:
        installed = battlescribe_data.install(battlescribe_data.plan(paths), may_replace=arguments.replace)
    except battlescribe_data.WouldReplace as refusal:
        raise SortieError(f"{refusal.cause}; add --replace to go ahead") from None
    if arguments.name:
        warn(["--name is for spreadsheets; BattleScribe data keeps its own name."])
    for game, kept in installed:
        warn(game.warnings)
        say(f"Installed {battlescribe_data.description(game)}.", *changes(game))
        if kept:
            say(f"What it replaced is kept in {kept}")
    return 0


def _plan_spreadsheet(files: dict[str, bytes], arguments: argparse.Namespace, library: Library) -> installing.Plan:
    layouts, notices = spreadsheets.layouts_of(files, arguments.encoding, arguments.rules), []
    file = layouts[0].file
    names = [each.sheet.name for each in layouts]
    chosen = _position(arguments.sheet, names, "sheet", file) if arguments.sheet else 0
    layout = _as_told(layouts[chosen], arguments)
    named = [layout.sheet.name, *(each.sheet.name for each in layout.further)]
    others = [each.sheet.name for each in layouts if each.complete and each.sheet.name not in named]
    if others and not arguments.sheet:
        notices.append(f"Only the sheet '{layout.sheet.name}' was read; --sheet can choose {', '.join(others)}.")
    answers = installing.stored_answers(arguments.name, library)
    try:
        units = read_units(layout, spreadsheets.vocabulary(), answers, keep_unknown=arguments.keep_unknown)
    except SortieError as error:
        if layout.complete or layout.sheet.error:
            raise
        raise SortieError(f"{error.cause}. Name yours, as in --column Gold=cost", file, error.line) from None
    plan = installing.plan_sheet(units, arguments.name, library)
    return plan._replace(notices=(*notices, *plan.notices), readings=tuple(spreadsheets.readings(layout)))


def _as_told(layout: Layout, arguments: argparse.Namespace) -> Layout:
    """The layout with the roles that the flags give. A second column that is given as the name holds more of it."""
    named = False
    for heading, role in arguments.column:
        column = _position(heading, list(layout.headings), "column", layout.file)
        layout = layout.with_role(column, "more-name" if named and role == "name" else role)
        named = named or role == "name"
    if arguments.sheet:
        for place in (place for place, each in enumerate(layout.further) if each.use == "units"):
            layout = layout.with_use(place, "ignored")
    further = [each.sheet.name.casefold() for each in layout.further]
    for heading in arguments.ignore:
        if heading.casefold() in further and heading.casefold() not in map(str.casefold, layout.headings):
            layout = layout.with_use(further.index(heading.casefold()), "ignored")
        else:
            layout = layout.with_role(_position(heading, list(layout.headings), "column", layout.file), "ignored")
    return layout


def _column_role(text: str) -> tuple[str, Role]:
    """Reads HEADING=ROLE. A role may be cut short, as in `extra`, or be spelt as the window has it."""
    heading, equals, typed = text.rpartition("=")
    key = match_key(typed)
    spellings = {match_key(spelling): role for role, name in ROLE_NAMES.items() for spelling in (role, name)}
    starts = {role for spelling, role in spellings.items() if spelling.startswith(key) or key.startswith(spelling)}
    if not equals or not (key in spellings or len(starts) == 1):
        raise argparse.ArgumentTypeError(f"expected HEADING=ROLE, with one of these roles: {', '.join(ROLE_NAMES)}")
    return heading.strip(), spellings.get(key) or starts.pop()


def _print_updates(updates: Sequence[str]) -> None:
    print(plural(len(updates), "{n} change:", "{n:,} changes:") if updates else "No unit or rule has changed.")
    for line in updates[:_MOST_UPDATES]:
        say(f"  {line}")
    if untold := len(updates[_MOST_UPDATES:]):
        print(plural(untold, "  and {n} more", "  and {n:,} more"))


def _position(typed: str, names: list[str], kind: str, file: str) -> int:
    folded = [name.casefold() for name in names]
    if typed.casefold() not in folded:
        raise SortieError(f"no {kind} is called '{typed}'{did_you_mean(typed, filter(None, names))}", file)
    return folded.index(typed.casefold())
