from builder.model.models import Model, Weapon, distinction
from tests.armies import army_of
from tests.clubs import club_army, game_of

SHEET = {
    "Units": [
        ["Name", "Cost", "Squad size", "Wounds", "Weapons", "Options"],
        ["Pikes", "50", "10-20", "2", "Pike", "Sling (+1 per model); Flamer (+5, 1 per 5 models)"],
    ],
    "Weapons": [["Weapon", "Range"], ["Pike", "1"], ["Sling", "12"], ["Flamer", "8"]],
}


def test_a_squad_is_parted_by_who_carries_what():
    [card] = club_army(game_of(SHEET), ("Pikes", 12, "Sling", "Flamer", "Flamer")).cards
    usual = (Weapon("Pike"), Weapon("Sling"))
    assert card.models == (Model("", 10, 2, usual), Model("", 2, 2, (*usual, Weapon("Flamer"))))
    assert [distinction(model, card.models) for model in card.models] == ["", "Flamer"]
    assert (card.size, card.track.total, card.tracked_models) == (12, 24, (Model("", 12, 2),))


def test_a_lone_model_has_the_whole_track():
    [card] = army_of("starcraft", "terran/marine").cards
    assert (card.size, card.models[0].wounds, card.track.total) == (1, 40, 40)
