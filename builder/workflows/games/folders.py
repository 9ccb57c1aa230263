"""Where the player's games and house rules are kept, and where they go when something takes their place."""

import os
from itertools import count
from pathlib import Path

import unit_data
from builder.storage.files import lies_within, make_folder
from builder.workflows.home import home

SHIPPED = Path(unit_data.__file__).parent


def shipped_ids() -> list[str]:
    return sorted(path.parent.name for path in SHIPPED.glob("*/game.yaml"))


def is_shipped(game_id: str) -> bool:
    return game_id in shipped_ids()


def example_lists(game_id: str) -> list[Path]:
    """The armies that come with a game, as text lists."""
    folder = (SHIPPED if is_shipped(game_id) else own_games_folder()) / game_id
    return sorted(path for path in folder.glob("examples/*.txt") if lies_within(path, folder))


def own_games_folder() -> Path:
    return home() / "games"


def battlescribe_folder() -> Path:
    return home() / "battlescribe"


def battlescribe_own_folder() -> Path:
    """Where BattleScribe itself keeps its games."""
    return Path(os.path.expanduser("~"), "BattleScribe", "data")  # noqa: PTH111 (Path.home raises without a home)


def house_rules_path(game_id: str) -> Path:
    return home() / "house-rules" / f"{game_id}.json"


def data_folders() -> list[Path]:
    """Each holds a folder or a file for each game, named by its id."""
    return [SHIPPED, own_games_folder(), battlescribe_folder(), house_rules_path("").parent]


def replaced_place(path: Path) -> Path:
    """An unused place for a file or folder that is being replaced. Nothing there is ever read or deleted."""
    folder = home() / "replaced"
    make_folder(folder)
    places = (folder / f"{number}-{path.name}" for number in count(1))
    return next(place for place in places if not place.exists())


def has_battlescribe_games_to_offer() -> bool:
    """Whether BattleScribe keeps games on this computer, and the player has installed none."""
    return os.path.isdir(battlescribe_own_folder()) and not os.path.isdir(battlescribe_folder())  # noqa: PTH112
