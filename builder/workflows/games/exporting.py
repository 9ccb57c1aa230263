"""Writes a game as a table of its units, or as the one file that another player installs."""

from pathlib import Path

from builder.engines.native.game import Game
from builder.engines.native.house_rules.fields import cost_text
from builder.engines.native.house_rules.files import SHARED_SUFFIX, SharedGame, shared_game_bytes
from builder.engines.native.resolve import one_of_each
from builder.engines.native.spreadsheets.cells import abilities_text
from builder.model.card import WEAPONS, Card, Rule
from builder.model.errors import SortieError
from builder.storage.files import write_bytes
from builder.storage.spreadsheets.sheets import table_bytes
from builder.workflows.games import house_rules
from builder.workflows.games.folders import house_rules_path
from builder.workflows.games.library import Library

_SEPARATORS = {".csv": ",", ".tsv": "\t"}


def export_game(game: Game, path: Path, library: Library) -> None:
    suffix = path.suffix.lower()
    if suffix == SHARED_SUFFIX:
        contents = _shared(game, library)
    elif suffix in _SEPARATORS:
        contents = table_bytes(unit_rows(game), _SEPARATORS[suffix])
    elif suffix == ".xlsx":
        from builder.storage.spreadsheets.workbooks import workbook_bytes

        contents = workbook_bytes(unit_rows(game))
    else:
        raise SortieError(f"must end in .xlsx, .csv, .tsv or {SHARED_SUFFIX}", str(path))
    write_bytes(path, contents)


def unit_rows(game: Game) -> list[list[str]]:
    """A header, then each unit as it is with no choices made."""
    cards = one_of_each(game).cards
    labels = [spec.label for spec in game.stats if spec.shows != "cost"]
    marked = any(card.house_rules for card in cards)
    rows = [["Faction", "Name", "Cost", *labels, "Abilities", "House rules"]]
    for card in cards:
        cost = cost_text(card.cost if card.base_cost is not None else None)
        stats = [card.stats.get(label, "") for label in labels]
        changes = "; ".join(map(str, card.house_rules))
        rows.append([card.banner.name, card.name, cost, *stats, abilities_text(_described(card)), changes])
    return rows if marked else [row[:-1] for row in rows]


def _described(card: Card) -> list[Rule]:
    """A table has no place for weapons, so they join the abilities, with their stats in words."""
    texts = {rule.name: rule.text for rule in card.rules}
    weapons = []
    for row in (row for row in card.profiles if row.group == WEAPONS):
        stats = ", ".join(f"{label} {text}" for label, text in row.stats.items())
        weapons.append(Rule(row.name, ". ".join(filter(None, (stats, texts.get(row.name))))))
    armed = {weapon.name for weapon in weapons}
    return [*weapons, *(rule for rule in card.rules if rule.name not in armed)]


def has_something_to_send(game_id: str, library: Library) -> bool:
    return not library.native.is_shipped(game_id) or house_rules_path(game_id).exists()


def _shared(game: Game, library: Library) -> bytes:
    if not has_something_to_send(game.id, library):
        raise SortieError(f"{game.name} comes with Sortie and has no house rules, so there is nothing to send")
    house = house_rules.load(library.native.book(game.id))
    return shared_game_bytes(
        SharedGame(game.name, house.rules, None if library.native.is_shipped(game.id) else house.book)
    )
