"""Decides which game a list is for."""

from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from builder.exports.lists.escapes import value_of
from builder.exports.lists.lines import Line
from builder.exports.lists.phrases import is_prose
from builder.lists.doubts import Doubt, Queries, brief
from builder.lists.headers import Header, header_of, says_yes, title_parts
from builder.lists.names.entry_lines import after_heading, first_entry, likely_name, names_a_unit, unknown_entry
from builder.lists.names.lexicon import Games, names_game
from builder.lists.slots.units import SlotUnits
from builder.lists.statements import Statement, as_header, as_line
from builder.lists.trees.evidence import FactionSearch
from builder.lists.trees.factions import factions_named
from builder.lists.trees.units import TreeUnits
from builder.model import names
from builder.model.engine import AnyEngine, GameInfo
from builder.model.errors import SortieError, near_matches

_LINES_SAMPLED = 100


class _Evidence(NamedTuple):
    """What speaks for a list being of one game, the weightiest first."""

    entries: int
    """Lines that name one of its units, less those that may be a part of the entry above."""
    units: int
    titled: bool
    factions: int
    misspelt: int


def which_game(statements: Sequence[Statement], games: Games, queries: Queries) -> SlotUnits | TreeUnits:
    """The units of the list's game. With a `Game:` header only that one is read."""
    headers = list(filter(None, map(as_header, statements)))
    lines = list(islice((line for line in map(as_line, statements) if not is_prose(line.text)), _LINES_SAMPLED))
    if stated := [each for each in headers if each.kind == "game" and each.value]:
        engine = _stated_game(stated, games, queries)
        units = FactionSearch(lines).within(engine, queries).units if engine.mustering else SlotUnits(engine)
    else:
        units = _likeliest_game(lines, games, queries)
    if isinstance(units, SlotUnits) and any(each.kind == "book" and says_yes(each) for each in headers):
        return SlotUnits(units.engine, by_the_book=True)
    return units


def _stated_game(headers: list[Header], games: Games, queries: Queries) -> AnyEngine:
    first, *others = headers
    engine = _named(first.line, value_of(first.value), games, queries)
    for other in others:
        if other.value != first.value and not names_game(value_of(other.value), engine.about):
            raise SortieError("a second game is named here; a list holds one army", queries.file, other.line.number)
    return engine


def _likeliest_game(lines: list[Line], games: Games, queries: Queries) -> SlotUnits | TreeUnits:
    """Small games are read whole. Of the vast ones, only the factions that the list points to are read."""
    small = [game for game in games.listed() if not game.mustered]
    vast = [game for game in games.listed() if game.mustered]
    search = FactionSearch(lines)
    if len(titled := [game for game in vast if _is_titled(lines, game)]) == 1:
        return search.within(games.engine(titled[0].id), queries).units
    likeliest = search.by_name(vast, games.engine)
    named = likeliest if likeliest and search.fits_its_name(likeliest) else None
    if named and search.is_beyond_doubt(named) and not any(factions_named(lines[:3], game.factions) for game in small):
        return named.units
    indexes = {game.id: SlotUnits(games.engine(game.id)) for game in small}
    installed = [index.game for index in indexes.values()]
    evidence = {key: _evidence(lines, index) for key, index in indexes.items()}
    best = max(evidence.values(), default=None)
    tied = [game for game in installed if evidence[game.id] == best]
    if vast and not (best and best.titled):
        known = search.known_in(indexes[tied[0].id]) if tied else 0
        is_unclear = not named and not search.is_enough(known)
        found = search.by_units(vast, games.engine) if is_unclear else named
        if found and found.known > known:
            return found.units
    if best and not best.titled and (stranger := _unknown_to_all(search, indexes[tied[0].id])):
        raise SortieError(_not_installed(stranger, [games.engine(game.id) for game in vast]), queries.file)
    if likeliest and not (best and best.units):
        return likeliest.units
    if not any(best or ()):
        cause = "is not an army that Sortie can read: too few of its lines name a unit of any one installed game"
        raise SortieError(cause, queries.file)
    if len(tied) == 1:
        return indexes[tied[0].id]
    cause = "the list fits more than one game and has no 'Game:' line"
    doubt = Doubt(lines[0].number, "Game", cause, _labels(tied), _labels(installed), optional=False)
    return indexes[queries.ask(doubt)]


def _named(line: Line, name: str, games: Games, queries: Queries) -> AnyEngine:
    try:
        return games.find(name)
    except SortieError as error:
        if error.file:  # the game is installed, but broken
            raise
    installed = games.listed()
    if len(titled := [game for game in installed if names_game(name, game)]) == 1:
        return games.engine(titled[0].id)
    near = near_matches(name, (game.name for game in installed))
    likely = _labels([game for game in installed if game.name in near])
    cause = f"no installed game is called '{brief(name)}'"
    if not likely:
        cause += "; ask for the army as a .sortie file, which opens without its game"
    answer = queries.ask(Doubt(line.number, name, cause, likely, _labels(installed), optional=False))
    return games.engine(answer)


def _is_titled(lines: list[Line], game: GameInfo) -> bool:
    return any(names_game(part, game) for line in lines[:3] for part in (line.text, *title_parts(line.text)))


def _not_installed(stranger: str, vast: list[AnyEngine]) -> str:
    if any(engine.mustering and engine.mustering.factions_naming([stranger]) for engine in vast):
        lack = "a faction with more than a few of its units"
    else:
        lack = f"a unit called '{brief(stranger)}'"
    return f"this is a list of no installed game: none has {lack}. Add its game first"


def _evidence(lines: list[Line], index: SlotUnits) -> _Evidence:
    game = index.game
    entries = units = factions = 0
    entry_line: Line | None = None
    unknown = []
    for line in lines:
        header = header_of(line)
        parts = title_parts(header.value if header else line.text)[:8]
        words = line.text.split()[:8] if line is lines[0] else []
        if any(names.matching(part, game.factions) for part in (*parts, *words)):
            factions += 1
        if (header and header.kind != "army") or line.heading:
            continue
        is_part = entry_line is not None and line.is_below(entry_line)
        entry = first_entry(header.value if header else line.text, index) or after_heading(line, index)
        if entry or any(map(index.find, parts[1:2])):
            units += 1
            if not is_part:
                entries += 1
        else:
            unknown.append(line)
        if not is_part and unknown_entry(line.text).phrase.has_figures and line is not lines[0]:
            entry_line = line
    misspelt = 0 if units else sum(index.resembles(likely_name(each.text)) for each in unknown)
    return _Evidence(entries, units, _is_titled(lines, game), factions, misspelt)


def _unknown_to_all(search: FactionSearch, likeliest: SlotUnits) -> str:
    """A priced line's words, where next to none of them are units. One `Scout` does not make a list this game's."""
    known = {line for line in search.plain if names_a_unit(line, likeliest)}
    known |= {line for line in search.priced if likeliest.resembles(likely_name(line.text))}
    strangers = [line for line in search.priced if line not in known]
    return likely_name(strangers[-1].text) if len(strangers) > max(1, 3 * len(known)) else ""


def _labels(games: list[GameInfo]) -> dict[str, str]:
    return {game.id: game.name for game in games}
