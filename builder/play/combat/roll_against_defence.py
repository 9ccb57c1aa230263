"""A die plus the attacker's bonus must reach the target's defence, and each hit deals fixed damage."""

from collections.abc import Collection
from typing import NamedTuple

from builder.model.card import Card, Profile
from builder.model.errors import SortieError
from builder.model.values import Effects, match_key
from builder.model.wording import plural
from builder.play.combat.mechanic import Attack, Clash, Harm, Mechanic, Odds, Outcome
from builder.play.combat.readings import bonuses, flag, gear_effects, modifiers_text, number
from builder.play.dice import ALWAYS, NEVER, Dice, Spread, at_least, mean, needs, only_if, total

MOST_ATTACKS = 30


class _Blow(NamedTuple):
    name: str
    damage: int
    save: int | None = None
    unsaved_damage: int = 0
    aimed: bool = True


class _Plan(NamedTuple):
    attack: int
    defence: int
    blows: list[_Blow]
    working: list[str]


class RollAgainstDefence(Mechanic):
    has_odds = True

    def attacks(self, card: Card) -> list[Attack]:
        bursts = [_own(weapon) for weapon in card.profiles if "burst_damage" in weapon.effects]
        names = tuple(weapon.name for weapon in card.profiles if "burst_damage" not in weapon.effects)
        reach = card.stats.get(self.procedure.stats.get("combat", ""))
        melee = reach is not None and match_key(reach) == match_key(self.procedure.values.get("melee_only", ""))
        usual = " and ".join(names) or ("Melee attack" if melee else "Attack")
        return [Attack(usual, melee=melee, aliases=names), *bursts]

    def situations(self, attack: Attack) -> dict[str, Effects]:
        if attack.weapon:
            return {}
        barred = "ranged" if attack.melee else "melee"
        return {name: effects for name, effects in self.procedure.situations.items() if effects.get("only") != barred}

    def odds(self, clash: Clash) -> Odds:
        plan = self._plan(clash)
        hit = at_least(plan.defence - plan.attack, self.die) if plan.blows[0].aimed else ALWAYS
        spreads = [only_if(hit, self._damage_spread(blow)) for blow in plan.blows]
        losses = total(spreads, clash.target_left)
        damage = sum(map(mean, spreads), NEVER)
        return Odds(hit, damage, losses.get(clash.target_left, NEVER), losses, tuple(plan.working))

    def turn_losses(self, attacker: Card, target: Card, situations: Collection[str] = ()) -> Spread:
        return self.odds(Clash(attacker, target, self.attacks(attacker)[0], situations)).losses

    def targets_each_turn(self, card: Card) -> int:
        return 1 + max(sum(bonuses(gear_effects(card), "other_targets").values()), 0)

    def roll(self, clash: Clash, dice: Dice) -> Outcome:
        plan = self._plan(clash)
        working, dealt = [], 0
        for blow in plan.blows:
            aiming = ""
            if blow.aimed:
                face = dice.roll(self.die, f"{blow.name} {needs(plan.defence - plan.attack, self.die)}")
                rolled = f"rolls {face}{plan.attack:+} = {face + plan.attack} against {plan.defence}"
                if face + plan.attack < plan.defence:
                    working.append(f"{blow.name}: {rolled}, a miss.")
                    continue
                aiming = f"{rolled}, a hit; "
            damage, text = self._roll_damage(blow, dice)
            working.append(f"{blow.name}: {aiming}{text}")
            dealt += damage
        return Outcome((*working, *self._reminders(clash)), Harm(dealt))

    def saved_against(self, card: Card) -> list[Attack]:
        return [_own(weapon) for weapon in card.profiles if "save" in weapon.effects]

    def roll_saves(self, clash: Clash, dice: Dice) -> Outcome:
        assert clash.attack.weapon
        blow = _weapon_blow(clash.attack.weapon, self._damage(clash)[0])
        rolls = [self._roll_damage(blow, dice) for _ in range(clash.caught)]
        working = tuple(f"{blow.name}: {text}" for _, text in rolls)
        return Outcome(working, Harm(sum(damage for damage, _ in rolls)))

    def _plan(self, clash: Clash) -> _Plan:
        if clash.target.track is None:
            raise SortieError(f"{clash.target.name} has no number on its track, so damage cannot be counted")
        if clash.attack.weapon:
            burst = _weapon_blow(clash.attack.weapon, 0)
            return _Plan(0, 0, [burst], ["No attack roll.", self._blow_text(burst), *self._reminders(clash)])

        situations = self.in_force(clash)
        if any(flag(effects, "melee") for effects in situations.values()):
            situations = {name: effects for name, effects in situations.items() if effects.get("only") != "ranged"}
        gear = _gear_against(clash.attacker, clash.target)
        attack, attack_text = self._modified(clash.attacker, "attack", bonuses(gear | situations, "attack"))
        defence, defence_text = self._modified(clash.target, "defence", _defence_bonuses(clash.target, situations))
        damage, damage_text = self._damage(clash)

        extras = _extra_attacks(gear, situations)
        own = [_weapon_blow(each, damage) for each in clash.attacker.profiles if flag(each.effects, "own_attack")]
        count = 1 + sum(extras.values())
        if not 1 <= count <= MOST_ATTACKS - len(own):
            raise SortieError(
                f"{clash.attacker.name} has {count + len(own)} attacks; 1 to {MOST_ATTACKS} can be rolled"
            )
        blows = [_Blow(f"Attack {n}" if count + len(own) > 1 else "Attack", damage) for n in range(1, count + 1)]
        attacks_text = plural(count, "{n} attack", "{n} attacks")
        if extras:
            attacks_text += f" (1{modifiers_text(extras)})"
        working = [
            f"{attack_text} against {defence_text}: {needs(defence - attack, self.die)}.",
            f"{attacks_text} at {damage_text}.",
            *(f"One more attack with the {self._blow_text(blow)}" for blow in own),
            *self._reminders(clash),
        ]
        return _Plan(attack, defence, blows + own, working)

    def _modified(self, card: Card, role: str, modifiers: dict[str, int]) -> tuple[int, str]:
        label = self.label(role)
        value = number(card.stats, label, card.name) + sum(modifiers.values())
        base = card.stats[label]
        shown = f"{value:+}" if base.startswith(("+", "-")) else str(value)
        return value, f"{label} {shown} ({base}{modifiers_text(modifiers)})" if modifiers else f"{label} {shown}"

    def _damage(self, clash: Clash) -> tuple[int, str]:
        modifiers = bonuses(_gear_against(clash.attacker, clash.target) | self.in_force(clash), "damage")
        damage, text = self._modified(clash.attacker, "damage", modifiers)
        return max(damage, 0), text

    def _damage_spread(self, blow: _Blow) -> Spread:
        if blow.save is None or blow.damage == blow.unsaved_damage:
            return {blow.damage: ALWAYS}
        saved = at_least(blow.save, self.die)
        return {blow.damage: saved, blow.unsaved_damage: 1 - saved}

    def _roll_damage(self, blow: _Blow, dice: Dice) -> tuple[int, str]:
        if blow.save is None:
            return blow.damage, f"{blow.damage} damage."
        face = dice.roll(self.die, f"The save against {blow.name} {needs(blow.save, self.die)}")
        if face >= blow.save:
            return blow.damage, f"a save of {face} passes ({blow.save}+), {blow.damage} damage."
        return blow.unsaved_damage, f"a save of {face} fails ({blow.save}+), {blow.unsaved_damage} damage."

    def _blow_text(self, blow: _Blow) -> str:
        if blow.save is None:
            return f"{blow.name}: {blow.damage} damage."
        save = needs(blow.save, self.die)
        return f"{blow.name}: {blow.unsaved_damage} damage, or {blow.damage or 'none'} after a save, which {save}."

    def _reminders(self, clash: Clash) -> list[str]:
        if clash.attack.weapon:
            return ["Every other model in reach, friend or foe, is struck too."]
        others = self.targets_each_turn(clash.attacker) - 1
        if not others:
            return []
        return [plural(others, "It may also attack {n} other target.", "It may also attack {n} other targets.")]


