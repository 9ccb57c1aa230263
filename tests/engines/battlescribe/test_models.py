import pytest

from builder.model.card import Track
from builder.model.models import Model, Weapon
from tests.engines.battlescribe import data_files as d
from tests.engines.battlescribe.fen_wars import body, weapon


@pytest.fixture
def card_of(build):
    def make(entry):
        army = build(entry)
        tag = army.add(*army.offers())
        return next(card for card in army.army.cards if card.tag == tag)

    return make


def always(name, *children, count=1, make=d.model, **attributes):
    return make(name, *d.exactly(count), *children, **attributes)


def gun(name, count=1):
    return always(name, count=count, make=weapon)


def base(size):
    return d.profile(f"Base {size}", "Base", **{"Base Size": size})


def test_each_kind_has_its_count_wounds_and_weapons(card_of):
    sergeant = always("Newt Sergeant", body("Newt Sergeant", "3"), gun("Dart", 2))
    card = card_of(d.unit("Newts", body("Newt", "2"), sergeant, always("Newt with net", gun("Net"), count=4)))
    assert set(card.models) == {
        Model("Newt Sergeant", 1, 3, (Weapon("Dart", 2),), leader=True),
        Model("Newt with net", 4, 2, (Weapon("Net"),)),
    }
    assert (card.size, card.track) == (5, Track("Wounds", 11))
    assert card.tracked_models == (Model("Newt", 4, 2), Model("Newt Sergeant", 1, 3))


@pytest.mark.parametrize("marks", [{"subType": "mount"}, {}])
def test_a_mount_is_no_model_but_gives_the_base(card_of, marks):
    horse = always("Horse", body("Horse", "-"), base("30x60"), gun("Hooves"), **marks)
    card = card_of(d.unit("Knights", always("Knight", body("Knight"), base("25x25"), horse, count=4)))
    assert card.models == (Model("Knight", 4, 1, (Weapon("Hooves"),), base=(30, 60)),)
    assert card.track == Track("Models", 4)


def test_a_command_post_is_held_by_one_of_the_models(card_of):
    posts = (always(name, subType="crew") for name in ("Champion", "Musician"))
    card = card_of(d.unit("Pikes", always("Pikeman", body("Pikeman"), count=20), *posts))
    kinds = {(model.name, model.count, model.leader) for model in card.models}
    assert kinds == {("Pikeman", 18, False), ("Champion", 1, True), ("Musician", 1, False)}


def test_a_machine_and_its_crew_are_one_model(card_of):
    crew = always("Crew", body("Crew", "2"), subType="crew")
    card = card_of(d.unit("Battery", always("Cannon", body("Cannon", "5"), crew)))
    assert (card.models, card.track) == ((Model(wounds=5),), Track("Wounds", 5))


def test_re_rolls_and_priced_boons_are_not_on_the_table(card_of):
    for entry in (d.upgrade("Re-rolls", always("Re-roll", count=3, pts=5)), d.upgrade("Bribes", pts=15)):
        card = card_of(entry)
        assert (card.size, card.on_the_table, card.track, card.cost) == (0, False, None, 15)


def test_a_stat_may_give_the_size(card_of):
    stats = d.profile("Troopers", "Unit", Models="6", Wounds="1", Speed="2")
    card = card_of(d.unit("Troopers", stats, gun("Rifle"), always("Gunner", gun("Cannon"))))
    assert card.models == (
        Model("", 5, 1, (Weapon("Rifle"),)),
        Model("Gunner", 1, 1, (Weapon("Cannon"), Weapon("Rifle"))),
    )


@pytest.mark.parametrize("stats", [body("Soldier"), d.profile("Regular", "Quality", Morale="9")])
def test_soldiers_that_are_typed_as_upgrades_count(card_of, stats):
    soldiers = always("Soldier", stats, gun("Rifle"), count=4, make=d.upgrade)
    card = card_of(d.unit("Squad", always("Corporal", stats), soldiers, gun("Mine", 2)))
    assert {(model.name, model.count, len(model.weapons)) for model in card.models} == {
        ("Corporal", 1, 0),
        ("Soldier", 2, 1),
        ("Soldier", 2, 2),
    }


def test_a_hero_is_a_model_beside_his_hounds(card_of):
    card = card_of(d.unit("Reeve", body("Reeve", "5"), always("Hound", body("Hound", "2"), count=2)))
    assert card.tracked_models == (Model("Hound", 2, 2), Model("Reeve", 1, 5))


@pytest.mark.parametrize("damaged", ["N/A", "5"])
def test_a_vehicles_damaged_forms_are_not_more_models(card_of, damaged):
    form = always("Damaged", body("Cart, damaged", damaged), make=d.upgrade)
    assert card_of(d.model("Cart", body("Cart", "11"), form)).track == Track("Wounds", 11)


@pytest.mark.parametrize(
    ("size", "stats", "track"),
    [
        (1, {"T": "12", "W": "24"}, Track("Wounds", 24)),
        (1, {"Hit Points": "10"}, Track("Hit points", 10)),
        (3, {"health": "4"}, Track("Health", 12)),
        (10, {"W": "1"}, Track("Models", 10)),
        (2, {"W": "N/A"}, Track("Models", 2)),
        (2, {"W": "0"}, Track("Models", 2)),
        (2, {"WS": "3"}, Track("Models", 2)),
    ],
)
def test_the_track_of_like_models(card_of, size, stats, track):
    assert card_of(d.unit("Newts", always("Newt", d.profile("Newt", "Unit", **stats), count=size))).track == track
