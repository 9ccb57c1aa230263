"""Reads what a unit costs at each of its sizes, which several of its cells may have a say in."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from decimal import Decimal

from builder.engines.native.spreadsheets.cells.limits import Size
from builder.engines.native.spreadsheets.cells.readings import figures_in, readings_among
from builder.engines.native.spreadsheets.cells.values import (
    Cost,
    clean,
    extra_models,
    read_cost,
    size_and_extras,
    split_cost,
    spoilt,
)
from builder.engines.native.spreadsheets.findings import Doubt, Findings
from builder.engines.native.spreadsheets.layout.layouts import COSTS, NAMES, Layout
from builder.engines.native.spreadsheets.reading.asides import in_models, options_and_extras
from builder.engines.native.spreadsheets.reading.unit_rules import RuleReader
from builder.engines.native.spreadsheets.units import UnitRow
from builder.model.errors import SortieError
from builder.model.values import LARGEST_SIZE, ZERO, cost_text
from builder.storage.spreadsheets.rows import Row


class CostReader:
    def __init__(self, layout: Layout, rules: RuleReader, remarks: Sequence[int], findings: Findings) -> None:
        """`remarks` are the columns of remarks."""
        self.layout, self.headings = layout, layout.headings
        self.rules, self.findings = rules, findings
        self._may_price_models = (*layout.columns("size", "extra-model", "options"), *remarks)

    def cost(self, row: Row, mark: str) -> Decimal | None:
        """The first figure of its cost. `mark` is the sheet's decimal mark."""
        [column] = self.layout.columns(*COSTS)
        cost = self._cost(row, column, self._parts(row).figure, mark)
        if cost is None:
            self.findings.note(row.line, "no cost, so the price is unknown")
        return cost

    def with_size(self, unit: UnitRow, row: Row, mark: str) -> UnitRow:
        """The size and the price of an extra model may come from the cost, their own columns, an option or a remark."""
        layout, [cost_column] = self.layout, self.layout.columns(*COSTS)
        cost = self._parts(row)
        size = self._size(unit, row, cost)
        extra = self._cost(row, cost_column, cost.extra, mark) if cost.extra else None
        extra = self._step(row, cost, size) if cost.larger else extra
        for column, text in self._about_extra_models(unit, row):
            more = extra_models(text)
            largest = min(more.largest(size.smallest), LARGEST_SIZE)
            if 0 < largest <= size.smallest:
                self.refuse_cell(row, column, f"adds no model to the smallest size, which is {size.smallest}")
            elif largest and size.largest not in (None, largest, LARGEST_SIZE):
                self.refuse_cell(row, column, f"does not fit the largest size, which is {size.largest}")
            elif more.figure:
                price = self._cost(row, column, more.figure, mark)
                if None not in (extra, price) and extra != price:
                    self.refuse_cell(row, column, "is a second price for an extra model")
                is_open = layout.roles[column] != "extra-model" and not (largest or size.largest)
                extra, size = price, size._replace(largest=LARGEST_SIZE if is_open else largest or size.largest)
        if cost.extra and size == Size(1):
            self.findings.note(row.line, "no column gives a size, so the cost of an extra model is not used")
        per_model = cost.per_model or (layout.roles[cost_column] == "cost-per-model" and not cost.models)
        return self._priced(unit, row, size, extra, per_model)

    def _parts(self, row: Row) -> Cost:
        return split_cost(in_models(self.layout.text(row, *COSTS), self.layout.name_of(row)))

    def _priced(self, unit: UnitRow, row: Row, size: Size, extra: Decimal | None, per_model: bool) -> UnitRow:
        """`extra` is the price of an extra model. With `per_model`, the unit's cost is that of one model."""
        if size == Size(1):
            return unit
        if per_model and unit.cost is not None:
            extra = unit.cost if extra is None else extra
            unit = replace(unit, cost=unit.cost * size.smallest)
        elif size.largest and extra is None:
            self.findings.note(row.line, "no cost is given for an extra model, so the price follows the size")
        elif extra and not size.largest and size.smallest > 1:
            remark = "the size is fixed, so the cost of an extra model is not used; for a range write 10-20"
            self.findings.note(row.line, remark)
        extra = extra if size.largest else None
        return replace(unit, size=size.smallest, max_size=size.largest, sizes=size.only, extra_model_cost=extra)

    def _about_extra_models(self, unit: UnitRow, row: Row) -> Iterator[tuple[int, str]]:
        """Each text that prices further models, after its column."""
        for column in self._may_price_models:
            if not row.cells[column] or (row.line, column) in self.layout.only_words:
                continue
            role, text = self.layout.roles[column], self.layout.in_points(row.cells[column])
            if role == "extra-model":
                yield column, clean(text)
            elif role == "size":
                yield from ((column, each) for each in size_and_extras(clean(text))[1:] if each)
            elif role == "options":
                yield from ((column, each) for each in options_and_extras(text, unit.name)[1])
            elif options_and_extras(text, unit.name)[1] == [clean(text).rstrip(".")]:
                self.rules.remarks_read.add((row.line, column))
                yield column, clean(text)

    def _step(self, row: Row, cost: Cost, size: Size) -> Decimal | None:
        """The price of an extra model, if one figure gives the price of every size."""
        larger = size.only[1:] or (size.largest or 0,)
        if size.largest and len(larger) == len(cost.larger):
            rises = (Decimal(price) - Decimal(cost.figure) for price in cost.larger)
            steps = {rise / (models - size.smallest) for rise, models in zip(rises, larger, strict=True)}
            if len(steps) == 1 and (step := steps.pop()) >= 0 and (size.only or step == round(step, 4)):
                return step if step == round(step, 4) else round(step, 4)
        cause = "does not fit the sizes; write a price such as 60 for 5, +10 per extra"
        self.refuse_cell(row, self.layout.columns(*COSTS)[0], cause)
        return None

    def _size(self, unit: UnitRow, row: Row, cost: Cost) -> Size:
        """A cost such as `45 for 3` gives the size where nothing else does, and has to agree with it otherwise."""
        size = self.rules.size(unit, row) or Size(
            cost.models or 1, LARGEST_SIZE if cost.models and cost.extra else None
        )
        if cost.models > LARGEST_SIZE:
            self.refuse_cell(row, self.layout.columns(*COSTS)[0], f"is for more than {LARGEST_SIZE} models")
        elif cost.models not in (0, size.smallest):
            cause = f"is for {cost.models}, but the smallest size is {size.smallest}; give the price of that"
            self.refuse_cell(row, self.layout.columns(*COSTS)[0], cause)
        return size

    def _cost(self, row: Row, column: int, text: str, mark: str) -> Decimal | None:
        try:
            return ZERO if column in row.zeros else read_cost(text, mark)
        except SortieError as error:
            self.refuse_cell(row, column, error.cause)
            return None

    def refuse_cell(self, row: Row, column: int, fault: str) -> None:
        text, role = row.cells[column], self.layout.roles[column]
        prices = [*figures_in(text), re.sub("[.,]", "", text)] if role in COSTS and not spoilt(text) else []
        prices += [f"{each} per model" for each in prices[:1] if " per " in text]
        doubt = Doubt((column,), role not in NAMES, lambda: readings_among(prices, _price_in_words))
        self.findings.fault(
            row.line, f"{self.headings[column]} of {self.layout.name_of(row)}: '{text[:40]}' {fault}", doubt
        )


def _price_in_words(text: str) -> str:
    cost = split_cost(text)
    return f"{'Each model' if cost.per_model else 'It'} costs {cost_text(read_cost(cost.figure, '.'))}"
