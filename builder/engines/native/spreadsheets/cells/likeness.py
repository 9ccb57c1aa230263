"""Whether cells would be understood as sizes, limits or priced options, if their heading said that they are."""

import re
from collections.abc import Collection
from contextlib import suppress

from builder.engines.native.spreadsheets.cells.limits import limit_of, read_size
from builder.engines.native.spreadsheets.cells.options import read_options
from builder.engines.native.spreadsheets.cells.signs import speaks_of_play
from builder.engines.native.spreadsheets.cells.values import size_and_extras
from builder.engines.native.spreadsheets.units import options_in
from builder.model.errors import SortieError

_MOST_TRIED = 50
_A_WORD = re.compile(r"[^\W\d]{2}")
_A_MEASURE = re.compile(r"\d+ (\w+?)(?:e?s)?")
_NO_LIMIT = ("any", "unlimited", "no limit")


def read_as_rules(cells: Collection[str]) -> bool:
    """Whether half of a column's cells with words do. `4 hexes` and `6 hexes` are a stat."""
    worded = list(filter(_A_WORD.search, cells))[:_MOST_TRIED]
    measures = {found and found[1] for found in map(_A_MEASURE.fullmatch, worded)}
    if not re.search(r"\d", "".join(cells)) or (len(measures) == 1 and None not in measures and "1" not in cells):
        return False
    return 2 * sum(reads_as_a_rule(cell) or cell.casefold() in _NO_LIMIT for cell in worded) >= max(len(worded), 1)


def reads_as_a_rule(cell: str) -> bool:
    """Only words can tell, since any stat may be `2` or `4+`."""
    if not _A_WORD.search(cell) or speaks_of_play(cell):
        return False
    with suppress(SortieError):
        return bool(limit_of([cell]))
    with suppress(SortieError):
        return bool(read_size([size_and_extras(cell)[0]]))
    with suppress(SortieError):
        return any(option.price for option in options_in(read_options(cell, "Options", False)))
    return False
