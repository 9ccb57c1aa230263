"""The tags that entries are given, such as `W1`."""

import re
from collections.abc import Iterable, Iterator

from builder.model.edits import free_tags, tag_prefix


def name_prefix(name: str) -> str:
    """The start of a tag, made from the name proper: `Captain`, of `Captain with jump pack`."""
    return tag_prefix(re.split(r",| [(\[]| with | w/", name)[0])


def numbered_tags(prefixes: Iterable[str]) -> Iterator[str]:
    free: dict[str, Iterator[str]] = {}
    return (next(free.setdefault(prefix, free_tags(prefix, ()))) for prefix in prefixes)
