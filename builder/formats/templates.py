"""Layouts for cards, counters and sheets. docs/templates.md is the reference."""

import re
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any, Literal, TypeVar, cast

import print_templates
from builder.formats.game_checks import COLOUR
from builder.formats.trees import read_yaml
from builder.model.errors import SortieError

T = TypeVar("T")
SHIPPED = Path(print_templates.__file__).parent
GENERAL = "general"
CounterShape = Literal["square", "round", "hex"]


@dataclass(frozen=True)
class Block:
    show: Literal["stats", "line", "table", "picks", "rules"]
    heading: str = ""
    labels: tuple[str, ...] = ()
    text: str = ""
    group: str = ""
    small: bool = False
    column_labels: bool = True
    empty: str = ""
    blank_lines: int = 0


@dataclass(frozen=True)
class CardTemplate:
    blocks: tuple[Block, ...]
    omit: tuple[str, ...] = ()
    picture: bool = True
    blank_boxes: int = 10


@dataclass(frozen=True)
class CounterSpec:
    title: str
    each: Literal["entry", "model", "pick", "damage", "left", "army"]
    lines: tuple[str, ...]
    shape: CounterShape = "square"
    size: str = "3/4in"
    symbol: bool = False
    large: str = ""
    colour: str = ""
    pale: bool = False
    stand_in: bool = False
    slots: tuple[str, ...] = ()
    values: tuple[int, ...] = (1, 2, 5)
    leader: str = ""
    copies: int = 1


@dataclass(frozen=True)
class CounterTemplate:
    counters: tuple[CounterSpec, ...]
    area_stat: str = ""


@dataclass(frozen=True)
class Sheets:
    papers: dict[str, str]
    card_sizes: dict[str, str]
    counter_sizes: tuple[str, ...]
    margin: str
    columns: int
    text_size: float
    entry: tuple[Block, ...] = field(default_factory=tuple)


class Templates:
    """The shipped templates, and those in the player's folder, which win."""

    def __init__(self, own_folder: Path | None = None) -> None:
        self._folders = [own_folder, SHIPPED] if own_folder else [SHIPPED]

    def names(self, kind: Literal["cards", "counters"]) -> list[str]:
        return sorted({path.stem for folder in self._folders for path in folder.glob(f"{kind}/[!.]*.yaml")})

    def card(self, name: str) -> CardTemplate:
        return _read(self._path("cards", name), CardTemplate)

    def counters(self, name: str) -> CounterTemplate:
        path = self._path("counters", name)
        template = _read(path, CounterTemplate)
        for spec in template.counters:
            if spec.colour and not COLOUR.fullmatch(spec.colour):
                raise SortieError(f'{spec.title}: expected a colour in quotes, such as "#2b5fa8"', str(path))
            if not 1 <= spec.copies <= 100 or not spec.values or min(spec.values) < 1:
                raise SortieError(f"{spec.title}: copies must be from 1 to 100, and values 1 or more", str(path))
        return template

    def _path(self, kind: str, name: str) -> Path:
        """A name can come from a received roster, so it is never allowed to be a path."""
        wanted = [name, GENERAL] if re.fullmatch(r"[\w -]{1,80}", name) else [GENERAL]
        paths = (folder / kind / f"{each}.yaml" for each in wanted for folder in self._folders)
        return next(path for path in paths if path.is_file())


def sheets() -> Sheets:
    return _read(SHIPPED / "sheets.yaml", Sheets)


def _read(path: Path, kind: type[T]) -> T:
    if path.is_relative_to(SHIPPED):
        return cast(T, _read_once(path, cast(Any, kind)))
    return read_yaml(path, kind)


@cache
def _read_once(path: Path, kind: Any) -> Any:
    return read_yaml(path, kind)
