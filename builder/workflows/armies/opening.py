"""Opens an army, whatever its form, and works it out against the installed data. Opening never writes."""

import re
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from builder.engines.snapshot import SnapshotEngine
from builder.lists.doubts import KEEP_ALL, Answers
from builder.model.army import Army
from builder.model.engine import AnyEngine, GameInfo
from builder.model.errors import SortieError
from builder.model.progress import Progress
from builder.storage.bulk import check_army
from builder.storage.encodings import western_notice
from builder.storage.files import ZIP_MARKS, Decoded, decoded, read_bytes, read_stream, without_fence
from builder.storage.trees import located, parse_json
from builder.workflows.armies.army_file import army_from_tree
from builder.workflows.armies.comparison import what_moved
from builder.workflows.armies.encodings import looks_misread
from builder.workflows.armies.pdf_attachments import attached_armies
from builder.workflows.games.library import Library

_OpenList = Callable[[str | bytes], "Opened"]
_MOST_JSON_OBJECTS = 1_000_000
_JSON_START = r'\{\s*(["}/]|$)|\[\s*[\[{"]|((//|/\*|#).*\n\s*)+\{\s*"'  # with comments, so that they can be named
_OTHER_ENCODING = "choose another with --encoding, or in the window with Reopen with encoding"
_OTHER_FILES = {
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"GIF8": "a picture",
    b"{\\rtf": "a word processor's file; save it as plain text",
    b"\xd0\xcf\x11\xe0": "an old office file; save it as plain text or CSV",
}


class Source(NamedTuple):
    data: bytes
    name: str


class Opened(NamedTuple):
    army: Army
    engine: AnyEngine
    notices: tuple[str, ...] = ()
    sent: Army | None = None
    """The army as its file had it, where the file holds a snapshot."""
    from_army_file: bool = False
    """Whether it came from a `.sortie` file, which Save may write back to."""
    differences: tuple[str, ...] = ()
    """Those of the notices that say where a list's own figures differ from the installed data."""
    their_house_rules: tuple[str, ...] = ()
    """Those of the notices that name a house rule which the army was saved with, and this player does not play."""
    other_armies: tuple[str, ...] = ()
    """Those of the notices that name further armies in its file."""
    answered: bool = False
    """Whether it owes something to the player's answers, which its file does not hold."""
    guessed_from: Source | None = None
    """Its file, where the encoding was a guess, so that it can be read again in another."""

    @property
    def game(self) -> GameInfo | None:
        """The installed game that it was worked out with. None when only its snapshot stands."""
        return None if isinstance(self.engine, SnapshotEngine) else self.engine.about


def as_it_stands(army: Army) -> Opened:
    engine = SnapshotEngine(army)
    return Opened(engine.army, engine)


def open_argument(argument: str, library: Library, encoding: str = "", keep_unknown: bool = False) -> Opened:
    """ARMY on the command line: a path, or `-` for standard input."""
    if argument == "-":
        name, data = "standard input", read_stream(sys.stdin.buffer, "standard input")
    else:
        name, data = str(Path(argument)), read_bytes(Path(argument))
    return open_bytes(data, name, library, KEEP_ALL if keep_unknown else None, encoding)


def open_path(path: Path, library: Library) -> Opened:
    return open_bytes(read_bytes(path), str(path), library)


def open_bytes(
    data: bytes,
    name: str,
    library: Library,
    answers: Answers | None = None,
    encoding: str = "",
    progress: Progress | None = None,
) -> Opened:
    """The army in a file of any kind. Raises UnclearList for a list with lines that `answers` does not settle."""
    # The readers of lists and of other builders' rosters are slow to import, and wait until such a file turns up.
    if re.match(rb"\s*%PDF-\d\.\d", data):
        return _open_pdf(data, name, library)
    open_list = partial(
        _open_list, name=name, library=library, answers={} if answers is None else answers, progress=progress
    )
    if data.startswith(ZIP_MARKS):
        return _open_archive(data, name, library, open_list)
    text, assumed_western = _text_of(data, name, encoding)
    if not assumed_western or not (notice := western_notice(text, _OTHER_ENCODING)):
        return _open_text(text, name, library, open_list)
    try:
        opened = _open_text(text, name, library, open_list)
    except SortieError as error:
        if looks_misread(data):
            error.cause = f"{error.cause} ({notice})"
        raise
    return opened._replace(notices=(notice, *opened.notices), guessed_from=Source(data, name))


