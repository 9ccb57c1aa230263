"""Reads what one unit comes to: its models, each with its gear, however the list nests or joins them."""

import re
from collections import Counter
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cached_property
from typing import NamedTuple

from builder.exports.lists.escapes import unmask, value_of
from builder.exports.lists.game_words import is_label, names_a_commander
from builder.exports.lists.lines import Line
from builder.exports.lists.phrases import COUNT_WORD, Phrase, amount, count_in
from builder.lists.doubts import Doubt, brief
from builder.lists.names.entry_lines import runs
from builder.lists.names.lexicon import BRACKETED
from builder.lists.names.matching import Index
from builder.lists.stated_army import HeaderReader
from builder.lists.written import Written
from builder.model.lists.musters import Crew, Loadout, Meaning, Recruit
from builder.model.names import name_key
from builder.model.values import LARGEST_SIZE
from builder.model.wording import count_of

_COMMAS = re.compile(r"[,;] ")
_CONJUNCTIONS = re.compile(r" (?:and|&|\+|with) | w/ ?|(?<=[a-z])(?=[A-Z])")  # some builders run two names together
_COUNTED = re.compile(rf"(?i)(\d{{1,9}}|{COUNT_WORD}) ?[x×]? (.+)|(.+) [x×] ?(\d{{1,9}})")
_COST = r"[-+]?\d[\d.]{0,8} ?[a-z]{0,12}"
_PRICED = re.compile(rf"(?i)(.+?)(?: -)? ?[(\[]({_COST}(?:, {_COST}){{0,4}})[)\]](?: points?)?")
_POINTS = re.compile(r"(?i)(-?\d[\d.]*) ?(?:pts?|points?|$)")
_CARRYING = re.compile(r"(\d{1,9}) with (.+)")
_NEXT_SHARE = re.compile(r", (?=\d{1,9} with )")
_BARE_PRICE = re.compile(r"(.+?)(?: [-–—=])? ([1-9]\d{1,3})")
_EACH = re.compile(r"(?i)^(?:each|all) (?:with|w/) ?|^with ")
_DEEPEST = 6


class _Mention(NamedTuple):
    name: str
    number: int
    meaning: Meaning | None
    price: Decimal | None = None
    is_counted: bool = False


@dataclass
class _OpenCrew:
    line: Line
    name: str
    models: int
    each: bool = False
    """Whether the lines below it say what one model has, and not what all have between them."""
    is_indented: bool = False
    gear: Counter[str] = field(default_factory=Counter)


