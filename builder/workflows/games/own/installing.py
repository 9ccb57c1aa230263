"""Installs a game from a spreadsheet or from another player. Everything is checked before anything is written."""

import shutil
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from builder.engines.native.game import Game
from builder.engines.native.house_rules.amendments import HouseRules
from builder.engines.native.house_rules.applying import HouseGame
from builder.engines.native.house_rules.files import read_shared_game
from builder.engines.native.house_rules.summary import summary
from builder.engines.native.reading.game_files import GAME_FILE, game_bytes
from builder.engines.native.spreadsheets.answers import Answers
from builder.engines.native.spreadsheets.making.changes import changes_between, warnings_between
from builder.engines.native.spreadsheets.making.games import Touches, game_from_sheet
from builder.engines.native.spreadsheets.making.ids import slug
from builder.engines.native.spreadsheets.units import UnitSheet
from builder.model.errors import SortieError
from builder.model.values import match_key
from builder.model.wording import plural
from builder.storage.files import make_folder, reason, safe_file_name, write_bytes
from builder.workflows import settings
from builder.workflows.games import house_rules
from builder.workflows.games.folders import example_lists, own_games_folder, replaced_place, shipped_ids
from builder.workflows.games.library import Library
from builder.workflows.games.native_games import native_games
from builder.workflows.games.own.sheet_answers import ANSWERS_FILE, load_answers, save_answers
from builder.workflows.games.own.spreadsheets import vocabulary
from builder.workflows.home import locked_home


class Plan(NamedTuple):
    """An installation that has been checked and can still be declined."""

    game: Game
    book: Game | None
    """To be written, if any."""
    house: HouseGame | None = None
    """Whose rules are to be written, if any."""
    replaces: str = ""
    """What is already there, such as `the game Ironfall`."""
    notices: tuple[str, ...] = ()
    updates: tuple[str, ...] = ()
    """How the book differs from the one that it replaces."""
    readings: tuple[str, ...] = ()
    """The columns and sheets that were read as something other than usual."""
    answers: Answers | None = None
    """About the cells of its spreadsheet, to be kept in place of the stored ones."""
    examples: tuple[str, ...] = ()
    """Text lists that come with the book. Without any, it keeps those that it has."""

    @property
    def description(self) -> str:
        count = self.house.rules.count if self.house else 0
        rules = plural(count, "{n} house rule", "{n} house rules")
        if self.book is None:
            return f"{rules} for {self.game.name}"
        units = plural(self.game.unit_count, "{n} unit", "{n} units")
        factions = plural(len(self.game.factions), "{n} faction", "{n} factions")
        if count:
            return f"{self.game.name} ({units} in {factions}, with {rules})"
        return f"{self.game.name} ({units} in {factions})"

    @property
    def changes(self) -> str:
        """The first of its house rules, in words."""
        lines = list(map(str, summary(self.house))) if self.house else []
        return "\n".join(lines if len(lines) <= 12 else [*lines[:10], f"and {len(lines) - 10} more"])

    @property
    def caution(self) -> str:
        return f"This replaces {self.replaces}. A copy is kept in your Sortie folder." if self.replaces else ""


def stored_answers(name: str, library: Library) -> Answers:
    """What the author said of the cells when the game of this name was last imported."""
    game_id = _installed_as(name, library)
    return load_answers(_folder(game_id)) if game_id else {}


def plan_sheet(sheet: UnitSheet, name: str, library: Library, touches: Touches | None = None) -> Plan:
    name = " ".join(name.split())
    if not slug(name):
        raise SortieError("the game needs a name with a letter or a digit in it")
    game_id = _installed_as(name, library) or safe_file_name(slug(name))
    _refuse_shipped(game_id, name)
    previous = _readable_book(game_id, library)
    game = game_from_sheet(sheet, name, game_id, vocabulary(), previous, touches)
    replaces = f"the game {previous.name if previous else game_id}" if _folder(game_id).exists() else ""
    return _compared(Plan(game, game, None, replaces, sheet.notices), previous)


