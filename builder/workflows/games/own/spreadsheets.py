"""Spreadsheets of units, read with the words that Sortie ships, and the sample to start from."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from builder.engines.native.game import Game
from builder.engines.native.spreadsheets.layout.layouts import GUIDE_SHEET, ROLE_NAMES, USE_NAMES, Layout
from builder.engines.native.spreadsheets.layout.proposals import find_layouts
from builder.engines.native.spreadsheets.vocabulary import Vocabulary, is_among
from builder.engines.native.spreadsheets.writer import guide_rows, workbook_sheets
from builder.model.wording import first_few
from builder.storage.files import write_bytes
from builder.storage.spreadsheets.rows import Row, Sheet
from builder.storage.spreadsheets.sheets import read_sheets
from builder.storage.trees import read_yaml
from builder.workflows.games.folders import SHIPPED

SUFFIXES = (".xlsx", ".ods", ".csv", ".tsv")


@dataclass(frozen=True)
class _WorkbookTexts:
    """Mirrors unit_data/workbook.yaml."""

    guide: dict[str, str]
    sample: dict[str, tuple[tuple[str, ...], ...]]


@cache
def vocabulary() -> Vocabulary:
    return read_yaml(SHIPPED / "spreadsheets.yaml", Vocabulary)


def layouts_in(data: bytes, file: str, encoding: str = "", rules: bool = True) -> list[Layout]:
    """The ways to read a file, the likeliest first. Without `rules`, further columns are stats."""
    return layouts_of({file: data}, encoding, rules)


def layouts_of(files: Mapping[str, bytes], encoding: str = "", rules: bool = True) -> list[Layout]:
    """The same for several files that make one game."""
    return find_layouts({file: read_sheets(data, file, encoding) for file, data in files.items()}, vocabulary(), rules)


def spreadsheets_among(paths: Sequence[Path]) -> list[Path]:
    """The files, and those in any folder, if they are all spreadsheets. Otherwise none."""
    files = [file for path in paths for file in (sorted(path.glob("[!.~]*")) if path.is_dir() else [path])]
    return files if all(file.suffix.lower() in SUFFIXES for file in files) else []


def readings(layout: Layout) -> list[str]:
    """The columns and further sheets whose use is not plain from their heading, each with what is made of it."""
    columns = [
        f"'{heading}' ({ROLE_NAMES[role].lower()})"
        for heading, role in zip(layout.headings, layout.roles, strict=True)
        if role not in ("stat", "ignored") and not is_among(heading, vocabulary().headings.get(role, ()))
    ]
    used = [each for each in layout.further if each.use != "ignored"]
    stats = [f"'{layout.headings[column]}'" for column in layout.columns("stat")]
    if columns and stats:  # beside columns of rules, one of these may have been meant as another
        columns.append(f"{first_few(stats, 20)} (only printed)")
    return columns + [f"the sheet '{each.sheet.name}' ({USE_NAMES[each.use].lower()})" for each in used]


def game_workbook(game: Game) -> bytes:
    from builder.storage.spreadsheets.workbooks import workbook_bytes  # openpyxl is slow to import

    return workbook_bytes(workbook_sheets(game, _texts().guide))


def write_sample(path: Path) -> None:
    from builder.storage.spreadsheets.workbooks import workbook_bytes

    texts = _texts()
    units = Sheet(tuple(Row(line, cells) for line, cells in enumerate(next(iter(texts.sample.values())), 1)))
    [layout] = find_layouts({str(path): [units]}, vocabulary())
    guide = guide_rows(zip(layout.headings, layout.roles, strict=True), texts.guide)
    write_bytes(path, workbook_bytes({**texts.sample, GUIDE_SHEET: guide}))


def _texts() -> _WorkbookTexts:
    return read_yaml(SHIPPED / "workbook.yaml", _WorkbookTexts)
