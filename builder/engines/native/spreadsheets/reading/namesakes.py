"""Tells apart the units of one faction that have the same name, by what differs between them."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from builder.engines.native.spreadsheets.findings import Findings
from builder.engines.native.spreadsheets.units import UnitRow
from builder.model.values import amount_text

_LONGEST_MARK = 30
_MOST_MARKS = 3
_MOST_TOLD = 5
"""Repeated names that get a notice of their own."""
_MOST_COMPARED = 50
"""More namesakes than this are simply numbered."""
_MORE_REPEATS = "more names are repeated, and are told apart in the same way"


def told_apart(units: Sequence[UnitRow], labels: Sequence[str], findings: Findings) -> list[UnitRow]:
    groups: dict[tuple[str, str], list[UnitRow]] = {}
    for unit in units:
        groups.setdefault((unit.faction.casefold(), unit.name.casefold()), []).append(unit)
    if len(groups) == len(units):
        return list(units)
    taken, kept, repeated = set(groups), [], 0
    for (faction, _), group in groups.items():
        distinct = _without_copies(group, findings)
        if len(distinct) == 1:
            kept += distinct
            continue
        names = [f"{unit.name} ({mark})" for unit, mark in zip(distinct, _marks(distinct, labels), strict=True)]
        for unit, name in zip(distinct, names, strict=True):
            name = f"{name} (line {unit.line})" if (faction, name.casefold()) in taken else name
            taken.add((faction, name.casefold()))
            kept.append(replace(unit, name=name))
        repeated += 1
        remark = _remark(group[0].name, names) if repeated <= _MOST_TOLD else _MORE_REPEATS
        for unit in distinct:
            findings.of_sheet(unit.sheet).note(unit.line, remark)
    order = {(unit.sheet, unit.line): place for place, unit in enumerate(units)}
    return sorted(kept, key=lambda unit: order[unit.sheet, unit.line])


def _remark(name: str, names: list[str]) -> str:
    listed = ", ".join(names if len(names) <= 4 else [*names[:3], "and so on"])
    return f"'{name}' is repeated, so these units are called {listed}"


def _without_copies(group: list[UnitRow], findings: Findings) -> list[UnitRow]:
    distinct: list[UnitRow] = []
    for unit in group:
        if unit in distinct[:_MOST_COMPARED]:
            findings.of_sheet(unit.sheet).note(unit.line, "left out, since an earlier row says just the same")
        else:
            distinct.append(unit)
    return distinct


def _marks(group: list[UnitRow], labels: Sequence[str]) -> list[str]:
    """What tells namesakes apart: the first column in which they all differ, or a few that differ together."""
    columns = [[_stat_mark(label, unit.stats.get(label, "")) for unit in group] for label in labels]
    others: list[Callable[[UnitRow], str]] = [
        lambda unit: unit.category,
        lambda unit: " and ".join(weapon.name for weapon in unit.weapons),
        lambda unit: f"size {unit.size}",
        lambda unit: "no cost" if unit.cost is None else f"cost {amount_text(unit.cost)}",
    ]
    columns += [list(map(mark_of, group)) for mark_of in others]
    usable = [marks for marks in columns if all(0 < len(mark) <= _LONGEST_MARK for mark in marks)]
    numbered = [f"no. {number}" for number in range(1, len(group) + 1)]
    if not usable or len(group) > _MOST_COMPARED:
        return numbered
    chosen: list[list[str]] = []
    for _ in range(_MOST_MARKS):
        chosen.append(max(usable, key=lambda marks: len(set(zip(*chosen, map(str.casefold, marks), strict=True)))))
        joined = [", ".join(marks) for marks in zip(*chosen, strict=True)]
        if len({mark.casefold() for mark in joined}) == len(group):
            return joined
    return numbered


def _stat_mark(label: str, text: str) -> str:
    if text.casefold() in ("true", "yes"):
        return label
    if text.casefold() in ("false", "no"):
        return f"not {label}"
    return f"{label} {text}" if text else f"no {label}"