def plan_shared(data: bytes, file: str, library: Library) -> Plan:
    shared = read_shared_game(data, file)
    game_id, replaced = shared.rules.game, []
    if shared.book:
        _refuse_shipped(game_id, shared.name)
        if _folder(game_id).exists() and _readable_book(game_id, library) != shared.book:
            replaced.append(f"the game {shared.name}")
    elif game_id not in native_games(library).folders:
        raise SortieError(f"holds house rules for {shared.name}, which is not installed", file)
    house = house_rules.checked(shared.book or native_games(library).book(game_id), shared.rules, file)
    if house_rules.stored_bytes(game_id) and _stored_rules(house.book) != shared.rules:
        replaced.append(f"your house rules for {house.book.name}")
    notices = [error.cause for error in house_rules.misfit_errors(house)]
    plan = Plan(house.game, shared.book, house, " and ".join(replaced), tuple(notices), examples=shared.examples)
    return _compared(plan, _readable_book(game_id, library))


def _compared(plan: Plan, previous: Game | None) -> Plan:
    if previous is None or plan.book is None:
        return plan
    notices = (*plan.notices, *warnings_between(previous, plan.book))
    return plan._replace(notices=notices, updates=tuple(changes_between(previous, plan.book)))


def install(plan: Plan, library: Library) -> list[Path]:
    """Carries a plan out, and returns the places where what it replaced is kept."""
    with locked_home():
        kept = _install(plan, library)
    if plan.book and not plan.replaces:
        settings.lead_with(plan.game.id)
    return kept


def _install(plan: Plan, library: Library) -> list[Path]:
    kept = []
    staging = own_games_folder() / ".new"
    shutil.rmtree(staging, ignore_errors=True)  # a crash may have left it
    try:
        book = plan.book if plan.book != _readable_book(plan.game.id, library) else None
        if book:
            _stage(book, plan.examples, staging / book.id)
        if plan.house and plan.house.rules != _stored_rules(plan.house.book):
            kept.append(house_rules.save(plan.house.rules, expected=b""))
        if book:
            kept.append(_swap(staging / book.id, _folder(book.id)))
        if plan.answers is not None:
            save_answers(plan.answers, _folder(plan.game.id))
    except OSError as error:
        raise SortieError(f"cannot be written: {reason(error)}", str(_folder(plan.game.id))) from error
    finally:
        shutil.rmtree(staging, ignore_errors=True)
    return [path for path in kept if path]


def _stage(book: Game, examples: tuple[str, ...], folder: Path) -> None:
    contents = game_bytes(book)
    make_folder(folder)
    write_bytes(folder / GAME_FILE, contents)
    if (answers := _folder(book.id) / ANSWERS_FILE).is_file():
        shutil.copyfile(answers, folder / ANSWERS_FILE)
    received = {f"{number:03}.txt": text.encode(errors="replace") for number, text in enumerate(examples, 1)}
    for name, example in (received or {path.name: path.read_bytes() for path in example_lists(book.id)}).items():
        make_folder(folder / "examples")
        write_bytes(folder / "examples" / name, example)


def _swap(staged: Path, folder: Path) -> Path | None:
    kept = folder.rename(replaced_place(folder)) if folder.exists() else None
    try:
        staged.rename(folder)
    except BaseException:
        if kept:
            kept.rename(folder)
        raise
    return kept


def _folder(game_id: str) -> Path:
    return own_games_folder() / game_id


def _installed_as(name: str, library: Library) -> str:
    key = match_key(name)
    for game_id in native_games(library).folders:
        book = _readable_book(game_id, library) or Game("")
        if key in map(match_key, (game_id, book.name, book.title)):
            return game_id
    return ""


def _refuse_shipped(game_id: str, name: str) -> None:
    if match_key(game_id) in map(match_key, shipped_ids()):
        raise SortieError(f"{name} comes with Sortie; give your game another name, or use house rules to change it")


def _readable_book(game_id: str, library: Library) -> Game | None:
    with suppress(SortieError):
        return native_games(library).book(game_id) if game_id in native_games(library).folders else None
    return None


def _stored_rules(book: Game) -> HouseRules | None:
    with suppress(SortieError):
        return house_rules.load(book).rules
    return None
