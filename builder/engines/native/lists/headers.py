"""What a list says about the army as a whole: `Limit: 100`, or a title such as `Raiders - Terran - 100 points`."""

import re
from dataclasses import replace
from decimal import Decimal
from typing import Any

from builder.engines.native.game import Game, Measure
from builder.engines.native.lists.doubts import Doubt, Queries, brief
from builder.engines.native.roster import Roster
from builder.exports.lists.escapes import is_quoted, unmask, value_of
from builder.exports.lists.lines import Line
from builder.exports.lists.phrases import NUMBER, POINTS, amount
from builder.model import names
from builder.model.errors import near_matches
from builder.model.values import ZERO, match_key

_SPELLINGS = {
    "game": ("game", "system", "gamesystem"),
    "name": ("name", "title", "armyname", "listname", "list", "roster"),
    "faction": ("faction", "race", "side"),
    "army": ("army", "force"),
    "limit": ("limit", "pointslimit", "pointlimit", "ptslimit", "max", "maxpoints", "budget"),
    "points": ("points", "pts"),
    "total": ("total", "totalpoints", "totalpts", "totalcost", "pointstotal", "armytotal", "grandtotal", "sum"),
    "leeway": ("leeway",),
    "allies": ("allies",),
    "costs": ("costs",),
    "notes": ("notes", "note"),
    "aside": ("player", "author", "date", "subtotal", "remaining", "byfaction"),
}
_KINDS = {spelling: kind for kind, spellings in _SPELLINGS.items() for spelling in spellings}
_UNLABELLED = re.compile(r"(?i)((?:grand )?total(?: points| cost)?|(?:points )?limit|points)(?: [-–—])? \(?(\d.*?)\)?")
_DASHED = re.compile(r"(?i)(game|faction) [-–—] (.+)")
_TOTAL_LAST = re.compile(rf"(?i)((?:{NUMBER})(?: ?/ ?(?:{NUMBER}))?)(?:{POINTS})? (?:in )?total")
_FIGURES = re.compile(rf"(?i)(?:at least )?(-?(?:{NUMBER}))(?:{POINTS})?(?: ?(?:/|of|out of) ?({NUMBER}))?(?![\d.,]\d)")
_TITLE_PARTS = re.compile(r" [-–—·/] |[,:;] | ?[()\[\]] ?")
_POINTS_PART = re.compile(rf"(?i)(?:({NUMBER}) ?/ ?)?({NUMBER})(?:{POINTS}(?: limit| list| army)?)?")
POINTS_WITHIN = re.compile(rf"(?i)(?<![\w.,])({NUMBER})[ -]?(?:pts?|points?)\b")
_YES, _NO = ("yes", "true", "on", "agreed", "allowed"), ("no", "false", "off", "none")


def header_of(line: Line) -> tuple[str, str]:
    """The kind of header and its value; the kind is empty for any other line."""
    label, value = line.labelled
    if unlabelled := _UNLABELLED.fullmatch(line.text) or _DASHED.fullmatch(line.text):
        label, value = unlabelled.groups()
    elif total := _TOTAL_LAST.fullmatch(line.text):
        label, value = "total", total[1]
    return _KINDS.get(match_key(label), ""), value


def title_parts(text: str) -> list[str]:
    return [part for part in _TITLE_PARTS.split(text) if part]


def names_game(words: str, game: Game) -> bool:
    return match_key(words) in (match_key(game.name), match_key(game.title or game.id))


