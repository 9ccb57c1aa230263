import argparse

from builder.commands.output import add_json_flag, print_json, print_table
from builder.commands.streams import printable
from builder.model import names
from builder.model.card import Card
from builder.model.engine import FactionInfo
from builder.workflows.games.library import Library


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME")
    parser.add_argument("--faction", metavar="NAME", help="only this faction")
    add_json_flag(parser)


def run(arguments: argparse.Namespace) -> int:
    engine = Library().find(arguments.game)
    faction = _faction(arguments.faction, engine.about.factions) if arguments.faction else ""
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
    if write_ins := engine.write_ins():
        print()
        print(printable(f"With a price and stats of your own: {', '.join(write_ins)}"))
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


def _faction(typed: str, factions: tuple[FactionInfo, ...]) -> str:
    """One that is filed as `Empire - Northern Host` also answers to the last part of its name."""
    short = names.matching(typed, [each._replace(name=each.name.rpartition(" - ")[2]) for each in factions])
    if len(short) == 1 and not names.matching(typed, factions):
        return short[0].id
    return names.find(typed, factions, "faction").id
