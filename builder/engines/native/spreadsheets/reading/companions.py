"""Settles the names in limits such as `only with the Doctor`, once every unit is known."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from builder.engines.native.spreadsheets.cells.sentences import Names
from builder.engines.native.spreadsheets.findings import Doubt, Findings
from builder.engines.native.spreadsheets.units import UnitRow


def with_companions(units: Sequence[UnitRow], findings: Findings) -> list[UnitRow]:
    """A category stands for all of its units."""

    @cache
    def members(faction: str) -> tuple[Names, dict[str, list[str]]]:
        by_name: dict[str, list[str]] = {}
        for unit in (unit for unit in units if unit.faction == faction):
            for name in filter(None, {unit.name, unit.category}):
                by_name.setdefault(name, []).append(unit.name)
        return Names(list(by_name)), by_name

    def settled(unit: UnitRow) -> UnitRow:
        [(column, written), *others], (names, by_name) = unit.companions, members(unit.faction)
        meant = list(map(names.meant_by, [written] if names.exactly(written) else written.split(" or ")))
        found = tuple(dict.fromkeys(each for name in meant for each in by_name.get(name, ())))
        if all(meant) and not others and unit.name not in found:
            return replace(unit, requires=found)
        cause = f"{unit.name} needs '{written[:60]}', which is no one other unit or category of its faction"
        findings.of_sheet(unit.sheet).fault(unit.line, cause, Doubt((column,), may_be_a_note=True))
        return unit

    return [settled(unit) if unit.companions else unit for unit in units]
