import argparse

from builder.commands.output import add_army_argument, add_json_flag, print_json, print_table, printable, warn
from builder.model.army import Army
from builder.model.values import amount_text
from builder.workflows.library import Library
from builder.workflows.opening import open_argument


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_army_argument(parser)
    add_json_flag(parser)


def run(arguments: argparse.Namespace) -> int:
    opened = open_argument(arguments.army, Library())
    army = opened.army
    warn(opened.notices)
    if arguments.json:
        problems = [{"severity": each.severity, "message": each.message, "tag": each.tag} for each in army.problems]
        print_json(
            {
                "name": army.name,
                "game": army.game_name,
                "totals": army.totals,
                "limits": army.limits,
                "total_known": army.total_known,
                "legal": army.legal,
                "units": [{"name": card.name, "tag": card.tag, "cost": card.cost} for card in army.cards],
                "problems": problems + [{"severity": "warning", "message": each, "tag": ""} for each in opened.notices],
            }
        )
    else:
        _print_report(army)
    return 0 if army.legal else 1


def _print_report(army: Army) -> None:
    print(printable(f"{army.title} ({army.game_name})"))
    print_table([(f"  {card.tag}", card.name, card.cost_text if army.priced else "") for card in army.cards])
    for faction, total in army.faction_totals.items():
        print(printable(f"{faction}: {amount_text(total)}"))
    print(printable(f"Total: {army.total_text}"))
    for problem in army.problems:
        if problem.severity == "error":
            print(printable(f"error: {problem.message}"))
    warn(problem.message for problem in army.problems if problem.severity == "warning")
    print("Legal." if army.legal else "Not legal.")
