"""Says what installing BattleScribe data would do to the data that is there."""

from builder.engines.battlescribe.data.index import FileInfo, Index
from builder.engines.battlescribe.data.installing import Prepared
from builder.engines.battlescribe.numbers import number
from builder.model.wording import first_few, plural

_MOST_NAMED = 4


def consequences(game: Prepared, armies: int) -> list[str]:
    """Sentences, or none for a new game. `armies` is how many the player has of it."""
    if game.earlier is None:
        return ["This replaces installed data that cannot be read."] if game.replaces else []
    old, new = _files(game.earlier), _files(game.index)
    steps = {key: number(new[key].revision) - number(old[key].revision) for key in new if key in old}
    changes = {
        "Newer: {}.": [_revised(old[key], new[key]) for key, step in steps.items() if step > 0],
        "Older than what you have: {}.": [_revised(old[key], new[key]) for key, step in steps.items() if step < 0],
        "Added: {}.": [new[key].name for key in new if key not in old],
        "Removed: {}.": [old[key].name for key in old if key not in new],
    }
    lines = [form.format(_some_of(names)) for form, names in changes.items() if names]
    if not game.replaces:
        return ["This adds to the data that you have.", *lines]
    lines = ["This replaces the data that you have.", *(lines or ["Every file has the revision that is installed."])]
    if armies:
        one = "Your army of this game loses nothing, and will show what moved."
        lines.append(plural(armies, one, "Your {n} armies of this game lose nothing, and will show what moved."))
    return lines


def _files(index: Index) -> dict[str, FileInfo]:
    return {file.id: file for file in (index.system, *index.catalogues)}


def _revised(old: FileInfo, new: FileInfo) -> str:
    return f"{new.name} (revision {old.revision} → {new.revision})"


def _some_of(names: list[str]) -> str:
    if len(names) <= _MOST_NAMED:
        return ", ".join(names)
    return first_few(names, _MOST_NAMED - 1)  # "and 1 more" is as long as the name
