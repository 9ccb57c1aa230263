import json

import pytest

from builder.model.card import Track
from builder.model.errors import SortieError
from builder.model.models import Model
from builder.workflows.armies.army_file import read_roster, roster_bytes
from builder.workflows.table.battle_file import BATTLE_FILE


def old_army(*cards, **parts):
    return {"format": 1, "snapshot": {"name": "Old", "game_name": "Marsh War", "cards": list(cards)}, **parts}


def old_card(size=1, **fields):
    return {"tag": "C1", "unit_name": "Cart", "size": size, "track": {"label": "Models", "total": size}} | fields


def opened(tree):
    army = read_roster(json.dumps(tree), "old.sortie")
    assert read_roster(roster_bytes(army).decode(), "new.sortie") == army
    return army


def test_an_import_gains_ids_and_wounds_and_its_rules_are_no_model():
    army = opened(old_army(old_card(stats={"W": "24"}), {"tag": "R1", "unit_name": "Army rules"}))
    cart, rules = army.cards
    assert (army.game_id, cart.unit_id, cart.track) == ("imported/marshwar", "/cart", Track("Wounds", 24))
    assert (cart.models, rules.models, rules.unit_id) == ((Model(wounds=24),), (), "")


@pytest.mark.parametrize(
    ("size", "rows", "kinds"),
    [
        (3, [("King", 1, "16"), ("Stone", 2, "5")], [("Stone", 2, 5), ("King", 1, 16)]),
        (5, [("Reeve", 1, "2"), ("Pikeman", 4, "2")], [("Pikeman", 5, 2)]),
        (5, [("Pikeman", 1, "1"), ("Reeve", 1, "2")], [("Pikeman", 4, 1), ("Reeve", 1, 2)]),
        (1, [("Reeve", 1, "3"), ("Pikeman", 4, "3")], [("Pikeman", 5, 3)]),
        (1, [("Reeve", 1, "1"), ("Pikeman", 4, "1")], [("", 5, 1)]),
        (1, [("Cart", 1, "11"), ("Cart, damaged", 1, "5")], [("", 1, 11)]),
    ],
)
def test_unlike_models_are_found_in_an_old_cards_table(size, rows, kinds):
    profiles = [{"group": "Unit", "name": name, "count": count, "stats": {"W": each}} for name, count, each in rows]
    [card] = opened(old_army(old_card(size, profiles=profiles))).cards
    assert card.models == tuple(Model(*kind) for kind in kinds)
    assert card.track.total == sum(count * each for _, count, each in kinds)


def test_a_squad_keeps_the_health_that_it_has_in_common():
    [card] = opened(old_army(old_card(4, track={"label": "HP", "total": 40, "step": 10}))).cards
    assert (card.size, card.track, card.tracked_models) == (4, Track("HP", 40, 10), ())


def test_a_unit_that_has_left_its_game_keeps_its_size():
    entry = {"tag": "C1", "unit": "carts/cart", "last_known": old_card(7, tag="", unit_id="carts/cart")}
    army = opened(old_army(old_card(7), roster={"game": "marsh", "entries": [entry]}))
    assert army.roster.entries[0].last_known.size == 7


def test_a_game_in_progress_keeps_the_tracks_that_its_losses_were_counted_on():
    army = old_army(old_card(3, stats={"W": "4"}))
    battle = BATTLE_FILE.from_text(json.dumps({"format": 1, "armies": [army, army]}), "table.json")
    assert [each.cards[0].track for each in battle.armies] == [Track("Models", 3)] * 2


@pytest.mark.parametrize(
    "fields", [{"size": "many"}, {"track": {"label": "W", "total": 0}}, {"track": 3}, {"stats": 3}, {"banner": []}]
)
def test_a_damaged_old_card_is_refused_with_its_file(fields):
    with pytest.raises(SortieError, match=r"old\.sortie"):
        opened(old_army(old_card() | fields))
