"""Layouts for cards, counters and sheets. docs/templates.md is the reference."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Literal, TypeVar, cast

import print_templates
from builder.model.colours import COLOUR
from builder.model.errors import SortieError
from builder.storage.files import decode_text, read_bytes
from builder.storage.records import RecordError, decode
from builder.storage.store import FileKind, Tree
from builder.storage.trees import parse_yaml, read_yaml

T = TypeVar("T")
SHIPPED = Path(print_templates.__file__).parent
GENERAL = "general"
LONGEST_TEMPLATE = 20_000
MOST_BLOCKS = 40
CounterShape = Literal["square", "round", "hex"]


@dataclass(frozen=True)
class Block:
    """One part of a card, as its template lists it."""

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
    """What a card shows, and in what order."""

    blocks: tuple[Block, ...]
    omit: tuple[str, ...] = ()
    cost_stat: str = ""
    picture: bool = True
    blank_boxes: int = 10
    glossary: bool = False


@dataclass(frozen=True)
class CounterSpec:
    """One kind of counter, and how many of it an army needs."""

    title: str
    each: Literal["entry", "model", "pick", "damage", "left", "army"]
    lines: tuple[str, ...]
    shape: CounterShape = "square"
    size: str = "3/4in"
    to_scale: bool = False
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
    """A game's counters."""

    counters: tuple[CounterSpec, ...]
    area_stat: str = ""


@dataclass(frozen=True)
class Sheets:
    """The named sizes of paper, cards and counters, and the layout of the roster sheet."""

    papers: dict[str, str]
    card_sizes: dict[str, str]
    counter_sizes: tuple[str, ...]
    margin: str
    columns: int
    text_size: float
    entry: tuple[Block, ...] = ()


class Templates:
    """The shipped templates, and those in the player's folder, which win."""

    def __init__(self, own_folder: Path | None = None) -> None:
        self._folders = [own_folder, SHIPPED] if own_folder else [SHIPPED]

    def names(self, kind: Literal["cards", "counters"]) -> list[str]:
        return sorted({path.stem for folder in self._folders for path in folder.glob(f"{kind}/[!.]*.yaml")})

    def card(self, name: str) -> CardTemplate:
        return _read(self._path("cards", name), _card_template)

    def counters(self, name: str) -> CounterTemplate:
        return _read(self._path("counters", name), _counter_template)

    def _path(self, kind: Literal["cards", "counters"], name: str) -> Path:
        """A template's file. A name can come from a received roster, so it is never allowed to be a path."""
        wanted = [name, GENERAL] if name in self.names(kind) else [GENERAL]
        paths = (folder / kind / f"{each}.yaml" for each in wanted for folder in self._folders)
        return next(path for path in paths if path.is_file())


@cache
def sheets() -> Sheets:
    return read_yaml(SHIPPED / "sheets.yaml", Sheets)


def _read(path: Path, build: Callable[[Tree], T]) -> T:
    return cast(T, _from_bytes(read_bytes(path), str(path), build))


@lru_cache(maxsize=32)  # the live card asks for its template at every key
def _from_bytes(data: bytes, name: str, build: Callable[[Tree], T]) -> T:
    text = decode_text(data, name)
    if len(text) > LONGEST_TEMPLATE:
        raise SortieError(f"is longer than the limit of {LONGEST_TEMPLATE:,} characters for a template", name)
    return FileKind(build, parse=parse_yaml).from_text(text, name)


def _card_template(tree: Tree) -> CardTemplate:
    template = decode(CardTemplate, tree)
    if len(template.blocks) > MOST_BLOCKS:
        raise RecordError(f"more than the limit of {MOST_BLOCKS}", "blocks")
    return template


def _counter_template(tree: Tree) -> CounterTemplate:
    template = decode(CounterTemplate, tree)
    if len(template.counters) > MOST_BLOCKS:
        raise RecordError(f"more than the limit of {MOST_BLOCKS}", "counters")
    for index, spec in enumerate(template.counters):
        if spec.colour and not COLOUR.fullmatch(spec.colour):
            raise RecordError('expected a colour in quotes, such as "#2b5fa8"', "counters", index, "colour")
        if not 1 <= spec.copies <= 100:
            raise RecordError("must be from 1 to 100", "counters", index, "copies")
        if min(spec.values, default=0) < 1:
            raise RecordError("must each be 1 or more", "counters", index, "values")
    return template
