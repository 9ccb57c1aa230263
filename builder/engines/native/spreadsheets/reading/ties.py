"""Settles the names in a unit's options: what they need or replace, and who may take them."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from builder.engines.native.spreadsheets.cells.grammar import ITS_WEAPON
from builder.engines.native.spreadsheets.cells.phrases import LEADER
from builder.engines.native.spreadsheets.cells.readings import rewritten_options
from builder.engines.native.spreadsheets.cells.values import capitalised
from builder.engines.native.spreadsheets.units import (
    Carried,
    Descriptions,
    Option,
    OptionGroup,
    UnitRow,
    name_key,
    options_in,
)
from builder.model.errors import near_matches

_ITS_WEAPON = [f"{which}{ITS_WEAPON}" for which in ("", "starting", "default", "basic", "standard", "main")]
_AND = re.compile(" and | & |/")


class Stranger(NamedTuple):
    """A name in an option that stands for nothing that the unit can have."""

    name: str
    option: str


@dataclass(frozen=True)
class Kit:
    """All that a unit has or may take."""

    unit: UnitRow
    descriptions: Descriptions
    weapons: tuple[Carried, ...] = ()
    groups: tuple[OptionGroup, ...] = ()

    def with_more(self, weapons: Iterable[Carried], groups: Iterable[OptionGroup]) -> "Kit":
        apart = [each for weapon in weapons for each in self._apart(weapon)]
        return replace(self, weapons=(*self.weapons, *apart), groups=(*self.groups, *groups))

    @cached_property
    def _names(self) -> dict[str, str]:
        names = (each.name for some in (options_in(self.groups), self.weapons, self.unit.abilities) for each in some)
        its_only_weapon = dict.fromkeys(_ITS_WEAPON, self.weapons[0].name) if len(self.weapons) == 1 else {}
        return its_only_weapon | {name_key(name): name for name in names}

    def stranger_in(self, tied: Iterable[OptionGroup]) -> Stranger | None:
        named = ((name, each) for each in options_in(tied) for name in (*each.requires, *each.excludes, *each.replaces))
        return next((Stranger(name, each.name) for name, each in named if name_key(name) not in self._names), None)

    def fault_of(self, stranger: Stranger) -> str:
        cause = f"{stranger.option} of {self.unit.name} names '{stranger.name}', which the unit cannot have"
        near = near_matches(stranger.name, self._names.values(), 1)
        return f"{cause}; did you mean '{near[0]}'?" if near else cause

    def rewritten(self, stranger: Stranger, text: str, meaning: Callable[[str], str]) -> Iterator[str]:
        """The cell with something that the unit has in the stranger's place."""
        near = near_matches(stranger.name, self._names.values()) or [each.name for each in self.weapons[:2]]
        yield from (name.join(re.split(rf"\b{re.escape(stranger.name)}\b", text)) for name in near)
        yield from rewritten_options(text, lambda part: "" if stranger.name in part else meaning(part))

    def tied(self, groups: Iterable[OptionGroup]) -> list[OptionGroup]:
        return [self._for_its_bearer(group._replace(options=tuple(map(self._tied, group.options)))) for group in groups]

    def _apart(self, weapon: Carried) -> list[Carried]:
        """`Sword and pistol` is two weapons if each has a profile, and the whole has none."""
        if not self.descriptions:
            return [weapon]
        if whole := self.descriptions.find(weapon.name, self.unit.faction):
            return [weapon._replace(name=capitalised(whole.name)) if weapon.number > 1 else weapon]
        names = [capitalised(name) for name in _AND.split(weapon.name)]
        parts = [self.descriptions.find(name, self.unit.faction) for name in names]
        return [weapon._replace(name=name.strip()) for name in names] if all(parts) else [weapon]

    def _tied(self, option: Option) -> Option:
        def names(written: Iterable[str]) -> tuple[str, ...]:
            parts = ([name] if name_key(name) in self._names else _AND.split(name) for name in written)
            return tuple(self._names.get(name_key(part)) or self._ending_in(part) for some in parts for part in some)

        leads = self.unit.is_a_squad and not option.per_model and re.fullmatch(rf"(?i){LEADER}", option.name)
        requires, excludes, replaces = names(option.requires), names(option.excludes), names(option.replaces)
        leader = option.leader or bool(leads)
        return option._replace(requires=requires, excludes=excludes, replaces=replaces, leader=leader)

    def _ending_in(self, words: str) -> str:
        """`pistol` is the Automatic pistol, if the unit carries no other."""
        found = [each.name for each in self.weapons if name_key(each.name.rpartition(" ")[2]) == name_key(words)]
        return found[0] if len(found) == 1 else words

    def _for_its_bearer(self, group: OptionGroup) -> OptionGroup:
        """`The Sergeant may take` needs the option of that name. Where a squad has no such option, it is one model."""
        bearer, group = group.bearer, group._replace(bearer="")
        is_squad = self.unit.is_a_squad
        if not is_squad and group.per_models == 1:  # `any model` of a unit of one
            kind = "one" if len(group.options) > 1 else group.kind
            group = group._replace(kind=kind, most=None, per_models=None, repeatable=False)
        if not bearer:
            return group
        if name_key(bearer) not in self._names:
            if name_key(bearer) in map(name_key, (self.unit.name, *self.unit.name.split())):
                return group
            if re.fullmatch(rf"(?i){LEADER}", bearer) and not group.repeatable:
                most = group.most or (1 if group.kind == "one" else len(group.options))
                by_one = group._replace(name=bearer.capitalize(), kind="many", most=most, repeatable=True)
                if most == 1 or not is_squad:
                    return by_one if is_squad else group
        name = self._names.get(name_key(bearer), bearer)
        options = tuple(option._replace(requires=(name,)) for option in group.options)
        return group._replace(name=f"For the {name}", options=options)
