"""Hands an entry's gear out among its models."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from builder.engines.native.game import Game
from builder.engines.native.items import Gear, Slot, Unit


class Taken(NamedTuple):
    """Gear that was picked in a slot."""

    slot: Slot
    gear: Gear
    number: int


@dataclass(frozen=True)
class Alike:
    """Models that have the same gear."""

    count: int
    gear: Counter[str]
    """How many each has, by id."""
    own: tuple[Taken, ...] = ()
    """The picks that set them apart."""

    @property
    def leader(self) -> Gear | None:
        return next((each.gear for each in self.own if each.gear.leader), None)


@dataclass(frozen=True)
class Squad:
    """An entry's models, with the rank and file first."""

    kinds: tuple[Alike, ...]
    unplaced: tuple[Taken, ...] = ()
    """Swaps and promotions for which no model was left."""

    def total(self, gear_id: str) -> int:
        return sum(kind.count * kind.gear[gear_id] for kind in self.kinds)


def squad_of(unit: Unit, size: int, picks: Sequence[Taken], game: Game) -> Squad:
    standard = [game.gear[key] for key in (*unit.weapons, *unit.abilities)]
    singly = [Taken(Slot(gear.name), gear, 1) for gear in standard if gear.leader]
    singly += [pick for pick in picks if _is_for_one_model(pick, game)]
    shared = [pick for pick in picks if pick not in singly]
    given_up = {key for pick in shared for key in pick.gear.replaces}
    common: Counter[str] = Counter()
    for gear in standard:
        if gear.id not in given_up and not gear.leader:
            common[gear.id] += unit.weapon_counts.get(gear.id, 1)
    common.update({pick.gear.id: pick.number for pick in shared if pick.slot.carried_by != "rest"})
    for_the_rest = [pick.gear.id for pick in shared if pick.slot.carried_by == "rest"]
    if size == 1:
        return Squad((Alike(1, _with_all(common, singly) + Counter(for_the_rest), tuple(singly)),))

    common.update(for_the_rest)
    kinds, unplaced = [Alike(size, common)], []
    for pick in sorted(singly, key=lambda pick: not pick.gear.leader):
        if left_over := _hand_out(pick, kinds, [key for key in pick.gear.replaces if key in common], for_the_rest):
            unplaced.append(pick._replace(number=left_over))
    refused = (pick for pick in unplaced if pick.gear.replaces or pick.gear.leader)
    return Squad(tuple(kind for kind in kinds if kind.count), tuple(refused))


def _is_for_one_model(pick: Taken, game: Game) -> bool:
    """What only a leader may take is the leader's alone. Other gear counts only if it changes what a model carries."""
    gear = pick.gear
    if gear.leader or (gear.requires and all(game.gear[key].leader for key in gear.requires)):
        return True
    return pick.slot.arms_single_models and not gear.per_model and (gear.id in game.weapons or bool(gear.replaces))


def _with_all(gear: Counter[str], picks: Sequence[Taken]) -> Counter[str]:
    """A lone model carries all that it takes."""
    for pick in picks:
        gear = gear - Counter(dict.fromkeys(pick.gear.replaces, pick.number)) + Counter({pick.gear.id: pick.number})
    return gear


def _hand_out(pick: Taken, kinds: list[Alike], swapped: Sequence[str], for_the_rest: Iterable[str]) -> int:
    """Parts `kinds` so that the plainest models that can take the pick have it. Returns how many found no model."""
    exclusive = pick.slot.carried_by == "one" and not pick.gear.leader
    given_up = Counter([*swapped, *(for_the_rest if exclusive else ())])

    def can_take(kind: Alike) -> bool:
        if exclusive and any(each.slot.carried_by == "one" and not each.gear.leader for each in kind.own):
            return False
        if pick.gear.leader and kind.leader:
            return False
        return kind.count > 0 and (not swapped or any(kind.gear[key] for key in swapped))

    def preference(place: int) -> tuple[bool, int, bool, int]:
        kind = kinds[place]
        entitled = any(kind.gear[key] for key in pick.gear.requires)
        return not entitled, kind.gear[pick.gear.id], bool(kind.leader), len(kind.own)

    wanted = pick.number
    while wanted and (able := [place for place, kind in enumerate(kinds) if can_take(kind)]):
        place = min(able, key=preference)
        kind, number = kinds[place], min(wanted, kinds[place].count)
        kinds[place] = replace(kind, count=kind.count - number)
        kinds.append(Alike(number, kind.gear - given_up + Counter([pick.gear.id]), (*kind.own, pick)))
        wanted -= number
    return wanted