class TreeEntry(Written):
    def __init__(self, line: Line, phrase: Phrase, name: str, recruit: Recruit, headers: HeaderReader) -> None:
        super().__init__(line, phrase, name)
        self.recruit, self.usual = recruit, recruit.measure_up()
        self.queries, self._units = headers.queries, headers.units
        self.is_in_a_party = False
        """Whether it is marked as joined to the other units under its heading."""
        self._gear = Counter[str]()
        self._crews: list[_OpenCrew] = []
        self._named: _OpenCrew | None = None
        """The last models that were named, of which lines such as `2 with Flamer` may speak."""
        self._crew: _OpenCrew | None = None
        self._lines: dict[str, int] = {}
        self._uncounted: set[str] = set()
        """Gear that is given neither a number nor models to carry it."""

    @property
    def models_listed(self) -> int:
        return sum(crew.models for crew in self._crews)

    @property
    def has_gear(self) -> bool:
        return bool(self._lines)

    def has(self, name: str) -> bool:
        return name_key(name) in map(name_key, self._lines)

    def knows(self, text: str) -> bool:
        """Whether the words start with a part of this unit."""
        first, found = next(runs(text.partition(":")[0], _COMMAS, self._known), ("", None))
        return found is not None or bool(_CARRYING.fullmatch(first))

    def read(self, line: Line, text: str, has_lines_below: bool = False) -> None:
        if line is self.line:
            text = self._without_bare_price(text)
        if _CARRYING.match(text) and len(shares := _NEXT_SHARE.split(text)) > 1:
            for share in shares:
                self.read(line, share)
            return
        self._find_crew(line)
        label, colon, rest = ("", "", text) if self._known(text) else text.partition(":")
        head = self._mention(label.strip()) if colon else None
        if carrying := _CARRYING.fullmatch(text):
            self._start_share(line, int(carrying[1]))
            self._read_gear(line, carrying[2], self._crew.models if self._crew else 1)
        elif head and (head.meaning is Meaning.MODEL or (head.meaning is None and _COUNTED.fullmatch(label))):
            self._start_crew(line, head)
            if _CARRYING.fullmatch(rest.strip()):
                self.read(line, rest.strip())
            else:
                self._read_gear(line, rest, 1 if self._are_totals(rest, head.number) else head.number)
        elif head and (head.meaning or len(label) < 3 or self.knows(rest.strip())):
            if head.meaning is Meaning.OPTION and name_key(self._mention(rest.strip()).name) != name_key(head.name):
                self._take(line, head, self._each)
            elif head.meaning is None and len(label) > 2:
                self.queries.assume(line.number, f"'{brief(unmask(label))}' was taken as a label")
            self._read_gear(line, rest, self._each * (1 if self._are_totals(rest, head.number) else head.number))
        elif self._names_models(text, has_lines_below):
            self._start_crew(line, self._mention(text))
        else:
            self._read_gear(line, text, self._each)

    def _names_models(self, text: str, has_lines_below: bool) -> bool:
        """Unknown words do too, where they head a list of gear in a unit of several models."""
        if self._mention(text).meaning is Meaning.MODEL:
            return True
        return has_lines_below and not self.knows(text) and self.usual.largest != 1

    def _without_bare_price(self, text: str) -> str:
        """Takes the unit's price from the end of its line, as in `Tank with spare wheel 270`."""
        match = _BARE_PRICE.fullmatch(text)
        if not match or self.phrase.likely_price is not None or self._known(_COMMAS.split(text)[-1]):
            return text
        self.phrase = self.phrase._replace(price=Decimal(match[2]))
        return match[1]

    def read_mark(self, line: Line, option: str) -> None:
        self._crew = None
        self._read_gear(line, option, 1)

    def equip(self, size: int | None) -> None:
        crews = [Crew(crew.name, crew.models, crew.gear) for crew in self._crews if crew.models]
        if (listed := max(size or 0, self.models_listed)) > LARGEST_SIZE:
            self.queries.ask_about(self.line, f"a size must be from 1 to {LARGEST_SIZE}")
            return
        models = size or self.usual.size
        for_all = self._for_all(models) if 2 * self.models_listed < models else {}
        # Gear that is listed only for models which have since been shared out must still be placed, or be reported.
        placed = {name for crew in crews for name in crew.gear}
        stray = {name: count for crew in self._crews for name, count in crew.gear.items() if name not in placed}
        for name, count in self.recruit.equip(Loadout(size, {**stray, **self._gear, **for_all}, crews)).items():
            words = f"{count}x {name}" if count > 1 else name
            cause = f"{self.name} has no room for '{brief(words)}'"
            self.queries.ask(Doubt(self._lines[name], words, cause, unit=self.name))
        is_whole = size or 2 * listed > self.usual.size
        made = self.recruit.measure_up().size
        if is_whole and not self.size and listed != made:
            self.queries.remark(self.line.number, f"{self.name} was taken as {count_of(made, 'model')}, not {listed}")

    def _for_all(self, size: int) -> dict[str, int]:
        """Gear with no count is for every model that can have it, where most can: `10 Scouts, shields`."""
        uncounted = [name for name in self._gear if name in self._uncounted and self._gear[name] == 1]
        for_all = {name: room for name in uncounted if size > 1 and (room := self.recruit.bearers(name, size))}
        for name in (each for each in for_all if not each.rstrip(")").endswith("s")):
            self.queries.assume(self._lines[name], f"'{brief(name.strip('()'))}' was taken as gear for every model")
        return for_all

    @property
    def _each(self) -> int:
        return self._crew.models if self._crew and self._crew.each else 1

    def _find_crew(self, line: Line) -> None:
        """A crew ends where the list steps out again. Where nothing is indented, it runs to the next crew."""
        for crew in filter(None, (self._named, self._crew)):
            is_on_the_units_line = crew.line is self.line and crew.models == 1
            if is_on_the_units_line and line is not self.line:  # the lines below a unit are not its last model's
                self._crew = self._named = None
            elif line.is_below(crew.line):
                crew.is_indented = True
            elif line is not crew.line and (crew.is_indented or (crew.gear and crew.line.labelled[0])):
                self._crew = None
                self._named = None if crew is self._named else self._named

    def _start_crew(self, line: Line, models: _Mention) -> None:
        if models.meaning is None:
            self.queries.remark(line.number, f"'{brief(models.name)}' was taken as a model of {self.name}")
        self._named = self._crew = _OpenCrew(line, models.name, models.number)
        self._crews.append(self._crew)

    def _start_share(self, line: Line, models: int) -> None:
        if self._named:
            self._named.models = max(self._named.models - models, 0)
        self._crew = _OpenCrew(line, self._named.name if self._named else "", models, each=True)
        self._crews.append(self._crew)

    def _are_totals(self, text: str, models: int) -> bool:
        """Whether `4x Scout: 4x Rifle, 4x Knife` counts the gear of all."""
        return all(self._mention(piece).number % max(models, 1) == 0 for piece, _ in runs(text, _COMMAS, self._known))

    def _read_gear(self, line: Line, text: str, times: int, depth: int = 0) -> None:
        for piece, found in runs(text, _COMMAS, self._known):
            if found:
                self._take(line, found, times)
            elif (size := self._units.size_in(piece)) and size <= LARGEST_SIZE:
                self.size = size
            elif depth >= _DEEPEST or not self._read_in_parts(line, piece, times, depth + 1):
                self._take(line, self._asked(line, piece), times)

    def _read_in_parts(self, line: Line, piece: str, times: int, depth: int) -> bool:
        """Takes `Axe (Shield)`, `2 with axe and shield` or `Red Axe WARLORD`. False where no part is known."""
        counted, bracketed = self._mention(piece), BRACKETED.fullmatch(piece)
        parts = list(runs(_EACH.sub("", counted.name), _CONJUNCTIONS, self._known))
        start, _, last_word = piece.rpartition(" ")
        if bracketed and (not bracketed[1] or self._known(bracketed[1])):
            self._read_gear(line, bracketed[1], times, depth)
            self._read_gear(line, bracketed[2], times * self._mention(bracketed[1]).number, depth)
        elif any(known for _, known in parts):
            for part, known in parts:
                mention = known or self._asked(line, part)
                mention = mention._replace(is_counted=mention.is_counted or counted.is_counted)
                self._take(line, mention, times * counted.number)
            if line is self.line and self._crew and not self._crew.each:  # what follows `Chief with axe` is the unit's
                self._crew = None
        elif start and names_a_commander(last_word):
            self._read_gear(line, f"{start}, {last_word}", times, depth)
        elif _EACH.match(piece):
            self._read_gear(line, _EACH.sub("", piece), times, depth)
        else:
            return False
        return True

    def _take(self, line: Line, mention: _Mention, times: int) -> None:
        if mention.meaning is Meaning.OPTION:
            (self._crew.gear if self._crew else self._gear)[mention.name] += mention.number * times
            self._lines.setdefault(mention.name, line.number)
            if not mention.is_counted:
                self._uncounted.add(mention.name)
        elif mention.meaning is Meaning.MODEL:
            self._take_model(line, mention)

    def _take_model(self, line: Line, model: _Mention) -> None:
        """On a crew's own line, or singly below it, a model's name says what that crew is."""
        crew = self._crew
        stands_apart = crew and crew.line is not line and (model.number > 1 or not line.is_below(crew.line))
        if crew is None or line is self.line or stands_apart:
            self._start_crew(line, model)
        elif not crew.name:
            crew.name = model.name
        elif name_key(model.name) != name_key(crew.name):
            self.queries.remark(line.number, f"'{brief(model.name)}' was taken as another name for {brief(crew.name)}")

    def _asked(self, line: Line, text: str) -> _Mention:
        unknown = self._mention(text)
        likely = {name: name for name in self._options.likely(unknown.name)}
        cause = f"'{brief(unknown.name)}' is not an option of {self.name}"
        others = {name: name for name in self._options.items}
        doubt = Doubt(line.number, unmask(text), cause, likely, others, price=unknown.price, unit=self.name)
        answer = self.queries.ask(doubt)
        return unknown._replace(name=answer, meaning=self.recruit.meaning(answer)) if answer else unknown

    @cached_property
    def _options(self) -> Index[str]:
        return Index((name, name) for name in self.recruit.options())

    def _known(self, text: str) -> _Mention | None:
        mention = self._mention(text)
        return mention if mention.meaning else None

    def _mention(self, text: str) -> _Mention:
        """The first reading that means something, as a name may itself start with a number. Otherwise the barest."""
        readings = [_Mention(text, 1, None)]
        if (priced := _PRICED.fullmatch(text)) and not self.recruit.meaning(_COUNTED.sub(r"\2", priced[2])):
            points = _POINTS.search(priced[2])
            readings.append(_Mention(priced[1], 1, None, amount(points[1]) if points else None))
        if counted := _COUNTED.fullmatch(readings[-1].name):
            name, number = counted[2] or counted[3], count_in(counted[1] or counted[4])
            readings.append(readings[-1]._replace(name=name, number=number, is_counted=True))
        for reading in readings:
            name = value_of(reading.name)
            if meaning := self.recruit.meaning(name) or (Meaning.LABEL if is_label(name) else None):
                return reading._replace(name=name, meaning=meaning)
        return readings[-1]._replace(name=value_of(readings[-1].name))
