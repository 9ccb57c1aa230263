"""Victory points, the players' own counter, and who is ahead."""

from dataclasses import replace

from builder.model.wording import plural
from builder.play.table import moves, status
from builder.play.table.battle import LARGEST_SCORE, Battle, Step, Tally

LONGEST_COUNTER_NAME = 24


def with_score(battle: Battle, side: int, tally: Tally, figure: int) -> Battle:
    """Changes to one figure that follow each other are one step, so five clicks are one line of the log."""
    figure, key = min(max(figure, 0), LARGEST_SCORE), tally.key(side)
    if figure == battle.score(side, tally):
        return battle
    if battle.steps and battle.steps[-1].scores.keys() == {key}:
        battle = replace(battle, steps=battle.steps[:-1], undone=())
    change = figure - battle.score(side, tally)
    if not change:
        return battle
    return moves.take(battle, Step(_title(battle, side, tally, change, figure), scores={key: figure}))


def with_counter_name(battle: Battle, name: str) -> Battle:
    name = " ".join(name.split())[:LONGEST_COUNTER_NAME]
    if name in ("", battle.counter_name):
        return battle
    return moves.take(battle, Step(f"The counter is now called {name}", counter_name=name))


def victory_points(battle: Battle) -> tuple[int, int]:
    return battle.score(0, Tally.VICTORY), battle.score(1, Tally.VICTORY)


def leader(battle: Battle) -> int | None:
    """The only side left standing, or else the one with more victory points. None when they are level."""
    alive = status.sides_standing(battle)
    if len(alive) == 1:
        return alive[0]
    first, second = victory_points(battle)
    if first == second:
        return None
    return 0 if first > second else 1


def verdict(battle: Battle, winner: int | None) -> str:
    return "A draw" if winner is None else f"Victory for {status.side_name(battle, winner)}"


def _title(battle: Battle, side: int, tally: Tally, change: int, figure: int) -> str:
    name = status.side_name(battle, side)
    if tally is Tally.COUNTER:
        return f"{battle.counter_name} of {name}: {change:+}, now {figure}"
    if change > 0:
        forms = "{name} scores {n} victory point: {figure} in all", "{name} scores {n} victory points: {figure} in all"
    else:
        forms = "{name} loses {n} victory point: {figure} left", "{name} loses {n} victory points: {figure} left"
    return plural(abs(change), *forms, name=name, figure=figure)
