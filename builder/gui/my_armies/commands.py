"""What can be done with the selected armies."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from builder.gui import features
from builder.gui.kit.prompts import show_folder
from builder.gui.shell import Shell
from builder.workflows.my_armies.summary import Summary, in_armies_folder


class ArmyCommand(NamedTuple):
    label: str
    run: Callable[..., object]
    """Is given the Shell, and then each selected army."""
    suits: Callable[[list[Summary]], bool]
    icon: str = ""
    keys: str = ""

    @property
    def name(self) -> str:
        return self.label.replace("&", "").rstrip("…")


def _show_folder(shell: Shell, army: Summary) -> None:
    show_folder(shell.widget, Path(army.path).parent)


def _all_readable(armies: list[Summary]) -> bool:
    return bool(armies) and all(army.readable for army in armies)


def _one_readable(armies: list[Summary]) -> bool:
    return len(armies) == 1 and armies[0].readable


def _can_be_unlisted(armies: list[Summary]) -> bool:
    """Whether they can leave the list. A file in the armies folder would only come back."""
    return bool(armies) and all(army.state == "missing" or not in_armies_folder(Path(army.path)) for army in armies)


OPEN = ArmyCommand("&Open", features.open_armies, bool)
COMPARE = ArmyCommand("&Compare…", features.compare_armies, lambda armies: len(armies) <= 2 and _all_readable(armies))
PRINT = ArmyCommand(
    "&Print…", partial(features.lend_army, to=features.show_print_dialog), _one_readable, "print", "Ctrl+P"
)
SHARE = ArmyCommand("S&hare…", partial(features.lend_army, to=features.share), _one_readable, "share", "Ctrl+E")
RENAME = ArmyCommand("Re&name…", features.rename_army, _one_readable, "edit", "F2")
DUPLICATE = ArmyCommand("&Duplicate", features.duplicate_armies, _all_readable, "duplicate", "Ctrl+D")
DELETE = ArmyCommand("Dele&te", partial(features.remove_armies, to_trash=True), bool, "remove", "Delete")
COMMANDS = (
    OPEN,
    COMPARE,
    PRINT,
    SHARE,
    RENAME,
    DUPLICATE,
    DELETE,
    ArmyCommand(
        "&Remove from the list, and keep the file", partial(features.remove_armies, to_trash=False), _can_be_unlisted
    ),
    ArmyCommand("&Find the file…", features.locate_army, lambda armies: [army.state for army in armies] == ["missing"]),
    ArmyCommand("&Show its folder", _show_folder, lambda armies: len(armies) == 1),
)
