"""A whole game as text, to keep or to send to the opponent."""

from collections.abc import Iterator

from builder.model.wording import plural
from builder.play.table import status
from builder.play.table.battle import Battle, Tally


def log_text(battle: Battle, verdict: str = "") -> str:
    """The game so far, as text. With no verdict, the game is still going on."""
    games = " and ".join(dict.fromkeys(army.game_name for army in battle.armies))
    lines = [
        f"{status.side_name(battle, 0)} against {status.side_name(battle, 1)}",
        ", ".join(filter(None, (games, battle.occasion.began[:10]))),
        f"{verdict}, in round {battle.round}." if verdict else f"Still being played, in round {battle.round}.",
    ]
    for side in (0, 1):
        lines += ["", *_side_lines(battle, side)]
    lines += ["", f"Round 1: {status.side_name(battle, 0)} to play"]
    for step in battle.steps:
        if step.ends_turn:
            lines += ["", step.title]
        else:
            lines += [f"  {step.title}", *(f"    {line}" for line in step.working)]
    return "\n".join(lines) + "\n"


def _side_lines(battle: Battle, side: int) -> Iterator[str]:
    points = plural(battle.score(side, Tally.VICTORY), "{n} victory point", "{n} victory points")
    yield f"{status.side_name(battle, side)}: {points}, {status.standing_text(battle, side)}"
    if counted := battle.score(side, Tally.COUNTER):
        yield f"  {battle.counter_name}: {counted}"
    for piece in battle.pieces(side):
        yield f"  {status.spoken(battle, piece)}"
