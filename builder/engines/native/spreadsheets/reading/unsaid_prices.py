"""Asks, once for a column, whether its prices are for each model, where nothing says so and either is likely."""

from collections.abc import Collection, Mapping

from builder.engines.native.spreadsheets.cells.price_basis import Basis
from builder.engines.native.spreadsheets.findings import Doubt, Findings, Reading
from builder.engines.native.spreadsheets.layout.layouts import Layout
from builder.engines.native.spreadsheets.units import UnitRow, options_in


def with_unsaid_costs_noted(units: list[UnitRow], layout: Layout, basis: Basis, findings: Findings) -> list[UnitRow]:
    """A cost is plainly for the smallest size if the sheet prices further models, or every cost divides by it."""
    squads = [unit for unit in units if unit.size > 1 and unit.cost]
    is_plain = any(unit.extra_model_cost is not None for unit in units) or not any(
        unit.max_size and unit.cost and unit.cost % unit.size for unit in squads
    )
    for column in () if is_plain or "units" in basis else layout.columns("cost"):
        meanings = "Each is the price of one model", "Each is the price of the unit at its smallest"
        units = _asked(units, {unit.line for unit in squads}, column, meanings, layout, findings)
    return units


def with_unsaid_prices_noted(
    units: list[UnitRow], unsaid: Mapping[int, Collection[int]], layout: Layout, findings: Findings
) -> list[UnitRow]:
    """Where units are priced by the model, so may their options be, unless some are marked as such.

    `unsaid` has, by column, the lines on which that makes a difference.
    """
    is_marked = unsaid and any(option.per_model for unit in units for option in options_in(unit.choices))
    for column in () if is_marked else unsaid:
        meanings = "Each model pays, unless a price says per unit", "The unit pays once, unless a price says each"
        units = _asked(units, set(unsaid[column]), column, meanings, layout, findings)
    return units


def _asked(
    units: list[UnitRow], lines: set[int], column: int, meanings: tuple[str, str], layout: Layout, findings: Findings
) -> list[UnitRow]:
    heading = layout.headings[column]
    readings = [Reading(f"{heading} (per model)", meanings[0]), Reading(f"{heading} (per unit)", meanings[1])]
    note = f"{heading}: whether each model pays"
    cause = f"the prices under '{heading}' are paid once by a unit, but may be meant for each model"
    findings.hint(layout.header.line, cause, Doubt((column,), readings=readings.copy), note)
    return [unit.with_notes(note) if unit.line in lines else unit for unit in units]
