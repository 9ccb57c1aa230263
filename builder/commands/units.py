import argparse

from builder.commands.output import add_json_flag, print_json, print_table
from builder.model import names
from builder.workflows.games.library import Library


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME")
    parser.add_argument("--faction", metavar="NAME", help="only this faction")
    add_json_flag(parser)


def run(arguments: argparse.Namespace) -> int:
    engine = Library().find(arguments.game)
    faction = names.find(arguments.faction, engine.about.factions, "faction").id if arguments.faction else ""
    army = engine.one_of_each(faction)
    if arguments.json:
        print_json(
            [
                {
                    "id": card.unit_id,
                    "name": card.name,
                    "faction": card.banner.name,
                    "cost": card.cost,
                    "size": card.size,
                    "stats": card.stats,
                }
                for card in army.cards
            ]
        )
        return 0
    labels = army.listed_stats
    rows = [
        (card.banner.name, card.name, card.cost_text, *(card.stats.get(label, "") for label in labels))
        for card in army.cards
    ]
    print_table([("Faction", "Name", army.measure_text.capitalize(), *labels), *rows])
    if write_ins := engine.write_ins():
        print(f"\nWith a price and stats of your own: {', '.join(write_ins)}")
    return 0
