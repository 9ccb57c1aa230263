"""Works out what one figure's shot needs, for the hit-and-save mechanic."""

import re
from fractions import Fraction
from typing import NamedTuple

from builder.model.card import Card, Profile
from builder.model.errors import SortieError
from builder.model.values import UNKNOWN, Effects, match_key, whole_number
from builder.model.wording import plural
from builder.play.combat.mechanic import Clash, Mechanic
from builder.play.combat.readings import bonuses, flag, listed, modifiers_text, number
from builder.play.dice import ALWAYS, at_least, needs

MOST_DICE = 20


class Save(NamedTuple):
    needed: int
    """More than the die can show where there is no save, and 0 where the hit has no effect."""
    text: str


class Shot(NamedTuple):
    die: int
    landing: int | None
    """What a launcher needs to land it."""
    dice: int
    """Rolled for each figure. With none, each figure is hit once."""
    needed: int
    save: Save
    working: tuple[str, ...]

    @property
    def lands(self) -> Fraction:
        return ALWAYS if self.landing is None else at_least(self.landing, self.die)

    @property
    def hits(self) -> Fraction:
        return at_least(self.needed, self.die) if self.dice else ALWAYS

    @property
    def wounds(self) -> Fraction:
        """The chance that one die hits and is not saved, once the shot has landed."""
        return self.hits * (1 - at_least(self.save.needed, self.die))

    @property
    def fells(self) -> Fraction:
        return 1 - (1 - self.wounds) ** max(self.dice, 1)


def work_out_shot(mechanic: Mechanic, clash: Clash, leads: bool) -> Shot:
    """One firer's shot. `leads` is false for all firers but the first, who alone can be the leader."""
    weapon, launcher, die = clash.attack.weapon, clash.attack.launcher, mechanic.die
    assert weapon
    situations = {name: each for name, each in mechanic.in_force(clash).items() if leads or not flag(each, "leader")}
    modifiers = _strongest_of_each_group(situations) | quality_bonus(mechanic, clash.attacker, "marksmanship")
    working = unrolled_note(mechanic, clash.attacker, "marksmanship")

    def aim(profile: Profile) -> tuple[int, str]:
        base = number(profile.stats, column(mechanic, "weapon_hit"), profile.name)
        applied = {} if launcher and profile is weapon else modifiers
        needed = base + sum(applied.values())
        return needed, needs(needed, die) + (f" ({base}{modifiers_text(applied)})" if applied else "")

    landing = None
    if launcher:
        landing, text = aim(launcher)
        working.append(f"Landing the shot {text}.")
    harmless = flag(weapon.effects, "harmless")
    if flag(weapon.effects, "always_hits") or (harmless and launcher):
        dice, needed = 0, 0
        working.append("It covers every figure in its area, with no roll.")
    else:
        dice = 1 if harmless else _dice(mechanic, weapon)
        needed, text = aim(weapon)
        if clash.attack.area:
            forms = (
                "{n} roll to hit each figure in the area: {aim}.",
                "{n} rolls to hit each figure in the area: {aim}.",
            )
        else:
            forms = "{n} roll to hit: {aim}.", "{n} rolls to hit: {aim}."
        working.append(plural(dice, *forms, aim=text))
    save = work_out_save(mechanic, clash)
    return Shot(die, landing, dice, needed, save, (*working, save.text))


def work_out_save(mechanic: Mechanic, clash: Clash) -> Save:
    weapon, target, die, values = clash.attack.weapon, clash.target, mechanic.die, mechanic.procedure.values
    assert weapon
    situations = mechanic.in_force(clash)
    if flag(weapon.effects, "harmless"):
        return Save(0, f"{weapon.name} harms nobody.")
    if shields := [name for name, effects in situations.items() if flag(effects, "immune")]:
        return Save(0, f"{shields[0]}: no effect.")
    if weapon.effects.get("saved_by") == "quality":
        label = mechanic.label("quality_save")
        needed = whole_number(target.stats.get(label, "").removesuffix("+"))
        if needed is None:
            return Save(die + 1, " ".join(unrolled_note(mechanic, target, "quality_save")) or f"No {label.lower()}.")
        return Save(max(needed, 1), f"{label}: {needs(needed, die)}.")

    label = mechanic.label("armor")
    worn = next((each["armor"] for each in situations.values() if "armor" in each), target.stats.get(label, UNKNOWN))
    armor = _equivalents(values.get("saves_as", "")).get(worn, worn).strip()
    cell = weapon.stats.get(armor)
    if cell is None:
        raise SortieError(f"{weapon.name} has no save for {target.name}, whose {label} is '{worn[:20]}'")
    wearing = f"{label} {worn}" if armor == worn else f"{label} {worn} (as {armor})"
    if match_key(cell) == match_key(values.get("no_effect", "")):
        return Save(0, f"No effect on {wearing}.")
    if match_key(cell) == match_key(values.get("no_save", "")):
        return Save(die + 1, f"{wearing} allows no save.")
    needed = number(weapon.stats, armor, weapon.name, least=1)
    return Save(needed, f"The save for {wearing} {needs(needed, die)}.")


def column(mechanic: Mechanic, role: str) -> str:
    """The label of a weapon's stat."""
    return mechanic.procedure.values.get(role, role)


def quality_bonus(mechanic: Mechanic, card: Card, role: str) -> dict[str, int]:
    label = mechanic.procedure.stats.get(role, "")
    value = 0 if card.stats.get(label) == UNKNOWN else number(card.stats, label, card.name, 0)
    return {label: value} if value else {}


def unrolled_note(mechanic: Mechanic, card: Card, role: str) -> list[str]:
    label = mechanic.procedure.stats.get(role, "")
    if card.stats.get(label) != UNKNOWN:
        return []
    return [f"{label} is not known yet for {card.name}, so none is counted."]


def _equivalents(written: str) -> dict[str, str]:
    """The armor that each other one saves as, from `A = B, C = D`."""
    pairs = (each.partition("=") for each in listed(written))
    return {worn.strip(): armor for worn, _, armor in pairs}


def _strongest_of_each_group(situations: dict[str, Effects]) -> dict[str, int]:
    modifiers = bonuses(situations, "to_hit")
    strongest = {situations[name].get("group", name): name for name in sorted(modifiers, key=modifiers.__getitem__)}
    return {name: value for name, value in modifiers.items() if name in strongest.values()}


def _dice(mechanic: Mechanic, weapon: Profile) -> int:
    label = column(mechanic, "weapon_dice")
    count = re.sub(rf"(?i)d{mechanic.die}$", "", weapon.stats.get(label, "1").strip()).strip() or "1"
    return number({label: count}, label, weapon.name, least=1, most=MOST_DICE)
