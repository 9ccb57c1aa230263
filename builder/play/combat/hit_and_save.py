"""Squads roll a weapon's dice to hit, and each hit removes a figure unless its armor saves it."""

from collections.abc import Collection
from itertools import groupby, islice

from builder.model.card import Card, Profile
from builder.model.errors import SortieError
from builder.model.values import LARGEST_SIZE, Effects, whole_number
from builder.model.wording import plural
from builder.play.combat import hand_to_hand
from builder.play.combat.mechanic import Attack, Chance, Clash, Harm, Mechanic, Odds, Outcome, strength
from builder.play.combat.readings import flag, listed
from builder.play.combat.shots import Save, Shot, column, work_out_save, work_out_shot
from builder.play.dice import ALWAYS, NEVER, Dice, Spread, faces_text, mean, needs, only_if, successes, total

MOST_WEAPONS = 40


class HitAndSave(Mechanic):
    has_odds = True

    def damage_name(self, attack: Attack) -> str:
        return "Expected kills" if attack.melee else "Expected unsaved hits"

    def attacks(self, card: Card) -> list[Attack]:
        weapons, attacks = self._weapons(card), []
        for weapon in weapons:
            thrown = flag(weapon.effects, "thrown")
            carriers = card.size if thrown else _carriers(weapon, card)
            if "launches" in weapon.effects:
                attacks += [
                    Attack(f"{weapon.name}: {load.name}", load, weapon, carriers, self._has_area(load))
                    for load in weapons
                    if load.slot == weapon.effects["launches"]
                ]
            elif not flag(weapon.effects, "launched_only"):
                attacks.append(Attack(weapon.name, weapon, None, carriers, self._has_area(weapon), singly=thrown))
        if names := listed(self.procedure.values.get("hand_to_hand", "")):
            attacks.append(Attack(names[0], carriers=card.size, melee=True, singly=True, aliases=tuple(names[1:])))
        return [attack for attack in attacks if attack.carriers > 0]

    def situations(self, attack: Attack) -> dict[str, Effects]:
        return {name: effects for name, effects in self.procedure.situations.items() if self._bears(effects, attack)}

    def odds(self, clash: Clash) -> Odds:
        _check_size(clash)
        if clash.attack.melee:
            return hand_to_hand.odds(self, clash)
        shot = work_out_shot(self, clash, leads=True)
        hit, fells = shot.lands * shot.hits, shot.lands * shot.fells
        if _takes_control(clash):
            return Odds(hit, NEVER, NEVER, {0: ALWAYS}, shot.working, {Chance.TAKEN_OVER: fells})
        spreads = [_losses(shot, 1, clash.caught, clash.target_left)]
        if clash.firers > 1:
            others = work_out_shot(self, clash, leads=False)
            spreads.append(_losses(others, clash.firers - 1, clash.caught, clash.target_left))
        damage = shot.lands * shot.wounds * max(shot.dice, 1)
        return Odds(hit, damage, fells, total(spreads, clash.target_left), shot.working)

    def turn_losses(self, attacker: Card, target: Card, situations: Collection[str] = ()) -> Spread:
        """Every figure fires, each launcher with its best load. An area counts as one figure."""
        fired = [each for each in self.attacks(attacker) if not each.singly]
        spreads, firers = [], 0
        for _, loads in groupby(fired, key=lambda attack: attack.launcher or attack.weapon):
            clashes = [Clash(attacker, target, load, situations, load.carriers) for load in loads]
            firers += clashes[0].firers
            if firers > 2 * LARGEST_SIZE:
                raise SortieError(f"{attacker.name} has too many weapons to work out")
            spreads.append(max((self.odds(clash).losses for clash in clashes), key=mean))
        return total(spreads, strength(target))

    def roll(self, clash: Clash, dice: Dice) -> Outcome:
        """All landing rolls, then all rolls to hit, then all saves: the order in which handfuls are thrown."""
        _check_size(clash)
        if clash.attack.melee:
            return hand_to_hand.roll(self, clash, dice)
        shots = [work_out_shot(self, clash, leads=firer == 0) for firer in range(clash.firers)]
        working: list[str] = []
        landed = _roll_landings(shots, dice, working)
        hits: list[int] = []
        for shot, same in groupby(landed):
            hits += _roll_hits(shot, len(list(same)), clash, dice, working)
        if len(landed) < len(shots) or (clash.attack.singly and not any(hits)):
            working.append("A miss scatters.")
        harm = self._roll_saves(clash, shots[0].save, hits, dice, working)
        pinned = clash.attack.area and any(hits) and not _harmless(clash.attack)
        return Outcome(tuple(working), harm._replace(pinned=pinned))

    def saved_against(self, card: Card) -> list[Attack]:
        harmful = [Attack(each.name, each) for each in self._weapons(card) if "launches" not in each.effects]
        return [attack for attack in harmful if not _harmless(attack)]

    def roll_saves(self, clash: Clash, dice: Dice) -> Outcome:
        _check_size(clash)
        working: list[str] = []
        harm = self._roll_saves(clash, work_out_save(self, clash), [1] * clash.caught, dice, working)
        return Outcome(tuple(working), harm)

    def _roll_saves(self, clash: Clash, save: Save, hits: list[int], dice: Dice, working: list[str]) -> Harm:
        """Rolls the saves against hits.

        `hits` has the number on each figure; the first is the leader, if he is the target.
        """
        if not any(hits):
            return Harm()
        if 0 < save.needed <= self.die:
            faces = dice.roll_many(sum(hits), self.die, f"The save {needs(save.needed, self.die)}")
            failures = [face < save.needed for face in faces]
            working.append(f"Saves on {save.needed}+: {faces_text(faces)}, so {sum(failures) or 'none'} failed.")
        else:
            failures = [save.needed > 0] * sum(hits)
            working.append(save.text)
        in_order = iter(failures)
        felled = [sum(islice(in_order, count)) > 0 for count in hits]
        if _takes_control(clash):
            working.append(f"Under the opponent's control until they save: {min(sum(felled), clash.target_left)}.")
            return Harm()
        at_leader = any(flag(effects, "target_leader") for effects in self.in_force(clash).values())
        return Harm(sum(felled), leader=at_leader and felled[0])

    def _weapons(self, card: Card) -> list[Profile]:
        weapons = [profile for profile in card.profiles if column(self, "weapon_hit") in profile.stats]
        if len(weapons) > MOST_WEAPONS:
            raise SortieError(f"{card.name} has more than {MOST_WEAPONS} weapons")
        return weapons

    def _has_area(self, weapon: Profile) -> bool:
        return weapon.stats.get(column(self, "weapon_area"), "1").strip() not in ("1", "", "-")

    def _bears(self, situation: Effects, attack: Attack) -> bool:
        if attack.weapon is None:
            return flag(situation, "leader") or flag(situation, "target_leader")
        if "morale" in situation or situation.get("only") not in (None, attack.weapon.effects.get("kind")):
            return False
        half_range = (attack.launcher or attack.weapon).stats.get(column(self, "weapon_half_range"), "0")
        return not flag(situation, "long_range") or whole_number(half_range.rstrip('"')) is not None


