"""Reads the army rules in a unit's row: its limit, its size, its weapons and its options."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cache, cached_property, partial
from typing import NamedTuple

from builder.engines.native.reading.game_checks import MOST_LISTED
from builder.engines.native.spreadsheets.answers import sentences_in, without_notes
from builder.engines.native.spreadsheets.cells.limits import (
    Size,
    limit_and_companion,
    limit_of,
    read_size,
    under_heading,
)
from builder.engines.native.spreadsheets.cells.option_writer import options_text, with_names_quoted
from builder.engines.native.spreadsheets.cells.options import merged, named_apart, read_options, read_weapons
from builder.engines.native.spreadsheets.cells.phrases import EXTRA
from builder.engines.native.spreadsheets.cells.price_basis import heading_and_basis
from builder.engines.native.spreadsheets.cells.readings import readings_among, rewritten_limits, rewritten_options
from builder.engines.native.spreadsheets.cells.sentences import Names
from builder.engines.native.spreadsheets.cells.signs import bears_on_the_list, is_a_priced_offer
from builder.engines.native.spreadsheets.cells.values import clean, size_and_extras
from builder.engines.native.spreadsheets.findings import Doubt, Findings, Reading, as_only_words
from builder.engines.native.spreadsheets.layout.layouts import COSTS, Layout, lone_text
from builder.engines.native.spreadsheets.reading.asides import (
    ONLY_A_LIMIT,
    in_models,
    limit_in_remark,
    option_text,
    options_and_extras,
    priced_by_heading,
)
from builder.engines.native.spreadsheets.reading.ties import Kit
from builder.engines.native.spreadsheets.units import (
    Carried,
    Descriptions,
    OptionGroup,
    Role,
    UnitRow,
    name_key,
    options_in,
)
from builder.engines.native.spreadsheets.vocabulary import Vocabulary, is_among
from builder.model.errors import SortieError
from builder.storage.spreadsheets.rows import Row

_Gear = tuple[list[Carried], list[OptionGroup]]


class _Source(NamedTuple):
    """A text of weapons or options, and the cells that it came from."""

    text: str
    line: int
    columns: tuple[int, ...]
    heading: str
    is_of_weapons: bool = False


class RuleReader:
    def __init__(
        self,
        layout: Layout,
        words: Vocabulary,
        descriptions: Descriptions,
        remarks: Sequence[int],
        by_the_model: bool | None,
        findings: Findings,
    ) -> None:
        """`remarks` are the columns of remarks. `by_the_model` is what the sheet says of the prices of options."""
        self._layout, self._descriptions, self._findings = layout, descriptions, findings
        self._remarks, self._by_the_model = remarks, by_the_model
        self._option_headings = words.rule_headings["options"]
        self.remarks_read: set[tuple[int, int]] = set()
        """The line and the column of each that was taken for a rule."""
        self._unsized: set[int] = set()
        """The lines whose size is in doubt."""
        self.unsaid: dict[int, list[int]] = {}
        """By column, the lines with a price that may be for each model or for the unit."""
        # Thousands of rows repeat a few cells.
        self._read_gear = cache(self._gear_in)
        self._read_size = cache(lambda *cells: read_size([size_and_extras(each)[0] for each in cells]))
        self._under_heading = cache(partial(under_heading, words=words))

    def size(self, unit: UnitRow, row: Row) -> Size | None:
        """None where the row gives none that can be read."""
        if text := self._layout.text(row, "size"):
            doubt = self._doubt(row, "size", lambda each: str(read_size([each])))
            with self._findings.reading(row.line, self._subject(unit, row, "size"), text, doubt):
                size: Size = self._read_size(*self._limits_in(row, "size"))
                if size.from_none:
                    self._findings.note(row.line, f"the size '{text}' is read as a unit of {size} that is optional")
                return size
        written = self._layout.row_at(row.line) if unit.unread else row
        if self._layout.text(written, "size"):
            self._unsized.add(row.line)
        return None

    def with_gear_and_limit(self, unit: UnitRow, row: Row, option_rows: Sequence[Row]) -> UnitRow:
        layout = self._layout
        sources = []
        for column in (*self._filled(row, "weapons"), *self._filled(row, "options")):
            role = layout.roles[column]
            text, heading = row.cells[column], layout.headings[column] or role.title()
            priced = priced_by_heading(heading, text) if role == "options" else ""
            if role == "options" and ONLY_A_LIMIT.fullmatch(text):
                unit = self._with_remark_as_limit(unit, row, column)
            elif priced and not is_among(heading, self._option_headings):
                sources.append(_Source(priced, row.line, (column,), "Options"))
            else:
                sources.append(_Source(text, row.line, (column,), heading, role == "weapons"))
        for column in self._remarks:
            spot, text = (row.line, column), layout.in_points(clean(row.cells[column]))
            if not text or spot in self.remarks_read or spot in layout.only_words:
                continue
            if is_a_priced_offer(text):
                sources.append(_Source(row.cells[column], row.line, (column,), "Options"))
            elif bears_on_the_list(text, is_a_remark=True) or self._names_a_companion(text):
                unit = self._with_remark_as_limit(unit, row, column)
            else:
                continue
            self.remarks_read.add(spot)
        for each in option_rows:
            told = range(len(each.cells)) if lone_text(each) else (*layout.columns(*COSTS), *self._remarks)
            columns = tuple(column for column in told if each.cells[column])
            sources.append(_Source(option_text(layout, each, self._remarks), each.line, columns, "Options"))
        unit = self._equipped(unit, sources) if sources else unit
        return self._with_limit(unit, row) if self._layout.columns("limit") else unit

    @cached_property
    def _unit_names(self) -> Names:
        return Names(list(filter(None, map(self._layout.name_of, self._layout.rows))))

    def _names_a_companion(self, text: str) -> bool:
        companion = limit_and_companion(text)[1]
        return bool(companion and self._unit_names.meant_by(companion))

    def _with_remark_as_limit(self, unit: UnitRow, row: Row, column: int) -> UnitRow:
        text = clean(row.cells[column])
        doubt = Doubt((column,), True, lambda: [as_only_words(text)])
        with self._findings.reading(row.line, f"{self._layout.headings[column]} of {unit.name}", text, doubt):
            return _limited(unit, {column: limit_in_remark(self._layout.in_points(text), unit.name)})
        return unit

    def _filled(self, row: Row, *roles: Role) -> tuple[int, ...]:
        return tuple(column for column in self._layout.columns(*roles) if row.cells[column])

    def _limits_in(self, row: Row, role: Role) -> list[str]:
        layout = self._layout
        cells = {column: layout.in_points(clean(row.cells[column])) for column in layout.columns(role)}
        return [self._under_heading(text, layout.headings[column]) for column, text in cells.items()]

    def _subject(self, unit: UnitRow, row: Row, role: Role) -> str:
        return f"{' and '.join(self._layout.headings[column] for column in self._filled(row, role))} of {unit.name}"

    def _doubt(self, row: Row, role: Role, meaning: Callable[[str], str]) -> Doubt:
        def readings() -> list[Reading]:
            return readings_among(rewritten_limits(self._layout.text(row, role)), meaning)

        return Doubt(self._filled(row, role), True, readings)

    def _with_limit(self, unit: UnitRow, row: Row) -> UnitRow:
        if text := self._layout.text(row, "limit"):
            doubt = self._doubt(row, "limit", _limit_in_words)
            with self._findings.reading(row.line, self._subject(unit, row, "limit"), text, doubt):
                limits = self._limits_in(row, "limit")
                for number in filter(str.isdigit, limits):  # a spreadsheet takes `1+` for the number 1
                    advice = f"if it was {number}+, write min {number}"
                    self._findings.note(row.line, f"the limit '{number}' is read as at most {number}; {advice}")
                return _limited(unit, dict(zip(self._layout.columns("limit"), limits, strict=True)))
        return unit

    def _gear_in(self, text: str, heading: str, is_of_weapons: bool, by_the_model: bool) -> _Gear:
        if self._layout.exported:
            text = with_names_quoted(text, is_of_weapons=is_of_weapons)
        if is_of_weapons:
            return read_weapons(text, heading, by_the_model)
        return [], read_options(text, heading, by_the_model)

    def _gear_of(self, unit: UnitRow, source: _Source, text: str) -> _Gear:
        layout, (heading, by_the_model) = self._layout, heading_and_basis(source.heading)
        heading = "Options" if re.match(r"(?i)(?:may|can) ", heading) else heading
        by_the_model = self._by_the_model if by_the_model is None else by_the_model
        if not layout.exported:
            text = layout.in_points(text)
            if unit.is_a_squad and source.line == unit.line and layout.roles[source.columns[0]] == "options":
                text = options_and_extras(text, unit.name)[0]
            text = in_models(text, unit.name)
        gear = self._read_gear(text, heading, source.is_of_weapons, unit.is_a_squad and bool(by_the_model))
        is_open = (
            by_the_model is None and unit.is_a_squad and layout.columns("cost-per-model") and source.line == unit.line
        )
        if is_open and gear != self._read_gear(text, heading, source.is_of_weapons, True):
            self.unsaid.setdefault(source.columns[0], []).append(unit.line)
        if unit.line in self._unsized and any(map(_counts_models, gear[1])):
            raise SortieError("It counts the unit's models, so settle the size first.")
        if not layout.exported and any((group.per_models or 1) > (unit.max_size or unit.size) for group in gear[1]):
            raise SortieError("The unit never has that many models. Give it a size such as 5-10.")
        return gear

    def _equipped(self, unit: UnitRow, sources: list[_Source]) -> UnitRow:
        """Every text is read before any is tied, since an option may name what another holds."""
        kit, by_source = Kit(unit, self._descriptions), {}

        def meaning(source: _Source, text: str) -> str:
            text, notes = without_notes(text)
            carried, groups = self._gear_of(unit, source, text)
            lines = [*(each.name for each in carried), options_text(kit.with_more(carried, groups).tied(groups))]
            return "\n".join(filter(None, (*lines, *(f"Note: {note}" for note in notes))))

        def doubt(source: _Source, ways: Callable[..., Iterable[str]]) -> Doubt:
            is_an_options_row = source.line != unit.line and not lone_text(self._layout.row_at(source.line))
            if is_an_options_row:  # no one cell of it could hold a reading
                return Doubt(source.columns, may_be_a_note=True)
            meant = partial(meaning, source)
            whole = Doubt(source.columns, True, lambda: readings_among(ways(source.text, meant), meant))
            parts = partial(sentences_in, source.text)
            return whole._replace(unread=lambda: [each for each in parts() if not readings_among([each], meant)])

        for source in sources:
            subject = f"{source.heading} of {unit.name}"
            with self._findings.reading(source.line, subject, source.text, doubt(source, rewritten_options)):
                carried, groups = self._gear_of(unit, source, source.text)
                _refuse_more_models(groups, unit)
                if sum(weapon.number for weapon in (*kit.weapons, *carried)) > MOST_LISTED:
                    raise SortieError(f"A model carries at most {MOST_LISTED} weapons.")
                kit, by_source[source] = kit.with_more(carried, groups), groups
        groups = []
        for source, some in by_source.items():
            if stranger := kit.stranger_in(tied := kit.tied(some)):
                ways = partial(kit.rewritten, stranger)
                self._findings.fault(source.line, kit.fault_of(stranger), doubt(source, ways))
            else:
                groups += tied
        if len(groups) > MOST_LISTED:
            self._findings.fault(unit.line, f"this unit has more than the limit of {MOST_LISTED} choices")
        self._note_gaps(unit, groups)
        return replace(unit, weapons=kit.weapons, choices=named_apart(merged(groups)))

    def _note_gaps(self, unit: UnitRow, groups: list[OptionGroup]) -> None:
        for option in options_in(groups):
            described = self._descriptions.find(option.name, unit.faction)
            if option.price is None and not option.default and (described is None or described.cost is None):
                taken_as = "an army that takes it is unconfirmed" if option.price_unknown else "it is free"
                remark = f"'{option.name}' has no price, so {taken_as}; write {option.name} (+5) to give one"
                self._findings.note(unit.line, remark)


def _limited(unit: UnitRow, texts: dict[int, str]) -> UnitRow:
    """The unit with the limits in these cells, by their columns, beside any that it has."""
    parts = {column: limit_and_companion(text) for column, text in texts.items()}
    limit = limit_of([*(limit for limit, _ in parts.values()), unit.limit])
    companions = ((column, name) for column, (_, name) in parts.items() if name)
    return replace(unit, limit=limit, companions=(*unit.companions, *companions))


def _counts_models(group: OptionGroup) -> bool:
    return bool(group.per_models or group.bearer) or any(option.per_model for option in group.options)


def _limit_in_words(text: str) -> str:
    limit, notes = without_notes(text)
    return "\n".join((limit_of([limit]), *(f"Note: {note}" for note in notes)))


def _refuse_more_models(groups: list[OptionGroup], unit: UnitRow) -> None:
    for option in options_in(groups):
        more = re.fullmatch(rf"(?i){EXTRA} (.+)", option.name)
        if more and name_key(unit.name).endswith(name_key(more[1])):
            raise SortieError("More models are no option. Give the unit a size such as 5-10.")
