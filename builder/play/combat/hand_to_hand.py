"""Opposed rolls between pairs of figures: the lower total dies, and a tie kills nobody."""

from fractions import Fraction

from builder.model.card import Card
from builder.play.combat.mechanic import Chance, Clash, Harm, Mechanic, Odds, Outcome
from builder.play.combat.readings import bonuses, flag, gear_effects, modifiers_text
from builder.play.combat.shots import quality_bonus, unrolled_note
from builder.play.dice import Dice, successes, total


def odds(mechanic: Mechanic, clash: Clash) -> Odds:
    die = mechanic.die
    ours, theirs = _modifiers(mechanic, clash, first=True)
    win, lose = _beats(ours, theirs, die), _beats(theirs, ours, die)
    others_win = _beats(*_modifiers(mechanic, clash, first=False), die)
    losses = total([successes(1, win), successes(_pairs(clash) - 1, others_win)], clash.target_left)
    working = (
        *unrolled_note(mechanic, clash.attacker, "martial_arts"),
        *unrolled_note(mechanic, clash.target, "martial_arts"),
        f"{clash.attacker.name} rolls a d{die}{modifiers_text(ours)}.",
        f"{clash.target.name} rolls a d{die}{modifiers_text(theirs)}.",
        "The lower total dies. A tie kills nobody.",
    )
    return Odds(win, win, win, losses, working, {Chance.TIE: 1 - win - lose, Chance.ATTACKER_DIES: lose})


def roll(mechanic: Mechanic, clash: Clash, dice: Dice) -> Outcome:
    working, margins = [], []
    for pair in range(1, _pairs(clash) + 1):
        totals, texts = [], []
        for card, modifiers in zip((clash.attacker, clash.target), _modifiers(mechanic, clash, pair == 1), strict=True):
            bonus = sum(modifiers.values())
            face = dice.roll(mechanic.die, f"Fight {pair}: {card.name} rolls a d{mechanic.die} and adds {bonus}")
            totals.append(face + bonus)
            texts.append(f"{face}{bonus:+} = {face + bonus}" if bonus else str(face))
        ours, theirs = totals
        margins.append(ours - theirs)
        working.append(_fight_line(ours - theirs).format(pair, *texts))
    we_lead, they_lead = _leaders(mechanic, clash)
    return Outcome(
        tuple(working),
        Harm(sum(margin > 0 for margin in margins), leader=they_lead and margins[0] > 0),
        Harm(sum(margin < 0 for margin in margins), leader=we_lead and margins[0] < 0),
    )


def _fight_line(margin: int) -> str:
    if margin > 0:
        return "Fight {}: {} against {}, the defender dies."
    if margin < 0:
        return "Fight {}: {} against {}, the attacker dies."
    return "Fight {}: {} against {}, a tie."


def _pairs(clash: Clash) -> int:
    return min(clash.firers, clash.target_left)


def _leaders(mechanic: Mechanic, clash: Clash) -> tuple[bool, bool]:
    situations = mechanic.in_force(clash).values()
    return any(flag(each, "leader") for each in situations), any(flag(each, "target_leader") for each in situations)


def _modifiers(mechanic: Mechanic, clash: Clash, first: bool) -> tuple[dict[str, int], dict[str, int]]:
    """The attacker's and the defender's. Leaders fight in the first pair."""

    def of(card: Card, leader: bool) -> dict[str, int]:
        gear = gear_effects(card)
        leading = bonuses(gear, "leader_hand_to_hand") if leader and first else {}
        return quality_bonus(mechanic, card, "martial_arts") | bonuses(gear, "hand_to_hand") | leading

    we_lead, they_lead = _leaders(mechanic, clash)
    return of(clash.attacker, we_lead), of(clash.target, they_lead)


def _beats(ours: dict[str, int], theirs: dict[str, int], die: int) -> Fraction:
    edge = sum(ours.values()) - sum(theirs.values())
    return Fraction(sum(min(max(face + edge - 1, 0), die) for face in range(1, die + 1)), die * die)
