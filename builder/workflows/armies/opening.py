"""Opens an army, whatever its form. Opening never writes."""

import re
from pathlib import Path
from typing import NamedTuple

from builder.exports.lists.lines import MOST_CHARACTERS
from builder.lists.doubts import Answers
from builder.model.errors import SortieError
from builder.model.progress import Progress
from builder.storage.encodings import ANOTHER_ALPHABET, western_notice
from builder.storage.files import ZIP_MARKS, Decoded, decoded, read_bytes, without_fence
from builder.storage.trees import located, parse_json
from builder.workflows.armies.army_file import army_from_tree
from builder.workflows.armies.opened import Opened, Source, bring_up_to_date
from builder.workflows.armies.pdf_attachments import attached_armies
from builder.workflows.games.library import Library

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
    opener = _Opener(name, library, {} if answers is None else answers, progress)
    if re.match(rb"\s*%PDF-\d\.\d", data):
        return opener.pdf(data)
    if data.startswith(ZIP_MARKS):
        return opener.archive(data)
    text, assumed_western = _text_of(data, name, encoding)
    if not assumed_western or not (notice := western_notice(text, _OTHER_ENCODING)):
        return opener.text(text)
    try:
        opened = opener.text(text)
    except SortieError as error:
        if looks_misread(data):
            error.cause = f"{error.cause} ({notice})"
        raise
    return opened._replace(notices=(notice, *opened.notices), guessed_from=Source(data, name))


def looks_misread(data: bytes) -> bool:
    """Whether it is a text in Cyrillic, Greek or the like, and not Unicode, so that its encoding must be asked for."""
    if data.isascii() or len(data) > MOST_CHARACTERS or data.startswith((b"%PDF", b"PK")):
        return False
    try:
        text, assumed_western = decoded(data)
    except SortieError:
        return False
    return assumed_western and ANOTHER_ALPHABET.search(text) is not None


def _text_of(data: bytes, name: str, encoding: str = "") -> Decoded:
    if other := next((kind for mark, kind in _OTHER_FILES.items() if data.startswith(mark)), ""):
        raise SortieError(f"is not an army but {other}", name)
    return decoded(data, name, encoding)


class _Opener(NamedTuple):
    """Opens each kind of file. The readers of lists and of other builders' rosters are slow to import, and wait."""

    name: str
    library: Library
    answers: Answers
    progress: Progress | None

    def pdf(self, data: bytes) -> Opened:
        first, *others = attached_armies(data, self.name)
        opened = bring_up_to_date(first, self.library, self.name)
        if not others:
            return opened
        titles = ", ".join(army.title for army in others)
        notice = f"This is the first army in the PDF. Save the others from its attachments in a PDF viewer: {titles}."
        return opened._replace(notices=(*opened.notices, notice), other_armies=(notice,))

    def archive(self, data: bytes) -> Opened:
        from builder.engines.battlescribe.rosters.containers import unzip

        if (member := unzip(data, self.name)) is None:
            return self._list(data)
        return self.text(_text_of(member, self.name).text)._replace(from_army_file=False)

    def text(self, text: str) -> Opened:
        text = without_fence(text)
        start = text.lstrip()[:2000]
        if re.match(_JSON_START, start):
            return self._json(text)
        if re.match(r"(?i)<(!doctype )?html", start):
            cause = "is a web page, which is only for reading; ask for the list as text or a roster file"
            raise SortieError(cause, self.name)
        if re.match(r"<([?!]|[\w:]+(\s+[\w:]+\s*=|/?>\s*(<|$))|roster)", start):
            from builder.engines.battlescribe.rosters.containers import parse_xml

            return self._foreign(parse_xml(text, self.name))
        return self._list(text)

    def _json(self, text: str) -> Opened:
        if text.count("{") > _MOST_JSON_OBJECTS:
            raise SortieError(f"has more than the limit of {_MOST_JSON_OBJECTS:,} JSON objects", self.name)
        tree = parse_json(text, self.name)
        if not isinstance(tree, dict) or not tree.keys() & {"format", "snapshot"}:
            return self._foreign(tree)
        with located(text, self.name):
            return bring_up_to_date(army_from_tree(tree), self.library, self.name)._replace(from_army_file=True)

    def _foreign(self, tree: object) -> Opened:
        from builder.workflows.armies.other_builders import imported

        return imported(tree, self.name, self.library)

    def _list(self, contents: str | bytes) -> Opened:
        from builder.workflows.armies.list_files import read_list_file

        army, engine, remarks, differences = read_list_file(
            contents, self.name, self.library, self.answers, self.progress
        )
        return Opened(army, engine, (*engine.notices, *remarks, *differences), differences=differences)
