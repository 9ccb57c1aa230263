"""Parses YAML and JSON into plain trees, and finds the line of a value that turns out to be wrong."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from decimal import Decimal
from pathlib import Path
from typing import Any, TypeVar

from builder.model.errors import SortieError
from builder.storage.files import DEEPEST_NESTING, TOO_DEEP, read_bytes
from builder.storage.records import RecordError, Steps, decode

T = TypeVar("T")
_BRANCHES = (dict, list)
_OPEN_TEXT = re.compile(r'"(?:[^"\\]|\\.)*+\\?')
_LAST_COMMA = re.compile(r",\s*[\]}]")


def read_yaml(path: Path, kind: type[T]) -> T:
    """Reads one of the program's own files, which have no format number and are always UTF-8."""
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
    from builder.storage import yaml_text  # the window starts without PyYAML

    return yaml_text.parse(text, name)


def parse_json(text: str, name: str) -> Any:
    """The tree in a JSON text. Fractions come back as Decimal."""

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
        raise json_fault(error, name) from None
    except RecursionError:
        raise SortieError(TOO_DEEP, name) from None
    except (ValueError, ArithmeticError):
        raise SortieError("holds a number that is too long", name) from None
    if _is_too_deep(tree):
        raise SortieError(TOO_DEEP, name)
    return tree


def _is_too_deep(tree: Any) -> bool:
    level = [tree] if isinstance(tree, _BRANCHES) else []
    for _ in range(DEEPEST_NESTING + 1):
        branches = (node.values() if isinstance(node, dict) else node for node in level)
        level = [child for branch in branches for child in branch if isinstance(child, _BRANCHES)]
        if not level:
            return False
    return True


def json_fault(error: json.JSONDecodeError, name: str) -> SortieError:
    before, rest = error.doc[: error.pos].rstrip(), error.doc[error.pos :].rstrip()
    if not rest or (before[-1:] in "[{,:" and _OPEN_TEXT.fullmatch(rest)):
        cause = "the file is cut short"
    elif rest[0] in "/#":
        cause = "not valid JSON: comments are not allowed"
    elif _LAST_COMMA.match(before[-1:] + rest if rest[0] in "]}" else rest):  # newer Pythons stop at the comma
        cause = "not valid JSON: a comma follows the last item"
    else:
        cause = f"not valid JSON: {error.msg.lower()}"
    return SortieError(cause, name, error.lineno)


def json_bytes(tree: Any, indent: int | None = 2) -> bytes:
    """A tree as JSON. It may hold the Decimals that parse_json gives. With no indent it is much quicker."""
    return (json.dumps(tree, indent=indent, ensure_ascii=False, default=float) + "\n").encode(errors="replace")


def line_of(text: str, steps: Steps) -> int | None:
    """The line of the deepest step that exists. JSON is read as YAML, of which it is nearly a subset."""
    from builder.storage import yaml_text

    return yaml_text.line_of(text, steps)
