"""Reads an army from a text list, a CSV file or a workbook."""

import re
from collections.abc import Sequence

from builder.exports.lists.lines import check_size, split_lines
from builder.lists.doubts import Answers
from builder.lists.reading import ReadList, read_list
from builder.lists.statements import Statement
from builder.model.errors import SortieError
from builder.model.progress import Progress
from builder.workflows.games.library import Library

_COLUMN_TITLE = r'(?im)(^|[,;\t])[ "]*(units?|unit name|name|model)[ "]*([,;\t]|$)'


def read_list_file(
    contents: str | bytes, name: str, library: Library, answers: Answers, progress: Progress | None
) -> ReadList:
    """`contents` is a text, or the bytes of a workbook."""
    return read_list(_statements(contents, name), name, library, answers, progress)


def _statements(contents: str | bytes, name: str) -> Sequence[Statement]:
    if isinstance(contents, bytes):
        if (rows := _rows(contents, name)) is None:
            raise SortieError("is a workbook with no 'Unit' column", name)
        return rows
    check_size(contents, name)
    has_columns = re.search(_COLUMN_TITLE, contents.lstrip()[:2000])
    rows = _rows(contents.encode(), name) if has_columns else None
    return split_lines(contents, name) if rows is None else rows


def _rows(contents: bytes, name: str) -> Sequence[Statement] | None:
    from builder.lists.csv_lists import read_sheet_list  # with it comes all that reads and writes spreadsheets

    return read_sheet_list(contents, name)
