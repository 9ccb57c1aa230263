import argparse

from builder.commands.armies import add_army_argument, open_army
from builder.commands.output import add_json_flag, print_json, print_table, say, warn
from builder.lists.doubts import brief
from builder.model.army import Army, Problem
from builder.model.values import amount_text
from builder.workflows.games.library import Library
from builder.workflows.games.native_games import native_games
from builder.workflows.sharing.report import Report, report_on


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_army_argument(parser)
    parser.add_argument("--by-the-book", action="store_true", help="ignore your house rules")
    add_json_flag(parser)


def run(arguments: argparse.Namespace) -> int:
    library = Library()
    if arguments.by_the_book:
        native_games(library).ignore_house_rules()
    opened = open_army(arguments.army, library, arguments)
    army = opened.army
    found = report_on(opened, army, library)
    notices = (*found.remarks, *found.differences, *opened.their_house_rules)
    problems = [*army.problems, *(Problem("warning", notice) for notice in notices)]
    warn(problem.message for problem in problems if problem.severity == "warning")
    if arguments.json:
        print_json(_tree(army, found, problems))
    else:
        _print_report(army, found)
    return 0 if army.legal else 1


def _tree(army: Army, found: Report, problems: list[Problem]) -> dict[str, object]:
    return {
        "name": army.name,
        "game": army.game_name,
        "totals": army.all_totals,
        "book_totals": (found.book or army).all_totals,
        "limits": army.limits,
        "total_known": army.total_known,
        "unofficial_points": army.priced and army.unofficial_points,
        "legal": army.legal,
        "verdict": army.verdict.value,
        "reasons": army.verdict.reasons,
        "units": [{"name": card.name, "tag": card.tag, "cost": card.cost, "size": card.size} for card in army.cards],
        "problems": [{"severity": each.severity, "message": each.message, "tag": each.tag} for each in problems],
        "unread": [{"words": each.words, "price": each.price} for each in army.roster.unread] if army.roster else [],
        "differences": found.differences,
        "typed": found.typed,
        "terms": found.terms,
    }


def _print_report(army: Army, found: Report) -> None:
    say(f"{army.title} ({army.game_name})")
    rows = [(f"  {card.tag}", card.name, card.cost_text if army.priced else "") for card in army.cards]
    kept = army.roster.unread if army.roster else ()
    print_table(rows + [("  ?", brief(each.label), amount_text(each.price) if each.price else "") for each in kept])
    say(f"Total: {found.totals(army)}")
    for title, lines in found.to_note.items():
        say(f"{title}:", *(f"  {line}" for line in lines))
    for reason in army.verdict.reasons:
        say(f"unconfirmed: {reason}" if army.legal else f"error: {reason}")
    say(f"{found.headline}. {found.basis}")
