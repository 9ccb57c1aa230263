"""Reads the army rules in a unit's row: its limit, its size, its weapons and its options."""

from collections import Counter
from dataclasses import replace
from decimal import Decimal
from functools import cache, partial

from builder.engines.native.army_rules.bounds import limit_text, read_unit_limit
from builder.engines.native.game_checks import MOST_LISTED
from builder.engines.native.spreadsheets.cells.limits import Size, read_size, stated, under_heading
from builder.engines.native.spreadsheets.cells.options import read_options, read_weapons
from builder.engines.native.spreadsheets.cells.values import clean
from builder.engines.native.spreadsheets.findings import Findings
from builder.engines.native.spreadsheets.layouts import Layout
from builder.engines.native.spreadsheets.units import OptionGroup, Role, UnitRow, UnitSheet, Vocabulary
from builder.model.card import Rule
from builder.model.errors import near_matches
from builder.model.values import match_key, singular_key
from builder.storage.spreadsheets.rows import Row


class RuleReader:
    def __init__(self, layout: Layout, words: Vocabulary, findings: Findings) -> None:
        self._layout, self._findings = layout, findings
        # Thousands of rows repeat a few cells.
        self._read_options, self._read_weapons = cache(read_options), cache(read_weapons)
        self._under_heading = cache(partial(under_heading, words=words))

    def with_rules(self, unit: UnitRow, row: Row, extra: Decimal | None, per_model: bool) -> UnitRow:
        """`extra` is the price of an extra model. With `per_model`, the unit's cost is that of one model."""
        size, largest, sizes = self._size(unit, row)
        if per_model and unit.cost is not None:
            extra = unit.cost if extra is None else extra
            unit = replace(unit, cost=unit.cost * size)
        elif largest and extra is None:
            self._findings.note(row.line, "no cost is given for an extra model, so the price follows the size")
        elif extra and not largest and size > 1:
            remark = "the size is fixed, so the cost of an extra model is not used; for a range write 10-20"
            self._findings.note(row.line, remark)
        weapons, choices = self._gear(unit, row)
        return replace(
            unit,
            limit=self._limit(unit, row),
            size=size,
            max_size=largest,
            sizes=sizes,
            extra_model_cost=extra if largest else None,
            weapons=weapons,
            choices=choices,
        )

    def _cells(self, row: Row, role: Role) -> list[tuple[str, str]]:
        return [(self._layout.headings[column], row.cells[column]) for column in self._layout.columns(role)]

    def _limits_in(self, row: Row, role: Role) -> list[str]:
        return [self._under_heading(clean(cell), heading) for heading, cell in self._cells(row, role)]

    def _subject(self, unit: UnitRow, row: Row, role: Role) -> str:
        return f"{' and '.join(heading for heading, cell in self._cells(row, role) if cell)} of {unit.name}"

    def _size(self, unit: UnitRow, row: Row) -> Size:
        if text := self._layout.text(row, "size"):
            with self._findings.reading(row.line, self._subject(unit, row, "size"), text):
                return read_size(self._limits_in(row, "size"))
        return Size(1)

    def _limit(self, unit: UnitRow, row: Row) -> str:
        if text := self._layout.text(row, "limit"):
            with self._findings.reading(row.line, self._subject(unit, row, "limit"), text):
                limits = self._limits_in(row, "limit")
                for number in filter(str.isdigit, limits):  # a spreadsheet takes `1+` for the number 1
                    remark = (
                        f"the limit '{number}' is read as at most {number}; if it was {number}+, write min {number}"
                    )
                    self._findings.note(row.line, remark)
                return limit_text(read_unit_limit(stated(limits)))
        return ""

    def _gear(self, unit: UnitRow, row: Row) -> tuple[tuple[Rule, ...], tuple[OptionGroup, ...]]:
        weapons: list[Rule] = []
        groups: list[OptionGroup] = []
        for heading, cell in self._cells(row, "weapons"):
            with self._findings.reading(row.line, f"{heading} of {unit.name}", cell):
                carried, choices = self._read_weapons(cell, heading or "Weapons")
                weapons, groups = weapons + carried, groups + choices
        for heading, cell in self._cells(row, "options"):
            with self._findings.reading(row.line, f"{heading} of {unit.name}", cell):
                groups += self._read_options(cell, heading or "Options")
        if max(len(weapons), len(groups)) > MOST_LISTED:
            self._findings.fault(row.line, f"this unit has more than the limit of {MOST_LISTED} weapons or choices")
        return tuple(weapons), _named_apart(groups)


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


def check_gear(units: UnitSheet, all_findings: Findings) -> None:
    """What an option names must be there. It comes last, as a further sheet may price and describe gear."""
    has_profiles = any(each.weapon for each in units.descriptions.values())
    for unit in (unit for unit in units.rows if unit.choices or unit.weapons):
        findings = all_findings.of_sheet(unit.sheet)
        options = [option for group in unit.choices for option in group.options]
        names = [*(each.name for each in options), *(each.name for each in (*unit.weapons, *unit.abilities))]
        keys = {singular_key(name) for name in names}
        for option in options:
            for other in (*option.requires, *option.excludes, *option.replaces):
                if singular_key(other) not in keys:
                    cause = f"{option.name} of {unit.name} names '{other}', which the unit cannot have"
                    near = near_matches(other, names, 1)
                    findings.fault(unit.line, f"{cause}; did you mean '{near[0]}'?" if near else cause)
            described = units.described(option.name, unit.faction)
            if option.price is None and not option.default and (described is None or described.cost is None):
                findings.note(
                    unit.line, f"'{option.name}' has no price, so it is free; write {option.name} (+5) to give one"
                )
        for weapon in unit.weapons:
            if has_profiles and not weapon.text and not _has_profile(weapon, unit, units):
                findings.note(unit.line, f"no sheet has a profile for '{weapon.name}'")


def _has_profile(weapon: Rule, unit: UnitRow, units: UnitSheet) -> bool:
    return all(units.described(name, unit.faction) for name in weapon_names(weapon.name, unit, units))


def weapon_names(text: str, unit: UnitRow, units: UnitSheet) -> list[str]:
    """`Sword and pistol` is two weapons if each has a profile, and the whole has none."""
    parts = text.replace(" & ", " and ").replace("/", " and ").split(" and ")
    separate = not units.described(text, unit.faction) and all(units.described(part, unit.faction) for part in parts)
    return [part.strip() for part in parts] if separate else [text]
