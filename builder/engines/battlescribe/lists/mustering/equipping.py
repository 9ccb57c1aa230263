"""Gives one unit of an army the choices that come to what its list says."""

from collections import Counter
from collections.abc import Collection, Mapping
from functools import cached_property

from builder.engines.battlescribe.data.elements import Element
from builder.engines.battlescribe.data.game import Game
from builder.engines.battlescribe.lists.mustering.applying import Applier, is_over_in_unit, join_stacks, make_up_numbers
from builder.engines.battlescribe.lists.mustering.crews import NAMES_A_MODEL, Listed, Manned, likeness, manned
from builder.engines.battlescribe.lists.mustering.fitting import Fitter, Gear, Pick
from builder.engines.battlescribe.lists.mustering.shapes import Shape, groups_leading_to, shape_of
from builder.engines.battlescribe.numbers import as_amount
from builder.engines.battlescribe.rules.defaults import choose
from builder.engines.battlescribe.rules.modifiers import is_hidden
from builder.engines.battlescribe.rules.nodes import Node
from builder.model.lists.musters import Loadout, Meaning, Usual
from builder.model.names import bare_name, name_key


class Outfitter:
    def __init__(self, top: Node, game: Game, twin: "Outfitter | None" = None) -> None:
        self.top, self._game = top, game
        self._opened: set[Element] = set(twin._opened) if twin else set()
        self._applier = Applier(())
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

    def measure_up(self) -> Usual:
        mosts = [each.limit.most for each in self.models]
        largest = None if None in mosts else sum(filter(None, mosts)) or 1
        if not self._bodies:  # its models are only extras
            largest = 1
        return Usual(self.size, largest, as_amount(self.top.total_costs().get(self._game.main_cost, 0)))

    def options(self) -> Collection[str]:
        parts = self.shape.walk()[1:]
        return dict.fromkeys(each.name for each in parts if not (each.hidden or each.is_model or each.holds_models))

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
        if not is_entry and (key in shape.keys or any(likeness(name, each) > NAMES_A_MODEL for each in models)):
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

    def bearers(self, name: str, size: int) -> int:
        """It is tried on a second such unit, first on all its models and then on all but a leader."""
        assert self.top.parent
        for count in (size, size - 1):
            trial = Outfitter(choose(self.top.parent, self.top.entry), self._game, self)
            placed = count - trial.equip(Loadout(size, {name: count})).get(name, 0)
            has_grown, is_over = trial.size > size, any(map(is_over_in_unit, trial.top.walk()[1:]))
            trial.top.set_amount(0)
            if not has_grown:
                return placed if 2 * placed > size and not is_over else 0
        return 0

    def equip(self, loadout: Loadout) -> dict[str, int]:
        """Where an option shows only once another is chosen, a second go finds its place."""
        names = {
            name_key(name): name for gear in (loadout.gear, *(crew.gear for crew in loadout.crews)) for name in gear
        }
        self._applier = Applier(names)
        left = self._equip(loadout)
        if hidden := [each for each in self.top.walk()[1:] if is_hidden(each) and name_key(each.element.name) in names]:
            for node in hidden:
                node.set_amount(0)
            del self.shape
            left = self._equip(loadout)
        self._applier.shed(self.top)
        join_stacks(self.top)
        bundles = (each for each in self.top.walk()[1:] if each.element.type == "upgrade")
        parts = (part for each in bundles if name_key(each.element.name) in names for part in each.children)
        left -= Counter(name_key(each.element.name) for each in parts)  # some builders name such a part twice
        return {names[key]: count for key, count in left.items() if key in names}

    def _equip(self, loadout: Loadout) -> Gear:
        own, crews = _keyed(loadout.gear), [Listed(crew.name, crew.count, _keyed(crew.gear)) for crew in loadout.crews]
        if not self.models:
            return self._apply(sum((crew.gear for crew in crews), own), self._as_manned())
        own, loose, holders = self._sorted_out(own, crews)
        listed = sum(crew.models for crew in crews)
        if not crews:
            self._apply(own, self._as_manned())
            if not make_up_numbers(self._bodies) and loadout.size not in (None, self.size):
                own += self._switch_for(loadout.size)
        size = loadout.size or (listed if listed * 2 > self.size else max(map(_fewest_in, holders), default=self.size))
        if not (crews or loose or holders) and size == self.size:
            return self._apply(own, self._as_manned())
        if not crews:
            loose |= self._unlisted_marks()
        if size > listed:
            crews.append(Listed("", size - listed, Counter()))
        for key, count in loose.items():
            able = [crew for crew in crews if self._can_have(crew, key)] or crews
            min(able, key=lambda crew: (crew.models < count, bool(crew.name), crew.models)).gear[key] += count
        squad = manned(self.shape, crews, Counter({each.entry: each.number for each in self.top.walk()}), holders)
        return self._apply(own + squad.left, squad)

    def _sorted_out(self, own: Gear, crews: list[Listed]) -> tuple[Gear, Gear, list[Shape]]:
        """The unit's own gear, that of models which the list does not name, and the choices of models that it names.

        A list may put the unit's gear under a model, or a model's under the unit.
        """
        of_models = frozenset[str]().union(*(each.reach for each in self.models))
        for crew in crews:
            own.update({key: crew.gear.pop(key) for key in crew.gear.keys() - of_models})
        holders = [each for each in self.shape.walk()[1:] if each.holds_models and own.keys() & each.keys]
        own = Counter({key: count for key, count in own.items() if not any(key in each.keys for each in holders)})
        left = Fitter(self._as_manned().holders).ways(self.shape, own)[0].left
        # Where there is one for each model, none of them is an extra of the unit's.
        loose = Counter({key: own[key] if own[key] >= self.size else left[key] for key in left if key in of_models})
        return own - loose, loose, holders

    def _as_manned(self) -> Manned:
        """Leaves the models as they are."""
        present = {each.entry for each in self.top.walk()}
        holders = (each for each in self.shape.walk()[1:] if each.holds_models and each.entry in present)
        return Manned(0, () if self.shape.is_model else tuple(holders), [], Counter())

    def _unlisted_marks(self) -> Gear:
        """What single models have at first in place of nothing, such as a rank. Lists take that for granted."""
        usual = {part.entry for body in self._bodies if body.amount > 1 for part in body.children}
        singles = (
            body for body in self._bodies if body.amount == 1 and usual <= {part.entry for part in body.children}
        )
        parts = (part for body in singles for part in body.children if usual and not part.element.minimums)
        return Counter(name_key(part.element.name) for part in parts if not part.children and part.entry not in usual)

    def _can_have(self, crew: Listed, key: str) -> bool:
        models = (each for each in self.models if not crew.name or likeness(crew.name, each) > NAMES_A_MODEL)
        return any(key in each.reach for each in models)

    def _apply(self, gear: Gear, squad: Manned) -> Gear:
        way = Fitter(squad.holders).ways(self.shape, gear)[0]

        def with_models(pick: Pick) -> Pick:
            inside = (model for slot, model in squad.models if slot.holder is pick.shape)
            return Pick(pick.shape, (*map(with_models, pick.parts), *inside))

        self._applier.apply(self.top, with_models(Pick(self.shape, way.picks)), bool(squad.models))
        return way.left

    def _switch_for(self, size: int | None) -> Gear:
        """Takes the option that gives the unit this size, if it has one."""
        for option in self.shape.members:
            is_switch = not (option.hidden or option.members or option.is_model or option.groups)
            if is_switch and not self.top.chosen(option.entry):
                added = [choose(self.top, option.entry), *make_up_numbers(self._bodies)]
                if self.size == size:
                    return Counter(option.keys[:1])
                for node in added:
                    node.set_amount(0)
        return Counter()


def _models_in(shape: Shape) -> list[Shape]:
    if shape.is_model:
        return []
    return [each for member in shape.members for each in ([member] if member.is_model else _models_in(member))]


def _fewest_in(holder: Shape) -> int:
    """The number of models that a choice of them asks for."""
    models = _models_in(holder)
    groups = {each.groups[0] for each in models if each.groups}
    return sum(each.limit.least for each in models if not each.groups) + sum(
        max(group.least, sum(each.limit.least for each in models if group in each.groups)) for group in groups
    )


def _keyed(gear: Mapping[str, int]) -> Gear:
    return sum((Counter({name_key(name): count}) for name, count in gear.items()), Counter())
