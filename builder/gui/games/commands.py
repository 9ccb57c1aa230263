"""Adding, exporting and reloading games."""

from pathlib import Path

from builder.engines.native.house_rules.files import SHARED_SUFFIX
from builder.gui.games.battlescribe_dialog import BattleScribeDialog
from builder.gui.games.battlescribe_install import install_data
from builder.gui.games.export_dialog import GameExport
from builder.gui.games.spreadsheets.dialog import SpreadsheetImport, save_sample
from builder.gui.kit import prompts
from builder.gui.shell import Shell
from builder.model.wording import plural
from builder.storage.files import make_folder, read_bytes
from builder.workflows.games.battlescribe.battlescribe_data import existing_data_folder
from builder.workflows.games.folders import own_games_folder
from builder.workflows.games.library import Library
from builder.workflows.games.native_games import native_games
from builder.workflows.games.own import installing
from builder.workflows.home import home


def new_game_from_spreadsheet(shell: Shell, *paths: Path) -> None:
    kinds = "Spreadsheets (*.xlsx *.ods *.csv *.tsv *.txt)"
    if files := paths or prompts.files_to_open(shell.widget, "New game from a spreadsheet", kinds):
        SpreadsheetImport(shell, files).open()


def start_from_sample(shell: Shell) -> None:
    if path := save_sample(shell.widget):
        new_game_from_spreadsheet(shell, path)


def install_file(shell: Shell, path: Path | None = None) -> None:
    kinds = f"Games and house rules (*{SHARED_SUFFIX})"
    if not (path := path or prompts.file_to_open(shell.widget, "Install a game or house rules", kinds)):
        return
    library = Library()  # as the folders are now, not as the window last read them
    plan = installing.plan_shared(read_bytes(path), str(path), library)
    question = "\n\n".join(
        filter(None, (f"Install {plan.description}?", plan.changes, *plan.notices[:5], plan.caution))
    )
    if prompts.confirm(shell.widget, question, "Replace" if plan.replaces else "Install"):
        installing.install(plan, library)
        shell.reload_games()
        shell.say(f"Installed {plan.description}.")


def add_battlescribe_game(shell: Shell) -> None:
    dialog = BattleScribeDialog(shell.widget, existing_data_folder())
    if dialog.run():
        install_data(shell, dialog.paths)


def export_game(shell: Shell) -> None:
    GameExport(shell, front_game(shell)).open()


def reload_games(shell: Shell) -> None:
    shell.reload_games()
    if errors := shell.library.errors():
        prompts.tell(shell.widget, "\n\n".join(map(str, errors[:8])))
    shell.say(plural(len(shell.library.listed()), "Read {n} game.", "Read {n} games."))


def open_own_folder(shell: Shell) -> None:
    make_folder(own_games_folder())
    prompts.show_folder(shell.widget, home())


def front_game(shell: Shell) -> str:
    """The game of the foremost army that can have house rules, or else the first such game."""
    games = list(native_games(shell.library).folders)
    return next((each.army.game_id for each in shell.documents() if each.army.game_id in games), games[0])
