"""Loads and saves a game's house rules. Loading never writes."""

from dataclasses import replace
from pathlib import Path

from builder.engines.native.game import Game
from builder.engines.native.house_rules.amendments import HouseRules
from builder.engines.native.house_rules.applying import HouseGame, apply
from builder.engines.native.house_rules.files import house_rules_bytes, read_shared_game
from builder.engines.native.house_rules.merging import merge_rules
from builder.engines.native.house_rules.summary import summary
from builder.engines.native.reading.game_checks import check_game
from builder.model.errors import SortieError
from builder.storage.files import make_folder, read_bytes, remove_file, write_bytes
from builder.storage.records import RecordError
from builder.workflows.games.folders import house_rules_path, replaced_place
from builder.workflows.home import ChangedElsewhere, locked_home


def load(book: Game) -> HouseGame:
    path = house_rules_path(book.id)
    if not path.exists():
        return apply(book, HouseRules(book.id))
    rules = read_shared_game(read_bytes(path), str(path)).rules
    return checked(book, replace(rules, game=book.id), str(path))


def checked(book: Game, rules: HouseRules, file: str) -> HouseGame:
    """The editor makes only sound rules, but a file can hold anything."""
    house = apply(book, rules)
    check_amended(house.game, file)
    return house


def check_amended(game: Game, file: str = "") -> None:
    """Checks a game that has no file, and so places a fault by the keys that lead to it."""
    try:
        check_game(game)
    except RecordError as error:
        raise SortieError(f"{' > '.join(map(str, error.steps))}: {error.cause}", file) from None


def misfit_errors(house: HouseGame) -> list[SortieError]:
    lines = (line for line in summary(house) if line.misfit) if house.misfits else ()
    return [
        SortieError(
            f"A house rule of {house.book.name} is kept but not applied, since {line.misfit}. {line.text}",
            str(house_rules_path(house.book.id)),
        )
        for line in lines
    ]


def stored_bytes(game_id: str) -> bytes:
    path = house_rules_path(game_id)
    return read_bytes(path) if path.exists() else b""


def save_changes(book: Game, before: HouseRules, rules: HouseRules, overrule: bool = False) -> Path | None:
    """Stores the changes that lead from `before` to `rules`, and keeps those that another window has made meanwhile.

    Changes that clash raise ChangedElsewhere. With `overrule` ours stand, and the place of the old file is returned.
    """
    with locked_home():
        try:
            merged, clashed = merge_rules(before, rules, load(book).rules)
            checked(book, merged, "")
        except SortieError:  # theirs cannot be read, or makes no sense together with ours
            merged, clashed = rules, True
        if clashed and not overrule:
            raise ChangedElsewhere(f"Another window has changed the same house rules of {book.name} meanwhile.")
        return save(merged, expected=b"" if clashed else stored_bytes(book.id))


def save(rules: HouseRules, expected: bytes) -> Path | None:
    """Writes the rules. If the file no longer holds what was `expected`, that is kept too, and its place returned."""
    with locked_home():
        path, found = house_rules_path(rules.game), stored_bytes(rules.game)
        kept = replaced_place(path) if found not in (expected, b"") else None
        if kept:
            write_bytes(kept, found)
        if rules.count:
            make_folder(path.parent)
            write_bytes(path, house_rules_bytes(rules))
        else:
            remove_file(path)
    return kept


def set_aside(game_id: str) -> Path | None:
    """Goes back to the book, keeping the file in the folder of replaced things."""
    return save(HouseRules(game_id), expected=b"")
