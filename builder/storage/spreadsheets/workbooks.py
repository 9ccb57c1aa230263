"""Reads an xlsx workbook's cells as the spreadsheet shows them, and writes one whose text stays text."""

import io
import re
import warnings
import zipfile
from collections.abc import Sequence
from contextlib import suppress
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction
from typing import Any
from xml.parsers import expat

import openpyxl
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.styles import Alignment, Font
from openpyxl.utils import get_column_letter, range_boundaries

from builder.model.errors import SortieError
from builder.storage.files import LARGEST_FILE
from builder.storage.spreadsheets.rows import MOST_COLUMNS, TURNED_INTO_A_DATE, Row, Sheet

_LARGEST_UNPACKED = 5 * LARGEST_FILE
_MOST_CELLS = 1_000_000
_LONGEST_FORMAT = 255
_FILL_A_RANGE = ("mergeCell", "hyperlink", "comment")
_FORMAT_PARTS = re.compile(r'"([^"]*)"|\\(.)|\[[^\]]*\]|[_*].|([#0?][#0?,.]*(?: [#?]+)?(?:/[#?\d]+)?|General|@)|(.)')


def read_workbook(data: bytes, name: str) -> list[Sheet]:
    """Visible sheets come first."""
    formulas = _load(data, name, data_only=False)
    # A text is stored once, however many cells show it.
    shown = (len(cell.value) for sheet in formulas for cell in _cells(sheet).values() if isinstance(cell.value, str))
    if sum(shown) > LARGEST_FILE:
        raise SortieError(f"holds more than the limit of {LARGEST_FILE:,} characters", name)
    has_formulas = any(cell.data_type == "f" for sheet in formulas for cell in _cells(sheet).values())
    results = _load(data, name, data_only=True) if has_formulas else formulas
    pairs = sorted(zip(results, formulas, strict=True), key=lambda pair: pair[0].sheet_state != "visible")
    return [_sheet(*pair, name) for pair in pairs]


def workbook_bytes(rows: Sequence[Sequence[str]]) -> bytes:
    workbook = openpyxl.Workbook()
    sheet = workbook.worksheets[0]
    sheet.title, sheet.freeze_panes = "Units", "A2"
    heading, wrapped = Font(bold=True), Alignment(wrap_text=True, vertical="top")
    for column, texts in enumerate(zip(*rows, strict=True), 1):
        widest = max(len(line) for text in texts for line in text.split("\n"))
        sheet.column_dimensions[get_column_letter(column)].width = min(widest + 3, 70)
        for line, text in enumerate(texts, 1):
            cell = sheet.cell(line, column, ILLEGAL_CHARACTERS_RE.sub(" ", text))
            # As text, `+8` keeps its sign, `2-3` is no date and `=1` is no formula, even when typed again.
            cell.data_type, cell.number_format, cell.alignment = "s", "@", wrapped
        sheet.cell(1, column).font = heading
    packed = io.BytesIO()
    workbook.save(packed)
    return packed.getvalue()


def _load(data: bytes, name: str, data_only: bool) -> list[Any]:
    try:
        if not data_only:  # which is the first of the two readings
            _check_size(data, name)
        with warnings.catch_warnings(action="ignore"):  # about styles and extensions that we do not use
            return list(openpyxl.load_workbook(io.BytesIO(data), data_only=data_only, keep_links=False).worksheets)
    except SortieError:
        raise
    except Exception as error:  # openpyxl passes on whatever its zip and XML readers raise
        raise SortieError("is not an .xlsx workbook, or is damaged; save it again as .xlsx or .csv", name) from error


def _check_size(data: bytes, name: str) -> None:
    """openpyxl makes an object for every element, and for every cell that a merged or linked range covers."""
    cells = 0

    def count(tag: str, attributes: dict[str, str]) -> None:
        nonlocal cells
        cells += 1
        if "ref" in attributes and tag.rpartition(":")[2] in _FILL_A_RANGE:
            left, top, right, bottom = range_boundaries(attributes["ref"])
            cells += 3 * (abs((right or 16_384) - (left or 1)) + 1) * (abs((bottom or 2**20) - (top or 1)) + 1)
        if cells > 3 * _MOST_CELLS:  # a cell is up to three elements
            raise SortieError(f"has more than the limit of {_MOST_CELLS:,} cells, counting merged ones", name)

    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(part.file_size for part in archive.infolist()) > _LARGEST_UNPACKED:
            raise SortieError(f"unpacks to more than the limit of {_LARGEST_UNPACKED // 10**6} MB", name)
        for part in archive.infolist():
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise zipfile.BadZipFile("no spreadsheet packs this way, and it unpacks without bound")
            parser = expat.ParserCreate()
            parser.StartElementHandler = count
            with archive.open(part) as file, suppress(expat.ExpatError):  # a picture, say
                parser.Parse(file.read(_LARGEST_UNPACKED), True)


