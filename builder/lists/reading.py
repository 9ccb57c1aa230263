"""The way in: finds a list's game, and has the reader and that kind of game's assembly make its army."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from builder.lists.assembly import Assembly
from builder.lists.doubts import Answers, Queries
from builder.lists.finishing import finished
from builder.lists.names.lexicon import Games
from builder.lists.own.own_list import OwnList, engine_of_own_list
from builder.lists.reader import ListReader
from builder.lists.slots.assembly import SlotAssembly
from builder.lists.stated_army import HeaderReader
from builder.lists.statements import Statement
from builder.lists.styles import unstyled
from builder.lists.trees.assembly import TreeAssembly
from builder.lists.trees.units import TreeUnits
from builder.lists.which_game import which_game
from builder.lists.written import Written
from builder.model.army import Army
from builder.model.engine import AnyEngine
from builder.model.errors import SortieError
from builder.model.progress import Progress
from builder.storage.bulk import check_army


class ReadList(NamedTuple):
    army: Army
    engine: AnyEngine
    remarks: tuple[str, ...]
    """How unclear lines were taken."""
    differences: tuple[str, ...]
    """Where the list's prices, stats and house rules differ from the army's."""


def read_list(
    statements: Sequence[Statement], name: str, games: Games, answers: Answers, progress: Progress | None = None
) -> ReadList:
    """The army that a list describes. Raises UnclearList until `answers` settles every doubt."""
    statements = unstyled(statements)
    if not statements:
        raise SortieError("is empty", name)
    queries = Queries(name, answers)
    entries: list[Written] = []
    assembly: Assembly[Any, Any] | None
    if engine := engine_of_own_list(statements, games):
        own = OwnList(statements, engine, queries)
        headers, roster = own.headers, own.roster()
        entries += own.entries
        assembly = own.additions(roster)
    else:
        units = which_game(statements, games, queries)
        headers = HeaderReader(units, queries)
        if isinstance(units, TreeUnits):
            assembly = TreeAssembly(units, statements, headers)
        else:
            assembly = SlotAssembly(units, statements, headers)
    if assembly:
        reader = ListReader[Any, Any](assembly)
        roster = reader.read(progress)
        entries += reader.entries
    queries.settle()
    army = finished(roster, entries, headers)
    check_army(army, name)
    remarks = queries.remarks(adds_up=headers.claimed_total == army.total)
    return ReadList(army, headers.units.engine, remarks, queries.differences)
