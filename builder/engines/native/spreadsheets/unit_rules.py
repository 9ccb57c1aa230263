"""Reads the army rules in a unit's row: its limit, its size, its weapons and its options."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import replace
from decimal import Decimal
from functools import cache, partial

from builder.engines.native.game_checks import MOST_LISTED
from builder.engines.native.spreadsheets.answers import without_notes
from builder.engines.native.spreadsheets.cells.limits import Size, limit_of, read_size, under_heading
from builder.engines.native.spreadsheets.cells.option_writer import options_text, with_names_quoted
from builder.engines.native.spreadsheets.cells.options import read_options, read_weapons
from builder.engines.native.spreadsheets.cells.readings import readings_among, rewritten_limits, rewritten_options
from builder.engines.native.spreadsheets.cells.values import clean
from builder.engines.native.spreadsheets.findings import Doubt, Findings
from builder.engines.native.spreadsheets.layouts import Layout
from builder.engines.native.spreadsheets.ties import Kit
from builder.engines.native.spreadsheets.units import Carried, Descriptions, OptionGroup, Role, UnitRow, Vocabulary
from builder.model.values import match_key
from builder.storage.spreadsheets.rows import Row


class RuleReader:
    def __init__(self, layout: Layout, words: Vocabulary, descriptions: Descriptions, findings: Findings) -> None:
        self._layout, self._descriptions, self._findings = layout, descriptions, findings
        self._has_profiles = any(each.weapon for each in descriptions.values())
        # Thousands of rows repeat a few cells.
        self._read_gear = cache(self._gear_in)
        self._under_heading = cache(partial(under_heading, words=words))

    def size(self, unit: UnitRow, row: Row) -> Size | None:
        """None where the row gives none that can be read."""
        if text := self._layout.text(row, "size"):
            doubt = self._doubt(row, "size", lambda each: str(read_size([each])))
            with self._findings.reading(row.line, self._subject(unit, row, "size"), text, doubt):
                size = read_size(self._limits_in(row, "size"))
                if size.from_none:
                    self._findings.note(row.line, f"the size '{text}' is read as a unit of {size} that is optional")
                return size
        return None

    def with_rules(self, unit: UnitRow, row: Row, size: Size, extra: Decimal | None, per_model: bool) -> UnitRow:
        """`extra` is the price of an extra model. With `per_model`, the unit's cost is that of one model."""
        if per_model and unit.cost is not None:
            extra = unit.cost if extra is None else extra
            unit = replace(unit, cost=unit.cost * size.smallest)
        elif size.largest and extra is None:
            self._findings.note(row.line, "no cost is given for an extra model, so the price follows the size")
        elif extra and not size.largest and size.smallest > 1:
            remark = "the size is fixed, so the cost of an extra model is not used; for a range write 10-20"
            self._findings.note(row.line, remark)
        extra = extra if size.largest else None
        unit = replace(unit, size=size.smallest, max_size=size.largest, sizes=size.only, extra_model_cost=extra)
        weapons, choices = self._gear(unit, row)
        return replace(unit, limit=self._limit(unit, row), weapons=weapons, choices=choices)

    def _filled(self, row: Row, *roles: Role) -> tuple[int, ...]:
        return tuple(column for column in self._layout.columns(*roles) if row.cells[column])

    def _limits_in(self, row: Row, role: Role) -> list[str]:
        headings = self._layout.headings
        return [self._under_heading(clean(row.cells[each]), headings[each]) for each in self._layout.columns(role)]

    def _subject(self, unit: UnitRow, row: Row, role: Role) -> str:
        return f"{' and '.join(self._layout.headings[column] for column in self._filled(row, role))} of {unit.name}"

    def _doubt(self, row: Row, role: Role, meaning: Callable[[str], str]) -> Doubt:
        def readings() -> Iterable[str]:
            return rewritten_limits(self._layout.text(row, role))

        return Doubt(self._filled(row, role), True, lambda: readings_among(readings(), meaning))

    def _limit(self, unit: UnitRow, row: Row) -> str:
        if text := self._layout.text(row, "limit"):
            doubt = self._doubt(row, "limit", lambda each: limit_of([each]))
            with self._findings.reading(row.line, self._subject(unit, row, "limit"), text, doubt):
                limits = self._limits_in(row, "limit")
                for number in filter(str.isdigit, limits):  # a spreadsheet takes `1+` for the number 1
                    remark = (
                        f"the limit '{number}' is read as at most {number}; if it was {number}+, write min {number}"
                    )
                    self._findings.note(row.line, remark)
                return limit_of(limits)
        return ""

    def _gear_in(self, column: int, text: str) -> tuple[list[Carried], list[OptionGroup]]:
        heading = self._layout.headings[column]
        if self._layout.roles[column] == "weapons":
            return read_weapons(text, heading or "Weapons")
        return [], read_options(with_names_quoted(text) if self._layout.exported else text, heading or "Options")

    def _gear(self, unit: UnitRow, row: Row) -> tuple[tuple[Carried, ...], tuple[OptionGroup, ...]]:
        """Every cell is read before any is tied, since an option may name what another column holds."""
        columns = (*self._filled(row, "weapons"), *self._filled(row, "options"))
        if not columns:
            return (), ()
        kit, by_column = Kit(unit, self._descriptions), {}

        def meaning(column: int, text: str) -> str:
            text, notes = without_notes(text)
            carried, groups = self._gear_in(column, text)
            lines = [*(each.name for each in carried), options_text(kit.with_more(carried, groups).tied(groups))]
            return "\n".join(filter(None, (*lines, *(f"Note: {note}" for note in notes))))

        def doubt(column: int, ways: Callable[[str], Iterable[str]]) -> Doubt:
            return Doubt((column,), True, lambda: readings_among(ways(row.cells[column]), partial(meaning, column)))

        for column in columns:
            ways = partial(rewritten_options, meaning=partial(meaning, column))
            subject = f"{self._layout.headings[column]} of {unit.name}"
            with self._findings.reading(row.line, subject, row.cells[column], doubt(column, ways)):
                carried, by_column[column] = self._read_gear(column, row.cells[column])
                kit = kit.with_more(carried, by_column[column])
        groups: list[OptionGroup] = []
        for column, some in by_column.items():
            if stranger := kit.stranger_in(some):
                ways_out = partial(kit.rewritten, stranger, meaning=partial(meaning, column))
                self._findings.fault(row.line, kit.fault_of(stranger), doubt(column, ways_out))
            else:
                groups += kit.tied(some)
        if max(len(kit.weapons), len(groups)) > MOST_LISTED:
            self._findings.fault(row.line, f"this unit has more than the limit of {MOST_LISTED} weapons or choices")
        self._note_gaps(unit, kit.weapons, groups)
        return kit.weapons, _named_apart(groups)

    def _note_gaps(self, unit: UnitRow, weapons: Iterable[Carried], groups: list[OptionGroup]) -> None:
        for option in (option for group in groups for option in group.options):
            described = self._descriptions.find(option.name, unit.faction)
            if option.price is None and not option.default and (described is None or described.cost is None):
                remark = f"'{option.name}' has no price, so it is free; write {option.name} (+5) to give one"
                self._findings.note(unit.line, remark)
        for weapon in weapons:
            if self._has_profiles and not weapon.text and not self._descriptions.find(weapon.name, unit.faction):
                self._findings.note(unit.line, f"no sheet has a profile for '{weapon.name}'")


def _named_apart(groups: list[OptionGroup]) -> tuple[OptionGroup, ...]:
    """A typed list finds a slot by its name."""
    seen, named = Counter[str](), []
    for group in groups:
        if seen[match_key(group.name)] and len(group.options) == 1:
            group = group._replace(name=group.options[0].name)
        seen[match_key(group.name)] += 1
        number = seen[match_key(group.name)]
        named.append(group._replace(name=f"{group.name} {number}") if number > 1 else group)
    return tuple(named)
