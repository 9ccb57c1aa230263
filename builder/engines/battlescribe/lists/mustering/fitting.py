"""Searches for the choices of one model, or of a unit apart from its models, that come to the gear in a list."""

from collections import Counter
from collections.abc import Collection, Iterator
from typing import NamedTuple

from builder.engines.battlescribe.lists.mustering.shapes import Shape

LISTED = 10.0
"""The worth of one piece of gear that the list names. All other scores are measured against it."""
HIDDEN = -4.0

_UNLISTED = -2.0
_BY_ANOTHER_NAME = -1.0
_FILLS_A_NEED = 0.5
_OPTIONAL = -0.1
_WAYS_KEPT = 12
_MOST_OF_ONE = 200

Gear = Counter[str]
"""By the keys of names."""


class Pick(NamedTuple):
    """One of an entry, with what is picked within it. What is not mentioned is left as the data has it."""

    shape: Shape
    parts: "tuple[Pick, ...]" = ()


class Way(NamedTuple):
    score: float
    left: Gear
    picks: tuple[Pick, ...]


class Fitter:
    """A beam search through an entry's options, one after the other."""

    def __init__(self, holders: Collection[Shape] = ()) -> None:
        """`holders` are the choices of models that the unit has."""
        self._holders = holders
        self._known: dict[tuple[Shape, frozenset[tuple[str, int]]], list[Way]] = {}

    def ways(self, shape: Shape, wanted: Gear) -> list[Way]:
        """The best ways to make one of an entry, the very best first."""
        within = Counter({key: count for key, count in wanted.items() if key in shape.reach})
        known = shape, frozenset(within.items())
        if known not in self._known:
            self._known[known] = self._search(shape, within)
        beyond = wanted - within
        return [way._replace(left=way.left + beyond) for way in self._known[known]]

    def _search(self, shape: Shape, wanted: Gear) -> list[Way]:
        ways = [_itself(shape, wanted)]
        for member in sorted(shape.members, key=lambda each: not each.limit.least):
            is_body = not shape.is_model and (member.is_model or member.holds_models)
            if member in self._holders:
                ways = [self._with_one_more(way, member)[0] for way in ways]
            elif is_body:
                continue
            elif not member.reach.isdisjoint(wanted):
                ways = _best([each for way in ways for each in self._with_any_number(way, member)])
            elif member.limit.least and not member.hidden:
                ways = [way._replace(score=way.score + _UNLISTED) for way in ways]
        return ways

    def _with_any_number(self, way: Way, member: Shape) -> Iterator[Way]:
        """The way with none of the member, and with each number of it that is wanted and has room."""
        ways, least = [way], 0 if member.hidden else member.limit.least
        for count in range(_MOST_OF_ONE):
            yield from (each._replace(score=each.score + _UNLISTED * max(least - count, 0)) for each in ways)
            roomy = (each for each in ways if _has_room(each, member))
            ways = [more for each in roomy for more in self._with_one_more(each, member) if more.left != each.left]
            if not (ways := _best(ways)[:3]):
                return

    def _with_one_more(self, way: Way, member: Shape) -> list[Way]:
        needed = any(_taken(way, member, place) < each.least for place, each in enumerate(member.groups))
        worth = (_FILLS_A_NEED if needed or member.limit.least else _OPTIONAL) + HIDDEN * member.hidden
        return [
            Way(way.score + inner.score + worth, inner.left, (*way.picks, Pick(member, inner.picks)))
            for inner in self.ways(member, way.left)[:3]
        ]


def _itself(shape: Shape, wanted: Gear) -> Way:
    """What an entry comes to before any of its options."""
    named = Counter([key for key in shape.keys if key in wanted][:1])
    if named and shape.members and any(each.limit.least and each.reach & named.keys() for each in shape.members):
        named.clear()  # the name is that of something that it always holds
    implied = Counter(shape.stands_for) & wanted
    score = LISTED * named.total() + (LISTED + _BY_ANOTHER_NAME) * implied.total()
    if not named and not shape.members:
        score += _UNLISTED * (len(shape.stands_for) - len(implied)) / 4
    return Way(score, wanted - named - implied, ())


def _taken(way: Way, member: Shape, place: int) -> int:
    """How many are picked from one of the member's groups."""
    group = member.groups[place]
    return sum(group in pick.shape.groups for pick in way.picks)


def _has_room(way: Way, member: Shape) -> bool:
    most = member.limit.most
    if most is not None and sum(pick.shape is member for pick in way.picks) >= most:
        return False
    return all(each.most is None or _taken(way, member, place) < each.most for place, each in enumerate(member.groups))


def _best(ways: list[Way]) -> list[Way]:
    """The best few of those that differ in what they leave, of the gear or of the groups' room."""
    distinct: dict[object, Way] = {}
    for way in sorted(ways, key=lambda each: -each.score):
        groups = Counter(group.entry for pick in way.picks for group in pick.shape.groups)
        distinct.setdefault((frozenset(way.left.items()), frozenset(groups.items())), way)
    return list(distinct.values())[:_WAYS_KEPT]
