"""Gives one unit of an army the choices that come to what its list says."""

from collections import Counter
from collections.abc import Collection, Mapping
from functools import cached_property

from builder.engines.battlescribe.data.elements import Element, Kind
from builder.engines.battlescribe.mustering.crews import Listed, Manned, likeness, manned
from builder.engines.battlescribe.mustering.fitting import Fitter, Gear, Pick
from builder.engines.battlescribe.mustering.shapes import Shape, groups_leading_to, shape_of
from builder.engines.battlescribe.rules import edits
from builder.engines.battlescribe.rules.constraints import room
from builder.engines.battlescribe.rules.defaults import choose
from builder.engines.battlescribe.rules.modifiers import is_hidden
from builder.engines.battlescribe.rules.nodes import Node
from builder.model.musters import Kit, Meaning, bare_name, name_key

_NAMES_A_MODEL = 0.9


class Outfitter:
    def __init__(self, top: Node, twin: "Outfitter | None" = None) -> None:
        self.top = top
        self._opened: set[Element] = set(twin._opened) if twin else set()
        self._meanings: dict[str, Meaning | None] = {}

    @cached_property
    def shape(self) -> Shape:
        return shape_of(self.top, self._opened)

    @property
    def models(self) -> list[Shape]:
        return _models_in(self.shape)

    @property
    def size(self) -> int:
        return sum(each.number for each in self._bodies) or 1

    @property
    def _bodies(self) -> list[Node]:
        entries = {each.entry for each in self.models}
        return [each for each in self.top.walk() if each.entry in entries]

    def meaning(self, name: str) -> Meaning | None:
        if name not in self._meanings:
            self._meanings[name] = self._meaning(name)
        return self._meanings[name]

    def _meaning(self, name: str) -> Meaning | None:
        key, shape, models = name_key(name), self.shape, self.models
        if any(key in each.keys for each in models):
            return Meaning.MODEL
        is_entry = any(key in each.keys for member in shape.members for each in member.walk())
        if not is_entry and (key in shape.keys or any(likeness(name, each) > _NAMES_A_MODEL for each in models)):
            return Meaning.MODEL
        if key in shape.reach:
            return Meaning.OPTION
        groups = (group.entry.element.name for each in shape.walk() for group in each.groups)
        if key in {name_key(bare_name(each)) for each in set(groups)}:
            return Meaning.LABEL
        if hidden := groups_leading_to(self.top.element, key) - self._opened:
            self._opened |= hidden
            del self.shape
        return Meaning.OPTION if key in self.shape.reach else None

    def equip(self, kit: Kit) -> dict[str, int]:
        """Where an option shows only once another is chosen, a second go finds its place."""
        left = self._equip(kit)
        if hidden := [each for each in self.top.walk()[1:] if is_hidden(each)]:
            for node in hidden:
                edits.set_amount(node, 0)
            del self.shape
            left = self._equip(kit)
        return left

    def _equip(self, kit: Kit) -> dict[str, int]:
        names = {name_key(name): name for gear in (kit.gear, *(crew.gear for crew in kit.crews)) for name in gear}
        own, crews = _keyed(kit.gear), [Listed(crew.name, crew.count, _keyed(crew.gear)) for crew in kit.crews]
        if self.models:
            left = self._equip_squad(own, crews, kit.size)
        else:
            left = self._equip_unit(sum((crew.gear for crew in crews), own), None)
        brought = (
            part
            for each in self.top.walk()[1:]
            if _is_option(each) and name_key(each.element.name) in names
            for part in each.children
        )
        left -= Counter(name_key(each.element.name) for each in brought)  # some builders name such a part twice
        return {names[key]: count for key, count in left.items()}

    def _equip_squad(self, own: Gear, crews: list[Listed], size: int | None) -> Gear:
        """Gear goes to the unit or to its models, whichever can have it, wherever the list has put it."""
        models_reach = frozenset[str]().union(*(each.reach for each in self.models))
        for crew in crews:
            for key in crew.gear.keys() - models_reach:
                own[key] += crew.gear.pop(key)
        holders = Counter(
            {key: own.pop(key) for each in self.shape.walk() if each.holds_models for key in each.keys if key in own}
        )
        present = [each for each in self.shape.walk() if each.holds_models and self._has(each)]
        loose = Fitter(present).ways(self.shape, own)[0].left
        loose = Counter({key: count for key, count in loose.items() if key in models_reach})
        own -= loose
        listed = sum(crew.models for crew in crews)
        if not crews:
            before = self.size
            self._equip_unit(own, Manned(0, tuple(present), [], Counter()))
            self._make_up_numbers()
            if size and size != self.size == before and (switch := self._switch_for(size)):
                own[switch.keys[0]] += 1
        if not size:
            size = self.size if listed * 2 <= self.size and not holders else listed
        if holders and not size:
            size = max(self._least_in(each) for each in self.shape.walk() if each.keys[0] in holders)
        if size > listed:
            crews = [*crews, Listed("", size - listed, Counter())]
        elif not crews:
            return self._equip_unit(own, None) + loose
        if loose and not listed:
            loose |= self._unlisted_marks()
        for key, count in loose.items():
            able = [crew for crew in crews if self._can_have(crew, key)] or crews
            min(able, key=lambda crew: (crew.models < count, bool(crew.name), crew.models)).gear[key] += count
        if not listed and not loose and not holders and size == self.size:
            return self._equip_unit(own, Manned(0, tuple(present), [], Counter()))
        usual = Counter({each.entry: each.number for each in self.top.walk()})
        squad = manned(self.shape, crews, usual, holders)
        return self._equip_unit(own + squad.left, squad)

    def _unlisted_marks(self) -> Gear:
        """What some of its models have at first that is no weapon, such as a rank. Lists take that for granted."""
        parts = (part for body in self._bodies if body.amount == 1 for part in body.children)
        return Counter(
            name_key(each.element.name) for each in parts if not each.element.minimums and not _is_gear(each)
        )

    def _has(self, shape: Shape) -> bool:
        return any(each.entry is shape.entry for each in self.top.walk())

    def _least_in(self, holder: Shape) -> int:
        return sum(each.limit.least for each in _models_in(holder)) or self.size

    def _can_have(self, crew: Listed, key: str) -> bool:
        return any(
            key in each.reach and (not crew.name or likeness(crew.name, each) > _NAMES_A_MODEL) for each in self.models
        )

    def _equip_unit(self, gear: Gear, squad: Manned | None) -> Gear:
        way = Fitter(squad.holders if squad else ()).ways(self.shape, gear)[0]
        models = squad.models if squad else []

        def with_models(pick: Pick) -> Pick:
            inside = (model for slot, model in models if slot.holder is pick.shape)
            return Pick(pick.shape, (*map(with_models, pick.parts), *inside))

        _apply(self.top, with_models(Pick(self.shape, way.picks)), bool(models))
        return way.left

    def _make_up_numbers(self) -> None:
        """Follows an option that changes how many models there must be."""
        for body in sorted(self._bodies, key=lambda each: -each.amount):
            assert body.parent
            for counted in (body, *map(body.parent.probe, body.entry.groups)):
                space = room(counted)
                edits.set_amount(body, body.amount + max(space.least - space.chosen, 0))

    def _switch_for(self, size: int) -> Shape | None:
        """Takes the option that gives the unit this size, if it has one."""
        amounts = {body: body.amount for body in self._bodies}
        for option in self.shape.members:
            is_switch = not (option.hidden or option.members or option.is_model or option.groups)
            if is_switch and not self.top.chosen(option.entry):
                node = choose(self.top, option.entry)
                self._make_up_numbers()
                if self.size == size:
                    return option
                for body, amount in (*amounts.items(), (node, 0)):
                    edits.set_amount(body, amount)
        return None


