"""Reads an xlsx workbook's cells as the spreadsheet shows them, and writes one whose text stays text."""

import io
import re
import warnings
import zipfile
from collections.abc import Mapping, Sequence
from contextlib import suppress
from decimal import Decimal
from typing import Any
from xml.parsers import expat

import openpyxl
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.cell.rich_text import CellRichText
from openpyxl.styles import Alignment, Font
from openpyxl.utils import get_column_letter, range_boundaries

from builder.model.errors import SortieError
from builder.storage.files import LARGEST_FILE
from builder.storage.spreadsheets.archives import DAMAGED, MOST_CELLS, TOO_MUCH_TEXT, unpacked
from builder.storage.spreadsheets.number_formats import formatted
from builder.storage.spreadsheets.rows import (
    MOST_COLUMNS,
    NO_RESULT,
    PARTLY_STRUCK,
    STRUCK,
    TOO_LARGE_A_NUMBER,
    TOO_WIDE,
    TURNED_INTO_A_DATE,
    Row,
    Sheet,
    shown_sheet,
)

_FILL_A_RANGE = ("mergeCell", "hyperlink", "comment")
_STRICT = re.compile(rb"http://purl\.oclc\.org/ooxml/(\w+)/")


def read_workbook(data: bytes, name: str) -> list[Sheet]:
    """Visible sheets come first."""
    parts = unpacked(data, name)
    try:
        _check_size(parts, name)
    except (ValueError, TypeError, LookupError) as error:  # a range or an encoding that is none
        raise SortieError(DAMAGED, name) from error
    if _STRICT.search(parts.get("xl/workbook.xml", b"")):
        data = _in_usual_namespaces(parts)
    formulas = _load(data, name, data_only=False)
    # A text is stored once, however many cells show it.
    shown = (len(str(cell.value)) for sheet in formulas for cell in _cells(sheet).values() if cell.data_type == "s")
    if sum(shown) > LARGEST_FILE:
        raise SortieError(TOO_MUCH_TEXT, name)
    has_formulas = any(cell.data_type == "f" for sheet in formulas for cell in _cells(sheet).values())
    results = _load(data, name, data_only=True) if has_formulas else formulas
    pairs = sorted(zip(results, formulas, strict=True), key=lambda pair: pair[0].sheet_state != "visible")
    return [_sheet(*pair, name) for pair in pairs]


def workbook_bytes(sheets: Mapping[str, Sequence[Sequence[str]]]) -> bytes:
    """Each sheet's rows, under its name. The first row is a header."""
    workbook = openpyxl.Workbook()
    workbook.remove(workbook.worksheets[0])
    for title, rows in sheets.items():
        _fill(workbook.create_sheet(title), rows)
    packed = io.BytesIO()
    workbook.save(packed)
    return packed.getvalue()


def _fill(sheet: Any, rows: Sequence[Sequence[str]]) -> None:
    sheet.freeze_panes = "A2"
    heading, wrapped = Font(bold=True), Alignment(wrap_text=True, vertical="top")
    for column, texts in enumerate(zip(*rows, strict=True), 1):
        widest = max(len(line) for text in texts for line in text.split("\n"))
        whole_column = sheet.column_dimensions[get_column_letter(column)]
        whole_column.width, whole_column.number_format = min(widest + 3, 70), "@"  # for the rows that are added later
        for line, text in enumerate(texts, 1):
            cell = sheet.cell(line, column, ILLEGAL_CHARACTERS_RE.sub(" ", text))
            # As text, `+8` keeps its sign, `2-3` is no date and `=1` is no formula, even when typed again.
            cell.data_type, cell.number_format, cell.alignment = "s", "@", wrapped
        sheet.cell(1, column).font = heading


