"""How a piece or a side stands, in figures and in words."""

from decimal import Decimal
from typing import Literal, NamedTuple

from builder.model.card import WEAPONS, Card
from builder.model.errors import SortieError
from builder.model.values import ZERO, Stats, amount_text, whole_number
from builder.model.wording import count_of, plural, plural_of, singular_of
from builder.play.combat import morale
from builder.play.combat.mechanic import Mechanic, strength
from builder.play.combat.mechanics import mechanic_of
from builder.play.combat.readings import flag
from builder.play.table import wounds
from builder.play.table.battle import Battle, Piece


class Badge(NamedTuple):
    text: str
    tone: Literal["plain", "warning", "danger"] = "plain"


def mechanic(battle: Battle, piece: Piece) -> Mechanic:
    return mechanic_of(battle.armies[piece.side].procedure)


def left(battle: Battle, piece: Piece) -> int:
    return max(strength(battle.card(piece)) - battle.condition(piece).lost, 0)


def standing(battle: Battle, side: int) -> list[Piece]:
    return [piece for piece in battle.pieces(side) if left(battle, piece)]


def sides_standing(battle: Battle) -> list[int]:
    return [side for side in (0, 1) if standing(battle, side)]


def models_left(battle: Battle, piece: Piece) -> int:
    return wounds.models_left(battle.card(piece), battle.condition(piece))


def name(battle: Battle, piece: Piece) -> str:
    """A piece's tag and name. Where both sides have an S1 Scout, the army's name tells them apart."""
    card, rival = battle.card(piece), battle.armies[1 - piece.side]
    twin = any((other.tag, other.name) == (card.tag, card.name) for other in rival.cards)
    title = f"{card.tag} {card.name}"
    return f"{title} ({side_name(battle, piece.side)})" if twin else title


def side_name(battle: Battle, side: int) -> str:
    title = battle.armies[side].title
    return f"{title} {side + 1}" if title == battle.armies[1 - side].title else title


def track_name(battle: Battle, piece: Piece) -> str:
    track = battle.card(piece).track
    return track.label if track else plural_of(battle.armies[piece.side].model_noun).capitalize()


def track_amount(battle: Battle, piece: Piece, amount: int) -> str:
    """An amount of the track, such as `1 figure`. A label in capitals is an abbreviation, and stays as it is."""
    label, noun = track_name(battle, piece), battle.armies[piece.side].model_noun
    if label.isupper():
        return f"{amount} {label}"
    if label.lower() == plural_of(noun).lower():
        return count_of(amount, noun).lower()
    return f"{amount} {singular_of(label.lower()) if amount == 1 else label.lower()}"


def models_text(battle: Battle, piece: Piece) -> str:
    """The models left, such as `3 of 5 models`. Empty unless the track counts the wounds of each."""
    card = battle.card(piece)
    if not card.tracked_models:
        return ""
    return f"{models_left(battle, piece)} of {count_of(card.size, battle.armies[piece.side].model_noun)}"


def track_step(card: Card) -> int:
    return card.track.step if card.track else 1


def worth_standing(battle: Battle, side: int) -> tuple[Decimal, Decimal]:
    """What is left of a side and what it began with, in its own measure. A unit's cost falls with its models."""
    army, now, whole = battle.armies[side], ZERO, ZERO
    for piece in battle.pieces(side):
        card, models = battle.card(piece), models_left(battle, piece)
        if army.priced:
            now += wounds.cost_standing(card, battle.condition(piece))
            whole += card.cost
        elif army.total == len(army.cards):  # the measure is entries
            now += min(models, 1)
            whole += 1
        else:
            now += models
            whole += card.size
    return (whole if now == whole else round(now, 1)), whole


def standing_text(battle: Battle, side: int) -> str:
    army, (now, whole) = battle.armies[side], worth_standing(battle, side)
    floor = "" if army.total_known or not now else "at least "
    return f"{floor}{amount_text(now)} of {amount_text(whole)} {army.measure_text} standing"


def result(battle: Battle) -> str:
    """How the game has ended; empty while both sides stand."""
    alive = sides_standing(battle)
    if len(alive) == 2:
        return ""
    return f"Victory for {side_name(battle, alive[0])}" if alive else "Both armies are wiped out"


def summary(battle: Battle) -> str:
    return f"{side_name(battle, 0)} against {side_name(battle, 1)}, round {battle.round}"


def has_leader(battle: Battle, piece: Piece) -> bool:
    """Whether the game keeps track of this unit's leader."""
    return morale.has_morale(mechanic(battle, piece)) and battle.card(piece).size > 1


def can_be_pinned(battle: Battle, piece: Piece) -> bool:
    return any(flag(effects, "pinned") for effects in battle.armies[piece.side].procedure.situations.values())


def morale_due(battle: Battle, piece: Piece) -> bool:
    rules, condition = mechanic(battle, piece), battle.condition(piece)
    if not morale.has_morale(rules) or condition.tested or not left(battle, piece):
        return False
    try:
        return condition.broken or condition.lost >= morale.breaking_point(rules, battle.card(piece))
    except SortieError:
        return False


def awaiting_morale(battle: Battle) -> list[Piece]:
    return [piece for side in (0, 1) for piece in battle.pieces(side) if morale_due(battle, piece)]


