from decimal import Decimal
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from builder.engines.native.roster import Choice
from builder.model.card import Banner, Card, Track
from builder.model.models import Model, Weapon
from builder.printing.counters.needs import counters_for, damage_values
from builder.printing.options import PrintOptions, length
from builder.printing.templates import CounterSpec, CounterTemplate, sheets
from builder.workflows.collection import record
from builder.workflows.printing import army_pdf
from tests.armies import GAMES, army_of, shipped
from tests.pdfs import MM, overprinted, read_pdf
from tests.printing.faces import invented
from tests.printing.packs import counters, equipped, part

INCH = 72


def test_models_get_a_round_stand_in_and_damage_for_all_their_hp():
    found = counters(part("counters", army_of("starcraft", "zerg/ultralisk", "zerg/drone")))
    assert [(each.text, round(each.size_mm[0], 1)) for each in found[:2]] == [("U1 Ultralisk", 25), ("D1 Drone", 25)]
    assert sum(int(each.text.removesuffix(" damage")) for each in found[2:]) == 120 + 20


def test_losses_are_one_pool_that_grows_more_slowly_than_the_army():
    def pool(marines):
        found = counters(part("counters", army_of("starcraft", *["terran/marine"] * marines)))
        return [each.text for each in found[marines:]]

    assert pool(1) == ["10 damage", "10 damage", "20 damage"]
    assert (len(pool(5)), len(pool(20))) == (12, 24)


def test_a_player_s_own_loss_counters_that_name_their_unit_stay_its_own():
    template = CounterTemplate((CounterSpec("Hits", "damage", ("{value} on {unit}",)),))
    made = counters_for([Card("N1", "Newt", track=Track("Wounds", 2))], Banner(), template)
    assert [(each.tag, *each.lines) for each in made] == [("N1", "1 on Newt")] * 2


def test_any_game_gets_a_disc_for_each_model_and_counts_the_wounds_of_only_one():
    dockers = Card("D1", "Dockers", models=(Model(count=10, wounds=1),), track=Track("Wounds", 10))
    ogres = Card("O1", "Ogres", models=(Model(count=2, wounds=3, base=(40,)),), track=Track("Wounds", 6))
    found = counters(part("counters", invented(dockers, ogres)))
    assert [(each.text, round(each.size_mm[0])) for each in found] == [
        *[("D1 Dockers", 25)] * 10,
        *[("O1 Ogres", 40)] * 2,
        *(("1 lost", 16), ("2 lost", 16)),
    ]


def test_a_commander_is_named_and_a_vehicle_gets_no_infantry_disc():
    first = counters(part("counters", equipped("sci-fight", "ork/squad", Choice("commander", "company-commander"))))[0]
    assert first.text.endswith("★ Company commander")
    assert counters(part("counters", army_of("sci-fight", "any/vehicle")))[0].size_mm == pytest.approx(
        (60, 40), abs=0.02
    )


@given(st.integers(2, 30))
def test_damage_counters_can_show_every_loss(boxes):
    values = damage_values(Track("HP", boxes * 10, 10), (10, 20, 50))
    sums = {sum(some) for count in range(1, len(values) + 1) for some in combinations(values, count)}
    assert sums == set(range(10, boxes * 10 + 1, 10))


def test_bases_get_combat_values_markers_and_a_casualty_marker_for_each_strength():
    army = equipped(
        "starmarines",
        "starmarines/trooper",
        Choice("medium", name="Laser", price=Decimal(4)),
        Choice("leader"),
        copies=1,
    )
    found = counters(part("counters", army))
    assert [round(each.size_mm[0] / 25.4, 3) for each in found] == [1] * 2 + [0.75] * 10
    assert min(char["size"] for char in found[0].chars) >= 6.79
    assert [each.text for each in found[6:]] == [f"{left} left" for left in (1, 1, 2, 2, 3, 3)]
    assert [each.text for each in found if each.text.startswith("T2")] == [
        "T2 Trooper (4) 2-2 · 2-3 Mv 2 Aim 0 Ar 3 Tg 2 Mo 4",
        *("T2 Laser", "T2 ★ Zero-level leader"),
    ]


