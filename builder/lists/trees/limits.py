"""The limit of an army whose own choices or rules may bear on it."""

from dataclasses import replace
from decimal import Decimal
from math import ceil

from builder.lists.stated_army import HeaderReader
from builder.model.army import Army
from builder.model.lists.musters import Mustered
from builder.model.roster import BaseRoster
from builder.model.values import ZERO, amount_text

_LIMITS_STEP = 250
_ROUND_FIGURES = (50, 250, 500)


def limit_of(mustered: Mustered, headers: HeaderReader, line: int) -> Decimal | None:
    """None where the size of the battle gives it. The points beside the title are it only if they are round."""
    stated, headline = headers.army.limit, headers.headline
    if stated is not None or mustered.limit is not None:
        return None if stated == mustered.limit else stated
    if headline and headline.figure and headline.figure % _LIMITS_STEP == 0:
        return headline.figure
    if needed := _needed_limit(mustered.roster, headers):
        message = f"the list names no limit, and the rules need one, so {amount_text(needed)} was taken"
        headers.queries.remark(line, message)
    return needed


def _needed_limit(roster: BaseRoster, headers: HeaderReader) -> Decimal | None:
    """Where the rules go by the size of the game, the first round figure above the total that suits them best."""
    audit = headers.units.engine.audit
    army = audit(roster)
    total = max(army.total, headers.claimed_total or ZERO)
    best, fewest = None, _errors(army)
    for limit in dict.fromkeys(ceil(total / step) * Decimal(step) for step in _ROUND_FIGURES if total):
        if fewest and (errors := _errors(audit(replace(roster, limit=limit)))) < fewest:
            best, fewest = limit, errors
    return best


def _errors(army: Army) -> int:
    return sum(problem.severity == "error" for problem in army.problems)
