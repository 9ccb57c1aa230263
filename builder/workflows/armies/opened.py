"""An army that has been opened, and worked out against the installed data."""

from typing import NamedTuple

from builder.engines.snapshot import SnapshotEngine
from builder.model.army import Army
from builder.model.engine import AnyEngine, GameInfo
from builder.model.errors import SortieError
from builder.storage.bulk import check_army
from builder.workflows.armies.comparison import what_moved
from builder.workflows.games.library import Library


class Source(NamedTuple):
    data: bytes
    name: str


class Opened(NamedTuple):
    army: Army
    engine: AnyEngine
    notices: tuple[str, ...] = ()
    sent: Army | None = None
    """The army as its file had it, where the file holds a snapshot."""
    from_army_file: bool = False
    """Whether it came from a `.sortie` file, which Save may write back to."""
    differences: tuple[str, ...] = ()
    """Those of the notices that say where a list's own figures differ from the installed data."""
    their_house_rules: tuple[str, ...] = ()
    """Those of the notices that name a house rule which the army was saved with, and this player does not play."""
    other_armies: tuple[str, ...] = ()
    """Those of the notices that name further armies in its file."""
    answered: bool = False
    """Whether it owes something to the player's answers, which its file does not hold."""
    guessed_from: Source | None = None
    """Its file, where the encoding was a guess, so that it can be read again in another."""

    @property
    def game(self) -> GameInfo | None:
        """The installed game that it was worked out with. None when only its snapshot stands."""
        return self.engine.about if self.engine.editable else None


def as_it_stands(army: Army, why: str = "") -> Opened:
    """An army that cannot be worked out afresh. `why` is for the player."""
    engine = SnapshotEngine(army, why)
    return Opened(engine.army, engine, (why,) if why else (), army if army.roster else None)


def bring_up_to_date(saved: Army, library: Library, name: str = "") -> Opened:
    """Applies today's data to a saved army. Without its game, the snapshot stands."""
    check_army(saved, name)
    if saved.roster is None:
        return as_it_stands(saved)
    try:
        engine = library.engine_of(saved.roster)
    except SortieError as error:
        return as_it_stands(
            saved, f"{saved.game_name} cannot be read ({error}), so this army is shown as it was saved."
        )
    if engine is None:
        return as_it_stands(saved, f"{saved.game_name} is not installed, so this army is shown as it was saved.")
    try:
        army = engine.resolve(engine.carry_over(saved.roster, saved))
    except SortieError as error:
        raise SortieError(error.cause, error.file or name, error.line) from None
    check_army(army, name)
    played = set(house_rule_lines(army))
    unplayed = (line for line in house_rule_lines(saved) if line not in played)
    theirs = tuple(f"Saved with a house rule that you do not play: {line}" for line in unplayed)
    return Opened(army, engine, (*engine.notices, *what_moved(saved, army), *theirs), saved, their_house_rules=theirs)


def house_rule_lines(army: Army) -> list[str]:
    return list(dict.fromkeys(f"{card.unit_name} {rule}" for card in army.cards for rule in card.house_rules))