def _own(weapon: Profile) -> Attack:
    return Attack(weapon.name, weapon)


def _weapon_blow(weapon: Profile, damage: int) -> _Blow:
    effects = weapon.effects
    save = number(effects, "save", weapon.name) if "save" in effects else None
    if "burst_damage" in effects:
        burst = number(effects, "burst_damage", weapon.name, least=0)
        return _Blow(weapon.name, burst if save is None else 0, save, burst, aimed=False)
    multiplier = number(effects, "failed_save_multiplier", weapon.name, otherwise=1, least=1, most=10)
    return _Blow(weapon.name, damage, save, damage * multiplier)


def _gear_against(attacker: Card, target: Card) -> dict[str, Effects]:
    """Leaves out gear that only works against some other faction."""
    factions = {match_key(target.unit_id.partition("/")[0]), match_key(target.banner.name)}
    return {
        name: effects
        for name, effects in gear_effects(attacker).items()
        if "against" not in effects or match_key(effects["against"]) in factions
    }


def _extra_attacks(gear: dict[str, Effects], situations: dict[str, Effects]) -> dict[str, int]:
    extras = bonuses(gear, "extra_attacks")
    if any(flag(effects, "still") for effects in situations.values()):
        extras |= {f"{name} when still": more for name, more in bonuses(gear, "extra_attacks_still").items()}
    return extras


def _defence_bonuses(target: Card, situations: dict[str, Effects]) -> dict[str, int]:
    better_cover = bonuses(gear_effects(target), "cover_defence")
    found = {}
    for name, bonus in bonuses(situations, "defence").items():
        if better_cover and flag(situations[name], "cover"):
            gear = max(better_cover, key=better_cover.__getitem__)
            found[f"{name} with {gear}"] = better_cover[gear]
        else:
            found[name] = bonus
    return found
