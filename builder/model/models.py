"""The models of a unit: what stands on the table. Mounts, crew, settings and re-rolls are not models."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Weapon:
    """A weapon, and how many of it one model carries."""

    name: str
    count: int = 1


@dataclass(frozen=True)
class Model:
    """One kind of model in a unit, and how many of it there are."""

    name: str = ""
    """Empty for models that go by the unit's name."""
    count: int = 1
    wounds: int = 0
    """What each can take. 0 where that is unknown, or where the unit has its health in common."""
    weapons: tuple[Weapon, ...] = ()
    leader: bool = False
    base: tuple[float, ...] = ()
    """In millimetres: a diameter, or a width and a depth. Empty where the data gives none."""

    @property
    def short_name(self) -> str:
        """The name without the weapons that some data adds, as in `Pikeman with shield`."""
        return re.split(r" with | w/| \(", self.name)[0]

    @property
    def total_wounds(self) -> int:
        return self.count * self.wounds

    def carrying(self, *weapons: Weapon) -> "Model":
        if not weapons:
            return self
        counts: dict[str, int] = {}
        for weapon in (*self.weapons, *weapons):
            counts[weapon.name] = counts.get(weapon.name, 0) + weapon.count
        return replace(self, weapons=tuple(Weapon(name, count) for name, count in counts.items()))


def model_count(models: Iterable[Model]) -> int:
    return sum(model.count for model in models)


def merged(models: Iterable[Model]) -> tuple[Model, ...]:
    """Models that are alike become one kind, and a kind with none in it goes."""
    if len(models := tuple(models)) == 1 and models[0].count > 0:
        return models
    counts: dict[Model, int] = {}
    for model in models:
        kind = replace(model, count=1)
        counts[kind] = counts.get(kind, 0) + model.count
    return tuple(replace(kind, count=count) for kind, count in counts.items() if count > 0)


def rank_and_file(models: Sequence[Model]) -> Model:
    """The kind that the others stand out from."""
    return max(models, key=lambda model: (not model.leader, model.count, -len(model.weapons)))


def distinction(model: Model, models: Sequence[Model]) -> str:
    """What tells a model from the rank and file: its name, or else the weapons that they lack."""
    usual = rank_and_file(models)
    if model.short_name and model.short_name != usual.short_name:
        return model.short_name
    return ", ".join(weapon.name for weapon in model.weapons if weapon not in usual.weapons)


def by_wounds(models: Sequence[Model]) -> tuple[Model, ...]:
    """The models as they take harm: one kind for each number of wounds, the weakest first, as they usually fall.

    Empty where a plain count does as well: for one model, for models of one wound each, and for unknown wounds.
    """
    if model_count(models) < 2 or not all(model.wounds for model in models) or all(m.wounds == 1 for m in models):
        return ()
    kinds: dict[int, Model] = {}
    for model in sorted(models, key=lambda model: (model.wounds, -model.count)):
        kind = kinds.get(model.wounds) or Model(model.short_name, 0, model.wounds)
        kinds[model.wounds] = replace(kind, count=kind.count + model.count)
    return tuple(kinds.values())