def _text_of(data: bytes, name: str, encoding: str = "") -> Decoded:
    if other := next((kind for mark, kind in _OTHER_FILES.items() if data.startswith(mark)), ""):
        raise SortieError(f"is not an army but {other}", name)
    return decoded(data, name, encoding)


def _open_pdf(data: bytes, name: str, library: Library) -> Opened:
    first, *others = attached_armies(data, name)
    opened = bring_up_to_date(first, library, name)
    if not others:
        return opened
    titles = ", ".join(army.title for army in others)
    notice = f"This is the first army in the PDF. Save the others from its attachments in a PDF viewer: {titles}."
    return opened._replace(notices=(*opened.notices, notice), other_armies=(notice,))


def _open_archive(data: bytes, name: str, library: Library, open_list: _OpenList) -> Opened:
    from builder.engines.battlescribe.rosters.containers import unzip

    if (member := unzip(data, name)) is not None:
        return _open_text(_text_of(member, name).text, name, library, open_list)._replace(from_army_file=False)
    return open_list(data)


def _open_text(text: str, name: str, library: Library, open_list: _OpenList) -> Opened:
    text = without_fence(text)
    start = text.lstrip()[:2000]
    if re.match(_JSON_START, start):
        return _open_json(text, name, library)
    if re.match(r"(?i)<(!doctype )?html", start):
        raise SortieError("is a web page, which is only for reading; ask for the list as text or a roster file", name)
    if re.match(r"<([?!]|[\w:]+(\s+[\w:]+\s*=|/?>\s*(<|$))|roster)", start):
        from builder.engines.battlescribe.rosters.containers import parse_xml

        return _open_foreign(parse_xml(text, name), name, library)
    return open_list(text)


def _open_json(text: str, name: str, library: Library) -> Opened:
    if text.count("{") > _MOST_JSON_OBJECTS:
        raise SortieError(f"has more than the limit of {_MOST_JSON_OBJECTS:,} JSON objects", name)
    tree = parse_json(text, name)
    if not isinstance(tree, dict) or not tree.keys() & {"format", "snapshot"}:
        return _open_foreign(tree, name, library)
    with located(text, name):
        return bring_up_to_date(army_from_tree(tree), library, name)._replace(from_army_file=True)


def _open_foreign(tree: object, name: str, library: Library) -> Opened:
    from builder.workflows.armies.other_builders import imported

    read = imported(tree, name, library)
    return Opened(read.army, read.engine, read.notices, differences=read.differences)


def _open_list(
    contents: str | bytes, name: str, library: Library, answers: Answers, progress: Progress | None
) -> Opened:
    from builder.workflows.armies.list_files import read_list_file

    army, engine, remarks, differences = read_list_file(contents, name, library, answers, progress)
    return Opened(army, engine, (*engine.notices, *remarks, *differences), differences=differences)


def bring_up_to_date(saved: Army, library: Library, name: str = "") -> Opened:
    """Applies today's data to a saved army. Without its game, the snapshot stands."""
    check_army(saved, name)
    if saved.roster is None:
        return as_it_stands(saved)
    try:
        engine = library.engine_of(saved.roster)
    except SortieError as error:
        return _as_saved(saved, f"{saved.game_name} cannot be read ({error}), so this army is shown as it was saved.")
    if engine is None:
        return _as_saved(saved, f"{saved.game_name} is not installed, so this army is shown as it was saved.")
    try:
        army = engine.resolve(engine.carry_over(saved.roster, saved))
    except SortieError as error:
        raise SortieError(error.cause, error.file or name, error.line) from None
    check_army(army, name)
    played = set(house_rule_lines(army))
    unplayed = (line for line in house_rule_lines(saved) if line not in played)
    theirs = tuple(f"Saved with a house rule that you do not play: {line}" for line in unplayed)
    return Opened(army, engine, (*engine.notices, *what_moved(saved, army), *theirs), saved, their_house_rules=theirs)


def _as_saved(saved: Army, why: str) -> Opened:
    engine = SnapshotEngine(saved, why)
    return Opened(engine.army, engine, (why,), saved)


def house_rule_lines(army: Army) -> list[str]:
    return list(dict.fromkeys(f"{card.unit_name} {rule}" for card in army.cards for rule in card.house_rules))
