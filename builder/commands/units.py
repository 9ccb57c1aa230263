import argparse

from builder.commands.factions import faction_id, warn_of_a_long_wait
from builder.commands.output import add_json_flag, print_json, print_table, say
from builder.model.card import Card
from builder.workflows.games.library import Library


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME")
    parser.add_argument("--faction", metavar="NAME", help="only this faction")
    add_json_flag(parser)


def run(arguments: argparse.Namespace) -> int:
    engine = Library().find(arguments.game)
    faction = faction_id(engine, arguments.faction)
    warn_of_a_long_wait(engine, faction)
    army = engine.one_of_each(faction)
    if arguments.json:
        print_json([_tree(card) for card in army.cards])
        return 0
    labels = army.listed_stats
    rows = [
        (card.banner.name, card.name, card.cost_text, *(card.stats.get(label, "") for label in labels))
        for card in army.cards
    ]
    print_table([("Faction", "Name", army.measure_text.capitalize(), *labels), *rows])
    if write_ins := [unit.name for unit in engine.collectables("")]:
        say("", f"With a price and stats of your own: {', '.join(write_ins)}")
    return 0


def _tree(card: Card) -> dict[str, object]:
    return {
        "id": card.unit_id,
        "name": card.name,
        "faction": card.banner.name,
        "cost": card.cost,
        "size": card.size,
        "stats": card.stats,
    }
