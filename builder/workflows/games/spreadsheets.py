"""Spreadsheets of units, read with the words that Sortie ships, and the sample to start from."""

from dataclasses import dataclass
from functools import cache
from itertools import chain, repeat
from pathlib import Path

from builder.engines.native.game import Game
from builder.engines.native.spreadsheets.layouts import GUIDE_SHEET, ROLE_NAMES, USE_NAMES, Layout
from builder.engines.native.spreadsheets.proposals import find_layouts
from builder.engines.native.spreadsheets.units import Vocabulary
from builder.engines.native.spreadsheets.writer import guide_rows, workbook_sheets
from builder.storage.files import write_bytes
from builder.storage.spreadsheets.rows import Row, Sheet
from builder.storage.spreadsheets.sheets import read_sheets
from builder.storage.trees import read_yaml
from builder.workflows.games.native_shelf import SHIPPED


@dataclass(frozen=True)
class _WorkbookTexts:
    """Mirrors unit_data/workbook.yaml."""

    guide: dict[str, str]
    sample: dict[str, tuple[tuple[str, ...], ...]]


@cache
def vocabulary() -> Vocabulary:
    return read_yaml(SHIPPED / "spreadsheets.yaml", Vocabulary)


def layouts_in(data: bytes, file: str, encoding: str = "", rules: bool = False) -> list[Layout]:
    """With `rules`, columns and further sheets that seem to hold army rules are proposed as such."""
    return find_layouts(read_sheets(data, file, encoding), file, vocabulary(), rules)


def differences(layout: Layout, other: Layout) -> list[str]:
    """The columns and further sheets that `other` reads in another way, each with what it makes of it."""
    if other.header.line != layout.header.line or other.headings[: len(layout.headings)] != layout.headings:
        return []
    roles = chain(layout.roles, repeat("stat"))  # subheadings add a column
    pairs = zip(other.headings, roles, other.roles, strict=False)
    changed = [(heading, role) for heading, was, role in pairs if was == "stat" and role != "stat"]
    columns = [f"'{heading}' ({ROLE_NAMES[role].lower()})" for heading, role in changed]
    unread = [each for each in other.further if each.use != "ignored" and each not in layout.further]
    return columns + [f"the sheet '{each.sheet.name}' ({USE_NAMES[each.use].lower()})" for each in unread]


def game_workbook(game: Game) -> bytes:
    from builder.storage.spreadsheets.workbooks import workbook_bytes  # openpyxl is slow to import

    return workbook_bytes(workbook_sheets(game, _texts().guide))


def write_sample(path: Path) -> None:
    from builder.storage.spreadsheets.workbooks import workbook_bytes

    texts = _texts()
    units = Sheet(tuple(Row(line, cells) for line, cells in enumerate(next(iter(texts.sample.values())), 1)))
    [layout] = find_layouts([units], str(path), vocabulary(), rules=True)
    guide = guide_rows(zip(layout.headings, layout.roles, strict=True), texts.guide)
    write_bytes(path, workbook_bytes({**texts.sample, GUIDE_SHEET: guide}))


def _texts() -> _WorkbookTexts:
    return read_yaml(SHIPPED / "workbook.yaml", _WorkbookTexts)
