import argparse
from dataclasses import replace
from decimal import Decimal
from pathlib import Path

from builder.advice.exhaustive.weighing import MOST_LISTED
from builder.advice.finish import suggest
from builder.advice.goals import Goal, StatGoal, goals_of
from builder.advice.wishes import Suggestion, Suggestions, Wishes
from builder.commands.armies import add_reading_options, open_army
from builder.commands.factions import faction_id
from builder.commands.output import add_json_flag, print_json, say, warn
from builder.model.controls import Field
from builder.model.engine import AnyEngine
from builder.model.errors import SortieError, did_you_mean
from builder.model.roster import BaseRoster
from builder.model.values import ZERO, amount_text, match_key, parse_amount
from builder.model.wording import plural
from builder.workflows.armies.saving import SavedFile
from builder.workflows.collection import recorded
from builder.workflows.games.library import Library


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME")
    parser.add_argument("--faction", metavar="NAME")
    parser.add_argument("--limit", metavar="N", type=_amount, help="the game's usual limit if left out")
    parser.add_argument("--exact", action="store_true", help="only armies that land exactly on the limit")
    parser.add_argument("--all", action="store_true", help=f"every army, up to {MOST_LISTED:,}, not the best ten")
    ranking = parser.add_mutually_exclusive_group()
    ranking.add_argument("--goal", metavar="NAME", help="variety, numbers, or another goal that the game has")
    ranking.add_argument("--against", metavar="ARMY", help="rank by how well they fight this army")
    add_reading_options(parser)
    ranking.add_argument("--seed", metavar="N", type=int, help="one random army, the same for the same seed")
    parser.add_argument("--within", metavar="N", type=_amount, default=ZERO, help="this near the limit is as good")
    parser.add_argument("--leeway", metavar="N", type=_amount, default=ZERO, help="how far over the limit is allowed")
    parser.add_argument("--allies", action="store_true", help="mix factions")
    parser.add_argument("--equip", action="store_true", help="try other sizes, and typical options")
    parser.add_argument("--owned", action="store_true", help="keep to your collection")
    parser.add_argument("-o", "--output", metavar="FILE", type=Path, help="save the first army, as a .sortie file")
    add_json_flag(parser)


def run(arguments: argparse.Namespace) -> int:
    if arguments.output and arguments.output.suffix.lower() != ".sortie":
        raise SortieError("end its name with .sortie; 'sortie export' makes other formats", str(arguments.output))
    library = Library()
    engine = library.find(arguments.game)
    roster = _empty_roster(engine, arguments)
    wishes = Wishes(
        goal=Goal.AGAINST if arguments.against else _goal(engine, roster, arguments.goal),
        opponent=open_army(arguments.against, library, arguments).army if arguments.against else None,
        seed=arguments.seed,
        on_the_limit=arguments.exact,
        near=arguments.within,
        equip=arguments.equip,
        owned=recorded(engine.about.id) if arguments.owned else None,
        most=MOST_LISTED if arguments.all else Wishes.most,
    )
    suggestions = suggest(engine, roster, wishes)
    if arguments.output:
        SavedFile.write(arguments.output, engine.resolve(suggestions.found[0].roster))
    warn(suggestions.notes)
    if arguments.all and suggestions.more:
        warn([f"there are too many armies to list; these are the best {len(suggestions.found):,}"])
    if arguments.json:
        print_json([_tree(suggestion) for suggestion in suggestions.found])
    else:
        _print_list(suggestions, engine.resolve(roster).unofficial_points, arguments.all)
    return 0


def _amount(text: str) -> Decimal:
    amount = parse_amount(text)
    if amount is None or amount < 0:
        raise argparse.ArgumentTypeError(f"expected a number from 0 to 1,000,000,000, found '{text[:20]}'")
    return amount


def _empty_roster(engine: AnyEngine, arguments: argparse.Namespace) -> BaseRoster:
    factions = engine.about.factions
    if not (arguments.faction or arguments.allies or len(factions) == 1):
        raise SortieError(f"name a --faction: {', '.join(faction.name for faction in factions)}")
    roster: BaseRoster = engine.new(faction_id(engine, arguments.faction))
    for key, agreed in {"leeway": arguments.leeway, "allies": arguments.allies}.items():
        if agreed:
            setting = next((each for each in engine.settings(roster) if each.key == key), None)
            if not isinstance(setting, Field) or not setting.accepts(agreed):
                raise SortieError(f"--{key} has no meaning in {engine.about.name}")
            roster = setting.change(agreed)
    return roster if arguments.limit is None else replace(roster, limit=arguments.limit)


def _goal(engine: AnyEngine, roster: BaseRoster, typed: str | None) -> Goal | StatGoal | None:
    if typed is None:
        return None
    offered = [goal for goal in goals_of(engine, roster) if goal is not Goal.AGAINST]
    if found := [goal for goal in offered if match_key(goal.label) == match_key(typed)]:
        return found[0]
    hint = did_you_mean(typed, [goal.label for goal in offered])
    raise SortieError(f"{engine.about.name} has no goal called '{typed}'{hint}")


def _tree(suggestion: Suggestion) -> dict[str, object]:
    kits = [kit for kit, copies in suggestion.addition for _ in range(copies)]
    tree = {"total": suggestion.total, "units": [kit.offer.name for kit in kits], "why": suggestion.why}
    return tree | {"equipped": [kit.name for kit in kits]} if any(kit.options for kit in kits) else tree


def _print_list(suggestions: Suggestions, unofficial: bool, listing_all: bool) -> None:
    totals = [amount_text(suggestion.total) for suggestion in suggestions.found]
    width = max(map(len, totals))
    for total, suggestion in zip(totals, suggestions.found, strict=True):
        say(f"{total:>{width}}  {suggestion.summary}")
        say(f"{'':{width}}  {suggestion.why}")
    if suggestions.more and not listing_all:
        closing = [plural(len(totals), "{n} army; --all lists more.", "{n:,} armies; --all lists more.")]
    else:
        closing = [plural(len(totals), "{n} army.", "{n:,} armies.")]
    if unofficial:
        closing.append("The points are unofficial.")
    print(f"\n{' '.join(closing)}")
