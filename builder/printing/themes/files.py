"""Finds, reads and writes themes. Each is one YAML file, with its own fonts and pictures inside it."""

from functools import lru_cache
from pathlib import Path

import yaml

from builder.model.errors import SortieError, did_you_mean
from builder.model.formats import FORMAT
from builder.model.values import match_key
from builder.printing.templates import SHIPPED
from builder.printing.themes.checks import check_theme
from builder.printing.themes.theme import Theme
from builder.storage.files import read_bytes
from builder.storage.records import RecordError, decode, encode
from builder.storage.store import FileKind, Tree
from builder.storage.trees import parse_yaml

USUAL_THEME = "classic"
SUFFIX = ".yaml"


class Themes:
    """The shipped themes and the player's own, by the names of their files."""

    def __init__(self, own_folder: Path | None = None) -> None:
        self.shipped = _files_in(SHIPPED / "themes")
        self.own = _files_in(own_folder) if own_folder else {}

    def names(self) -> list[str]:
        return list(dict.fromkeys([USUAL_THEME, *self.shipped, *self.own]))

    def find(self, name: str) -> str | None:
        """A theme by its name.

        A name can come from a received army, so it is only ever looked up, and never used as a path.
        """
        spellings = {match_key(each): each for each in self.names()}
        return name if name in self.names() else spellings.get(match_key(name))

    def named(self, name: str) -> Theme:
        if (found := self.find(name or USUAL_THEME)) is None:
            raise SortieError(f"unknown theme '{name}'{did_you_mean(name, self.names())}")
        return read_theme((self.shipped | self.own)[found])


def read_theme(path: Path) -> Theme:
    return _from_bytes(read_bytes(path), str(path))


def theme_bytes(theme: Theme) -> bytes:
    tree = {"format": FORMAT} | encode(theme)
    dumper = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
    text: str = yaml.dump(tree, None, dumper, sort_keys=False, allow_unicode=True, default_flow_style=None, width=116)
    return THEME_FILE.readable(text.encode(), theme.name)


def _files_in(folder: Path) -> dict[str, Path]:
    return {path.stem: path for path in sorted(folder.glob(f"[!.]*{SUFFIX}"))}


@lru_cache(maxsize=16)
def _from_bytes(data: bytes, name: str) -> Theme:
    """Reads a theme.

    While its file stays the same, so does the theme, and all that was drawn for it can be used again.
    """
    return THEME_FILE.from_bytes(data, name)


def _theme(tree: Tree) -> Theme:
    if "based_on" in tree:
        tree = _with_its_base(tree)
    theme = decode(Theme, tree)
    check_theme(theme)
    return theme


def _with_its_base(tree: Tree) -> Tree:
    name, shipped = tree["based_on"], Themes()
    if not isinstance(name, str) or shipped.find(name) is None:
        raise RecordError(f"must be one of Sortie's themes: {', '.join(shipped.names())}", "based_on")
    base = encode(shipped.named(name))
    merged: Tree = base | {key: value for key, value in tree.items() if key != "based_on"}
    if isinstance(tree.get("colours"), dict):
        merged["colours"] = base.get("colours", {}) | tree["colours"]
    return merged


THEME_FILE = FileKind(_theme, parse=parse_yaml)
