"""Collects what a list's headers and its title say of the army as a whole."""

import re
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cached_property
from typing import Any, NamedTuple

from builder.exports.lists.escapes import is_quoted, unmask, value_of
from builder.exports.lists.lines import Line
from builder.exports.lists.phrases import NUMBER, POINTS, UNPRICED, amount
from builder.lists.doubts import Doubt, Queries, brief
from builder.lists.headers import NO, POINTS_WITHIN, YES, Header, says_yes, title_parts
from builder.lists.names.lexicon import AnyLexicon, names_game, own_name
from builder.model import names
from builder.model.engine import FactionInfo
from builder.model.errors import near_matches
from builder.model.roster import Terms
from builder.model.values import ZERO, amount_text, match_key
from builder.model.wording import plural_of

_FIGURES = re.compile(rf"(?i)(?:at least )?(-?(?:{NUMBER}))(?:{POINTS})?(?: ?(?:/|of|out of) ?({NUMBER}))?(?![\d.,]\d)")
_BUILDERS_OWN_PART = re.compile(r"(?i)v\d[\d.]*|\d+ (?:units?|PL|CP)|[-–—]")
_GAME_INITIALS = r"(?-i:[A-Z]{2,5} (?=\d+ ?p))"
_POINTS_PART = re.compile(rf"(?i){_GAME_INITIALS}?(?:({NUMBER}) ?/ ?)?({NUMBER})(?:{POINTS}(?: limit| list| army)?)?")
_KEPT = re.compile(rf'(?i)(.+?)(?:, for ("[^"]*"))?(?:, (-?(?:{NUMBER})){POINTS})?(, {UNPRICED})?')
_BARE_LIMIT = re.compile(r"(?<![\w.])([1-9](?:\.\d\d?)?)[kK]\b|\D ([1-9]\d{1,4})$")
_POINT = "point"


class Total(NamedTuple):
    """Points that a list states for the whole army."""

    line: int
    figure: Decimal


@dataclass(frozen=True)
class StatedArmy:
    """What a list has said of the army as a whole."""

    name: str = ""
    faction: str = ""
    limit: Decimal | None = None
    measure: str = _POINT
    """The noun for what the limit counts."""
    leeway: Decimal = ZERO
    allies: bool = False
    cost_per_entry: bool = False
    by_the_book: bool = False

    @property
    def terms(self) -> Terms:
        return Terms(self.leeway, self.allies, self.cost_per_entry, self.by_the_book)


