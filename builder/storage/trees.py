"""Parses YAML and JSON into plain trees, and finds the line of a value that turns out to be wrong."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from decimal import Decimal
from pathlib import Path
from typing import Any, TypeVar

import yaml

from builder.model.errors import SortieError
from builder.storage.files import DEEPEST_NESTING, read_bytes, without_fence
from builder.storage.records import RecordError, Steps, decode

T = TypeVar("T")

# The base loader keeps every scalar as text; others would turn `+8` into 8 and `~` into None.
_Loader: Any = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_MOST_LOCATED = 500_000
"""Values in a file. Finding a line takes several hundred bytes for each."""
_TOO_DEEP = f"is nested more than {DEEPEST_NESTING} levels deep"


def read_yaml(path: Path, kind: type[T]) -> T:
    """For the program's own files, which have no format number and are always UTF-8."""
    text = read_bytes(path).decode()
    tree = parse_yaml(text, str(path))
    with located(text, str(path)):
        return decode(kind, tree)


@contextmanager
def located(text: str, name: str) -> Iterator[None]:
    """Turns a fault in the tree that was parsed from `text` into a message with its file and line."""
    try:
        yield
    except RecordError as error:
        raise SortieError(str(error), name, line_of(text, error.steps)) from None
    except SortieError as error:
        error.file = error.file or name
        raise


def parse_yaml(text: str, name: str) -> Any:
    """Dicts, lists and strings. Aliases, which can expand without bound, and repeated keys are refused."""
    try:
        loader = _Loader(without_fence(text))
        loader.get_event()
        tree: Any = ""
        while loader.check_event(yaml.DocumentStartEvent):
            line = loader.get_event().start_mark.line + 1
            document = _yaml_value(loader, loader.get_event(), name, 0)
            if tree and document:
                raise SortieError("a second YAML document starts here; a file holds one", name, line)
            tree = tree or document
            loader.get_event()
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 0
        cause, line = _wrong_space(text, line) or (str(error.problem), line)
        raise SortieError(f"not valid YAML: {cause}", name, line) from None
    except (yaml.YAMLError, UnicodeError) as error:
        position = getattr(error, "position", 0)
        line = text.encode(errors="replace")[:position].count(b"\n") + 1
        raise SortieError("not valid YAML: it holds a control character", name, line) from None
    return tree


def _wrong_space(text: str, line: int) -> tuple[str, int] | None:
    """A fault that cannot be seen, and its line. The parser may notice it only on the next."""
    lines = dict(enumerate(text.split("\n", line), 1))
    if lines.get(line, "").lstrip(" ").startswith("\t"):
        return "a tab indents this line; YAML needs spaces", line
    for number in (line, line - 1):
        if re.search("^[ -]*\xa0|:\xa0", lines.get(number, "")):
            return "a no-break space, as web pages have, stands where YAML needs a plain one", number
    return None


def _yaml_value(loader: Any, event: Any, name: str, depth: int) -> Any:
    kind = type(event)
    if kind is yaml.ScalarEvent:
        return event.value
    if kind is yaml.AliasEvent:
        cause = "aliases are not supported; put text that starts with * in quotes"
        raise SortieError(cause, name, event.start_mark.line + 1)
    if depth >= DEEPEST_NESTING:
        raise SortieError(_TOO_DEEP, name, event.start_mark.line + 1)
    if kind is yaml.SequenceStartEvent:
        items = []
        while type(item := loader.get_event()) is not yaml.SequenceEndEvent:
            items.append(_yaml_value(loader, item, name, depth + 1))
        return items
    mapping = {}
    while type(key := loader.get_event()) is not yaml.MappingEndEvent:
        line = key.start_mark.line + 1
        if not isinstance(key, yaml.ScalarEvent):
            raise SortieError("a key must be plain text", name, line)
        if key.value in mapping:
            raise SortieError(f"'{key.value}' appears twice", name, line)
        mapping[key.value] = _yaml_value(loader, loader.get_event(), name, depth + 1)
    return mapping


def parse_json(text: str, name: str) -> Any:
    """Fractions come back as Decimal."""

    def without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        mapping = dict(pairs)
        if len(mapping) < len(pairs):
            seen: set[str] = set()
            for key, _ in pairs:
                if key in seen:
                    raise SortieError(f"'{key}' appears twice in one object", name)
                seen.add(key)
        return mapping

    try:
        tree = json.loads(text, parse_float=Decimal, object_pairs_hook=without_repeats)
    except json.JSONDecodeError as error:
        raise SortieError(_json_fault(text, error), name, error.lineno) from None
    except RecursionError:
        raise SortieError(_TOO_DEEP, name) from None
    except (ValueError, ArithmeticError):
        raise SortieError("holds a number that is too long", name) from None
    level = [tree]
    for _ in range(DEEPEST_NESTING + 1):
        branches = (
            node.values() if isinstance(node, dict) else node for node in level if isinstance(node, dict | list)
        )
        level = [child for branch in branches for child in branch if isinstance(child, dict | list)]
        if not level:
            return tree
    raise SortieError(_TOO_DEEP, name)


def _json_fault(text: str, error: json.JSONDecodeError) -> str:
    if error.pos >= len(text.rstrip()) or error.msg.startswith("Unterminated"):
        return "the file is cut short"
    if text[error.pos] in "/#":
        return "not valid JSON: comments are not allowed"
    if "trailing comma" in error.msg or (text[error.pos] in "]}" and text[: error.pos].rstrip().endswith(",")):
        return "not valid JSON: a comma follows the last item"
    return f"not valid JSON: {error.msg.lower()}"


def json_bytes(tree: Any, indent: int | None = 2) -> bytes:
    """The tree may hold the Decimals that parse_json gives. With no indent it is several times quicker."""
    return (json.dumps(tree, indent=indent, ensure_ascii=False, default=float) + "\n").encode(errors="replace")


def line_of(text: str, steps: Steps) -> int | None:
    """The line of the deepest step that exists. JSON is read as YAML, of which it is nearly a subset."""
    if text.count(",") + text.count("\n") > _MOST_LOCATED:
        return None
    try:
        node = yaml.compose(without_fence(text).replace("\t", " "), _Loader)
    except (yaml.YAMLError, UnicodeError):
        return None
    line = node.start_mark.line if node else 0
    for step in steps:
        if isinstance(node, yaml.MappingNode):
            key, node = next(((key, value) for key, value in node.value if key.value == step), (None, None))
            line = key.start_mark.line if key else line
        elif isinstance(node, yaml.SequenceNode) and isinstance(step, int) and step < len(node.value):
            node = node.value[step]
            line = node.start_mark.line
    return line + 1
