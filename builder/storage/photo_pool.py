"""Stores a photo once, however many entries of a file show it.

Such photos are listed under the file's `photos`, and each `photo` that shows one holds its place in the list.
"""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from builder.storage.records import RecordError, decode, within
from builder.storage.store import Tree

_PHOTO, _POOL = "photo", "photos"


def pool_photos(tree: Tree) -> None:
    holders = [holder for holder in _holders(tree) if isinstance(holder[_PHOTO], str)]
    uses = Counter(holder[_PHOTO] for holder in holders)
    repeated = [photo for photo, count in uses.items() if count > 1]
    places = {photo: place for place, photo in enumerate(repeated)}
    for holder in holders:
        holder[_PHOTO] = places.get(holder[_PHOTO], holder[_PHOTO])
    if repeated:
        tree[_POOL] = repeated


def unpool_photos(tree: Tree) -> None:
    """Puts each photo back where it is shown. Raises RecordError."""
    if _POOL not in tree:
        return
    with within(_POOL):
        photos = decode(tuple[str, ...], tree.pop(_POOL))
    for holder in _holders(tree):
        if isinstance(place := holder[_PHOTO], int):
            if not 0 <= place < len(photos):
                raise RecordError(f"has no photo number {place}", _POOL)
            holder[_PHOTO] = photos[place]


def _holders(node: Any) -> Iterator[Tree]:
    if isinstance(node, dict) and _PHOTO in node:
        yield node
    children = node.values() if isinstance(node, dict) else node
    for child in children:
        if isinstance(child, dict | list):
            yield from _holders(child)
