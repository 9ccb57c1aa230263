import pytest

from builder.engines.wounds import with_wounds, wounds_track
from builder.model.army import Army
from builder.model.card import Card, ModelKind, Profile, Track


def rows(*models):
    return [Profile("Unit", name, {"M": "5", "W": wounds}, count) for name, count, wounds in models]


@pytest.mark.parametrize(
    ("size", "stats", "track"),
    [
        (1, {"T": "12", "W": "24"}, Track("Wounds", 24)),
        (1, {"Hit Points": "10"}, Track("Hit points", 10)),
        (3, {"health": "4"}, Track("Health", 12, models=(ModelKind("", 3, 4),))),
        (10, {"W": "1"}, Track("Models", 10)),
        (2, {"W": "N/A"}, Track("Models", 2)),
        (2, {"W": "0"}, Track("Models", 2)),
        (2, {"WS": "3"}, Track("Models", 2)),
    ],
)
def test_a_unit_of_like_models(size, stats, track):
    assert wounds_track(size, stats, []) == track


@pytest.mark.parametrize(
    ("size", "models", "kinds"),
    [
        (3, [("King", 1, "16"), ("Stone", 2, "5")], [("Stone", 2, 5), ("King", 1, 16)]),
        (5, [("Reeve", 1, "2"), ("Pikeman", 4, "2")], [("Pikeman", 5, 2)]),
        (5, [("Pikeman", 1, "1"), ("Reeve", 1, "2")], [("Pikeman", 4, 1), ("Reeve", 1, 2)]),
        (1, [("Reeve", 1, "3"), ("Pikeman", 4, "3")], [("Pikeman", 5, 3)]),
    ],
)
def test_a_unit_of_unlike_models(size, models, kinds):
    track = wounds_track(size, {}, rows(*models))
    assert track.models == tuple(ModelKind(*kind) for kind in kinds)
    assert track.total == sum(count * each for _, count, each in kinds)


@pytest.mark.parametrize("damaged", ["N/A", "5"])
def test_a_vehicles_damaged_forms_are_not_more_models(damaged):
    assert wounds_track(1, {}, rows(("Cart", 1, "11"), ("Cart, damaged", 1, damaged))) == Track("Wounds", 11)


def test_an_import_that_was_saved_with_models_alone_gains_its_wounds():
    army = Army("Old", "Marsh War", cards=(Card("C1", "Cart", stats={"W": "24"}, track=Track("Models", 1)),))
    assert with_wounds(army).cards[0].track == Track("Wounds", 24)
