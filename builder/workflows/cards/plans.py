"""A game's card plan: where the player puts each kind of profile, and which stats count wounds and models."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal

from builder.model.army import Army
from builder.model.errors import SortieError
from builder.model.values import match_key
from builder.storage.files import remove_file, safe_file_name
from builder.storage.records import decode, encode
from builder.storage.store import FileKind
from builder.workflows.home import home, locked_home

SUFFIX = ".sortie-cards"
Place = Literal["boxes", "table", "text", "glossary", "card", "hidden"]


@dataclass(frozen=True)
class CardPlan:
    """What it leaves out, Sortie decides."""

    game: str
    """Its name, which a roster from another builder shares with the game's installed data."""
    kinds: dict[str, Place] = field(default_factory=dict)
    wounds: str = ""
    models: str = ""
    """These two are labels of stats."""

    @property
    def is_empty(self) -> bool:
        return not (self.kinds or self.wounds or self.models)


_FILE = FileKind(lambda tree: decode(CardPlan, tree), unnumbered="is not a Sortie card plan")


def plan_for(army: Army, warnings: list[str]) -> CardPlan:
    """The one that is kept for the army's game. One that cannot be read gives a warning."""
    path = _path(army.game_name)
    try:
        return _FILE.read(path) if path.is_file() else CardPlan(army.game_name)
    except SortieError as error:
        warnings.append(f"The card plan was not used: {error}")
        return CardPlan(army.game_name)


def keep_plan(plan: CardPlan) -> None:
    path = _path(plan.game)
    with locked_home():
        if not plan.is_empty:
            write_plan(plan, path)
        elif path.is_file():
            remove_file(path)


def write_plan(plan: CardPlan, path: Path) -> None:
    _FILE.write(path, encode(plan))


def read_plan(path: Path, game_name: str) -> CardPlan:
    """A plan that was passed on, which must be for this game."""
    plan = _FILE.read(path)
    if match_key(plan.game) != match_key(game_name):
        raise SortieError(f"is a card plan for {plan.game}, not for {game_name}", str(path))
    return replace(plan, game=game_name)


def _path(game_name: str) -> Path:
    return home() / "templates" / "plans" / f"{safe_file_name(game_name)}{SUFFIX}"
