import argparse
from fractions import Fraction

from builder.commands.output import add_json_flag, print_json, print_table, say
from builder.engines.native.cards.making import plain_card
from builder.engines.native.clashes import find_unit, find_units, pose
from builder.engines.native.game import Game
from builder.engines.native.items import Unit
from builder.model.errors import SortieError
from builder.model.wording import plural_of
from builder.play.combat.mechanic import Clash, Mechanic, Odds
from builder.play.combat.mechanics import mechanic_of
from builder.play.combat.report import full_odds
from builder.play.dice import percent, short_number
from builder.workflows.games.library import Library
from builder.workflows.games.native_games import native_game


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME")
    parser.add_argument("attacker", metavar="ATTACKER", help="a unit's name, or faction/unit")
    parser.add_argument("target", metavar="TARGET")
    for option, name, summary in (
        ("--with", "with_", "a situation, or a weapon or quality of the attacker"),
        ("--target-with", "target_with", "a quality or gear of the target"),
    ):
        parser.add_argument(option, dest=name, metavar="NAME", action="append", default=[], help=summary)
    add_json_flag(parser)


def run(arguments: argparse.Namespace) -> int:
    game = native_game(Library(), arguments.game)
    mechanic = mechanic_of(game.procedure)
    typed = (arguments.attacker, arguments.target)
    if mechanic.counts_attacks and not arguments.json:
        _print_attack_counts(game, mechanic, [unit for name in typed for unit in find_units(game, name)])
        say(mechanic.why_no_odds)
        return 0
    if not mechanic.has_odds:
        raise SortieError(mechanic.why_no_odds)
    attacker, target = (find_unit(game, name) for name in typed)
    clash = pose(game, mechanic, attacker, target, arguments.with_, arguments.target_with)
    odds = full_odds(mechanic, clash)
    if arguments.json:
        exact = {"hit": odds.hit, "damage": odds.damage, "kill": odds.kill}
        exact |= {what.name.lower(): chance for what, chance in odds.other_chances.items()}
        rest = {"exact": {key: str(value) for key, value in exact.items()}, "working": odds.working}
        print_json({key: float(value) for key, value in exact.items()} | rest)
    else:
        _print_odds(mechanic, clash, odds)
    return 0


def _print_odds(mechanic: Mechanic, clash: Clash, odds: Odds) -> None:
    def row(name: str, value: Fraction, aside: str) -> tuple[str, str, str]:
        return f"  {name}", short_number(value, 4), aside

    say(f"{clash.attacker.name} on {clash.target.name}: {clash.attack.name}")
    chances = {"Chance to kill": odds.kill} | {what.value: chance for what, chance in odds.other_chances.items()}
    print_table(
        [
            row("Chance to hit", odds.hit, f"{percent(odds.hit)}, exactly {odds.hit}"),
            row(mechanic.damage_name(clash.attack), odds.damage, f"exactly {odds.damage}"),
            *(row(name, chance, f"{percent(chance)}, exactly {chance}") for name, chance in chances.items()),
        ]
    )
    say("", *odds.working)


def _print_attack_counts(game: Game, mechanic: Mechanic, units: list[Unit]) -> None:
    for unit in {unit.id: unit for unit in units if not unit.write_in}.values():
        card = plain_card(game, unit)
        rows = mechanic.attack_table(card)
        say(f"{card.name} ({card.banner.name}): attacks by {plural_of(game.model_noun)} left")
        header = ("", *(str(left) for left in range(card.size, 0, -1)))
        print_table([header, *((f"  {row.name}", *row.stats.values()) for row in rows)])
        print()
