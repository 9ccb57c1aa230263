"""The data's logic as values: queries, conditions, repeats, modifiers and constraints."""

import operator
from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from builder.engines.battlescribe.numbers import Number, number
from builder.engines.battlescribe.trees import Tree, flag, items, text

ANY = "any"
SELECTIONS, FORCES, ASSOCIATIONS, LIMIT = "selections", "forces", "associations", "limit::"
COUNTS = (SELECTIONS, FORCES, ASSOCIATIONS)
"""The fields that are no cost."""

STEPS = {
    **dict.fromkeys(("set", "add", "remove", "set-primary", "unset-primary"), 1),
    **dict.fromkeys(("append", "prepend"), 2),
    **dict.fromkeys(("increment", "decrement", "multiply", "divide", "modulo", "power", "exponent", "triangular"), 3),
    **dict.fromkeys(("floor", "ceil"), 4),
    **dict.fromkeys(("cumulative-add", "cumulative-multiply", "cumulative-power", "replace"), 5),
}
"""The kinds of modifier that are supported, and the order in which New Recruit applies them."""
COMPARE: dict[str, Callable[[Number, Number], bool]] = {
    "atLeast": operator.ge,
    "atMost": operator.le,
    "greaterThan": operator.gt,
    "lessThan": operator.lt,
    "equalTo": operator.eq,
    "notEqualTo": operator.ne,
}
INSTANCE_TESTS = ("instanceOf", "notInstanceOf")
_CONDITIONS = (*COMPARE, *INSTANCE_TESTS, "always", "never", "before")
LOGIC_LISTS: dict[str, tuple[str, Collection[str]]] = {
    "modifiers": ("modifier", STEPS),
    "conditions": ("condition", _CONDITIONS),
    "localConditionGroups": ("condition", _CONDITIONS),
    "conditionGroups": ("condition group", ("and", "or", "not", "count")),
    "constraints": ("constraint", ("min", "max", "exactly")),
}
"""What the items of each list are called, and the kinds of them that are supported."""
_RESERVED_REACHES = ("costs", "constraints", "categories", "associations")
_PATH_WORDS = ("self", "entries", "forces", "group", "recursive", "rules")


class Query(NamedTuple):
    """Finds the `scope` node, gathers what is under it, keeps what matches `child`, and adds up `field`."""

    field: str
    scope: str
    child: str
    deep: bool = False
    child_forces: bool = False
    percent: bool = False
    across_ties: bool = False
    """Whether it counts over all the units that are tied together, such as a leader and its unit."""

    @property
    def asks_for_limit(self) -> bool:
        """Whether it reads one of the army's limits, and counts nothing."""
        return self.field.startswith(LIMIT)


class Condition(NamedTuple):
    kind: str
    query: Query
    value: Number
    each: "tuple[Test, ...] | None" = None
    """In a local group: what a selection must pass, as `self`, to be counted."""
    of_owner: bool = False
    """Where candidates are tested in turn: whether it asks about their owner instead."""


@dataclass(frozen=True, slots=True)
class Junction:
    kind: str
    members: "tuple[Test, ...]"
    least: Number = 1
    most: Number = -1


class Unsupported(NamedTuple):
    """A test that never holds, and is named in a warning."""

    what: str


Test = Condition | Junction | Unsupported


@dataclass(frozen=True, slots=True)
class Repeat:
    counted: Condition
    times: Number
    round_up: bool = False


class Reach(NamedTuple):
    """Which nodes a modifier changes, going down from its scope."""

    scope: str
    itself: bool
    entries: bool
    forces: bool
    recursive: bool
    across_ties: bool
    only: str
    shown: Literal["profile", "rule"] | None
    """What changes on those nodes; None where they change themselves."""
    profile_type: str
    """Folded; empty for every type."""


class Guarded:
    """A modifier, or a group of them. Conditions are most of a game's data, and are read when first tested."""

    def __init__(self, written: Tree, group: "Guarded | None") -> None:
        self.written, self._group = written, group

    @cached_property
    def tests(self) -> tuple[Test, ...]:
        unknown = (Unsupported(what) for each in items(self.written, "repeats") if (what := _unknown_query(each)))
        return (*(self._group.tests if self._group else ()), *read_tests(self.written), *unknown)

    @cached_property
    def repeats(self) -> tuple[Repeat, ...]:
        return (self._group.repeats if self._group else ()) + _repeats(self.written)


class Modifier(Guarded):
    def __init__(self, written: Tree, group: Guarded | None) -> None:
        super().__init__(written, group)
        self.kind, self.field, self.value = text(written, "type"), text(written, "field"), text(written, "value")
        self.step = STEPS.get(self.kind, len(STEPS))
        self.reach = _reach(written) if "scope" in written or "affects" in written else None
        """None for a plain modifier, which changes its owner."""

    @cached_property
    def needs(self) -> frozenset[str]:
        """The ids of which the roster must have one for it to apply. Most wait for something that few rosters have."""
        counted = [each.counted for each in self.repeats]
        counts = all(each.each is None and not each.query.asks_for_limit for each in counted)
        if counted and counts and not any(isinstance(test, Unsupported) for test in self.tests):
            return frozenset(each.query.child for each in counted)
        return _needs(Junction("and", self.tests))

    @cached_property
    def unsupported(self) -> str:
        return unsupported("modifiers", self.written)

    @cached_property
    def amount(self) -> Number:
        return number(self.value)


