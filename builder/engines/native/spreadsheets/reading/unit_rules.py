"""Reads the army rules in a unit's row: its limit, its size, its weapons and its options."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cache, partial
from typing import NamedTuple

from builder.engines.native.reading.game_checks import MOST_LISTED
from builder.engines.native.spreadsheets.answers import without_notes
from builder.engines.native.spreadsheets.cells.limits import Size, limit_of, read_size, under_heading
from builder.engines.native.spreadsheets.cells.option_writer import options_text, with_names_quoted
from builder.engines.native.spreadsheets.cells.options import merged, read_options, read_weapons
from builder.engines.native.spreadsheets.cells.phrases import EXTRA
from builder.engines.native.spreadsheets.cells.readings import readings_among, rewritten_limits, rewritten_options
from builder.engines.native.spreadsheets.cells.signs import is_a_priced_offer
from builder.engines.native.spreadsheets.cells.values import clean
from builder.engines.native.spreadsheets.findings import Doubt, Findings
from builder.engines.native.spreadsheets.layout.layouts import COSTS, Layout, lone_text
from builder.engines.native.spreadsheets.reading.asides import option_text
from builder.engines.native.spreadsheets.reading.ties import Kit
from builder.engines.native.spreadsheets.units import Carried, Descriptions, OptionGroup, Role, UnitRow, name_key
from builder.engines.native.spreadsheets.vocabulary import Vocabulary
from builder.model.errors import SortieError
from builder.model.values import match_key
from builder.storage.spreadsheets.rows import Row

_GEAR: tuple[Role, ...] = ("weapons", "options")


class _Source(NamedTuple):
    """A text of weapons or options, and the cells that it came from."""

    text: str
    line: int
    columns: tuple[int, ...]
    heading: str
    is_of_weapons: bool = False


class RuleReader:
    def __init__(
        self, layout: Layout, words: Vocabulary, descriptions: Descriptions, remarks: Sequence[int], findings: Findings
    ) -> None:
        """`remarks` are the columns of remarks."""
        self._layout, self._descriptions, self._findings = layout, descriptions, findings
        self._has_profiles = any(each.weapon for each in descriptions.values())
        self._remarks = remarks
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

    def with_gear_and_limit(self, unit: UnitRow, row: Row, option_rows: Sequence[Row]) -> UnitRow:
        layout = self._layout
        sources = [
            _Source(row.cells[column], row.line, (column,), layout.headings[column] or role.title(), role == "weapons")
            for role in _GEAR
            for column in self._filled(row, role)
        ]
        offers = (column for column in self._remarks if is_a_priced_offer(layout.in_points(row.cells[column])))
        sources += [_Source(row.cells[column], row.line, (column,), "Options") for column in offers]
        for each in option_rows:
            told = range(len(each.cells)) if lone_text(each) else (*layout.columns(*COSTS), *self._remarks)
            columns = tuple(column for column in told if each.cells[column])
            sources.append(_Source(option_text(layout, each, self._remarks), each.line, columns, "Options"))
        unit = self._equipped(unit, sources) if sources else unit
        return replace(unit, limit=self._limit(unit, row)) if self._layout.columns("limit") else unit

    def _filled(self, row: Row, *roles: Role) -> tuple[int, ...]:
        return tuple(column for column in self._layout.columns(*roles) if row.cells[column])

    def _limits_in(self, row: Row, role: Role) -> list[str]:
        layout = self._layout
        cells = {column: layout.in_points(clean(row.cells[column])) for column in layout.columns(role)}
        return [self._under_heading(text, layout.headings[column]) for column, text in cells.items()]

    def _subject(self, unit: UnitRow, row: Row, role: Role) -> str:
        return f"{' and '.join(self._layout.headings[column] for column in self._filled(row, role))} of {unit.name}"

    def _doubt(self, row: Row, role: Role, meaning: Callable[[str], str]) -> Doubt:
        def readings() -> Iterable[str]:
            return rewritten_limits(self._layout.text(row, role))

        return Doubt(self._filled(row, role), True, lambda: readings_among(readings(), meaning))

    def _limit(self, unit: UnitRow, row: Row) -> str:
        if text := self._layout.text(row, "limit"):
            doubt = self._doubt(row, "limit", _limit_in_words)
            with self._findings.reading(row.line, self._subject(unit, row, "limit"), text, doubt):
                limits = self._limits_in(row, "limit")
                for number in filter(str.isdigit, limits):  # a spreadsheet takes `1+` for the number 1
                    remark = (
                        f"the limit '{number}' is read as at most {number}; if it was {number}+, write min {number}"
                    )
                    self._findings.note(row.line, remark)
                return limit_of([*limits, unit.limit])
        return unit.limit

    def _gear_in(self, text: str, heading: str, is_of_weapons: bool) -> tuple[list[Carried], list[OptionGroup]]:
        if self._layout.exported:
            text = with_names_quoted(text, is_of_weapons=is_of_weapons)
        else:
            text = self._layout.in_points(text)
        return read_weapons(text, heading) if is_of_weapons else ([], read_options(text, heading))

    def _equipped(self, unit: UnitRow, sources: list[_Source]) -> UnitRow:
        """Every text is read before any is tied, since an option may name what another holds."""
        kit, by_source = Kit(unit, self._descriptions), {}

        def meaning(source: _Source, text: str) -> str:
            text, notes = without_notes(text)
            carried, groups = self._gear_in(text, source.heading, source.is_of_weapons)
            lines = [*(each.name for each in carried), options_text(kit.with_more(carried, groups).tied(groups))]
            return "\n".join(filter(None, (*lines, *(f"Note: {note}" for note in notes))))

        def doubt(source: _Source, ways: Callable[..., Iterable[str]]) -> Doubt:
            if source.line != unit.line and not lone_text(
                self._layout.row_at(source.line)
            ):  # no one cell of an option's row could hold a reading
                return Doubt(source.columns, may_be_a_note=True)
            meant = partial(meaning, source)
            return Doubt(source.columns, True, lambda: readings_among(ways(source.text, meant), meant))

        for source in sources:
            subject = f"{source.heading} of {unit.name}"
            with self._findings.reading(source.line, subject, source.text, doubt(source, rewritten_options)):
                carried, groups = self._read_gear(source.text, source.heading, source.is_of_weapons)
                _refuse_more_models(groups, unit)
                if sum(weapon.number for weapon in (*kit.weapons, *carried)) > MOST_LISTED:
                    raise SortieError(f"A model carries at most {MOST_LISTED} weapons.")
                kit, by_source[source] = kit.with_more(carried, groups), groups
        groups = []
        for source, some in by_source.items():
            if stranger := kit.stranger_in(some):
                ways = partial(kit.rewritten, stranger)
                self._findings.fault(source.line, kit.fault_of(stranger), doubt(source, ways))
            else:
                groups += kit.tied(some)
        if len(groups) > MOST_LISTED:
            self._findings.fault(unit.line, f"this unit has more than the limit of {MOST_LISTED} choices")
        self._note_gaps(unit, kit.weapons, groups)
        return replace(unit, weapons=kit.weapons, choices=_named_apart(merged(groups)))

    def _note_gaps(self, unit: UnitRow, weapons: Iterable[Carried], groups: list[OptionGroup]) -> None:
        for option in (option for group in groups for option in group.options):
            described = self._descriptions.find(option.name, unit.faction)
            if option.price is None and not option.default and (described is None or described.cost is None):
                taken_as = "an army that takes it is unconfirmed" if option.price_unknown else "it is free"
                remark = f"'{option.name}' has no price, so {taken_as}; write {option.name} (+5) to give one"
                self._findings.note(unit.line, remark)
        is_by_the_model = self._layout.columns("cost-per-model") and (unit.max_size or unit.size) > 1
        flat = (each for group in groups if not group.repeatable for each in group.options if not each.per_model)
        if is_by_the_model and any(option.price and not option.leader for option in flat):
            self._findings.note(unit.line, "an option is paid for once by the unit, unless it says each or per model")
        for weapon in weapons:
            if self._has_profiles and not weapon.text and not self._descriptions.find(weapon.name, unit.faction):
                self._findings.note(unit.line, f"no sheet has a profile for '{weapon.name}'")


def _limit_in_words(text: str) -> str:
    limit, notes = without_notes(text)
    return "\n".join((limit_of([limit]), *(f"Note: {note}" for note in notes)))


def _refuse_more_models(groups: list[OptionGroup], unit: UnitRow) -> None:
    for option in (option for group in groups for option in group.options):
        more = re.fullmatch(rf"(?i){EXTRA} (.+)", option.name)
        if more and name_key(unit.name).endswith(name_key(more[1])):
            raise SortieError("More models are no option. Give the unit a size such as 5-10.")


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
