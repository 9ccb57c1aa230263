"""The form for one unit, piece of gear, slot, category or faction."""

from collections.abc import Iterable, Sequence
from itertools import count

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QGridLayout, QWidget

from builder.engines.native.game import Game
from builder.engines.native.house_rules import descriptions
from builder.engines.native.house_rules.amendments import YES, Place
from builder.engines.native.house_rules.links import links_of
from builder.engines.native.house_rules.marks import label_showing
from builder.engines.native.house_rules.questions import Question, member_questions, questions
from builder.engines.native.items import Category, Gear, Slot, Unit
from builder.gui.house_rules.fields import ArtField, ChoiceField, ColourField, Field, LineField, TextField, field_for
from builder.gui.house_rules.links import Links
from builder.gui.house_rules.pending import PendingRules
from builder.gui.kit import widgets
from builder.gui.kit.widgets import captioned
from builder.model.values import cost_text
from builder.model.wording import plural

_ACROSS = 4
_SHORT_STAT = 12
_SLOT_KINDS = {"one": "One option", "many": "Any number of options"}


class ItemForm(QWidget):
    move_asked = Signal(str)
    """With the faction that an added unit should join."""

    def __init__(self, pending: PendingRules, item: Place) -> None:
        super().__init__()
        self.pending, self.item = pending, item
        self.fields: list[Field] = []
        self.faction: QComboBox | None = None
        self._links: list[Links] = []
        self._layout = widgets.column(spacing=10, margin=14)
        self.setLayout(self._layout)
        subject = pending.house.item(item)
        if isinstance(subject, Unit):
            self._unit(subject)
        elif isinstance(subject, Gear):
            self._gear(subject)
        elif isinstance(subject, Slot):
            self._slot(subject)
        elif isinstance(subject, Category):
            self._category()
        elif isinstance(subject, Game):
            self._ask(questions(item))
        else:
            self._faction()
        self._layout.addStretch(1)
        self._made_for = self._varying_fields()
        self.refresh()

    @property
    def outdated(self) -> bool:
        """Whether the item now needs other fields than this form has."""
        return self._made_for != self._varying_fields()

    def refresh(self) -> None:
        for field in self.fields:
            field.refresh()
        for links in self._links:
            links.refresh()

    def faulty_field(self) -> Field | None:
        return next((field for field in self.fields if field.error.text()), None)

    def _varying_fields(self) -> list[object]:
        house, subject = self.pending.house, self.pending.house.item(self.item)
        if isinstance(subject, Unit):
            return [
                *member_questions(house, self.item),
                *(gear.id for gear in descriptions.priced_options(house, subject)),
            ]
        return [subject.leader] if isinstance(subject, Gear) else []

    def _unit(self, unit: Unit) -> None:
        house, book = self.pending.house, self.pending.house.book
        cost = self._line("cost", f"Cost per {book.model_noun}" if book.cost_per_model else "Cost")
        size = self._line("size", label_showing(book, "size"))
        self._grid([(self._line("name", "Name"), 2), (cost, 1), (size, 1)])
        if house.is_added(self.item) and not unit.write_in:
            self._faction_choice(unit)
        specs = [spec for spec in book.stats if not spec.shows]
        self._stats("Stats", "stats", {spec.label: unit.stats.get(spec.label, "") for spec in specs})
        for gear in (house.item(house.gear_place(key)) for key in (*unit.weapons, *unit.abilities)):
            if isinstance(gear, Gear) and gear.sets:
                self._note(f"{gear.name} sets {', '.join(gear.sets)}, whatever is typed here.")
        self._rulings()
        self._army_rules()
        self._add_links()
        symbol = ArtField(self.pending, self.item.at("symbol"), "Symbol", "symbols")
        self._grid([(symbol, 2), (self._line("section", "Section"), 1), (self._line("tag", "Tag letters"), 1)], "Looks")
        self._ask(member_questions(house, self.item), "Counts, values and defaults")
        prices = [
            (LineField(self.pending, self.item.at("prices", gear.id), gear.name, cost_text(gear.cost)), 1)
            for gear in descriptions.priced_options(house, unit)
        ]
        self._grid(prices, "Its own prices for options")

    def _army_rules(self) -> None:
        limit = self._limit(self.item.at("limit"), "Limit in an army", "None; or 0-1, 1+, unique")
        fields: list[tuple[Field, int]] = [(limit, 2)]
        if categories := {key: each.name for key, each in self.pending.house.items["categories"].items()}:
            fields.append(
                (ChoiceField(self.pending, self.item.at("category"), "Category", {"": "None"} | categories), 2)
            )
        self._ask(questions(self.item), "Army rules", fields)

    def _category(self) -> None:
        limit = self._limit(self.item.at("limit"), "Limit in an army", "None; or at most 25%, 1-3")
        self._grid([(self._line("name", "Name"), 2), (limit, 2)])
        self._ask(questions(self.item))
        self._note("A unit joins a category under its Army rules. The roster shows each category with its subtotal.")

    def _ask(self, asked: Iterable[Question], title: str = "", first: Sequence[tuple[Field, int]] = ()) -> None:
        fields = ((field_for(self.pending, each), _ACROSS if each.lines else 2) for each in asked)
        self._grid([*first, *fields], title)

    def _gear(self, gear: Gear) -> None:
        name, cost = self._line("name", "Name"), self._line("cost", "Cost as an option")
        paid = ChoiceField(self.pending, self.item.at("per_model"), "Paid", {"": "Once", YES: "Per model"})
        self._grid([(name, 2), (cost, 1), (paid, 1)])
        if own_prices := descriptions.units_with_own_price(self.pending.house, gear):
            self._note(
                plural(
                    own_prices,
                    "This cost is overridden by {n} unit; change the price on each unit.",
                    "This cost is overridden by {n} units; change the price on each unit.",
                )
            )
        self._rulings()
        self._grid([(TextField(self.pending, self.item.at("text"), "Text"), _ACROSS)])
        if gear.effects:
            self._note("The odds keep to the book's rule, however it is worded here.")
        if self.item.kind == "weapons":
            self._layout.addWidget(widgets.label("Stats", "heading"))
            self._weapon_stats = self._stats("", "stats", descriptions.weapon_stats(self.pending.house, gear))
            self._new_stat = widgets.line_edit("New stat", "A new stat's label, such as Range")
            self._new_stat.returnPressed.connect(self._add_stat)
            self._layout.addLayout(widgets.row(self._new_stat, widgets.button("Add stat", self._add_stat, "add")))
        self._ask(questions(self.item))
        self._stats(
            "The leader's own stats" if gear.leader else "Stats that it gives its unit",
            "sets",
            descriptions.stats_set(self.pending.house, gear),
        )
        self._add_links()

    def _slot(self, slot: Slot) -> None:
        fields: list[tuple[Field, int]] = [(self._line("name", "Name"), 2)]
        if slot.kind in _SLOT_KINDS:
            fields.append((ChoiceField(self.pending, self.item.at("kind"), "The player picks", _SLOT_KINDS), 2))
        self._grid(fields)
        if slot.kind in _SLOT_KINDS:
            self._ask(questions(self.item))
            self._note("An option that may repeat is taken by one model each time, in place of what it replaces.")
        if slot.kind == "typed":
            self._note("The player can type anything here. Options are offered as ready-made choices.")
        self._rulings()
        self._add_links()

    def _faction(self) -> None:
        self._grid([(self._line("name", "Name"), _ACROSS)])
        self._rulings()
        colour = ColourField(self.pending, self.item.at("colour"), "Colour")
        self._grid([(colour, 2), (ArtField(self.pending, self.item.at("emblem"), "Emblem", "emblems"), 2)], "Looks")
        limits = [
            (self._limit(self.item.at("limits", key), category.name, "As for every faction"), 2)
            for key, category in self.pending.house.items["categories"].items()
        ]
        self._grid(limits, "Its own limits on categories")
        self._ask(questions(self.item))

    def _faction_choice(self, unit: Unit) -> None:
        factions = {key: each.name for key, each in self.pending.house.items["factions"].items()}
        box = self.faction = widgets.combo("Faction", factions)
        widgets.select(box, unit.faction_id)
        box.activated.connect(lambda: self.move_asked.emit(box.currentData()))
        self._layout.addWidget(captioned(widgets.in_document(box)))

    def _line(self, field: str, title: str) -> LineField:
        return LineField(self.pending, self.item.at(field), title)

    def _limit(self, place: Place, title: str, placeholder: str) -> LineField:
        field = LineField(self.pending, place, title, placeholder)
        field.line.setToolTip("Such as 0-1, 1+, unique or 0-1 per 1000 points; for a category also at most 25%")
        return field

    def _stats(self, title: str, field: str, stats: dict[str, str]) -> QGridLayout:
        fields = [
            (LineField(self.pending, self.item.at(field, label), label), 1 if len(text) <= _SHORT_STAT else 2)
            for label, text in stats.items()
        ]
        return self._grid(fields, title)

    def _add_stat(self) -> None:
        if not (label := " ".join(self._new_stat.text().split())):
            return
        place = self.item.at("stats", label)
        field = next((field for field in self.fields if field.place == place), None)
        if field is None:
            field, grid = LineField(self.pending, place, label), self._weapon_stats
            cells = (divmod(number, _ACROSS) for number in count())
            grid.addWidget(field, *next(cell for cell in cells if grid.itemAtPosition(*cell) is None))
            QWidget.setTabOrder(self._new_stat.previousInFocusChain() or self, field.control)
            self.fields.append(field)
            field.refresh()
        self._new_stat.clear()
        field.control.setFocus()

    def _grid(self, fields: Sequence[tuple[Field, int]], title: str = "") -> QGridLayout:
        """Sets fields in a grid. Each field comes with the number of columns that it spans."""
        if title and fields:
            self._layout.addWidget(widgets.label(title, "heading"))
        grid = QGridLayout()
        grid.setSpacing(8)
        self._layout.addLayout(grid)
        for column in range(_ACROSS):
            grid.setColumnStretch(column, 1)
        row = column = 0
        for field, span in fields:
            if column + span > _ACROSS:
                row, column = row + 1, 0
            grid.addWidget(field, row, column, 1, span)
            column += span
            self.fields.append(field)
        return grid

    def _add_links(self) -> None:
        for link in links_of(self.pending.house, self.item):
            self._links.append(Links(self.pending, self.item, link))
            self._layout.addWidget(self._links[-1])

    def _rulings(self) -> None:
        if rulings := descriptions.rulings_on(self.pending.house, self.item):
            lines = [widgets.label(ruling, wrap=True) for ruling in rulings]
            layout = widgets.column(widgets.label("Our reading of the book", "caption"), *lines, spacing=6, margin=8)
            self._layout.addWidget(widgets.holding(layout, "notice"))

    def _note(self, text: str) -> None:
        self._layout.addWidget(widgets.label(text, "muted", wrap=True))
