"""The versioned store, through which every stored file is read and written.

Files are written in today's format, and every older one is read. A field is left out while it has its default value.

- To add a field to a stored dataclass, give it a default that means what older files meant.
- To change what is there already, add a small named step to the end of the FileKind's `upgrades`.
- The first such change after a release raises FORMAT, so that an older Sortie refuses the file with advice to upgrade.
- A new kind of file is a FileKind. Write it with `KIND.write(path, tree)`, and read it with `KIND.read(path)`.
"""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar

from builder.model.errors import SortieError
from builder.model.formats import FORMAT
from builder.model.values import whole_number
from builder.storage.files import LARGEST_FILE, decode_text, make_folder, read_bytes, write_bytes
from builder.storage.records import RecordError
from builder.storage.trees import json_bytes, located, parse_json

T = TypeVar("T")
Tree = dict[str, Any]


class Upgrade(NamedTuple):
    """One step that rewrites the tree of every file older than a format."""

    to_format: int
    step: Callable[[Tree], Tree]


@dataclass(frozen=True)
class FileKind(Generic[T]):
    """How one kind of stored file is parsed, upgraded and built."""

    build: Callable[[Tree], T]
    """Makes the value from an up-to-date tree, which has no `format` key. Raises RecordError."""
    unnumbered: str = ""
    """What to say of a file with no format number. Empty where that means format 1, as in a file written by hand."""
    parse: Callable[[str, str], Any] = parse_json
    upgrades: tuple[Upgrade, ...] = ()
    """In the order in which they run."""

    def read(self, path: Path) -> T:
        return self.from_bytes(read_bytes(path), str(path))

    def from_bytes(self, data: bytes, name: str) -> T:
        return self.from_text(decode_text(data, name), name)

    def from_text(self, text: str, name: str) -> T:
        with located(text, name):
            return self.from_tree(self.parse(text, name))

    def from_tree(self, tree: Any) -> T:
        """Reads a tree that stands inside another, or is parsed already. Raises RecordError."""
        number = self._format_of(tree)
        tree = {key: value for key, value in tree.items() if key != "format"}
        for upgrade in self.upgrades:
            if number < upgrade.to_format:
                tree = upgrade.step(tree)
        return self.build(tree)

    def write(self, path: Path, tree: Tree) -> None:
        make_folder(path.parent)
        write_bytes(path, self.json_bytes(tree, str(path)))

    def json_bytes(self, tree: Tree, name: str, indent: int | None = 2) -> bytes:
        """The file for a tree, with its format number."""
        return self.readable(json_bytes(numbered(tree), indent), name)

    def readable(self, contents: bytes, name: str) -> bytes:
        """Passes on what is about to be written, unless Sortie would then refuse to open it."""
        if len(contents) > LARGEST_FILE:
            raise SortieError(f"would be over {LARGEST_FILE // 10**6} MB and could not be opened again", name)
        try:
            self.from_tree(self.parse(contents.decode(), ""))
        except (RecordError, SortieError) as error:
            raise SortieError(f"was not written, since it could not be opened again: {error}", name) from None
        return contents

    def _format_of(self, tree: Any) -> int:
        if not isinstance(tree, dict):
            raise RecordError(self.unnumbered or "expected keys with values")
        if "format" not in tree:
            if self.unnumbered:
                raise RecordError(self.unnumbered)
            return 1
        number = whole_number(str(tree["format"]).removesuffix(".0"))
        if number is None:
            raise RecordError("expected a whole number", "format")
        if number > FORMAT:
            cause = f"saved by a newer Sortie (format {number}, this one reads {FORMAT}); please upgrade"
            raise RecordError(cause, "format")
        return number


def numbered(tree: Tree) -> Tree:
    """The tree, headed by today's format number."""
    return {"format": FORMAT} | {key: value for key, value in tree.items() if key != "format"}
