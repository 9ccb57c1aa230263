"""Unpacks .rosz and parses .ros into the tree that New Recruit's JSON already is."""

import io
from typing import Any
from xml.parsers.expat import ErrorString

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser, ParseError

from builder.model.errors import SortieError
from builder.storage.files import DEEPEST_NESTING

LARGEST_UNPACKED = 50_000_000
MOST_ELEMENTS = 300_000
TEXT = "$text"

_TEXT_ELEMENTS = ("description", "customNotes")
_CUT_SHORT = (3, 5, 6)  # expat's codes for no element found, an unclosed token and a partial character
NOT_ROSTERS = {"catalogue": "a BattleScribe catalogue", "gameSystem": "a BattleScribe game system"}


def unzip(data: bytes, name: str) -> bytes | None:
    """The roster in an archive; None for a workbook. Nothing is written, so a member's name does not matter."""
    import zipfile
    import zlib

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            files = [each for each in archive.infolist() if not each.is_dir() and "__MACOSX/" not in each.filename]
            if any(each.filename == "xl/workbook.xml" for each in files):
                return None
            rosters = [each for each in files if each.filename.lower().endswith(".ros")]
            if not rosters and len(files) != 1:
                raise SortieError("is a zip archive with no BattleScribe roster (.ros) in it", name)
            member = (rosters or files)[0]
            if member.flag_bits & 1:
                raise SortieError("is a zip archive with a password", name)
            # zipfile can stop the other methods only after they have filled the memory.
            if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise SortieError("is a zip archive packed in an unusual way; unpack it first", name)
            if member.file_size > LARGEST_UNPACKED:
                raise SortieError(f"unpacks to more than the limit of {LARGEST_UNPACKED // 10**6} MB", name)
            with archive.open(member) as file:
                return file.read(LARGEST_UNPACKED)
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError, OverflowError) as error:
        raise SortieError("is a zip archive that is damaged or cut short", name) from error


def parse_xml(text: str, name: str) -> dict[str, Any]:
    parser = DefusedXMLParser(target=_TreeBuilder(name), forbid_dtd=True)
    try:
        parser.feed(text.lstrip())
        tree: Any = parser.close()
    except DefusedXmlException:
        raise SortieError("declares a DTD or XML entities, which no roster needs", name) from None
    except ParseError as error:
        cause = "the file is cut short" if error.code in _CUT_SHORT else f"not valid XML: {ErrorString(error.code)}"
        raise SortieError(cause, name, error.position[0]) from None
    return dict(tree)


class _TreeBuilder:
    """Elements alternate between things and the wrappers that list them, as in `<rules><rule/></rules>`."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._root: list[Any] = []
        self._open: list[tuple[str, Any, list[str]]] = [("", self._root, [])]
        self._elements = 0

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        tag, parent = tag.rpartition("}")[2], self._open[-1][1]
        self._elements += 1
        if self._elements == 1 and tag != "roster":
            found = NOT_ROSTERS.get(tag, f"XML that starts with <{tag[:40]}>")
            raise SortieError(f"is {found}, not a roster", self._name)
        if self._elements > MOST_ELEMENTS:
            raise SortieError(f"has more than the limit of {MOST_ELEMENTS:,} XML elements", self._name)
        if len(self._open) > DEEPEST_NESTING:
            raise SortieError(f"is nested more than {DEEPEST_NESTING} levels deep", self._name)
        if isinstance(parent, list):
            parent.append(attributes)
            self._open.append((tag, attributes, []))
        else:
            if not isinstance(parent.get(tag), list):
                parent[tag] = []
            self._open.append((tag, parent[tag], []))

    def data(self, text: str) -> None:
        self._open[-1][2].append(text)

    def end(self, _: str) -> None:
        tag, node, pieces = self._open.pop()
        if isinstance(node, dict):
            node[TEXT] = "".join(pieces)
        elif tag in _TEXT_ELEMENTS:
            self._open[-1][1][tag] = "".join(pieces)

    def close(self) -> dict[str, Any]:
        return {"roster": self._root[0]}
