"""As much of the installed games as the start page shows. It comes from the cache while their files are unchanged."""

from pathlib import Path
from typing import NamedTuple

from builder.model.errors import SortieError
from builder.model.wording import plural
from builder.storage.files import decode_text, read_bytes
from builder.workflows import cache
from builder.workflows.games.folders import example_lists, is_shipped
from builder.workflows.games.library import Library


class ListedFaction(NamedTuple):
    """A FactionInfo, whose module the start page must not wait for."""

    id: str
    name: str
    colour: str
    emblem: str


class ListedGame(NamedTuple):
    id: str
    name: str
    blurb: str
    credits: str
    shipped: bool
    shelf: int
    """The place of its kind of engine among the others."""
    examples: dict[str, str]
    """The title of each, by its path."""
    factions: list[ListedFaction]


class Overview(NamedTuple):
    games: list[ListedGame]
    errors: list[str]


def overview(library: Library) -> Overview:
    key = (library.stamps, ListedGame._fields, ListedFaction._fields)
    if (cached := cache.read("games", key)) is None:
        fresh = _read_games(library)
        cache.write("games", key, fresh)
        return fresh
    games = [ListedGame._make([*about, list(map(ListedFaction._make, factions))]) for *about, factions in cached[0]]
    return Overview(games, cached[1])


def _read_games(library: Library) -> Overview:
    games = [
        ListedGame(
            game.id,
            game.name,
            game.blurb or plural(game.unit_count, "{n} unit", "{n} units"),
            game.credits,
            is_shipped(game.id),
            place,
            {str(path): _title(path) for path in example_lists(game.id)},
            [ListedFaction(each.id, each.name, each.colour, each.emblem) for each in game.factions],
        )
        for place, shelf in enumerate(library.shelves.values())
        for game in shelf.listed()
    ]
    return Overview(games, [str(error) for error in library.errors()])


def _title(example: Path) -> str:
    try:
        return decode_text(read_bytes(example)).partition("\n")[0]
    except SortieError:
        return example.stem
