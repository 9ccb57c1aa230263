"""Finds a list's game, and hands the list to the reader for that kind of game."""

from collections.abc import Sequence
from typing import NamedTuple

from builder.lists.doubts import Answers, Queries
from builder.lists.entries.reader import EntriesReader
from builder.lists.lexicon import GameWords
from builder.lists.nested.evidence import FoundFaction
from builder.lists.nested.reader import NestedReader
from builder.lists.own.part_reader import PartReader, engine_for_parts
from builder.lists.own.styles import unstyled
from builder.lists.statements import Statement, as_lines
from builder.lists.which_game import Games, which_game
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
    if engine := engine_for_parts(statements, games):
        army, differences = PartReader(statements, engine, queries).read()
        adds_up = True
    elif isinstance(played := which_game(statements, games, queries), FoundFaction):
        engine = played.engine
        army, differences = NestedReader(GameWords(engine), played.muster, as_lines(statements), queries).read(progress)
        adds_up = not differences
    else:
        engine = played.engine
        army, differences, adds_up = EntriesReader(played, queries, statements).read(progress)
    check_army(army, name)
    return ReadList(army, engine, queries.remarks(adds_up), differences)
