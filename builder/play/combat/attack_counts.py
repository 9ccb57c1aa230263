"""The mechanic of a base whose attacks dwindle as its soldiers fall."""

from builder.model.army import Procedure
from builder.model.card import Card, Profile
from builder.model.values import whole_number
from builder.model.wording import plural
from builder.play.combat.mechanic import CountedAttack, Mechanic, strength

GROUP = "Attacks"


class AttackCounts(Mechanic):
    counts_attacks = True

    def attack_table(self, card: Card) -> list[Profile]:
        if card.write_in:
            return []
        everyone = _soldiers(card, self.procedure)
        columns = {str(left): _attacks_of(card, everyone[:left]) for left in range(card.size, 0, -1)}
        return [
            Profile(GROUP, name, {left: str(attacks[kind] or "–") for left, attacks in columns.items()})
            for kind, name in enumerate(_names(card, self.procedure))
            if any(attacks[kind] for attacks in columns.values())
        ]

    def attacks_left(self, card: Card, left: int) -> list[CountedAttack]:
        standing = _soldiers(card, self.procedure)[:left]
        kinds = zip(_names(card, self.procedure), _attacks_of(card, standing), strict=True)
        return [CountedAttack(name, number) for name, number in kinds if number]

    def advice(self, card: Card, left: int) -> list[str]:
        if card.write_in:
            return []
        marker = f"Place the {left} marker." if left < strength(card) else "Full strength: no marker."
        attacks = " · ".join(attack.text for attack in self.attacks_left(card, left))
        lines = [f"{marker} Attacks: {attacks or 'none'}."]
        if blast := self.procedure.values.get("blast"):
            forms = "{blast} weapons make {n} attack on it.", "{blast} weapons make {n} attacks on it."
            lines.append(plural(left, *forms, blast=blast))
        return lines


def _soldiers(card: Card, procedure: Procedure) -> list[str]:
    """The kind of attack that each soldier makes, last to fall first: leader, special weapon, close combat, ranged."""
    none = procedure.values.get("none")
    if _stat(card, procedure, "ranged") == none:
        close = card.size
    elif _stat(card, procedure, "close") == none:
        close = 0
    else:
        usual = whole_number(procedure.values.get("close_attacks", "")) or 0
        close = min(_effect(card, "close_attacks", usual), card.size)
    ranks = ["close"] * close + ["ranged"] * (card.size - close)

    roles = {pick.effects.get("role") for pick in card.picks}
    if "special" in roles:
        ranks = ["special", *ranks[:-1]]
    if "leader" in roles:  # he is one of the last rank
        ranks = [*ranks[-1:], *ranks[:-1]]
    return ranks


def _attacks_of(card: Card, standing: list[str]) -> tuple[int, int, int]:
    """The number of special, ranged and close attacks."""
    every = _effect(card, "shots", 1)
    return (
        standing.count("special"),
        standing.count("ranged") * every * _effect(card, "ranged_shots", 1),
        standing.count("close") * every,
    )


def _names(card: Card, procedure: Procedure) -> list[str]:
    """The attacks' names, in the order in which they resolve: special, ranged, close."""
    return [
        next((pick.name for pick in card.picks if pick.effects.get("role") == "special"), ""),
        *(f"{procedure.stats.get(role, role)} {_stat(card, procedure, role)}" for role in ("ranged", "close")),
    ]


def _stat(card: Card, procedure: Procedure, role: str) -> str:
    return card.stats.get(procedure.stats.get(role, ""), "")


def _effect(card: Card, name: str, otherwise: int) -> int:
    values = (whole_number(rule.effects.get(name, "")) for rule in card.rules)
    return next((value for value in values if value is not None and value >= 0), otherwise)
