"""Where the units stand in a spreadsheet, and what each column and each further sheet holds."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate, takewhile
from typing import NamedTuple

from builder.engines.native.spreadsheets.answers import Spot
from builder.engines.native.spreadsheets.cells.phrases import ARMY
from builder.engines.native.spreadsheets.cells.price_basis import Basis, PriceWords, heading_and_basis
from builder.engines.native.spreadsheets.cells.sentences import army_sizes
from builder.engines.native.spreadsheets.cells.signs import offers_something
from builder.engines.native.spreadsheets.cells.values import clean, in_points, words_in
from builder.engines.native.spreadsheets.units import Role, SheetUse
from builder.engines.native.spreadsheets.vocabulary import Vocabulary
from builder.model.values import match_key
from builder.storage.spreadsheets.rows import Row, Sheet

HEADER_WITHIN = 50
NO_FACTION = "Unaligned"
GUIDE_SHEET = "Sortie"
"""In a workbook that Sortie wrote. It gives each column's role, and stands for the wish that rules be read."""

ROLE_NAMES: dict[Role, str] = {
    "name": "Name",
    "more-name": "More of the name",
    "cost": "Cost",
    "cost-per-model": "Cost of each model",
    "faction": "Faction",
    "category": "Category",
    "limit": "Limit",
    "size": "Size",
    "extra-model": "Cost of an extra model",
    "weapons": "Weapons",
    "options": "Options",
    "abilities": "Abilities",
    "stat": "Stat",
    "ignored": "Leave out",
}
USE_NAMES: dict[SheetUse, str] = {
    "units": "More units",
    "weapons": "Weapon profiles",
    "abilities": "Abilities and options",
    "rules": "Army rules",
    "ignored": "Leave out",
}
NAMES: tuple[Role, ...] = ("name", "more-name", "faction", "category")
COSTS: tuple[Role, ...] = ("cost", "cost-per-model")
_HELD_BY_ONE: tuple[tuple[Role, ...], ...] = (("name",), COSTS, ("faction",), ("category",), ("extra-model",))


class FurtherSheet(NamedTuple):
    proposed: "Layout"
    """How it would be read as units, on its own."""
    use: SheetUse = "ignored"

    @property
    def sheet(self) -> Sheet:
        return self.proposed.sheet