class HeaderReader:
    def __init__(self, game: Game, queries: Queries) -> None:
        self.game, self.queries = game, queries
        self.roster = Roster(game.id)
        self.total: tuple[int, Decimal] | None = None
        """The line of the stated total, and its figure."""
        self._stated: dict[str, Any] = {}
        self.notes: list[str] = []

    def read(self, line: Line, kind: str, value: str, after_units: bool) -> None:
        if kind == "army":
            known = [faction.name for faction in self.game.factions.values()]
            misspelt = near_matches(value_of(value), known) and len(value.split()) == 1
            kind = "faction" if self.faction_named(value) or misspelt else "name"
        elif kind == "points":
            kind = "total" if after_units or "/" in value else "limit"

        if kind == "name" and value:
            self._state(line, name=value_of(value))
        elif kind == "faction" and value:
            self._read_faction(line, value)
        elif kind in ("limit", "leeway", "total") and value:
            self._read_figure(line, kind, value)
        elif kind == "allies":
            self._read_allies(line, value)
        elif kind == "costs":
            self._read_costs(line, value)
        elif kind == "notes":
            self.notes.append(value_of(value))

    def read_title(self, line: Line) -> None:
        """The army's name, less any game, faction and points that stand beside it."""
        if is_quoted(line.text):
            self._imply(name=value_of(line.text))
            return
        parts = title_parts(line.text)
        unknown = [part for part in parts if not self._read_part(line, part, after_units=False)]
        name = line.text.removesuffix(":") if len(parts) in (1, len(unknown)) else " - ".join(unknown)
        if points := POINTS_WITHIN.search(name):
            self._imply(limit=amount(points[1]))
        self._imply(name=value_of(name))

    def read_summary(self, line: Line, after_units: bool) -> bool:
        """Takes a line that holds nothing but the game, a faction or points."""
        parts = title_parts(line.text.removesuffix(":"))
        if not all(names_game(each, self.game) or self.faction_named(each) or _points(each) for each in parts):
            return False
        for part in parts if len(parts) == 1 or not after_units else ():
            self._read_part(line, part, after_units)
        return bool(parts)

    def faction_named(self, words: str) -> str:
        words = value_of(words)
        factions = self.game.factions.values()
        found = [faction for faction in factions if faction.name == words] or names.matching(words, factions)
        return found[0].id if len(found) == 1 else ""

    def _read_part(self, line: Line, part: str, after_units: bool) -> bool:
        if points := _points(part):
            total, last = amount(points[1] or ""), amount(points[2])
            if after_units and total is None:
                total, last = last, None
            if total is not None:
                self.total = line.number, total
            self._imply(limit=last)
        elif names_game(part, self.game):
            return True
        elif faction := self.faction_named(part):
            self._imply(faction=faction)
        return bool(points or faction)

    def _read_faction(self, line: Line, value: str) -> None:
        faction = self.faction_named(value)
        if not faction:
            words = value_of(value)
            known = {each.id: each.name for each in self.game.factions.values()}
            near = near_matches(words, known.values())
            likely = {key: name for key, name in known.items() if name in near or words.casefold() in name.casefold()}
            cause = f"{self.game.name} has no faction called '{brief(words)}'"
            faction = self.queries.ask(Doubt(line.number, words, cause, likely, known))
        if faction:
            self._state(line, faction=faction)

    def _read_figure(self, line: Line, kind: str, value: str) -> None:
        figures = _FIGURES.match(value)
        figure = amount(figures[1]) if figures else None
        unlimited = kind == "limit" and re.match(r"(?i)no(ne)?\b|unlimited|-$", value)
        measure = self._measure(value[figures.end() :] if figures else value)
        if not unlimited and (figure is None or (figure < ZERO and kind != "total") or measure is None):
            cause = f"the {kind} should be a number, not '{brief(unmask(value))}'"
            self.queries.ask(Doubt(line.number, unmask(line.text), cause))
        elif kind == "limit":
            self._state(line, limit=figure, measure=measure or "points")
        elif kind == "leeway":
            self._state(line, leeway=figure)
        elif figures and figure is not None:
            self.total = line.number, figure
            self._imply(limit=amount(figures[2] or ""), measure=measure)

    def _measure(self, words: str) -> Measure | None:
        """What the words after a figure say is counted; None where they change the figure, as in `2k`."""
        for measure in self.game.measures:
            noun = re.escape(self.game.measure_noun(measure))
            if re.search(rf"(?i)\b({noun}s?|{re.escape(self.game.measure_name(measure))})\b", unmask(words)):
                return measure
        return None if re.match(r"(?i)\w| ?\d| k\b", words) and not re.match(rf"(?i){POINTS}", words) else "points"

    def _read_allies(self, line: Line, value: str) -> None:
        if value.casefold() in _YES + _NO or all(map(self.faction_named, title_parts(value) or [""])):
            self._state(line, allies=value.casefold() not in _NO)
        else:
            self.queries.ask(Doubt(line.number, unmask(line.text), "allies should be 'yes' or 'no'"))

    def _read_costs(self, line: Line, value: str) -> None:
        per_entry, per_model = (f"per {noun}" for noun in (self.game.entry_noun, self.game.model_noun))
        if match_key(value) in (match_key(per_entry), match_key(per_model)):
            self._state(line, cost_per_entry=match_key(value) == match_key(per_entry))
        else:
            self.queries.ask(Doubt(line.number, unmask(line.text), f"costs should be '{per_entry}' or '{per_model}'"))

    def _state(self, line: Line, **fields: Any) -> None:
        if any(self._stated.get(key, value) != value for key, value in fields.items()):
            words = unmask(line.text)
            self.queries.ask(Doubt(line.number, words, f"'{brief(words)}' contradicts an earlier line"))
        else:
            self._stated |= fields
            self.roster = replace(self.roster, **fields)

    def _imply(self, **fields: Any) -> None:
        """Fills in what nothing else has said. A header, earlier or later, overrules it."""
        blank = Roster(self.game.id)
        for key, value in fields.items():
            if value is not None and key not in self._stated and getattr(self.roster, key) == getattr(blank, key):
                self.roster = replace(self.roster, **{key: value})


def _points(part: str) -> re.Match[str] | None:
    return _POINTS_PART.fullmatch(part)
