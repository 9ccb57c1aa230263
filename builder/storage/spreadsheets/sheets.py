"""Reads and writes a spreadsheet as plain rows of text, whether CSV, TSV or a workbook."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from typing import Literal

from builder.model.errors import SortieError
from builder.storage.encodings import ANOTHER_ALPHABET, western_notice
from builder.storage.files import decoded
from builder.storage.spreadsheets.rows import MOST_COLUMNS, MOST_ROWS, TOO_WIDE, Row, Sheet

_SEPARATORS = ",;\t|"
_FORMULA = re.compile(r"[=@]|[+-].*[^\d.,\"]", re.DOTALL)


def read_sheets(data: bytes, name: str, encoding: str = "") -> list[Sheet]:
    """A workbook's sheets, or a text file as each possible separator would split it."""
    if data.startswith(b"PK\x03\x04"):
        return _read_archive(data, name)
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise SortieError("is an old .xls workbook, or has a password; save it as plain .xlsx or .csv", name)
    text, notices = _text(data, name, encoding)
    separators = _SEPARATORS
    if declared := re.match(r'(?i)"?sep=([^" \n])"?\n', text):
        separators, text = declared[1], text[declared.end() - 1 :]
    if text.count("\n") > MOST_ROWS:
        text = text.rstrip(f"\n{separators}")  # spreadsheets write out every row that was ever formatted
    if text.count("\n") > MOST_ROWS:
        raise SortieError(f"has more than the limit of {MOST_ROWS:,} lines", name)
    return [_split(text, separator, name)._replace(notices=notices) for separator in separators]


def separated_bytes(rows: Sequence[Sequence[str]], separator: str) -> bytes:
    """Rows as text, with the mark that tells spreadsheets it is Unicode, and no cell that would run as a formula."""
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(
        [f"'{cell}" if _FORMULA.match(cell) else cell for cell in row] for row in rows
    )
    return text.getvalue().encode("utf-8-sig")


def _read_archive(data: bytes, name: str) -> list[Sheet]:
    from builder.storage.spreadsheets.archives import is_open_document

    if is_open_document(data):
        from builder.storage.spreadsheets.open_documents import read_open_document

        return read_open_document(data, name)
    from builder.storage.spreadsheets.workbooks import read_workbook

    return read_workbook(data, name)


def _text(data: bytes, name: str, encoding: str) -> tuple[str, tuple[str, ...]]:
    text, assumed_western = decoded(data, name, encoding)
    advice = "save it as CSV UTF-8, or choose its encoding (--encoding)"
    if not assumed_western or not (notice := western_notice(text, advice)):
        return text, ()
    if strange := ANOTHER_ALPHABET.search(text):
        line = text.count("\n", 0, strange.start()) + 1
        raise SortieError(f"is in neither Unicode nor a Western encoding; {advice}", name, line)
    return text, (notice,)


def _split(text: str, separator: str, name: str, quoting: Literal[0, 3] = csv.QUOTE_MINIMAL) -> Sheet:
    rows: list[Row] = []
    try:
        rows.extend(_rows(text, separator, quoting, name))
    except SortieError as error:
        if separator == "\t" and quoting != csv.QUOTE_NONE:  # tab-separated files often do not quote at all
            return _split(text, separator, name, csv.QUOTE_NONE)
        return Sheet(tuple(rows), separator=separator, error=error)
    return Sheet(tuple(rows), separator=separator)


def _rows(text: str, separator: str, quoting: Literal[0, 3], name: str) -> Iterator[Row]:
    if separator != "\t":  # typed files have spaces after a closing quote, which the strict reader refuses
        text = re.sub(rf'(?m)(?<=") +(?={re.escape(separator)}|$)', "", text)
    reader = csv.reader(io.StringIO(text), delimiter=separator, quoting=quoting, strict=True, skipinitialspace=True)
    line = 1
    try:
        for cells in reader:
            if any(map(str.strip, cells[MOST_COLUMNS:])):
                raise SortieError(TOO_WIDE, name, line)
            if any(map(str.strip, cells)):
                yield Row(line, tuple(map(_as_meant, cells[:MOST_COLUMNS])))
            line = reader.line_num + 1
    except csv.Error as error:
        if "field limit" in str(error):
            cause = (
                f"a cell is longer than the limit of {csv.field_size_limit():,} characters, or its quote is not closed"
            )
            raise SortieError(cause, name, line) from None
        raise SortieError('a cell starts with a quote (") that is not closed at its end', name, line) from None


def _as_meant(cell: str) -> str:
    """Undoes the two ways of telling a spreadsheet to leave a cell alone: `'2-3` and `="2-3"`."""
    cell = cell.strip()
    if cell.startswith('="') and cell.endswith('"'):
        return cell[2:-1].replace('""', '"')
    return cell[1:] if re.match(r"'[-+=@\d]", cell) else cell
