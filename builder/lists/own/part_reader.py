"""Makes the army of a list that Sortie wrote part by part. A name that today's data lacks is a doubt."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from decimal import Decimal
from string import ascii_lowercase
from typing import get_args

from builder.exports.lists import labels
from builder.exports.lists.escapes import unmask, value_of
from builder.exports.lists.lines import Line
from builder.lists.differences import difference, price_difference, total_difference
from builder.lists.doubts import Doubt, Queries, brief
from builder.lists.headers import read_kept
from builder.lists.own.part_lines import AMOUNT, PartLines, names_forces
from builder.lists.statements import Statement, as_line
from builder.lists.which_game import Games
from builder.model.army import Army
from builder.model.edits import free_tags, tag_prefix
from builder.model.engine import AnyEngine
from builder.model.errors import SortieError, near_matches
from builder.model.parts import Part, PartedArmy, Switches
from builder.model.values import LARGEST_SIZE, ZERO, match_key
from builder.model.wording import count_of

_FIGURE = re.compile(rf"(?:at least )?({AMOUNT})(?![\d.]|,\d) ?(.*)")
_SIZE = re.compile(r"([1-9]\d{0,2}) models?")


def engine_for_parts(statements: Sequence[Statement], games: Games) -> AnyEngine | None:
    """The engine of a list that is in this form and names its game. Any other list is read by its words."""
    lines = list(map(as_line, statements))
    name = next((value_of(line.labelled[1]) for line in lines if line.labelled[0] == labels.GAME), "")
    if not name or not names_forces(lines):
        return None
    try:
        engine = games.find(name)
    except SortieError:  # the other reader says what is wrong with the name
        return None
    return engine if engine.in_parts else None


class PartReader:
    def __init__(self, statements: Sequence[Statement], engine: AnyEngine, queries: Queries) -> None:
        self._engine, self._queries = engine, queries
        self._lines = PartLines(statements, queries)
        self._entries = [entry for force in self._lines.forces for entry in force.entries]
        self._is_full = any(entry.tag for entry in self._entries)
        self._prices = {id(entry.part): entry.price for entry in self._entries}

    def read(self) -> tuple[Army, tuple[str, ...]]:
        """The army, and where the list differs from it."""
        assert self._engine.in_parts is not None
        self._take_sizes()
        self._complete_entries()
        roster = self._engine.in_parts.assembled(self._parted(), self._match)
        for line in self._stated(labels.LEFT_OUT):
            read_kept(line.number, line.text, self._queries)
        self._queries.settle()
        order = [value_of(tag) for line in self._stated(labels.ORDER) for tag in line.text.split(",")]
        rows = sorted(self._entries, key=lambda entry: entry.part.line)
        places = {tag: place for place, tag in reversed(list(enumerate([*order, *(entry.tag for entry in rows)])))}
        army = self._engine.resolve(
            replace(
                roster,
                name=self._value(labels.NAME),
                notes="\n".join(value_of(line.text) for line in self._stated(labels.NOTES)),
                entries=tuple(sorted(roster.entries, key=lambda entry: places.get(entry.tag, len(self._entries) * 2))),
                unread=self._queries.unread,
            )
        )
        return army, tuple(self._differences(army))

    def _differences(self, army: Army) -> Iterator[str]:
        tags, costs = {entry.tag for entry in self._entries}, dict[str, Decimal]()
        for card in army.cards:
            tag = card.tag if card.tag in tags else card.tag.rstrip(ascii_lowercase)  # a whole unit inside an entry
            costs[tag] = costs.get(tag, ZERO) + card.cost
        sizes = {card.tag: card.size for card in army.cards}
        for entry in self._entries:
            part = entry.part
            if entry.size and (size := sizes.get(entry.tag, entry.size)) != entry.size:
                yield difference(part.line, f"{count_of(entry.size, 'model')} for {part.name}, which has {size}")
            if entry.price is not None and entry.price != costs.get(entry.tag, entry.price):
                yield price_difference(part.line, entry.price, part.name, costs[entry.tag])
        for line in self._stated(labels.TOTAL):
            if (total := _FIGURE.match(line.text)) and Decimal(total[1]) != army.total:
                yield total_difference(line.number, Decimal(total[1]), army)

    def _stated(self, label: str) -> list[Line]:
        return self._lines.stated.get(label, [])

    def _value(self, label: str) -> str:
        """The last that is stated, since a title that was typed above a sheet comes before the army's name."""
        return next((value_of(line.text) for line in reversed(self._stated(label))), "")

    def _parted(self) -> PartedArmy:
        faction = next((Part(value_of(each.text), line=each.number) for each in self._stated(labels.FACTION)), None)
        return PartedArmy(
            self._lines.forces,
            faction,
            next((limit for _, limit in self._figures(labels.LIMIT)), None),
            list(self._figures(labels.OTHER_LIMIT)),
            switches=next((each for each in get_args(Switches) if each == self._value(labels.SWITCHES)), "as needed"),
            lists_required=self._is_full and not self._stated(labels.FIXED_GEAR),
        )

    def _figures(self, label: str) -> Iterator[tuple[Part, Decimal]]:
        """What each line of this label counts, and how many."""
        for line in self._stated(label):
            if (figure := _FIGURE.match(line.text)) and Decimal(figure[1]) >= 0:
                yield Part(value_of(figure[2]), line=line.number), Decimal(figure[1])
            else:
                self._queries.ask_about(line, f"the limit should be a number, not '{brief(unmask(line.text))}'")

    def _take_sizes(self) -> None:
        """The short list has no tags, and gives `10 models` in place of a unit's options."""
        short = [
            (each, each.part.parts[0].name) for each in self._entries if not each.tag and len(each.part.parts) == 1
        ]
        for entry, words in short:
            if size := _SIZE.fullmatch(words):
                entry.size, entry.part.parts = min(int(size[1]), LARGEST_SIZE), []

    def _complete_entries(self) -> None:
        """Gives each a tag of its own, and one that has left the game the part of its price that is its own."""
        taken, used = {entry.tag for entry in self._entries}, set()
        for entry in self._entries:
            part = entry.part
            entry.as_usual = not (entry.tag or part.parts or part.ties or part.gone_price is not None)
            if entry.tag in used or not entry.tag:
                entry.tag = next(free_tags(tag_prefix(part.name), taken))
            taken.add(entry.tag)
            used.add(entry.tag)
            if part.gone_price is not None:
                part.gone_price = (entry.price or ZERO) / part.count - sum(map(_gone_total, part.parts))

    def _match(self, part: Part, offered: Collection[str]) -> str:
        if part.name in offered:
            return part.name
        alike = [name for name in offered if match_key(name) == match_key(part.name)]
        if len(alike) == 1:
            return alike[0]
        cause = f"{self._engine.about.name} offers no '{brief(part.name)}' here"
        likely = {name: name for name in alike or near_matches(part.name, offered)}
        others = {name: name for name in offered}
        answer = self._queries.ask(Doubt(part.line, part.name, cause, likely, others, price=self._prices.get(id(part))))
        if not answer:  # what stands under it shares its fate
            for inner in list(part.walk())[1:]:
                self._queries.keep_with(part.line, f"{inner.count}x {inner.name}" if inner.count > 1 else inner.name)
        return answer


def _gone_total(part: Part) -> Decimal:
    return part.count * ((part.gone_price or ZERO) + sum(map(_gone_total, part.parts)))
