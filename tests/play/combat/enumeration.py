"""Plays a roll out with every face of every die, as a check on the worked-out odds."""

from collections import defaultdict
from fractions import Fraction

from builder.play.dice import Dice, DieNeeded


def every_outcome(roll, summarise):
    chances, pending = defaultdict(Fraction), [((), Fraction(1))]
    while pending:
        faces, chance = pending.pop()
        try:
            chances[summarise(roll(Dice(faces)))] += chance
        except DieNeeded as die:
            pending += [((*faces, face), chance / die.sides) for face in range(1, die.sides + 1)]
    return dict(chances)


def capped(spread, most):
    result = defaultdict(Fraction)
    for loss, chance in spread.items():
        result[min(loss, most)] += chance
    return dict(result)