@dataclass(frozen=True, slots=True, eq=False)
class Constraint:
    id: str
    kind: str
    query: Query
    value: Number
    shared: bool
    automatic: bool
    negative: bool
    message: str
    unsupported: str


def read_query(tree: Tree) -> Query:
    field = text(tree, "field", SELECTIONS)
    return Query(
        field,
        text(tree, "scope", "parent"),
        text(tree, "childId") or ANY,
        field not in COUNTS or flag(tree, "includeChildSelections"),  # costs are always counted at any depth
        flag(tree, "includeChildForces"),
        flag(tree, "percentValue"),
        flag(tree, "traverseAssociationGroup"),
    )


def read_tests(tree: Tree) -> tuple[Test, ...]:
    lists = ("conditions", "conditionGroups", "localConditionGroups")
    return tuple([_test(listed_in, each) for listed_in in lists for each in items(tree, listed_in)])


def _needs(test: Test) -> frozenset[str]:
    """The ids of which a roster must have one for the test to hold. Every roster has ANY."""
    if isinstance(test, Condition) and test.each is None:
        query = test.query
        if test.kind in COMPARE and not COMPARE[test.kind](0, test.value) and not query.asks_for_limit:
            return frozenset([query.child])
    if isinstance(test, Junction) and test.members:
        needs = [_needs(member) for member in test.members]
        if test.kind == "or":
            return frozenset[str]().union(*needs)
        if test.kind == "and":
            return min(needs, key=lambda each: (ANY in each, len(each)))
    return frozenset([ANY])


def read_modifiers(tree: Tree, group: Guarded | None = None) -> list[Modifier]:
    """Its modifiers, plain ones first. A group's conditions and repeats pass to its members."""
    modifiers = [Modifier(each, group) for each in items(tree, "modifiers")]
    for each in items(tree, "modifierGroups"):
        modifiers += read_modifiers(each, Guarded(each, group))
    return modifiers


def read_constraints(tree: Tree) -> list[Constraint]:
    constraints = []
    for each in items(tree, "constraints"):
        written = text(each, "type")
        kinds = ("min", "max") if written == "exactly" else (written,)
        for kind in kinds:
            constraints.append(
                Constraint(
                    id=text(each, "id"),
                    kind=kind,
                    query=read_query(each),
                    value=number(text(each, "value")),
                    shared=flag(each, "shared", default=True),
                    automatic=flag(each, "automatic"),
                    negative=flag(each, "negative"),
                    message=text(each, "message"),
                    unsupported=unsupported("constraints", each),
                )
            )
    return constraints


def unsupported(listed_in: str, tree: Tree) -> str:
    """What Sortie cannot work out in it, such as `the condition group “greater”`; empty if nothing."""
    noun, kinds = LOGIC_LISTS[listed_in]
    if text(tree, "type", "and") not in kinds:
        return f"the {noun} “{text(tree, 'type')[:40]}”"
    if "affects" in tree:
        for word in text(tree, "affects").partition("profiles.")[0].split("."):
            if word in _RESERVED_REACHES:
                return f"a modifier that affects “{word}”"
    return _unknown_query(tree)


def _unknown_query(tree: Tree) -> str:
    return "matching “header”" if tree.get("childId") == "header" else ""


def _test(listed_in: str, tree: Tree) -> Test:
    if what := unsupported(listed_in, tree):
        return Unsupported(what)
    if listed_in == "conditionGroups":
        least, most = number(text(tree, "min"), 1), number(text(tree, "max"), -1)
        return Junction(text(tree, "type", "and"), read_tests(tree), least, most)
    return _condition(tree, read_tests(tree) if listed_in == "localConditionGroups" else None)


def _condition(tree: Tree, each: tuple[Test, ...] | None = None) -> Condition:
    kind, query, value = text(tree, "type"), read_query(tree), number(text(tree, "value"))
    if (kind, query.scope, value) == ("atLeast", "self", 0):  # a quirk of both applications
        value = 1
    return Condition(kind, query, value, each, flag(tree, "queryFromSelf"))


def _repeats(tree: Tree) -> tuple[Repeat, ...]:
    """Its repeats. A local group of the kind `always` is one: it repeats its modifier for each match."""
    repeats = [(each, _condition(each)) for each in items(tree, "repeats")]
    for each in items(tree, "localConditionGroups"):
        if text(each, "type") == "always":
            repeats.append((each, _condition(each, read_tests(each))))
    return tuple(Repeat(counted, number(text(each, "repeats"), 1), flag(each, "roundUp")) for each, counted in repeats)


def _reach(tree: Tree) -> Reach | None:
    scope, affects = text(tree, "scope") or "self", text(tree, "affects") or "self"
    if scope == affects == "self":
        return None
    path, profiles, profile_type = f".{affects}".partition(".profiles")
    words = path.split(".")[1:]
    entries, forces = "entries" in words, "forces" in words
    filters = [word for word in words if word not in _PATH_WORDS]
    return Reach(
        scope,
        itself="self" in words or not (entries or forces),
        entries=entries,
        forces=forces,
        recursive="recursive" in words,
        across_ties="group" in words,
        only=filters[0] if filters else "",
        shown="profile" if profiles else "rule" if "rules" in words else None,
        profile_type=profile_type[1:].strip().casefold(),
    )
