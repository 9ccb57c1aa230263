"""Says what installing BattleScribe data would do to the data that is there."""

from builder.engines.battlescribe.data.index import FileInfo, Index
from builder.engines.battlescribe.data.installing import Prepared
from builder.engines.battlescribe.data.sources import MOST_DATA_FILES
from builder.engines.battlescribe.numbers import number
from builder.model.wording import first_few, plural

_MOST_NAMED = 4


def consequences(game: Prepared, armies: int) -> list[str]:
    """What installing would do, in sentences; none for a new game. `armies` is how many the player has of it."""
    if game.earlier is None:
        return ["This replaces installed data that cannot be read."] if game.replaces else []
    lines = changes(game, _MOST_NAMED)
    if not game.replaces:
        return ["This adds to the data that you have.", *lines]
    lines = ["This replaces the data that you have, which is kept in 'replaced' in your Sortie folder.", *lines]
    if armies:
        one = "Your army of this game loses nothing, and will show what moved."
        lines.append(plural(armies, one, "Your {n} armies of this game lose nothing, and will show what moved."))
    return lines


def changes(game: Prepared, most_named: int = MOST_DATA_FILES) -> list[str]:
    """Which files are newer, older, added and removed, in sentences; none for a new game."""
    if game.earlier is None:
        return []
    old, new = _files(game.earlier), _files(game.index)
    steps = {key: number(new[key].revision) - number(old[key].revision) for key in new if key in old}
    kinds = {
        "Newer: {}.": [_revised(old[key], new[key]) for key, step in steps.items() if step > 0],
        "Older than what you have: {}.": [_revised(old[key], new[key]) for key, step in steps.items() if step < 0],
        "Added: {}.": [new[key].name for key in new if key not in old],
        "Removed: {}.": [old[key].name for key in old if key not in new],
    }
    lines = [form.format(_some_of(names, most_named)) for form, names in kinds.items() if names]
    return lines or ["Every file has the same revision as before."]


def _files(index: Index) -> dict[str, FileInfo]:
    return {file.id: file for file in (index.system, *index.catalogues)}


def _revised(old: FileInfo, new: FileInfo) -> str:
    return f"{new.name} (revision {old.revision} → {new.revision})"


def _some_of(names: list[str], most: int) -> str:
    if len(names) <= most:
        return ", ".join(names)
    return first_few(names, most - 1)  # "and 1 more" is as long as the name