def _cells(sheet: Any) -> dict[tuple[int, int], Any]:
    """Only the cells that exist. The public iterators would make every cell up to a stray one in the last row."""
    return dict(sheet._cells)


def _sheet(results: Any, formulas: Any, name: str) -> Sheet:
    texts: dict[int, dict[int, str]] = {}
    faults: dict[int, list[tuple[int, str]]] = {}
    sources = _cells(formulas)
    for (line, column), cell in sorted(_cells(results).items()):
        text, fault = _shown(cell, sources.get((line, column), cell))
        if text and column > MOST_COLUMNS:
            error = SortieError(f"has more than the limit of {MOST_COLUMNS} columns", name, line)
            return Sheet((), results.title, error=error)
        if text:
            texts.setdefault(line, {})[column] = text
        if fault:
            faults.setdefault(line, []).append((column - 1, fault))
    for merged in results.merged_cells.ranges:  # a cell merged downwards speaks for each of its rows
        if text := texts.get(merged.min_row, {}).get(merged.min_col, ""):
            for line in filter(texts.__contains__, range(merged.min_row, merged.max_row + 1)):
                texts[line][merged.min_col] = text
    rows = tuple(
        Row(line, tuple(cells.get(column + 1, "") for column in range(max(cells))), tuple(faults.get(line, ())))
        for line, cells in texts.items()
    )
    hidden = [line for line in texts if results.row_dimensions[line].hidden]
    notices = (f"Hidden rows, such as row {hidden[0]}, were read like the others.",) if hidden else ()
    return Sheet(rows, results.title, notices=notices)


def _shown(cell: Any, source: Any) -> tuple[str, str]:
    """A cell's text, and what is wrong with it."""
    value = cell.value
    if value is None:
        if source.data_type == "f" and cell.data_type == "n":
            return "=", "is a formula with no saved result; open the workbook in a spreadsheet and save it again"
        return "", ""
    if cell.is_date and not isinstance(value, str):
        return str(value).removesuffix(" 00:00:00"), TURNED_INTO_A_DATE
    if isinstance(value, bool):
        return str(value).upper(), ""
    if isinstance(value, int | float):
        if not abs(value) < 10**18:
            return "#NUM!", "is too large a number"
        return _formatted(Decimal(f"{value:.15g}"), cell.number_format[:_LONGEST_FORMAT]), ""
    return re.sub(r"(_x000D_|\r)\n?", "\n", str(value)).strip(), ""


def _formatted(number: Decimal, number_format: str) -> str:
    """Keeps what a format adds to the meaning, such as a sign, a unit or a percentage. It never rounds a digit away."""
    sections = number_format.split(";")
    section = sections[1 if number < 0 and len(sections) > 1 else 2 if number == 0 and len(sections) > 2 else 0]
    parts = _FORMAT_PARTS.findall(section)
    if not any(digits for _, _, digits, _ in parts) or "E" in (sign for *_, sign in parts):
        return _digits(number, "")
    if any(sign == "%" for *_, sign in parts):
        number *= 100
    shown, written = "", False
    for quoted, escaped, digits, sign in parts:
        shown += _digits(abs(number), digits) if digits and not written else quoted + escaped + sign
        written = written or bool(digits)
    shown = shown.strip()
    return f"-{shown}" if number < 0 and not re.search("[-−(]", shown) else shown


def _digits(number: Decimal, pattern: str) -> str:
    if "/" in pattern and number % 1 and number > 0:
        whole, part = divmod(Fraction(number).limit_denominator(100), 1)
        return f"{whole or ''} {part}".strip() if part else str(whole)
    places = len(pattern.partition(".")[2].rstrip("#?,"))
    if len(f"{number:f}".partition(".")[2]) > 9:  # the endless tail of a division
        number = number.quantize(Decimal(10) ** -min(places or 4, 9), ROUND_HALF_UP)
    whole_digits, _, decimals = f"{number.normalize():f}".partition(".")
    whole_digits = whole_digits.zfill(pattern.partition(".")[0].count("0"))
    return f"{whole_digits}.{decimals.ljust(places, '0')}".rstrip(".")
