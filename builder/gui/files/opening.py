"""Starts armies, and opens whatever file or text the player gives the window."""

import os
from collections.abc import Callable
from contextlib import suppress
from enum import Enum, auto
from pathlib import Path

from builder.engines.battlescribe.data.sources import holds_data
from builder.gui.document import Document
from builder.gui.files.importing import ARMIES, choose_encoding, made_ready, open_interactively
from builder.gui.games.battlescribe_install import install_data
from builder.gui.games.commands import install_file, new_game_from_spreadsheet
from builder.gui.jobs.waiting import wait_for, wait_out
from builder.gui.kit import prompts
from builder.gui.shell import Shell
from builder.model.errors import SortieError
from builder.model.progress import Progress
from builder.storage.files import read_bytes
from builder.workflows import settings
from builder.workflows.armies.army_file import SUFFIX
from builder.workflows.armies.opened import Opened, bring_up_to_date
from builder.workflows.armies.saving import SavedFile
from builder.workflows.armies.unsaved import read_unsaved
from builder.workflows.games.own.spreadsheets import SUFFIXES, layouts_in
from builder.workflows.my_armies.summary import Summary


class _Use(Enum):
    ARMY = auto()
    GAME = auto()


def new_army(shell: Shell, game_id: str, faction: str) -> None:
    def begin(progress: Progress) -> Opened:
        engine = shell.library.engine(game_id)
        roster = engine.new(faction)
        progress(0, 0)  # a chance to stop before the slowest step
        return made_ready(Opened(engine.resolve(roster), engine, engine.notices))

    if opened := wait_for(shell.widget, "Reading the game…", begin):
        settings.remember_faction(game_id, faction)
        shell.show_army(opened)


def open_dialog(shell: Shell) -> None:
    open_files(shell, prompts.files_to_open(shell.widget, "Open armies", ARMIES))


def open_files(shell: Shell, paths: list[Path], encoding: str = "") -> None:
    """Opens each file, even if one is bad. Game data goes first and together, as its files need each other."""
    data = [path for path in paths if _is_game_data(path)]
    if data:
        with prompts.reporting(shell.widget):
            install_data(shell, data)
    sheets = []
    for path in paths:
        if path not in data:
            with prompts.reporting(shell.widget):
                if _open_file(shell, path, encoding) is _Use.GAME:
                    sheets.append(path)
    if sheets:  # of units, which make one game
        with prompts.reporting(shell.widget):
            new_game_from_spreadsheet(shell, *sheets)


def _is_game_data(path: Path) -> bool:
    if path.suffix.lower() == SUFFIX:
        return False
    return os.path.isdir(path) or holds_data(path)  # noqa: PTH112 (it never raises)


def _open_file(shell: Shell, path: Path, encoding: str) -> _Use | None:
    """An army opens in a tab, and a game is offered for installing. Returns what a spreadsheet turned out to be."""
    suffix = path.suffix.lower()
    if suffix in SUFFIXES:
        return _open_spreadsheet(shell, path, encoding)
    if suffix == ".sortie-game":
        install_file(shell, path)
    else:
        _open_army(shell, path, encoding)
    return None


def open_handed(shell: Shell, paths: list[Path], text: str, name: str) -> None:
    """What was dropped or pasted: files, or else a list as text, which messages call by `name`."""
    open_files(shell, paths)
    if not paths:
        open_contents(shell, text.encode(errors="replace"), name)


def _open_spreadsheet(shell: Shell, path: Path, encoding: str) -> _Use | None:
    """Opens it as an army, unless it holds a game's units. The player is asked only when it could be either."""
    use: _Use | None = None

    def is_an_army() -> bool:
        nonlocal use
        question = f"Sortie does not know all the units in {path.name}. Is it an army, or the units of a new game?"
        use = prompts.choose(shell.widget, question, {_Use.ARMY: "Open as an army", _Use.GAME: "Make a new game"})
        return use is _Use.ARMY

    try:
        _open_army(shell, path, encoding, is_an_army)
    except SortieError:
        with suppress(SortieError):
            if use is None and any(each.complete for each in layouts_in(read_bytes(path), str(path), "")):
                return _Use.GAME
        raise
    return use


def _open_army(shell: Shell, path: Path, encoding: str, is_an_army: Callable[[], bool] = lambda: True) -> None:
    contents = read_bytes(path)
    file = SavedFile.holding(path, contents)
    already = next((each for each in shell.documents() if file == (each.file or each.source)), None)
    if already and not _awaits_its_game(already):
        shell.bring_forward(already)
    elif document := open_contents(shell, contents, str(path), file, encoding, is_an_army):
        if already:
            shell.close_army(already)
        if document.file:
            settings.remember_file(path)
            if str(file.path) not in shell.my_armies.by_path:
                shell.my_armies.change(add=[Summary.unread(file.path)])
        shell.bring_forward(document)


def _awaits_its_game(document: Document) -> bool:
    """Whether it is another builder's roster, which meets a game that was installed since only by being read again."""
    return document.army.roster is None and document.file is None and not document.modified


def reopen_with_encoding(shell: Shell) -> None:
    """Reads the army's file again. The army that was misread is closed, unless the player has changed it."""
    misread = shell.document
    source = misread.opened.guessed_from
    assert source is not None
    encoding = choose_encoding(shell.widget, *source)
    if encoding and open_contents(shell, *source, misread.source, encoding) and not misread.modified:
        shell.close_army(misread)


def open_contents(
    shell: Shell,
    contents: bytes,
    name: str,
    file: SavedFile | None = None,
    encoding: str = "",
    is_an_army: Callable[[], bool] = lambda: True,
) -> Document | None:
    opened = open_interactively(shell.widget, contents, name, shell.library, encoding, is_an_army)
    if opened is None:
        return None
    document = shell.show_army(opened)
    if opened.from_army_file:
        document.file = file
    else:
        document.source = file
    if file is None or opened.answered:
        document.mark_unsaved()
    return document


def restore(shell: Shell, work_path: Path) -> None:
    work = read_unsaved(work_path)
    opened = wait_out(
        shell.widget, "Reading the game…", lambda _: made_ready(bring_up_to_date(work.army, shell.library))
    )
    document = shell.show_army(opened)
    document.file = work.file
    document.unsaved_place = work.place or document.unsaved_place
    document.mark_unsaved()


def carry_open_armies_over(shell: Shell) -> None:
    """Works the open armies out with freshly read games, off the window's thread."""
    documents = shell.documents()
    armies = [document.army for document in documents]

    def read(_: Progress) -> list[Opened]:
        return [made_ready(bring_up_to_date(army, shell.library)) for army in armies]

    for document, current in zip(documents, wait_out(shell.widget, "Reading the games…", read), strict=True):
        document.follow_games(current)
