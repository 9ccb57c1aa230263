"""The player's own themes, and which theme is kept for an army, a game, or all games."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Literal

from builder.model.army import Army
from builder.model.errors import SortieError
from builder.printing.themes.files import SUFFIX, USUAL_THEME, Themes, read_theme, theme_bytes
from builder.printing.themes.theme import Theme
from builder.storage.files import make_folder, remove_file, safe_file_name, write_bytes
from builder.workflows import settings
from builder.workflows.home import home, locked_home

Scope = Literal["army", "game", "all"]

_SETTINGS_KEY = "themes"


def themes() -> Themes:
    return Themes(_folder())


def theme_for(army: Army, wanted: str, warnings: list[str]) -> Theme:
    """The theme that is `wanted` for this job, as a name or a file, or else the one that is kept for the army."""
    known = themes()
    if wanted.lower().endswith(SUFFIX):
        return read_theme(Path(wanted))
    if wanted:
        return known.named(wanted)
    for name in kept_names(army).values():
        if known.find(name):
            return known.named(name)
        warnings.append(f"The theme '{name}' is not on this computer, so {army.title} is printed in another.")
    return known.named(USUAL_THEME)


def kept_names(army: Army) -> dict[Scope, str]:
    """The themes that are kept for this army, the narrowest choice first."""
    kept = _kept()
    names = {scope: kept.get(key, "") for scope, key in _keys(army).items()}
    if army.roster and army.roster.theme:
        names["army"] = army.roster.theme
    return {scope: name for scope, name in names.items() if name}


def keep(army: Army, scope: Scope, name: str) -> None:
    """Keeps a theme, in place of any narrower choice. An army that can be edited holds its own, so pass no name."""
    with locked_home():
        kept = _kept()
        for each, key in _keys(army).items():
            if each == scope:
                kept[key] = name
                break
            kept[key] = ""
        settings.remember(_SETTINGS_KEY, {key: value for key, value in kept.items() if value})


def save_theme(theme: Theme) -> str:
    """Among the player's own, in place of any of that name. Returns the name by which it is chosen."""
    known = themes()
    name = known.find(safe_file_name(theme.name)) or safe_file_name(theme.name)
    if name in known.shipped and name not in known.own:
        raise SortieError(f"{theme.name} is one of Sortie's own themes; give yours another name")
    contents = theme_bytes(theme)
    with locked_home():
        make_folder(_folder())
        write_bytes(_folder() / f"{name}{SUFFIX}", contents)
    return name


def add_theme(path: Path) -> str:
    """Takes in a theme that was passed on. It gets a new name rather than replace a different one."""
    theme, known = read_theme(path), themes()
    candidate, number = theme, 1
    while taken := known.find(safe_file_name(candidate.name)):
        with suppress(SortieError):
            if theme_bytes(known.named(taken)) == theme_bytes(candidate):
                return taken
        number += 1
        candidate = replace(theme, name=f"{theme.name[:55]} {number}")
    return save_theme(candidate)


def delete_theme(name: str) -> None:
    with locked_home():
        if path := themes().own.get(name):
            remove_file(path)
        settings.remember(_SETTINGS_KEY, {key: value for key, value in _kept().items() if value != name})


def _kept() -> dict[str, str]:
    return settings.recall(_SETTINGS_KEY, dict[str, str], {})


def _keys(army: Army) -> dict[Scope, str]:
    return {"army": f"army/{army.game_id}/{army.title}", "game": f"game/{army.game_id}", "all": "all"}


def _folder() -> Path:
    return home() / "templates" / "themes"