class HeaderReader:
    def __init__(self, units: AnyLexicon, queries: Queries) -> None:
        self.units, self.game, self.queries = units, units.game, queries
        self.army = StatedArmy()
        self.total: Total | None = None
        self.headline: Total | None = None
        """The points beside the title, which may be the total or the limit."""
        self.order: list[tuple[int, str]] = []
        """The tags in the army's own order, with their lines, where groups have changed it."""
        self._title_is_heading = False
        self._stated: dict[str, Any] = {}
        self._notes: list[str] = []
        self._game_is_named = False

    @property
    def claimed_total(self) -> Decimal | None:
        claimed = self.total or self.headline
        return claimed.figure if claimed else None

    @property
    def notes(self) -> str:
        return "\n".join(self._notes)

    def finish(self, total: Decimal, stated: Decimal, first_section: Decimal) -> None:
        """Decides what the points beside the title are.

        The entries come to `total`, to `stated` by the list's own prices, and to `first_section` above any heading.
        """
        if self.headline is None:
            return
        figure = self.headline.figure
        if self._title_is_heading and figure == first_section != total:  # so it was no title
            self.headline, self.army = None, replace(self.army, name=self._stated.get("name", ""))
        elif self.is_round(figure) or figure not in (total, stated, self.total and self.total.figure):
            self.imply(limit=figure)

    def is_round(self, figure: Decimal) -> bool:
        """Whether players might agree on it as a limit."""
        return figure in self.game.limits or figure % 25 == 0 or figure % 10 == 0

    def read(self, header: Header, after_units: bool) -> None:
        line, kind, value = header
        if kind == "army":
            known = [faction.name for faction in self.game.factions]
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
        elif kind == "battle" and (points := POINTS_WITHIN.search(value)):
            self.imply(limit=amount(points[1]))
        elif kind == "battle":
            self.queries.pass_over(line.number, unmask(line.text))
        elif kind == "game":
            self._game_is_named = True
        elif kind == "book" and value.casefold() in YES + NO:
            self._state(line, by_the_book=says_yes(header))
        elif kind == "book":
            self.queries.ask_about(line, "by the book should be 'yes' or 'no'")
        elif kind == "order":
            self.order += [(line.number, value_of(tag)) for tag in value.split(",")]
        elif kind == "allies":
            self._read_allies(line, value)
        elif kind == "costs":
            self._read_costs(line, value)
        elif kind == "unread":
            self._read_kept(line, value)
        elif kind == "notes":
            self._notes.append(value_of(value))

    def read_title(self, line: Line) -> None:
        """Takes the army's name, and any game, faction and points that stand beside it."""
        if is_quoted(line.text):
            self.imply(name=value_of(line.text))
            return
        self._title_is_heading = line.heading
        parts = self._parts(line.text)
        unknown = [part for part in parts if not self._read_part(line, part, after_units=False)]
        name = line.text.removesuffix(":") if len(parts) in (1, len(unknown)) else " - ".join(unknown)
        if (points := POINTS_WITHIN.search(name)) and self.headline is None:
            self._take_headline(line, amount(points[1]))
        elif self.headline is None and (last := _BARE_LIMIT.search(name)):
            figure = Decimal(last[1]) * 1000 if last[1] else Decimal(last[2])
            if figure in self.game.limits or figure % 50 == 0:
                self.imply(limit=figure)
                self.queries.remark(line.number, f"{amount_text(figure)} was taken as the limit")
        self.imply(name=value_of(name))

    def read_facts(self, line: Line) -> None:
        """Takes the game and the faction from a line such as `Starfall, Reds, Open War`, and reports the rest."""
        parts = self._parts(line.text)
        unknown = [part for part in parts if not self._read_part(line, part, after_units=False)]
        if unknown and len(parts) > 1:
            self.queries.keep_unasked(line.number, unmask(", ".join(unknown)))

    def read_summary(self, line: Line, after_units: bool) -> bool:
        """Takes a line that holds nothing but the game, a faction or points."""
        parts = self._parts(line.text.removesuffix(":"))
        if not all(
            names_game(each, self.game) or self.faction_named(each) or _POINTS_PART.fullmatch(each) for each in parts
        ):
            return False
        if len(parts) == 1 or not after_units:
            for part in parts:
                self._read_part(line, part, after_units)
        return bool(parts)

    def faction_named(self, words: str) -> str:
        words = value_of(words)
        factions = self.game.factions
        found = [faction for faction in factions if faction.name == words] or names.matching(words, factions)
        found = found or [faction for faction, key in self._own_names if key == match_key(words)]
        return found[0].id if len(found) == 1 else ""

    @cached_property
    def _own_names(self) -> list[tuple[FactionInfo, str]]:
        return [(faction, match_key(own_name(faction))) for faction in self.game.factions]

    def faction_among(self, text: str) -> str:
        """The last faction that is named, since wider names come first, as in `Aliens - Reds`."""
        factions = map(self.faction_named, [text, *reversed(title_parts(text)[:8])])
        return next(filter(None, factions), "")

    def _parts(self, text: str) -> list[str]:
        return title_parts(text.replace(self.game.title, self.game.name) if self.game.title else text)

    def _read_part(self, line: Line, part: str, after_units: bool) -> bool:
        if points := _POINTS_PART.fullmatch(part):
            total, last = amount(points[1] or ""), amount(points[2])
            if total is not None:
                self.total = Total(line.number, total)
                self.imply(limit=last)
            elif after_units and last is not None:
                self.total = Total(line.number, last)
            elif self.headline is None:
                self._take_headline(line, last)
            return True
        if names_game(part, self.game) and not self._game_is_named:  # the second time, it may be a faction's name
            self._game_is_named = True
            return True
        if faction := self.faction_named(part):
            self.imply(faction=faction)
        return bool(faction or names_game(part, self.game) or _BUILDERS_OWN_PART.fullmatch(part))

    def _take_headline(self, line: Line, figure: Decimal | None) -> None:
        self.headline = None if figure is None else Total(line.number, figure)

    def _read_faction(self, line: Line, value: str) -> None:
        faction = self.faction_named(value)
        if not faction and not re.search("[,;]", value):
            faction = self.faction_among(value)
        if not faction:
            words = value_of(value)
            known = {each.id: each.name for each in self.game.factions}
            near = near_matches(words, known.values())
            likely = {key: name for key, name in known.items() if name in near or words.casefold() in name.casefold()}
            cause = f"{self.game.name} has no faction called '{brief(words)}'"
            faction = self.queries.ask(Doubt(line.number, words, cause, likely, known))
        if faction:
            self._state(line, faction=faction)

    def _read_figure(self, line: Line, kind: str, value: str) -> None:
        if value.startswith(("[", "(")):  # as in [5 PL, 100pts]
            points = POINTS_WITHIN.search(value)
            value = value[points.start() :] if points else value[1:]
        figures = _FIGURES.match(value)
        figure = amount(figures[1]) if figures else None
        unlimited = kind == "limit" and re.match(r"(?i)no(ne)?\b|unlimited|-$", value)
        measure = self._measure(value[figures.end() :] if figures else value)
        if not unlimited and (figure is None or (figure < ZERO and kind != "total") or measure is None):
            cause = f"the {kind} should be a number, not '{brief(unmask(value))}'"
            self.queries.ask_about(line, cause)
        elif kind == "limit":
            self._state(line, limit=figure, measure=measure or _POINT)
        elif kind == "leeway":
            self._state(line, leeway=figure)
        elif figures and figure is not None:
            self.total = Total(line.number, figure)
            self.imply(limit=amount(figures[2] or ""), measure=measure)

    def _measure(self, words: str) -> str | None:
        """What the words after a figure say is counted; None where they change the figure, as in `2k`."""
        for noun in self.game.measures:
            if re.search(rf"(?i)\b({re.escape(noun)}s?|{re.escape(plural_of(noun))})\b", unmask(words)):
                return noun
        changes_the_figure = re.match(r"(?i)\w| ?\d| k\b", words) and not re.match(rf"(?i){POINTS}", words)
        return None if changes_the_figure else _POINT

    def _read_kept(self, line: Line, value: str) -> None:
        if kept := _KEPT.fullmatch(value):
            words, unit, price, unpriced = kept.groups("")
            self.queries.keep(line.number, value_of(words), amount(price), bool(unpriced), value_of(unit))

    def _read_allies(self, line: Line, value: str) -> None:
        if value.casefold() in YES + NO or all(map(self.faction_named, title_parts(value) or [""])):
            self._state(line, allies=value.casefold() not in NO)
        else:
            self.queries.ask_about(line, "allies should be 'yes' or 'no'")

    def _read_costs(self, line: Line, value: str) -> None:
        per_entry, per_model = (f"per {noun}" for noun in (self.units.entry_noun, self.units.model_noun))
        if match_key(value) in (match_key(per_entry), match_key(per_model)):
            self._state(line, cost_per_entry=match_key(value) == match_key(per_entry))
        else:
            self.queries.ask_about(line, f"costs should be '{per_entry}' or '{per_model}'")

    def _state(self, line: Line, **fields: Any) -> None:
        terms, engine = StatedArmy(**fields).terms, self.units.engine
        if any(self._stated.get(key, value) != value for key, value in fields.items()):
            self.queries.ask_about(line, f"'{brief(unmask(line.text))}' contradicts an earlier line")
        elif any(terms) and engine.agree(engine.new(next(iter(self.units.factions), "")), terms).terms != terms:
            self.queries.ask_about(line, f"{self.game.name} has no such terms to agree on")
        else:
            self._stated |= fields
            self.army = replace(self.army, **fields)

    def imply(self, **fields: Any) -> None:
        """Fills in what nothing else has said. A header, earlier or later, overrules it."""
        blank = StatedArmy()
        for key, value in fields.items():
            if value is not None and key not in self._stated and getattr(self.army, key) == getattr(blank, key):
                self.army = replace(self.army, **{key: value})
