"""Reads an .ods workbook's cells as the spreadsheet shows them. Unlike xlsx, the file holds that text."""

import re
from collections.abc import Iterator
from decimal import Decimal
from xml.etree.ElementTree import Element, ParseError

from defusedxml.ElementTree import fromstring

from builder.model.errors import SortieError
from builder.storage.files import LARGEST_FILE
from builder.storage.spreadsheets.archives import DAMAGED, MOST_CELLS, TOO_MANY_CELLS, TOO_MUCH_TEXT, unpacked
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

_OFFICE, _STYLE, _TABLE, _TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{part}:1.0}}" for part in ("office", "style", "table", "text")
)
_SPACES = {f"{_TEXT}s": " ", f"{_TEXT}tab": " ", f"{_TEXT}line-break": "\n"}
_PLAIN_NUMBER = re.compile(r"-?\d[\d.,'’\s]*(E[+-]\d+)?|#+")
_WORDED_NUMBER = re.compile(r"(\D*)(\d[\d.,]*)([^\d/]*)")


def read_open_document(data: bytes, name: str) -> list[Sheet]:
    """Visible sheets come first."""
    content = unpacked(data, name)["content.xml"]
    if content.count(b"<") > 4 * MOST_CELLS:  # a cell is four tags
        raise SortieError(TOO_MANY_CELLS, name)
    try:
        document = fromstring(content)
        tables = document.findall(f"{_OFFICE}body/{_OFFICE}spreadsheet/{_TABLE}table")
        if not tables:
            raise SortieError("is an office document, but no spreadsheet", name)
        hidden = {
            style.get(f"{_STYLE}name")
            for style in document.iter(f"{_STYLE}style")
            if any(each.get(f"{_TABLE}display") == "false" for each in style)
        }
        tables.sort(key=lambda table: table.get(f"{_TABLE}style-name") in hidden)
        struck = {
            style.get(f"{_STYLE}name", "")
            for style in document.iter(f"{_STYLE}style")
            if any(each.get(f"{_STYLE}text-line-through-style", "none") != "none" for each in style)
        }
        reader = _Reader(name, struck)
        return [reader.sheet(table) for table in tables]
    except (ParseError, ValueError, ArithmeticError, LookupError, RecursionError) as error:
        raise SortieError(DAMAGED, name) from error


class _Reader:
    """One element may stand for any number of equal rows or cells, so it counts what they come to."""

    def __init__(self, name: str, struck: set[str]) -> None:
        """`struck` has the names of the styles that strike text through."""
        self._struck = struck
        self._name, self._cells, self._characters = name, 0, 0

    def sheet(self, table: Element) -> Sheet:
        title, line = table.get(f"{_TABLE}name", ""), 1
        rows: list[Row] = []
        hidden, commented = list[int](), list[int]()
        merged: dict[int, str] = {}
        for element in table.iter(f"{_TABLE}table-row"):
            repeats = _times(element, "number-rows-repeated")
            row = _row(element, line, merged, self._struck)
            if row is None:
                return Sheet((), title, error=SortieError(TOO_WIDE, self._name, line))
            if row.cells:
                self._count(row, repeats)
                rows += [row._replace(line=each) for each in range(line, line + repeats)]
                if element.get(f"{_TABLE}visibility", "visible") != "visible":
                    hidden.append(line)
            if element.find(f"*/{_OFFICE}annotation") is not None:
                commented.append(line)
            line += repeats
        return shown_sheet(rows, title, hidden, commented)

    def _count(self, row: Row, repeats: int) -> None:
        self._cells += len(row.cells) * repeats
        self._characters += sum(map(len, row.cells)) * repeats
        if self._cells > MOST_CELLS:
            raise SortieError(TOO_MANY_CELLS, self._name)
        if self._characters > LARGEST_FILE:
            raise SortieError(TOO_MUCH_TEXT, self._name)


def _row(element: Element, line: int, merged: dict[int, str], struck: set[str]) -> Row | None:
    """A row, or None if it is too wide. `merged` has, by column, the text of each cell that is merged downwards."""
    texts: dict[int, str] = {}
    zeros: list[int] = []
    covered, faults, start = [], [], 0
    for cell in element:
        text, fault = _shown(cell)
        if struck and not fault:
            is_in_part = any(span.get(f"{_TEXT}style-name") in struck for span in cell.iter(f"{_TEXT}span"))
            fault = STRUCK if cell.get(f"{_TABLE}style-name") in struck else PARTLY_STRUCK * is_in_part
        end = start + _times(cell, "number-columns-repeated")
        if text and end > MOST_COLUMNS:
            return None
        under_merged = [column for column in merged if start <= column < end]
        if cell.tag == f"{_TABLE}covered-table-cell":
            covered += under_merged
        else:
            for column in under_merged:
                del merged[column]
            if text:
                columns = range(start, end)
                texts |= dict.fromkeys(columns, text)
                if fault:
                    faults += [(column, fault) for column in columns]
                if cell.get(f"{_OFFICE}value") == "0":
                    zeros.extend(columns)
                if _times(cell, "number-rows-spanned") > 1:
                    merged[start] = text
        start = end
    if texts:
        texts |= {column: merged[column] for column in covered}
    cells = tuple(texts.get(column, "") for column in range(max(texts, default=-1) + 1))
    return Row(line, cells, tuple(faults), tuple(zeros))


def _times(element: Element, attribute: str) -> int:
    return max(int(element.get(_TABLE + attribute, "1")), 1)


def _shown(cell: Element) -> tuple[str, str]:
    """A cell's text, and what is wrong with it."""
    paragraphs = cell.findall(f"{_TEXT}p")
    text = "\n".join("".join(_words(paragraph)) for paragraph in paragraphs).strip()
    kind, value = cell.get(f"{_OFFICE}value-type"), cell.get(f"{_OFFICE}value")
    if kind in ("date", "time"):
        return text or cell.get(f"{_OFFICE}{kind}-value", ""), TURNED_INTO_A_DATE
    if kind == "string":
        return text or cell.get(f"{_OFFICE}string-value", "").strip(), ""
    if kind is None and not paragraphs and cell.get(f"{_TABLE}formula"):
        return "=", NO_RESULT
    if value is None or kind not in ("float", "percentage", "currency"):
        return text, ""
    if not abs(number := Decimal(f"{float(value):.15g}")) < 10**18:
        return "#NUM!", TOO_LARGE_A_NUMBER
    # What is shown may be rounded, and is spelt as in the author's country, so the digits come from the value.
    if kind == "percentage":
        return formatted(number, "0%"), ""
    if re.fullmatch(r"0\d+", text):
        return text, ""
    if not text or _PLAIN_NUMBER.fullmatch(text):
        return formatted(number, "General"), ""
    if (worded := _WORDED_NUMBER.fullmatch(text)) and _spells(worded[2], abs(number)):
        return worded[1] + formatted(abs(number), "General") + worded[3], ""
    return text, ""


def _spells(digits: str, number: Decimal) -> bool:
    """Whether the digits are the number, perhaps rounded. Those of `1.5k` and `Err:502` are not."""
    groups = re.split("[.,]", digits)
    shown = Decimal("".join(groups))
    decimals = len(groups[-1]) if len(groups) > 1 else 0
    return any(abs(shown - number.scaleb(places)) < 1 for places in (0, decimals))


def _words(element: Element) -> Iterator[str]:
    yield _SPACES.get(element.tag) or element.text or ""
    for child in element:
        yield from _words(child)
        yield child.tail or ""