def _models_in(shape: Shape) -> list[Shape]:
    if shape.is_model:
        return []
    return [each for member in shape.members for each in ([member] if member.is_model else _models_in(member))]


def _is_option(node: Node) -> bool:
    return node.element.type == "upgrade"


def _is_gear(node: Node) -> bool:
    return any(part.kind is Kind.PROFILE for each in node.walk() for _, part in each.element.info)


def _keyed(gear: Mapping[str, int]) -> Gear:
    return sum((Counter({name_key(name): count}) for name, count in gear.items()), Counter())


def _apply(node: Node, pick: Pick, with_models: bool) -> None:
    """Makes the picks, and takes away the defaults that they replace."""
    picked: list[Node] = []
    for part, amount in Counter(pick.parts).items():
        stacks = node.chosen(part.shape.entry)
        spare = (each for each in stacks if len(stacks) == 1 and not part.shape.is_model and each not in picked)
        picked.append(child := next(spare, None) or choose(node, part.shape.entry, amount))
        edits.set_amount(child, amount)
        _apply(child, part, with_models)
    shapes = {member.entry: member for member in pick.shape.members}
    names_the_obvious = any(part.shape.limit.least and not part.shape.is_model for part in pick.parts)
    for child in [each for each in node.children if each not in picked and picked]:
        shape = shapes.get(child.entry)
        is_body = shape is not None and not pick.shape.is_model and (shape.is_model or shape.holds_models)
        if any(each.entry is child.entry for each in picked) or is_hidden(child):
            edits.set_amount(child, 0)
        elif is_body and with_models:
            edits.set_amount(child, min(room(child).least, child.amount))
        elif not is_body:
            is_unlisted = names_the_obvious and shape is not None and bool(shape.profiles)
            edits.set_amount(child, child.amount - _surplus(node, child, picked, is_unlisted))
    for child in (each for each in picked if _is_option(each) and each.element.minimums):
        edits.set_amount(child, max(child.amount, room(child).least))


def _surplus(parent: Node, default: Node, picked: Collection[Node], is_unlisted: bool) -> int:
    """How many of a default must go. A list that names even the fixed gear would have named this too."""
    own, groups = room(default), [room(parent.probe(each)) for each in default.entry.groups]
    spare = min(default.amount, *(each.chosen - each.least for each in (own, *groups)))
    has_rival = any(_shares_a_need(default, each, parent) for each in picked)
    over = [each.chosen - each.most_here for each in groups if each.most_here is not None]
    return min(max(spare if is_unlisted or has_rival else 0, *over, 0), default.amount)


def _shares_a_need(default: Node, other: Node, parent: Node) -> bool:
    shared = (each for each in default.entry.groups if each in other.entry.groups)
    return any(room(parent.probe(each)).least for each in shared)
