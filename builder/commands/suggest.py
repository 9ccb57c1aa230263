import argparse
from dataclasses import replace
from decimal import Decimal

from builder.commands.output import add_encoding_option, add_json_flag, print_json, warn
from builder.commands.streams import printable
from builder.engines.native import edits
from builder.engines.native.game import Game
from builder.engines.native.roster import Roster
from builder.engines.native.suggestions.finish import MOST_LISTED, Suggestion, Suggestions, Wishes, suggest
from builder.engines.native.suggestions.goals import Goal, StatGoal, goals_of
from builder.model import names
from builder.model.errors import SortieError, did_you_mean
from builder.model.values import ZERO, amount_text, match_key, parse_amount
from builder.model.wording import plural
from builder.workflows.armies.opening import open_argument
from builder.workflows.collection import recorded
from builder.workflows.games.library import Library


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME")
    parser.add_argument("--faction", metavar="NAME")
    parser.add_argument("--limit", metavar="N", type=_amount, help="the game's usual limit if left out")
    parser.add_argument("--exact", action="store_true", help="only armies that land exactly on the limit")
    parser.add_argument("--all", action="store_true", help=f"every army, up to {MOST_LISTED:,}, not the best ten")
    ranking = parser.add_mutually_exclusive_group()
    ranking.add_argument("--goal", metavar="NAME", help="firepower, toughness, numbers or variety")
    ranking.add_argument("--against", metavar="ARMY", help="rank by how well they fight this army")
    add_encoding_option(parser)
    ranking.add_argument("--seed", metavar="N", type=int, help="one random army, the same for the same seed")
    parser.add_argument("--within", metavar="N", type=_amount, default=ZERO, help="this near the limit is as good")
    parser.add_argument("--leeway", metavar="N", type=_amount, default=ZERO, help="how far over the limit is allowed")
    parser.add_argument("--allies", action="store_true", help="mix factions")
    parser.add_argument("--equip", action="store_true", help="try other sizes, and typical options")
    parser.add_argument("--owned", action="store_true", help="keep to your collection")
    add_json_flag(parser)


def run(arguments: argparse.Namespace) -> int:
    library = Library()
    game = library.find_native(arguments.game)
    roster = _empty_roster(game, arguments)
    wishes = Wishes(
        goal=Goal.AGAINST if arguments.against else _goal(game, arguments.goal),
        opponent=open_argument(arguments.against, library, arguments.encoding).army if arguments.against else None,
        seed=arguments.seed,
        on_the_limit=arguments.exact,
        near=arguments.within,
        equip=arguments.equip,
        owned=recorded(game.id) if arguments.owned else None,
        most=MOST_LISTED if arguments.all else Wishes.most,
        typed=library.native.engine(game.id).typed_figures.known_prices(roster),
    )
    suggestions = suggest(roster, game, wishes)
    warn(suggestions.notes)
    if arguments.all and suggestions.more:
        warn([f"there are too many armies to list; these are the best {len(suggestions.found):,}"])
    if arguments.json:
        print_json([_tree(suggestion) for suggestion in suggestions.found])
    else:
        _print_list(suggestions, game, arguments.all)
    return 0


def _amount(text: str) -> Decimal:
    amount = parse_amount(text)
    if amount is None or amount < 0:
        raise argparse.ArgumentTypeError(f"expected a number from 0 to 1,000,000,000, found '{text[:20]}'")
    return amount


def _empty_roster(game: Game, arguments: argparse.Namespace) -> Roster:
    if not (arguments.faction or arguments.allies or len(game.factions) == 1):
        raise SortieError(f"name a --faction: {', '.join(faction.name for faction in game.factions.values())}")
    faction = names.find(arguments.faction, game.factions.values(), "faction").id if arguments.faction else ""
    roster = replace(edits.new_roster(game, faction), leeway=arguments.leeway, allies=arguments.allies)
    return roster if arguments.limit is None else replace(roster, limit=arguments.limit)


def _goal(game: Game, typed: str | None) -> Goal | StatGoal | None:
    if typed is None:
        return None
    offered = [goal for goal in goals_of(game) if goal is not Goal.AGAINST]
    if found := [goal for goal in offered if match_key(goal.label) == match_key(typed)]:
        return found[0]
    hint = did_you_mean(typed, [goal.label for goal in offered])
    raise SortieError(f"{game.name} has no goal called '{typed}'{hint}")


def _tree(suggestion: Suggestion) -> dict[str, object]:
    kits = [kit for kit, copies in suggestion.addition for _ in range(copies)]
    tree = {"total": suggestion.total, "units": [kit.unit.name for kit in kits], "why": suggestion.why}
    return tree | {"equipped": [kit.name for kit in kits]} if any(kit.equipped for kit in kits) else tree


def _print_list(suggestions: Suggestions, game: Game, listing_all: bool) -> None:
    totals = [amount_text(suggestion.total) for suggestion in suggestions.found]
    width = max(map(len, totals))
    for total, suggestion in zip(totals, suggestions.found, strict=True):
        print(printable(f"{total:>{width}}  {suggestion.summary}"))
        print(printable(f"{'':{width}}  {suggestion.why}"))
    if suggestions.more and not listing_all:
        closing = [plural(len(totals), "{n} army; --all lists more.", "{n:,} armies; --all lists more.")]
    else:
        closing = [plural(len(totals), "{n} army.", "{n:,} armies.")]
    if game.unofficial_points:
        closing.append("The points are unofficial.")
    print(f"\n{' '.join(closing)}")
