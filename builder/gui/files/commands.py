"""Starting, opening and saving armies. The work is imported when it is asked for, to keep the start quick."""

from pathlib import Path
from typing import TYPE_CHECKING

from builder.gui.shell import Shell

if TYPE_CHECKING:
    from builder.gui.document import Document


def new_army(game_id: str, faction: str, shell: Shell) -> None:
    from builder.gui.files import opening

    opening.new_army(shell, game_id, faction)


def open_dialog(shell: Shell) -> None:
    from builder.gui.files import opening

    opening.open_dialog(shell)


def open_file(shell: Shell, path: Path) -> None:
    open_files(shell, [path])


def open_files(shell: Shell, paths: list[Path], encoding: str = "") -> None:
    from builder.gui.files import opening

    opening.open_files(shell, paths, encoding)


def reopen_with_encoding(shell: Shell) -> None:
    from builder.gui.files import opening

    opening.reopen_with_encoding(shell)


def open_handed(shell: Shell, paths: list[Path], text: str, name: str) -> None:
    from builder.gui.files import opening

    opening.open_handed(shell, paths, text, name)


def restore(shell: Shell, draft_path: Path) -> None:
    from builder.gui.files import opening

    opening.restore(shell, draft_path)


def read_games_of_open_armies(shell: Shell) -> None:
    from builder.gui.files import opening

    opening.read_games_of_open_armies(shell)


def may_close(shell: Shell, document: "Document") -> bool:
    from builder.gui.files import saving

    return saving.may_close(shell, document)


def save(shell: Shell) -> None:
    from builder.gui.files import saving

    saving.save(shell)


def save_as(shell: Shell) -> None:
    from builder.gui.files import saving

    saving.save_as(shell)
