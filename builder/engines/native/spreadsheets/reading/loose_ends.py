"""What the sheets of weapons and abilities say beyond describing the things that units have."""

from collections.abc import Iterator, Sequence

from builder.engines.native.spreadsheets.cells import signs
from builder.engines.native.spreadsheets.cells.sentences import army_sizes
from builder.engines.native.spreadsheets.cells.values import clean
from builder.engines.native.spreadsheets.findings import Findings, shortened
from builder.engines.native.spreadsheets.layout.layouts import Layout
from builder.engines.native.spreadsheets.reading.army_rules import Remark
from builder.engines.native.spreadsheets.reading.asides import limit_among
from builder.engines.native.spreadsheets.reading.hints import hint
from builder.engines.native.spreadsheets.units import Descriptions, UnitRow, options_in
from builder.model.card import Rule
from builder.model.values import match_key
from builder.model.wording import first_few
from builder.storage.spreadsheets.rows import Row


class LooseEnds:
    def __init__(self, units: Sequence[UnitRow], descriptions: Descriptions, first: Layout) -> None:
        self.units, self._descriptions, self._first = list(units), descriptions, first
        self._holders: dict[str, list[int]] = {}
        """By the key of each description, the places of the units that have or may take it."""
        for place, unit in enumerate(units if descriptions else ()):
            for name in {
                each.name for some in (unit.abilities, unit.weapons, options_in(unit.choices)) for each in some
            }:
                if described := descriptions.with_value(name, unit.faction)[0]:
                    self._holders.setdefault(match_key(described.name), []).append(place)

    def notices(self) -> Iterator[str]:
        described = self._descriptions
        if any(each.weapon for each in described.values()):
            carried = ((each.name, unit.faction) for unit in self.units for each in unit.weapons if not each.text)
            if bare := list(dict.fromkeys(name for name, faction in carried if not described.find(name, faction))):
                yield f"No sheet has a profile for {first_few(bare, 12)}."
        if idle := [each.name for (_, key), each in described.items() if each.cost and key not in self._holders]:
            yield f"No unit can take {first_few(idle, 12)}, since none has it among its options."

    def read(self, layout: Layout, rows: Sequence[Row], findings: Findings) -> Iterator[Remark]:
        """A possible rule in the text of something is a note for the units with it. Any other may be an army rule."""
        factions = tuple(dict.fromkeys(unit.faction for unit in self.units))
        for row in rows:
            texts = {column: clean(cell) for column, cell in enumerate(row.cells) if cell}
            names = [text.partition(": ")[0] for text in texts.values()]
            if limit_among([Rule(name) for name in names[:1]]):
                continue  # a rule such as Unique is read by its name, and its text only explains that
            held = next((name for name in names if match_key(name) in self._holders), "")
            for column, text in texts.items():
                if held and (part := signs.part_on_the_list(text)):
                    cause, note = f"'{shortened(part)}' of {held} may be a rule for building an army", f"{held}: {part}"
                    for place in self._holders[match_key(held)] * hint(layout, row, column, cause, note, findings):
                        self.units[place] = self.units[place].with_notes(note)
                elif not held and self._may_be_an_army_rule(text):
                    alone = Row(row.line, ()).with_cell(column, text)
                    yield Remark(layout, alone, factions, f"'{shortened(text)}' is left out")

    def _may_be_an_army_rule(self, text: str) -> bool:
        text = self._first.in_points(text)
        is_a_rule = signs.may_be_about_building(text) and signs.speaks_of_armies(text)
        return text.count(" ") > 2 and (is_a_rule or bool(army_sizes(text.partition(". ")[0])))