def test_figures_get_labels_in_the_book_s_order_with_markers():
    army = equipped("sci-fight", "borg/squad", Choice("quality", "veteran", roll=3), Choice("support", "heavy-laser"))
    assert [each.text for each in counters(part("counters", army))] == [
        *("B1 12 · -1/+2 · E ★ Leader", "B1 12 · -1/+2 · E Heavy Laser", *["B1 12 · -1/+2 · E"] * 3),
        *("B1 ▼ Pinned", "B1 ✕ Broken", *["☁ Smoke"] * 3, *["☣ Gas"] * 3),
    ]


def rims(pages):
    curves = (curve for page in pages for curve in page.curves if abs(curve["linewidth"] - 0.9) < 0.01)
    return sorted(curve["width"] / INCH for curve in curves)


def blasting():
    return equipped("sci-fight", "ork/squad", Choice("support", "heavy-bolter"), Choice("grenades", "smoke"))


def test_a_large_area_template_is_one_quarter_and_all_can_be_left_out():
    pages = part("counters", blasting())
    assert rims(pages) == pytest.approx([3, 12], abs=0.002)
    assert any('12" area, a quarter' in page.text for page in pages)
    assert rims(part("counters", blasting(), areas="none")) == []


def test_area_templates_are_true_size_and_tiled_when_too_large():
    pages = part("counters", blasting(), areas="whole")
    assert rims(pages) == pytest.approx([3, 12, 12, 12, 12], abs=0.002)
    tiles = [rect for page in pages for rect in page.rects if abs(rect["linewidth"] - 0.3) < 0.01]
    assert [tile["width"] / INCH for tile in tiles] == pytest.approx([6] * 4, abs=0.002)
    assert all("100 mm." in page.text for page in pages)


@pytest.mark.parametrize("game_id", GAMES)
def test_every_shipped_unit_s_counter_holds_all_its_words(game_id):
    game = shipped(game_id)
    army = army_of(game_id, *(unit.id for unit in game.units.values() if not unit.write_in))
    assert army_pdf(army, PrintOptions(("counters",))).warnings == ()


@pytest.mark.parametrize("shape", ["square", "round", "hex"])
@pytest.mark.parametrize("size", sheets().counter_sizes)
def test_counters_of_every_shape_and_size_keep_their_text_inside(shape, size):
    army = army_of("starmarines", "starmarines/jumptroop")
    pdf = army_pdf(army, PrintOptions(("counters",), counter_shape=shape, counter_size=size))
    found = counters(read_pdf(pdf.data))
    assert len(found) == 4
    for each in found:
        assert each.right - each.left == pytest.approx(length(size), abs=0.1 * MM)
        assert each.text.startswith("J1" if each is found[0] else ("1", "2", "3"))
        assert all(each.left < char["x0"] and char["x1"] < each.right and char["size"] >= 5.49 for char in each.chars)
        assert overprinted(each.chars) == []
    assert ("JumpTroop (3) 2-2 · nil Mv 2 (4) Aim -1 Ar 2 Tg 2 Mo 4" in found[0].text) != bool(pdf.warnings)


def test_stand_ins_can_be_kept_to_the_models_that_the_player_lacks():
    army = army_of("starcraft", "terran/marine", "terran/marine", "terran/marine", "terran/ghost")

    def printed():
        texts = [each.text for each in counters(part("counters", army, missing_only=True))]
        return [text for text in texts if "damage" not in text], sum("damage" in text for text in texts)

    assert printed() == (["M1 Marine", "M2 Marine", "M3 Marine", "G1 Ghost"], 13)
    record("starcraft", {"terran/marine": 2})
    assert printed() == (["M3 Marine", "G1 Ghost"], 13)


def test_fold_over_counters_come_in_touching_pairs():
    one, two, *_ = counters(part("counters", army_of("starcraft", "zerg/drone"), fold_counters=True))
    assert (one.text, one.right) == (two.text, pytest.approx(two.left, abs=0.02))


def test_each_models_counter_says_what_sets_it_apart():
    pike, net = Weapon("Pike"), Weapon("Net")
    models = (Model("Newt", 3, 1, (pike,)), Model("Newt with net", 1, 1, (pike, net)), Model("Elder", leader=True))
    template = CounterTemplate((CounterSpec("Models", "model", ("{role}",), leader="Leader"),))
    made = counters_for([Card("N1", "Newts", models=models)], Banner(), template)
    assert [counter.lines for counter in made] == [("★ Elder",), ("Net",), (), (), ()]
