"""The odds of a clash, with everything else that a player wants to read beside them."""

from dataclasses import replace

from builder.play.combat import morale
from builder.play.combat.mechanic import Chance, Clash, Mechanic, Odds, strength


def full_odds(mechanic: Mechanic, clash: Clash) -> Odds:
    """Adds the target's morale, and names each situation that was asked for in vain."""
    odds = mechanic.odds(clash)
    working, others, bearing = list(odds.working), dict(odds.other_chances), set(mechanic.situations(clash.attack))
    whole = strength(clash.target)
    if morale.has_morale(mechanic) and (point := morale.breaking_point(mechanic, clash.target)) < whole:
        test = morale.morale_test(mechanic, clash.situations)
        working.append(f"Once the target has lost {point} of {whole}, its morale {test.text}.")
        others[Chance.MORALE_HOLDS] = test.chance
        bearing.update(morale.situations(mechanic))
    working += [f"{name} makes no difference to this attack." for name in clash.situations if name not in bearing]
    return replace(odds, working=tuple(working), other_chances=others)