def commanders(battle: Battle, side: int) -> list[Piece]:
    return [
        piece
        for piece in standing(battle, side)
        if any(pick.effects.get("role") == "commander" for pick in battle.card(piece).picks)
        and not battle.condition(piece).leader_lost
    ]


def known_situations(battle: Battle, piece: Piece) -> list[str]:
    """The situations that follow from the piece's condition, without a look at the table."""
    condition = battle.condition(piece)
    last_of_a_squad = has_leader(battle, piece) and left(battle, piece) == 1
    facts = {
        "pinned": condition.pinned,
        "leader": not condition.leader_lost and (condition.broken or last_of_a_squad),
        "leader_lost": condition.leader_lost,
        "commander": piece in commanders(battle, piece.side),
    }
    situations = battle.armies[piece.side].procedure.situations
    return [name for name, each in situations.items() if any(flag(each, key) and holds for key, holds in facts.items())]


def healing(card: Card) -> int:
    return max((whole_number(rule.effects.get("heals", "")) or 0 for rule in card.rules), default=0)


def free_healers(battle: Battle, side: int) -> list[Piece]:
    healers = (piece for piece in standing(battle, side) if healing(battle.card(piece)) > 0)
    return [piece for piece in healers if not battle.condition(piece).has_healed]


def badges(battle: Battle, piece: Piece) -> list[Badge]:
    condition, remaining = battle.condition(piece), left(battle, piece)
    if not remaining:
        return [Badge("Removed")]
    found = []
    if morale_due(battle, piece):
        found.append(Badge(_morale_text(battle, piece), "danger"))
    if _counts_attacks(battle, piece) and condition.lost:
        found.append(Badge(f"Marker {remaining}", "warning"))
    states = (
        (condition.broken, Badge("Broken", "danger")),
        (condition.pinned, Badge("Pinned", "warning")),
        (condition.leader_lost, Badge("Leader lost", "warning")),
        (condition.has_healed, Badge("Has healed")),
    )
    return found + [badge for holds, badge in states if holds]


def detail(battle: Battle, piece: Piece) -> str:
    """The line under a piece's name: whatever the players most often need to look up."""
    card, army = battle.card(piece), battle.armies[piece.side]
    if _counts_attacks(battle, piece):
        return attacks_text(battle, piece)
    if (armor := army.procedure.stats.get("armor", "")) in card.stats and mechanic(battle, piece).has_odds:
        return " · ".join([f"{armor} {card.stats[armor]}", *(pick.name for pick in card.picks[:2])])
    hidden = track_name(battle, piece)
    stats = card.stats or _stats_of_most(card)
    labels = [label for label in army.listed_stats or stats if label in stats and label != hidden]
    return " · ".join(f"{label} {stats[label]}" for label in labels[:8])


def _stats_of_most(card: Card) -> Stats:
    """The stats of most of a unit's models.

    A unit of unlike models has a table in place of stats, and that table comes first.
    """
    rows = [row for row in card.profiles if row.group == card.profiles[0].group]
    return max(rows, key=lambda row: row.count).stats if len(rows) > 1 and rows[0].group != WEAPONS else {}


def attacks_text(battle: Battle, piece: Piece) -> str:
    attacks = mechanic(battle, piece).attacks_left(battle.card(piece), models_left(battle, piece))
    return " · ".join(attack.text for attack in attacks)


def spoken(battle: Battle, piece: Piece) -> str:
    """All that a piece's tile shows, for a screen reader."""
    card = battle.card(piece)
    track = f"{left(battle, piece)} of {track_amount(battle, piece, strength(card))}"
    marks = [badge.text for badge in badges(battle, piece)]
    if battle.condition(piece).acted:
        marks.append("Acted")
    return ", ".join(filter(None, [f"{card.tag} {card.name}", track, models_text(battle, piece), *marks]))


def advice(battle: Battle, piece: Piece) -> list[str]:
    """What the players should do or know, now that the piece stands as it does."""
    card, remaining = battle.card(piece), left(battle, piece)
    if not remaining:
        return []
    return [*_wounded_lines(battle, piece), *mechanic(battle, piece).advice(card, models_left(battle, piece))]


def _wounded_lines(battle: Battle, piece: Piece) -> list[str]:
    card, noun = battle.card(piece), battle.armies[piece.side].model_noun
    if not card.tracked_models:
        return []
    lines = [f"Standing: {models_text(battle, piece)}."]
    for kind, remaining in zip(card.tracked_models, wounds.left_by_kind(card, battle.condition(piece)), strict=True):
        if part := remaining % kind.wounds:
            forms = "{name} has {part} of {whole} left.", "One {name} has {part} of {whole} left."
            whole = track_amount(battle, piece, kind.wounds)
            lines.append(plural(kind.count, *forms, name=kind.name or noun, part=part, whole=whole))
    return lines


def _counts_attacks(battle: Battle, piece: Piece) -> bool:
    return mechanic(battle, piece).counts_attacks and not battle.card(piece).write_in


def _morale_text(battle: Battle, piece: Piece) -> str:
    try:
        test = morale.morale_test(mechanic(battle, piece), known_situations(battle, piece))
    except SortieError:
        return "Morale due"
    return f"Morale due: {max(test.needed, 1)}+"
