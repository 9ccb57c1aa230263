"""Columns that keep their places in all the tables of an army."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from builder.model.card import Card, Profile
from builder.printing.layout.flow import SMALLEST_BODY
from builder.printing.layout.style import Style
from builder.printing.typefaces.fonts import width

PADDING = 3.2
_SIZES = (9.0, 8.0, SMALLEST_BODY)
_LONGEST_FIGURE = 10
_NAME_SHARE, _WORDS_SHARE = 0.3, 0.16
_AIR = 9.0
"""The most that is added to a column of figures, where there is room to spare."""


class Columns(NamedTuple):
    labels: list[str]
    """An empty one keeps the place of a column that this table lacks."""
    widths: list[float]
    name_room: float
    """Zero where each name stands above its cells."""


class _Grid(NamedTuple):
    size: float
    places: list[set[str]]
    widths: list[float]


@dataclass
class _Family:
    """Tables with mostly the same columns, such as those of ranged and of melee weapons."""

    places: list[set[str]] = field(default_factory=list)
    """The labels that may stand in each column."""
    rows: list[Profile] = field(default_factory=list)
    measured: dict[object, _Grid | None] = field(default_factory=dict)

    def suits(self, labels: Sequence[str]) -> bool:
        found = [place for label in labels for place, known in enumerate(self.places) if label in known]
        return 2 * len(found) > len(labels) and found == sorted(set(found))

    def take(self, labels: Sequence[str]) -> None:
        """A new label shares the place of one that its table lacks, or else gets its own."""
        place = 0
        for label in labels:
            if known := [number for number, each in enumerate(self.places) if label in each]:
                place = known[0]
            elif place < len(self.places) and self.places[place].isdisjoint(labels):
                self.places[place].add(label)
            else:
                self.places.insert(place, {label})
            place += 1

    def cells(self, place: set[str]) -> list[str]:
        return [row.stats[label] for row in self.rows for label in place & row.stats.keys()]

    def grids(self, style: Style) -> Iterator[_Grid]:
        """Those that fit, the best first. Words follow their row if they are rare, or if last and short of room."""
        wordy = [place for place in self.places if max(map(len, self.cells(place))) > _LONGEST_FIGURE]
        rare = [place for place in wordy if 6 * sum(map(bool, self.cells(place))) < len(self.rows)]
        usual = [place for place in self.places if place not in rare]
        for places in (usual, usual[:-1]) if usual and usual[-1] in wordy else (usual,):
            for size in _SIZES:
                if widths := _widths(self, places, style._replace(size=size)):
                    yield _Grid(size, places, widths)


class SharedColumns:
    def __init__(self, cards: Iterable[Card]) -> None:
        tables: dict[tuple[str, ...], dict[object, Profile]] = {}
        for row in (row for card in cards if card.on_the_table for row in card.profiles):
            tables.setdefault(tuple(row.stats), {})[row.name, row.count, *row.stats.values()] = row
        self._families: dict[tuple[str, ...], _Family] = {}
        families: list[_Family] = []
        for labels in sorted(filter(None, tables), key=len, reverse=True):
            if (family := next((each for each in families if each.suits(labels)), None)) is None:
                families.append(family := _Family())
            family.take(labels)
            family.rows += tables[labels].values()
            self._families[labels] = family

    def of(self, rows: Sequence[Profile], style: Style) -> tuple[Columns, Style] | None:
        """A table's columns, and the style that fits them. None where the army's tables cannot share any this wide."""
        if (family := self._families.get(tuple(rows[0].stats))) is None:
            return None
        if (key := (style.room, style.typeface)) not in family.measured:
            family.measured[key] = next(family.grids(style), None)
        if (grid := family.measured[key]) is None:
            return None
        size, places, widths = grid
        labels = [next(iter(place & rows[0].stats.keys()), "") for place in places]
        if not any(labels):
            return None
        first = labels.index(next(filter(None, labels)))  # the names take the room of any that are missing before it
        columns = Columns(labels[first:], widths[first:], style.room - sum(widths[first:]))
        style = style._replace(size=min(size, style.size))
        return (columns, style) if _holds(columns, rows, style) else None


def word_width(texts: Iterable[str], size: float, bold: bool = False) -> float:
    """The width of the widest word."""
    return max((width(word, size, bold) for text in texts for word in text.split()), default=0)


def _holds(columns: Columns, rows: Sequence[Profile], style: Style) -> bool:
    """Whether no word would be broken, and no figure wrapped."""
    return word_width((row.name for row in rows), style.size, True) + PADDING <= columns.name_room + 0.01 and all(
        _least([label], [row.stats[label] for row in rows], style) <= span + 0.01
        for label, span in zip(columns.labels, columns.widths, strict=True)
        if label
    )


def _least(labels: Iterable[str], cells: Sequence[str], style: Style) -> float:
    size = style.size
    spans = (width(text, size) if len(text) <= _LONGEST_FIGURE else word_width([text], size) for text in cells)
    return max(word_width(labels, style.label_size, True), *spans) + PADDING


def _usual(spans: Iterable[float]) -> float:
    """A width that all but the rare widest fit."""
    ordered = sorted(spans)
    return ordered[len(ordered) * 9 // 10] + PADDING


def _widths(family: _Family, places: list[set[str]], style: Style) -> list[float]:
    """Each column gets what it must have. The names and the wordy columns share the rest, and wrap if that is short."""
    names = {row.label for row in family.rows}
    wishes = [_usual(width(name, style.size, True) for name in names) + 1]
    needs = [max(word_width(names, style.size, True) + PADDING, min(wishes[0], style.room * _NAME_SHARE))]
    for place in places:
        cells = list(set(family.cells(place)))
        heads = (width(label, style.label_size, True) + PADDING for label in place)
        wishes.append(max(_usual(width(text, style.size) for text in cells), *heads))
        needs.append(max(_least(place, cells, style), min(wishes[-1], style.room * _WORDS_SHARE)) + 2)
    if (spare := style.room - sum(needs)) < 0:
        return []
    wanted = [max(wish - need, 0) for wish, need in zip(wishes, needs, strict=True)]
    share = min(spare / (sum(wanted) or 1), 1)
    air = min(max(spare - sum(wanted), 0) / len(needs), _AIR)
    return [need + more * share + air for need, more in zip(needs[1:], wanted[1:], strict=True)]