def _in_usual_namespaces(parts: dict[str, bytes]) -> bytes:
    """The `Strict` kind of xlsx differs in its namespaces, under which openpyxl finds nothing."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for path, contents in parts.items():
            archive.writestr(path, _STRICT.sub(rb"http://schemas.openxmlformats.org/\1/2006/", contents))
    return packed.getvalue()


def _load(data: bytes, name: str, data_only: bool) -> list[Any]:
    try:
        with warnings.catch_warnings(action="ignore"):  # about styles and extensions that we do not use
            return list(
                openpyxl.load_workbook(
                    io.BytesIO(data), data_only=data_only, keep_links=False, rich_text=True
                ).worksheets
            )
    except Exception as error:  # openpyxl passes on whatever its zip and XML readers raise
        raise SortieError(DAMAGED, name) from error


def _check_size(parts: dict[str, bytes], name: str) -> None:
    """openpyxl makes an object for every element, and for every cell that a merged or linked range covers."""
    cells = 0

    def count(tag: str, attributes: dict[str, str]) -> None:
        nonlocal cells
        cells += 1
        if "ref" in attributes and tag.rpartition(":")[2] in _FILL_A_RANGE:
            left, top, right, bottom = range_boundaries(attributes["ref"])
            cells += 3 * (abs((right or 16_384) - (left or 1)) + 1) * (abs((bottom or 2**20) - (top or 1)) + 1)
        if cells > 3 * MOST_CELLS:  # a cell is up to three elements
            raise SortieError(f"has more than the limit of {MOST_CELLS:,} cells, counting merged ones", name)

    for contents in parts.values():
        parser = expat.ParserCreate()
        parser.StartElementHandler = count
        with suppress(expat.ExpatError):  # a picture, say
            parser.Parse(contents, True)


def _cells(sheet: Any) -> dict[tuple[int, int], Any]:
    """Only the cells that exist. The public iterators would make every cell up to a stray one in the last row."""
    return dict(sheet._cells)


def _sheet(results: Any, formulas: Any, name: str) -> Sheet:
    texts: dict[int, dict[int, str]] = {}
    faults: dict[int, list[tuple[int, str]]] = {}
    zeros: dict[int, list[int]] = {}
    sources = _cells(formulas)
    struck_fonts = any(font.strike for font in results.parent._fonts)  # asking each cell for its font is slow
    for (line, column), cell in sorted(_cells(results).items()):
        text, fault = _shown(cell, sources.get((line, column), cell))
        fault = fault or (_striking(cell, struck_fonts) if text else "")
        if text and column > MOST_COLUMNS:
            return Sheet((), results.title, error=SortieError(TOO_WIDE, name, line))
        if text:
            texts.setdefault(line, {})[column] = text
        if cell.value == 0 and cell.data_type == "n":
            zeros.setdefault(line, []).append(column - 1)
        if fault:
            faults.setdefault(line, []).append((column - 1, fault))
    for merged in results.merged_cells.ranges:  # a cell merged downwards speaks for each of its rows
        if text := texts.get(merged.min_row, {}).get(merged.min_col, ""):
            for line in texts.keys() & range(merged.min_row, merged.max_row + 1):
                texts[line][merged.min_col] = text
    rows = tuple(
        Row(
            line,
            tuple(cells.get(column + 1, "") for column in range(max(cells))),
            tuple(faults.get(line, ())),
            tuple(zeros.get(line, ())),
        )
        for line, cells in texts.items()
    )
    hidden = [line for line in texts if results.row_dimensions[line].hidden]
    commented = sorted(line for (line, _), cell in sources.items() if cell.comment)
    return shown_sheet(rows, results.title, hidden, commented)


def _striking(cell: Any, may_be_struck: bool) -> str:
    """A run of text with no font of its own has the cell's."""
    whole = may_be_struck and bool(cell.font.strike)
    if not isinstance(cell.value, CellRichText):
        return STRUCK if whole else ""
    runs = [whole if isinstance(run, str) else run.font.strike for run in cell.value if str(run).strip()]
    return STRUCK if all(runs) else PARTLY_STRUCK * any(runs)


def _shown(cell: Any, source: Any) -> tuple[str, str]:
    """A cell's text, and what is wrong with it."""
    value = cell.value
    if value is None:
        if source.data_type == "f" and cell.data_type == "n":
            return "=", NO_RESULT
        return "", ""
    if cell.is_date and not isinstance(value, str | CellRichText):
        return str(value).removesuffix(" 00:00:00"), TURNED_INTO_A_DATE
    if isinstance(value, bool):
        return str(value).upper(), ""
    if isinstance(value, int | float):
        if not abs(value) < 10**18:
            return "#NUM!", TOO_LARGE_A_NUMBER
        return formatted(Decimal(f"{value:.15g}"), cell.number_format), ""
    return re.sub(r"(_x000D_|\r)\n?", "\n", str(value)).strip(), ""