def _losses(shot: Shot, firers: int, caught: int, most: int) -> Spread:
    if shot.landing is None or caught == 1:
        return successes(firers * caught, shot.lands * shot.fells)
    return total([only_if(shot.lands, successes(caught, shot.fells))] * firers, most)


def _roll_landings(shots: list[Shot], dice: Dice, working: list[str]) -> list[Shot]:
    landed = []
    for shot in shots:
        if shot.landing is not None:
            face = dice.roll(shot.die, f"Landing the shot {needs(shot.landing, shot.die)}")
            if face < shot.landing:
                working.append(f"Lands on {shot.landing}+: {face}, a miss.")
                continue
            working.append(f"Lands on {shot.landing}+: {face}, on target.")
        landed.append(shot)
    return landed


def _roll_hits(shot: Shot, firers: int, clash: Clash, dice: Dice, working: list[str]) -> list[int]:
    """The number of hits on each figure that is fired at."""
    figures = firers * (1 if _harmless(clash.attack) else clash.caught)
    if not shot.dice:
        return [1] * figures
    faces = dice.roll_many(figures * shot.dice, shot.die, f"The shot {needs(shot.needed, shot.die)}")
    scored = [face >= shot.needed for face in faces]
    forms = "To hit on {needed}+: {faces}, so {n} hit.", "To hit on {needed}+: {faces}, so {n} hits."
    working.append(plural(sum(scored), *forms, needed=max(shot.needed, 1), faces=faces_text(faces)))
    return [sum(scored[start : start + shot.dice]) for start in range(0, len(scored), shot.dice)]


def _check_size(clash: Clash) -> None:
    if clash.firers * clash.caught > LARGEST_SIZE:
        raise SortieError(f"one attack can be rolled against at most {LARGEST_SIZE} figures; split it up")


def _harmless(attack: Attack) -> bool:
    return attack.weapon is not None and flag(attack.weapon.effects, "harmless")


def _carriers(weapon: Profile, card: Card) -> int:
    """How many of the weapon fire. A card that was stored without its models' weapons gives one to each."""
    if weapon.slot:
        return min(weapon.count, card.size)
    return weapon.count if any(model.weapons for model in card.models) else card.size


def _takes_control(clash: Clash) -> bool:
    return clash.attack.weapon is not None and flag(clash.attack.weapon.effects, "takes_control")
