"""All that needs PyYAML. It is reached through builder.storage.trees."""

import re
from typing import Any

import yaml

from builder.model.errors import SortieError
from builder.storage.files import DEEPEST_NESTING, TOO_DEEP, without_fence
from builder.storage.records import Steps

# The base loader keeps every scalar as text; others would turn `+8` into 8 and `~` into None.
_Loader: Any = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_MOST_LOCATED = 500_000
"""Values in a file. Finding a line takes several hundred bytes for each."""


def parse(text: str, name: str) -> Any:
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
        raise SortieError(TOO_DEEP, name, event.start_mark.line + 1)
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


def line_of(text: str, steps: Steps) -> int | None:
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