@dataclass(frozen=True)
class Layout:
    """The player may change the roles and the uses."""

    file: str
    sheet: Sheet
    header: Row
    rows: tuple[Row, ...]
    roles: tuple[Role, ...]
    further: tuple[FurtherSheet, ...] = ()
    titles: frozenset[int] = frozenset()
    """The lines of its subheadings. With any, the last column is theirs, and not the file's."""
    own_from: int = 0
    """Where it is one of several lists on a sheet, the line of its title. What stands above speaks for them all."""
    exported: bool = False
    """Whether Sortie wrote the workbook."""
    finds_asides: bool = False
    """Whether rules are looked for outside their columns too."""
    only_words: frozenset[tuple[int, int]] = frozenset()
    """The line and column of each cell of which the author has said that it is no rule."""

    @cached_property
    def above(self) -> tuple[Row, ...]:
        return tuple(row for row in self.sheet.rows[:HEADER_WITHIN] if row.line < self.header.line)

    @cached_property
    def _named_rows(self) -> dict[int, tuple[Row, str]]:
        """By line, each with a name that no other row has."""
        seen, named = Counter[str](), {}
        for row in (*self.above, self.header, *self.rows):
            name = self.text(row, "faction", "name", "more-name")
            seen[name] += 1
            named[row.line] = row, name if seen[name] == 1 else f"{name} #{seen[name]}"
        return named

    def row_at(self, line: int) -> Row:
        return self._named_rows[line][0]

    def spot(self, line: int, column: int) -> Spot:
        row, name = self._named_rows[line]
        return Spot(self.sheet.name, name, heading_at(self.headings, column) or str(column + 1), row.cell(column))

    @cached_property
    def headings(self) -> tuple[str, ...]:
        return tuple(map(clean, self.header.cells))

    @cached_property
    def _columns(self) -> dict[tuple[Role, ...], list[int]]:
        return {}  # filled as they are asked for, which is several times for each row

    @cached_property
    def currency(self) -> str:
        """The word above the costs: `acorns` in `Acorns each` and in `Cost (acorns)`."""
        heading = heading_and_basis(" ".join(self.headings[column] for column in self.columns(*COSTS)))[0]
        return next(iter(words_in(re.sub(r"(?i)^(?:cost|price) (?:\(|in )(?=\w+\)?$)", "", heading))), "")

    def in_points(self, text: str) -> str:
        return in_points(text, self.currency)

    @cached_property
    def price_words(self) -> PriceWords:
        def over(*roles: Role) -> list[str]:
            return [word for column in self.columns(*roles) for word in words_in(self.headings[column])]

        return PriceWords(over(*COSTS), over("options"), over("name"))

    @cached_property
    def framing(self) -> tuple[Row, ...]:
        """The rows above the first unit and below the last, which speak for the whole sheet."""
        return *self.above, *takewhile(lone_text, self.rows), *takewhile(lone_text, reversed(self.rows))

    def price_basis(self, prose: Iterable[Row]) -> Basis:
        """What this sheet says of its prices, or else these rows."""
        texts = (clean(cell) for row in (*prose, *self.framing) for cell in row.cells)
        basis = {what: each for text in texts for what, each in self.price_words.stated_in(text)[0].items()}
        for column in self.columns(*COSTS):
            if (by_the_model := heading_and_basis(self.headings[column])[1]) is not None:
                basis["units"] = by_the_model
        return basis

    def is_an_offer(self, row: Row) -> bool:
        """Whether the row is just a sentence such as `may have a cloak for 2 pts`, and no subheading or army rule."""
        text = lone_text(row) and self.in_points(lone_text(row))
        return offers_something(text) and not army_sizes(text) and not re.search(rf"(?i)\b{ARMY}\b|%", text)

    @property
    def complete(self) -> bool:
        return "name" in self.roles and bool(self.columns(*COSTS))

    def columns(self, *roles: Role) -> list[int]:
        if roles not in self._columns:
            self._columns[roles] = [column for column, role in enumerate(self.roles) if role in roles]
        return self._columns[roles]

    def text(self, row: Row, *roles: Role) -> str:
        return clean(" ".join(map(row.cell, self.columns(*roles))))

    def name_of(self, row: Row) -> str:
        return self.text(row, "name", "more-name")

    def with_role(self, column: int, role: Role) -> "Layout":
        """Gives a column a role. Where only one column can have it, the one that had it becomes a stat."""
        rivals = next((group for group in _HELD_BY_ONE if role in group), ())
        roles: list[Role] = ["stat" if each in rivals else each for each in self.roles]
        roles[column] = role
        return replace(self, roles=tuple(roles))

    def with_each_row(self, changed: Callable[[Row], Row]) -> "Layout":
        sheet = self.sheet._replace(rows=tuple(map(changed, self.sheet.rows)))
        rows = tuple(row for row in sheet.rows if row.line > self.header.line)
        return replace(self, sheet=sheet, header=changed(self.header), rows=rows)

    def with_use(self, place: int, use: SheetUse) -> "Layout":
        further = list(self.further)
        further[place] = further[place]._replace(use=use)
        return replace(self, further=tuple(further))

    def with_choices_of(self, other: "Layout") -> "Layout":
        uses = {each.sheet.name: each.use for each in other.further}
        further = tuple(each._replace(use=uses.get(each.sheet.name, each.use)) for each in self.further)
        return replace(self, roles=other.roles, further=further)

    def alike(self, other: "Layout") -> "Layout":
        """The layout of more units, where each heading that both sheets have has its role from this one."""
        roles = dict(zip(map(match_key, self.headings), self.roles, strict=True))
        for column, heading in enumerate(other.headings):
            is_by_the_model = other.roles[column] == "cost-per-model" and roles.get(match_key(heading)) == "cost"
            if heading and match_key(heading) in roles and not is_by_the_model:
                other = other.with_role(column, roles[match_key(heading)])
        return replace(other, exported=self.exported, finds_asides=self.finds_asides)

    def sort_rows(self, words: Vocabulary) -> tuple[list[Row], list[tuple[Row, str]]]:
        """The rows of units, and the others, each with why it is none. A subheading needs no reason."""
        totals, width = set(map(match_key, words.totals)), len(self.header.cells) - bool(self.titles)
        units, others = [], []
        for row in self.rows:
            filled = [cell for cell in row.cells if cell]
            if row.cells[:width] == self.header.cells[:width] or not filled:
                continue  # repeated above each part of a long sheet
            if len(filled) == 1:
                others.append((row, "" if row.line in self.titles else "left out, since only one cell is filled"))
            elif match_key(self.name_of(row) or filled[0]) in totals and not self.text(row, "abilities"):
                others.append((row, "left out as a total"))
            else:
                units.append(row)
        return units, others


def heading_at(headings: Sequence[str], column: int) -> str:
    """A column's heading; empty for a cell beyond the header's end."""
    return headings[column] if column < len(headings) else ""


def lone_text(row: Row) -> str:
    """The text of a row that has only one."""
    filled = [cell for cell in row.cells if cell]
    return clean(filled[0]) if len(filled) == 1 else ""


def carried_down(written: list[str]) -> list[str]:
    """Each empty text becomes the one above it."""
    return list(accumulate(written, lambda above, text: text or above, initial=""))[1:]


def factions_run_on(written: list[str]) -> bool:
    """Whether each faction is written only on its first row."""
    named = list(filter(None, written))
    return any(written[:1]) and len(set(named)) == len(named)
