"""What an army from another builder is given, so that it can stand beside those of installed games."""

from dataclasses import replace

from builder.model.army import Army
from builder.model.card import Card
from builder.model.values import match_key


def as_imported(army: Army) -> Army:
    """Ids are made from names, as 1.0.0 saved nothing else. No installed game has a slash in its id."""

    def identified(card: Card) -> Card:
        unit_id = f"{match_key(card.banner.name)}/{match_key(card.unit_name)}"
        return replace(card, unit_id=unit_id) if card.on_the_table else card

    game_id = f"imported/{match_key(army.game_name)}"
    return replace(army, game_id=game_id, cards=tuple(map(identified, army.cards)), sized_to_fit=True)
